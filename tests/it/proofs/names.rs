//! Checks a step's `pattern` against that pattern's definition.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::position::{Candidate, Candidates, House, Position};
use crate::support::Sum;

/// All that the step's pattern removes, if it has one. Its name must be the most specific.
pub fn check(position: &Position, step: &Value) -> Result<Option<Candidates>> {
    if let Some(sets) = step["sets"].as_array() {
        let sets = sets.iter().map(|set| position.list(set, Position::candidate));
        let (name, lost) =
            (step["pattern"].as_str(), position.candidate(&step["eliminations"][0])?);
        let sets = sets.collect::<Result<Vec<_>>>()?;
        return super::requested::check(position, name.context("no name")?, &sets, lost)
            .map(|()| None);
    }
    let houses = |key: &str| position.list(&step[key], Position::house);
    let (base, cover) = (houses("houses")?, houses("cover")?);
    let fins = position.list(&step["fins"], Position::candidate)?;
    let links = step["strong_links"].as_array().context("no strong links")?;
    let (name, removals) = if let Some(cages) = step["cages"].as_array() {
        let cages = cages.iter().map(|cage| position.sum("cage", cage, &[]));
        let lost = position.candidate(&step["eliminations"][0])?;
        let (name, removals) = of_cages(position, &cages.collect::<Result<Vec<_>>>()?, lost)?;
        (Some(name.into()), Some(removals))
    } else if !links.is_empty() {
        let links: Result<Vec<_>> = links.iter().map(|link| Link::read(position, link)).collect();
        chain(position, &links?).map(|(name, removals)| (Some(name), Some(removals)))?
    } else if !fins.is_empty() {
        fish(position, &base, &cover, &fins).map(|(name, removals)| (Some(name), Some(removals)))?
    } else {
        let name = match (&base[..], &cover[..]) {
            ([base], [cover]) if base.is_box() && cover.is_line() => Some("pointing"),
            ([base], [cover]) if base.is_line() && cover.is_box() => Some("claiming"),
            _ => None,
        };
        (name.map(String::from), None)
    };
    ensure!(step["pattern"].as_str() == name.as_deref(), "the pattern should be {name:?}");
    Ok(removals)
}

/// The pattern of one cage or of two that removes `lost`, and all that it removes.
fn of_cages(
    position: &Position,
    cages: &[&Sum],
    lost: Candidate,
) -> Result<(&'static str, Candidates)> {
    let is_unfillable = |cage: &Sum, loses: &dyn Fn(Candidate) -> bool| {
        let mut less = position.clone();
        less.live.retain(|&own| !loses(own));
        less.used_by(cage).is_empty()
    };
    match *cages {
        [cage] => {
            let places =
                position.such_that(|cell, digit| digit == lost.1 && cage.cells.contains(&cell));
            ensure!(
                is_unfillable(cage, &|own| places.contains(&own)),
                "it can do without the digit"
            );
            let sees_all = |cell| places.iter().all(|place| position.sees(cell, place.0));
            Ok((
                "cage-pointing",
                position.such_that(|cell, digit| digit == lost.1 && sees_all(cell)),
            ))
        }
        [own, other] => {
            let empty = own.cells.iter().filter(|&&cell| !position.digits_in(cell).is_empty());
            let empty: Vec<_> = empty.copied().collect();
            ensure!(empty.len() == 2 && empty.contains(&lost.0), "it is no pair of that cell");
            let is_blocked = |candidate: Candidate| {
                let mut trial = position.clone();
                trial.live.retain(|it| it.0 != candidate.0 || *it == candidate);
                let pair = &trial.used_by(own) & &trial.live;
                let loses = |(cell, digit): Candidate| {
                    pair.iter().any(|it| it.1 == digit)
                        && empty.iter().all(|&it| position.sees(it, cell))
                };
                pair.len() == 2 && is_unfillable(other, &loses)
            };
            let removals =
                position.such_that(|cell, digit| cell == lost.0 && is_blocked((cell, digit)));
            Ok(("conflicting-combination", removals))
        }
        _ => bail!("a pattern has one cage or two"),
    }
}

struct Link {
    /// There is none for a cell's link.
    house: Option<House>,
    from: Vec<Candidate>,
    to: Vec<Candidate>,
}

impl Link {
    fn read(position: &Position, link: &Value) -> Result<Self> {
        let [from, to] = ["from", "to"].map(|key| position.list(&link[key], Position::candidate));
        let house = link["of"].get("house").map(|house| position.house(house)).transpose()?;
        let link_is = Self { house, from: from?, to: to? };
        let mut both = link_is.all();
        both.sort_unstable();
        ensure!(!link_is.from.is_empty() && !link_is.to.is_empty(), "{link} lacks a side");
        ensure!(
            both == position.left_of(&position.constraint(&link["of"])?),
            "{link} is not strong"
        );
        let is_side = |side: &[Candidate]| side.len() == 1 || position.houses_with(side).len() > 1;
        ensure!(is_side(&link_is.from) && is_side(&link_is.to), "{link} has a scattered group");
        Ok(link_is)
    }

