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
        assert!(page.contains("sets the grade</mark>") && page.len() < 400_000, "{}", page.len());
        assert!(["src=", "href=", "url(", "@import"].iter().all(|link| !page.contains(link)));
    }
}

#[test]
#[ignore = "needs chromium on the PATH"]
fn keys_and_buttons_step_through_the_page_on_a_desktop_and_a_phone() {
    let large = Square::random(Layout::boxed(3, 4), 60, &mut rng(1));
    let input = format!("{NESTED} <i>&amp;</i>\n{}\n{large}\n", ".".repeat(81));
    let expect = |row: &Value| {
        let puzzle = row["puzzle"].as_str().unwrap();
        let clues = puzzle.replace('.', "").len();
        json!({ "clues": clues, "cells": puzzle.len(), "steps": row["steps"] })
    };
    let expected: Vec<_> = rows(&["grade", "--steps"], &input).iter().map(expect).collect();
    assert_eq!(expected.len(), 3);
    let data = json!([page(&input), expected]).to_string().replace('<', "\\u003c");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("test.html");
    std::fs::write(&file, include_str!("page.html").replace("/*DATA*/", &data)).unwrap();

    let mut browser = Command::new("chromium");
    browser.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
    browser.args(["--disable-background-networking", "--disable-component-update"]);
    browser.args(["--disable-sync", "--dump-dom"]);
    browser.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // Chromium does not start as root with its sandbox on.
    if run_command(Command::new("id").arg("-u"), "").stdout.trim() == "0" {
        browser.arg("--no-sandbox");
    }
    let run = run_command(browser.arg(file), "");
    let findings = run.stdout.lines().find(|line| line.contains("<body")).expect(&run.stderr);
    assert_eq!(findings.matches("=\"passed\"").count(), 2, "{findings}");
}
