//! Finds the puzzles in a JSON value. Its strings and lists of cells are read as lines of text.

use serde_json::value::RawValue;

use crate::board::Puzzle;
use crate::read::cells::choice::{completes, is_another};
use crate::read::cells::evidence::{LONG, SHORTEST};
use crate::read::cells::rules::{Stated, is_map};
use crate::read::cells::text::{has_cells, span};
use crate::read::error::ReadError;
use crate::read::lines::count_breaks;
use crate::read::names;
use crate::read::object::{DEEPEST, Object, is_scalar, text_of};
use crate::read::options::Context;
use crate::read::record::{Item, Origin, Record, Skip};
use crate::read::records::assembler::Assembler;

/// Well past the cells of any grid. A longer list is cut here, which leaves it as wrong.
const MOST_CELLS: usize = 1 << 13;
/// The digits of the largest 64-bit number.
const LONGEST_ID: usize = 20;

type Field<'a> = (String, &'a str);
/// An item, with the index of the field that it is in.
type Found = (usize, Item);

/// Reads a well-formed value that starts on this line. If it `is_item` of a list, it may be a row of
/// the same grid as the one before.
pub fn read(text: &str, line: u64, is_item: bool, assembler: &mut Assembler) {
    if !is_item {
        assembler.finish();
        assembler.queue.forget();
    }
    Document { text, offset: 0, line, assembler }.value(text, 0);
    if !is_item {
        assembler.finish();
    }
}

struct Document<'a> {
    text: &'a str,
    /// A place in the text, and the line that it is on.
    offset: usize,
    line: u64,
    assembler: &'a mut Assembler,
}

