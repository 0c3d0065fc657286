//! The one puzzle of a table's row or a JSON object, under the rules that its other fields state.

use std::borrow::Cow;

use super::cells::likeness::solves;
use super::cells::{SHORTEST, is_another};
use super::text::only_puzzle;
use super::{Decoded, ReadError, ReadOptions, Role, Stated, json, names, replies, stated};
use crate::board::{Caging, Puzzle, Rules, Shape};
use crate::sorting::Sorting;

pub struct Field<'a> {
    pub name: &'a str,
    pub role: Role,
    pub text: Cow<'a, str>,
}

/// A puzzle, with the number of its field.
pub type Found = (usize, Decoded);

/// A row's puzzle.
pub struct Picked {
    pub puzzle: Decoded,
    /// The field that has its cells.
    pub field: Option<usize>,
    /// The fault of any other puzzle in the row.
    pub unread: Option<ReadError>,
}

/// A row's fields, with what they say of its puzzle.
pub struct Fields<'a> {
    all: &'a [Field<'a>],
    pub options: Cow<'a, ReadOptions>,
    cages: Option<&'a str>,
    pub fault: Option<ReadError>,
}

impl<'a> Fields<'a> {
    pub fn new(all: &'a [Field<'a>], options: &'a ReadOptions) -> Self {
        let (mut stated, mut cages, mut fault) = (Stated::default(), None, None);
        // A sentence such as `Fill in every row` gives way to rules that the user gave.
        let is_prose = |text: &str| text.parse::<Rules>().is_err_and(|it| it.is_prose());
        let is_rule = |text: &str| text.parse::<Rules>().is_ok_and(|it| it != Rules::CLASSIC);
        for field in all {
            let text = field.text.trim();
            match field.role {
                // `"shape": "111222333…"`
                Role::Other | Role::Unnamed if stated::is_map(text) => stated.map = Some(text),
                // `"anti_knight": true`
                Role::Other if text == "true" && is_rule(&field.name.replace('_', "-")) => {
                    fault = Some(ReadError::unread_rules(field.name));
                }
                // `"variant": "diagonal"`, but not `"variant": "B"`
                Role::Unnamed if names::is(field.name, "variant") && is_rule(text) => {
                    stated.rules.push(text)
                }
                // `7,53..7…,rules=diagonal`
                Role::Unnamed => stated.rules.extend(Stated::on_line(text).rules),
                role if role < Role::Rules || json::holds_nothing(text) => {}
                Role::Rules if options.has_rules && is_prose(text) && !text.contains('=') => {}
                Role::Rules => stated.rules.push(text.trim_start_matches("rules=")),
                Role::Map if text.len() >= SHORTEST => stated.map = Some(text),
                Role::Cages => cages = Some(text),
                _ => fault = Some(ReadError::unread_rules(field.name)),
            }
        }
        let mut options = Cow::Borrowed(options);
        match (!stated.is_empty()).then(|| stated.over(&options)) {
            Some(Ok(own)) => options = Cow::Owned(own),
            own => fault = fault.or(own.and_then(Result::err)),
        }
        if cages.is_some() {
            options.to_mut().rules.caging = Caging::None;
        }
        Self { all, options, cages, fault }
    }

    /// In a row that we wrote, other puzzles are columns that were kept.
    pub fn is_ours(&self) -> bool {
        self.all.iter().any(|it| it.role == Role::Status && names::is_status(&it.text))
    }

    /// The field with the surest name for a puzzle.
    fn named(&self) -> Option<usize> {
        let (at, field) = self.all.iter().enumerate().min_by_key(|it| it.1.role)?;
        field.role.is_puzzle().then_some(at)
    }

    /// The puzzles in the fields, with the row's own first.
    pub fn puzzles(&self) -> Vec<Found> {
        let mut order: Vec<_> = self.all.iter().enumerate().collect();
        order.order_by(|it| it.1.role);
        let (mut found, is_named) = (Vec::new(), self.named().is_some());
        let is_word = |text: &str| text.len() > 10 && !text.contains(' ');
        for (at, Field { role, text, .. }) in order {
            let is_wanted = match role {
                Role::Puzzle(_) => found.is_empty() || may_be_cells(text),
                // A link or a code has no spaces.
                Role::Other | Role::Unnamed => {
                    may_be_cells(text) || found.is_empty() && is_word(text)
                }
                Role::Derived => found.is_empty() && !is_named && self.cages.is_none(),
                _ => break,
            };
            match is_wanted.then(|| only_puzzle(text, &self.options)).flatten() {
                // An id may have a 4×4's length, and a full grid beside `puzzle` is a solution.
                Some(Err(ReadError::UnclearSize { .. })) if !role.is_puzzle() => {}
                Some(Ok(it)) if is_named && !role.is_puzzle() && it.is_full() => {}
                puzzle => found.extend(puzzle.map(|it| (at, it))),
            }
            if is_named && self.is_ours() {
                break;
            }
        }
        let worth = |puzzle: &Decoded| puzzle.as_ref().map_or(1, |it| 2 * u8::from(it.is_full()));
        found.order_by(|(at, puzzle)| (self.all[*at].role.min(Role::Other), worth(puzzle)));
        // In `{"board": …, "unsolved": …}`, the better name may be the solution's.
        if let [(_, Ok(first)), (_, Ok(second)), ..] = &found[..]
            && solves(first, second.cells())
        {
            found.swap(0, 1);
        }
        found
    }

    /// The first of these is the row's own.
    pub fn pick(&self, found: Vec<Found>) -> Picked {
        let mut found = found.into_iter();
        let Some((own, mut puzzle)) = found.next() else {
            return Picked { puzzle: self.without_cells(), field: None, unread: None };
        };
        let mut unread = None;
        for (at, other) in found {
            let is_unread = match (&other, &puzzle) {
                (Ok(other), Ok(own)) => is_another(other, own),
                (Ok(other), Err(_)) => !other.is_full(),
                (Err(error), _) => matches!(error, ReadError::Several(_)),
            };
            unread = unread.or(is_unread.then(|| ReadError::Beside(self.place(at))));
            // `"layout": [[1, 1, 1, 1], [2, 2, …` may be a jigsaw's.
            if matches!(other, Err(ReadError::LoneMap(_)))
                && !stated::is_map(self.all[at].text.trim())
            {
                puzzle = Err(ReadError::unread_rules(self.all[at].name));
            }
        }
        let puzzle = self.finish(puzzle.and_then(|it| self.with_marks(it)));
        Picked { puzzle, field: Some(own), unread }
    }

    /// Version 3 of our formats has the givens in `puzzle`, and the whole position in `pencilmarks`.
    fn with_marks(&self, puzzle: Puzzle) -> Decoded {
        let marks = self.all.iter().find(|it| it.role == Role::Pencilmarks && !puzzle.has_marks());
        let Some(marks) = marks else { return Ok(puzzle) };
        let options =
            ReadOptions { rules: puzzle.shape().rules().clone(), ..(*self.options).clone() };
        only_puzzle(&marks.text, &options).unwrap_or(Ok(puzzle))
    }

    /// A killer needs no givens.
    fn without_cells(&self) -> Decoded {
        let is_empty = self.named().is_none_or(|at| json::holds_nothing(&self.all[at].text));
        let place = || self.named().map_or("the row".into(), |at| self.place(at));
        let cages = self.cages.filter(|_| is_empty).ok_or_else(|| ReadError::Nothing(place()))?;
        let shape = json::cages(cages, None).and_then(|it| self.options.shape(it.size()));
        self.finish(shape.map(|it| Puzzle::empty(&it)))
    }

    /// A puzzle that was read with [`Self::options`], under all that the fields state.
    pub fn finish(&self, puzzle: Decoded) -> Decoded {
        let puzzle = self.fault.clone().map_or(puzzle, Err)?;
        let Some(cages) = self.cages else { return Ok(puzzle) };
        let cages = Caging::Cages(json::cages(cages, Some(puzzle.size()))?);
        let shape = Shape::new(puzzle.size(), &puzzle.shape().rules().with_caging(cages))?;
        Ok(puzzle.with_shape(&shape))
    }

    pub fn prompted(&self, prompt: &str) -> Decoded {
        self.finish(replies::puzzle_in_prompt(prompt, &self.options, &Default::default()))
    }

    fn place(&self, at: usize) -> String {
        match self.all[at].name {
            "" => format!("column {}", at + 1),
            name => format!("the field {:?}", String::from_iter(name.chars().take(40))),
        }
    }
}

/// A quick test that prose fails: somewhere it has eight bytes with no lower-case letter.
pub fn may_be_cells(text: &str) -> bool {
    let is_cell = |byte: &u8| match byte {
        b'a'..=b'z' => *byte == b'x',
        _ => byte.is_ascii() || "…·•".as_bytes().contains(byte),
    };
    let mut pieces = text.as_bytes().chunks_exact(8);
    if text.len() < SHORTEST {
        // A spreadsheet makes `5.3E+80` of a puzzle.
        return text.contains("E+");
    }
    text.starts_with('[') || pieces.any(|it| it.iter().all(is_cell))
}
