//! What a record states about its puzzle: the words `rules=…` and `symbols=…`, or a map of regions.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::token::{BLANKS, Token};
use super::cells::words::{is_separator, plain, span};
use super::{ReadError, ReadOptions};
use crate::board::{Alphabet, Boxes, MAX_SIZE, MIN_SIZE, Rules, RulesError};

const FEWEST_CELLS: usize = MIN_SIZE * MIN_SIZE;
/// How many cells a map may lose or gain, and still be taken for one.
const SLACK: usize = 2;

/// Andoku writes `givens|map|tag`, with no map for the usual boxes.
const ANDOKU_TAGS: [(&str, &str); 3] = [("X", "diagonal"), ("H", "windoku"), ("C", "disjoint")];

#[derive(Default)]
pub struct Stated<'a> {
    pub rules: Vec<&'a str>,
    pub symbols: Option<&'a str>,
    pub map: Option<&'a str>,
    /// Their line, with spaces in their place.
    pub rest: Cow<'a, str>,
}

impl<'a> Stated<'a> {
    pub fn on_line(line: &'a str) -> Self {
        let mut stated = Self { rest: line.into(), ..Self::default() };
        for sign in memchr::memchr_iter(b'=', line.as_bytes()) {
            if stated.rest.as_bytes()[sign] == b'=' {
                stated.add_word(line, sign);
            }
        }
        if let Some(tag) = andoku_tag(line) {
            // Any other tag is refused as a rule that we lack.
            stated.rules.push(ANDOKU_TAGS.iter().find(|it| it.0 == tag).map_or(tag, |it| it.1));
            stated.blank(span(line, tag).start - 1..line.len());
        }
        if let Some(span) = map_beside_givens(&stated.rest) {
            stated.map = Some(&line[span.clone()]);
            stated.blank(span);
        }
        stated
    }

    fn blank(&mut self, span: Range<usize>) {
        self.rest.to_mut().replace_range(span.clone(), &" ".repeat(span.len()));
    }

