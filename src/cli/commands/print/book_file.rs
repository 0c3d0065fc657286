//! The file that describes a whole book.
//!
//! Its keys become flags, and go through the parser ahead of the user's own. So they mean the same,
//! and a flag that is given as well wins.

use std::cell::RefCell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Arg, ArgAction, CommandFactory, Parser, ValueHint};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::args::Args;
use super::printable::Style;
use crate::cli::input::{ReadFiles, Source};
use crate::cli::{Cli, values};
use crate::render::Notes;
use crate::render::words::Words;

const BOOK_KEYS: &str = "contents, front, back, solution-pages, lesson-words, [words], [[chapter]]";
const CHAPTER_FLAGS: [&str; 7] =
    ["per-page", "caption", "size", "rules", "latin", "symbols", "strict"];

/// What there is to print.
pub struct Outline {
    pub args: Args,
    pub style: Style,
    pub has_contents: bool,
    /// Whether each puzzle names the page of its solution.
    pub names_pages: bool,
    pub front: Vec<PathBuf>,
    /// With none, the puzzles are those of `args`.
    pub chapters: Vec<Chapter>,
    pub back: Vec<PathBuf>,
}

pub struct Chapter {
    /// The file and line where it starts.
    pub place: String,
    pub heading: Option<String>,
    pub intro: Option<PathBuf>,
    /// The book's, with its own flags and puzzles.
    pub args: Args,
}

impl Outline {
    pub fn of_flags(args: Args) -> Self {
        let style = Style { words: Words::default(), notes: notes(&args), has_lesson_words: true };
        let (has_contents, names_pages, front, chapters, back) = Default::default();
        Self { args, style, has_contents, names_pages, front, chapters, back }
    }

    /// It adds every file that the book names to those that are `read`.
    pub fn read(
        path: &Path,
        typed: &Args,
        given: &[OsString],
        read: &mut ReadFiles,
    ) -> Result<Self> {
        let text = Source::File(path.into()).text()?;
        let (has_font, read) = (!typed.font.is_empty(), RefCell::new(read));
        let file = BookFile { path, text: &text, given, has_font, read };
        let table = DeTable::parse(&text).map_err(|error| {
            anyhow!("{}: {}", file.place(error.span().unwrap_or_default().start), error.message())
        })?;
        let mut outline = file.book(table.get_ref())?;
        outline.style.notes = notes(typed);
        let is_listed = !outline.chapters.is_empty();
        ensure!(
            !is_listed
                || typed.run.input.inputs.is_empty() && outline.args.pages.chapters.is_none(),
            "{} lists its chapters, so it takes no other puzzles and no --chapters",
            path.display()
        );
        Ok(outline)
    }

    /// The first of its parts that only a book has.
    pub fn first_part(&self) -> Option<&'static str> {
        let parts = [
            ("contents", self.has_contents),
            ("solution-pages", self.names_pages),
            ("front", !self.front.is_empty()),
            ("[[chapter]]", !self.chapters.is_empty()),
            ("back", !self.back.is_empty()),
        ];
        parts.into_iter().find_map(|(key, is_given)| is_given.then_some(key))
    }
}

/// The flag's caption takes the place of our words, but for those that a solver cannot do without.
fn notes(typed: &Args) -> Notes {
    if typed.caption.is_some() { Notes::Unseen } else { Notes::All }
}

struct BookFile<'a> {
    path: &'a Path,
    text: &'a str,
    /// The whole command line.
    given: &'a [OsString],
    /// The fonts of the command line take the place of the file's, and do not follow them.
    has_font: bool,
    read: RefCell<&'a mut ReadFiles>,
}

type Entry<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

