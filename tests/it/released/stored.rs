//! The files in `stored/`, which the released command wrote from `input.txt`.

use std::mem::discriminant;
use std::process::Command;

use serde_json::Value;

use crate::support::{BINARY, project_path, rows, run_command};

const FOLDER: &str = "tests/it/released/stored";

fn stored(name: &str) -> String {
    std::fs::read_to_string(project_path(FOLDER).join(name)).unwrap()
}

fn stored_rows(name: &str) -> Vec<Value> {
    stored(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn read_back(name: &str, field: &str) -> Vec<Value> {
    rows(&["batch", "--columns", field], stored(name))
        .iter()
        .map(|row| row[field].clone())
        .collect()
}

#[test]
fn every_stored_format_reads_back_whole() {
    let written = stored_rows("all.jsonl");
    let column = |field: &str| written.iter().map(|row| row[field].clone()).collect::<Vec<_>>();
    for format in ["csv", "tsv", "json", "jsonl"] {
        assert_eq!(read_back(&format!("usual.{format}"), "puzzle"), column("puzzle"), "{format}");
        for field in ["puzzle", "status", "label", "pencilmarks"] {
            assert_eq!(read_back(&format!("all.{format}"), field), column(field), "{format}");
        }
    }
    // These formats have no grid for a record that could not be read.
    let readable = |mut puzzles: Vec<Value>| {
        puzzles.retain(|puzzle| !puzzle.is_null());
        puzzles
    };
    for name in ["line.txt", "solved.txt"] {
        assert_eq!(readable(read_back(name, "puzzle")), readable(column("puzzle")), "{name}");
    }
    assert_eq!(read_back("generated.txt", "status"), ["unique", "unique"]);
}

/// Whether all that `old` has is still there. Words may change, and keys may be added.
pub fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(key, old)| match new.get(key) {
                Some(new) if key == "error" || key == "text" => old.is_string() == new.is_string(),
                // These two follow the choice among equally cheap steps.
                Some(new) if key == "steps" => is_alike(&old[0], &new[0]),
                Some(new) if key == "techniques" => old.is_object() == new.is_object(),
                new => new.is_some_and(|new| is_kept(old, new)),
            })
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

/// Whether a step costs the same, and has each of the old keys with the same type.
fn is_alike(old: &Value, new: &Value) -> bool {
    let has_type = |(key, old)| discriminant(old) == discriminant(&new[key]);
    ["technique", "score"].iter().all(|&key| old[key] == new[key])
        && old.as_object().unwrap().iter().all(has_type)
}

fn run_beside(args: &[&str]) -> String {
    run_command(Command::new(BINARY).args(args).current_dir(project_path(FOLDER)), "").stdout
}

#[test]
fn every_field_keeps_its_name_and_value() {
    let (all, hint) = (stored("all.csv"), &stored_rows("hint.jsonl")[0]);
    for (name, args) in [
        ("usual.jsonl", vec!["batch", "input.txt"]),
        ("all.jsonl", vec!["batch", "input.txt", "--columns", all.lines().next().unwrap()]),
        ("hint.jsonl", vec!["hint", hint["puzzle"].as_str().unwrap()]),
    ] {
        let new = run_beside(&[&args[..], &["--format", "json"]].concat());
        let new = serde_json::from_str(&new).unwrap();
        assert!(is_kept(&stored_rows(name).into(), &new), "{name}: {new}");
    }
    for format in ["csv", "tsv"] {
        let (old, new) = (
            stored(&format!("usual.{format}")),
            run_beside(&["batch", "input.txt", "--format", format]),
        );
        assert!(old.lines().take(4).eq(new.lines().take(4)), "{new}");
    }
}
