//! Builds sudograde and its peers, times each whole process, and prints the ratios.

mod killers;
mod sat;
mod timing;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};

use timing::{Job, best_of};

const PEERS: &str = env!("CARGO_MANIFEST_DIR");
const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const CORPUS_LISTS: [&str; 3] = ["royle17.txt", "top1465.txt", "hardest1106.txt"];
const BANDS: [&str; 6] = ["beginner", "easy", "medium", "hard", "expert", "fiendish"];
/// How many puzzles each generator is asked for.
const GENERATED: u32 = 200;

/// Times sudograde beside its peers: CPU time of the whole process, best of several runs.
#[derive(Parser)]
struct Args {
    /// Files whose lines each start with a 9×9 puzzle [default: the corpora's, else puzzles/mixed.txt]
    lists: Vec<PathBuf>,
    /// A folder that holds the lists that docs/performance.md names
    #[arg(long, env = "SUDOGRADE_CORPORA")]
    corpora: Option<PathBuf>,
    /// The parts to run [default: all]
    #[arg(long, value_delimiter = ',')]
    parts: Vec<Part>,
    /// How many times to run each program, or fewer once it has taken ten seconds
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// `solve --format line -j1`, with the widest vectors and with 128-bit ones
    Solve,
    /// `batch -j1`, likewise
    Batch,
    /// `batch --columns techniques -j1`, which walks each puzzle step by step
    Walk,
    /// `StrategySolver` from the crate `sudoku`
    Strategy,
    /// `qqwing --solve --stats`
    Qqwing,
    /// The wall-clock speed-up of `batch` on two threads
    Threads,
    /// `generate -j1` for each band, beside qqwing's fastest level
    Generate,
    /// Grading everyday killers, and solving hard ones. It needs the corpora
    Killer,
    /// Solving hard 25×25s, beside CaDiCaL. It needs the corpora
    Large,
}

impl Args {
    fn wants(&self, part: Part) -> bool {
        self.parts.is_empty() || self.parts.contains(&part)
    }

    fn lists(&self) -> Vec<PathBuf> {
        let has_own_puzzles =
            |part: &Part| [Part::Generate, Part::Killer, Part::Large].contains(part);
        match &self.corpora {
            _ if !self.parts.is_empty() && self.parts.iter().all(has_own_puzzles) => Vec::new(),
            _ if !self.lists.is_empty() => self.lists.clone(),
            Some(folder) => CORPUS_LISTS.map(|name| folder.join(name)).into(),
            None => vec![Path::new(PROJECT).join("puzzles/mixed.txt")],
        }
    }
}

/// The folders of the built programs.
struct Programs {
    ours: PathBuf,
    peers: PathBuf,
}

impl Programs {
    fn sudograde(&self, args: &[&str]) -> Job {
        Job::new(self.ours.join("sudograde"), args)
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let programs = Programs { ours: build(PROJECT)?, peers: build(PEERS)? };
    for list in args.lists() {
        compare_on(&list, &programs, &args).with_context(|| list.display().to_string())?;
    }
    if args.wants(Part::Generate) {
        compare_generators(&programs, args.runs)?;
    }
    if let Some(corpora) = &args.corpora {
        if args.wants(Part::Killer) {
            killers::compare(corpora, &programs, args.runs)?;
        }
        if args.wants(Part::Large) {
            sat::compare(&corpora.join("size-25-hard.txt"), &programs)?;
        }
    }
    Ok(())
}

/// Builds a package as its users would, and returns the folder of its programs.
fn build(package: &str) -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--target-dir", "target"]).current_dir(package);
    ensure!(cargo.status()?.success(), "cannot build {package}");
    Ok(Path::new(package).join("target/release"))
}

/// Writes a file for the programs to read, and returns its path.
fn scratch_file(name: &str, text: &str) -> Result<String> {
    let path = format!("{PEERS}/target/{name}");
    std::fs::write(&path, text)?;
    Ok(path)
}

