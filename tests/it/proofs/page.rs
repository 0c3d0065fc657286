//! The HTML walkthrough.

use std::process::Command;

use serde_json::{Value, json};

use super::NESTED;
use crate::support::{Layout, Square, rng, rows, run, run_command};

fn page(input: &str) -> String {
    run(&["grade", "--steps", "--format", "html"], input).stdout
}

#[test]
fn the_page_is_small_and_self_contained() {
    let large = Square::random(Layout::boxed(5, 5), 420, &mut rng(1)).to_string();
    for puzzle in [NESTED, &large] {
        let page = page(puzzle);
        assert!(page.contains("sets the grade</mark>") && page.len() < 750_000, "{}", page.len());
        assert!(["src=", "href=", "url(", "@import"].iter().all(|link| !page.contains(link)));
    }
}

#[test]
#[ignore = "needs chromium on the PATH"]
fn keys_buttons_links_reload_and_back_work_on_a_desktop_and_a_phone() {
    let large = run(&["generate", "--size", "12", "--grade", "8..12", "--seed", "1"], "").stdout;
    let solution = run(&["solve", NESTED, "--format", "line"], "").stdout.trim().to_owned();
    let (empty, full) = (".".repeat(81), solution.chars().rev().collect::<String>());
    let input = format!("{NESTED} {solution} <i>&amp;</i>\tx\n{empty}\n{large}{full}\n");
    let expect = |row: &Value| {
        let puzzle = row["puzzle"].as_str().unwrap();
        let steps = row["steps"].as_array().map_or(&[][..], Vec::as_slice);
        let moves: Vec<_> = steps.chunk_by(|a, b| a["move"] == b["move"]).collect();
        let clues = puzzle.replace('.', "").len();
        json!({ "clues": clues, "cells": puzzle.len(), "moves": moves, "technique": row["technique"] })
    };
    let expected: Vec<_> = rows(&["grade", "--steps"], &input).iter().map(expect).collect();
    assert_eq!(expected.len(), 4);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("test.html");
    let driver = include_str!("page.html").replace("/*DATA*/", &json!(expected).to_string());
    for (name, text) in [("test", driver), ("walk", page(&input)), ("elsewhere", "<p>".into())] {
        std::fs::write(folder.path().join(format!("{name}.html")), text).unwrap();
    }

    let mut browser = Command::new("chromium");
    browser.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
    browser.args(["--disable-background-networking", "--disable-component-update"]);
    browser.args(["--disable-sync", "--dump-dom", "--virtual-time-budget=60000"]);
    browser.arg("--allow-file-access-from-files");
    browser.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // Chromium does not start as root with its sandbox on.
    if run_command(Command::new("id").arg("-u"), "").stdout.trim() == "0" {
        browser.arg("--no-sandbox");
    }
    let run = run_command(browser.arg(file), "");
    let findings = run.stdout.lines().find(|line| line.contains("<body")).expect(&run.stderr);
    assert_eq!(findings.matches("=\"passed\"").count(), 2, "{findings}");
}
