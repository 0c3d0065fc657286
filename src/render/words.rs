//! Every word that goes on a printed page, so that a book can have its own in their place.

use std::collections::HashMap;
use std::fmt::Display;

use crate::grade::Band;
use crate::techniques::Topic;

macro_rules! words {
    ($($word:ident $key:literal $english:literal,)*) => {
        #[derive(Clone, Copy)]
        pub enum Word { $($word),* }

        /// Each word's key and its English, which has places in braces.
        const ENGLISH: &[(&str, &str)] = &[$(($key, $english)),*];
    };
}

words! {
    Contents "contents" "Contents",
    Solutions "solutions" "Solutions",
    Puzzle "puzzle" "Puzzle {number}",
    Solution "solution" "Solution {number}",
    SolutionPage "solution-page" "Solution on page {page}",
    Rating "rating" "{band}, grade {grade}",
    RatingBound "rating-bound" "{band}, grade {grade} or less",
    Ungraded "ungraded" "ungraded",
    Find "find" "Find the {pattern}",
    Latin "latin" "Latin square: no boxes",
    Jigsaw "jigsaw" "Jigsaw: regions for boxes",
    NoRepeats "no-repeats" "No repeats {where}",
    Diagonal "diagonal" "on a diagonal",
    Windoku "windoku" "in a shaded window",
    Disjoint "disjoint" "at the same place in each box",
    AntiKnight "anti-knight" "a knight's move apart",
    AntiKing "anti-king" "in cells that touch at a corner",
    NonConsecutive "non-consecutive" "Cells that share an edge never differ by 1",
    Killer "killer" "The digits of a cage differ, and make its sum",
    Symbols "symbols" "Use {symbols}",
}

/// Without one of these, a word would leave out what it is there to say.
const NEEDED_PLACES: [&str; 4] = ["{number}", "{page}", "{where}", "{symbols}"];

/// As a date's format spells them.
const CALENDAR: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday January \
    February March April May June July August September October November December";

/// The letters of a short name, such as `Mon`.
const SHORT: usize = 3;

#[derive(Debug, thiserror::Error)]
pub enum WordError {
    #[error(
        "there is no such word; the words are {}, and the name of any band, technique, pattern, \
         weekday or month",
        ENGLISH.iter().map(|(key, _)| *key).collect::<Vec<_>>().join(", ")
    )]
    Unknown,
    #[error("it must have {place}, as in {english:?}")]
    MissingPlace { place: &'static str, english: &'static str },
    #[error("it can have only the places that are in {0:?}")]
    UnknownPlace(String),
}

/// The default is all English.
#[derive(Clone, Debug, Default)]
pub struct Words(HashMap<String, String>);

impl Words {
    /// An empty text prints nothing.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), WordError> {
        let Some(&(key, english)) = ENGLISH.iter().find(|(own, _)| own.eq_ignore_ascii_case(key))
        else {
            let mut dates = CALENDAR.split(' ').flat_map(|name| [name, &name[..SHORT]]);
            let name = Band::ALL
                .map(Band::name)
                .into_iter()
                .find(|it| it.eq_ignore_ascii_case(key))
                .map(String::from);
            let name = name.or_else(|| key.parse::<Topic>().map(|it| it.to_string()).ok());
            let name = name.or_else(|| Some(dates.find(|it| it.eq_ignore_ascii_case(key))?.into()));
            self.0.insert(name.ok_or(WordError::Unknown)?, text.into());
            return Ok(());
        };
        let is_lost = |place: &&str| english.contains(place) && !text.contains(place);
        if let Some(place) = NEEDED_PLACES.into_iter().find(is_lost).filter(|_| !text.is_empty()) {
            return Err(WordError::MissingPlace { place, english });
        }
        if places(text).any(|place| !english.contains(place)) {
            return Err(WordError::UnknownPlace(english.into()));
        }
        self.0.insert(key.into(), text.into());
        Ok(())
    }

    /// A word, with these values in the places of its English, in their order there.
    pub fn say(&self, word: Word, values: &[&dyn Display]) -> String {
        let (key, english) = ENGLISH[word as usize];
        let text = self.0.get(key).map_or(english, String::as_str);
        let fill = |text: String, (place, value): (&str, &&dyn Display)| {
            text.replace(place, &value.to_string())
        };
        places(english).zip(values).fold(text.into(), fill).trim().into()
    }

    /// The user's word for a weekday or month. Without a short one, it is the start of the long one.
    pub fn of_calendar(&self, english: &str, is_short: bool) -> Option<String> {
        let start = english.get(..SHORT)?;
        let long = CALENDAR.split(' ').find(|it| it[..SHORT].eq_ignore_ascii_case(start))?;
        let own = self.0.get(&long[..SHORT]).filter(|_| is_short && long.len() > SHORT);
        let letters = if is_short { SHORT } else { usize::MAX };
        own.cloned().or_else(|| Some(self.0.get(long)?.chars().take(letters).collect()))
    }

    /// What a band, a technique or a pattern is called.
    pub fn name(&self, english: impl Display) -> String {
        let english = english.to_string();
        self.0.get(&english).cloned().unwrap_or(english)
    }
}

/// The places in a text, each with its braces.
fn places(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('}').filter_map(|part| Some(&part[part.rfind('{')?..]))
}
