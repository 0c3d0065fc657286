//! Generated puzzles, and the collection in `puzzles/`, checked by code that is not the product's.

use std::collections::HashSet;
use std::process::Command;

use crate::reference::{NAIVE_STEPS, naive};
use crate::support::{BINARY, Layout, Square, VARIANTS, project_path, rows, run, run_command};

fn generate(layout: Layout, count: usize, flags: &str) -> Vec<Square> {
    let flags = format!("generate --seed 1 --count {count} --size {} {flags}", layout.size);
    let run =
        run(&[&flags.split_whitespace().collect::<Vec<_>>(), &layout.flags()[..]].concat(), "");
    assert_eq!((run.code, run.stdout.lines().count()), (0, count), "{flags}: {}", run.stderr);
    let squares: Vec<_> = run.stdout.leak().lines().map(|line| square(layout, line)).collect();
    assert!(squares.iter().all(Square::is_unique), "{flags}");
    squares
}

/// A line's own rules are the whole truth about it.
fn square(layout: Layout, line: &'static str) -> Square {
    match line.split_once(" rules=") {
        Some((cells, rules)) => Square::parse(Layout::sized(layout.size, rules), cells),
        None => Square::parse(layout, line),
    }
}

fn naive_rating(square: &Square) -> (usize, String) {
    naive::grade(square, NAIVE_STEPS, |_| true).unwrap_or_else(|| panic!("{square} is too hard"))
}

#[test]
fn each_grade_is_the_naive_graders() {
    for grade in (0..=10).chain([12, 16, 20]) {
        for square in generate(Layout::CLASSIC, 2, &format!("--grade {grade}")) {
            assert_eq!(naive_rating(&square).0, grade, "{square}");
        }
    }
}

#[test]
fn nested_grades_come_only_when_asked_for() {
    // Nested puzzles are far commoner with diagonals.
    let (layout, graded) = (Layout::under("diagonal"), ["batch", "--rules=diagonal"]);
    for (flags, grades) in [
        ("--grade 1008", 1008..=1008),
        ("--band extreme --grade 1000..", 1004..=1996),
        ("--band extreme", 24..=996),
    ] {
        let row = &rows(&graded, generate(layout, 1, flags)[0].to_string())[0];
        assert!(grades.contains(&row["grade"].as_u64().unwrap()), "{flags}: {row}");
    }
}

#[test]
fn a_technique_is_the_hardest_one_needed() {
    for technique in ["naked-triple", "locked-candidates", "x-wing"] {
        for square in generate(Layout::CLASSIC, 2, &format!("--technique {technique}")) {
            assert_eq!(naive_rating(&square).1, technique, "{square}");
        }
    }
}

#[test]
fn other_sizes_get_their_grades() {
    let boxed = [(2, 2, 0), (2, 3, 2), (2, 4, 8), (3, 4, 3), (4, 4, 0)];
    let boxed = boxed.map(|(rows, cols, grade)| (Layout::boxed(rows, cols), grade));
    for (layout, grade) in boxed.into_iter().chain([(Layout::latin(5), 1), (Layout::latin(7), 6)]) {
        for square in generate(layout, 2, &format!("--grade {grade}")) {
            assert_eq!(naive_rating(&square).0, grade, "{square}");
        }
    }
}

#[test]
fn every_rule_gets_its_grades() {
    for layout in VARIANTS.map(Layout::under) {
        for grade in [1, 4, 7, 8] {
            let square = &generate(layout, 1, &format!("--grade {grade}"))[0];
            assert_eq!((square.layout, naive_rating(square).0), (layout, grade), "{square}");
        }
    }
}

#[test]
fn each_jigsaw_has_new_regions_in_one_piece() {
    for size in [5, 6, 9] {
        let squares = generate(Layout::sized(size, "jigsaw"), 3, "--grade 1");
        assert_eq!(squares.iter().map(|it| it.layout.rules).collect::<HashSet<_>>().len(), 3);
        for region in squares.iter().flat_map(|square| square.layout.houses_of("region")) {
            let touch = |a: usize, b: usize| {
                (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) <= 1
            };
            let grown = (0..size).fold(vec![region[0]], |piece, _| {
                region.iter().copied().filter(|&a| piece.iter().any(|&b| touch(a, b))).collect()
            });
            assert_eq!(grown, region);
        }
    }
}

