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
        (&["solve", "--max-solutions=0"], "--max-solutions: give 1 or more"),
        (&["solve", "--max-solutions=100001", "--columns=solutions"], "can be listed"),
        (&["solve", "--columns=match"], "only `batch`"),
        (&["batch", "--sort=match"], "only `batch`"),
        (&["hint", "--position=no-such-file"], "neither a file nor a grid"),
    ] {
        assert_refused(args, EASY, message);
    }
}

/// To write a script, a debug build also has `clap` check how every argument is declared.
#[test]
fn completions_know_the_commands_flags_and_values() {
    for shell in ["elvish", "powershell"] {
        assert!(output(&["completions", shell], "").contains("time-limit"), "{shell}");
    }
    for shell in ["bash", "zsh", "fish"] {
        let script = output(&["completions", shell], "");
        for word in COMMANDS.into_iter().chain(["time-limit", "fiendish", "jsonl"]) {
            assert!(script.contains(word), "{shell}: {word}");
        }
    }
}

#[test]
fn a_repeated_flag_joins_or_is_refused() {
    let run = |flags: &str| {
        let args = ["batch", "--columns=rules,grade"].into_iter().chain(flags.split(' '));
        run(&Vec::from_iter(args), lines([EASY, HARD]))
    };
    for (repeated, once) in [
        ("--rules diagonal --rules anti-king", "--rules diagonal+anti-king"),
        ("--techniques singles --techniques=locked -- -", "--techniques singles,locked"),
        ("--band easy --band easy --keep --keep", "--band easy --keep"),
    ] {
        let (repeated, once) = (run(repeated), run(once));
        assert_eq!((repeated.stdout, repeated.stderr), (once.stdout, once.stderr));
    }
    for (flags, cause) in [
        ("--band easy --band=hard", "--band is given as both"),
        ("-j1 --jobs 2", "--jobs is given as both"),
        ("--rules classic --rules latin", "only one of classic"),
    ] {
        let refused = run(flags);
        assert!(refused.code == 2 && refused.stderr.contains(cause), "{refused:?}");
    }
}

#[test]
fn every_family_and_technique_has_its_documented_name() {
    let names = "singles,naked-sets,hidden-sets,locked,fish,wings,sums,forcing,block-x-wing,\
        naked-5-set,hidden-12-set,12-fish,nested-forcing-chain";
    assert_eq!(output(&["batch", "--columns=grade", "--techniques", names], HARD), "grade\n4\n");
}

#[test]
fn a_code_that_cannot_be_used_is_an_invalid_record_as_an_argument_too() {
    for code in [&format!("SumoCueV1=12{}", "+0=7".repeat(160)), "https://tinyurl.com/abc"] {
        let run = run(&["batch", "--columns=status", code], "");
        assert_eq!((run.code, run.stdout.as_str()), (1, "status\ninvalid\n"));
        assert!(run.stderr.contains("argument 1: it is a"), "{}", run.stderr);
    }
}
