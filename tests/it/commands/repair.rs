//! `repair`, and the slips that other commands name.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::*;
use crate::support::{corpus, generated, rows};

/// Its givens look the same upside down.
const SYMMETRIC: &str =
    ".7.42...9.......43.....9.5..6.8....28..1.6..53....7.1..9.7.....75.......4...18.9.";

fn text(row: &Value, field: &str) -> String {
    row[field].as_str().unwrap_or_default().into()
}

fn edit_count(row: &Value) -> usize {
    text(row, "edits").split_whitespace().count()
}

fn square(line: &str) -> Square {
    match line.contains("rules=") {
        true => Square::with_rules(line.to_owned().leak()),
        false => Square::parse(Layout::sized(line.len().isqrt(), ""), line),
    }
}

/// The rows, of which each is proper and has its grade, with the fewest edits first.
fn repairs(puzzle: &str, flags: &[&str]) -> Vec<Value> {
    let found = rows(&[&["repair"], flags].concat(), puzzle);
    let graded = rows(&["batch"], lines(found.iter().map(|row| text(row, "puzzle"))));
    for (row, graded) in found.iter().zip(graded) {
        assert!(square(&text(row, "puzzle")).is_unique(), "{puzzle}: {row}");
        assert_eq!((&row["grade"], &row["index"]), (&graded["grade"], &1.into()), "{row}");
    }
    assert!(found.is_sorted_by_key(edit_count));
    found
}

fn with(puzzle: &str, cells: &[(usize, char)]) -> String {
    let mut symbols: Vec<_> = puzzle.chars().collect();
    cells.iter().for_each(|&(at, symbol)| symbols[at] = symbol);
    String::from_iter(symbols)
}

/// A killer's line, with its sums changed.
fn with_sums(killer: &str, change: impl FnOnce(&mut [i32])) -> String {
    let (head, sums) = killer.rsplit_once(':').unwrap();
    let mut sums: Vec<i32> = sums.split('-').map(|sum| sum.parse().unwrap()).collect();
    change(&mut sums);
    format!("{head}:{}", Vec::from_iter(sums.iter().map(i32::to_string)).join("-"))
}

#[test]
fn a_classic_with_a_given_dropped_changed_or_moved_is_among_its_one_edit_repairs() {
    let (mut rng, mut improper) = (rng(1), 0);
    for slip in 0..30 {
        let original = Square::random(Layout::CLASSIC, 27, &mut rng);
        let (givens, blanks): (Vec<_>, Vec<_>) = (0..81).partition(|&it| original.cells[it] > 0);
        let (mut broken, &cell) = (original.clone(), givens.choose(&mut rng).unwrap());
        match slip % 3 {
            0 => broken.cells[cell] = 0,
            1 => broken.cells[cell] = (original.cells[cell] + rng.random_range(0..8)) % 9 + 1,
            _ => broken.cells.swap(cell, *blanks.choose(&mut rng).unwrap()),
        }
        let all = rows(&["repair", "-n9999", "--columns=puzzle,edits"], broken.to_string());
        if edit_count(&all[0]) > 0 {
            improper += 1;
            assert!(all.iter().all(|row| edit_count(row) == 1));
            assert!(all.iter().any(|row| row["puzzle"] == original.to_string()), "{broken}");
            assert_eq!(repairs(&broken.to_string(), &[]).len(), all.len().min(5));
        }
    }
    assert!(improper > 20);
}

#[test]
fn every_repair_of_one_edit_is_found() {
    let mut rng = rng(2);
    for slip in 0..12 {
        let mut broken = Square::random(Layout::boxed(2, 2), 0, &mut rng);
        broken.cells[slip] = (broken.cells[slip] + 1) % 5;
        let mut expected = std::collections::BTreeSet::new();
        for (cell, other) in (0..16).flat_map(|cell| (0..16).map(move |other| (cell, other))) {
            let (mut set, mut moved) = (broken.clone(), broken.clone());
            set.cells[cell] = other as u8 % 5;
            moved.cells.swap(cell, if broken.cells[other] == 0 { other } else { cell });
            expected.extend([set, moved].iter().filter(|it| it.is_unique()).map(Square::to_string));
        }
        let found = repairs(&broken.to_string(), &["-n999"]);
        let single = found.iter().filter(|row| edit_count(row) == 1).map(|it| text(it, "puzzle"));
        assert!(broken.is_unique() || expected == single.collect(), "{broken}");
    }
}

