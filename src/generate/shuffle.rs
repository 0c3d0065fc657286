//! A puzzle in a random equivalent orientation.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::random::{Random, Seed};
use crate::board::{Puzzle, Transform};

/// With only rows, columns and boxes, any order of the lines that keeps the boxes will do. Every
/// other rule is kept by turning and reflecting.
pub fn shuffled(puzzle: &Puzzle, seed: Seed, number: u64) -> Puzzle {
    let shape = puzzle.shape();
    let size = shape.size();
    let (height, width) = shape.chute_sizes();
    let random = &mut seed.random(number);
    let mut turn =
        Transform { transpose: random.random() && height == width, ..Transform::identity() };
    for (lines, chute) in [(&mut turn.rows[..size], height), (&mut turn.cols[..size], width)] {
        if shape.is_regular() {
            shuffle_chutes(lines, chute, random);
        } else if random.random() {
            lines.reverse();
        }
    }
    // Sums and neighbours survive only a reversal: on a 9×9, 1 trades with 9, 2 with 8, and so on.
    if shape.rules().has_no_arithmetic() {
        turn.digits[..size].shuffle(random);
    } else if random.random() {
        turn.digits[..size].reverse();
    }
    turn.puzzle(puzzle)
}

fn shuffle_chutes(lines: &mut [u8], chute: usize, random: &mut Random) {
    let mut chutes: Vec<_> = lines.chunks(chute).map(<[u8]>::to_vec).collect();
    for chute in &mut chutes {
        chute.shuffle(random);
    }
    chutes.shuffle(random);
    lines.copy_from_slice(&chutes.concat());
}
