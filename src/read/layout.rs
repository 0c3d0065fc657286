//! Whether some lines are a table, a sheet of cells or text.

use std::ops::Range;

use super::cells::{Token, highest, is_another, is_large, is_sound, plain};
use super::text::{Find, Prior, Row, finds};
use super::{ReadOptions, Role, Stated, codes, names, sheet, table};
use crate::board::{MAX_SIZE, MIN_SIZE};

pub enum Layout {
    Text,
    Sheet,
    /// JSON may start on this line, after comments or a fence.
    Late(usize),

    /// With the number of its header's line, and the columns that hold a puzzle.
    Headed(usize, Range<usize>),
    /// The same for a table with no header, and its first row.
    Headless(usize, Range<usize>),
}

pub struct Line {
    pub delimiter: u8,
    pub fields: Vec<String>,
    pub text: String,
}

impl Line {
    /// The delimiter is a tab, or else the commoner of `;` and `,`.
    pub fn of(text: &str) -> Self {
        let unquoted: String = text.split('"').step_by(2).collect();
        let count = |delimiter: u8| unquoted.matches(char::from(delimiter)).count();
        let commoner = if count(b';') >= count(b',').max(1) { b';' } else { b',' };
        let delimiter = if count(b'\t') > 0 { b'\t' } else { commoner };
        let parser = text.contains('"').then(|| table::parser(text.as_bytes(), delimiter));
        let row = parser.and_then(|it| it.into_records().next()?.ok());
        let row = row.unwrap_or_else(|| text.split(char::from(delimiter)).collect());
        Self {
            delimiter,
            fields: row.iter().map(|it| it.trim().into()).collect(),
            text: text.into(),
        }
    }

    pub fn tokens(&self, options: &ReadOptions) -> Vec<Token> {
        self.fields.iter().map(|field| Token::of(field, options.symbols())).collect()
    }

    /// Whether it could be a row of a drawn grid, unlike `2024,Week one`.
    fn is_drawn(&self, options: &ReadOptions) -> bool {
        let is_short = self.fields.len() == 1 || self.fields.iter().all(|field| field.len() < 8);
        is_short && Row::new(0, &self.text).may_be_one(options.symbols())
    }

    fn filled(&self) -> usize {
        self.fields.iter().filter(|it| !it.is_empty()).count()
    }

    fn is_ignored(&self) -> bool {
        self.filled() == 0 || ["#", "//", "```"].iter().any(|it| self.fields[0].starts_with(it))
    }

    /// Whether it ends inside quotes, as `7,"53..7....` does.
    fn opens_a_cell(&self) -> bool {
        self.text.matches('"').count() % 2 == 1
            && self.text.split(char::from(self.delimiter)).any(|it| it.starts_with('"'))
    }

    fn has_only_names(&self) -> bool {
        let is_name = |it: &String| it.len() < 40 && it.starts_with(char::is_alphabetic);
        self.fields.len() > 1 && self.fields.iter().all(is_name) && !self.text.contains(", ")
    }

    /// Whether it is like `id,puzzle`, and not `Puzzle`, `Sudoku, easy` or `load(Name,Puzzle),`.
    fn is_header(&self) -> bool {
        let text = &self.text;
        let is_title = self.fields.len() == 1 && text.contains(char::is_uppercase);
        let has_rules = self.fields.iter().any(|name| Role::of(name) >= Role::Pencilmarks);
        let is_prose =
            text.contains(", ") && !text.contains('"') && !has_rules || text.ends_with("),");
        let is_name = |it: &String| it.len() < 80 && it.parse::<f64>().is_err();
        let are_names = self.fields.iter().all(is_name) && 2 * self.filled() >= self.fields.len();
        are_names && !is_title && !is_prose && self.fields.iter().any(|it| Role::of(it).is_puzzle())
    }

    /// The columns that are named like `c0` to `c80`, or `r1c1` to `r9c9`. As many as a row has
    /// would be a sheet's.
    fn cell_columns(&self, options: &ReadOptions) -> Option<Range<usize>> {
        let numbers = |name: &String| -> Vec<u32> {
            plain(name).split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect()
        };
        let all: Vec<_> = self.fields.iter().map(numbers).collect();
        let start = all.iter().position(|it| !it.is_empty())?;
        let count = all[start..].chunk_by(|a, b| a < b).next()?.len();
        let is_wide = count > MAX_SIZE || start > 0 && !self.fields[0].is_empty();
        (is_wide && options.allows_cells(count)).then(|| start..start + count)
    }