#[test]
fn a_repair_that_restores_the_symmetry_comes_first() {
    for (cells, edits) in [
        (&[(1, '.'), (60, '7')][..], "r7c7>r1c2=7"),
        (&[(16, '.')], "r2c8=4"),
        (&[(9, '1')], "r2c1=."),
    ] {
        let first = &repairs(&with(SYMMETRIC, cells), &[])[0];
        assert_eq!([text(first, "puzzle"), text(first, "edits")], [SYMMETRIC, edits]);
    }
}

#[test]
fn a_proper_puzzle_is_its_own_one_row() {
    let [row] = &repairs(HARD, &[])[..] else { panic!("one row") };
    assert_eq!((&row["puzzle"], &row["edits"]), (&HARD.into(), &Value::Null));
    assert_eq!(output(&["repair", HARD, "--band=hard", "--format=line"], ""), lines([HARD]));
}

#[test]
fn two_slips_are_mended_and_fewer_edits_are_ruled_out() {
    let found = repairs(&with(EASY_SOLVED, &[(0, '7'), (80, '1')]), &[]);
    assert_eq!(text(&found[0], "puzzle"), EASY_SOLVED);
    assert!(found.iter().all(|row| edit_count(row) == 2 && row["fewest"] == true));
}

#[test]
fn a_grid_that_lacks_many_givens_gets_them_and_no_claim_that_they_are_fewest() {
    let found = repairs(&".".repeat(81), &["-n2"]);
    assert!(found.len() == 2 && found.iter().all(|row| row["fewest"] == false));
    assert!(edit_count(&found[0]) < 28);
}

#[test]
fn with_no_repair_there_is_no_row_but_a_message() {
    let list = lines([&"1".repeat(81), HARD, &HARD[1..]]);
    let failed = run(&["repair", "--columns=index", "--strict"], list);
    assert_eq!((failed.code, &*failed.stdout), (1, "index\n2\n"));
    assert!(failed.stderr.contains("stdin:1: no repair was found"), "{}", failed.stderr);
    assert!(failed.stderr.contains("stdin:3: "), "{}", failed.stderr);
    assert_refused(&["repair", "--grade=0", "--band=hard"], HARD, "none of these is hard");
    assert_refused(&["batch", "--columns=edits"], HARD, "only `repair` has the field edits");
}

#[test]
fn a_lost_candidate_is_put_back() {
    let marks =
        text(&rows(&["generate", "--practice", "--band=hard", "--seed=1"], "")[0], "puzzle");
    let solution = text(&rows(&["solve"], &marks)[0], "solution");
    let cell = (0..81).find(|cell| marks[9 * cell..][..9].matches('.').count() < 7).unwrap();
    let digit = usize::from(solution.as_bytes()[cell] - b'0');
    let first = &rows(&["repair"], with(&marks, &[(9 * cell + digit - 1, '.')]))[0];
    let edit = format!("r{}c{}+{digit}", cell / 9 + 1, cell % 9 + 1);
    assert_eq!([text(first, "puzzle"), text(first, "edits")], [marks, edit]);
}

#[test]
fn a_killers_wrong_or_swapped_sums_are_found() {
    for killer in generated("--rules killer --size 6 --grade 1..4 -n4") {
        let line = format!("{killer} rules={}", killer.layout.rules);
        let swap =
            |sums: &mut [i32]| sums.swap(0, sums.iter().position(|it| *it != sums[0]).unwrap());
        for broken in [
            with_sums(&line, |sums| sums[2] += 1),
            with_sums(&line, |sums| sums[1] = 99),
            with_sums(&line, swap),
        ] {
            let found = repairs(&broken, &["-n50"]);
            let is_found = found.iter().any(|row| row["puzzle"] == line);
            assert!(is_found || edit_count(&found[0]) == 0, "{broken}");
        }
    }
}

#[test]
fn a_killer_with_several_solutions_has_a_cage_split() {
    let found = repairs("................ rules=cages=AABBCCDDEEFFGGHH:3-7-7-3-4-6-6-4", &[]);
    assert!(found.iter().all(|row| text(row, "edits").starts_with("cage(")), "{found:?}");
}

