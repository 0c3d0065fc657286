//! Other programs' files, whose lines are all theirs: OpenSudoku's XML, and Solo's saved games.

use crate::read::cells::choice;
use crate::read::options::Context;

/// The file that the last line was in.
#[derive(Default)]
pub enum SavedFile {
    #[default]
    None,
    OpenSudoku,
    /// With its settings, which are the first half of a game ID.
    Solo(String),
}

pub enum Part {
    /// A line that only wraps or describes the puzzles.
    Wrapping,
    Code(String),
}

impl SavedFile {
    /// What a line is to its file, unless it can be read by itself.
    pub fn part(&mut self, line: &str, context: &Context) -> Option<Part> {
        if line.starts_with("SAVEFILE:") {
            *self = Self::Solo(String::new());
        } else if line.starts_with('<') && line.contains("<opensudoku") {
            *self = Self::OpenSudoku;
        }
        let is_markup = || line.starts_with('<') && choice::find(line, context).is_empty();
        match self {
            Self::None => (line.starts_with("<?xml") && is_markup()).then_some(Part::Wrapping),
            Self::OpenSudoku => {
                if line.contains("</opensudoku") {
                    *self = Self::None;
                }
                is_markup().then_some(Part::Wrapping)
            }
            Self::Solo(settings) => {
                match solo_entry(line) {
                    Some(("DESC", cells)) => {
                        return Some(Part::Code(format!("{settings}:{cells}")));
                    }
                    Some(("PARAMS", own)) => *settings = own.into(),
                    Some(_) => {}
                    None => *self = Self::None,
                }
                matches!(self, Self::Solo(_)).then_some(Part::Wrapping)
            }
        }
    }
}

/// The key and the value of `KEY     :length:value`.
fn solo_entry(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':').filter(|(key, _)| key.len() == 8)?;
    let (length, value) = rest.split_once(':')?;
    length.parse::<usize>().is_ok().then_some((key.trim_end(), value))
}
