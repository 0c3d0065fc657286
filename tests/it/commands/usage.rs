//! Help, wrong usage and completions.

use super::*;

#[test]
fn every_help_has_examples() {
    let overview = output(&["--help"], "");
    assert!(overview.contains("130  Interrupted"));
    for command in COMMANDS {
        assert!(overview.contains(&format!("\n  {command} ")));
        let help = output(&[command, "--help"], "");
        let (_, examples) = help.split_once("Examples:").expect(command);
        assert!(examples.contains(&format!("sudograde {command} ")));
    }
    assert_eq!(output(&["--version"], ""), format!("sudograde {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn wrong_usage_exits_2_and_says_what_is_right() {
    for (args, message) in [
        (&[][..], "Usage"),
        (&["solv"], "solve"),
        (&["batch", "--colums=grade"], "--columns"),
        (&["batch", "--columns=grades"], "possible values"),
        (&["batch", "--format=html"], "csv"),
        (&["batch", "--techniques=magic"], "naked-pair"),
        (&["batch", "--grade=8..4"], "4..8"),
        (&["batch", "--band=tough"], "fiendish"),
        (&["batch", "--jobs=0"], "--jobs"),
        (&["batch", "--budget=0"], "--budget"),
        (&["solve", "--size=3"], "size 3"),
        (&["solve", "--symbols=ABBA"], "twice"),
        (&["hint", "--level=4"], "1, 2, 3"),
        (&["print", "--per-page=3"], "1, 2, 4, 6"),
        (&["generate", "--time-limit=soon"], "10m"),
        (&["generate", "--grade=Hard"], "--band hard"),
        (&["generate", "-o", "book.pdf"], "sudograde print"),
        (&["print", "--format=svg", "--paper=a4"], "--paper"),
        (&["print", "--format=svg", "--per-page=4"], "--per-page"),
        (&["solve", "--count-solutions", "--columns=status"], "solution_count"),
        (&["solve", "--max-solutions=5", "--columns=status"], "solution_count"),
        (&["hint", "--position=no-such-file"], "neither a file nor a grid"),
    ] {
        assert_refused(args, EASY, message);
    }
}

#[test]
fn completions_know_the_commands_flags_and_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = output(&["completions", shell], "");
        for word in COMMANDS.into_iter().chain(["time-limit", "fiendish", "jsonl"]) {
            assert!(script.contains(word), "{shell}: {word}");
        }
    }
}

#[test]
fn flags_that_contradict_themselves_keep_their_meaning_and_get_a_warning() {
    for (flags, meaning, warning) in [
        ("--band easy --band=hard", "--band hard", "--band is given more than once"),
        ("--rules diagonal --rules classic", "--rules classic", "Join them with +"),
        ("--rules classic+latin", "--rules latin", "only latin holds"),
    ] {
        let [doubled, plain] = [flags, meaning].map(|flags| {
            run(&Vec::from_iter(["batch"].into_iter().chain(flags.split(' '))), lines([EASY, HARD]))
        });
        assert_eq!((doubled.code, doubled.stdout), (plain.code, plain.stdout));
        assert_eq!(doubled.stderr.matches(warning).count(), 1, "{}", doubled.stderr);
    }
}

#[test]
fn a_code_that_cannot_be_used_is_an_invalid_record_as_an_argument_too() {
    for code in [&format!("SumoCueV1=12{}", "+0=7".repeat(160)), "https://tinyurl.com/abc"] {
        let run = run(&["batch", "--columns=status", code], "");
        assert_eq!((run.code, run.stdout.as_str()), (1, "status\ninvalid\n"));
        assert!(run.stderr.contains("argument 1: it is a"), "{}", run.stderr);
    }
}
