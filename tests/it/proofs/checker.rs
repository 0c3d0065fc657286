//! Checks steps in JSON against the definitions of the scale. It searches for nothing.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::names;
use super::position::{Candidate, Candidates, House, Position};

const LINES: [&str; 2] = ["row", "column"];

/// Checks a whole solve, and returns its top score and its last position.
pub fn replay(mut position: Position, steps: &[Value]) -> Result<(u64, Position)> {
    let mut top = 0;
    for (number, parts) in (1..).zip(steps.chunk_by(|a, b| a["move"] == b["move"])) {
        let (cheapest, before) = (cheapest_single(&position), position.live.clone());
        let whole = names::check(&position, &parts[0])?;
        for step in parts {
            let score =
                apply(&mut position, step).with_context(|| format!("move {number}: {step}"))?;
            ensure!(cheapest.is_none_or(|single| score <= single), "move {number} skips a single");
            ensure!(step["move"] == number && parts[0]["score"] == score, "move {number} is mixed");
            top = top.max(score);
        }
        let is_whole = whole.map_or(parts.len() == 1, |all| all == &before - &position.live);
        ensure!(is_whole, "move {number} is not all that its pattern removes");
    }
    ensure!(position.is_full(), "the grid does not end full");
    Ok((top, position))
}

/// The score of the cheapest single there is.
fn cheapest_single(position: &Position) -> Option<u64> {
    let is_hidden = |&candidate: &Candidate| {
        position.constraints_of(candidate).iter().any(|group| position.left_of(group).len() == 1)
    };
    if position.live.iter().any(|&(cell, _)| position.digits_in(cell).len() == 1) {
        return Some(0);
    }
    position.live.iter().any(is_hidden).then_some(1)
}

/// What a step's pattern fills or removes in a position, if it is there under its name.
pub fn effect(position: &Position, step: &Value) -> Result<Candidates> {
    names::check(position, step)?;
    let technique = step["technique"].as_str().context("no technique")?;
    Ok(Claim::of(position, step)?.effect(technique, step)?.1)
}

/// Checks that a step follows from the position, takes it, and returns its score.
pub fn apply(position: &mut Position, step: &Value) -> Result<u64> {
    let claim = Claim::of(position, step)?;
    let placements = position.list(&step["placements"], Position::candidate)?;
    let eliminations = position.list(&step["eliminations"], Position::candidate)?;
    let technique = step["technique"].as_str().context("no technique")?;
    let (score, effect) = claim.effect(technique, step)?;
    ensure!(step["score"] == score, "the score should be {score}");
    ensure!(step["text"].as_str().is_some_and(|text| !text.is_empty()), "no words");
    let (listed, other) = if technique.ends_with("single") {
        (&placements, &eliminations)
    } else {
        (&eliminations, &placements)
    };
    ensure!(!effect.is_empty(), "it changes nothing");
    ensure!(other.is_empty() && effect == listed.iter().copied().collect(), "it gives {effect:?}");
    let named = names::check(position, step)?;
    ensure!(named.is_none_or(|all| all.is_superset(&effect)), "the pattern does not remove that");
    position.live.retain(|candidate| !eliminations.contains(candidate));
    placements.into_iter().for_each(|placement| position.fill(placement));
    Ok(score)
}

/// The pattern that a step says is there.
struct Claim<'a> {
    position: &'a Position,
    cells: Vec<usize>,
    digits: BTreeSet<u8>,
    houses: Vec<House>,
    cover: Vec<House>,
}

impl<'a> Claim<'a> {
    fn of(position: &'a Position, step: &Value) -> Result<Self> {
        Ok(Claim {
            position,
            cells: position.list(&step["cells"], Position::cell)?,
            digits: position.list(&step["digits"], Position::digit)?.into_iter().collect(),
            houses: position.list(&step["houses"], Position::house)?,
            cover: position.list(&step["cover"], Position::house)?,
        })
    }

