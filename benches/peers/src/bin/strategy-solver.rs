//! The crate `sudoku` solving each line by logic alone.

use sudoku::strategy::Strategy::{self, *};
use sudoku::strategy::StrategySolver;

/// Its strategies that are also rungs of our ladder.
const STRATEGIES: &[Strategy] = &[
    NakedSingles,
    HiddenSingles,
    LockedCandidates,
    NakedPairs,
    HiddenPairs,
    XWing,
    NakedTriples,
    HiddenTriples,
    Swordfish,
    XyWing,
    XyzWing,
    NakedQuads,
    HiddenQuads,
    Jellyfish,
];

fn main() -> std::io::Result<()> {
    sudograde_peers::answer_each_line(|puzzle| {
        let (solution, _steps) = StrategySolver::from_sudoku(puzzle).solve(STRATEGIES).ok()?;
        Some(solution)
    })
}
