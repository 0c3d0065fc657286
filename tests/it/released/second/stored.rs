//! The files in `stored/`, which its command wrote from `input.txt`.

use std::process::Command;

use serde_json::Value;

use crate::released::stored::is_kept;
use crate::support::{BINARY, project_path, rows, run_command};

const FOLDER: &str = "tests/it/released/second/stored";

fn stored(name: &str) -> String {
    std::fs::read_to_string(project_path(FOLDER).join(name)).unwrap()
}

fn stored_rows(name: &str) -> Vec<Value> {
    stored(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_stored_format_reads_back_with_its_rules() {
    let written = stored_rows("all.jsonl");
    let tables = ["csv", "tsv", "json", "jsonl"];
    let whole =
        tables.map(|it| (format!("all.{it}"), "puzzle,rules,status,grade,label,pencilmarks"));
    let usual = tables.map(|it| (format!("usual.{it}"), "puzzle,rules"));
    let others = [("line.txt", "puzzle,rules,pencilmarks"), ("headless.csv", "puzzle,rules")];
    for (name, fields) in whole.into_iter().chain(usual).chain(others.map(|(a, b)| (a.into(), b))) {
        let read = rows(&["batch", "--columns", fields], stored(&name));
        assert_eq!(read.len(), written.len(), "{name}");
        for (read, written) in read.iter().zip(&written) {
            assert!(is_kept(read, written), "{name}: {read}");
        }
    }
}

#[test]
fn every_field_keeps_its_name_and_value() {
    let all = stored("all.csv");
    for (name, args) in [
        ("usual.jsonl", vec!["batch", "input.txt"]),
        ("all.jsonl", vec!["batch", "input.txt", "--columns", all.lines().next().unwrap()]),
        ("check.jsonl", vec!["check", "answers.csv"]),
    ] {
        let mut command = Command::new(BINARY);
        command.args(args).args(["--format", "json"]).current_dir(project_path(FOLDER));
        let new = serde_json::from_str(&run_command(&mut command, "").stdout).unwrap();
        assert!(is_kept(&stored_rows(name).into(), &new), "{name}: {new}");
    }
}
