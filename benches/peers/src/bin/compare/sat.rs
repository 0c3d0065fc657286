//! Hard 25×25s, against the SAT solver CaDiCaL.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::timing::{Job, best_of};
use crate::{Programs, scratch_file};

const BOX: usize = 5;
const SIZE: usize = BOX * BOX;
/// A SAT solver's exit codes.
const SATISFIABLE: i32 = 10;
const UNSATISFIABLE: i32 = 20;

/// Variables count from 1, and are negative where they are denied.
type Clause = Vec<i32>;

pub fn compare(list: &Path, programs: &Programs) -> Result<()> {
    println!("\n{:<36}{:>14}{:>14}", "25×25, with a uniqueness check", "seconds", "CaDiCaL's");
    let mut totals = [Duration::ZERO; 2];
    for (number, line) in (1..).zip(std::fs::read_to_string(list)?.lines()) {
        let puzzle = line.split_whitespace().next().context("a line is empty")?;
        let mut clauses = clauses(puzzle);
        let first = cadical("first.cnf", &clauses)?.exiting(SATISFIABLE);
        let (model, first_time) = first.timed(Stdio::piped())?;
        let model = String::from_utf8(model)?;
        let taken = model.split_whitespace().filter_map(|word| word.parse().ok());
        clauses.push(taken.filter(|&literal| literal > 0).map(|literal: i32| -literal).collect());
        let second = cadical("second.cnf", &clauses)?.exiting(UNSATISFIABLE);
        let ours = programs.sudograde(&["solve", "--format=line", "-j1", puzzle]);
        let timings = best_of(1, &[ours, second])?;

        let times = [timings[0].cpu, first_time.cpu + timings[1].cpu];
        print_row(&format!("puzzle {number}"), times);
        totals = [totals[0] + times[0], totals[1] + times[1]];
    }
    print_row(&format!("in all, {:.2}×", totals[0].div_duration_f64(totals[1])), totals);
    Ok(())
}

fn print_row(name: &str, [ours, theirs]: [Duration; 2]) {
    println!("{name:<36}{:>14.2}{:>14.2}", ours.as_secs_f64(), theirs.as_secs_f64());
}

/// Each cell has one digit and each house each digit once, pairwise, over the candidates that the
/// givens leave.
fn clauses(puzzle: &str) -> Vec<Clause> {
    let constraints = |cell: usize, digit: usize| {
        let (row, column) = (cell / SIZE, cell % SIZE);
        let own_box = row / BOX * BOX + column / BOX;
        [(0, row, column), (1, row, digit), (2, column, digit), (3, own_box, digit)]
    };
    let givens = puzzle.chars().enumerate().filter_map(|(cell, symbol)| {
        Some(constraints(cell, symbol.to_digit(36)?.checked_sub(1)? as usize))
    });
    let met: Vec<_> = givens.flatten().collect();
    let candidates = (0..SIZE.pow(3)).map(|index| constraints(index / SIZE, index % SIZE));
    let mut groups = BTreeMap::<_, Clause>::new();
    for (variable, own) in
        (1..).zip(candidates.filter(|own| !own.iter().any(|it| met.contains(it))))
    {
        own.into_iter().for_each(|constraint| groups.entry(constraint).or_default().push(variable));
    }
    let mut clauses = Vec::new();
    for group in groups.into_values() {
        for (place, one) in group.iter().enumerate() {
            clauses.extend(group[..place].iter().map(|other| vec![-other, -one]));
        }
        clauses.push(group);
    }
    clauses
}

fn cadical(name: &str, clauses: &[Clause]) -> Result<Job> {
    let variables = clauses.iter().flatten().max().context("the puzzle is full")?;
    let mut text = format!("p cnf {variables} {}\n", clauses.len());
    for clause in clauses {
        text.extend(clause.iter().map(|literal| format!("{literal} ")));
        text += "0\n";
    }
    Ok(Job::new("cadical", &["-q", &scratch_file(name, &text)?]))
}
