//! Rows whose columns the user has named. Each row is one record, and nothing is guessed.

use std::sync::Arc;

use crate::board::Puzzle;
use crate::cancel::Cancel;
use crate::read::cells::quick;
use crate::read::cells::text::span;
use crate::read::dialogue::puzzle_in_prompt;
use crate::read::error::ReadError;
use crate::read::lines::count_breaks;
use crate::read::object::{self, DEEPEST};
use crate::read::options::{Chosen, ReadOptions};
use crate::read::record::{Header, Origin, Record};
use crate::read::records::assembler::Assembler;
use crate::read::{fields, names};

/// The header of a table, if a line has the column for the puzzles.
pub fn header(line: &str, chosen: &Chosen) -> Option<(Header, u8)> {
    let delimiter = fields::commonest_delimiter(line).unwrap_or(b',');
    let names: Header = fields::split(line, delimiter).iter().map(|it| it.trim().into()).collect();
    chosen.puzzle_column(&names).map(|_| (names, delimiter))
}

impl Assembler {
    pub fn push_chosen_row(&mut self, line: u64, row: &str, table: &(Header, u8), chosen: &Chosen) {
        let (header, delimiter) = table;
        let cell = |column| fields::spans(row.as_bytes(), *delimiter).nth(column);
        let text = |column| cell(column).map(|span| fields::unquote(&row[span]));
        let own = chosen.puzzle_column(header).expect("the header has it");
        let rules = names::rules_column(header.iter().map(String::as_str)).and_then(text);
        let puzzle = self.prompted(&text(own).unwrap_or_default(), rules);
        let (span, table) = (cell(own).unwrap_or_default(), Some((Arc::clone(header), *delimiter)));
        let origin = Origin::Line { text: row.into(), span, table };
        self.queue.push_new(Record { line, puzzle, origin });
    }

    /// A row is the smallest object that holds both a puzzle and its answer.
    pub fn push_chosen_json(&mut self, text: &str, line: u64, chosen: &Chosen) {
        let (mut rows, mut line, mut offset) = (Vec::new(), line, 0);
        gather_rows(text, chosen, 0, &mut rows);
        for row in rows {
            let start = span(text, row).start;
            line += count_breaks(&text.as_bytes()[offset..start]);
            offset = start;
            let parts = object::parts(row);
            let keys = || parts.iter().map(|(key, _)| key.as_str());
            let rules = names::rules_column(keys()).map(|at| super::json::rules_text(parts[at].1));
            let prompt =
                chosen.puzzle_names().find_map(|name| object::text_at(row, name).transpose());
            let missing = || ReadError::NoColumn(chosen.puzzle_name().into());
            let puzzle = prompt.ok_or_else(missing).and_then(|text| self.prompted(&text?, rules));
            let label =
                parts.iter().find(|(key, _)| key == "label").map(|it| object::text_of(it.1));
            let origin = Origin::Object {
                text: row.into(),
                label: label.unwrap_or_default(),
                own: usize::MAX,
            };
            self.queue.push_new(Record { line, puzzle, origin });
        }
    }

    fn prompted(&self, prompt: &str, rules: Option<String>) -> Result<Puzzle, ReadError> {
        let (options, cancel) = (&self.context.options, &Cancel::default());
        let rules = rules.filter(|text| !text.trim().is_empty());
        match rules.and_then(|text| self.context.rules_in_field(&text)).transpose()? {
            Some(rules) => {
                puzzle_in_prompt(prompt, &ReadOptions { rules, ..options.clone() }, cancel)
            }
            None => {
                let shape = self.quick_shape.filter(|it| it.rules() == &options.rules);
                let quick = shape.filter(|_| !prompt.contains('\n')).and_then(|shape| {
                    Some(Puzzle::new(
                        shape,
                        quick::find(prompt.replace(':', " ").as_bytes())?.cells,
                    ))
                });
                quick.map_or_else(|| puzzle_in_prompt(prompt, options, cancel), Ok)
            }
        }
    }
}

fn gather_rows<'a>(value: &'a str, chosen: &Chosen, depth: usize, rows: &mut Vec<&'a str>) {
    let has = |value: &str, name: &str| !object::values_at(value, name).is_empty();
    let has_puzzle = |value: &str| chosen.puzzle_names().any(|name| has(value, name));
    let parts = if depth < DEEPEST { object::parts(value) } else { Vec::new() };
    let is_own = |(key, _): &(String, _)| chosen.puzzle_names().any(|it| names::is(key, it));
    let inner: Vec<_> = match value.starts_with('[') {
        true => parts.iter().map(|it| it.1).collect(),
        false if parts.iter().any(is_own) => Vec::new(),
        false => parts.iter().map(|it| it.1).filter(|it| has_puzzle(it)).collect(),
    };
    let is_row = match inner[..] {
        _ if value.starts_with('[') && depth < DEEPEST => false,
        [only] => !has(only, chosen.answer_name()) && has(value, chosen.answer_name()),
        _ => inner.is_empty(),
    };
    match is_row {
        true => rows.push(value),
        false => inner.into_iter().for_each(|it| gather_rows(it, chosen, depth + 1, rows)),
    }
}
