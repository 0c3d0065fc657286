//! Whether the first lines of an input are a table, a sheet of cells or text.

use std::ops::Range;

use super::cells::{Token, highest, is_another, is_large, is_sound};
use super::text::{Find, Row, finds};
use super::{ReadOptions, Role, Stated, names, sheet, table};
use crate::board::{MAX_SIZE, MIN_SIZE};

pub enum Structure {
    Text,
    Sheet,
    /// JSON may start after this many lines of comments, or Markdown's fence.
    Fenced(usize),
    /// It starts after this many lines of titles. `own` is the columns that hold a puzzle, unless
    /// their names tell.
    Table {
        titles: usize,
        has_header: bool,
        own: Range<usize>,
    },
}

/// A line, split as if it were a table's.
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
        // A parser takes long to make, and only quotes need one.
        let parser = text.contains('"').then(|| table::parser(text.as_bytes(), delimiter));
        let row = parser.and_then(|it| it.into_records().next()?.ok());
        let row = row.unwrap_or_else(|| text.split(char::from(delimiter)).collect());
        let fields = row.iter().map(|it| it.trim().into()).collect();
        Self { delimiter, fields, text: text.into() }
    }

    pub fn tokens(&self, options: &ReadOptions) -> Vec<Token> {
        self.fields.iter().map(|field| Token::of(field, options.symbols())).collect()
    }

    fn filled(&self) -> usize {
        self.fields.iter().filter(|it| !it.is_empty()).count()
    }

    /// Whether it is `,,,` or a comment.
    fn is_ignored(&self) -> bool {
        self.filled() == 0 || ["#", "//", "```"].iter().any(|it| self.fields[0].starts_with(it))
    }

    /// Whether it could be a row of a drawn grid, unlike `2024,Week one`.
    fn is_drawn(&self, options: &ReadOptions) -> bool {
        let is_short = self.fields.len() == 1 || self.fields.iter().all(|field| field.len() < 8);
        is_short && Row::new(0, &self.text).may_be_one(options.symbols())
    }

    /// Whether it is like `5,3,,,7,,,,`. A list in brackets, or all of a grid's cells, is text.
    fn is_of_sheet(&self, options: &ReadOptions) -> bool {
        let tokens = self.tokens(options);
        let are_cells = sheet::are_cells(&tokens) && highest(&tokens, options) <= tokens.len();
        let has_gap = self.fields.iter().rev().skip(1).any(String::is_empty);
        are_cells && has_gap && tokens.len() < 64 && !self.text.contains(']')
    }

    /// Whether it has no number such as `7`, as a header has none.
    fn has_only_names(&self) -> bool {
        self.fields.iter().all(|it| it.len() < 80 && it.parse::<f64>().is_err())
    }

    /// Whether it is like `id,puzzle`, and not `Puzzle`, `Sudoku, easy` or `load(Name,Puzzle),`.
    fn is_header(&self) -> bool {
        let (text, roles) = (&self.text, || self.fields.iter().map(|name| Role::of(name)));
        let is_title = self.fields.len() == 1 && text.contains(char::is_uppercase);
        let has_rules = roles().any(|role| role >= Role::Pencilmarks);
        let is_prose = text.contains(", ") && !text.contains('"') && !has_rules;
        let are_names = self.has_only_names() && 2 * self.filled() >= self.fields.len();
        are_names && roles().any(Role::is_puzzle) && !(is_title || is_prose || text.ends_with("),"))
    }

    /// Whether it is like `input,output` over `7,"53..7....`, whose cell goes on below.
    fn heads_long_cells(&self, next: &Self) -> bool {
        let are_names = self.filled() > 1 && self.has_only_names() && !self.text.contains(", ");
        let is_quoted = next.text.split(char::from(next.delimiter)).any(|it| it.starts_with('"'));
        are_names && is_quoted && next.text.matches('"').count() % 2 == 1
    }

    /// The columns that are named like `c0` to `c80`, or `r1c1` to `r9c9`. As many as a row has
    /// would be a sheet's.
    fn cell_columns(&self, options: &ReadOptions) -> Option<Range<usize>> {
        let numbers = |name: &String| -> Vec<u32> {
            name.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect()
        };
        let all: Vec<_> = self.fields.iter().map(numbers).collect();
        let start = all.iter().position(|it| !it.is_empty())?;
        let count = all[start..].chunk_by(|a, b| a < b).next()?.len();
        let is_wide = count > MAX_SIZE || start > 0 && !self.fields[0].is_empty();
        // R prints `[,1] [,2] …` over a matrix.
        (is_wide && options.allows_cells(count) && !self.text.contains("[,"))
            .then(|| start..start + count)
    }

    /// The field that is a puzzle and nothing else, as in `7,53..7…,easy`. A line with two puzzles is
    /// a list's, unless a status shows that we wrote it. It comes with whether the grid is full.
    fn puzzle_column(&self, options: &ReadOptions) -> Option<(usize, bool)> {
        let whole = |(at, field): (usize, &String)| {
            let (find, others) = last_find(field, options)?;
            Some((at, find.puzzle.ok()?)).filter(|_| others <= 2)
        };
        let found: Vec<_> = self.fields.iter().enumerate().filter_map(whole).collect();
        let (own, puzzle) = found.iter().min_by_key(|(_, it)| (it.is_full(), !is_large(it)))?;
        let is_ours = self.fields.iter().any(|it| names::is_status(it) && it != "unknown");
        let is_alone = is_ours || !found.iter().any(|(_, it)| is_another(it, puzzle));
        (self.filled() > 1 && is_alone).then_some((*own, puzzle.is_full()))
    }
}

