//! `print`: puzzles as a PDF book, or one as an SVG picture.

use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::cli::exit::{Exit, say};
use crate::cli::finding::{Depth, Finding};
use crate::cli::format::Format::{self, Pdf, Svg};
use crate::cli::input::{Chunk, Entry, Inputs};
use crate::cli::options::{InputArgs, OutputArgs, WorkArgs};
use crate::cli::progress::Progress;
use crate::cli::rows::Row;
use crate::cli::values;
use crate::render::{self, Book, BookOptions, Paper, PerPage};

const FORMATS: &[Format] = &[Pdf, Svg];
const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];
const PER_PAGE: [(&str, PerPage); 4] =
    [("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)];

/// A book is held in memory until it is complete.
const MAX_PUZZLES: u64 = 10_000;

const EXAMPLES: &str = "\
Examples:
  sudograde print puzzles/classic.txt -o classic.svg
  sudograde generate --band easy --count 24 | sudograde print --solutions -o book.pdf
  sudograde print puzzles/grades.txt --paper letter --per-page 6 --title 'Up the scale' -o book.pdf";

/// Make printable sheets: a PDF book, or an SVG picture of one puzzle
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// A title for the pages
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of the PDF's pages [default: a4]
    #[arg(long, ignore_case = true, value_parser = values::one_of(PAPERS))]
    paper: Option<Paper>,
    /// How many puzzles go on a page of the PDF [default: 4]
    #[arg(long, value_name = "N", value_parser = values::one_of(PER_PAGE))]
    per_page: Option<PerPage>,
    /// Add pages of solutions to the PDF
    #[arg(long)]
    solutions: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let format = args.output.format(FORMATS)?;
    for (flag, is_given) in [
        ("--solutions", args.solutions),
        ("--paper", args.paper.is_some()),
        ("--per-page", args.per_page.is_some()),
    ] {
        ensure!(format == Pdf || !is_given, "only a PDF has pages for {flag}");
    }
    let mut destination = args.output.open()?;
    ensure!(
        format == Svg || !destination.is_terminal(),
        "a PDF cannot be shown in a terminal: name a file for it, as in -o book.pdf"
    );
    let inputs = args.input.open()?;
    let (document, exit) = if format == Pdf { book(args, inputs)? } else { picture(args, inputs)? };
    if let Some(document) = document {
        destination.write(&document)?;
        destination.finish(exit)?;
    }
    Ok(exit)
}

/// The file, unless no puzzle was fit to print.
type Printed = (Option<Vec<u8>>, Exit);

fn picture(args: Args, inputs: Inputs) -> Result<Printed> {
    let chunk = inputs.only_record("an SVG picture shows one puzzle, and a PDF many")?;
    let entry = chunk.entry(0);
    let finding = Finding::of(entry.record, Depth::Rate, &mut args.work.grader());
    let row = Row::new(entry, &finding);
    let proper = row.puzzle.filter(|_| finding.solution().is_some());
    let svg = proper.map(|it| render::puzzle_svg(it, finding.rating(), args.title.as_deref()));
    Ok((svg.map(String::into_bytes), report(row.message())))
}

fn book(args: Args, inputs: Inputs) -> Result<Printed> {
    let Args { paper, per_page, title, solutions, work, .. } = args;
    let (paper, per_page) = (paper.unwrap_or(Paper::A4), per_page.unwrap_or(PerPage::Four));
    let mut book = Book::new(BookOptions { paper, per_page, title, solutions })?;
    let (chunks, failures) = inputs.read_up_to(MAX_PUZZLES);
    let entries: Vec<_> = chunks.iter().flat_map(Chunk::entries).collect();
    ensure!(
        entries.len() as u64 <= MAX_PUZZLES,
        "a book holds at most {MAX_PUZZLES} puzzles: split the list, or filter it with batch"
    );
    let (mut exit, mut is_empty) = (failures.report(), true);
    for (&entry, finding) in entries.iter().zip(rate_all(&entries, work)?) {
        let row = Row::new(entry, &finding);
        exit = exit.max(report(row.message()));
        if let Some((puzzle, solution)) = row.puzzle.zip(finding.solution()) {
            let refusal = book.add(puzzle, solution, finding.rating()).err();
            is_empty &= refusal.is_some();
            exit = exit.max(report(refusal.map(|why| format!("{}: {why}", entry.place()))));
        }
    }
    Ok(((!is_empty).then(|| book.finish()), exit))
}

fn rate_all(entries: &[Entry], work: WorkArgs) -> Result<Vec<Finding>> {
    let (pool, progress) = (work.pool()?, Progress::start());
    progress.expect(entries.len() as u64);
    let rate = |grader: &mut _, entry: &Entry| {
        let finding = Finding::of(entry.record, Depth::Rate, grader);
        progress.advance(1);
        finding
    };
    let findings = pool.install(|| entries.par_iter().map_init(|| work.grader(), rate).collect());
    progress.clear();
    Ok(findings)
}

fn report(message: Option<String>) -> Exit {
    message.map(say).map_or(Exit::Done, |()| Exit::Incomplete)
}
