mod any_shape;
mod classic;

use crate::board::Puzzle;

fn form(puzzle: &Puzzle) -> Puzzle {
    super::form(puzzle, &Default::default()).expect("the budget suffices")
}
