//! Every command, driven through the binary.

mod batch;
mod book_file;
mod check;
mod data_sets;
#[cfg(unix)]
mod examples;
mod exclude;
mod files;
mod generate;
mod grade;
mod hint;
mod killer;
mod print;
mod repair;
mod replies;
mod rules;
mod sheet;
mod solve;
mod streams;
mod usage;

use std::path::Path;
use std::process::Command;

use crate::support::{BINARY, Layout, Run, Square, lines, rng, run, run_command};

/// Grade 1.
const EASY: &str =
    ".739....2.4......69.6...........98......2...1...7...9.2...8..191.8.36.7...4.....3";
const EASY_SOLVED: &str =
    "873964152541872936926351748315649827789523461462718395237485619198236574654197283";
/// Grade 4, for locked candidates.
const HARD: &str =
    ".7.9....2.4.1....6..6....3.......8....9.2.5.......1.9.2..3.5.1.1.8...........7..3";
const NESTED: &str =
    "100200003040000050003006700002000008030070040900000100008400600050000020600003009";
const HAS_26_SOLUTIONS: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
const CLASHING: &str =
    ".........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...";
/// The last cell of the first row must be 9, which its column has already.
const UNSOLVABLE: &str =
    "12345678...........................9.............................................";

const COMMANDS: [&str; 9] =
    ["solve", "grade", "batch", "check", "hint", "repair", "generate", "print", "completions"];

/// Different proper puzzles, one a line.
fn random_list(count: usize) -> String {
    let mut rng = rng(1);
    lines((0..count).map(|_| Square::random(Layout::CLASSIC, 0, &mut rng)))
}

/// Puzzles equivalent to this one.
fn disguises(puzzle: &str, count: usize) -> Vec<String> {
    let (square, mut rng) = (Square::parse(Layout::CLASSIC, puzzle), rng(2));
    (0..count).map(|_| square.turned(&mut rng).to_string()).collect()
}

/// The output of a run that must succeed in silence.
fn output(args: &[&str], stdin: impl AsRef<[u8]>) -> String {
    let run = run(args, stdin);
    assert_eq!((run.code, &*run.stderr), (0, ""), "{args:?}");
    run.stdout
}

/// Checks that a run exits 2 with no results, and says this.
fn assert_refused(args: &[&str], stdin: &str, message: &str) {
    let run = run(args, stdin);
    assert_eq!((run.code, &*run.stdout), (2, ""), "{args:?}: {}", run.stderr);
    assert!(run.stderr.contains(message), "{args:?}: {}", run.stderr);
}

/// A folder to run in.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(self.path());
        command
    }

    fn run(&self, args: &[&str]) -> Run {
        run_command(&mut self.command(args), "")
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.path().join(name)).expect(name)).into()
    }

    fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
