//! Other sizes and alphabets.

use super::*;
use crate::board::{Alphabet, Shape};

const FOUR: &str = "2......1..32....";
const SIX: &str = "...2..4..3.6.6..53......2..16.......";
const SYMBOLS: &str = "123456789ABCDEFGHIJKLMNOP";

/// A full grid with some cells emptied, as a token for each cell.
pub fn tokens(shape: &Shape, symbols: &[String], blank: &str) -> Vec<String> {
    let (size, (rows, cols)) = (shape.size(), shape.box_size().unwrap_or((1, shape.size())));
    let token = |index: usize| {
        let (row, col) = (index / size, index % size);
        let digit = (row % rows * cols + row / rows + col + 2) % size;
        if (index * index + row) % 7 < 2 { blank.into() } else { symbols[digit].clone() }
    };
    (0..size * size).map(token).collect()
}

/// Checks a grid on one line and over many, packed and spaced.
#[track_caller]
fn check_layouts(options: &ReadOptions, tokens: &[String], expected: &str) {
    let rows = |between| tokens.chunks(tokens.len().isqrt()).map(move |row| row.join(between));
    let is_packed = tokens.iter().all(|token| token.chars().count() == 1);
    for between in [" ", ",", ""].into_iter().filter(|it| is_packed || !it.is_empty()) {
        check_with(options, &tokens.join(between), &[expected]);
        let grid = rows(between).collect::<Vec<_>>().join("\n");
        check_with(options, &grid, &[expected]);
        check_with(options, &format!("Title\n{grid}\n{grid}\n\n{grid}"), &[expected; 3]);
    }
}

fn with_symbols(symbols: &str) -> ReadOptions {
    ReadOptions { symbols: Some(Alphabet::from_symbols(symbols).unwrap()), ..Default::default() }
}

#[test]
fn every_size_is_inferred_and_keeps_its_alphabet() {
    for size in [4, 5, 6, 7, 8, 9, 12, 16, 25] {
        let shape = Shape::of_size(size).unwrap();
        let mut alphabets = vec![SYMBOLS.to_owned(), "ABCDEFGHIJKLMNOPQRSTUVWXY".into()];
        alphabets.extend((size > 9).then(|| format!("0{SYMBOLS}")));
        alphabets.extend(alphabets.clone().iter().map(|symbols| symbols.to_lowercase()));
        for symbols in alphabets.iter().map(|symbols| pieces(symbols, 1)) {
            let dotted = tokens(shape, &symbols, ".");
            assert_eq!(read(&dotted.concat())[0].puzzle.as_ref().unwrap().shape(), shape);
            for blank in [".", "-", "0"].into_iter().filter(|&blank| blank != symbols[0]) {
                check_layouts(
                    &Default::default(),
                    &tokens(shape, &symbols, blank),
                    &dotted.concat(),
                );
            }
        }
    }
}

#[test]
fn decimal_numbers_stay_decimal() {
    for shape in [12, 16, 25].map(|size| Shape::of_size(size).unwrap()) {
        let numbers: Vec<_> = (1..=25).map(|number| number.to_string()).collect();
        let line = tokens(shape, &numbers, ".").join(" ");
        for blank in [".", "0", "00", "--"] {
            check_layouts(&Default::default(), &tokens(shape, &numbers, blank), &line);
        }
        check(&format!("1,{line},multiple,,"), &[&line]);
        check(&line[line.find(' ').unwrap()..], &["1: found"]);
    }
}

#[test]
fn symbols_settle_an_unclear_zero() {
    let shape = Shape::of_size(16).unwrap();
    let line = tokens(shape, &pieces(SYMBOLS, 1), ".").concat().replace('G', ".");
    let error = "1: 0 could be a blank or a value";
    check(&line.replace('.', "0"), &[error]);
    check_with(&with_symbols(&SYMBOLS[..16]), &line.replace('.', "0"), &[&line]);
    let from_zero = P.replace('9', "0");
    check(&from_zero, &["1: 0 could be a blank or a value"]);
    check_with(&with_symbols("012345678"), &from_zero, &[&from_zero]);
}

