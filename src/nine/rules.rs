//! Pairs and locked candidates, each applied everywhere at once. Singles must be stuck first.

use super::board::{Board, Direction, in_any, in_others, nine, reduce, three};
use crate::simd::Lanes;

/// The digits that each triad can still hold.
///
/// Across a band, a digit takes one triad of each box, each in a different row. So a triad can
/// hold it only if the two other boxes can share out the two other rows, one way or the other.
#[inline(always)]
fn viable_triads<L: Lanes>(board: &Board<L>, filled: &Board<L>, direction: Direction) -> [L; 3] {
    let (open, filled) = (board.triads(direction), filled.triads(direction));
    let open = three!(|index| open[index].without(in_others(filled, index)));
    let mates = three!(|index| direction.mates(open[index]));
    three!(|index| {
        let (one, other) = (mates[(index + 1) % 3], mates[(index + 2) % 3]);
        open[index].and(one[0].and(other[1]).or(one[1].and(other[0])))
    })
}

/// It strikes filled cells from their peers too, so the search needs no singles before it.
#[inline(always)]
pub fn locked_candidates<L: Lanes>(board: &Board<L>) -> Board<L> {
    let filled = nine!(board, |digits| digits.singles());
    let across = viable_triads(board, &filled, Direction::Across);
    let down = viable_triads(board, &filled, Direction::Down);
    nine!(|row, col| board.0[row][col].and(across[row]).and(down[col]))
}

/// The nine cells of the line through a triad, with the triad's own first.
#[inline(always)]
fn line<L: Lanes>(board: &Board<L>, direction: Direction, index: usize) -> [L; 9] {
    let [a, b, c] = board.triad(direction, index);
    let ([d, e], [f, g], [h, i]) = (direction.mates(a), direction.mates(b), direction.mates(c));
    [a, b, c, d, e, f, g, h, i]
}

#[inline(always)]
fn whole_box<L: Lanes>(Board([[a, b, c], [d, e, f], [g, h, i]]): Board<L>) -> [L; 9] {
    [a, b, c, d, e, f, g, h, i]
}

/// Joins an expression over the eight cells of a house that are not at `own`.
macro_rules! over_others {
    ($house:expr, $own:expr, |$other:ident| $lanes:expr) => {{
        let mut all = L::splat(0);
        for step in 1..9 {
            let $other = $house[($own + step) % 9];
            all = all.or($lanes);
        }
        all
    }};
}

#[inline(always)]
pub fn naked_pairs<L: Lanes>(board: &Board<L>) -> Board<L> {
    let twos = nine!(board, |digits| digits.without(digits.without_lowest().singles().vacant()));
    let in_box = whole_box(twos);
    let paired = nine!(|row, col| twinned(&in_box, 3 * row + col));
    let taken = reduce!(paired, or);
    let across = three!(|row| lost_to_twins(&twos, Direction::Across, row));
    let down = three!(|col| lost_to_twins(&twos, Direction::Down, col));
    nine!(|row, col| {
        let in_box = taken.without(paired.0[row][col]);
        board.0[row][col].without(in_any([in_box, across[row][col], down[col][row]]))
    })
}

/// A cell's two digits, if another cell of the house has just the same.
#[inline(always)]
fn twinned<L: Lanes>(twos: &[L; 9], own: usize) -> L {
    twos[own].and(over_others!(twos, own, |other| other.equals(twos[own])))
}

/// What each cell of a triad loses to the naked pairs of its line.
#[inline(always)]
fn lost_to_twins<L: Lanes>(twos: &Board<L>, direction: Direction, index: usize) -> [L; 3] {
    let twos = line(twos, direction, index);
    let paired = three!(|own| twinned(&twos, own));
    let [next, after] = direction.mates(in_any(paired));
    three!(|own| in_any([in_any(paired), next, after]).without(paired[own]))
}

#[inline(always)]
pub fn hidden_pairs<L: Lanes>(board: &Board<L>) -> Board<L> {
    let in_box = with_two_places(whole_box(*board));
    let across = three!(|row| hidden_in_line(board, Direction::Across, row));
    let down = three!(|col| hidden_in_line(board, Direction::Down, col));
    nine!(|row, col| {
        let kept = [shared_pair(&in_box, 3 * row + col), across[row][col], down[col][row]];
        let lost = three!(|house| board.0[row][col].without(kept[house].or(kept[house].vacant())));
        board.0[row][col].without(in_any(lost))
    })
}

#[inline(always)]
fn hidden_in_line<L: Lanes>(board: &Board<L>, direction: Direction, index: usize) -> [L; 3] {
    let house = with_two_places(line(board, direction, index));
    three!(|own| shared_pair(&house, own))
}

/// A house's cells, with only the digits that have two places in it.
#[inline(always)]
fn with_two_places<L: Lanes>(mut house: [L; 9]) -> [L; 9] {
    let [mut once, mut twice, mut thrice] = [L::splat(0); 3];
    for digits in house {
        (once, twice, thrice) =
            (once.or(digits), twice.or(once.and(digits)), thrice.or(twice.and(digits)));
    }
    for digits in &mut house {
        *digits = digits.and(twice.without(thrice));
    }
    house
}

/// The digits that a cell shares with one other, if they are several.
#[inline(always)]
fn shared_pair<L: Lanes>(house: &[L; 9], own: usize) -> L {
    over_others!(house, own, |other| {
        let shared = other.and(house[own]);
        shared.without(shared.without_lowest().vacant())
    })
}
