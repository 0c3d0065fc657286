//! Times repairs: of one slip in a classic and in a killer, and tuning from grade 20.

use std::time::Instant;

use sudograde::{Band, Error, Field, Generator, Grader, GridOptions, Puzzle, RepairOptions, Score};

const COUNT: u64 = 40;

fn main() -> Result<(), Error> {
    let classics = generated(GridOptions::default(), 0, 7)?;
    let solving = median(&classics, |puzzle| drop(sudograde::solve(puzzle)));
    let time = |name: &str, puzzles: &[Puzzle], band| {
        let (options, mut grader) =
            (RepairOptions { band, ..Default::default() }, Grader::default());
        let seconds = median(puzzles, |it| drop(grader.repair(it, &options, &[Field::Grade])));
        println!("{name:28}{:9.1} ms{:10.0}× a solve", seconds * 1e3, seconds / solving);
    };
    time("a given dropped", &with_slips(&classics, |_| 0)?, None);
    time("a given changed", &with_slips(&classics, |digit| digit % 9 + 1)?, None);
    let killers = generated(GridOptions::default().rules("killer"), 2, 4)?;
    time("a sum changed", &with_sums(&killers, |sums| sums[0] += 1)?, None);
    time("two sums swapped", &with_sums(&killers, |sums| sums.swap(0, 9))?, None);
    let hard = generated(GridOptions::default(), 20, 20)?;
    for band in [Band::Easy, Band::Medium, Band::Hard, Band::Expert] {
        time(&format!("grade 20 to {band}"), &hard, Some(band));
    }
    time("grades 0 to 7 to extreme", &classics, Some(Band::Extreme));
    Ok(())
}

fn generated(grid: GridOptions, least: u32, most: u32) -> Result<Vec<Puzzle>, Error> {
    let mut generator = Generator { grid, ..Generator::new(1) };
    generator.options.count = Some(COUNT);
    generator.options.difficulty.grade = Some(Score(least)..=Score(most));
    generator.start()?.map(|report| Ok(report?.puzzle().expect("it is new").clone())).collect()
}

fn lenient() -> GridOptions {
    GridOptions { allows_clashes: true, ..Default::default() }
}

/// Each with the slip in its first given.
fn with_slips(puzzles: &[Puzzle], slip: fn(u8) -> u8) -> Result<Vec<Puzzle>, Error> {
    let damage = |puzzle: &Puzzle| {
        let mut cells = puzzle.to_cells();
        let given = cells.iter_mut().find(|cell| **cell > 0).expect("it has givens");
        *given = slip(*given);
        Puzzle::from_cells(&cells, &lenient())
    };
    puzzles.iter().map(damage).collect()
}

fn with_sums(killers: &[Puzzle], slip: fn(&mut [u32])) -> Result<Vec<Puzzle>, Error> {
    let damage = |killer: &Puzzle| {
        let rules = killer.rules().expect("it has cages");
        let (map, _) = rules.split_once(':').expect("its sums follow its map");
        let mut sums: Vec<_> = killer.layout().cages.iter().map(|cage| cage.1).collect();
        slip(&mut sums);
        let sums = Vec::from_iter(sums.iter().map(u32::to_string)).join("-");
        Puzzle::from_cells(&killer.to_cells(), &lenient().rules(&format!("{map}:{sums}")))
    };
    killers.iter().map(damage).collect()
}

/// In seconds.
fn median(puzzles: &[Puzzle], mut work: impl FnMut(&Puzzle)) -> f64 {
    let mut times = Vec::new();
    for puzzle in puzzles {
        let start = Instant::now();
        work(puzzle);
        times.push(start.elapsed());
    }
    times.sort();
    times[times.len() / 2].as_secs_f64()
}
