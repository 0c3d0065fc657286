//! The flags of `print`.

use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};

use crate::api::options::WorkOptions;
use crate::cli::format::Format::{self, Pdf, Svg};
use crate::cli::options::{InputArgs, OutputArgs};
use crate::cli::rows::Template;
use crate::cli::values;
use crate::render::pdf::{Answers, BookOptions, Length, Paper, PerPage, Print};

pub const FORMATS: &[Format] = &[Pdf, Svg];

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
    pub solutions: bool,
    /// A title for the pages. Any lines after the first go only on the title page
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    pub title: Option<String>,
    /// The words under each grid, with {number} and any field of --columns, as in '{number}.
    /// {label}'. An empty one prints none
    #[arg(long, value_name = "TEMPLATE", help_heading = "Words")]
    pub caption: Option<Template>,
    /// The first puzzle's number
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = "Words")]
    pub first_number: u32,
    #[command(flatten)]
    pub book: BookArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub work: WorkOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pages of a PDF")]
pub struct BookArgs {
    /// a4, a5, letter, or any size such as 6x9in or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// The top, bottom and outer margins, as in 0.25in or 10mm [default: 0.5in]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// The inner margin [default: as the others, or what printers ask for a book this thick]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Puzzles a page [default: 4, or fewer to keep the type legible]
    #[arg(long, value_name = "N", value_parser = values::one_of(PerPage::NAMED))]
    per_page: Option<PerPage>,
    /// Solutions a page [default: 6, or fewer to keep the type legible]
    #[arg(long, value_name = "N", value_parser = values::one_of(PerPage::NAMED))]
    #[arg(requires = "solutions")]
    solutions_per_page: Option<PerPage>,
    /// Use no type under 16 pt
    #[arg(long)]
    large_print: bool,
    /// Start with a page for the title
    #[arg(long, requires = "title")]
    title_page: bool,
    /// Make a chapter of each band, easiest first, or of each input file, headed by its name
    #[arg(long, value_name = "BY", ignore_case = true)]
    pub chapters: Option<Chapters>,
    /// The heading of a PDF's solutions [default: Solutions]
    #[arg(long, value_name = "TEXT", requires = "solutions", help_heading = "Words")]
    solutions_title: Option<String>,
    /// A TrueType or OpenType font for a PDF, and then perhaps a bold one. The built-in font has
    /// Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Words")]
    pub font: Vec<PathBuf>,
}

impl BookArgs {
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
            ("--solutions-title", self.solutions_title.is_some()),
            ("--font", !self.font.is_empty()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }
}

impl Args {
    pub fn book_options(&self) -> BookOptions {
        let BookArgs { paper, margin, gutter, per_page, .. } = self.book;
        let heading = self.book.solutions_title.clone();
        BookOptions {
            paper,
            margin,
            gutter,
            per_page,
            print: if self.book.large_print { Print::Large } else { Print::Usual },
            title: self.title.clone(),
            has_title_page: self.book.title_page,
            answers: self
                .solutions
                .then_some(Answers { heading, per_page: self.book.solutions_per_page }),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Chapters {
    Band,
    File,
}
