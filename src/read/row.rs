//! A line as one row of a grid, whatever frames or separates its cells.

use super::alphabet::Spacing;
use super::entry::{Entry, spell};
use super::evidence::Makeup;
use super::fields;
use super::options::{CLASSIC, Context};
use super::words::stretches;
use crate::board::MAX_SIZE;

/// The most entries in a row: the largest grid, with a label on each side.
pub const WIDEST: usize = MAX_SIZE + 2;

pub struct Row {
    pub entries: Vec<Entry>,
    pub spacing: Spacing,
    pub makeup: Makeup,
    /// Whether each entry is in square brackets of its own. Empty if none is.
    pub bracketed: Vec<bool>,
    is_framed: bool,
}

impl Row {
    /// The row on this line, unless it is prose, a ruled line or too wide.
    pub fn parse(line: &str, context: &Context) -> Option<Self> {
        let line = [" #", "\t#", "//"].iter().fold(unnamed(unquoted(line)), |line, comment| {
            // A forum's flag on a cell comes inside the frame, where no comment does.
            let split = line.split_once(comment).filter(|(_, rest)| !rest.contains(is_bar));
            split.map_or(line, |(row, _)| row)
        });
        let (entries, spacing) = match delimited(line).or_else(|| padded(line)) {
            Some(entries) => (entries, Spacing::Spaced),
            None => separated(line),
        };
        let makeup = Makeup::of(&entries, context);
        let bracketed = bracketed(line).filter(|it| it.len() == entries.len()).unwrap_or_default();
        let row = Self { entries, spacing, makeup, bracketed, is_framed: line.contains(is_bar) };
        let is_frame = row.makeup.is_rule() && (line.contains('+') || row.makeup.mixes_blanks);
        ((1..=WIDEST).contains(&row.width()) && !is_frame && row.is_cells()).then_some(row)
    }

    pub fn width(&self) -> usize {
        self.entries.len()
    }

    /// Whether most entries could be cells. Letters must be in one case, early and different.
    fn is_cells(&self) -> bool {
        let Makeup { digits, blanks, upper, lower, .. } = self.makeup;
        let may_have_letters = (self.width() > CLASSIC || digits == 0) && upper.min(lower) == 0;
        let is_early = |value: &u32| (10..10 + self.width() as u32).contains(value);
        let symbols = self.entries.iter().filter(|it| matches!(it, Entry::Symbol(_)));
        let letters = symbols.filter_map(|entry| entry.value()).filter(is_early);
        let letters = letters.fold(0_u64, |seen, value| seen | 1 << value).count_ones() as usize;
        let letters = if may_have_letters { letters.min(upper + lower) } else { 0 };
        let is_caption = digits + letters == 0 && self.entries.contains(&Entry::Text);
        !is_caption && (digits + blanks + letters) * 3 >= self.width() * 2
    }

    /// Whether it looks more like a row of a puzzle than like a number, a date or a list.
    pub fn is_evident(&self) -> bool {
        let Makeup { blanks, mixes_blanks, .. } = self.makeup;
        let is_number = self.makeup.blank_is('0') && self.spacing == Spacing::Packed;
        let has_large =
            self.entries.iter().any(|it| matches!(it, Entry::Number(26..) | Entry::Text));
        let is_holed = blanks * 4 >= self.width() && blanks >= 2 && !mixes_blanks && !has_large;
        self.is_framed || is_holed && (!is_number || self.width() == CLASSIC)
    }

    /// Whether it lists the candidates of nine cells, each in order.
    pub fn is_pencilmarks(&self) -> bool {
        let is_list = |entry: &&Entry| match entry {
            Entry::Number(list) => list.to_string().as_bytes().is_sorted_by(|a, b| a < b),
            _ => false,
        };
        let lists = self.entries.iter().filter(is_list).count();
        self.width() <= CLASSIC + 1 && self.makeup.blanks == 0 && lists * 2 > self.width()
    }

    /// Whether some symbol comes twice, as none does in a sound row.
    pub fn has_repeats(&self) -> bool {
        let mut symbols: Vec<_> = self.entries.iter().filter(|it| !it.is_blank(&[])).collect();
        symbols.sort_unstable();
        symbols.windows(2).any(|pair| pair[0] == pair[1])
    }
}

/// Whether entries count up, as the names of rows or columns do.
pub fn counts_up(entries: impl Iterator<Item = Entry>) -> bool {
    let values: Option<Vec<_>> = entries.map(Entry::value).collect();
    // Forums name rows A to J, without I.
    let follows = |pair: &[u32]| pair[0] + 1 == pair[1] || pair == [17, 19];
    values.is_some_and(|values| values.len() >= 4 && values.windows(2).all(follows))
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether a character only frames or separates cells.
pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || is_bar(symbol)
        || matches!(symbol, '\u{2500}'..='\u{259f}')
        || "+:[](){}\"'`,;".contains(symbol)
}

/// Whether a line only draws a frame.
pub fn is_ruled(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
}

/// A field without the spaces, quotes and brackets around it.
pub fn bare(field: &str) -> &str {
    field.trim_matches(is_separator)
}

