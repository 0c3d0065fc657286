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
    assert_eq!(&puzzle[36..], " symbols=PLANET\n");
    assert!(puzzle[..36].chars().all(|symbol| ".PLANET".contains(symbol)), "{puzzle}");
    assert_eq!(rows(&["solve"], puzzle)[0]["status"], "unique");
}

#[test]
fn an_impossible_request_is_refused_with_the_nearest_values() {
    assert_refused(&["generate", "--grade", "11"], "", "10 and 12");
    assert_refused(&["generate", "--clues", "16"], "", "17");
    assert_refused(&["generate", "--technique", "block-x-wing"], "", "never");
    assert_refused(&["generate", "--size", "3"], "", "size 3");
}

const ENDLESS: [&str; 4] = ["generate", "--size=6", "--count=100000000", "--seed=4"];

#[test]
fn out_of_time_keeps_what_was_made() {
    let run = run(&[&ENDLESS[..], &["--time-limit=0.5", "--format=json"]].concat(), "");
    let made = serde_json::from_str::<Vec<serde_json::Value>>(&run.stdout).unwrap().len();
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains(&format!("after {made} of 100000000 puzzles")), "{}", run.stderr);
    assert!(run.stderr.contains("--time-limit"));
}

#[test]
fn running_out_of_distinct_puzzles_says_so() {
    let run = run(&["generate", "--size=4", "--count=100000", "--seed=1"], "");
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains("no more distinct puzzles were found"), "{}", run.stderr);
}

#[test]
fn only_a_full_count_replaces_a_file() {
    let folder = Folder::with(&[("good.txt", "good")]);
    for aside in ["good.partial.txt", "good.partial-2.txt"] {
        let run = folder.run(&[&ENDLESS[..], &["--time-limit=1", "-o", "good.txt"]].concat());
        assert_eq!((run.code, &*folder.read("good.txt")), (1, "good"));
        assert!(run.stderr.contains(&format!("are in {aside}")), "{}", run.stderr);
        assert!(run.stderr.contains(&format!("after {} of", folder.read(aside).lines().count())));
    }
    assert_eq!(folder.run(&["generate", "-o", "good.txt"]).code, 0);
    assert_eq!((folder.read("good.txt").len(), folder.names().len()), (82, 3));
}

#[cfg(unix)]
mod signals {
    use std::process::{Child, Stdio};
    use std::time::Duration;

    use super::super::streams::{signal, terminate, wait_until};
    use super::*;

    /// Starts an endless run after this shell command, and waits for its first puzzle.
    fn start(folder: &Folder, setting: &str, file: &str) -> Child {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{setting}; exec \"$@\""), "sh", BINARY]).args(ENDLESS);
        shell.args(["-j1", "--time-limit=2m", "-o", file]).current_dir(folder.path());
        let child = shell.stderr(Stdio::null()).spawn().unwrap();
        let has_puzzle = |name| folder.path().join(name).metadata().is_ok_and(|it| it.len() > 36);
        wait_until(|| folder.names().into_iter().any(has_puzzle));
        child
    }

    #[test]
    fn puzzles_reach_the_file_as_they_come_and_outlive_an_interruption() {
        let folder = Folder::with(&[]);
        let mut child = start(&folder, ":", "made.txt");
        wait_until(|| folder.names() == ["made.txt"]);
        assert_eq!(terminate(&mut child).code(), Some(130));
        assert!(!rows(&["batch"], folder.read("made.txt")).is_empty());
    }

    #[test]
    fn a_signal_that_comes_twice_loses_neither_the_old_file_nor_the_new_puzzles() {
        let folder = Folder::with(&[("good.json", "good")]);
        let mut child = start(&folder, ":", "good.json");
        signal(&child, &["TERM", "INT", "TERM"]);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(folder.names(), ["good.json", "good.partial.json"]);
        assert_eq!(folder.read("good.json"), "good");
        assert!(folder.read("good.partial.json").ends_with("}\n]\n"));
    }

    #[test]
    fn ignored_signals_stay_ignored_and_kill_still_keeps_the_puzzles() {
        let folder = Folder::with(&[]);
        let mut child = start(&folder, "trap '' HUP INT", "made.json");
        signal(&child, &["HUP", "INT"]);
        std::thread::sleep(Duration::from_millis(300));
        assert!(child.try_wait().unwrap().is_none());
        assert_eq!(terminate(&mut child).code(), Some(130));
        assert_eq!(folder.names(), ["made.json"]);
        assert!(folder.read("made.json").ends_with("}\n]\n"));
    }
}

/// One field of each puzzle that these flags make, as `batch` finds it.
fn made(flags: &str, field: &str) -> String {
    let args = format!("generate --seed=1 {flags}");
    let list = output(&args.split(' ').collect::<Vec<_>>(), "");
    output(&["batch", "--no-header", "--columns", field], list).trim_end().replace('\n', " ")
}

