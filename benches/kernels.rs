//! Times the kernels. They are private, so each is timed through the public call,
//! and on the puzzles, that it dominates.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use sudograde::Puzzle;

const ROUNDS: usize = 20;

fn main() {
    let text = ["mixed", "grades", "techniques"].map(|list| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("puzzles/{list}.txt"));
        std::fs::read_to_string(path).expect("the list is part of the project")
    });
    let lines: Vec<_> = text.iter().flat_map(|list| list.lines()).collect();
    let puzzles: Vec<Puzzle> = lines.iter().map(|line| line.parse().expect(line)).collect();

    let brute_force = microseconds(&puzzles, sudograde::solve);
    let report = |name, time: f64| println!("{name:14}{time:10.2} µs{:10.2}×", time / brute_force);
    report("brute force", brute_force);
    report("read", microseconds(&lines, |line| line.parse::<Puzzle>()));
    let kernel_of = |puzzle: &Puzzle| match sudograde::grade(puzzle).expect("the puzzle is proper")
    {
        rating if rating.nesting > 1 => "nested chains",
        rating if rating.grade() > 20 => "long chains",
        rating if rating.nesting == 1 => "short chains",
        rating if rating.grade() > 1 => "patterns",
        _ => "singles",
    };
    for kernel in ["singles", "patterns", "short chains", "long chains", "nested chains"] {
        let chosen: Vec<_> = puzzles.iter().filter(|puzzle| kernel_of(puzzle) == kernel).collect();
        report(kernel, microseconds(&chosen, |puzzle| sudograde::grade(puzzle)));
    }
}

/// The best time for one input. It goes over a whole list, so that the CPU cannot learn one
/// puzzle's branches.
fn microseconds<T, R>(inputs: &[T], kernel: impl Fn(&T) -> R) -> f64 {
    let round = |_| {
        let start = Instant::now();
        inputs.iter().for_each(|input| drop(black_box(kernel(black_box(input)))));
        start.elapsed()
    };
    (0..ROUNDS).map(round).min().unwrap_or_default().as_secs_f64() * 1e6 / inputs.len() as f64
}