impl BookFile<'_> {
    fn place(&self, at: usize) -> String {
        let line = 1 + self.text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        format!("{}:{line}", self.path.display())
    }

    /// Gives each key to `take`, and names the line of any that it refuses.
    fn each<'t>(
        &self,
        table: &'t DeTable<'t>,
        mut take: impl FnMut(&str, &'t DeValue<'t>) -> Result<()>,
    ) -> Result<()> {
        let mut entries: Vec<Entry> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        entries.into_iter().try_for_each(|(key, value)| {
            let place = || format!("{}: {}", self.place(key.span().start), key.get_ref());
            take(key.get_ref(), value.get_ref()).with_context(place)
        })
    }

    fn book<'t>(&self, table: &'t DeTable<'t>) -> Result<Outline> {
        let (mut book, mut flags) = (Outline::of_flags(self.parse(&[])?), Vec::new());
        let (mut words, mut chapters) = (None, Vec::new());
        self.each(table, |key, value| {
            match key {
                "contents" => book.has_contents = truth(value)?,
                "solution-pages" => book.names_pages = truth(value)?,
                "lesson-words" => book.style.has_lesson_words = truth(value)?,
                "front" => book.front = self.files(value)?,
                "back" => book.back = self.files(value)?,
                "words" => words = Some(value.as_table().context("write it as [words]")?),
                "chapter" => {
                    let tables = value.as_array().and_then(|all| {
                        all.iter().map(|it| Some((it.span().start, it.get_ref().as_table()?))).collect()
                    });
                    chapters = tables.context("write it as [[chapter]]")?;
                }
                _ => {
                    let flag = flag_named(key).with_context(|| {
                        format!("there is no such key; the keys are {BOOK_KEYS} and the long flags of print")
                    })?;
                    flags.extend(self.flags(&flag, value)?);
                }
            }
            Ok(())
        })?;
        if let Some(words) = words {
            self.each(words, |key, value| Ok(book.style.words.set(key, &text(value)?)?))?;
        }
        book.args = self.parse(&flags)?;
        ensure!(book.args.solutions || !book.names_pages, "solution-pages needs solutions = true");
        let chapters =
            chapters.into_iter().map(|(at, it)| self.chapter(it, self.place(at), flags.clone()));
        Ok(Outline { chapters: chapters.collect::<Result<_>>()?, ..book })
    }

    fn chapter<'t>(
        &self,
        table: &'t DeTable<'t>,
        place: String,
        mut flags: Vec<OsString>,
    ) -> Result<Chapter> {
        let (mut heading, mut intro, mut puzzles) = (None, None, Vec::new());
        self.each(table, |key, value| {
            match (key, flag_named(key).filter(|_| CHAPTER_FLAGS.contains(&key))) {
                ("heading", _) => heading = Some(text(value)?),
                ("intro", _) => intro = Some(self.file(value)?),
                ("puzzles", _) => puzzles = self.files(value)?,
                (_, Some(flag)) => flags.extend(self.flags(&flag, value)?),
                _ => bail!(
                    "a chapter's keys are heading, puzzles, intro, {}; the book's own go above the first table",
                    CHAPTER_FLAGS.join(", ")
                ),
            }
            Ok(())
        })?;
        ensure!(
            !puzzles.is_empty(),
            "{place}: a chapter needs a file of puzzles, as in puzzles = \"easy.txt\""
        );
        let mut args = self.parse(&flags)?;
        args.check(None).with_context(|| place.clone())?;
        args.run.input.inputs = puzzles.into_iter().map(Into::into).collect();
        Ok(Chapter { place, heading, intro, args })
    }

    /// The arguments that give a flag this value.
    fn flags(&self, flag: &Arg, value: &DeValue) -> Result<Vec<OsString>> {
        let name = flag.get_long().unwrap_or_default();
        let values: Vec<OsString> = match flag.get_action() {
            ArgAction::SetTrue => {
                return Ok(Vec::from_iter(truth(value)?.then(|| format!("--{name}").into())));
            }
            _ if name == "font" && self.has_font => Vec::new(),
            ArgAction::Append if flag.get_value_hint() == ValueHint::FilePath => {
                self.files(value)?.into_iter().map(Into::into).collect()
            }
            _ if name == "output" && text(value)? != "-" => vec![self.beside(&text(value)?).into()],
            _ if name == "rules" => vec![self.with_map_beside(text(value)?).into()],
            _ => vec![text(value)?.into()],
        };
        let flags = values.into_iter().map(|value| [format!("--{name}=").into(), value]);
        let flags: Vec<_> = flags.map(OsString::from_iter).collect();
        self.parse(&flags).map(|_| flags)
    }

    /// Rules may name the file of a map.
    fn with_map_beside(&self, mut rules: String) -> String {
        if let Some(name) = values::map_file(&rules, &self.beside("")) {
            let map = self.beside(&rules[name.clone()]);
            rules.replace_range(name, &map.to_string_lossy());
            self.read.borrow_mut().add(Source::File(map));
        }
        rules
    }

    fn parse(&self, flags: &[OsString]) -> Result<Args> {
        let (command, own) = self.given.split_at(2);
        match Cli::try_parse_from([command, flags, own].concat()) {
            Ok(Cli::Print(args)) => Ok(args),
            Ok(_) => unreachable!("the command is the same"),
            Err(error) => {
                let message = error.to_string();
                let cause = message.trim_start_matches("error: ").split("\n\n").next();
                bail!("{}", cause.unwrap_or_default().replace("\n ", ""))
            }
        }
    }

    fn beside(&self, name: &str) -> PathBuf {
        self.path.with_file_name(name)
    }

    fn file(&self, value: &DeValue) -> Result<PathBuf> {
        let path = self.beside(&text(value)?);
        path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        self.read.borrow_mut().add(Source::File(path.clone()));
        Ok(path)
    }

    /// One file, or a list of them.
    fn files(&self, value: &DeValue) -> Result<Vec<PathBuf>> {
        match value.as_array() {
            Some(values) => values.iter().map(|value| self.file(value.get_ref())).collect(),
            None => Ok(vec![self.file(value)?]),
        }
    }
}

fn flag_named(key: &str) -> Option<Arg> {
    let command = Cli::command();
    let mut flags = command.find_subcommand("print")?.get_arguments();
    flags.find(|flag| flag.get_long() == Some(key) && key != "book").cloned()
}

fn truth(value: &DeValue) -> Result<bool> {
    value.as_bool().context("give true or false, with no quotes")
}

fn text(value: &DeValue) -> Result<String> {
    Ok(match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::Datetime(date) => date.to_string(),
        _ => bail!("give one text in quotes, or a number"),
    })
}