#[test]
fn clues_follow_the_symmetry_and_the_count() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(&str, Image); 4] = [
        ("half-turn", |row, col| (8 - row, 8 - col)),
        ("quarter-turn", |row, col| (col, 8 - row)),
        ("mirror", |row, col| (row, 8 - col)),
        ("diagonal", |row, col| (col, row)),
    ];
    for (name, image) in images {
        for square in
            generate(Layout::CLASSIC, 5, &format!("--symmetry {name} --clues 28..32 --band medium"))
        {
            let is_clue = |(row, col): (usize, usize)| square.cells[9 * row + col] != 0;
            assert!((0..81).all(|cell| is_clue((cell / 9, cell % 9)) == is_clue(image(cell / 9, cell % 9))), "{square}");
            assert!(
                (28..=32).contains(&square.clues()) && (2..=3).contains(&naive_rating(&square).0),
                "{square}"
            );
        }
    }
    assert!(generate(Layout::CLASSIC, 2, "--clues 21").iter().all(|square| square.clues() == 21));
}

#[test]
fn a_minimal_puzzle_needs_every_clue() {
    for flags in ["--grade 0", "--grade 4", "--symmetry half-turn", "--clues 27"] {
        for square in generate(Layout::CLASSIC, 3, &format!("--minimal {flags}")) {
            for cell in (0..81).filter(|&cell| square.cells[cell] != 0) {
                let mut loose = square.clone();
                loose.cells[cell] = 0;
                assert!(!loose.is_unique(), "{flags}: {square}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_cpu_and_any_number_of_threads() {
    for flags in [
        "--grade 0 --minimal",
        "--grade 1",
        "--band expert",
        "--grade 24",
        "--clues 21",
        "--size 6",
    ] {
        let output = |jobs: &str, portable: &str| {
            let args = format!("generate --seed 9 --count 3 -j {jobs} {flags}");
            run_command(
                Command::new(BINARY).args(args.split(' ')).env("SUDOGRADE_PORTABLE", portable),
                "",
            )
            .stdout
        };
        let expected = output("1", "");
        assert_eq!(expected.lines().count(), 3);
        assert_eq!((output("5", ""), output("2", "1")), (expected.clone(), expected), "{flags}");
    }
}

/// Each line of a file of the collection, as its words, with the row that `batch` gives it.
fn collection(name: &str) -> Vec<(Vec<String>, serde_json::Value)> {
    let text = std::fs::read_to_string(project_path("puzzles").join(name)).unwrap();
    let rated = rows(&["batch", "--columns", "grade,technique,canonical"], &text);
    assert_eq!(rated.len(), text.lines().count());
    assert_eq!(
        rated.iter().map(|row| row["canonical"].to_string()).collect::<HashSet<_>>().len(),
        rated.len()
    );
    text.lines()
        .map(|line| line.split_whitespace().map(String::from).collect())
        .zip(rated)
        .collect()
}

#[test]
fn the_collection_has_its_listed_grades() {
    for name in ["grades.txt", "techniques.txt", "mixed.txt"] {
        for (words, row) in collection(name) {
            assert_eq!(
                (row["grade"].to_string(), row["technique"].as_str()),
                (words[1].clone(), Some(&*words[2])),
                "{words:?}"
            );
        }
    }
    let grades: Vec<_> =
        collection("grades.txt").iter().filter_map(|(_, row)| row["grade"].as_u64()).collect();
    assert!((0..=10).chain((12..=48).step_by(4)).all(|grade| grades.contains(&grade)));
    assert!(grades.iter().any(|&grade| grade >= 100));
}

#[test]
fn the_naive_grader_agrees_on_the_puzzle_for_each_technique() {
    let plain = collection("techniques.txt")
        .into_iter()
        .filter(|(words, _)| !words[2].starts_with("nested"));
    let checked = plain.map(|(words, _)| {
        assert_eq!(naive_rating(&Square::parse(Layout::CLASSIC, &words[0])).1, words[2])
    });
    assert_eq!(checked.count(), 15);
}
