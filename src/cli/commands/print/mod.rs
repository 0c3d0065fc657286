//! `print`: puzzles as a PDF book, or as SVG pictures.

mod book;
mod leaves;
mod pictures;

use anyhow::{Result, bail};
use book::BookArgs;

use crate::cli::exit::Exit;
use crate::cli::format::Format::{self, Pdf, Svg};
use crate::cli::options::{InputArgs, OutputArgs, WorkArgs};
use crate::cli::rows::Template;

const FORMATS: &[Format] = &[Pdf, Svg];

const EXAMPLES: &str = "\
Examples:
  sudograde print puzzles/classic.txt -o classic.svg
  sudograde generate --band easy --count 24 | sudograde print --solutions -o book.pdf
  sudograde print puzzles/grades.txt --paper 6x9in --chapters band --title 'Up the scale' -o b.pdf
  sudograde generate --count 7 | sudograde print --solutions --caption '' -o 'art/{number}.svg'";

/// Make a PDF book that a printer will accept, or an SVG picture of each puzzle
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// Add the solutions: pages at the end of a PDF, or a file beside each SVG picture
    #[arg(long)]
    solutions: bool,
    /// A title for the pages. Any lines after the first go only on the title page
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    title: Option<String>,
    /// The words under each grid, with {number} and any field of --columns, as in '{number}.
    /// {label}'. An empty one prints none
    #[arg(long, value_name = "TEMPLATE", help_heading = "Words")]
    caption: Option<Template>,
    /// The first puzzle's number
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = "Words")]
    first_number: u32,
    #[command(flatten)]
    book: BookArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let path = args.output.path().and_then(|path| path.to_str());
    let file_name = path.filter(|path| Template::is_meant(path)).map(str::parse).transpose()?;
    match (args.output.format(FORMATS)?, file_name, args.book.first_given()) {
        (Pdf, None, _) => book::print(args),
        (Pdf, Some(_), _) => bail!("a PDF is one file: for a file for each puzzle, write SVG"),
        (_, _, Some(flag)) => bail!("only a PDF has pages for {flag}"),
        (_, file_name, None) => pictures::print(args, file_name),
    }
}
