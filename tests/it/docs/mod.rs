//! Runs every `console` block in the README and the docs.
//!
//! A line that starts with `$ ` is a command, run by `sh` beside a copy of `puzzles/`. The lines
//! after it are its output, standard error last. A line holding only `…` stands for any lines.
#![cfg(unix)]

mod modules;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{BINARY, Run, project_path, run_command};

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project_path(folder)).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.is_file()).collect()
}

fn pages() -> Vec<PathBuf> {
    [files_in("docs"), vec![project_path("README.md"), project_path("puzzles/README.md")]].concat()
}

/// Each command, with the lines shown after it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut examples: Vec<(&str, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|&line| line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command, Vec::new())),
                None => examples.last_mut().expect("a block starts with a command").1.push(line),
            }
        }
    }
    examples
}

fn matches(shown: &[&str], actual: &[&str]) -> bool {
    match shown.split_first() {
        None => actual.is_empty(),
        Some((&"…", rest)) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        Some((line, rest)) => {
            actual.first().is_some_and(|first| first.trim_end() == line.trim_end())
                && matches(rest, &actual[1..])
        }
    }
}

/// Runs a script in which `sudograde` is the binary under test.
fn shell(script: &str, folder: &Path) -> Run {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    run_command(Command::new("sh").args(["-c", script]).current_dir(folder).env("PATH", path), "")
}

#[test]
fn the_puzzles_come_from_the_commands_shown() {
    let page = fs::read_to_string(project_path("puzzles/README.md")).unwrap();
    let script = page.split("```sh\n").nth(1).unwrap();
    // The commands for the other two lists are too slow for a test.
    let quick = script.split_inclusive("> mixed.txt").next().unwrap();
    let folder = tempfile::tempdir().unwrap();
    shell(quick, folder.path());
    for name in ["classic.txt", "mixed.txt"] {
        let [made, kept] = [folder.path(), &project_path("puzzles")]
            .map(|folder| fs::read_to_string(folder.join(name)).unwrap());
        assert!(made == kept, "{name} differs: run the commands in puzzles/README.md");
    }
}

#[test]
fn every_example_gives_the_output_shown() {
    let mut count = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for samples in ["puzzles", "puzzles/book"] {
            let copy = folder.path().join(samples);
            fs::create_dir(&copy).unwrap();
            for file in files_in(samples) {
                fs::copy(&file, copy.join(file.file_name().unwrap())).unwrap();
            }
        }
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            // The binary under test stands in for the one that Cargo would build.
            let command = command.replace("cargo run --release --", "sudograde");
            let run = shell(&command, folder.path());
            let actual: Vec<_> = run.stdout.lines().chain(run.stderr.lines()).collect();
            assert!(
                matches(&shown, &actual),
                "{}: `{command}` gave\n{}",
                page.display(),
                actual.join("\n")
            );
            count += 1;
        }
    }
    assert!(count > 20, "only {count} examples were found");
}

#[test]
fn every_link_to_a_file_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.parent().unwrap().join(target).exists(), "{}: {target}", page.display());
        }
    }
}