    /// The score, and what is filled or removed.
    fn effect(&self, technique: &str, step: &Value) -> Result<(u64, Candidates)> {
        let (cells, lines) = (self.cells.len() as u64, self.houses.len() as u64);
        let set = |kind: &str| match cells {
            1..=4 => format!("{kind}-{}", ["single", "pair", "triple", "quad"][cells as usize - 1]),
            _ => format!("{kind}-{cells}-set"),
        };
        let fish = match lines {
            2..=4 => ["x-wing", "swordfish", "jellyfish"][lines as usize - 2].into(),
            _ => format!("{lines}-fish"),
        };
        Ok(match technique {
            _ if technique == set("naked") => (2 * cells - 2, self.set(true)?),
            _ if technique == set("hidden") => (2 * cells - 1, self.set(false)?),
            _ if technique == fish => (3 * lines, self.confined(Some(LINES))?),
            "locked-candidates" if lines == 1 => (4, self.confined(None)?),
            "block-x-wing" if lines == 2 => (6, self.confined(Some(["box", "region"]))?),
            "cage" | "innies" | "outies" => {
                let (position, sum) =
                    (self.position, self.position.sum(technique, &step["sum"], &self.houses)?);
                let empty =
                    sum.cells.iter().filter(|&&it| !position.digits_in(it).is_empty()).count();
                let own = position.such_that(|cell, _| sum.cells.contains(&cell));
                (sum.score(empty).context("too many cells")? as u64, &own - &position.used_by(sum))
            }
            "xy-wing" => (7, self.wing(2)?),
            "xyz-wing" => (10, self.wing(3)?),
            "forcing-chain" | "nested-forcing-chain" => {
                let chain = Chain::check(self.position.clone(), &step["proof"])?;
                let is_plain = chain.depth == 1;
                ensure!(is_plain == (technique == "forcing-chain"), "the name is wrong");
                let listed = self.position.list(&step["chain"], Position::candidate)?;
                ensure!(!is_plain || listed == chain.fills, "the chain is not the proof's");
                (1000 * (chain.depth - 1) + 4 * chain.innermost_steps, [chain.fills[0]].into())
            }
            _ => bail!("the pattern is no {technique}"),
        })
    }

    fn set(&self, is_naked: bool) -> Result<Candidates> {
        let Self { position, cells, digits, .. } = self;
        let [House { cells: house, .. }] = &self.houses[..] else { bail!("a set has one house") };
        ensure!(cells.len() == digits.len(), "a set has as many cells as digits");
        ensure!(cells.iter().all(|cell| house.contains(cell)), "a cell is outside the house");
        let part = |in_cells, in_digits| {
            position.such_that(|cell, digit| {
                (cells.contains(&cell), digits.contains(&digit)) == (in_cells, in_digits)
                    && house.contains(&cell)
            })
        };
        let (own, other_digits, other_cells) =
            (part(true, true), part(true, false), part(false, true));
        let is_open = |test: &dyn Fn(&Candidate) -> bool| own.iter().any(test);
        ensure!(cells.iter().all(|&cell| is_open(&|it| it.0 == cell)), "a cell has no such digit");
        ensure!(digits.iter().all(|&digit| is_open(&|it| it.1 == digit)), "a digit has no place");
        let (stray, lost) =
            if is_naked { (other_digits, other_cells) } else { (other_cells, other_digits) };
        ensure!(stray.is_empty(), "the set is spoilt by {stray:?}");
        Ok(if cells.len() == 1 { own } else { lost })
    }

