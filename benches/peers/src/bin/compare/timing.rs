//! Times whole processes.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

/// A program is not run again once its runs have taken this long.
const ENOUGH: Duration = Duration::from_secs(10);

/// A command to time.
#[derive(Clone)]
pub struct Job {
    program: PathBuf,
    args: Vec<String>,
    stdin: Option<PathBuf>,
    variable: Option<(&'static str, &'static str)>,
    exit_code: i32,
}

#[derive(Clone, Copy)]
pub struct Timing {
    /// User and system time, over all threads.
    pub cpu: Duration,
    pub wall: Duration,
}

impl Timing {
    pub fn micros_each(self, count: usize) -> f64 {
        self.cpu.as_secs_f64() * 1e6 / count as f64
    }
}

impl Job {
    pub fn new(program: impl Into<PathBuf>, args: &[&str]) -> Self {
        let args = args.iter().map(|&arg| arg.to_owned()).collect();
        Self { program: program.into(), args, stdin: None, variable: None, exit_code: 0 }
    }

    pub fn reading(self, file: impl Into<PathBuf>) -> Self {
        Self { stdin: Some(file.into()), ..self }
    }

    pub fn with_variable(self, name: &'static str, value: &'static str) -> Self {
        Self { variable: Some((name, value)), ..self }
    }

    pub fn exiting(self, exit_code: i32) -> Self {
        Self { exit_code, ..self }
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(self.variable).stdin(match &self.stdin {
            Some(file) => File::open(file)?.into(),
            None => Stdio::null(),
        });
        Ok(command)
    }

    /// Runs the job, and returns what it wrote if `stdout` is a pipe.
    pub fn run(&self, stdout: Stdio) -> Result<Vec<u8>> {
        let name = format!("{} {}", self.program.display(), self.args.join(" "));
        let output = (self.command()?.stdout(stdout).output())
            .with_context(|| format!("cannot run {name}"))?;
        if output.status.code() != Some(self.exit_code) {
            bail!("{name}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr));
        }
        Ok(output.stdout)
    }

    pub fn timed(&self, stdout: Stdio) -> Result<(Vec<u8>, Timing)> {
        let (cpu_before, start) = (children_cpu()?, Instant::now());
        let output = self.run(stdout)?;
        Ok((output, Timing { wall: start.elapsed(), cpu: children_cpu()? - cpu_before }))
    }
}

fn children_cpu() -> Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok(Duration::from_micros(micros.try_into()?))
}

/// Each job's best times. The jobs take turns, so that a busy spell does not fall on just one.
pub fn best_of(runs: u32, jobs: &[Job]) -> Result<Vec<Timing>> {
    let mut best = vec![Timing { cpu: Duration::MAX, wall: Duration::MAX }; jobs.len()];
    let mut spent = vec![Duration::ZERO; jobs.len()];
    for _ in 0..runs {
        for ((job, best), spent) in jobs.iter().zip(&mut best).zip(&mut spent) {
            if *spent < ENOUGH {
                let (_, timing) = job.timed(Stdio::null())?;
                *best = Timing { cpu: best.cpu.min(timing.cpu), wall: best.wall.min(timing.wall) };
                *spent += timing.wall;
            }
        }
    }
    Ok(best)
}
