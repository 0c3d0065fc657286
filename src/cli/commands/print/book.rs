//! Binds puzzles into a PDF.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::args::{Args, Chapters, PageArgs};
use super::book_file::{Chapter, Outline};
use super::fonts::{self, advised};
use super::markdown;
use super::printable::{self, Printable, Style};
use crate::api::Band;
use crate::cli::advice;
use crate::cli::escape::on_a_page;
use crate::cli::exit::{Exit, say};
use crate::render::pdf::{Answers, Block, Book, BookOptions, Print};
use crate::render::words::{Word, Words};

pub fn print(outline: &Outline) -> Result<Exit> {
    let Outline { args, style, .. } = outline;
    let mut destination = args.run.output.open()?;
    ensure!(
        !destination.is_terminal,
        "a PDF cannot be shown in a terminal: name a file for it, as in -o book.pdf"
    );
    let book = Book::new(options(outline), fonts::typesetter(&args.font)?).map_err(advised)?;
    let mut binder = Binder { book, style, printed: 0, exit: Exit::Done };
    let [front, back] = [&outline.front, &outline.back]
        .map(|paths| paths.iter().map(|path| binder.text(path, args)).collect::<Result<_>>());
    binder.book.enclose(front?, back?);
    if outline.chapters.is_empty() {
        binder.list(args)?;
    }
    for chapter in &outline.chapters {
        binder.chapter(chapter).with_context(|| chapter.place.clone())?;
    }
    let Binder { book, exit, .. } = binder;
    if !book.is_empty() {
        let (pdf, shortfalls) = book.finish().map_err(advised)?;
        shortfalls.into_iter().map(advice::for_printing).for_each(say);
        destination.write(&pdf)?;
        destination.finish(exit)?;
    }
    Ok(exit)
}

fn options(outline: &Outline) -> BookOptions {
    let args = &outline.args;
    let PageArgs { paper, margin, gutter, solutions_per_page: per_page, .. } = args.pages;
    let (heading, are_referred_to) = (args.pages.solutions_title.clone(), outline.names_pages);
    BookOptions {
        paper,
        margin,
        gutter,
        print: if args.pages.large_print { Print::Large } else { Print::Usual },
        is_roomy: args.book.is_some(),
        title: args.title.clone(),
        author: args.pages.author.clone(),
        has_title_page: args.pages.title_page,
        has_contents: outline.has_contents,
        words: outline.style.words.clone(),
        answers: args.solutions.then_some(Answers { heading, per_page, are_referred_to }),
    }
}

struct Binder<'a> {
    book: Book,
    style: &'a Style,
    printed: u64,
    exit: Exit,
}

impl Binder<'_> {
    fn text(&mut self, path: &Path, args: &Args) -> Result<Vec<Block>> {
        markdown::read(path, &args.run.input.grid, &self.style.words, &mut self.book.typesetter)
    }

    fn chapter(&mut self, Chapter { heading, intro, args, .. }: &Chapter) -> Result<()> {
        let intro =
            intro.as_ref().map(|path| self.text(path, args)).transpose()?.unwrap_or_default();
        self.book.begin_chapter(heading.clone(), intro, args.pages.per_page).map_err(advised)?;
        let printables = self.read(args)?;
        self.add(&printables, args);
        Ok(())
    }

    /// The puzzles of a book that lists no chapters.
    fn list(&mut self, args: &Args) -> Result<()> {
        let (mut printables, chapters) = (self.read(args)?, args.pages.chapters);
        if chapters == Some(Chapters::Band) {
            printables.sort_by_key(|printable| (band(printable).is_none(), band(printable)));
        }
        for chapter in printables.chunk_by(|a, b| chapters.is_none_or(|by| by.joins(a, b))) {
            let heading = chapters.and_then(|by| by.heading(&chapter[0], &self.style.words));
            let begun = self.book.begin_chapter(heading, Vec::new(), args.pages.per_page);
            begun
                .map_err(advised)
                .with_context(|| format!("the chapter at {}", chapter[0].place))?;
            self.add(chapter, args);
        }
        Ok(())
    }

    fn read(&mut self, args: &Args) -> Result<Vec<Printable>> {
        // A fault in the template's own words would be every puzzle's.
        let mut words = args.caption.iter().flat_map(|caption| caption.own_words());
        words.try_for_each(|text| self.book.typesetter.check_letters(text)).map_err(advised)?;
        let (entries, reading) = printable::read(args.run.input.open()?, self.printed)?;
        let (printables, grading) = printable::grade(entries, args, None)?;
        self.exit = self.exit.max(reading).max(grading);
        Ok(printables)
    }

    /// A puzzle that cannot be printed is reported, and takes no number.
    fn add(&mut self, printables: &[Printable], args: &Args) {
        for printable in printables {
            if let Err(error) = self.add_one(printable, args) {
                say(format_args!("{}: {error}", printable.place));
                self.exit = self.exit.max(Exit::Incomplete);
            }
        }
    }

    fn add_one(&mut self, printable: &Printable, args: &Args) -> Result<()> {
        let turn = args.turn(self.printed);
        let mut exercise = printable.exercise(args.caption.as_ref(), turn, self.style)?;
        if args.caption.is_none() {
            exercise = exercise.numbered(turn.number, &self.style.words);
        }
        self.book.add(exercise).map_err(advised)?;
        self.printed += 1;
        Ok(())
    }
}

impl Chapters {
    fn joins(self, a: &Printable, b: &Printable) -> bool {
        match self {
            Self::Band => band(a) == band(b),
            Self::File => a.row.report.place.file == b.row.report.place.file,
        }
    }

    fn heading(self, first: &Printable, words: &Words) -> Option<String> {
        match self {
            Self::Band => {
                let name = band(first).map_or(words.say(Word::Ungraded, &[]), |it| words.name(it));
                let mut letters = name.chars();
                Some(letters.next()?.to_uppercase().chain(letters).collect())
            }
            Self::File => {
                let path = first.row.report.place.file.as_deref().filter(|&path| path != "-")?;
                Some(on_a_page(Path::new(path).file_stem()?.to_str()?))
            }
        }
    }
}

fn band(printable: &Printable) -> Option<Band> {
    Some(printable.row.report.rating()?.band())
}
