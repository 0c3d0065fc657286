//! Checks the patterns that are found only on request against their definitions.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::position::{Candidate, Position};

/// Whether these sets are the named pattern, and it removes this candidate.
pub fn check(
    position: &Position,
    name: &str,
    sets: &[Vec<Candidate>],
    lost: Candidate,
) -> Result<()> {
    match (name, sets) {
        ("unique-rectangle", [_] | [_, _]) | ("hidden-rectangle", [_]) => {
            rectangle(position, name, sets, lost)
        }
        ("bug-plus-one", [only]) => bug(position, only[0], lost),
        ("simple-colouring", [one, other]) => colours(position, [one, other], lost),
        ("als-xz", [_, _]) | ("als-xy-wing", [_, _, _]) => almost_locked(position, sets, lost),
        _ => bail!("those are not the sets of a {name}"),
    }
}

fn cells(candidates: &[Candidate]) -> Vec<usize> {
    BTreeSet::from_iter(candidates.iter().map(|own| own.0)).into_iter().collect()
}

fn digits(candidates: &[Candidate]) -> BTreeSet<u8> {
    candidates.iter().map(|own| own.1).collect()
}

/// Every way to fill these cells in which nothing clashes, nor with what is supposed.
fn fillings(position: &Position, cells: &[usize], supposed: Candidate) -> Vec<Vec<Candidate>> {
    cells.iter().fold(vec![Vec::new()], |ways, &cell| {
        let longer = |way: &Vec<Candidate>| {
            let fits = |own: &Candidate| {
                way.iter().chain([&supposed]).all(|&it| !position.clash(it, *own))
            };
            let own = position.digits_in(cell).into_iter().map(|digit| (cell, digit)).filter(fits);
            own.map(|own| [&way[..], &[own]].concat()).collect::<Vec<_>>()
        };
        ways.iter().flat_map(longer).collect()
    })
}

fn rectangle(
    position: &Position,
    name: &str,
    sets: &[Vec<Candidate>],
    lost: Candidate,
) -> Result<()> {
    let (corners, pair) = (cells(&sets[0]), digits(&sets[0]));
    ensure!(corners.len() == 4 && pair.len() == 2, "there are not four corners and two digits");
    for house in corners.iter().flat_map(|&corner| position.houses_with(&[(corner, 1)])) {
        let count = |ends: [usize; 2]| {
            ends.iter().filter(|&&at| house.cells.contains(&corners[at])).count()
        };
        ensure!(count([0, 3]) == count([1, 2]), "a swap would break a {}", house.kind);
    }
    // A digit that fits only corners in some house must be in one of them.
    let groups = sets[0]
        .iter()
        .flat_map(|&own| position.constraints_of(own))
        .map(|it| position.left_of(&it));
    let confined: Vec<_> =
        groups.filter(|it| it.iter().all(|own| corners.contains(&own.0))).collect();
    let beside = sets.get(1).map(|set| cells(set)).unwrap_or_default();
    let mut ways = fillings(position, &[&corners[..], &beside].concat(), lost);
    ways.retain(|way| confined.iter().all(|group| group.iter().any(|own| way.contains(own))));
    ensure!(ways.iter().all(|way| digits(&way[..4]) == pair), "the removal leaves another way");
    let is_floor = |at: usize| position.digits_in(corners[at]) == pair;
    let is_hidden = corners.iter().position(|&it| it == lost.0).is_some_and(|at| {
        let is_in_lines = |group: &&Vec<Candidate>| {
            group[0].1 != lost.1 && group.iter().any(|own| own.0 == lost.0)
        };
        let lines = confined.iter().filter(is_in_lines).filter(|it| digits(it).len() == 1);
        is_floor(3 - at) && BTreeSet::from_iter(lines).len() >= 2
    });
    ensure!(
        if name == "hidden-rectangle" { is_hidden } else { (0..4).any(is_floor) },
        "the name is wrong"
    );
    Ok(())
}

fn bug(position: &Position, extra: Candidate, lost: Candidate) -> Result<()> {
    let mut grave = position.clone();
    ensure!(grave.live.remove(&extra) && lost.0 == extra.0 && lost != extra, "another cell loses");
    let mut groups = grave.live.iter().flat_map(|&own| grave.constraints_of(own));
    ensure!(groups.all(|group| grave.left_of(&group).len() == 2), "it is no grave");
    Ok(())
}

fn colours(position: &Position, colours: [&Vec<Candidate>; 2], lost: Candidate) -> Result<()> {
    let mut found = [vec![colours[0][0]], Vec::new()];
    for side in (0..2).cycle().take(colours[0].len() + colours[1].len()) {
        let groups = found[side].iter().flat_map(|&own| position.constraints_of(own).split_off(1));
        let pairs: Vec<_> =
            groups.map(|it| position.left_of(&it)).filter(|it| it.len() == 2).collect();
        let mates =
            BTreeSet::from_iter(pairs.concat().into_iter().filter(|it| !found[side].contains(it)));
        found[1 - side] = mates.into_iter().collect();
    }
    ensure!(found.each_ref() == colours, "the colours should be {found:?}");
    let sees = |own: Candidate, colour: &[Candidate]| {
        colour.iter().any(|&it| it.1 == own.1 && position.clash(own, it))
    };
    let is_wrapped =
        |it: &&Vec<Candidate>| it.contains(&lost) && it.iter().any(|&own| sees(own, it));
    ensure!(
        colours.iter().any(is_wrapped) || colours.iter().all(|it| sees(lost, it)),
        "it may be true"
    );
    Ok(())
}

fn almost_locked(position: &Position, sets: &[Vec<Candidate>], lost: Candidate) -> Result<()> {
    for set in sets {
        let own = cells(set);
        ensure!(
            *set == Vec::from_iter(position.such_that(|cell, _| own.contains(&cell))),
            "a set lacks candidates"
        );
        ensure!(
            digits(set).len() == own.len() + 1 && !position.houses_with(set).is_empty(),
            "a set is not almost locked"
        );
    }
    let (last, others) = sets.split_last().unwrap();
    for set in others {
        let is_link = |digit: &u8| {
            let of = |set: &[Candidate]| {
                Vec::from_iter(set.iter().copied().filter(|own| own.1 == *digit))
            };
            of(set).iter().all(|&a| of(last).iter().all(|&b| position.clash(a, b)))
        };
        ensure!(digits(set).intersection(&digits(last)).any(is_link), "two sets have no link");
    }
    ensure!(fillings(position, &cells(&sets.concat()), lost).is_empty(), "the sets allow it");
    Ok(())
}
