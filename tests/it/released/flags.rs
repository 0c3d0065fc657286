//! Every released flag and value, in commands that must go on succeeding.

use std::process::Command;

use crate::support::{BINARY, run_command};

const PUZZLE: &str = "...3...11..44.1.";
const GRID_AND_WORK: &str = "--size 4 --symbols 1234 --budget 2 --jobs 2 -j 1";
const FAMILIES: &str = "singles,naked-sets,hidden-sets,locked,fish,wings,forcing";
const TECHNIQUES: &str = "naked-single|hidden-single|naked-pair|hidden-pair|locked-candidates|\
    naked-triple|hidden-triple|block-x-wing|x-wing|naked-quad|xy-wing|hidden-quad|swordfish|\
    xyz-wing|jellyfish|naked-5-set|hidden-12-set|12-fish|forcing-chain|nested-forcing-chain";

/// A command, and flags to try with it one line at a time. `a|b` stands for a run with each.
const USES: [(&str, &[&str]); 6] = [
    (
        "solve",
        &[
            "--format text|line|csv|tsv|json|jsonl",
            "--no-grade|--count-solutions|--list-solutions --max-solutions 5",
            "--format csv --columns solution --no-header --output|-o out.csv",
        ],
    ),
    ("grade", &["--format text|csv|tsv|json|jsonl|html", "--steps -o out.html|out.json|out.txt"]),
    (
        "batch",
        &[
            "--format csv|tsv|json|jsonl|line|text",
            "--keep --dedupe --summary --no-header --columns grade --grade 0|0..4|0..|..3 -",
            "--band beginner|easy|medium|hard|expert|fiendish|extreme",
            "--latin --columns clues",
        ],
    ),
    ("hint", &["--format text|json|jsonl|svg", "--all --level 1|2|3 --position 2..............."]),
    (
        "generate",
        &[
            "--format line|text|csv|tsv|json|jsonl",
            "--symmetry none|half-turn|quarter-turn|mirror|diagonal --seed 1",
            "--count|-n 2 --clues 4..6 --minimal --latin --grade 0 --band beginner",
            "--technique naked-single --time-limit 30|30s|10m|2h",
        ],
    ),
    (
        "print",
        &[
            "--format pdf|svg --title Book",
            "--solutions --paper a4|letter -o out.pdf",
            "--per-page 1|2|4|6",
        ],
    ),
];

pub fn assert_succeeds(line: &str) {
    let folder = tempfile::tempdir().unwrap();
    let choices = line.split(' ').find(|word| word.contains('|')).unwrap_or("|");
    for choice in choices.split('|') {
        let line = line.replace(choices, choice);
        let run =
            run_command(Command::new(BINARY).args(line.split(' ')).current_dir(&folder), PUZZLE);
        assert_eq!(run.code, 0, "{line}: {}", run.stderr);
    }
}

#[test]
fn every_flag_and_value_is_still_taken() {
    for (command, uses) in USES {
        for flags in uses {
            assert_succeeds(&format!("{command} {flags} {GRID_AND_WORK} --techniques {FAMILIES}"));
        }
    }
    assert_succeeds(&format!("batch --technique {TECHNIQUES}"));
    assert_succeeds("completions bash|zsh|fish|elvish|powershell");
    assert_succeeds("--help|--version");
}
