//! A puzzle in a random equivalent orientation.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Seed;
use super::draft::Random;
use crate::board::{Puzzle, Transform};

/// With only rows, columns and boxes, any order of the lines that keeps the boxes will do. Every
/// other rule is kept by turning and reflecting.
pub fn shuffled(puzzle: &Puzzle, seed: Seed, number: u64) -> Puzzle {
    let (shape, random) = (puzzle.shape(), &mut seed.random(number));
    let (size, (height, width)) = (shape.size(), shape.chute_sizes());
    let mut turn =
        Transform { transpose: random.random() && height == width, ..Transform::identity() };
    for (lines, chute) in [(&mut turn.rows[..size], height), (&mut turn.cols[..size], width)] {
        match shape.is_regular() {
            true => shuffle_chutes(lines, chute, random),
            false if random.random() => lines.reverse(),
            false => {}
        }
    }
    match shape.rules().has_no_arithmetic() {
        true => turn.digits[..size].shuffle(random),
        false if random.random() => turn.digits[..size].reverse(),
        false => {}
    }
    turn.puzzle(puzzle)
}

fn shuffle_chutes(lines: &mut [u8], chute: usize, random: &mut Random) {
    let mut chutes: Vec<_> = lines.chunks(chute).map(<[u8]>::to_vec).collect();
    chutes.iter_mut().for_each(|chute| chute.shuffle(random));
    chutes.shuffle(random);
    lines.copy_from_slice(&chutes.concat());
}
