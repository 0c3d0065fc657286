use std::fs::File;

use super::*;

/// Each row's cells. Text is in quotes.
fn cells(folder: &Folder, name: &str) -> Vec<Vec<String>> {
    let mut workbook = zip::ZipArchive::new(File::open(folder.path().join(name)).unwrap()).unwrap();
    let xml = std::io::read_to_string(workbook.by_name("xl/worksheets/sheet1.xml").unwrap());
    let within = |cell: &str, tag: &str| {
        Some(cell.split_once(&format!("</{tag}>"))?.0.rsplit_once('>')?.1.to_string())
    };
    let value = |cell: &str| {
        assert!(!cell.contains("<f>"), "{cell} is a formula");
        within(cell, "t").map(|text| format!("'{text}'")).or(within(cell, "v")).unwrap_or_default()
    };
    let row = |row: &str| row.split("<c ").skip(1).map(value).collect();
    xml.unwrap().split("<row ").skip(1).map(row).collect()
}

#[test]
fn grids_and_users_text_are_text_and_numbers_are_numbers() {
    let zeros = EASY.replace('.', "0");
    let folder = Folder::with(&[("in.csv", &format!("id,puzzle,note\n007,{zeros},=1+1\n"))]);
    let run = folder.run(&["batch", "in.csv", "--keep", "--columns=solution,grade", "-oout.xlsx"]);
    assert_eq!((run.code, &*run.stderr), (0, ""));
    let header = ["'id'", "'puzzle'", "'note'", "'solution'", "'grade'"];
    let row = ["'007'", &format!("'{zeros}'"), "'=1+1'", &format!("'{EASY_SOLVED}'"), "1"];
    assert_eq!(cells(&folder, "out.xlsx"), [header, row]);
}

#[test]
fn each_command_with_rows_writes_a_sheet() {
    let folder = Folder::with(&[]);
    for args in [
        &["solve", EASY][..],
        &["grade", EASY],
        &["batch", EASY, "--sort=grade"],
        &["check", EASY, "--position", EASY_SOLVED],
        &["generate", "--seed=1"],
    ] {
        let name = format!("{}.xlsx", args[0]);
        assert_eq!(folder.run(&[args, &["--columns=index,status", "-o", &name]].concat()).code, 0);
        assert_eq!(cells(&folder, &name), [["'index'", "'status'"], ["1", "'unique'"]], "{name}");
    }
}

#[test]
fn what_a_sheet_cannot_hold_is_refused() {
    let folder = Folder::with(&[("old.xlsx", "as it was")]);
    for (args, message) in [
        (&["generate", "-n", "1048576"][..], "at most 1048576 rows"),
        (&["grade", "--steps", EASY], "do not fit in a column"),
        (
            &["batch", "--columns=label", &format!("{EASY} {}", "long ".repeat(7000))],
            "and A2 would",
        ),
        (&["hint", EASY], "does not write xlsx"),
    ] {
        let run = folder.run(&[args, &["-o", "old.xlsx"]].concat());
        assert!(run.code == 2 && run.stderr.contains(message), "{run:?}");
    }
    assert_eq!((folder.names().len(), &*folder.read("old.xlsx")), (1, "as it was"));
}