#[test]
fn tuning_keeps_the_solution_and_the_symmetry() {
    let solution = &rows(&["solve"], SYMMETRIC)[0]["solution"];
    for band in ["beginner", "easy", "medium", "expert", "fiendish"] {
        for row in repairs(SYMMETRIC, &["--band", band]) {
            let pattern: Vec<_> = text(&row, "puzzle").chars().map(|it| it == '.').collect();
            assert!(pattern.iter().eq(pattern.iter().rev()), "{row}");
            assert_eq!((&row["band"], &row["solution"]), (&band.into(), solution));
        }
    }
}

#[test]
fn an_improper_puzzle_is_mended_and_then_tuned() {
    for (puzzle, band) in [(HAS_26_SOLUTIONS, "hard"), (&with(EASY, &[(1, '5')]), "expert")] {
        let found = repairs(puzzle, &["--band", band]);
        assert!(!found.is_empty() && found.iter().all(|row| row["band"] == band));
    }
}

#[test]
fn minimising_keeps_the_symmetry_that_is_named() {
    let flags = ["batch", EASY_SOLVED, "--minimise", "--symmetry=mirror", "--format=line"];
    let puzzle = square(output(&flags, "").trim());
    assert!(puzzle.is_unique() && puzzle.clues() < 36);
    assert!(
        (0..81).all(|at| (puzzle.cells[at] == 0) == (puzzle.cells[at / 9 * 9 + 8 - at % 9] == 0))
    );
}

#[test]
fn text_marks_the_edits_and_reads_back_as_no_other_puzzle() {
    let drawn = output(&["repair", "2..3...11..4421.", "-n1", "--format=text"], "");
    assert!(drawn.contains("change r4c2 from 2 to 3\n") && drawn.contains(" 4 (3)│"), "{drawn}");
    let read = run(&["batch", "--format=line"], drawn);
    assert!(read.code > 0 || read.stdout == "2..3...11..4431.\n", "{read:?}");
}

#[test]
fn other_commands_name_the_likeliest_slip() {
    // A half-played grid, with 5 for 6 in r1c5.
    let played = format!("873954.52{}", &EASY[9..]);
    for command in ["solve", "grade", "hint"] {
        let told = run(&[command, &played], "").stdout;
        let (_, slips) = told.split_once("mend it").expect(command);
        assert!(slips.lines().nth(1).unwrap().contains("change r1c5 from 5 to 6"), "{told}");
        assert!(slips.contains("`sudograde repair`"));
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn published_killers_get_their_true_sums_back() {
    let (killers, mut rng) = (corpus("killer.txt"), rng(1));
    let words = killers.lines().map(|line| Vec::from_iter(line.split(' ')));
    let caged = words.filter(|words| !words[1].contains('.'));
    let lines: Vec<_> = caged.map(|words| format!("{} rules={}", words[0], words[1])).collect();
    assert!(lines.len() > 400);
    for (number, line) in lines.iter().enumerate().step_by(3) {
        let broken = with_sums(line, |sums| {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..sums.len()));
            match number % 4 {
                0 => sums.swap(one, other),
                _ => sums[one] = (sums[one] + [-2, -1, 1, 2].choose(&mut rng).unwrap()).max(0),
            }
        });
        let found = rows(&["repair", "-n3", "--columns=puzzle,edits"], &broken);
        let original = &rows(&["batch", "--columns=puzzle"], line)[0]["puzzle"];
        let is_found = found.iter().any(|row| row["puzzle"] == *original);
        assert!(is_found || edit_count(&found[0]) == 0, "{line}\n{broken}");
    }
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn puzzles_of_grade_20_are_tuned_to_each_band() {
    let list = corpus("top1465.txt");
    let puzzles = lines(list.lines().filter_map(|line| line.strip_suffix(" 20")).take(100));
    assert_eq!(puzzles.lines().count(), 100);
    for band in ["easy", "medium", "hard", "expert"] {
        let tuned = rows(&["repair", "-n1", "--band", band], &puzzles);
        assert!(tuned.len() >= 95 && tuned.iter().all(|row| row["band"] == band), "{band}");
    }
}

#[test]
fn edits_that_keep_a_symmetry_are_not_called_the_fewest() {
    let first = &repairs(SYMMETRIC, &["--grade=1", "-n1"])[0];
    assert_eq!((edit_count(first), &first["fewest"]), (2, &false.into()));
}

#[test]
fn a_grade_that_no_puzzle_has_is_refused_without_a_search() {
    let output = run(&["repair", "--grade=11"], SYMMETRIC);
    assert!(output.stderr.contains("puzzle has such a grade"), "{}", output.stderr);
}
