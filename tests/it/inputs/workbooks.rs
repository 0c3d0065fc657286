//! Workbooks, in which each sheet is a table or a sheet of cells.

use std::io::{Cursor, Write};

use rust_xlsxwriter::Workbook;
use serde_json::json;

use crate::support::{rows, run};

const SMALL: &str = "2......1..32....";

#[test]
fn each_sheet_is_read_with_the_numbers_of_its_rows() {
    let mut workbook = Workbook::new();
    let table = workbook.add_worksheet();
    table.write(0, 0, "My list").unwrap();
    table.write_row(2, 0, ["note", "puzzle"]).unwrap();
    table.write_row(3, 0, ["two\nlines", SMALL]).unwrap();
    table.write(4, 0, "a number").unwrap().write(4, 1, 5.3e80).unwrap();
    let cells = workbook.add_worksheet();
    for (at, digit) in (0..).zip("2..3.3...1..4..1".chars()) {
        let Some(digit) = digit.to_digit(10) else { continue };
        cells.write(2 + at / 4, 3 + at as u16 % 4, digit).unwrap();
    }
    let found = rows(&["batch", "--columns=line,givens"], workbook.save_to_buffer().unwrap());
    let expected = [(4, Some(SMALL)), (5, None), (3, Some("2..3.3...1..4..1"))];
    assert_eq!(found, expected.map(|(line, givens)| json!({"line": line, "givens": givens})));
}

#[test]
fn our_own_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rated.xlsx");
    let input = format!("{SMALL} =1+1\n.............123 rules=diagonal\n");
    run(&["batch", "--columns=label,puzzle,grade", "-o", path.to_str().unwrap()], &input);
    let read = |bytes: &[u8]| rows(&["batch", "--columns=label,puzzle"], bytes);
    assert_eq!(read(&std::fs::read(path).unwrap()), read(input.as_bytes()));
}

#[test]
fn one_that_unpacks_past_the_limit_is_refused() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    archive.start_file("xl/workbook.xml", options).unwrap();
    (0..1025).for_each(|_| archive.write_all(&[b' '; 1 << 20]).unwrap());
    let run = run(&["batch"], archive.finish().unwrap().into_inner());
    assert!(run.code == 2 && run.stderr.contains("limit of 1 GiB"), "{}", run.stderr);
}
