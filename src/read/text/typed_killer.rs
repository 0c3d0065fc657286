//! A killer as a person copies it from a newspaper: a grid with a letter for each cell's cage, and
//! then each cage's sum, as in `A=17`. A given is `r1c2=9`.

use std::io;

use super::row::is_frame;
use crate::board::cages::MAX_CAGED_SIZE;
use crate::board::{Cage, CageError, Cages, Caging, CellBits, MIN_SIZE, Puzzle, Shape, Total};
use crate::read::cells::{plain, split};
use crate::read::{Decoded, ReadError, ReadOptions, Source, entries};

/// Room for a frame, and for each sum and given on a line of its own.
const MOST_LINES: u64 = 200;

/// The names in `ABBC` or `A B | B C`.
fn row(line: &str) -> Option<String> {
    let words = Some(line).filter(|line| line.len() <= 120 && !line.contains('=')).map(split)?;
    let names: String = words.iter().map(|word| plain(word.text)).collect();
    let is_even = words.iter().all(|word| plain(word.text).len() * words.len() == names.len());
    let is_row = is_even && names.bytes().all(|it| it == b'.' || it.is_ascii_alphanumeric());
    Some(names).filter(|names| is_row && !names.is_empty())
}

/// Each `A=17`, `A: 17` or `A 17` on a line that has nothing else.
fn pairs(line: &str) -> Option<Vec<(String, Total)>> {
    let words = line.split(|it: char| it.is_whitespace() || "=:,;.>\"".contains(it));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let pair = |pair: &[&str]| {
        let is_sure = line.contains(['=', ':']) || pair[0].contains(char::is_alphabetic);
        let is_name = pair[0].len() == 1 && is_sure || entries::place(pair[0]).is_some();
        Some((is_name.then(|| pair[0].to_owned())?, pair.get(1)?.parse::<u16>().ok()?.into()))
    };
    words.chunks(2).map(pair).collect::<Option<_>>().filter(|_| !words.is_empty())
}

/// Whether a line has several cages' sums. `A=10 B=11 C=12 …` only explains an alphabet.
pub fn are_sums(line: &str) -> bool {
    let all = line.contains('=').then(|| pairs(line)).flatten().unwrap_or_default();
    let sums = Vec::from_iter(all.iter().filter(|it| it.0.len() == 1).map(|it| it.1));
    sums.len() > MIN_SIZE && !sums.is_sorted()
}

/// Takes the puzzle that starts with this line, if one does.
pub fn read(
    first: &str,
    source: &mut Source,
    options: &ReadOptions,
) -> io::Result<Option<Decoded>> {
    let first = Some(first).filter(|it| it.contains(|it: char| it.is_alphabetic() && it != 'x'));
    let size = first.and_then(row).map_or(0, |names| names.len());
    if !(MIN_SIZE..=MAX_CAGED_SIZE).contains(&size) {
        return Ok(None);
    }
    let (mut rows, mut names, mut sums) = (Vec::new(), Vec::new(), Vec::new());
    let (start, mut count, mut length) = (source.line(), 0, 0);
    source.lines_while(|line| {
        // Letters that share no edge are a puzzle's givens, or a title.
        let touch =
            |gap: usize| names.iter().zip(names.iter().skip(gap)).any(|(a, b)| a == b && *a > b'9');
        let is_map = touch(1) || touch(size);
        let is_heading = |it: &&str| it.len() > 1 && it.chars().all(char::is_alphabetic);
        // `Sums: A=3 B=8`
        let heading =
            line.split_once(':').map(|it| it.0).filter(is_heading).filter(|_| rows.len() == size);
        let line = &line[heading.map_or(0, str::len)..];
        if let Some(more) = pairs(line).filter(|_| is_map && rows.len() + 1 >= size) {
            sums.extend(more);
            length = count + 1;
        } else if let Some(row) = row(line).filter(|_| sums.is_empty() && rows.len() < size) {
            rows.push((start + count, row.len()));
            names.extend(row.bytes());
        } else if !is_map && rows.len() >= size
            || !is_frame(line) && line.contains(char::is_alphanumeric)
        {
            return false;
        }
        count += 1;
        count < MOST_LINES
    })?;
    // If most rows differ from the first line, that was a title.
    if sums.is_empty() || 2 * rows.iter().filter(|row| row.1 == size).count() <= size {
        return Ok(None);
    }
    source.take_lines(length as usize)?;
    Ok(Some(match ReadError::check_widths(rows.iter().copied(), size) {
        Err(error) => Err(error),
        Ok(()) if rows.len() < size => Err(ReadError::RowCount { found: rows.len(), size }),
        Ok(()) => puzzle(&names, &sums, options),
    }))
}

fn puzzle(names: &[u8], pairs: &[(String, Total)], options: &ReadOptions) -> Decoded {
    let (sums, givens): (Vec<_>, _) = pairs.iter().partition(|it| it.0.len() == 1);
    if let Some(stray) = sums.iter().flat_map(|it| it.0.bytes()).find(|it| !names.contains(it)) {
        return Err(CageError::NoCage(stray.into()).into());
    }
    let size = names.len().isqrt();
    let total_of = |cells: CellBits, name: &u8| {
        let mut own = sums.iter().filter(|it| it.0.as_bytes() == [*name]).map(|it| it.1);
        let (total, first) = (own.next(), Cage { cells, total: 0 }.first(size));
        own.next().map_or(Ok(total), |_| Err(CageError::TwoSums(first)))
    };
    let names: Vec<_> = names.iter().map(|&name| (name != b'.').then_some(name)).collect();
    let rules = options.rules.with_caging(Caging::Cages(Cages::of_map(&names, total_of)?));
    let givens: Vec<_> = givens.iter().map(|(cell, digit)| format!("{cell}={digit}")).collect();
    entries::read(&givens.join(" "), &Puzzle::empty(&Shape::new(size, &rules)?))
}
