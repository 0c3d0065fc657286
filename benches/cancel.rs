//! How long cancelled work can take to stop: the longest wait between two chances to cancel, and
//! the time from the answer to the return.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sudograde::{
    Error, Generator, Grader, GridOptions, HintOptions, Position, Puzzle, Score, Symmetry,
};

/// Each job is cancelled after each of these times, unless it has finished.
const MILLISECONDS: [u64; 4] = [30, 300, 1000, 3000];

fn main() -> Result<(), Error> {
    for size in [9, 16, 25] {
        for latin in [false, true] {
            let grid = GridOptions { size: Some(size), latin, ..Default::default() };
            let name = format!("{size}×{size}{}", if latin { " Latin" } else { "" });
            let puzzle = hard_puzzle(&grid)?;
            let position = Position::new(&puzzle, &mut Grader::default())?;
            measure(&format!("steps, {name}"), |mut grader| drop(grader.steps(&puzzle)));
            measure(&format!("every hint, {name}"), |mut grader| {
                drop(grader.hint(&position, HintOptions { all: true, ..Default::default() }));
            });
            let wanted = |grader| Generator { grid: grid.clone(), grader, ..Generator::new(1) };
            let exhaust = |wanted: Generator| wanted.start().into_iter().flatten().for_each(drop);
            measure(&format!("generate --grade 40.., {name}"), |grader| {
                let mut hard = wanted(grader);
                hard.options.difficulty.grade = Some(Score(40)..=Score::MAX);
                exhaust(hard);
            });
            measure(&format!("generate --minimal, {name}"), |grader| {
                let mut minimal = wanted(grader).symmetry(Symmetry::Diagonal);
                minimal.options.minimal = true;
                exhaust(minimal);
            });
        }
    }
    Ok(())
}

/// A proper puzzle, with each clue taken out that brute force can spare within a moment.
fn hard_puzzle(grid: &GridOptions) -> Result<Puzzle, Error> {
    let wanted = Generator { grid: grid.clone(), ..Generator::new(1) };
    let report = wanted.start()?.next().expect("it is easy")?;
    let mut cells = report.puzzle().expect("it is new").to_cells();
    // The stride is prime, and so comes to every cell in a scattered order.
    let count = cells.len();
    for index in (0..count).map(|step| step * 211 % count) {
        let given = std::mem::take(&mut cells[index]);
        let deadline = Instant::now() + Duration::from_millis(100);
        let mut grader = Grader::default().cancel_when(move || Instant::now() > deadline);
        if given > 0 && Position::new(&Puzzle::from_cells(&cells, grid)?, &mut grader).is_err() {
            cells[index] = given;
        }
    }
    Puzzle::from_cells(&cells, grid)
}

fn measure(name: &str, job: impl Fn(Grader)) {
    let worst = MILLISECONDS.map(|milliseconds| {
        let deadline = Instant::now() + Duration::from_millis(milliseconds);
        let watch = Arc::new(Mutex::new((Instant::now(), Duration::ZERO)));
        let lap = move || {
            let (last, longest) = &mut *watch.lock().expect("nothing panics");
            (*longest, *last) = (last.elapsed().max(*longest), Instant::now());
            *longest
        };
        let ask = lap.clone();
        job(Grader::default().cancel_when(move || {
            ask();
            Instant::now() > deadline
        }));
        lap()
    });
    println!(
        "{name:<40}{:>8.1} ms",
        worst.iter().max().unwrap_or(&Duration::ZERO).as_secs_f64() * 1e3
    );
}
