//! What an INPUT argument names: a file, standard input, or a puzzle typed in place.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use same_file::Handle;

use super::bytes;
use crate::read::{self, ReadOptions, Record};

/// The cells of the smallest grid.
const FEWEST_CELLS: usize = 16;
/// Far more than a grid, or a text of a book, takes.
const TEXT_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// The text of the INPUT argument with this number, from 1.
    Typed(usize, String),
}

impl Source {
    /// A file if there is one of that name, and otherwise a puzzle if it looks like one.
    pub fn named(argument: &OsStr, number: usize, options: &ReadOptions) -> Result<Self> {
        if argument == "-" {
            return Ok(Self::Stdin);
        }
        let Err(no_file) = Path::new(argument).metadata() else {
            return Ok(Self::File(argument.into()));
        };
        let text = argument.to_string_lossy();
        let records = read::typed(&text, options);
        if !records.is_empty() && (!has_extension(&text) || records.iter().all(is_bare_puzzle)) {
            return Ok(Self::Typed(number, text.into()));
        }
        let cells = text.chars().filter(|symbol| !symbol.is_whitespace());
        if cells.clone().all(|symbol| symbol.is_ascii_digit() || ".-_*".contains(symbol)) {
            let count = cells.count();
            bail!("{text:?} is neither a file nor a grid: a 9×9 has 81 cells, not {count}");
        }
        ensure!(!text.contains("://"), "{text} is a link with no puzzle in it, and is not fetched");
        let is_like_a_path = has_extension(&text) || text.contains(std::path::is_separator);
        if no_file.kind() == io::ErrorKind::NotFound && !is_like_a_path {
            bail!("{text:?} is neither a file nor a grid");
        }
        bail!("cannot read {text}: {no_file}")
    }

    /// The one puzzle that the arguments make together, as when a grid is typed without quotes.
    pub fn joined(arguments: &[OsString], options: &ReadOptions) -> Option<Self> {
        let words: Vec<_> = arguments.iter().map(|it| it.to_str()).collect::<Option<_>>()?;
        // The reader would pass over any other word, such as a mistyped file name.
        let is_part = |word: &&str| {
            word.chars().count() == words[0].chars().count() && !Path::new(word).is_file()
        };
        let is_whole =
            |text: &str| matches!(&read::typed(text, options)[..], [only] if is_bare_puzzle(only));
        if !words.iter().all(is_part) || words.iter().all(|word| is_whole(word)) {
            return None;
        }
        let mut texts = ["\n", " "].into_iter().map(|gap| words.join(gap));
        texts.find(|text| is_whole(text)).map(|text| Self::Typed(1, text))
    }

    /// The whole text, of a source that is not a list of puzzles.
    pub fn text(&self) -> Result<String> {
        let mut text = Vec::new();
        let mut read = |from: &mut dyn Read| {
            bytes::text(from)?.reader.take(TEXT_BYTES as u64 + 1).read_to_end(&mut text)
        };
        match self {
            Self::Stdin => read(&mut io::stdin()),
            Self::File(path) => File::open(path).and_then(|mut file| read(&mut file)),
            Self::Typed(_, text) => return Ok(text.clone()),
        }
        .with_context(|| format!("cannot read {self}"))?;
        ensure!(text.len() <= TEXT_BYTES, "{self} is too long: the limit is 1 MB");
        String::from_utf8(text).map_err(|error| {
            let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = 1 + memchr::memchr_iter(b'\n', sound).count();
            anyhow!("{self}:{line}: the text is not UTF-8: save the file as UTF-8")
        })
    }

    /// The value of the field `file`.
    pub fn file_name(&self) -> Option<std::borrow::Cow<'_, str>> {
        match self {
            Self::Stdin => Some("-".into()),
            Self::File(path) => Some(path.to_string_lossy()),
            Self::Typed(..) => None,
        }
    }

    /// The size in bytes, if it is known beforehand.
    pub fn size(&self) -> Option<u64> {
        let size_of = |path: &Path| Some(path.metadata().ok().filter(|it| it.is_file())?.len());
        match self {
            Self::Stdin => size_of(Path::new("/dev/stdin")),
            Self::File(path) => size_of(path),
            Self::Typed(..) => Some(0),
        }
    }

    /// Whether it is this file, and has something in it.
    pub fn is(&self, file: &Handle) -> bool {
        // Opening a named pipe would wait for its writer, but that has no size.
        self.size().is_some_and(|size| size > 0)
            && match self {
                Self::File(path) => Handle::from_path(path),
                _ => Handle::stdin(),
            }
            .is_ok_and(|own| own == *file)
    }

    /// Where a record is, for a message.
    pub fn place(&self, line: u64) -> String {
        match self {
            Self::Typed(..) if line == 1 => self.to_string(),
            _ => format!("{self}:{line}"),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("stdin"),
            Self::File(path) => path.display().fmt(f),
            Self::Typed(number, _) => write!(f, "argument {number}"),
        }
    }
}

/// Joins a word such as `rules=…` to the puzzle typed before it, as when a line is pasted unquoted.
pub fn with_their_words(arguments: &[OsString]) -> Vec<OsString> {
    let is_typed = |argument: &OsString| argument != "-" && !Path::new(argument).exists();
    let is_word =
        |text: &str| ["rules=", "symbols=", "practice="].iter().any(|it| text.starts_with(it));
    let lines = arguments.chunk_by(|before, argument| {
        argument.to_str().is_some_and(is_word) && is_typed(before) && is_typed(argument)
    });
    lines.map(|words| words.join(OsStr::new(" "))).collect()
}

fn is_bare_puzzle(record: &Record) -> bool {
    record.puzzle.is_ok() && record.label().is_empty()
}

/// Whether the text is one word that ends like a file's name, and is not a link.
fn has_extension(text: &str) -> bool {
    let is_extension = |end: &str| {
        (2..=10).contains(&end.len()) && end.chars().all(|symbol| symbol.is_ascii_alphabetic())
    };
    !text.contains(|symbol: char| symbol.is_whitespace() || symbol == '?')
        && !text.contains("://")
        && text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}

/// Puts a space before a puzzle that starts with `-` for a blank, so that it is not read as a flag.
pub fn shield_from_flags(argument: OsString) -> OsString {
    let Some(text) = argument.to_str().filter(|text| text.starts_with('-')) else {
        return argument;
    };
    let spells_no_flag =
        text.len() >= 4 * FEWEST_CELLS || !text.contains(|symbol: char| symbol.is_lowercase());
    if text.len() >= FEWEST_CELLS && spells_no_flag && !text.contains(['=', '/']) {
        return format!(" {text}").into();
    }
    argument
}