    /// With `cover_kinds`, the base must be lines. Without, any houses will do.
    fn confined(&self, cover_kinds: Option<[&str; 2]>) -> Result<Candidates> {
        let Self { position, houses: base, cover, .. } = self;
        ensure!(self.digits.len() == 1 && base.len() == cover.len(), "the counts are wrong");
        // Houses of one kind do not overlap, so each base house needs a cover house to itself.
        let kinds = [base, cover].map(|houses| houses[0].kind.as_str());
        let is_uniform = |houses: &[House]| houses.iter().all(|it| it.kind == houses[0].kind);
        ensure!(is_uniform(base) && is_uniform(cover), "the houses are of mixed kinds");
        let fits = |allowed: [&str; 2]| LINES.contains(&kinds[0]) && allowed.contains(&kinds[1]);
        ensure!(cover_kinds.is_none_or(fits), "the houses are of the wrong kinds");
        let places = |houses: &[House]| {
            position.such_that(|cell, digit| {
                self.digits.contains(&digit) && houses.iter().any(|it| it.cells.contains(&cell))
            })
        };
        ensure!(base.chunks(1).all(|house| !places(house).is_empty()), "a house has the digit");
        let (inside, covered) = (places(base), places(cover));
        ensure!(inside.is_subset(&covered), "the digit is not confined");
        let cells: BTreeSet<_> = inside.iter().map(|(cell, _)| cell).collect();
        ensure!(cells == self.cells.iter().collect(), "the cells are not the digit's places");
        Ok(&covered - &inside)
    }

    fn wing(&self, pivot_size: usize) -> Result<Candidates> {
        let position = self.position;
        let [pivot, first, second] = self.cells[..] else { bail!("a wing has three cells") };
        let [own, left, right] = [pivot, first, second].map(|cell| position.digits_in(cell));
        ensure!(position.sees(pivot, first) && position.sees(pivot, second), "a pincer is unseen");
        ensure!((left.len(), right.len(), (&left | &right).len()) == (2, 2, 3), "no pincers");
        let pivot_digits = if pivot_size == 2 { &left ^ &right } else { &left | &right };
        ensure!(own == pivot_digits, "the pivot has other digits");
        let (shared, holders) = (&left & &right, &self.cells[3 - pivot_size..]);
        Ok(position.such_that(|cell, digit| {
            shared.contains(&digit) && holders.iter().all(|&holder| position.sees(cell, holder))
        }))
    }
}

struct Chain {
    /// The cells that it fills itself.
    fills: Vec<Candidate>,
    depth: u64,
    /// The steps of the longest chain at that depth.
    innermost_steps: u64,
}

impl Chain {
    fn check(mut position: Position, proof: &Value) -> Result<Self> {
        let assumption = position.candidate(&proof["assumption"])?;
        ensure!(position.live.contains(&assumption), "{assumption:?} is no candidate");
        position.fill(assumption);
        let (mut fills, mut deepest) = (vec![assumption], None);
        for link in proof["links"].as_array().context("no links")? {
            if let Some(inner) = link.get("proof") {
                let inner = Self::check(position.clone(), inner)?;
                position.live.remove(&inner.fills[0]);
                deepest = deepest.max(Some((inner.depth + 1, inner.innermost_steps)));
            } else {
                let fill = position.candidate(&link["fill"])?;
                let mut left = position.left_of(&position.constraint(&link["last_of"])?);
                if let Some(cage) = link.get("cage") {
                    let used = position.used_by(position.sum("cage", cage, &[])?);
                    left.retain(|own| used.contains(own));
                }
                ensure!(left == [fill], "{link} is not forced: {left:?} are left");
                position.fill(fill);
                fills.push(fill);
            }
        }
        let broken = position.constraint(&proof["contradiction"])?;
        let is_met = broken.iter().any(|option| position.filled.contains(option));
        let is_broken = match proof.get("cage") {
            Some(cage) => position.used_by(position.sum("cage", cage, &[])?).is_empty(),
            None => !is_met && position.left_of(&broken).is_empty(),
        };
        ensure!(is_broken, "there is no contradiction");
        let (depth, innermost_steps) = deepest.unwrap_or((1, fills.len() as u64));
        Ok(Self { fills, depth, innermost_steps })
    }
}