/// With the length of the other text, less any words such as `rules=…`.
fn last_find(text: &str, options: &ReadOptions) -> Option<(Find, usize)> {
    let text = Stated::on_line(text).rest;
    let find = finds(&text, options, None).pop()?;
    let others = text.trim().len().saturating_sub(find.span.len());
    Some((find, others))
}

/// The structure, if the last of these lines shows it.
pub fn of(lines: &[Line], options: &ReadOptions) -> Option<Structure> {
    let (line, above) = lines.split_last()?;
    let headed = |titles, own| Some(Structure::Table { titles, has_header: true, own });
    if let Some(chosen) = &options.chosen {
        let is_chosen = |it: &String| chosen.prompt_names().iter().any(|name| names::is(it, name));
        return headed(above.len(), 0..0).filter(|_| line.fields.iter().any(is_chosen));
    }
    // `# rules=diagonal` is more than a comment.
    let is_comment = |it: &Line| it.is_ignored() && !it.text.contains('=');
    if let Some(cells) = line.cell_columns(options) {
        headed(above.len(), cells)
    } else if line.is_header() {
        headed(above.len(), 0..0)
    } else if above.last().is_some_and(|it| it.heads_long_cells(line)) {
        headed(above.len() - 1, 0..0)
    } else if line.text.starts_with(['{', '[']) && !above.is_empty() && above.iter().all(is_comment)
    {
        Some(Structure::Fenced(above.len()))
    } else {
        by_contents(lines, line, options)
    }
}

/// The same for a last line that is no header.
fn by_contents(lines: &[Line], line: &Line, options: &ReadOptions) -> Option<Structure> {
    let (find, others) = last_find(&line.text, options).unzip();
    let puzzle = find.as_ref().and_then(|it| it.puzzle.as_ref().ok());
    let is_sure = puzzle.is_some_and(|it| is_large(it) && it.clues() > 0 || is_sound(it));
    // The commas of `5,3,0,…`, or of a code such as `5j:d3d4…,baaaa…`, are the puzzle's own.
    let is_one_puzzle = puzzle.is_some() && others == Some(0);
    let has_fields = line.fields.len() > 1;
    // `# 1,53..7…` is a table's row, and not a comment.
    if line.is_ignored() && !(is_sure && has_fields) {
        None
    } else if !is_sure && line.is_of_sheet(options) {
        Some(Structure::Sheet)
    } else if !is_one_puzzle && let Some((own, is_full)) = line.puzzle_column(options) {
        Some(table_around(lines, own, is_full))
    } else {
        let drawn = lines.iter().rev().take(4 * MIN_SIZE).filter(|it| it.is_drawn(options));
        let is_grid = line.is_drawn(options) && drawn.count() >= MIN_SIZE;
        (is_grid || is_sure || find.is_some() && !has_fields).then_some(Structure::Text)
    }
}

/// The table starts with the first of the lines above that are as wide. That is its header if it
/// has a name over the puzzles, as `Nr,Rätsel` does. A full grid may be the solution of a damaged
/// puzzle beside it, so it does not settle which column has the puzzles.
fn table_around(lines: &[Line], own: usize, is_full: bool) -> Structure {
    let last = lines.len() - 1;
    let above = (0..last).rev().filter(|&at| !lines[at].is_ignored());
    let above = above.take_while(|&at| lines[at].fields.len() == lines[last].fields.len());
    let first = above.filter(|&at| lines[at].filled() > 1).last().unwrap_or(last);
    let has_name = first < last && lines[first].fields[own].contains(char::is_alphabetic);
    let has_header = has_name && lines[first].has_only_names();
    Structure::Table { titles: first, has_header, own: own..own + usize::from(!is_full) }
}
