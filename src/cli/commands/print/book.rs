//! Binds puzzles into a PDF.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::args::{Args, Chapters};
use super::printable::{self, Printable, Wording};
use crate::cli::advice;
use crate::cli::escape::on_a_page;
use crate::cli::exit::{Exit, say};
use crate::cli::input::Inputs;
use crate::grade::Band;
use crate::render::pdf::{Book, BookError, Typeface};

/// The largest collections of Chinese, Japanese and Korean fonts are smaller.
const MAX_FONT_MB: u64 = 256;

pub fn print(args: Args, inputs: Inputs) -> Result<Exit> {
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

    let (chunks, reading) = printable::read(inputs)?;
    let wording = Wording { caption: args.caption.clone(), file_name: None };
    let (printables, grading) = printable::grade(chunks, wording, args.work)?;
    let exit = bind(printables, &args, &mut book)?.max(reading).max(grading);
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
fn bind(mut printables: Vec<Printable>, args: &Args, book: &mut Book) -> Result<Exit> {
    let (mut number, mut exit) = (args.first_number.into(), Exit::Done);
    let chapters = args.book.chapters;
    if chapters == Some(Chapters::Band) {
        printables.sort_by_key(|printable| (band(printable).is_none(), band(printable)));
    }
    for chapter in printables.chunk_by(|a, b| chapters.is_none_or(|by| by.joins(a, b))) {
        let begun = book.begin_chapter(chapters.and_then(|by| by.heading(&chapter[0])));
        begun.map_err(advised).with_context(|| format!("the chapter at {}", chapter[0].place))?;
        for printable in chapter {
            match book.add(printable.exercise(number, |usual| usual.numbered(number))) {
                Ok(()) => number += 1,
                Err(error) => {
                    say(format_args!("{}: {}", printable.place, advised(error)));
                    exit = Exit::Incomplete;
                }
            }
        }
    }
    Ok(exit)
}

impl Chapters {
    fn joins(self, a: &Printable, b: &Printable) -> bool {
        match self {
            Self::Band => band(a) == band(b),
            Self::File => a.source == b.source,
        }
    }

    fn heading(self, first: &Printable) -> Option<String> {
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

fn band(printable: &Printable) -> Option<Band> {
    Some(printable.rating?.band())
}
