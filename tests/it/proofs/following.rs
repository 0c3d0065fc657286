//! Hints, grades and tables, as a person must follow them.

use std::collections::BTreeSet;

use super::NESTED;
use crate::support::{corpus, generated, lines, project_path, rows, run};

fn killers(request: &str) -> Vec<String> {
    let line = |it: &crate::support::Square| format!("{it} rules={}", it.layout.rules);
    generated(&format!("--rules killer {request}")).iter().map(line).collect()
}

fn assert_fits(text: &str) {
    let is_wide = |line: &&str| line.chars().count() > 80 && !line.starts_with("rules=");
    assert!(text.lines().count() <= 70 && !text.lines().any(|it| is_wide(&it)), "{text}");
}

/// A killer whose first hint has many steps, and those steps.
fn long_hint() -> (String, Vec<serde_json::Value>) {
    let with_steps = |killer: String| {
        let steps = rows(&["hint"], &killer)[0]["steps"].as_array().unwrap().clone();
        (killer, steps)
    };
    killers("--grade 6..12 -n3").into_iter().map(with_steps).max_by_key(|it| it.1.len()).unwrap()
}

#[test]
fn a_long_hint_shows_one_step_at_a_time_within_a_screen() {
    let (killer, steps) = long_hint();
    let last = &steps[steps.len() - 1];
    let (count, fill) = (last["move"].as_u64().unwrap(), &last["placements"][0]);
    assert!(count > 4);
    let mut pictures = BTreeSet::new();
    for number in 1..=count {
        let flag = format!("--step={number}");
        let text = run(&["hint", &flag], &killer).stdout;
        assert_fits(&text);
        let told = (1..=count).filter(|it| text.contains(&format!("\n{it}. ")));
        let left = count - number;
        assert!(told.eq(number..=if left > 2 { number } else { count }), "{text}");
        let rest =
            format!("{left} more steps lead to a digit in r{}c{}.", fill["row"], fill["col"]);
        assert_eq!(text.contains(&rest), left > 2, "{text}");
        assert!(pictures.insert(run(&["hint", &flag, "--format=svg"], &killer).stdout));
    }
    assert_eq!(rows(&["hint", "--step=2"], &killer)[0]["steps"].as_array(), Some(&steps));
    let past = run(&["hint", &format!("--step={}", count + 1)], &killer);
    assert!(
        past.code == 1 && past.stderr.contains(&format!("--step: this hint ends at step {count}"))
    );
    for level in ["--level=1", "--level=2"] {
        let text = run(&["hint", level], &killer).stdout;
        let (_, words) = text.rsplit_once("\n\n").unwrap();
        assert!(words.starts_with("Look at") && words.matches('.').count() == 2, "{words}");
    }
}

#[test]
fn a_sum_shows_its_cages_and_gives_each_reason() {
    let text = run(&["grade", "--steps"], lines(killers("--grade 3..8 -n2"))).stdout;
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let sums =
        text.split(" make ").filter_map(|it| it.split_once(" = ")).filter(|it| it.0.len() < 40);
    let mut count = 0;
    for (terms, rest) in sums {
        let total: u32 = terms.split(" + ").map(|it| it.parse::<u32>().expect(terms)).sum();
        assert!(rest.starts_with(&total.to_string()), "{terms} = {rest}");
        count += 1;
    }
    assert!(
        count > 3 && text.contains(", which it cannot.") && text.contains("cells would make at")
    );
}

#[test]
fn a_grade_comes_with_its_step_and_the_range_that_the_docs_give() {
    let page = std::fs::read_to_string(project_path("docs/scale.md")).unwrap();
    let table = page.split("| Middle 80% |").nth(1).unwrap().lines().skip(2);
    let ranges: Vec<_> = table
        .map_while(|row| {
            let cells: Vec<_> = row.split('|').map(str::trim).collect();
            let (low, high) = cells.get(1)?.split_once('–').unwrap_or((cells[1], cells[1]));
            Some((low.parse::<u64>().ok()?..=high.parse().ok()?, cells[4].replace('–', " to ")))
        })
        .collect();
    assert_eq!(ranges.len(), 10);
    let list = std::fs::read_to_string(project_path("puzzles/grades.txt")).unwrap();
    let text = run(&["grade"], &list).stdout;
    for (row, text) in rows(&["batch"], &list).iter().zip(text.split("\nPuzzle ")) {
        let grade = row["grade"].as_u64().unwrap();
        let range = ranges.iter().find(|it| it.0.contains(&grade)).map(|it| &*it.1);
        let told = text.lines().find_map(|it| it.split_once("in the range ")?.1.strip_suffix('.'));
        assert_eq!(told, range, "{text}");
        let step = text.lines().find(|it| it.starts_with("The grade is set by step")).unwrap();
        assert!(step.contains(&format!(", score {grade}")), "{text}");
    }
    assert!(run(&["grade", NESTED], "").stdout.lines().count() < 60);
}

#[test]
#[ignore = "needs script, from util-linux"]
fn a_terminal_gets_an_aligned_table_that_fits() {
    let shown = |arguments: &str| {
        let command = format!("stty cols 72 rows 24; {} {arguments}", crate::support::BINARY);
        let mut script = std::process::Command::new("script");
        script.args(["-qec", &command, "/dev/null"]).current_dir(project_path(""));
        crate::support::run_command(&mut script, "").stdout
    };
    for (arguments, column) in [
        ("batch puzzles/techniques.txt -j1", "band"),
        ("repair puzzles/classic.txt --band easy", "band"),
        ("check ...3...11..44.1. --position 2143342112344312", "verdict"),
    ] {
        let text = shown(arguments);
        let rows: Vec<_> =
            text.lines().filter(|it| it.starts_with(char::is_alphanumeric)).collect();
        let start = rows[0].find(column).expect(&text);
        assert!(rows.len() > 1 && !text.contains(',') && !text.contains("solution"), "{text}");
        for row in rows {
            assert!(row.chars().count() <= 72, "{text}");
            assert!(row[..start].ends_with(' ') && !row[start..].starts_with(' '), "{text}");
        }
    }
    assert!(shown("batch puzzles/classic.txt --format csv").contains("index,puzzle,status"));
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn the_first_hint_of_each_published_killer_fits_a_screen() {
    let killers = corpus("killer.txt");
    let is_plain = |line: &&str| {
        let words: Vec<_> = line.split(' ').collect();
        words[0].len() == 81 && words[2].parse::<u32>().is_ok_and(|grade| grade < 1000)
    };
    let text = run(&["hint"], lines(killers.lines().filter(is_plain))).stdout;
    assert!(text.matches("\nPuzzle ").count() > 400);
    text.split("\nPuzzle ").for_each(assert_fits);
}