    fn all(&self) -> Vec<Candidate> {
        [&self.from[..], &self.to].concat()
    }
}

fn chain(position: &Position, links: &[Link]) -> Result<(String, Candidates)> {
    let excludes = |a: Candidate, side: &[Candidate]| side.iter().all(|&b| position.clash(a, b));
    for two in links.windows(2) {
        ensure!(two[0].to.iter().all(|&own| excludes(own, &two[1].from)), "a weak link is broken");
    }
    let own: Candidates = links.iter().flat_map(Link::all).collect();
    let digits: BTreeSet<_> = own.iter().map(|&(_, digit)| digit).collect();
    let in_cells: Vec<_> = links.iter().map(|link| link.house.is_none()).collect();
    let is_grouped = own.len() > 2 * links.len();
    let name = match (&in_cells[..], digits.len()) {
        ([false, false], 1) => two_links(position, &links[0], &links[1], is_grouped),
        ([_, _, _, ..], 1) => "x-chain",
        (_, 2) if !in_cells.contains(&false) && links.len() >= 4 => "remote-pair",
        ([_, _, _, ..], _) if !in_cells.contains(&false) => "xy-chain",
        ([true, false, true], 2) if links[0].from[0].1 == links[2].to[0].1 => "w-wing",
        _ => "aic",
    };
    let ends = [&links[0].from[..], &links[links.len() - 1].to].concat();
    let removals = position.such_that(|cell, digit| match name {
        _ if own.contains(&(cell, digit)) => false,
        "remote-pair" => {
            digits.contains(&digit) && ends.iter().all(|end| position.sees(cell, end.0))
        }
        _ => excludes((cell, digit), &ends),
    });
    ensure!(name != "remote-pair" || links.len().is_multiple_of(2), "the ends are alike");
    let prefix = if is_grouped && name != "empty-rectangle" { "grouped-" } else { "" };
    Ok((format!("{prefix}{name}"), removals))
}

fn two_links(position: &Position, first: &Link, second: &Link, is_grouped: bool) -> &'static str {
    let joints = position.houses_with(&[&first.to[..], &second.from].concat());
    let [one, other] = [first, second].map(|link| link.house.as_ref().unwrap());
    let is_joined_across = joints.iter().any(|it| it.is_line() && it.kind != one.kind);
    let lies_in_line = |side: &[Candidate]| position.houses_with(side).iter().any(House::is_line);
    let is_bent =
        lies_in_line(&second.from) && lies_in_line(&second.to) && !lies_in_line(&second.all());
    match (one.is_line() && other.is_line(), one.kind == other.kind) {
        (true, true) if is_joined_across && !is_grouped => "skyscraper",
        (true, false) if joints.iter().any(House::is_box) => "two-string-kite",
        _ if !is_grouped => "turbot-fish",
        _ if one.is_line()
            && other.is_box()
            && first.all().len() == 2
            && is_joined_across
            && is_bent =>
        {
            "empty-rectangle"
        }
        _ => "x-chain",
    }
}

fn fish(
    position: &Position,
    base: &[House],
    cover: &[House],
    fins: &[Candidate],
) -> Result<(String, Candidates)> {
    let are_lines =
        |lines: &[House]| lines.iter().all(|it| it.is_line() && it.kind == lines[0].kind);
    ensure!(
        are_lines(base) && are_lines(cover) && base[0].kind != cover[0].kind,
        "no fish's lines"
    );
    ensure!(base.len() == cover.len(), "the counts of lines differ");
    let places = |lines: &[House]| {
        position.such_that(|cell, digit| {
            digit == fins[0].1 && lines.iter().any(|it| it.cells.contains(&cell))
        })
    };
    let (inside, covered) = (places(base), places(cover));
    ensure!(&inside - &covered == fins.iter().copied().collect(), "those are not the fins");
    let least_body = base.chunks(1).map(|line| (&places(line) & &covered).len()).min();
    ensure!(least_body > Some(0), "a line has only fins");
    let size = ["x-wing", "swordfish"].get(base.len() - 2).context("the fish is too large")?;
    let mut removals = &covered - &inside;
    removals.retain(|&place| fins.iter().all(|&fin| position.clash(place, fin)));
    Ok((format!("{}-{size}", if least_body == Some(1) { "sashimi" } else { "finned" }), removals))
}
