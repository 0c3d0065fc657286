//! Rows as whole grids, or as one damaged grid. Nothing is repaired.

use std::ops::Range;

use super::row::{Cells, Form, Row};
use super::run;
use crate::board::{Boxes, MIN_SIZE};
use crate::read::cells::{self, Census, Token, Word, counts_up};
use crate::read::{Decoded, ReadError, ReadOptions, stated};

pub struct Grid {
    /// Its rows, with any that names its columns.
    pub rows: Range<usize>,
    pub line: u64,
    pub puzzle: Decoded,
}

/// The grids that some rows make, if each row of a grid's length is in one.
pub fn grids(rows: &[&Row], options: &ReadOptions) -> Option<Vec<Grid>> {
    let words: Vec<_> = rows.iter().map(|row| cells::split(&row.text)).collect();
    let mut readings =
        Form::ALL.into_iter().filter_map(|form| grids_in(form, rows, &words, options));
    let is_whole = |grids: &Vec<Grid>| grids.iter().all(|grid| grid.puzzle.is_ok());
    let first = readings.next()?;
    if is_whole(&first) { Some(first) } else { readings.find(is_whole).or(Some(first)) }
}

fn grids_in(
    form: Form,
    rows: &[&Row],
    words: &[Vec<Word>],
    options: &ReadOptions,
) -> Option<Vec<Grid>> {
    let cells =
        rows.iter().zip(words).map(|(row, words)| row.cells(form, words, options.symbols()));
    let mut cells: Vec<_> = cells.map(Option::unwrap_or_default).enumerate().collect();
    let (size, _) = commonest(cells.iter().map(|(_, it)| it.tokens.len()))?;
    cells.retain(|(at, it)| it.tokens.len() == size || !rows[*at].is_filler());
    let (mut grids, mut pattern) = (Vec::new(), None);
    let stacks = cells.chunk_by(|a, b| a.1.tokens.len() == b.1.tokens.len());
    for stack in stacks.filter(|stack| stack[0].1.tokens.len() == size) {
        // One more row may name the columns, as `1 2 3 …` does, or be a title such as `CHALLENGE`.
        let (spare, (top, first)) = (stack.len() % size, &stack[0]);
        let is_word = rows[*top].text.trim().chars().all(|it| it.is_alphabetic() && it != 'x');
        // So may `*********`, if the grid has other blanks.
        let is_foreign = || stack[1..].iter().all(|it| !it.1.tokens.contains(&first.tokens[0]));
        let is_title = is_word || rows[*top].is_filler() && is_foreign();
        if spare > usize::from(is_title || counts_up(&first.tokens)) {
            return None;
        }
        for own in stack[spare..].chunks_exact(size) {
            // With other gaps than the rest, it has lost a row and borrowed one from the next.
            let gaps = Vec::from_iter(own.windows(2).map(|it| rows[it[0].0].gap_to(rows[it[1].0])));
            (*pattern.get_or_insert_with(|| gaps.clone()) == gaps).then_some(())?;
            let start = if own[0].0 == stack[spare].0 && !is_title { *top } else { own[0].0 };
            let puzzle = grid(&Vec::from_iter(own.iter().map(|it| &it.1)), form, options)?;
            grids.push(Grid {
                rows: start..own[size - 1].0 + 1,
                line: rows[own[0].0].line,
                puzzle,
            });
        }
    }
    Some(grids).filter(|grids| !grids.is_empty())
}

