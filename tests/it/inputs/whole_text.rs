//! A puzzle's text is all of it: what any format writes reads back with no flag.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use serde_json::Value;
use sudograde::Puzzle;

use crate::support::{Layout, Square, VARIANTS, lines, rng, rows, run};

/// Only the first two of these are recognised without their word.
const ALPHABETS: [&str; 7] = [
    "123456789ABCDEFGHIJKLMNOP",
    "ABCDEFGHIJKLMNOPQRSTUVWXY",
    "0123456789abcdefghijklmno",
    "XPLANETSBCDFGHIJKMOQRUVWY",
    "987654321zyxwvutsrqponmlk",
    "αβγδεζηθικλμνξοπρστυφχψωϑ",
    "一二三四五六七八九十甲乙丙丁戊己庚辛壬癸子丑寅卯辰",
];

/// Puzzles of every size and rule.
fn squares(rng: &mut Pcg64) -> Vec<Square> {
    let boxed = (4..=25).filter(|size| ![11, 13, 17, 19, 23].contains(size));
    let layouts = boxed.map(|size| Layout::sized(size, ""));
    let layouts = layouts.chain([4, 6, 9, 11, 13, 16, 17, 19, 23].map(Layout::latin));
    let random = |layout: Layout| {
        let clues = if layout.size > 9 { layout.size.pow(2) * 5 / 6 } else { 0 };
        Square::random(layout, clues, rng)
    };
    let mut squares: Vec<_> = layouts.chain(VARIANTS.map(Layout::under)).map(random).collect();
    for rules in ["killer", "killer+diagonal", "anti-knight", "anti-king+non-consecutive"] {
        let size = if rules.contains("killer") { "6" } else { "9" };
        let made = run(&["generate", "--seed=1", "--size", size, "--rules", rules], "").stdout;
        squares.push(Square::with_rules(made.trim().to_owned().leak()));
    }
    squares
}

/// With marks, an empty cell has all the digits but for some that are given in its row.
fn text(square: &Square, alphabet: &str, has_marks: bool, rng: &mut Pcg64) -> String {
    let size = square.layout.size;
    let symbols: Vec<_> = alphabet.chars().take(size).collect();
    let cell = |(at, &digit): (usize, &u8)| match digit {
        0 if has_marks => {
            let row = &square.cells[at - at % size..][..size];
            let lost = row.iter().filter(|&&it| it > 0).take(rng.random_range(0..=size / 3));
            let lost: Vec<_> = lost.map(|&it| symbols[usize::from(it) - 1]).collect();
            symbols.iter().filter(|it| !lost.contains(it)).collect()
        }
        0 => ".".into(),
        _ => symbols[usize::from(digit) - 1].to_string(),
    };
    let cells: Vec<String> = square.cells.iter().enumerate().map(cell).collect();
    let rules = Some(square.layout.rules).filter(|it| !it.is_empty()).unwrap_or("classic");
    format!("{} rules={rules} symbols={}", cells.join(" "), String::from_iter(symbols))
}

#[test]
fn every_size_rule_and_alphabet_reads_back_with_or_without_marks() {
    let mut rng = rng(33);
    let mut texts = Vec::new();
    for square in squares(&mut rng) {
        for has_marks in [false, true] {
            let alphabets = [ALPHABETS[0], ALPHABETS[1..].choose(&mut rng).unwrap()];
            texts.extend(alphabets.map(|it| text(&square, it, has_marks, &mut rng)));
        }
    }
    let read = |text: &str| rows(&["batch", "--columns=puzzle,status,grade", "--budget=1"], text);
    let (input, expected) = (lines(&texts), read(&lines(&texts)));
    assert_eq!(expected.len(), texts.len());
    for (text, row) in texts.iter().zip(&expected) {
        let puzzle: Puzzle = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle), "{text}");
        assert_eq!(row["puzzle"], puzzle.to_string());
    }
    assert!(10 * expected.iter().filter(|row| row["grade"].is_u64()).count() > 9 * texts.len());
    let formats = ["csv", "tsv", "json", "jsonl", "line", "text"];
    let commands = formats.map(|format| format!("batch --format={format}"));
    let others = ["batch --no-header", "batch --keep", "solve", "solve --format=csv"];
    for command in commands.iter().map(String::as_str).chain(others) {
        let args = Vec::from_iter(command.split(' ').chain(["--budget=1"]));
        let found: Vec<Value> = read(&run(&args, &input).stdout);
        for (found, expected) in found.iter().zip(&expected) {
            assert_eq!(found, expected, "{command}");
        }
        assert_eq!(found.len(), expected.len(), "{command}");
    }
}

#[test]
fn text_for_people_never_reads_back_as_another_puzzle() {
    let killer = "2............... rules=cages=ABBCABDCEFDDEFGG:3-8-6-8-7-3-5";
    let classic =
        ".7.9....2.4.1....6..6....3.......8....9.2.5.......1.9.2..3.5.1.1.8...........7..3";
    let puzzles = [killer, classic, ".............123 rules=diagonal", "1..............."];
    for command in [
        "grade",
        "grade --steps",
        "hint",
        "hint --level=1",
        "hint --all",
        "check",
        "solve --list-solutions",
    ] {
        for puzzle in puzzles {
            let output = run(&Vec::from_iter(command.split(' ').chain([puzzle])), "").stdout;
            let back = run(&["batch", "--format=line"], &output).stdout;
            assert!(
                back.lines().all(|it| it == puzzle || it == "invalid"),
                "{command}\n{output}\n{back}"
            );
        }
    }
}

#[test]
fn a_drawing_of_cages_in_pieces_reads_back() {
    let killer = "................ rules=cages=ABBCABDCEFDDGFEG:3-8-6-8-5-3-7";
    let drawing = run(&["solve", killer], "").stdout;
    assert_eq!(run(&["batch", "--format=line"], &drawing).stdout, lines([killer]), "{drawing}");
}