    /// Adds the word with an `=` here, if it is one of ours. A value may be in quotes, and
    /// `regions=MAP` and `cages=MAP:SUMS` need no `rules=` before them.
    fn add_word(&mut self, line: &'a str, sign: usize) {
        let name = line[..sign].trim_end_matches(|it: char| it.is_ascii_alphabetic()).len();
        let quote = usize::from(line[sign + 1..].starts_with(['"', '\'']));
        let start = sign + 1 + quote;
        let is_named = |own: &str| line[name..sign].eq_ignore_ascii_case(own);
        if !["rules", "symbols", "regions", "cages"].into_iter().any(is_named) {
            return;
        }
        let end = start + length_of_value(&line[start..]);
        let closing = usize::from(quote == 1 && line[end..].starts_with(['"', '\'']));
        if is_named("symbols") && end > start {
            self.symbols = Some(&line[start..end]);
            self.blank(name..end + closing);
        } else if is_named("rules") && end > start {
            // In CSV, the column `rules` may come next and say the same.
            let twice = line[start..end].split_once(',').filter(|(a, b)| a.contains(b));
            self.rules.push(twice.map_or(&line[start..end], |it| it.0));
            self.blank(name..end + closing);
        } else if quote == 0 && end - start >= FEWEST_CELLS {
            let first = line[..sign].trim_end_matches(|it| !ends_value(it)).len();
            self.rules.push(&line[first..end]);
            self.blank(first..end);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rules.is_empty() && self.symbols.is_none() && self.map.is_none()
    }

    /// Rules replace those in force. A map alone replaces only their boxes.
    pub fn over(&self, options: &ReadOptions) -> Result<ReadOptions, ReadError> {
        let mut own = options.clone();
        for (index, text) in self.rules.iter().enumerate() {
            let rules: Rules = text.parse()?;
            // A row with kept columns has the word twice, perhaps once in full and once in short.
            let joined =
                if index == 0 { rules.clone() } else { own.rules.clone().join(rules.clone())? };
            if joined != rules && joined != own.rules {
                return Err(RulesError::Disagreeing.into());
            }
            own.rules = joined;
        }
        if let Some(map) = self.map {
            let boxes = Boxes::Regions(map.parse().map_err(RulesError::from)?);
            let others =
                if self.rules.is_empty() { own.rules.with_boxes(Boxes::Usual) } else { own.rules };
            own.rules = others.join(Rules::of_boxes(boxes))?;
        }
        if let Some(symbols) = self.symbols {
            own.symbols = Some(alphabet(symbols)?);
        }
        Ok(own)
    }
}

/// The alphabet with these symbols, if a grid that is written in it can be read back.
pub fn alphabet(symbols: &str) -> Result<Alphabet, ReadError> {
    // Keyboards put this after a picture, such as a heart, to ask for it in colour.
    let symbols = symbols.replace('\u{fe0f}', "");
    let is_usable = |symbol: char| {
        let is_seen = unicode_width::UnicodeWidthChar::width(symbol).is_some_and(|it| it > 0);
        let is_syntax = is_separator(symbol) || BLANKS.contains(&symbol) || symbol == '@';
        let is_kept = plain(&symbol.to_string()).chars().eq([symbol]);
        is_kept && (symbol.is_alphanumeric() || is_seen && !is_syntax)
    };
    match symbols.chars().find(|&symbol| !is_usable(symbol)) {
        Some(symbol) => Err(ReadError::UnusableSymbol(symbol)),
        None => Ok(Alphabet::from_symbols(&symbols)?),
    }
}

/// The `X` in `53..7…||X`.
fn andoku_tag(line: &str) -> Option<&str> {
    let (rest, tag) = line.trim_end().rsplit_once('|')?;
    let (givens, map) = rest.split_once('|')?;
    let is_tag = matches!(tag.as_bytes(), [b'A'..=b'Z']) && givens.len() >= FEWEST_CELLS;
    (is_tag && (map.is_empty() || is_map(map))).then_some(tag)
}

fn ends_value(symbol: char) -> bool {
    symbol.is_whitespace() || ",;\"'&()[]{}".contains(symbol)
}

/// Rules go on past a spaced sign, as in `diagonal + anti-king`. A rule after a comma is taken
/// too, so that `diagonal,anti-king` is refused and loses nothing.
fn length_of_value(text: &str) -> usize {
    let end_from =
        |start: usize| text[start..].find(ends_value).map_or(text.len(), |it| start + it);
    let mut end = end_from(0);
    loop {
        let next = text.len() - text[end..].trim_start_matches([' ', ',', '+']).len();
        let gap = &text[text[..end].trim_end_matches('+').len()..next];
        let is_rule = || text[next..end_from(next)].parse::<Rules>().is_ok();
        if next == end || !(gap.contains('+') || gap.contains(',') && is_rule()) {
            return end;
        }
        end = end_from(next);
    }
}

/// A map that is next to a word as long as itself, as in `..6...42… ABBCCCAB…`.
fn map_beside_givens(line: &str) -> Option<Range<usize>> {
    let words = line.split(is_separator).filter(|word| word.len() >= FEWEST_CELLS - SLACK);
    let mut pairs = words.clone().zip(words.skip(1));
    let map = pairs.find_map(|(first, second)| {
        let are_alike = first.len().abs_diff(second.len()) <= SLACK;
        [second, first].into_iter().find(|word| are_alike && is_map(word))
    })?;
    Some(span(line, map))
}

/// The fault of taking these cells for a puzzle, if they are a map.
pub fn map_of(tokens: &[Token]) -> Option<ReadError> {
    let map: Option<String> = tokens.iter().map(|token| token.symbol()).collect();
    map.filter(|map| is_map(map)).map(ReadError::LoneMap)
}

/// Whether a word is a map of regions, perhaps with slips. Unlike a puzzle's, no symbol of it comes
/// much more often than once a row; and unlike a solution's, most have their like next to them.
pub fn is_map(word: &str) -> bool {
    let (symbols, size) = (word.as_bytes(), (word.len() + SLACK).isqrt());
    let is_square =
        word.len().abs_diff(size * size) <= SLACK && (MIN_SIZE..=MAX_SIZE).contains(&size);
    let pairs = |gap: usize| symbols.iter().zip(&symbols[gap..]).filter(|(a, b)| a == b).count();
    let is_scarce = |symbol: &u8| 2 * symbols.iter().filter(|&it| it == symbol).count() <= 3 * size;
    is_square
        && 3 * (pairs(1) + pairs(size)) >= 2 * word.len()
        && symbols.iter().all(u8::is_ascii_alphanumeric)
        && symbols.iter().all(is_scarce)
}