#[test]
fn the_effort_is_in_the_range_asked_for() {
    for (flags, least, most) in
        [("--band=easy", 6.0, 8.0), ("--minimal", 14.0, 14.5), ("-j1", 2.0, 2.5)]
    {
        let efforts = made(&format!("-n5 --effort={least}..{most} {flags}"), "effort");
        let is_within = |it: &&str| (least..=most).contains(&it.parse::<f64>().unwrap());
        assert_eq!(efforts.split(' ').filter(is_within).count(), 5, "{efforts}");
    }
    assert_refused(&["generate", "--effort=6..8", "--size=6"], "", "only for a classic 9×9");
}

#[test]
fn an_effort_out_of_reach_ends_at_the_time_limit() {
    let run = run(&["generate", "--band=easy", "--effort=40..50", "--time-limit=0.2"], "");
    assert_eq!((run.code, &*run.stdout), (1, ""));
    assert!(run.stderr.contains("looking for easy puzzles of 40.0 to 50.0 minutes"), "{run:?}");
}

#[test]
fn a_ramp_climbs_evenly_and_is_the_same_on_any_number_of_threads() {
    assert_eq!(made("--ramp --effort=5..11 -n7", "effort"), "5.0 6.0 7.0 8.0 9.0 10.0 11.0");
    assert_eq!(made("--ramp --grade=0..4 -n3", "grade"), "0 2 4");
    assert_eq!(made("--ramp --band=medium -n5", "grade"), "2 2 2 3 3");
    let solutions = |jobs| made(&format!("--ramp --effort=6..7 -n20 {jobs}"), "solution");
    assert_eq!(solutions("-j1"), solutions("-j3"));
    assert_eq!(solutions("-j1").split(' ').collect::<std::collections::HashSet<_>>().len(), 20);
    for flag in ["-n7", "--grade=4..", "--effort=5..", "--band=extreme", "--band=easy"] {
        assert_refused(&["generate", "--ramp", flag], "", "a ramp needs");
    }
}

#[test]
fn a_ramp_reaches_the_least_efforts() {
    let flags = "generate --effort 1..1.9 --ramp -n 4 --seed 1 --format csv --columns effort";
    let made = output(&flags.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(made, "effort\n1.0\n1.3\n1.6\n1.9\n");
}

#[test]
fn a_name_under_the_wrong_flag_is_pointed_to_the_right_one() {
    assert_refused(&["generate", "--technique", "w-wing"], "", "--pattern w-wing?");
}

#[test]
fn no_grade_falls_within_a_ramp_and_a_cycle_starts_it_again() {
    let grades =
        |flags| made(flags, "grade").split(' ').map(|it| it.parse().unwrap()).collect::<Vec<u32>>();
    assert!(grades("--ramp --effort=5..17 -n7").is_sorted());
    assert!(grades("--ramp --effort=8..9 -n40").is_sorted());
    let weeks = "--effort=5..13 --cycle=3 -n8";
    assert_eq!(made(weeks, "effort"), "5.0 9.0 13.0 5.0 9.0 13.0 5.0 9.0");
    assert!(grades(weeks).chunks(3).all(<[_]>::is_sorted) && !grades(weeks).is_sorted());
    assert_refused(&["generate", "--cycle=0", "--grade=0..2"], "", "at least 2");
}

#[test]
fn excluded_puzzles_are_made_up_for() {
    for grid in ["--size=9", "--symbols=★●▲■◆♥"] {
        let flags = ["generate", "--seed=1", grid];
        let six = output(&[&flags[..], &["-n6"]].concat(), "");
        let six: Vec<_> = six.lines().collect();
        let others = output(&[&flags[..], &["-n3", "--exclude=-"]].concat(), lines(&six[..3]));
        assert_eq!(others, lines(&six[3..]));
    }
}

#[test]
fn pictures_serve_as_symbols_in_every_format() {
    for symbols in ["★●▲■", "❤️☀️⭐🌙", "🐶🐱🐭🐰🦊🐻🐼🐨🐯", "$%^~"]
    {
        let made = ["generate", "-n20", "--seed=1", "--symbols", symbols];
        for format in ["line", "text", "csv", "jsonl"] {
            let text = output(&[&made[..], &["--format", format]].concat(), "");
            let read = output(&["batch", "--format=line", "--symbols", symbols], text);
            let cells = |text: &str| {
                Vec::from_iter(text.lines().map(|it| it.split(' ').next().unwrap().to_owned()))
            };
            assert_eq!(cells(&read), cells(&output(&made, "")), "{symbols} {format}");
        }
    }
    for symbols in ["abc.", "abc#", "abc=", "abc\\", "abc│", "abc•", "abc\u{301}", "abc\u{1b}"]
    {
        assert_refused(&["generate", "--symbols", symbols], "", "cannot be a symbol");
    }
}