    /// The field that is a puzzle and nothing else, unless another field has a second puzzle.
    fn puzzle_column(&self, options: &ReadOptions) -> Option<usize> {
        let whole = |(at, field): (usize, &String)| {
            let (find, length) = last_find(field, options)?;
            Some((at, find.puzzle.ok()?)).filter(|_| find.span.len() + 2 >= length)
        };
        let found: Vec<_> = self.fields.iter().enumerate().filter_map(whole).collect();
        let (own, puzzle) = found.iter().min_by_key(|it| (it.1.is_full(), !is_large(&it.1)))?;
        let is_ours = self.fields.iter().any(|it| names::is_status(it) && it != "unknown");
        let is_alone = is_ours || !found.iter().any(|it| is_another(&it.1, puzzle));
        (self.filled() > 1 && is_alone).then_some(*own)
    }
}

/// With the length of the text, less any words such as `rules=…`.
fn last_find(text: &str, options: &ReadOptions) -> Option<(Find, usize)> {
    let text = Stated::on_line(text).blanked(text);
    Some((finds(&text, options, Prior::None).pop()?, text.trim().len()))
}

/// The layout, if the last of these lines shows it.
pub fn of(lines: &[Line], options: &ReadOptions) -> Option<Layout> {
    let (line, number) = (lines.last()?, lines.len() - 1);
    if let Some(names) = options.chosen.as_ref().map(|chosen| chosen.prompt_names()) {
        let is_chosen = |field: &String| names.iter().any(|name| names::is(field, name));
        return line.fields.iter().any(is_chosen).then_some(Layout::Headed(number, 0..0));
    }
    let (find, tokens) = (last_find(&line.text, options), line.tokens(options));
    let is_sure = find
        .as_ref()
        .is_some_and(|(it, _)| it.is(|it| is_large(it) && it.clues() > 0 || is_sound(it)));
    // The commas of a code such as `5j:d3d4…,baaaa…` are its own.
    let is_whole = find.as_ref().is_some_and(|(it, length)| it.span.len() >= *length);
    let is_code = codes::decode(line.text.trim(), "", options).is_some_and(|it| it.is_ok());
    let is_one_puzzle = is_whole && (is_sure || is_code);

    let is_cells = sheet::are_cells(&tokens) && highest(&tokens, options) <= tokens.len();
    let has_gap = line.fields[..tokens.len() - 1].contains(&String::new());
    if let Some(cells) = line.cell_columns(options).or(line.is_header().then_some(0..0)) {
        Some(Layout::Headed(number, cells))
    } else if number > 0 && line.opens_a_cell() && lines[number - 1].has_only_names() {
        Some(Layout::Headed(number - 1, 0..0))
    } else if line.text.starts_with(['{', '['])
        && lines[..number].iter().all(Line::is_ignored)
        && number > 0
        && lines[0].filled() > 0
    {
        Some(Layout::Late(number))
    } else if line.is_ignored() && (!is_sure || tokens.len() == 1) {
        None
    } else if is_cells && has_gap && !is_sure && tokens.len() < 64 && !line.text.contains(']') {
        Some(Layout::Sheet)
    } else if let Some(own) = line.puzzle_column(options).filter(|_| !is_one_puzzle) {
        Some(table_around(lines, own))
    } else {
        let near = || lines.iter().rev().take(4 * MIN_SIZE).filter(|it| it.is_drawn(options));
        let is_grid = line.is_drawn(options) && near().count() >= MIN_SIZE;
        (is_grid || is_sure || find.is_some() && tokens.len() == 1).then_some(Layout::Text)
    }
}

/// The table starts with the first of the lines above that are as wide. That is its header if it
/// has a name over the puzzles, and no number.
fn table_around(lines: &[Line], own: usize) -> Layout {
    let number = lines.len() - 1;
    let above = (0..number).rev().filter(|&at| !lines[at].is_ignored());
    let above = above.take_while(|&at| lines[at].fields.len() == lines[number].fields.len());
    let first = above.filter(|&at| lines[at].filled() > 1).last().unwrap_or(number);
    let names = &lines[first].fields;
    let are_names = first < number && names.iter().all(|it| it.parse::<f64>().is_err());
    let has_header = are_names && names[own].contains(char::is_alphabetic);
    (if has_header { Layout::Headed } else { Layout::Headless })(first, own..own + 1)
}
