//! The most specific name that is true of an alternating chain, or of locked candidates.

use super::Pattern::{self, *};
use super::links::{StrongLink, excludes};
use crate::board::{Candidate, Constraint, DigitSet, House, Shape};

/// The name of locked candidates whose places in `base` all lie in `cover`.
pub fn of_locked(base: House, cover: House) -> Option<Pattern> {
    match (base.kind(), cover.kind()) {
        (base, cover) if base.is_box() && cover.is_line() => Some(Pointing),
        (base, cover) if base.is_line() && cover.is_box() => Some(Claiming),
        _ => None,
    }
}

/// There is none if a technique of the scale, a finned fish, or another grouping has the better claim.
pub fn name(shape: &Shape, chain: &[StrongLink]) -> Option<Pattern> {
    let digits: DigitSet = chain.iter().flat_map(|it| it.candidates()).map(|it| it.digit).collect();
    let is_grouped = chain.iter().any(StrongLink::is_grouped);
    let either = |plain, grouped| Some(if is_grouped { grouped } else { plain });
    match chain {
        [] | [_] => None,
        [first, second] if digits.len() == 1 => of_two_links(shape, first, second),
        _ if digits.len() == 1 => either(XChain, GroupedXChain),
        _ if chain.iter().all(StrongLink::is_in_cell) => match (chain.len(), digits.len()) {
            (2, _) => None,
            (count, 2) if count.is_multiple_of(2) => Some(RemotePair),
            _ => Some(XyChain),
        },
        [first, middle, last]
            if first.is_in_cell()
                && last.is_in_cell()
                && digits.len() == 2
                && [first.to[0].digit, last.from[0].digit] == [middle.from[0].digit; 2] =>
        {
            either(WWing, GroupedWWing)
        }
        _ => either(Aic, GroupedAic),
    }
}

fn of_two_links(shape: &Shape, first: &StrongLink, second: &StrongLink) -> Option<Pattern> {
    let (Constraint::House(one, _), Constraint::House(other, _)) = (first.of, second.of) else {
        return None;
    };
    let joints = shared_houses(shape, &[&first.to[..], &second.from].concat());
    let is_grouped = first.is_grouped() || second.is_grouped();
    let (one, other) = (one.kind(), other.kind());
    let crosses = |house: &House| house.kind().is_line() && house.kind() != one;
    if one.is_line() && one == other && joints.iter().any(crosses) {
        let ends = shared_houses(shape, &[&first.from[..], &second.to].concat());
        return match (first.is_grouped(), second.is_grouped()) {
            (false, false) if !ends.iter().any(crosses) => Some(Skyscraper),
            (true, true) => Some(GroupedXChain),
            _ => None,
        };
    }
    let is_kite = one.is_line() && other.is_line() && one != other;
    let is_kite = is_kite && joints.iter().any(|house| house.kind().is_box());
    Some(match (is_grouped, is_kite) {
        (false, true) => TwoStringKite,
        (false, false) => TurbotFish,
        (true, true) => GroupedTwoStringKite,
        _ if is_empty_rectangle(shape, &[first.clone(), second.clone()]) => {
            // The box's corner lies in both lines. It belongs with the side that the line rules out.
            let (outer, near) =
                if one.is_box() { (&first.from, &second.from) } else { (&second.to, &first.to) };
            if outer.iter().any(|&own| excludes(shape, own, near)) {
                return None;
            }
            EmptyRectangle
        }
        _ => GroupedXChain,
    })
}

/// Whether a line has a digit twice, and one of those lines up with a box that has it in only one
/// row and one column.
pub fn is_empty_rectangle(shape: &Shape, chain: &[StrongLink]) -> bool {
    let [first, second] = chain else { return false };
    let joints = shared_houses(shape, &[&first.to[..], &second.from].concat());
    let in_line =
        |side: &[Candidate]| shared_houses(shape, side).iter().any(|it| it.kind().is_line());
    [(first, second), (second, first)].into_iter().any(|(line, in_box)| {
        let (Constraint::House(own, _), Constraint::House(other, _)) = (line.of, in_box.of) else {
            return false;
        };
        own.kind().is_line()
            && other.kind().is_box()
            && !line.is_grouped()
            && joints.iter().any(|house| house.kind().is_line() && house.kind() != own.kind())
            && in_line(&in_box.from)
            && in_line(&in_box.to)
            && !in_line(&[&in_box.from[..], &in_box.to].concat())
    })
}

/// The houses that hold all of these, with any box first.
pub fn shared_houses(shape: &Shape, candidates: &[Candidate]) -> Vec<House> {
    let holds_all = |&house: &House| {
        candidates.iter().all(|own| shape.houses_of(own.cell).any(|its| its == house))
    };
    shape.houses_of(candidates[0].cell).filter(holds_all).collect()
}
