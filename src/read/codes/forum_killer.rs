//! The killer forums' code: `3x3::k:`, or `3x3:d:k:` with diagonals, and then a number for each
//! cell. That is 256 times its cage's sum, plus an id. A sum of 0 is no cage.

use super::after;
use crate::board::{Cages, Caging, Puzzle, Rules, Shape};
use crate::read::{CLASSIC, Decoded, ReadError};

const OTHER_SIZE: &str = "a killer's code from the forums, but only those of a 9×9 are read";

pub fn decode(word: &str) -> Option<Decoded> {
    let kinds = [("::k:", "classic"), (":d:k:", "diagonal")];
    let (mark, rules) = kinds.into_iter().find(|(mark, _)| word.contains(mark))?;
    Some(match after(word, &format!("3x3{mark}"), |it| it.is_ascii_digit() || it == ':') {
        Some(code) => puzzle(code, rules),
        None => Err(ReadError::Unusable(OTHER_SIZE)),
    })
}

fn puzzle(code: &str, rules: &str) -> Decoded {
    let numbers: Option<Vec<u16>> =
        code.split_terminator(':').map(|it| it.parse::<u16>().ok()).collect();
    let numbers =
        numbers.filter(|it| it.len() == CLASSIC * CLASSIC).ok_or(ReadError::Code("JSudoku"))?;
    let names: Vec<_> = numbers.into_iter().map(|it| (it / 256 > 0).then_some(it)).collect();
    let cages = Cages::of_map(&names, |_, number| Ok(Some((number / 256).into())))?;
    let rules = rules.parse::<Rules>()?.with_caging(Caging::Cages(cages));
    Ok(Puzzle::empty(&Shape::new(CLASSIC, &rules)?))
}
