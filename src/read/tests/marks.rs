//! Pencilmarks as players and forums write them.

use super::*;
use crate::board::{Cell, Puzzle, Shape};

fn marks(puzzle: &Puzzle, col: usize) -> Vec<u8> {
    puzzle.allowed(Cell::new(0, col)).iter().map(|digit| digit.value()).collect()
}

/// `P` as a grid, with its first cells written so.
fn starting(first: &[&str]) -> String {
    let mut cells = pieces(P, 1);
    cells.splice(..first.len(), first.iter().map(|&it| it.into()));
    cells.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn a_blank_among_pencilmarks_is_not_yet_marked() {
    let puzzle = one_puzzle(&starting(&["145", "59"])).unwrap();
    assert_eq!(
        (puzzle.to_givens(), marks(&puzzle, 0), marks(&puzzle, 2).len()),
        (P.into(), vec![1, 4, 5], 9)
    );
    check(&starting(&["145"]), &["1: r1c1 holds 145"]);
    let position = ReadOptions { is_position: true, ..Default::default() };
    assert_eq!(
        marks(typed(&starting(&["145"]), &position)[0].puzzle.as_ref().unwrap(), 0),
        [1, 4, 5]
    );
}

#[test]
fn letters_and_signs_on_a_cell_change_nothing() {
    let plain = one_puzzle(&starting(&["145", "159", "138", "249", "23", "1"])).unwrap();
    for flagged in [
        ["@145", "A159", "138*", "24-9", "b23", "1#"],
        ["145a", "-159", "^138^", "Bc249", "3-2", "a1"],
    ] {
        assert_eq!(one_puzzle(&starting(&flagged)), Ok(plain.clone()), "{flagged:?}");
    }
    let small = "1 *234 234 24\n23 24# 1 34\n234 1 234 234\n234 23 24 1234";
    assert_eq!(marks(&one_puzzle(small).unwrap(), 1), [2, 3, 4]);
    check(&starting(&["145", "59", "1451"]), &["1: r1c3 holds 1451"]);
}

#[test]
fn large_grids_take_pencilmarks_too() {
    for (size, wide) in
        [(12, "123456789ABC"), (16, "123456789ABCDEFG"), (25, "123456789ABCDEFGHIJKLMNOP")]
    {
        let symbols = pieces(wide, 1);
        let mut cells = sizes::tokens(Shape::of_size(size).unwrap(), &symbols, wide);
        cells.splice(..4, ["12", "*9C-A", "BC#", "1234567"].map(String::from));
        let grid: String = cells.chunks(size).map(|row| row.join("  ") + "\n").collect();
        let puzzle = one_puzzle(&grid).unwrap();
        assert_eq!(
            (marks(&puzzle, 0), marks(&puzzle, 1), puzzle.size()),
            (vec![1, 2], vec![9, 10, 12], size)
        );
        let mut line = String::new();
        puzzle.push_text(&mut line);
        assert_eq!(one_puzzle(&line), Ok(puzzle));
    }
}

#[test]
fn candidates_after_a_colon_are_deleted() {
    for (rest, label) in [(":511 912", ""), (":511 912 hard", "hard"), (":511 912,7", "7")] {
        let record = &read(&format!("{P}{rest}"))[0];
        let puzzle = record.puzzle.as_ref().unwrap();
        assert_eq!(
            (marks(puzzle, 0).len(), marks(puzzle, 1).len(), record.label()),
            (8, 8, label.into())
        );
    }
    check(&format!("{P}:511 91"), &["1: the entry \"91\" is not a deleted candidate"]);
    for label in [":easy", ":2024", ":100", ": 511"] {
        assert!(!one_puzzle(&format!("{P}{label}")).unwrap().has_marks());
    }
}
