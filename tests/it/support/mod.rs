//! What the tests share: running the binary, and making puzzles without its help.

mod layout;
mod square;
mod sums;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use layout::{Layout, VARIANTS};
use rand::SeedableRng;
pub use square::Square;
pub use sums::{Sum, TIED, generated};

pub const BINARY: &str = env!("CARGO_BIN_EXE_sudograde");

/// What a finished run left.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the binary with this standard input.
pub fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    run_command(Command::new(BINARY).args(args), stdin)
}

pub fn run_command(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().expect("the command starts");
    let (mut pipe, input) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = std::thread::scope(|scope| {
        // The command may rightly stop before it has read everything.
        scope.spawn(move || pipe.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code().expect("the command exits by itself"),
        stdout: String::from_utf8_lossy(&output.stdout).into(),
        stderr: String::from_utf8_lossy(&output.stderr).into(),
    }
}

/// Runs the binary with `--format jsonl`, and parses each row.
pub fn rows(args: &[&str], stdin: impl AsRef<[u8]>) -> Vec<serde_json::Value> {
    let run = run(&[args, &["--format", "jsonl"]].concat(), stdin);
    assert!(run.code < 2, "{args:?}: {}", run.stderr);
    run.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

/// One item a line.
pub fn lines(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

pub fn rng(seed: u64) -> rand_pcg::Pcg64 {
    rand_pcg::Pcg64::seed_from_u64(seed)
}

/// A file or folder of the project.
pub fn project_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// The text of a file in the folder that `SUDOGRADE_CORPORA` names.
pub fn corpus(name: &str) -> String {
    let folder =
        std::env::var_os("SUDOGRADE_CORPORA").expect("SUDOGRADE_CORPORA names the corpora");
    std::fs::read_to_string(Path::new(&folder).join(name)).expect(name)
}
