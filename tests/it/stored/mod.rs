//! What users stored with each release opens whole. The files here may never be changed to fit.
//!
//! | Folder | Written by commit | Adds |
//! | --- | --- | --- |
//! | `v1` | 905a576 | Lines, grids, CSV, TSV and JSON, each from `input.txt` |
//! | `v2` | 900954f | Rules; the page's links and stored game |
//! | `v3` | f8c9567 | Cages; the page's kept games, book files, positions and pickles |
//!
//! The bindings' own tests open `games.json` and `results.pickle`.

use std::path::PathBuf;

use serde_json::{Value, json};
use sudograde::{Grader, Level, Position};

use crate::support::{project_path, rows, run};

const TABLES: [&str; 4] = ["csv", "tsv", "json", "jsonl"];

fn path(name: &str) -> PathBuf {
    project_path("tests/it/stored").join(name)
}

fn stored_rows(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(path(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn read_back(name: &str, fields: &str, flags: &[&str]) -> Vec<Value> {
    rows(&[&["batch", path(name).to_str().unwrap(), "--columns", fields], flags].concat(), "")
}

/// These fields of the rows that were written. Their `puzzle` is what is now `givens`.
fn written(version: &str, fields: &str) -> Vec<Value> {
    let pick = |row: Value| {
        let value = |field| row[if field == "givens" { "puzzle" } else { field }].clone();
        fields.split(',').map(|field| (field, value(field))).collect()
    };
    stored_rows(&format!("{version}/all.jsonl")).into_iter().map(pick).collect()
}

#[test]
fn every_table_reads_back_whole() {
    const WHOLE: &str = "givens,rules,pencilmarks,label,status,grade,exact,band,technique,solution,\
        clues,nesting,effort";
    for version in ["v1", "v2", "v3"] {
        for format in TABLES.into_iter().chain((version == "v3").then_some("xlsx")) {
            for (name, fields) in [("all", WHOLE), ("usual", "givens,rules")] {
                let name = format!("{version}/{name}.{format}");
                assert_eq!(read_back(&name, fields, &[]), written(version, fields), "{name}");
            }
        }
    }
}

#[test]
fn lines_and_drawings_read_back_as_their_puzzles() {
    for (name, fields) in [
        ("v1/line.txt", "givens,pencilmarks"),
        ("v1/solved.txt", "givens"),
        ("v2/line.txt", "givens,rules,pencilmarks"),
        ("v2/headless.csv", "givens,rules"),
        ("v3/line.txt", "givens,rules,pencilmarks"),
        ("v3/headless.csv", "givens,rules"),
        ("v3/listed.txt", "givens,rules"),
        ("v3/solved.txt", "givens,rules"),
    ] {
        // Some of these have no grid for a record that could not be read.
        let readable = |mut rows: Vec<Value>| {
            rows.retain(|row| !row["givens"].is_null());
            rows
        };
        let expected = readable(written(&name[..2], fields));
        assert_eq!(readable(read_back(name, fields, &[])), expected, "{name}");
    }
    let unique = vec![json!({"status": "unique"}); 2];
    assert_eq!(read_back("v1/generated.txt", "status", &[]), unique);
    assert_eq!(read_back("v3/generated.txt", "grade", &[]), [1, 16].map(|it| json!({"grade": it})));
    assert_eq!(read_back("v3/flagged.csv", "status", &["--latin", "--symbols=PLANET"]), unique);
}

#[test]
fn a_stored_canonical_form_is_still_that_of_its_puzzle() {
    for version in ["v1", "v2", "v3"] {
        let now = read_back(&format!("{version}/input.txt"), "canonical", &[]);
        let mut pairs = Vec::from_iter(written(version, "canonical").into_iter().zip(now));
        pairs.retain(|(old, _)| !old["canonical"].is_null());
        assert!(!pairs.is_empty() && pairs.iter().all(|(old, new)| old == new), "{pairs:?}");
    }
}

#[test]
fn a_stored_link_opens_its_puzzle() {
    let mut links = stored_rows("v3/all.jsonl");
    links.retain(|row| row["link"].is_string());
    assert!(links.len() > 5);
    for row in links {
        let read = &rows(&["batch", "--columns=rules,grade"], row["link"].as_str().unwrap())[0];
        assert_eq!((&read["rules"], &read["grade"]), (&row["rules"], &row["grade"]));
    }
}

#[test]
fn stored_answers_get_the_same_verdicts() {
    let marks = |rows: Vec<Value>| {
        Vec::from_iter(rows.iter().map(|row| (row["verdict"].clone(), row["mistakes"].clone())))
    };
    let now = rows(&["check", path("v2/answers.csv").to_str().unwrap()], "");
    assert_eq!(marks(now), marks(stored_rows("v2/check.jsonl")));
}

#[test]
fn a_stored_position_opens_whole_and_plays_on() {
    for saved in stored_rows("v3/positions.jsonl") {
        let mut position: Position = serde_json::from_value(saved.clone()).unwrap();
        assert_eq!(json!(position), saved);
        let hint = Grader::default().hint(&position, Level::Whole).unwrap();
        assert!(!hint.steps().is_empty(), "{hint}");
        hint.steps().iter().for_each(|step| position.apply(step).unwrap());
    }
}

#[test]
fn a_stored_book_file_prints() {
    let printed = run(&["print", "--book", path("v3/book/book.toml").to_str().unwrap()], "");
    assert_eq!((printed.code, &*printed.stderr), (0, ""));
    assert!(printed.stdout.starts_with("%PDF"));
}
