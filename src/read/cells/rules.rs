//! The rules that a line states for its puzzle: a word `rules=…`, or a map of regions.

use std::ops::Range;

use super::text::{is_in_word, stretches};
use super::token::BLANKS;
use crate::board::{Boxes, MAX_SIZE, MIN_SIZE, Rules, RulesError};

const FEWEST_CELLS: usize = MIN_SIZE * MIN_SIZE;
/// How many cells a map may lose or gain, and still be taken for one.
const SLACK: usize = 2;
/// Each word costs a copy of the line.
const MOST_WORDS: usize = 8;

/// The rules on a line, and the line with spaces in their place.
pub fn take(line: &str) -> Option<(Result<Rules, RulesError>, String)> {
    let blanked = |line: &str, span: Range<usize>| {
        [&line[..span.start], &" ".repeat(span.len()), &line[span.end..]].concat()
    };
    let mut stated = word(line).map(|(span, rules)| (rules.parse::<Rules>(), blanked(line, span)));
    // A row with kept columns has the word twice.
    for _ in 1..MOST_WORDS {
        let Some((first, rest)) = &stated else { break };
        let Some((span, again)) = word(rest) else { break };
        stated = Some((agreed(first.clone(), again.parse()), blanked(rest, span)));
    }
    let rest = stated.as_ref().map_or(line, |(_, rest)| rest);
    let Some(span) = map_after_givens(rest) else { return stated };
    let (map, rest) = (rest[span.clone()].parse().map(Boxes::Regions), blanked(rest, span));
    let map = map.map(|boxes| Rules::CLASSIC.with_boxes(boxes)).map_err(RulesError::from);
    let rules = stated.map_or(Ok(Rules::CLASSIC), |(rules, _)| rules);
    Some((rules.and_then(|rules| rules.join(map?)), rest))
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

/// Where the word lies, and its rules. `regions=MAP` says what it is without `rules=`.
fn word(line: &str) -> Option<(Range<usize>, &str)> {
    let is_end = |symbol: char| symbol.is_whitespace() || ",;\"'&()[]{}".contains(symbol);
    memchr::memchr_iter(b'=', line.as_bytes()).find_map(|at| {
        let name_start = line[..at].trim_end_matches(|it: char| it.is_ascii_alphabetic()).len();
        let is_named = |name: &str| line[name_start..at].eq_ignore_ascii_case(name);
        if !is_named("rules") && !is_named("regions") {
            return None;
        }
        let quotes = usize::from(line[at + 1..].starts_with(['"', '\'']));
        let start = at + 1 + quotes;
        let end = line[start..].find(is_end).map_or(line.len(), |length| start + length);
        if is_named("rules") {
            let closed = line[end..].starts_with(&line[at + 1..start]);
            return (end > start)
                .then(|| (name_start..end + quotes * usize::from(closed), &line[start..end]));
        }
        let first = line[..at].trim_end_matches(|it| !is_end(it)).len();
        (quotes == 0 && end - start >= FEWEST_CELLS).then(|| (first..end, &line[first..end]))
    })
}

fn map_after_givens(line: &str) -> Option<Range<usize>> {
    if line.len() <= 2 * FEWEST_CELLS {
        return None;
    }
    let mut words = stretches(line, is_in_word).filter(|word| word.len() >= FEWEST_CELLS - SLACK);
    let mut before = words.next()?.len();
    words.find(|word| {
        std::mem::replace(&mut before, word.len()).abs_diff(word.len()) <= SLACK
            && is_map(&line[word.clone()])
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

/// The symbols on a line, if it could be a map of this size or one row of that.
pub fn map_symbols(line: &str, size: usize) -> Option<String> {
    let symbols: String = line.matches(char::is_alphanumeric).collect();
    let is_row = symbols.len() == size && !line.contains(|it: char| BLANKS[..2].contains(&it));
    (symbols.is_empty() || is_row || is_map(&symbols)).then_some(symbols)
}
