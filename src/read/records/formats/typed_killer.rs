//! A killer as a person copies it from a newspaper: a grid with a letter for each cell's cage, and
//! then each cage's sum, as in `A=17`. A given is `r1c2=9`.

use super::own_text::Lines;
use crate::board::cages::MAX_CAGED_SIZE;
use crate::board::{
    Cage, CageError, Cages, Caging, CellBits, MIN_SIZE, Puzzle, Rules, RulesError, Shape, Total,
};
use crate::read::cells::text::{is_ruled, plain, words_of};
use crate::read::entries;
use crate::read::error::ReadError;
use crate::read::record::Record;
use crate::read::records::assembler::Assembler;

/// Room for a frame, and for each sum and given on a line of its own.
const MOST_LINES: usize = 200;
const LONGEST_ROW: usize = 120;

/// Whether a line may be the first row of such a grid.
#[inline]
pub fn may_start(line: &[u8]) -> bool {
    line.len() <= LONGEST_ROW
        && line.iter().filter(|byte| byte.is_ascii_alphanumeric()).nth(MAX_CAGED_SIZE).is_none()
        && line.iter().any(u8::is_ascii_alphabetic)
        && str::from_utf8(line).ok().and_then(first_row).is_some()
}

/// The names in a row. They come one by one, or in groups of one length.
fn row(line: &str) -> Option<Vec<char>> {
    let names: Vec<_> = words_of(line).flat_map(str::chars).collect();
    let is_even =
        words_of(line).all(|word| Some(word.len()) == words_of(line).next().map(str::len));
    let is_row = is_even && names.iter().all(|&name| name == '.' || name.is_ascii_alphanumeric());
    (is_row && !names.is_empty()).then_some(names)
}

fn first_row(line: &str) -> Option<Vec<char>> {
    row(line).filter(|names| (MIN_SIZE..=MAX_CAGED_SIZE).contains(&names.len()))
}

/// Each `name=value` on a line, if it has nothing else.
fn pairs(line: &str) -> Option<Vec<(String, Total)>> {
    let words = line.split(|it: char| it.is_whitespace() || "=:,;\"".contains(it));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let pair = |pair: &[&str]| {
        let is_name =
            pair[0].chars().count() == 1 || entries::are_entries(&format!("{}=", pair[0]));
        Some((is_name.then(|| pair[0].to_owned())?, pair.get(1)?.parse::<u16>().ok()?.into()))
    };
    let has_signs = line.contains(['=', ':'])
        || words.iter().step_by(2).all(|it| it.contains(char::is_alphabetic));
    words.chunks(2).map(pair).collect::<Option<_>>().filter(|_| has_signs)
}

/// Reads the record that starts on this line, if there is one, and returns its number of lines.
pub fn read(number: u64, lines: Lines, assembler: &mut Assembler) -> Option<usize> {
    let lines = (1..).zip(lines.take(MOST_LINES).map(|line| plain(&line).into_owned()));
    let mut lines = lines.filter(|(_, line)| !is_ruled(line) || line.contains('.')).peekable();
    let mut rows = vec![(1, first_row(&lines.next()?.1)?)];
    let size = rows[0].1.len();
    while rows.len() < size
        && let (count, line) = lines.peek()?
        && let Some(names) = row(line)
    {
        rows.push((*count, names));
        lines.next();
        // Then the first line is a title.
        if rows.len() == 3 && rows[1..].iter().all(|(_, names)| names.len() != size) {
            return None;
        }
    }
    let names: Vec<_> = rows.iter().flat_map(|(_, names)| names).copied().collect();
    // Letters that share no edge are a puzzle's givens, and its record must not wait.
    let is_paired = |at: usize| {
        names[at] != '.' && [at + 1, at + size].iter().any(|&it| names.get(it) == Some(&names[at]))
    };
    (rows.len() >= MIN_SIZE - 1 && (0..names.len()).any(is_paired)).then_some(())?;
    let (mut sums, mut length) = (Vec::new(), None);
    for (count, line) in lines.filter(|(_, line)| !is_ruled(line)) {
        let Some(more) = pairs(&line) else { break };
        sums.extend(more);
        length = Some(count);
    }
    let length = length?;
    let puzzle = match (1..).zip(&rows).find(|(_, (_, names))| names.len() != size) {
        Some((row, (count, names))) => {
            let line = number + *count as u64 - 1;
            Err(ReadError::RowLength { row, line, found: names.len(), size })
        }
        None if rows.len() < size => Err(ReadError::RowCount { found: rows.len(), size }),
        None => puzzle(&names, &sums, assembler.context.rules()),
    };
    let rules = puzzle.as_ref().ok().map(|puzzle| Ok(puzzle.shape().rules().clone()));
    assembler.push_titled(Record::untitled(number, puzzle), rules);
    Some(length)
}

fn puzzle(
    names: &[char],
    pairs: &[(String, Total)],
    rules: &Result<Rules, RulesError>,
) -> Result<Puzzle, ReadError> {
    let (size, (sums, givens)) =
        (names.len().isqrt(), pairs.iter().partition::<Vec<_>, _>(|it| it.0.len() < 4));
    if let Some(stray) = sums.iter().flat_map(|it| it.0.chars()).find(|it| !names.contains(it)) {
        return Err(CageError::NoCage(stray).into());
    }
    let total_of = |cells: CellBits, name: &char| {
        let mut own = sums.iter().filter(|it| it.0.starts_with(*name)).map(|it| it.1);
        let (total, first) = (own.next(), Cage { cells, total: 0 }.first(size));
        own.next().map_or(Ok(total), |_| Err(CageError::TwoSums(first)))
    };
    let names: Vec<_> = names.iter().map(|&name| (name != '.').then_some(name)).collect();
    let rules = rules.clone()?.with_caging(Caging::Cages(Cages::of_map(&names, total_of)?));
    let givens: Vec<_> = givens.iter().map(|(cell, digit)| format!("{cell}={digit}")).collect();
    entries::read(&givens.join(" "), &Puzzle::empty(&Shape::new(size, &rules)?))
}
