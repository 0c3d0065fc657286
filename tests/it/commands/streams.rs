//! Pipes that stay open or close early, and interruption.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use super::*;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[cfg(unix)]
pub fn signal(child: &Child, names: &[&str]) {
    let kills = lines(names.iter().map(|name| format!("kill -s {name} {}", child.id())));
    assert!(Command::new("sh").args(["-c", &kills]).status().unwrap().success());
}

#[cfg(unix)]
pub fn terminate(child: &mut Child) -> std::process::ExitStatus {
    signal(child, &["TERM"]);
    child.wait().unwrap()
}

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_result_comes_out_without_waiting_for_more_input() {
    for jobs in ["-j1", "-j3"] {
        let args = ["batch", "--no-header", "--columns=grade", jobs];
        let mut child = spawn(Command::new(BINARY).args(args));
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, results) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|it| sender.send(it))
        });
        // The second write ends in the middle of the third puzzle.
        let (start, end) = EASY.split_at(40);
        let writes = [format!("{EASY}\n"), format!("{HARD}\n{start}"), format!("{end}\n")];
        for (text, grade) in writes.iter().zip(["1", "4", "1"]) {
            stdin.write_all(text.as_bytes()).unwrap();
            assert_eq!(results.recv_timeout(PATIENCE).expect(jobs).unwrap(), grade);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_though_the_input_stays_open() {
    let generate = ["generate", "--count=1000000", "--seed=1"];
    for args in [&["batch", "-j1", "--summary"][..], &["solve", "-j3"], &generate] {
        let mut child = spawn(Command::new(BINARY).args(args));
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        // Another test's child may hold the pipe for a moment, so one write may not be enough.
        wait_until(|| {
            writeln!(stdin, "{EASY}").ok();
            child.try_wait().unwrap().is_some()
        });
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &b""[..]), "{args:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_a_good_file_alone() {
    let folder = Folder::with(&[("good.csv", "good")]);
    let mut child = spawn(&mut folder.command(&["batch", "-o", "good.csv"]));
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{EASY}").unwrap();
    wait_until(|| folder.names().iter().any(|name| folder.read(name).contains(EASY_SOLVED)));
    assert_eq!(terminate(&mut child).code(), Some(130));
    assert_eq!(folder.names(), ["good.csv"]);
    assert_eq!(folder.read("good.csv"), "good");
}

#[cfg(unix)]
#[test]
fn ctrl_c_kills_a_run_that_has_a_file_to_tidy_so_that_a_shell_leaves_its_loop() {
    use std::os::unix::process::ExitStatusExt;

    // Tests in the background ignore Ctrl-C, and so would the child. A handler is not inherited.
    let is_background =
        Command::new("sh").args(["-c", "kill -s INT $$"]).status().unwrap().success();
    if is_background {
        let unread = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
        signal_hook::flag::register(signal_hook::consts::SIGINT, unread).unwrap();
    }
    for args in [&["batch", "-o", "new.csv"][..], &["generate", "-n", "1000000", "-o", "new.json"]]
    {
        let folder = Folder::with(&[]);
        let mut child = spawn(&mut folder.command(args));
        let mut stdin = child.stdin.take().unwrap();
        writeln!(stdin, "{EASY}").unwrap();
        wait_until(|| folder.names().iter().any(|name| folder.read(name).contains("unique")));
        signal(&child, &["INT"]);
        let status = child.wait().unwrap();
        assert_eq!(status.signal(), Some(signal_hook::consts::SIGINT), "{args:?}");
        assert!(folder.names().iter().all(|name| !name.starts_with('.')), "{args:?}");
    }
}
