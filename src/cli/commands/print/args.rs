//! The flags of `print`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{ValueEnum, ValueHint};
use jiff::ToSpan;
use jiff::civil::Date;

use crate::cli::format::Format::{self, Pdf, Svg};
use crate::cli::options::{OutputArgs, RunArgs};
use crate::cli::rows::{Template, Turn};
use crate::cli::values;
use crate::render::pdf::{Length, Paper, PerPage};

/// They are held in memory until all are known.
pub const MAX_PUZZLES: u64 = 10_000;

pub const FORMATS: &[Format] = &[Pdf, Svg];

const EXAMPLES: &str = "\
Examples:
  sudograde print puzzles/classic.txt -o classic.svg
  sudograde generate --band easy --count 24 | sudograde print --solutions -o book.pdf
  sudograde print puzzles/grades.txt --paper 6x9in --chapters band --title 'Up the scale' -o b.pdf
  sudograde print --book puzzles/book/book.toml -o book.pdf
  sudograde generate --count 7 | sudograde print --start-date 2027-01-04 -o 'art/{date}.pdf'";

/// Make a PDF book that a printer will accept, or a picture of each puzzle
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", OutputArgs::offering(FORMATS)))]
pub struct Args {
    /// A TOML file that describes a whole book: its chapters, texts and words, and any of these flags
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub book: Option<PathBuf>,
    /// Add the solutions: pages at the end of a book, or a file beside each picture
    #[arg(long)]
    pub solutions: bool,
    /// A title for the pages. Any lines after the first go only on the title page
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    pub title: Option<String>,
    /// The words under each grid, with {number}, {date} and any field of --columns, as in '{number}.
    /// {label}'. An empty one prints none
    #[arg(long, value_name = "TEMPLATE", help_heading = "Words")]
    pub caption: Option<Template>,
    /// The first puzzle's number
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = "Words")]
    pub first_number: u32,
    /// The first puzzle's {date}, as in 2027-01-04. Each puzzle after it gets the next day
    #[arg(long, value_name = "DATE", value_parser = start_date, help_heading = "Words")]
    start_date: Option<Date>,
    /// A TrueType or OpenType font for a PDF, and then perhaps a bold one. The built-in font has
    /// Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Words")]
    pub font: Vec<PathBuf>,
    #[command(flatten)]
    pub pages: PageArgs,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pages of a book")]
pub struct PageArgs {
    /// a4, a5, letter, or any size such as 6x9in or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    pub paper: Option<Paper>,
    /// The top, bottom and outer margins, as in 0.25in or 10mm [default: 0.5in]
    #[arg(long, value_name = "LENGTH")]
    pub margin: Option<Length>,
    /// The inner margin [default: as the others, or what printers ask for a book this thick]
    #[arg(long, value_name = "LENGTH")]
    pub gutter: Option<Length>,
    /// Puzzles a page [default: 4, or fewer to keep the type legible]
    #[arg(long, value_name = "N", value_parser = values::one_of(PerPage::NAMED))]
    pub per_page: Option<PerPage>,
    /// Solutions a page [default: 6, or fewer to keep the type legible]
    #[arg(long, value_name = "N", value_parser = values::one_of(PerPage::NAMED))]
    pub solutions_per_page: Option<PerPage>,
    /// Use no type under 16 pt
    #[arg(long)]
    pub large_print: bool,
    /// Start with a page for the title
    #[arg(long)]
    pub title_page: bool,
    /// Make a chapter of each band, easiest first, or of each input file, headed by its name
    #[arg(long, value_name = "BY", ignore_case = true)]
    pub chapters: Option<Chapters>,
    /// The author, for the title page and the PDF's properties
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    pub author: Option<String>,
    /// The heading of a PDF's solutions [default: Solutions]
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    pub solutions_title: Option<String>,
}

impl PageArgs {
    pub fn first_given(&self) -> Option<&'static str> {
        let flags = [
            ("--paper", self.paper.is_some()),
            ("--margin", self.margin.is_some()),
            ("--gutter", self.gutter.is_some()),
            ("--per-page", self.per_page.is_some()),
            ("--solutions-per-page", self.solutions_per_page.is_some()),
            ("--large-print", self.large_print),
            ("--title-page", self.title_page),
            ("--chapters", self.chapters.is_some()),
            ("--author", self.author.is_some()),
            ("--solutions-title", self.solutions_title.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }
}

impl Args {
    /// Refuses a flag that needs another. The parser cannot, since that one may be in a book file.
    pub fn check(&self, file_name: Option<&Template>) -> Result<()> {
        let has_date = self.caption.iter().chain(file_name).any(Template::has_date);
        let (pages, solutions) = (&self.pages, ("--solutions", self.solutions));
        for (flag, is_given, (other, is_met)) in [
            ("--solutions-per-page", pages.solutions_per_page.is_some(), solutions),
            ("--solutions-title", pages.solutions_title.is_some(), solutions),
            ("--title-page", pages.title_page, ("--title", self.title.is_some())),
            ("{date}", has_date, ("--start-date", self.start_date.is_some())),
        ] {
            ensure!(is_met || !is_given, "{flag} needs {other}");
        }
        Ok(())
    }

    /// That of the puzzle after this many.
    pub fn turn(&self, printed: u64) -> Turn {
        let date = self.start_date.map(|start| start.saturating_add((printed as i64).days()));
        Turn { number: u64::from(self.first_number) + printed, date }
    }
}

fn start_date(text: &str) -> Result<Date, &'static str> {
    let has_room = |date: &Date| date.checked_add((MAX_PUZZLES as i64).days()).is_ok();
    text.parse().ok().filter(has_room).ok_or("give a year, a month and a day, as in 2027-01-04")
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Chapters {
    Band,
    File,
}
