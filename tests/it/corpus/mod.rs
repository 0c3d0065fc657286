//! Public puzzle lists with known results. Set `SUDOGRADE_CORPORA` to their folder, and run
//! `cargo test -- --ignored`.

use serde_json::Value;

use crate::support::{Layout, Square, corpus, lines, rng, rows};

const COLUMNS: [&str; 3] = ["batch", "--columns", "status,grade,exact,technique,nesting,solution"];

/// Each line's words, beside the row that `batch` gives its puzzle.
fn rated(name: &str, flags: &[&str]) -> Vec<(Vec<String>, Value)> {
    let text = corpus(name);
    let rated = rows(&[&COLUMNS, flags].concat(), &text);
    assert_eq!(rated.len(), text.lines().count(), "{name}");
    assert!(
        !rated.is_empty()
            && rated.iter().all(|row| row["status"] == "unique" && row["grade"].is_u64()),
        "{name}"
    );
    text.lines().map(|line| line.split(' ').map(String::from).collect()).zip(rated).collect()
}

fn assert_listed_grades(name: &str) -> Vec<u64> {
    let check = |(words, row): (Vec<String>, Value)| {
        let nested = words[1] == "nested";
        assert_eq!(
            (row["technique"] == "nested-forcing-chain", row["exact"] == true),
            (nested, true),
            "{words:?}"
        );
        assert!(nested || row["grade"] == words[1].parse::<u64>().unwrap(), "{words:?} got {row}");
        row["grade"].as_u64().unwrap()
    };
    rated(name, &[]).into_iter().map(check).collect()
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn royle_17_has_makays_published_counts() {
    let grades = assert_listed_grades("royle17.txt");
    let count = |test: fn(u64) -> bool| grades.iter().filter(|&&grade| test(grade)).count();
    assert_eq!(
        [count(|grade| grade == 0), count(|grade| grade == 1), count(|grade| grade > 4)],
        [0, 21_905, 7_526]
    );
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn hard_25s_are_solved_within_the_default_budget() {
    // The quickest two, since each takes seconds.
    for line in corpus("size-25-hard.txt").lines().skip(1).step_by(5) {
        let (puzzle, solution) = line.split_once(' ').unwrap();
        assert_eq!(rows(&["solve", "--no-grade"], puzzle)[0]["solution"], solution);
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn every_listed_grade_is_matched() {
    for name in ["random-minimal.txt", "top1465.txt", "long-chains.txt", "hardest1106.txt"] {
        assert_listed_grades(name);
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn chains_alone_give_four_times_the_b_rating() {
    for (words, row) in rated("random-minimal.txt", &["--techniques", "singles,forcing"]) {
        let grade = row["grade"].as_u64().unwrap();
        let rating: u64 = words[2].parse().unwrap();
        assert!(grade == 4 * rating || (rating, grade) == (0, 1), "{words:?} got {grade}");
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn nesting_is_the_published_depth() {
    for (words, row) in rated("nesting.txt", &["--techniques", "singles,forcing"]) {
        assert_eq!(row["nesting"].to_string(), words[1], "{words:?}");
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn nested_grades_are_exact_and_the_same_in_another_orientation() {
    let (words, straight): (Vec<_>, Vec<_>) = rated("nested.txt", &[]).into_iter().unzip();
    let mut rng = rng(1);
    let turned =
        words.iter().map(|words| Square::parse(Layout::CLASSIC, &words[0]).turned(&mut rng));
    for rows in [straight, rows(&COLUMNS, lines(turned))] {
        assert_eq!(rows.len(), 551);
        for (words, row) in words.iter().zip(rows) {
            assert!(
                row["grade"] == words[1].parse::<u64>().unwrap() && row["exact"] == true,
                "{words:?} {row}"
            );
        }
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn inner_steps_are_the_published_bxb_and_bxbb_ratings() {
    let mut rated = rated("nested.txt", &["--techniques", "singles,forcing"]);
    rated.retain(|(words, _)| words[2] != "-");
    assert_eq!(rated.len(), 173);
    for (words, row) in rated {
        let (steps, nesting) = (words[2].parse::<u64>().unwrap(), row["nesting"].as_u64().unwrap());
        assert_eq!(row["grade"], 1000 * (nesting - 1) + 4 * steps, "{words:?}");
        assert_eq!(row["exact"], true, "{words:?}");
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn other_sizes_get_their_solutions_and_a_grade() {
    for name in ["size-4.txt", "size-6.txt", "size-16.txt", "size-25.txt", "latin-9.txt"] {
        let rated = rated(name, if name.starts_with("latin") { &["--latin"] } else { &[] });
        for (words, row) in &rated {
            assert_eq!(row["solution"], words[1]);
        }
        let exact = rated.iter().filter(|(_, row)| row["exact"] == true).count();
        assert!(name != "size-16.txt" || 10 * exact >= 9 * rated.len(), "only {exact} are exact");
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn variants_get_their_grades_and_solutions() {
    for (name, count) in [("variants.txt", 910), ("killer.txt", 539), ("conflicts.txt", 86)] {
        let text = corpus(name);
        let listed: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let input = lines(listed.iter().map(|words| format!("{} rules={}", words[0], words[1])));
        let rated = rows(&COLUMNS, input);
        assert_eq!((listed.len(), rated.len()), (count, count));
        listed.iter().zip(rated).for_each(|(words, row)| assert_rated(&row, words[2], words[3]));
    }
}

fn assert_rated(row: &Value, grade: &str, solution: &str) {
    let own =
        if row["nesting"].as_u64() > Some(1) { "nested".into() } else { row["grade"].to_string() };
    assert!(
        own == grade && row["solution"] == solution && row["exact"] == true,
        "{row} is not {grade}"
    );
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn other_programs_codes_give_their_killers() {
    let text = corpus("killer-codes.txt");
    for words in text.lines().map(|line| Vec::from_iter(line.split(' '))) {
        let row = rows(&["batch", "--columns=givens,rules,grade,nesting,exact,solution"], words[0])
            .remove(0);
        assert_eq!([&row["givens"], &row["rules"]], [words[1], words[2]]);
        assert_rated(&row, words[3], words[4]);
    }
    assert_eq!(text.lines().count(), 22);
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn the_hardest_killers_are_solved() {
    let text = corpus("killer-hard.txt");
    let solved = rows(&["solve", "--columns=solution"], &text);
    assert!(
        solved
            .iter()
            .map(|row| &row["solution"])
            .eq(text.lines().flat_map(|it| it.split(' ').nth(2)))
    );
    assert_eq!(solved.len(), 21);
}
