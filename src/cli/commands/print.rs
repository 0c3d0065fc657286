//! `print`: puzzles as a PDF book, or one as an SVG picture.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};

use crate::board::Puzzle;
use crate::cli::exit::{Exit, say};
use crate::cli::format::Format::{self, Pdf, Svg};
use crate::cli::input::{Chunk, Inputs};
use crate::cli::options::{InputArgs, OutputArgs, WorkArgs};
use crate::cli::progress::Progress;
use crate::cli::rows::Row;
use crate::cli::runner::{Items, Sink, Take};
use crate::cli::values;
use crate::grade::{Depth, Grader, Rating};
use crate::render;
use crate::render::pdf::{Book, BookOptions, Paper, PerPage};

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
type Document = (Option<Vec<u8>>, Exit);

fn picture(args: Args, inputs: Inputs) -> Result<Document> {
    let chunk = inputs.only_record("an SVG picture shows one puzzle, and a PDF many")?;
    let row = Row::new(chunk.entry(0), Depth::Rate, None, &mut args.work.grader());
    let proper = row.report.puzzle().filter(|_| row.report.assessment.solution().is_some());
    let svg = proper
        .map(|it| render::puzzle_svg(it, row.report.assessment.rating(), args.title.as_deref()));
    Ok((svg.map(String::into_bytes), report(row.message())))
}

fn book(args: Args, inputs: Inputs) -> Result<Document> {
    let Args { paper, per_page, title, solutions, work, .. } = args;
    let (paper, per_page) = (paper.unwrap_or(Paper::A4), per_page.unwrap_or(PerPage::Four));
    let book = Book::new(BookOptions { paper, per_page, title, solutions })?;
    let (chunks, remarks) = inputs.read_up_to(MAX_PUZZLES);
    let count = chunks.last().map_or(0, |chunk| chunk.numbers().end);
    ensure!(
        count <= MAX_PUZZLES,
        "a book holds at most {MAX_PUZZLES} puzzles: split the list, or filter it with batch"
    );
    let mut binder = Binder { book, exit: remarks.report(), progress: Progress::start() };
    binder.progress.expect(count);
    let source = |take: Take<Chunk>| chunks.into_iter().try_for_each(take);
    work.runner(binder.progress.clone()).run(source, &mut binder, |_, _| rate)?;
    let Binder { book, exit, .. } = binder;
    Ok(((!book.is_empty()).then(|| book.finish()), exit))
}

/// What a book needs to know of one record.
struct Leaf {
    place: String,
    cause: Option<String>,
    /// The puzzle and its solution, if it is proper.
    grids: Option<(Puzzle, Puzzle)>,
    rating: Option<Rating>,
}

fn rate(chunk: &Chunk, number: u64, grader: &mut Grader, _: &mut String) -> Leaf {
    let entry = chunk.entry(number);
    let row = Row::new(entry, Depth::Rate, None, grader);
    let (puzzle, assessment) = (row.report.puzzle(), &row.report.assessment);
    let grids = puzzle.cloned().zip(assessment.solution().cloned());
    Leaf { place: entry.place(), cause: row.cause(), grids, rating: assessment.rating() }
}

struct Binder {
    book: Book,
    exit: Exit,
    progress: Progress,
}

impl Sink for Binder {
    type Note = Leaf;

    fn add(&mut self, leaf: Leaf, _: &str) -> Result<ControlFlow<()>> {
        let Leaf { place, cause, grids, rating } = leaf;
        let added = grids.map(|(puzzle, solution)| self.book.add(&puzzle, &solution, rating));
        for cause in cause.into_iter().chain(added.and_then(Result::err).map(|it| it.to_string())) {
            self.progress.aside(|| say(format_args!("{place}: {cause}")));
            self.exit = self.exit.max(Exit::Incomplete);
        }
        Ok(ControlFlow::Continue(()))
    }
}

fn report(message: Option<String>) -> Exit {
    message.map(say).map_or(Exit::Done, |()| Exit::Incomplete)
}