/// The puzzle of N rows of N cells, unless they are not meant as one, as four years are not.
fn grid(rows: &[&Cells], form: Form, options: &ReadOptions) -> Option<Decoded> {
    let tokens = Vec::from_iter(rows.iter().map(|row| &row.tokens[..])).concat();
    let words: Vec<_> = rows.iter().flat_map(|row| &row.words).collect();
    if let Some(map) = stated::map_of(&tokens) {
        return Some(Err(map));
    }
    let puzzle = cells::decode(&tokens, form.spacing(), options);
    let census = Census::of(&tokens, options.symbols());
    // Unless the size is given, `1122` over `3344` and two more such rows is no puzzle.
    let is_told = options.names_size(rows.len()) || form != Form::Packed && census.letters == 0;
    let is_meant = puzzle.as_ref().is_ok_and(|it| is_told || it.clash().is_none());
    let are_decimals = !words.is_empty() && words.iter().all(|it| run::is_decimal(it));
    let befores: Vec<_> = rows.iter().map(|row| row.before).collect();
    let are_bullets = befores.iter().all(|it| ["*", "-"].contains(&it.trim()));
    let is_form = form != Form::Named || are_names(&befores) || are_bullets;
    if !(is_meant || census.is_nearly_a_puzzle()) || !is_form || census.is_rule() || are_decimals {
        return None;
    }
    // Any text may come before the first row and after the last.
    let afters: Vec<_> = rows.iter().map(|row| row.after).collect();
    let has_margins = (are_alike(&befores[1..]) || are_names(&befores))
        && (are_alike(&afters[..rows.len() - 1]) || are_names(&afters));

    let rules = &options.rules;
    let has_borders = rules.cages().is_some() || matches!(rules.boxes, Boxes::Regions(_));
    let has_givens = words.len() == tokens.len() && words.iter().any(|it| it.is_bracketed);
    Some(match puzzle {
        _ if !has_margins && !options.is_position => {
            Err(ReadError::Decorated("other text beside its rows"))
        }
        _ if !has_borders && rows.iter().any(|row| row.bars != rows[0].bars) => {
            Err(ReadError::Decorated("bars that move from row to row"))
        }
        // In a full grid such as `[5][3] 4  6 [7]`, the cells in brackets are the givens.
        Ok(it) if it.is_full() && has_givens && !options.is_position => {
            Ok(it.only_givens(|at| words[at].is_bracketed))
        }
        puzzle => puzzle,
    })
}

/// Whether the texts beside some rows are one mark, such as `END`.
fn are_alike(texts: &[&str]) -> bool {
    let mark = |text| String::from_iter(cells::split(text).iter().map(|word| word.text));
    texts.iter().all(|text| mark(text) == mark(texts[0]))
}

/// Whether they are names that count up, such as `Row 1:` or `A`.
fn are_names(texts: &[&str]) -> bool {
    let value = |text: &&str| {
        let name = text.rsplit(|it: char| !it.is_alphanumeric()).find(|it| !it.is_empty());
        let number = name.map(|it| it.trim_start_matches(char::is_alphabetic));
        Token::of(number.filter(|it| !it.is_empty()).or(name).unwrap_or_default(), &[])
    };
    counts_up(&Vec::from_iter(texts.iter().map(value)))
}

/// Why rows that make no grid fail to, if they are nearly one.
pub fn near_miss(rows: &[&Row], options: &ReadOptions) -> Option<ReadError> {
    let cells: Vec<_> = rows.iter().map(|row| row.loose_cells(options.symbols())).collect();
    let (all, widths) = (cells.concat(), cells.iter().map(Vec::len));
    let census = Census::of(&all, options.symbols());
    // Rows that have lost their leading zeros, or have spaces for blanks, agree on no width.
    let width = commonest(widths.clone()).filter(|it| 2 * it.1 > rows.len()).map(|it| it.0);
    let size = width.unwrap_or(options.named_size());
    let error = match ReadError::check_widths(rows.iter().map(|row| row.line).zip(widths), size) {
        Err(error) => error,
        Ok(()) if !rows.len().is_multiple_of(size) => {
            ReadError::RowCount { found: rows.len(), size }
        }
        Ok(()) => ReadError::UnevenRows,
    };
    // `2...`, `...1`, `..3` and `....` have a 4×4's height and digits.
    let is_tall = rows.len().abs_diff(size) <= size / 4 || width.is_some() && census.is_dotted();
    let is_small = is_tall && cells::highest(&all, options) <= size;
    let is_small = is_small && 4 * census.values > size && error != ReadError::UnevenRows;
    // Indented JSON has a line for each cell.
    let is_even = width.is_some() || all.len() == rows.len() && options.allows_cells(all.len());
    let are_decimals = rows.iter().all(|row| cells::split(&row.text).iter().all(run::is_decimal));
    (!are_decimals && (is_small || is_even && census.is_nearly_a_puzzle())).then_some(error)
}

/// The commonest length that a row could have, and how many have it.
fn commonest(lengths: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut lengths: Vec<_> = lengths.filter(|&length| length >= MIN_SIZE).collect();
    lengths.sort_unstable();
    lengths.chunk_by(|a, b| a == b).map(|it| (it[0], it.len())).max_by_key(|it| it.1)
}
