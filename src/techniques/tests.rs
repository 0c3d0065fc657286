//! Each technique on a position where it must fire, and on near misses where it must not.

use super::Technique::{self, *};
use super::forcing::{LengthBound, Shortest, Tracer, Want, Waves};
use super::{Deduction, Steps};
use crate::board::{Candidate, Cell, Digit, Grid, Puzzle, Shape};
use crate::budget::Budget;

/// The candidates that a list such as `r1c23:45 r9c9:1` names: rows, columns, then digits.
fn named(list: &str) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for word in list.split_whitespace() {
        let parts: Vec<Vec<u8>> = word[1..]
            .split(['c', ':'])
            .map(|part| part.bytes().map(|byte| byte - b'0').collect())
            .collect();
        for (&row, &col) in
            parts[0].iter().flat_map(|row| parts[1].iter().map(move |col| (row, col)))
        {
            let cell = Cell::new(usize::from(row) - 1, usize::from(col) - 1);
            candidates.extend(parts[2].iter().map(|&digit| cell.with(Digit::new(digit).unwrap())));
        }
    }
    candidates.sort_unstable();
    candidates
}

/// An empty 9×9 without the `removed` candidates.
fn without(removed: &[Candidate]) -> Grid {
    let mut grid = Grid::new(&Puzzle::empty(Shape::CLASSIC));
    removed.iter().for_each(|&candidate| grid.remove(candidate));
    grid
}

/// With `removed` gone, the technique has exactly this effect. With any one of them back, it has none.
#[track_caller]
fn assert_needs(technique: Technique, removed: &str, effect: &str) {
    let effect_of =
        |step: Deduction| step.placement.into_iter().chain(step.eliminations).collect::<Vec<_>>();
    let effects = |removed: &[Candidate]| {
        Steps::of(technique, &without(removed), &Default::default())
            .into_iter()
            .map(effect_of)
            .collect::<Vec<_>>()
    };
    let removed = named(removed);
    assert_eq!(effects(&removed), [named(effect)]);
    for kept in 0..removed.len() {
        let fewer = [&removed[..kept], &removed[kept + 1..]].concat();
        assert_eq!(effects(&fewer), [[]; 0], "with {:?} back", removed[kept]);
    }
    if !technique.is_single() {
        assert_eq!(
            effects(&[removed, named(effect)].concat()),
            [[]; 0],
            "with nothing left to remove"
        );
    }
}

#[test]
fn singles() {
    assert_needs(NakedSingle, "r4c7:12345689", "r4c7:7");
    assert_needs(HiddenSingle, "r2c12345678:3", "r2c9:3");
    assert_needs(HiddenSingle, "r12346789c1:3", "r5c1:3");
    assert_needs(HiddenSingle, "r45c456:9 r6c45:9", "r6c6:9");
}

#[test]
fn naked_sets() {
    assert_needs(NakedSet(2), "r1c19:3456789", "r1c2345678:12");
    assert_needs(NakedSet(3), "r147c2:456789", "r235689c2:123");
    assert_needs(NakedSet(4), "r12c12:56789", "r3c123:1234 r12c3:1234");
}

#[test]
fn hidden_sets() {
    assert_needs(HiddenSet(2), "r1c2345678:12", "r1c19:3456789");
    assert_needs(HiddenSet(3), "r235689c2:123", "r147c2:456789");
    assert_needs(HiddenSet(4), "r3c123:1234 r12c3:1234", "r12c12:56789");
}

#[test]
fn a_set_needs_no_cell_to_hold_all_of_its_digits() {
    let grid = without(&named("r1c147:456789 r1c1:1 r1c4:2 r1c7:3"));
    assert_eq!(
        Steps::of(NakedSet(3), &grid, &Default::default())[0].eliminations,
        named("r1c235689:123")
    );
    assert_eq!(Steps::of(NakedSet(2), &grid, &Default::default()), []);
}

#[test]
fn locked_candidates() {
    assert_needs(LockedCandidates, "r1c456789:5", "r23c123:5");
    assert_needs(LockedCandidates, "r456c89:5", "r123789c7:5");
}

#[test]
fn block_x_wing() {
    assert_needs(BlockXWing, "r12c789:5", "r3c123456:5");
    assert_needs(BlockXWing, "r456c46:1", "r123789c5:1");
}

#[test]
fn fish() {
    assert_needs(Fish(2), "r15c1345679:4", "r2346789c28:4");
    assert_needs(Fish(3), "r235689c147:4", "r147c235689:4");
    assert_needs(Fish(4), "r1357c13579:9", "r24689c2468:9");
}

const XY_WING: &str = "r1c1:3456789 r1c5:2456789 r5c1:1456789";

#[test]
fn wings() {
    assert_needs(XyWing, XY_WING, "r5c5:3");
    assert_needs(XyWing, "r1c1:3456789 r1c5:2456789 r2c2:1456789", "r1c23:3 r2c456:3");
    assert_needs(XyzWing, "r1c1:456789 r1c5:2456789 r2c2:1456789", "r1c23:3");
}

/// The assumptions that a chain of at most `most_steps` refutes. Each chain must make a proof.
fn refuted(grid: &Grid, most_steps: usize) -> Vec<Candidate> {
    let (mut waves, mut refuted) = (Waves::default(), Vec::new());
    let meter = &mut Budget::default().meter(u64::MAX);
    waves.load(grid, None);
    waves.find_failures(most_steps, meter).unwrap();
    let check = |chain: &[Candidate]| {
        assert!(Tracer::explain(grid, chain).unwrap().steps() <= most_steps);
        refuted.push(chain[0]);
    };
    Shortest::default().search(&mut waves, most_steps, Want::All, meter, check).unwrap();
    refuted.sort_unstable();
    refuted
}

#[test]
fn a_chain_costs_one_step_for_each_filled_cell() {
    assert_eq!(refuted(&without(&named("r1c456789:5")), 1), named("r23c123:5"));
    let x_wing = without(&named("r15c1345679:4"));
    assert_eq!((refuted(&x_wing, 1), refuted(&x_wing, 2)), (vec![], named("r2346789c28:4")));
    // Both pincers fall in one wave, but they are two steps.
    let xy_wing = without(&named(XY_WING));
    assert_eq!((refuted(&xy_wing, 2), refuted(&xy_wing, 3)), (vec![], named("r5c5:3")));
    assert_eq!(refuted(&without(&[]), 5), []);
}

#[test]
fn traced_chains_leave_out_idle_singles() {
    // Assuming 3 in r5c5 also fills r5c9 and r9c5, which lead nowhere.
    let grid = without(&named(&format!("{XY_WING} r5c9:1245678 r9c5:1245679")));
    let mut waves = Waves::default();
    waves.load(&grid, None);
    waves.find_failures(usize::MAX, &mut Budget::default().meter(u64::MAX)).unwrap();
    let assumption = named("r5c5:3")[0];
    let failure =
        waves.failures.iter().find(|failure| waves.candidate(failure.node) == assumption).unwrap();
    assert_eq!(failure.least_steps, 2);
    assert_eq!(LengthBound::default().steps(&waves.graph, failure.node), Some(3));
    assert_eq!(Tracer::default().refute(&grid, assumption).unwrap().steps(), 3);
    assert_eq!(Tracer::default().refute(&grid, named("r7c7:1")[0]), None);
}