/// A file of the list's puzzles alone, since qqwing takes any other digit for a cell; and their number.
fn bare_puzzles(list: &Path) -> Result<(String, usize)> {
    let text = std::fs::read_to_string(list)?;
    let first_words = text.lines().filter_map(|line| line.split_whitespace().next());
    let puzzles: Vec<_> = first_words.filter(|word| word.len() == 81).collect();
    ensure!(!puzzles.is_empty(), "no line starts with a 9×9 puzzle");
    Ok((scratch_file("puzzles.txt", &(puzzles.join("\n") + "\n"))?, puzzles.len()))
}

fn compare_on(list: &Path, programs: &Programs, args: &Args) -> Result<()> {
    let (bare, count) = bare_puzzles(list)?;
    let yardstick = Job::new(programs.peers.join("yardstick"), &[&bare]);
    let solve = programs.sudograde(&["solve", "--format", "line", "-j1", &bare]);
    let batch = |threads| programs.sudograde(&["batch", threads, &bare]);
    let narrow = |job: &Job| job.clone().with_variable("SUDOGRADE_VECTORS", "128");
    if args.wants(Part::Solve) {
        let expected = yardstick.run(Stdio::piped())?;
        for job in [&solve, &narrow(&solve)] {
            ensure!(
                job.run(Stdio::piped())? == expected,
                "our solutions differ from the yardstick's"
            );
        }
    }
    let strategy = Job::new(programs.peers.join("strategy-solver"), &[&bare]);
    let qqwing = Job::new("qqwing", &["--solve", "--stats"]).reading(&bare);
    let walk = programs.sudograde(&["batch", "--columns=techniques", "-j1", &bare]);
    let rows = [
        (Part::Solve, "sudograde solve --format line -j1", solve.clone()),
        (Part::Solve, "  with 128-bit vectors", narrow(&solve)),
        (Part::Batch, "sudograde batch -j1", batch("-j1")),
        (Part::Batch, "  with 128-bit vectors", narrow(&batch("-j1"))),
        (Part::Walk, "  with --columns techniques", walk),
        (Part::Strategy, "StrategySolver", strategy),
        (Part::Qqwing, "qqwing --solve --stats", qqwing),
    ];
    let wanted = rows.into_iter().filter(|row| args.wants(row.0)).map(|(_, name, job)| (name, job));
    let (names, jobs): (Vec<_>, Vec<_>) =
        [("yardstick", yardstick)].into_iter().chain(wanted).unzip();

    let title = format!("{} ({count})", list.file_name().unwrap_or_default().display());
    println!("\n{title:<36}{:>14}{:>14}", "µs a puzzle", "× yardstick");
    let timings = best_of(args.runs, &jobs)?;
    for (name, timing) in names.iter().zip(&timings) {
        let micros = timing.micros_each(count);
        println!("{name:<36}{micros:>14.2}{:>14.2}", timing.cpu.div_duration_f64(timings[0].cpu));
    }
    if args.wants(Part::Threads) {
        let timings = best_of(args.runs, &[batch("-j1"), batch("-j2")])?;
        let speed_up = timings[0].wall.div_duration_f64(timings[1].wall);
        println!("batch on two threads is {speed_up:.2}× as fast as on one, by the clock");
    }
    Ok(())
}

fn compare_generators(programs: &Programs, runs: u32) -> Result<()> {
    let count = GENERATED.to_string();
    let mut names = vec!["qqwing --generate --difficulty easy".to_owned()];
    let mut jobs = vec![Job::new("qqwing", &["--generate", &count, "--difficulty", "easy"])];
    for band in BANDS {
        names.push(format!("sudograde generate --band {band}"));
        let args = ["generate", "-j1", "--band", band, "--count", &count, "--seed", "1"];
        jobs.push(programs.sudograde(&args));
    }

    println!("\n{:<36}{:>14}{:>14}", format!("generating ({count})"), "puzzles a sec", "× qqwing");
    let timings = best_of(runs, &jobs)?;
    for (name, timing) in names.iter().zip(&timings) {
        let rate = f64::from(GENERATED) / timing.cpu.as_secs_f64();
        println!("{name:<36}{rate:>14.0}{:>14.1}", timings[0].cpu.div_duration_f64(timing.cpu));
    }
    Ok(())
}
