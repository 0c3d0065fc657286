//! The flags that shape a PDF, and the binding of puzzles into one.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{ValueEnum, ValueHint};

use super::Args;
use super::leaves::{self, Leaf, Wording};
use crate::cli::escape::on_a_page;
use crate::cli::exit::{Exit, say};
use crate::cli::{advice, values};
use crate::grade::Band;
use crate::render::pdf::{
    Answers, Book, BookError, BookOptions, Length, Paper, PerPage, Print, Typeface,
};

/// The largest collections of Chinese, Japanese and Korean fonts are smaller.
const MAX_FONT_MB: u64 = 256;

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
    chapters: Option<Chapters>,
    /// The heading of a PDF's solutions [default: Solutions]
    #[arg(long, value_name = "TEXT", requires = "solutions", help_heading = "Words")]
    solutions_title: Option<String>,
    /// A TrueType or OpenType font for a PDF, and then perhaps a bold one. The built-in font has
    /// Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Words")]
    font: Vec<PathBuf>,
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
    fn book_options(&self) -> BookOptions {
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

pub fn print(args: Args) -> Result<Exit> {
    let mut destination = args.output.open()?;
    ensure!(
        !destination.is_terminal(),
        "a PDF cannot be shown in a terminal: name a file for it, as in -o book.pdf"
    );
    let paths = &args.book.font;
    ensure!(paths.len() <= 2, "give --font at most twice: a regular font, and then a bold one");
    let cannot_use = |path: &Path| format!("cannot use the font {}", path.display());
    let files = paths.iter().map(|path| read_font(path).with_context(|| cannot_use(path)));
    let files: Vec<_> = files.collect::<Result<_>>()?;
    let fonts = files
        .iter()
        .zip(paths)
        .map(|(data, path)| Typeface::new(data).with_context(|| cannot_use(path)));
    let mut book =
        Book::new(args.book_options(), fonts.collect::<Result<_>>()?).map_err(advised)?;
    // A fault in the template's own words would be every puzzle's.
    let mut words = args.caption.iter().flat_map(|caption| caption.own_words());
    words.try_for_each(|text| book.check_letters(text)).map_err(advised)?;

    let (chunks, reading) = leaves::read(args.input.open()?)?;
    let wording = Wording { caption: args.caption.as_ref(), file_name: None };
    let (leaves, grading) = leaves::grade(chunks, &wording, args.work)?;
    let exit = bind(leaves, &args, &mut book)?.max(reading).max(grading);
    if !book.is_empty() {
        let (pdf, shortfalls) = book.finish().map_err(advised)?;
        shortfalls.into_iter().map(advice::for_printing).for_each(say);
        destination.write(&pdf)?;
        destination.finish(exit)?;
    }
    Ok(exit)
}

fn read_font(path: &Path) -> Result<Vec<u8>> {
    let (mut data, limit) = (Vec::new(), MAX_FONT_MB << 20);
    File::open(path)?.take(limit + 1).read_to_end(&mut data)?;
    ensure!(data.len() as u64 <= limit, "it is larger than {MAX_FONT_MB} MB");
    Ok(data)
}

fn advised(error: BookError) -> anyhow::Error {
    anyhow!(advice::for_book(&error))
}

/// A puzzle that cannot be printed is reported, and takes no number.
fn bind(mut leaves: Vec<Leaf>, args: &Args, book: &mut Book) -> Result<Exit> {
    let (mut number, mut exit) = (args.first_number.into(), Exit::Done);
    let chapters = args.book.chapters;
    if chapters == Some(Chapters::Band) {
        leaves.sort_by_key(|leaf| (band(leaf).is_none(), band(leaf)));
    }
    for chapter in leaves.chunk_by(|a, b| chapters.is_none_or(|by| by.joins(a, b))) {
        let begun = book.begin_chapter(chapters.and_then(|by| by.heading(&chapter[0])));
        begun.map_err(advised).with_context(|| format!("the chapter at {}", chapter[0].place))?;
        for leaf in chapter {
            match book.add(leaf.exercise(number, |usual| usual.numbered(number))) {
                Ok(()) => number += 1,
                Err(error) => {
                    say(format_args!("{}: {}", leaf.place, advised(error)));
                    exit = Exit::Incomplete;
                }
            }
        }
    }
    Ok(exit)
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Chapters {
    Band,
    File,
}

impl Chapters {
    fn joins(self, a: &Leaf, b: &Leaf) -> bool {
        match self {
            Self::Band => band(a) == band(b),
            Self::File => a.source == b.source,
        }
    }

    fn heading(self, first: &Leaf) -> Option<String> {
        match self {
            Self::Band => {
                let (initial, rest) = band(first).map_or("ungraded", Band::name).split_at(1);
                Some(initial.to_uppercase() + rest)
            }
            Self::File => {
                let path = first.source.as_deref().filter(|&path| path != "-")?;
                Some(on_a_page(Path::new(path).file_stem()?.to_str()?))
            }
        }
    }
}

fn band(leaf: &Leaf) -> Option<Band> {
    Some(leaf.rating?.band())
}
