//! Criterion benches for reading, solving and grading the lists in `puzzles/`.

use std::hint::black_box;
use std::path::Path;

use criterion::{Criterion, SamplingMode, Throughput};
use sudograde::Puzzle;

/// Everyday puzzles, where singles and reading dominate; and every grade, where chains do.
const LISTS: [&str; 2] = ["mixed", "grades"];

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for list in LISTS {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("puzzles/{list}.txt"));
        let text = std::fs::read_to_string(path).expect("the list is part of the project");
        let lines: Vec<_> = text.lines().filter(|line| line.parse::<Puzzle>().is_ok()).collect();
        let puzzles: Vec<Puzzle> = lines.iter().flat_map(|line| line.parse()).collect();
        assert!(!puzzles.is_empty(), "{list} holds no puzzles");

        bench(&mut criterion, "parse", list, &lines, |line| line.parse::<Puzzle>());
        bench(&mut criterion, "solve", list, &puzzles, sudograde::solve);
        bench(&mut criterion, "grade", list, &puzzles, sudograde::grade);
    }
    criterion.final_summary();
}

/// Times `kernel` over a whole list, so that the CPU cannot learn one puzzle's branches.
fn bench<T, R>(
    criterion: &mut Criterion,
    name: &str,
    list: &str,
    inputs: &[T],
    kernel: impl Fn(&T) -> R,
) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(list, |bencher| {
        bencher.iter(|| {
            for input in inputs {
                black_box(kernel(black_box(input)));
            }
        });
    });
}
