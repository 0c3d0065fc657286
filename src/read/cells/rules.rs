//! The rules that a line states for its puzzle: a word `rules=…`, or a map of regions.

use std::ops::Range;

use super::text::{bare, has_cells, is_in_word, stretches};
use super::token::BLANKS;
use crate::board::{Boxes, MAX_SIZE, MIN_SIZE, MapError, Regions, Rules, RulesError};
use crate::read::record::Header;
use crate::read::{fields, names};

const FEWEST_CELLS: usize = MIN_SIZE * MIN_SIZE;
/// How many cells a map may lose or gain, and still be taken for one.
const SLACK: usize = 2;
/// Each word costs a copy of the line.
const MOST_WORDS: usize = 8;

/// What a line says of its puzzle's rules.
pub struct Stated {
    pub word: Option<Result<Rules, RulesError>>,
    pub map: Option<Result<Regions, MapError>>,
}

impl Stated {
    /// A word replaces the rules in force. A map alone replaces only their boxes.
    pub fn over(self, in_force: &Result<Rules, RulesError>) -> Result<Rules, RulesError> {
        let without_boxes = || in_force.clone().map(|rules| rules.with_boxes(Boxes::Usual));
        let rules = self.word.unwrap_or_else(without_boxes)?;
        match self.map {
            Some(map) => rules.join(Rules::CLASSIC.with_boxes(Boxes::Regions(map?))),
            None => Ok(rules),
        }
    }
}

/// The rules on a line, and the line with spaces in their place.
pub fn take(line: &str) -> Option<(Stated, String)> {
    let blanked = |line: &str, span: Range<usize>| {
        [&line[..span.start], &" ".repeat(span.len()), &line[span.end..]].concat()
    };
    let mut stated = word(line)
        .or_else(|| andoku_tag(line))
        .map(|(span, rules)| (rules.parse::<Rules>(), blanked(line, span)));
    // A row with kept columns has the word twice.
    for _ in 1..MOST_WORDS {
        let Some((first, rest)) = &stated else { break };
        let Some((span, again)) = word(rest) else { break };
        stated = Some((agreed(first.clone(), again.parse()), blanked(rest, span)));
    }
    let (word, rest) = stated.unzip();
    let text = rest.as_deref().unwrap_or(line);
    match map_beside_givens(text) {
        Some(span) => {
            Some((Stated { word, map: Some(text[span.clone()].parse()) }, blanked(text, span)))
        }
        None => Some((Stated { word, map: None }, rest?)),
    }
}

/// The same for a table's row. Under a header, the cells that are the user's own text state nothing.
pub fn take_from_row(row: &str, table: Option<(Header, u8)>) -> Option<(Stated, String)> {
    let taken = take(row)?;
    let Some((header, delimiter)) = table else { return Some(taken) };
    let (named, mut stating) =
        (names::puzzle_column(header.iter().map(String::as_str)), row.to_owned());
    for ((column, cell), name) in fields::spans(row.as_bytes(), delimiter).enumerate().zip(&*header)
    {
        let text = &row[cell.clone()];
        let is_puzzle = named
            .map_or_else(|| has_cells(text.split('=').next().unwrap_or(text)), |it| it == column);
        if !names::may_state_rules(name)
            && (names::is_derived(name) || !is_puzzle && !is_map(bare(text)))
        {
            stating.replace_range(cell, &" ".repeat(text.len()));
        }
    }
    let (stated, rest) = take(&stating)?;
    let bytes = row.bytes().zip(stating.bytes().zip(rest.bytes()));
    let kept = bytes.map(|(own, (before, after))| if before == after { own } else { after });
    Some((stated, String::from_utf8(kept.collect()).ok()?))
}

/// Andoku writes `givens|map|tag`, with no map for the usual boxes.
fn andoku_tag(line: &str) -> Option<(Range<usize>, &str)> {
    const TAGS: [(&str, &str); 6] = [
        ("|X", "diagonal"),
        ("|H", "windoku"),
        ("|C", "disjoint"),
        ("|P", "percent"),
        ("|D", "centre-dot"),
        ("|A", "asterisk"),
    ];
    let line = line.trim_end();
    let (rest, rule) = TAGS.iter().find_map(|(tag, rule)| Some((line.strip_suffix(tag)?, rule)))?;
    let (givens, map) = rest.split_once('|')?;
    let is_code = givens.len() >= FEWEST_CELLS && givens.chars().all(is_in_word);
    (is_code && (map.is_empty() || is_map(map))).then_some((rest.len()..line.len(), rule))
}

