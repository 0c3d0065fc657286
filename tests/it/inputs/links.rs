//! Links and codes that say more than their cells.

use serde_json::{Value, json};

use crate::support::rows;

const GIVENS: &str = "2......1..32....";
const SOLUTION: &str = "2143432114323214";

fn digits(line: &str) -> Vec<u32> {
    line.chars().map(|it| it.to_digit(10).unwrap_or(0)).collect()
}

/// The puzzle in an f-puzzles link, or its error.
fn read(givens: &str, change: impl FnOnce(&mut Value)) -> String {
    let cell = |it: u32| if it == 0 { json!({}) } else { json!({"value": it, "given": true}) };
    let cells: Vec<_> = digits(givens).into_iter().map(cell).collect();
    let mut whole = json!({"size": 4, "grid": Vec::from_iter(cells.chunks(4))});
    change(&mut whole);
    let code = lz_str::compress_to_base64(whole.to_string().as_str());
    outcome(&format!("https://f-puzzles.com/?load={code}"))
}

fn outcome(text: &str) -> String {
    let row = rows(&["batch", "--columns=puzzle,error"], text).remove(0);
    row["puzzle"].as_str().or(row["error"].as_str()).unwrap().into()
}

#[test]
fn regions_that_are_the_rows_are_latin() {
    let as_rows = |it: &mut Value| {
        (0..16).for_each(|at| it["grid"][at / 4][at % 4]["region"] = json!(at / 4))
    };
    assert_eq!(read(GIVENS, as_rows), format!("{GIVENS} rules=latin"));
}

#[test]
fn given_pencilmarks_are_read() {
    let found = read(GIVENS, |it| it["grid"][0][1]["givenPencilMarks"] = json!([1, 4]));
    assert!(found.starts_with("2 14 1234 "), "{found}");
}

#[test]
fn a_rule_that_is_only_in_prose_shows_in_the_solutions() {
    assert_eq!(read(GIVENS, |it| it["solution"] = json!(digits(SOLUTION))), GIVENS);
    let latin = read("2...............", |it| it["solution"] = json!(digits("2341341241231234")));
    assert!(latin.contains("so it has another rule"), "{latin}");
    let prose = |it: &mut Value| it["ruleset"] = json!("No knights.");
    assert_eq!(read(GIVENS, prose), GIVENS);
    assert!(read("2...............", prose).ends_with("not read: \"No knights.\""));
}

#[test]
fn a_code_of_sudoku_coach_is_read_unless_it_has_rules() {
    let code = |fields: Value| {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(fields.to_string().as_bytes(), 6);
        format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&packed).to_lowercase())
    };
    let mut fields =
        json!({"gridSize": 4, "givenDigits": GIVENS.replace('.', "0"), "userDigits": SOLUTION});
    assert_eq!(outcome(&format!("https://sudoku.coach/en/play/{}", code(fields.clone()))), GIVENS);
    fields["givenConstraints"] = json!({"antiKnight": true});
    assert!(outcome(&code(fields)).contains("\"givenConstraints\" may hold rules"));
    assert!(outcome(&code(json!({"userNotes": " ".repeat(2 << 20)}))).contains("sudoku.coach"));
}
