//! Criterion benches for the kernels. They are private, so each is timed through the public call,
//! and on the puzzles, that it dominates.

use std::hint::black_box;
use std::path::Path;

use criterion::{Criterion, SamplingMode, Throughput};
use sudograde::Puzzle;

fn main() {
    let text = ["mixed", "grades", "techniques"].map(|list| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("puzzles/{list}.txt"));
        std::fs::read_to_string(path).expect("the list is part of the project")
    });
    let lines: Vec<_> = text.iter().flat_map(|list| list.lines()).collect();
    let puzzles: Vec<Puzzle> = lines.iter().map(|line| line.parse().expect(line)).collect();

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    bench(&mut criterion, "read", &lines, |line| line.parse::<Puzzle>());
    bench(&mut criterion, "brute force", &puzzles, sudograde::solve);
    let kernel_of = |puzzle: &Puzzle| match sudograde::grade(puzzle).expect("the puzzle is proper")
    {
        rating if rating.nesting() > 1 => "nested chains",
        rating if rating.grade() > 20 => "long chains",
        rating if rating.nesting() == 1 => "short chains",
        rating if rating.grade() > 1 => "patterns",
        _ => "singles",
    };
    for kernel in ["singles", "patterns", "short chains", "long chains", "nested chains"] {
        let chosen: Vec<_> = puzzles.iter().filter(|puzzle| kernel_of(puzzle) == kernel).collect();
        bench(&mut criterion, kernel, &chosen, |puzzle| sudograde::grade(puzzle));
    }
    criterion.final_summary();
}

/// Times `kernel` over a whole list, so that the CPU cannot learn one puzzle's branches.
fn bench<T, R>(criterion: &mut Criterion, name: &str, inputs: &[T], kernel: impl Fn(&T) -> R) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function("puzzles", |bencher| {
        bencher.iter(|| {
            for input in inputs {
                black_box(kernel(black_box(input)));
            }
        });
    });
}