/// The fuller of two statements, unless each has a rule that the other lacks.
fn agreed(
    first: Result<Rules, RulesError>,
    second: Result<Rules, RulesError>,
) -> Result<Rules, RulesError> {
    let (first, second) = (first?, second?);
    let both = first.clone().join(second.clone()).ok();
    both.filter(|both| [first, second].contains(both)).ok_or(RulesError::Disagreeing)
}

/// Where the word lies, and its rules. `regions=MAP` and `cages=MAP:SUMS` need no `rules=`.
fn word(line: &str) -> Option<(Range<usize>, &str)> {
    memchr::memchr_iter(b'=', line.as_bytes()).find_map(|at| {
        let name_start = line[..at].trim_end_matches(|it: char| it.is_ascii_alphabetic()).len();
        let is_named = |name: &str| line[name_start..at].eq_ignore_ascii_case(name);
        if !is_named("rules") && !is_named("regions") && !is_named("cages") {
            return None;
        }
        let quotes = usize::from(line[at + 1..].starts_with(['"', '\'']));
        let start = at + 1 + quotes;
        let end = start + length_of_rules(&line[start..]);
        if is_named("rules") {
            let closed = line[end..].starts_with(&line[at + 1..start]);
            return (end > start)
                .then(|| (name_start..end + quotes * usize::from(closed), &line[start..end]));
        }
        let first = line[..at].trim_end_matches(|it| !is_end(it)).len();
        (quotes == 0 && end - start >= FEWEST_CELLS).then(|| (first..end, &line[first..end]))
    })
}

fn is_end(symbol: char) -> bool {
    symbol.is_whitespace() || ",;\"'&()[]{}".contains(symbol)
}

/// Rules go on past a spaced `+`. A further rule after a comma is taken too, so that it is refused
/// and not lost.
fn length_of_rules(text: &str) -> usize {
    let end_from = |start: usize| text[start..].find(is_end).map_or(text.len(), |it| start + it);
    let mut end = end_from(0);
    for _ in 0..MOST_WORDS {
        let gap = text[..end].trim_end_matches('+').len();
        let next = text.len() - text[end..].trim_start_matches([' ', ',', '+']).len();
        let adds_a_rule =
            || match [&text[..gap], &text[next..end_from(next)]].map(str::parse::<Rules>) {
                [Ok(own), Ok(more)] => own.clone().join(more) != Ok(own),
                _ => false,
            };
        if next == end
            || !(text[gap..next].contains('+') || text[gap..next].contains(',') && adds_a_rule())
        {
            break;
        }
        end = end_from(next);
    }
    end
}

fn map_beside_givens(line: &str) -> Option<Range<usize>> {
    if line.len() <= 2 * FEWEST_CELLS {
        return None;
    }
    let mut words = stretches(line, is_in_word).filter(|word| word.len() >= FEWEST_CELLS - SLACK);
    let mut before = words.next()?;
    words.find_map(|word| {
        let pair = [word.clone(), std::mem::replace(&mut before, word)];
        let are_alike = pair[0].len().abs_diff(pair[1].len()) <= SLACK;
        pair.into_iter().find(|word| are_alike && is_map(&line[word.clone()]))
    })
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
        && symbols.iter().all(u8::is_ascii_alphanumeric)
        && 3 * (pairs(1) + pairs(size)) >= 2 * word.len()
        && symbols.iter().all(is_scarce)
}

/// Whether a line could start a map of this size, and could not be a row of givens.
pub fn starts_map(line: &str, size: usize) -> bool {
    let symbols = map_symbols(line, size).unwrap_or_default();
    symbols.chars().any(|it| !BLANKS.contains(&it) && symbols.matches(it).count() > 1)
}

/// The symbols on a line, if it could be a map of this size or one row of that.
pub fn map_symbols(line: &str, size: usize) -> Option<String> {
    let symbols: String = line.matches(char::is_alphanumeric).collect();
    let is_row = symbols.len() == size && !line.contains(|it: char| BLANKS[..2].contains(&it));
    (symbols.is_empty() || is_row || is_map(&symbols)).then_some(symbols)
}
