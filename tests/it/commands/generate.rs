use super::*;
use crate::support::rows;

#[test]
fn the_puzzles_are_as_asked_and_as_batch_finds_them() {
    let args =
        ["generate", "--grade=2..3", "--clues=26..30", "--symmetry=half-turn", "-n3", "--seed=1"];
    let (made, list) = (rows(&args, ""), output(&args, ""));
    assert_eq!((made.len(), &made), (3, &rows(&["batch"], &list)));
    assert!(made.iter().all(|row| row["band"] == "medium"));
    for line in list.lines() {
        let givens: Vec<_> = line.chars().map(|cell| cell != '.').collect();
        assert!((26..=30).contains(&line.replace('.', "").len()));
        assert!(givens.iter().eq(givens.iter().rev()));
    }
}

#[test]
fn the_reported_seed_repeats_the_run_on_any_number_of_threads() {
    let first = run(&["generate", "--count=5", "-j1"], "");
    let seed = first.stderr.trim_end().strip_prefix("sudograde: seed ").unwrap();
    assert_eq!(output(&["generate", "--count=5", "-j3", "--seed", seed], ""), first.stdout);
    assert_ne!(run(&["generate", "--count=5"], "").stdout, first.stdout);
}

#[test]
fn every_format_reads_back() {
    let args = ["generate", "--count=2", "--seed=2", "--format"];
    let list = output(&[&args[..], &["line"]].concat(), "");
    for format in ["csv", "tsv", "json", "jsonl", "text"] {
        let written = output(&[&args[..], &[format]].concat(), "");
        assert_eq!(output(&["batch", "--format=line"], written), list, "{format}");
    }
}

#[test]
fn symbols_give_the_size_and_the_alphabet() {
    let puzzle = output(&["generate", "--symbols=PLANET", "--seed=3"], "");
    assert_eq!(puzzle.trim_end().len(), 36);
    assert!(puzzle.trim_end().chars().all(|symbol| ".PLANET".contains(symbol)), "{puzzle}");
    assert_eq!(rows(&["solve", "--symbols=PLANET"], puzzle)[0]["status"], "unique");
}

#[test]
fn an_impossible_request_is_refused_with_the_nearest_values() {
    assert_refused(&["generate", "--grade", "11"], "", "10 and 12");
    assert_refused(&["generate", "--clues", "16"], "", "17");
    assert_refused(&["generate", "--technique", "block-x-wing"], "", "never");
    assert_refused(&["generate", "--size", "3"], "", "size 3");
}

/// There are not this many different 4×4 puzzles.
const ENDLESS: [&str; 4] = ["generate", "--size=4", "--count=1000000", "--seed=4"];

#[test]
fn out_of_time_keeps_what_was_made() {
    let run = run(&[&ENDLESS[..], &["--time-limit=0.5", "--format=json"]].concat(), "");
    let made = serde_json::from_str::<Vec<serde_json::Value>>(&run.stdout).unwrap().len();
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains(&format!("after {made} of 1000000 puzzles")), "{}", run.stderr);
    assert!(run.stderr.contains("--time-limit"));
}

#[cfg(unix)]
#[test]
fn puzzles_reach_the_file_as_they_come_and_outlive_an_interruption() {
    let folder = Folder::with(&[]);
    let mut command = folder.command(&[&ENDLESS[..], &["-o", "made.txt"]].concat());
    let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    super::streams::wait_until(|| folder.names() == ["made.txt"]);
    assert!(!super::streams::terminate(&mut child).success());
    assert!(!rows(&["batch"], folder.read("made.txt")).is_empty());
}
