//! Killers, against the yardstick's time for a classic puzzle.

use std::path::Path;
use std::process::Stdio;

use anyhow::Result;

use crate::timing::{Job, best_of};
use crate::{Programs, bare_puzzles, scratch_file};

pub fn compare(corpora: &Path, programs: &Programs, runs: u32) -> Result<()> {
    println!("\n{:<36}{:>14}{:>14}", "killers", "µs a puzzle", "× yardstick");
    let everyday = corpora.join("killer.txt").display().to_string();
    let everyday = programs.sudograde(&["batch", "--format=line", "--grade=..4", &everyday]);
    let everyday = String::from_utf8(everyday.run(Stdio::piped())?)?;
    let hard = std::fs::read_to_string(corpora.join("killer-hard.txt"))?;
    for (name, killers, [command, format], classics) in [
        ("batch, up to grade 4", everyday, ["batch", "--format=csv"], "royle17.txt"),
        ("solve, on killer-hard.txt", hard, ["solve", "--format=line"], "hardest1106.txt"),
    ] {
        let file = scratch_file("killers.txt", &killers)?;
        let (bare, classic_count) = bare_puzzles(&corpora.join(classics))?;
        let jobs = [
            programs.sudograde(&[command, format, "-j1", &file]),
            Job::new(programs.peers.join("yardstick"), &[&bare]),
        ];
        let timings = best_of(runs, &jobs)?;
        let ours = timings[0].micros_each(killers.lines().count());
        let ratio = ours / timings[1].micros_each(classic_count);
        println!("{name:<36}{ours:>14.0}{ratio:>14.1} on {classics}");
    }
    Ok(())
}