#[test]
fn symbols_give_any_alphabet() {
    for word in ["EXPLORING", "一二三四五六七八九", "αβγδ"] {
        let shape = Shape::of_size(word.chars().count()).unwrap();
        let tokens = tokens(shape, &pieces(word, 1), ".");
        check_layouts(&with_symbols(word), &tokens, &tokens.concat());
        check_with(&with_symbols(word), &tokens.concat().to_lowercase(), &[&tokens.concat()]);
    }
    let word = tokens(Shape::CLASSIC, &pieces("SUDOKWRTZ", 1), ".").concat();
    check(&word, &["1: r1c"]);
    check_with(&with_symbols("EXPLORING"), P, &["1: r1c9 holds '7'"]);
}

#[test]
fn latin_squares_need_the_flag() {
    let latin = ReadOptions { rules: crate::board::Rules::LATIN, ..Default::default() };
    for shape in (4..=11).map(|size| Shape::latin(size).unwrap()) {
        let tokens = tokens(shape, &pieces(SYMBOLS, 1), ".");
        check_layouts(&latin, &tokens, &tokens.concat());
        assert_eq!(typed(&tokens.concat(), &latin)[0].puzzle.as_ref().unwrap().shape(), shape);
    }
}

#[test]
fn small_puzzles_are_not_rows_of_large_ones() {
    let sparse = "1......2..3..4..";
    check(&format!("{sparse}\n").repeat(40), &[sparse; 40]);
    let odd = [".....1..1.43.31.", "11..............", "................"];
    odd.iter().for_each(|line| check(line, &[line]));
    check(&format!("{P}\n{FOUR}\n{SIX} 1\n{}\n{Q}", odd[0]), &[P, FOUR, SIX, odd[0], Q]);
    check(&format!("{FOUR} 2143432114323214\n{FOUR}\n2143432114323214"), &[FOUR, FOUR]);

    let shape = Shape::of_size(16).unwrap();
    let line = tokens(shape, &pieces(SYMBOLS, 1), ".").concat();
    let line = [odd[2], sparse, &line[32..240], sparse].concat();
    check(&pieces(&line, 16).join("\n"), &[&line]);
}

#[test]
fn a_damaged_small_puzzle_is_a_record() {
    let text = format!("{FOUR}\n{}\n{}\n{FOUR}", &FOUR[1..], replaced(FOUR, 1, "7"));
    check(&text, &[FOUR, "2: found 15 cells, but a 4×4 has 16", "3: r1c2 holds '7'", FOUR]);
    check(&SIX[1..], &["1: found 35 cells, but a 6×6 has 36"]);
    check("2...\n...1\n..3\n....", &["1: row 3 of the grid, on line 3, has 3 cells, not 4"]);
}

#[test]
fn a_size_settles_what_could_be_a_number() {
    let sized = ReadOptions { size: Some(4), ..Default::default() };
    for number in ["2024010112300000", "0000000000001234", "1000000000000000"] {
        check(number, &["1: found 16 cells, which may be a number"]);
        check(&format!("Saved at {number}"), &[]);
        check_with(&sized, number, &[&number.replace('0', ".")]);
    }
    check_with(&sized, P, &["1: found 81 cells, but a 4×4 has 16"]);
    let sized = ReadOptions { size: Some(16), ..sized };
    check_with(&sized, &bare(P), &["1: found 81 cells, but a 16×16 has 256"]);
}

#[test]
fn options_must_name_a_grid() {
    let sized = |size, rules: &str| ReadOptions {
        size: Some(size),
        rules: rules.parse().unwrap(),
        ..Default::default()
    };
    assert!(sized(11, "latin").check().is_ok() && sized(11, "classic").check().is_err());
    assert!(sized(10, "classic").check().is_ok() && sized(10, "windoku").check().is_err());
    assert!(with_symbols("ABC").check().is_err() && with_symbols("").check().is_err());
    assert!(ReadOptions { size: Some(9), ..with_symbols("ABCD") }.check().is_err());
}
