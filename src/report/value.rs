//! What a field can hold.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

use serde::{Serialize, Serializer};

use crate::board::Puzzle;
use crate::explain::position::Mistake;
use crate::grade::effort::Minutes;
use crate::techniques::Technique;

pub enum Value<'a> {
    Count(u64),
    Flag(bool),
    Minutes(Minutes),
    /// From 0 to 1.
    Share(f64),
    /// One of our own names, which need no escaping.
    Name(&'static str),
    Technique(Technique),
    /// All that is needed to read it back. Like the next two, it needs no escaping.
    Puzzle(Cow<'a, Puzzle>),
    Givens(&'a Puzzle),
    Pencilmarks(&'a Puzzle),
    /// It may hold the user's text, so whoever writes it must escape it.
    Text(Cow<'a, str>),
    Uses(Vec<(Technique, usize)>),
    Mistakes(&'a [Mistake]),
    /// It fits no column.
    List(serde_json::Value),
}

impl Value<'_> {
    /// Whether its bare text is its JSON too.
    #[inline]
    pub fn is_bare_in_json(&self) -> bool {
        use Value::{Count, Flag, List, Minutes, Share};
        matches!(self, Count(_) | Flag(_) | Minutes(_) | Share(_) | List(_))
    }

    /// Appends it as bare text. Usual values allocate nothing.
    #[inline]
    pub fn push(&self, text: &mut String) {
        match self {
            Self::Count(count) => push_display(count, text),
            Self::Flag(flag) => text.push_str(if *flag { "true" } else { "false" }),
            Self::Minutes(minutes) => push_display(minutes, text),
            Self::Share(share) => push_display(format_args!("{share:?}"), text),
            Self::Name(name) => text.push_str(name),
            Self::Technique(technique) => push_display(technique, text),
            Self::Puzzle(puzzle) => puzzle.push_text(text),
            Self::Givens(grid) => grid.push_givens(text),
            Self::Pencilmarks(grid) => grid.push_marks(text),
            Self::List(list) => push_display(list, text),
            Self::Text(words) => text.push_str(words),
            Self::Uses(uses) => {
                let uses: Vec<_> = uses.iter().map(|(name, n)| format!("{name}:{n}")).collect();
                text.push_str(&uses.join(" "));
            }
            Self::Mistakes(mistakes) => {
                let cells: Vec<_> = mistakes.iter().map(|it| it.cell.to_string()).collect();
                text.push_str(&cells.join(" "));
            }
        }
    }
}

impl Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Room for a 9×9.
        let mut text = String::with_capacity(81);
        self.push(&mut text);
        f.write_str(&text)
    }
}

pub fn push_display(value: impl Display, text: &mut String) {
    write!(text, "{value}").expect("a string takes any text");
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Count(count) => count.serialize(serializer),
            Self::Flag(flag) => flag.serialize(serializer),
            Self::Minutes(minutes) => minutes.serialize(serializer),
            Self::Share(share) => share.serialize(serializer),
            Self::Uses(uses) => {
                serializer.collect_map(uses.iter().map(|(name, count)| (name.to_string(), count)))
            }
            Self::Mistakes(mistakes) => mistakes.serialize(serializer),
            Self::List(list) => list.serialize(serializer),
            Self::Name(name) => name.serialize(serializer),
            _ => serializer.collect_str(self),
        }
    }
}
