//! The cheapest rungs of the ladder, a whole wave at a time.

use super::board::Board;
use super::rules;
use super::singles::{Singles, fill, is_broken};
use crate::board::{Packed, Puzzle};
use crate::simd::{Cpu, Lanes};

/// The first rungs of the ladder, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    NakedSingle,
    HiddenSingle,
    NakedPair,
    HiddenPair,
    LockedCandidates,
}

/// How far the rules get, and the hardest that they need for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Contradiction,
    Solved { solution: Puzzle, hardest: Rule },
    Stuck { candidates: Packed, hardest: Rule },
}

#[inline(always)]
pub fn open<L: Lanes>(_: Cpu<L>, puzzle: &Puzzle, top: Rule) -> Opening {
    let mut board = Board::<L>::new(puzzle);
    let after_naked = fill(&mut board, Singles::Naked);
    let after_hidden = fill(&mut board, Singles::Both);
    let is_naked = after_naked.minus(after_hidden).is_zero();
    let mut hardest = if is_naked { Rule::NakedSingle } else { Rule::HiddenSingle };
    if !board.is_full() {
        hardest = climb(&mut board, top).unwrap_or(hardest);
    }
    if is_broken(&board) {
        Opening::Contradiction
    } else if board.is_full() {
        Opening::Solved { solution: board.to_solution(puzzle), hardest }
    } else {
        Opening::Stuck { candidates: board.candidates(), hardest }
    }
}

#[inline(always)]
pub fn resume<L: Lanes>(_: Cpu<L>, candidates: &Packed, top: Rule) -> Packed {
    let mut board = Board::<L>::from_candidates(candidates);
    fill(&mut board, Singles::Both);
    if top > Rule::HiddenSingle {
        climb(&mut board, top);
    }
    board.candidates()
}

/// Takes the cheapest rule that applies until none does, and returns the hardest used. Singles must
/// be stuck at the start.
#[inline(always)]
fn climb<L: Lanes>(board: &mut Board<L>, top: Rule) -> Option<Rule> {
    // Each caller would otherwise have a copy.
    #[inline(never)]
    fn shared<L: Lanes>(board: &mut Board<L>, top: Rule) -> Option<Rule> {
        L::enter(
            #[inline(always)]
            || {
                let mut hardest = None;
                while !board.is_full()
                    && let Some(rule) = apply_cheapest(board, top)
                {
                    hardest = hardest.max(Some(rule));
                    fill(board, Singles::Both);
                }
                hardest
            },
        )
    }
    let mut own = *board;
    let hardest = shared(&mut own, top);
    *board = own;
    hardest
}

#[inline(always)]
fn apply_cheapest<L: Lanes>(board: &mut Board<L>, top: Rule) -> Option<Rule> {
    let weight = board.weight();
    for rule in [Rule::NakedPair, Rule::HiddenPair, Rule::LockedCandidates] {
        *board = match rule {
            _ if rule > top => break,
            Rule::NakedPair => rules::naked_pairs(board),
            Rule::HiddenPair => rules::hidden_pairs(board),
            _ => rules::locked_candidates(board),
        };
        if !weight.minus(board.weight()).is_zero() {
            return Some(rule);
        }
    }
    None
}