/// A line without the marks that quote it in mail, or the tags around it in a forum.
pub fn unquoted(line: &str) -> &str {
    let is_tag = |tag: &str| {
        let name = tag.trim_start_matches('/').split('=').next().unwrap_or(tag);
        ["code", "pre", "quote", "tt"].iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    let mut line = line;
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest;
    }
    while let Some((tag, rest)) =
        line.trim_start().strip_prefix(['[', '<']).and_then(|it| it.split_once([']', '>']))
        && is_tag(tag)
    {
        line = rest;
    }
    while let Some((rest, tag)) =
        line.trim_end().strip_suffix([']', '>']).and_then(|it| it.rsplit_once(['[', '<']))
        && is_tag(tag)
    {
        line = rest;
    }
    line
}

/// A row without a name such as `Row 1:` before it.
fn unnamed(line: &str) -> &str {
    let is_name = |name: &str| {
        name.trim_end_matches(|it: char| it.is_ascii_digit()).trim().eq_ignore_ascii_case("row")
    };
    line.split_once(':').filter(|(name, _)| is_name(name)).map_or(line, |(_, row)| row)
}

/// Whether each token is in square brackets of its own, if the line has any brackets.
fn bracketed(line: &str) -> Option<Vec<bool>> {
    let tokens = stretches(line, |symbol| !is_separator(symbol)).take(WIDEST + 1);
    let flags = tokens
        .map(|it| line[..it.start].trim_end().ends_with('[') && line[it.end..].starts_with(']'));
    line.contains('[').then(|| flags.collect())
}

/// Cells between commas, semicolons or tabs, where an empty field is a blank.
fn delimited(line: &str) -> Option<Vec<Entry>> {
    // In source code a row is in brackets, and a comma follows it.
    let line = line
        .rsplit_once(['[', '{', '('])
        .filter(|_| line.contains([']', '}', ')']))
        .map_or(line, |(_, row)| row.split([']', '}', ')']).next().unwrap_or(row));
    let delimiter = fields::commonest_delimiter(line)?;
    let fields: Vec<_> = line.split(char::from(delimiter)).take(WIDEST + 1).collect();
    let is_frame = |field: &&str| field.contains(is_bar) && bare(field).is_empty();
    let fields = fields.into_iter().filter(|field| !is_frame(field));
    let entries: Vec<_> = fields.map(|field| Entry::of(bare(field))).collect();
    // Tabs may only indent a row, or set its boxes apart.
    let is_indented =
        delimiter == b'\t' && entries.len() < 7 && entries.iter().any(|it| it.is_long());
    (entries.len() >= 4 && !is_indented).then_some(entries)
}

/// Cells at even steps between bars, where a space is a blank.
fn padded(line: &str) -> Option<Vec<Entry>> {
    let inside = line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
    let parts: Vec<_> = inside.split(is_bar).filter(|part| !part.is_empty()).collect();
    let is_tight = parts.iter().all(|part| part.chars().count() == 1);
    let is_cell =
        |part: &&str| is_tight || part.trim().chars().count() <= 2 && part.starts_with(' ');
    if parts.len() >= 4 && parts.iter().all(is_cell) {
        return Some(parts.iter().map(|part| Entry::of(part.trim())).collect());
    }
    let is_even = |part: &&str| {
        let length = part.chars().count();
        let is_padded = part.chars().step_by(2).all(|symbol| symbol == ' ');
        is_padded && length % 2 == 1 && length == parts[0].chars().count()
    };
    let entry = |symbol| if symbol == ' ' { Entry::Empty } else { Entry::Symbol(symbol) };
    let entries = parts.iter().flat_map(|part| part.chars().skip(1).step_by(2).map(entry));
    let entries: Vec<_> = parts.iter().all(is_even).then(|| entries.collect())?;
    // Wide cells are padded too, but they are not then mixed with written blanks.
    let has_written_blank = entries.iter().any(|it| *it != Entry::Empty && it.is_blank(&[]));
    (entries.len() <= CLASSIC && !has_written_blank).then_some(entries)
}

/// Cells, or groups of cells, between spaces and frames.
fn separated(line: &str) -> (Vec<Entry>, Spacing) {
    let tokens = line.split(is_separator).filter(|token| !token.is_empty());
    let tokens: Vec<_> = tokens.take(WIDEST + 1).collect();
    let is_list = |token: &&str| {
        let is_candidate = |byte: u8| (b'1'..=b'0' + tokens.len() as u8).contains(&byte);
        token.chars().count() == 1 || token.bytes().all(is_candidate)
    };
    // No grid has more than five boxes to a row, so more tokens than that are cells.
    if tokens.len() < 4 || tokens.len() <= 5 && !tokens.iter().all(is_list) {
        let entries = tokens.iter().flat_map(|token| spell(token));
        return (entries.take(WIDEST + 1).collect(), Spacing::Packed);
    }
    let mut entries = Vec::new();
    for token in tokens {
        let is_cells = spell(token).all(Entry::is_classic);
        match Entry::of(token) {
            Entry::Text if is_cells => entries.extend(spell(token).take(WIDEST + 1)),
            entry => entries.push(entry),
        }
    }
    (entries, Spacing::Spaced)
}
