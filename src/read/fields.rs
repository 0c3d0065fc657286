//! The one puzzle of a table's row or a JSON object, under the rules that its other fields state.

use std::borrow::Cow;

use super::cells::{SHORTEST, is_another};
use super::text::{Prior, only_puzzle};
use super::{Decoded, ReadError, ReadOptions, Role, Stated, json, names, replies, stated};
use crate::board::{Caging, Puzzle, Rules, Shape};

pub struct Field<'a> {
    pub name: &'a str,
    pub role: Role,
    pub text: Cow<'a, str>,
}

/// A puzzle, with the number of its field.
pub type Found = (usize, Decoded);
/// A row's puzzle, and the fault of any other that it has.
pub type Picked = (Found, Option<ReadError>);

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
                Role::Other | Role::Unnamed if stated::is_map(text) => stated.map = Some(text),
                Role::Other if text == "true" && is_rule(&field.name.replace('_', "-")) => {
                    fault = Some(ReadError::unread_rules(field.name));
                }
                Role::Unnamed if names::is(field.name, "variant") && is_rule(text) => {
                    stated.rules.push(text)
                }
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
        order.sort_by_key(|it| it.1.role);
        let (mut found, is_named) = (Vec::new(), self.named().is_some());
        for (at, Field { role, text, .. }) in order {
            let (prior, is_wanted) = match role {
                Role::Puzzle(_) => (Prior::Named, found.is_empty() || may_be_cells(text)),
                Role::Derived => {
                    (Prior::None, found.is_empty() && !is_named && self.cages.is_none())
                }
                _ if *role > Role::Derived => break,
                // A link or a code has no spaces.
                _ => (
                    Prior::None,
                    may_be_cells(text)
                        || found.is_empty() && text.len() > 10 && !text.contains(' '),
                ),
            };
            match is_wanted.then(|| only_puzzle(text, &self.options, prior)).flatten() {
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
        found.sort_by_key(|(at, puzzle)| (self.all[*at].role.min(Role::Other), worth(puzzle)));
        found
    }

    /// A killer needs no givens.
    pub fn pick(&self, found: Vec<Found>) -> Option<Picked> {
        let map = found.iter().skip(1).find(|it| matches!(it.1, Err(ReadError::LoneMap(_))));
        let map = map.map(|it| ReadError::unread_rules(self.all[it.0].name));
        let mut found = found.into_iter();
        let (own, mut puzzle) = found.next().or_else(|| {
            let is_empty = self.named().is_none_or(|at| json::holds_nothing(&self.all[at].text));
            let shape = json::cages(self.cages.filter(|_| is_empty)?, None)
                .and_then(|it| self.options.shape(it.size()));
            Some((usize::MAX, shape.map(|it| Puzzle::empty(&it))))
        })?;
        let unread = found.find(|(_, other)| match (other, &puzzle) {
            (Ok(other), own) => own.as_ref().map_or(!other.is_full(), |own| is_another(other, own)),
            (Err(error), _) => matches!(error, ReadError::Several(_)),
        });
        // Version 3 of our formats has the givens in `puzzle`, and the whole position here.
        let marks = self.all.iter().find(|it| it.role == Role::Pencilmarks);
        if let Some((marks, own)) = marks.zip(puzzle.as_ref().ok().filter(|it| !it.has_marks())) {
            let options =
                ReadOptions { rules: own.shape().rules().clone(), ..(*self.options).clone() };
            puzzle = only_puzzle(&marks.text, &options, Prior::Named).unwrap_or(puzzle);
        }
        let puzzle = self.finish(map.map_or(puzzle, Err));
        Some(((own, puzzle), unread.map(|it| ReadError::Beside(self.place(it.0)))))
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

    /// The fault of having no puzzle.
    pub fn nothing(&self) -> Found {
        let place = self.named().map_or("the row".into(), |at| self.place(at));
        (usize::MAX, Err(ReadError::Nothing(place)))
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
    let is_cell = |byte: &u8| byte.is_ascii() && !byte.is_ascii_lowercase() || *byte == b'x';
    let mut pieces = text.as_bytes().chunks_exact(8);
    text.len() >= SHORTEST && (text.starts_with('[') || pieces.any(|it| it.iter().all(is_cell)))
}
