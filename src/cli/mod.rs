//! The command line. It is not part of the library's API.
//!
//! A command gives the `pipeline` a job. That takes records from `input`, and the `runner` shares
//! them out. The job gives each to the `api`, and sets the report out as one of the `rows`, and those
//! go in order to the `destination`.

mod advice;
mod commands;
mod destination;
mod escape;
mod exclusion;
mod exit;
mod format;
mod input;
mod interrupt;
mod options;
mod output;
mod pipeline;
mod progress;
mod prose;
mod repeats;
mod rows;
mod runner;
mod sheet;
mod tally;
mod values;

use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};
use commands::{batch, check, completions, generate, grade, hint, print, repair, solve};
use exit::Exit;
use input::ReadFiles;

const EXAMPLES: &str = "\
Examples:
  sudograde solve puzzles/classic.txt
  sudograde grade puzzles/classic.txt --steps
  sudograde batch puzzles/mixed.txt -o graded.csv --summary
  sudograde generate --band hard --count 12 | sudograde print -o book.pdf

A puzzle is proper if it has just one solution. Two are equivalent if one is the other turned,
reflected or relabelled, or with its lines swapped in a way that keeps the rules.

Exit codes:
  0    Every puzzle was proper and done
  1    Some puzzle was improper or unfinished, an answer was not solved, no repair was found,
       or too few were made. The other results were written
  2    Wrong usage, a file that cannot be read or written, or an input with no puzzle in it
  130  Interrupted";

#[derive(Parser)]
#[command(name = "sudograde", version, about, after_help = EXAMPLES, max_term_width = 100)]
#[command(args_override_self = true, mut_subcommands(|it| it.mut_args(values::as_flag)))]
enum Cli {
    Solve(solve::Args),
    Grade(grade::Args),
    Batch(batch::Args),
    Check(check::Args),
    Hint(hint::Args),
    Repair(repair::Args),
    Generate(generate::Args),
    Print(print::Args),
    Completions(completions::Args),
}

/// Runs the command that these arguments name, after the program's own, and gives its exit code.
/// It may end the process itself.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = arguments.into_iter().map(input::shield_from_flags).collect();
    match run_command(arguments)
        .map_err(advice::for_run)
        .unwrap_or_else(|error| Exit::after(&error))
    {
        Exit::Interrupted => interrupt::end(),
        exit => exit as u8,
    }
}

fn run_command(arguments: Vec<OsString>) -> Result<Exit> {
    let mut cli = Cli::command();
    let arguments = &repeats::joined(&cli, arguments)?;
    let matches = cli.try_get_matches_from_mut(arguments).unwrap_or_else(|error| error.exit());
    let read_files = ReadFiles::named_in(&cli, &matches);
    read_files.spare_output_of(&matches)?;
    match Cli::from_arg_matches(&matches)? {
        Cli::Solve(args) => solve::run(args),
        Cli::Grade(args) => grade::run(args),
        Cli::Batch(args) => batch::run(args),
        Cli::Check(args) => check::run(args),
        Cli::Hint(args) => hint::run(args),
        Cli::Repair(args) => repair::run(args),
        Cli::Generate(args) => generate::run(args),
        Cli::Print(args) => print::run(args, arguments, read_files),
        Cli::Completions(args) => completions::run(args),
    }
}