impl Document<'_> {
    fn line_of(&mut self, part: &str) -> u64 {
        let (offset, bytes) = (span(self.text, part).start, self.text.as_bytes());
        if offset >= self.offset {
            self.line += count_breaks(&bytes[self.offset..offset]);
        } else {
            self.line -= count_breaks(&bytes[offset..self.offset]);
        }
        self.offset = offset;
        self.line
    }

    fn value(&mut self, value: &str, depth: usize) {
        let line = self.line_of(value);
        let read = match value.as_bytes().first() {
            Some(b'[' | b'{') if depth > DEEPEST => Err(format!("it nests over {DEEPEST} deep")),
            Some(b'[') => serde_json::from_str(value)
                .map(|items: Vec<&RawValue>| self.array(&items, line, depth))
                .map_err(|error| error.to_string()),
            Some(b'{') => serde_json::from_str(value)
                .map(|Object(fields)| self.object(value, &fields, line, depth))
                .map_err(|error| error.to_string()),
            Some(b'-' | b'0'..=b'9') if !self.may_be_cells(value) => return,
            _ => return self.lines(line, &text_of(value)),
        };
        if let Err(cause) = read {
            self.assembler.push_fault(line, ReadError::Json { line, cause });
        }
    }

    /// A number is a puzzle only under a name for one, or if it is whole and too long to be an id.
    fn may_be_cells(&self, number: &str) -> bool {
        let is_whole = number.bytes().all(|byte| byte.is_ascii_digit());
        match self.assembler.context.is_named.get() {
            true => is_whole && number.len() >= SHORTEST || number.contains(['e', 'E']),
            false => is_whole && number.len() > LONGEST_ID,
        }
    }

    fn lines(&mut self, line: u64, text: &str) {
        text.lines().for_each(|text| self.assembler.push_line(line, text.as_bytes()));
    }

    fn array(&mut self, items: &[&RawValue], line: u64, depth: usize) {
        let items = || items.iter().map(|item| item.get());
        let cells = items().filter(|item| item.len() <= "null".len()).count();
        if cells * 2 > items().len() && items().all(|item| item.len() < SHORTEST && is_scalar(item))
        {
            let mut text = String::new();
            for cell in items().take(MOST_CELLS).map(text_of) {
                text.extend([if cell.trim().is_empty() { "." } else { cell.trim() }, " "]);
            }
            return self.lines(line, &text);
        }
        self.assembler.finish();
        items().for_each(|item| self.value(item, depth + 1));
        self.assembler.finish();
    }

    fn object(&mut self, text: &str, fields: &[Field], line: u64, depth: usize) {
        self.assembler.finish();
        let earlier = std::mem::take(&mut self.assembler.queue.items);
        let own = stated(fields, &self.assembler.context);
        let outer = &mut self.assembler.context.outer_rules;
        let own = own.map(|stated| stated.over(outer));
        let outer = own.map(|own| std::mem::replace(outer, own));
        let mut found = self.puzzles_of(fields, line, depth);
        if let Some(outer) = outer {
            self.assembler.context.outer_rules = outer;
        }
        describe(&mut found, text, fields);
        let queue = &mut self.assembler.queue;
        queue.forget();
        queue.items = earlier;
        if found.is_empty() {
            queue.skip(line, Skip::Text);
        }
        queue.items.extend(found.into_iter().map(|(_, item)| item));
    }

    /// What a field's value or key gives. With no record in it, it only describes the object.
    fn found_by(&mut self, index: usize, read: impl FnOnce(&mut Self)) -> Vec<Found> {
        self.assembler.queue.forget();
        read(self);
        self.assembler.finish();
        self.assembler.context.own_rules = None;
        let items = std::mem::take(&mut self.assembler.queue.items);
        let has_record = items.iter().any(|item| matches!(item, Item::Record(_)));
        items.into_iter().filter(|_| has_record).map(|item| (index, item)).collect()
    }

    /// A key may be a puzzle itself, with its solution or anything else for a value.
    fn field(
        &mut self,
        index: usize,
        (key, value): &Field,
        is_named: bool,
        depth: usize,
    ) -> Vec<Found> {
        let was_named = self.assembler.context.is_named.replace(is_named);
        let mut found = self.found_by(index, |it| it.value(value, depth + 1));
        self.assembler.context.is_named.set(was_named);
        let line = has_cells(key).then(|| self.line_of(value));
        let keyed = line.map(|line| self.found_by(index, |it| it.lines(line, key)));
        for own in keyed.into_iter().flatten() {
            let Some(key) = puzzle(&own) else { continue };
            found.retain(|it| !puzzle(it).is_some_and(|it| !key.is_full() && completes(it, key)));
            if is_another(key, &found.iter().filter_map(puzzle).collect::<Vec<_>>()) {
                found.insert(0, own);
            }
        }
        found
    }

    /// Only the field named for the puzzle is read, or else all but what is derived from one.
    fn puzzles_of(&mut self, fields: &[Field], line: u64, depth: usize) -> Vec<Found> {
        let keys = || fields.iter().map(|(key, _)| key.as_str());
        let named = names::puzzle_column(keys());
        let marks = names::marks_column(keys()).filter(|&index| is_scalar(fields[index].1));
        let mut read = |at| self.field(at, &fields[at], [named, marks].contains(&Some(at)), depth);
        let mut found: Vec<_> = marks.into_iter().flat_map(&mut read).collect();
        if found.is_empty() {
            found.extend(named.into_iter().flat_map(&mut read));
        }
        let is_derived = |index: &usize| names::is_derived(&fields[*index].0);
        let others = (0..fields.len())
            .filter(|&at| ![named, marks].contains(&Some(at)) && map_in(&fields[at]).is_none());
        // A row of our own is one record, whatever columns it has kept.
        let is_own_row = || {
            let has = |wanted| fields.iter().find(|(key, _)| key == wanted).map(|it| text_of(it.1));
            has("puzzle").is_some() && has("status").is_some_and(|it| names::is_status(&it))
        };
        if found.iter().filter_map(record).count() == 1 || is_own_row() {
            let own: Vec<_> = found.iter().filter_map(puzzle).collect();
            let mut beside =
                others.clone().filter(|at| has_cells(fields[*at].1) && !is_derived(at));
            let is_unread =
                |at: &usize| read(*at).iter().filter_map(puzzle).any(|it| is_another(it, &own));
            let unread = beside.find(is_unread).map(|at| (at, Skip::Beside(fields[at].0.clone())));
            found.extend(unread.map(|(at, why)| (at, Item::Skipped(line, why))));
        } else {
            found.extend(others.clone().filter(|index| !is_derived(index)).flat_map(&mut read));
            found.sort_by_key(|(index, _)| *index);
        }
        let is_grid =
            |index: &usize| !["error", "label", "rules", "steps"].contains(&&*fields[*index].0);
        if found.is_empty() && named.is_none() {
            let derived = others.filter(is_derived).filter(is_grid).flat_map(&mut read);
            found.extend(derived.filter(|it| record(it).is_some()).take(1));
        }
        drop_extras(&mut found, fields);
        // A number in the field named for the puzzle is only its id.
        let is_empty = !found.iter().any(|it| record(it).is_some());
        if let Some(index) = named.filter(|&it| is_empty && fields[it].1.starts_with(['"', 'n'])) {
            let error = ReadError::EmptyField(fields[index].0.clone());
            found.push((index, Item::Record(Record::untitled(line, Err(error)))));
        }
        found
    }
}

fn stated(fields: &[Field], context: &Context) -> Option<Stated> {
    let map = fields.iter().find_map(map_in).map(|map| map.parse());
    let word = rules_of(fields).and_then(|text| context.rules_in_field(&text));
    (word.is_some() || map.is_some()).then_some(Stated { word, map })
}

fn map_in((key, value): &Field) -> Option<String> {
    names::is_for_map(key).then(|| text_of(value)).filter(|text| is_map(text))
}

/// An object's rules, unless they are empty.
fn rules_of(fields: &[Field]) -> Option<String> {
    let (_, value) = fields[names::rules_column(fields.iter().map(|(key, _)| key.as_str()))?];
    Some(rules_text(value)).filter(|rules| !rules.trim().is_empty())
}

/// Rules come as one text, or as a list of them.
pub(super) fn rules_text(value: &str) -> String {
    let list = serde_json::from_str::<Vec<String>>(value).map(|rules| rules.join("+"));
    list.unwrap_or_else(|_| text_of(value))
}

fn record((_, item): &Found) -> Option<&Record> {
    if let Item::Record(record) = item { Some(record) } else { None }
}

fn puzzle(found: &Found) -> Option<&Puzzle> {
    record(found)?.puzzle.as_ref().ok()
}

/// Gives an object's only record its other fields, or each of several its key.
fn describe(found: &mut [Found], text: &str, fields: &[Field]) {
    let is_grid = |record: &Record, key: &str| {
        record
            .puzzle
            .as_ref()
            .is_ok_and(|puzzle| key.len() >= puzzle.cells().len() && has_cells(key))
    };
    let is_only = found.iter().filter_map(record).count() == 1;
    for (own, item) in found {
        match item {
            Item::Skipped(..) | Item::Record(Record { origin: Origin::Object { .. }, .. }) => {}
            Item::Record(record) if is_only => {
                let label = label(record, *own, fields);
                record.origin = Origin::Object { text: text.into(), label, own: *own };
            }
            Item::Record(record)
                if record.label().is_empty() && !is_grid(record, &fields[*own].0) =>
            {
                record.origin = Origin::Title(fields[*own].0.chars().take(LONG).collect());
            }
            Item::Record(_) => {}
        }
    }
}

/// The field `label`, or else the other scalars.
fn label(record: &Record, own: usize, fields: &[Field]) -> String {
    if let Some((_, value)) = fields.iter().find(|(key, value)| key == "label" && is_scalar(value))
    {
        return text_of(value);
    }
    // Beside a position, the puzzle is only its givens again.
    let is_position = record.puzzle.as_ref().is_ok_and(|puzzle| puzzle.has_marks());
    let givens =
        names::puzzle_column(fields.iter().map(|(key, _)| key.as_str())).filter(|_| is_position);
    let others = fields.iter().enumerate().filter(|(index, (key, value))| {
        *index != own && Some(*index) != givens && is_scalar(value) && !names::is_derived(key)
    });
    let others = others.filter(|(_, field)| map_in(field).is_none());
    let values = others.map(|(_, (_, value))| text_of(value)).filter(|value| !value.is_empty());
    values.collect::<Vec<_>>().join(" ")
}

/// Beside a puzzle, a full grid that completes it is its solution, and a short number is an id.
fn drop_extras(found: &mut Vec<Found>, fields: &[Field]) {
    fn open(found: &Found) -> Option<&Puzzle> {
        puzzle(found).filter(|puzzle| !puzzle.is_full())
    }
    if !found.iter().any(|it| open(it).is_some()) {
        return;
    }
    let is_extra = |at: usize| match record(&found[at]).map(|record| &record.puzzle) {
        None => false,
        Some(Err(ReadError::Unusable(_))) => true,
        Some(Err(_)) => fields[found[at].0].1.len() < SHORTEST * 2,
        Some(Ok(grid)) => {
            [at.wrapping_sub(1), at + 1].iter().filter_map(|&it| found.get(it)).any(|other| {
                other.0 != found[at].0 && open(other).is_some_and(|puzzle| completes(grid, puzzle))
            })
        }
    };
    let mut extras = (0..found.len()).map(is_extra).collect::<Vec<_>>().into_iter();
    found.retain(|_| extras.next() == Some(false));
}
