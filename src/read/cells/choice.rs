//! Chooses a line's records from all that looks like a puzzle on it.

use super::evidence::{Find, Interpretation, SHORTEST, Weight, weight};
use super::outline::Outline;
use super::token::BLANKS;
use super::{coded, spaced, words};
use crate::board::{Digit, Puzzle, canonical};
use crate::read::error::ReadError;
use crate::read::fields::DELIMITERS;
use crate::read::options::{CLASSIC, Context};
use crate::search::Verdict;

/// A line's records, and whether the last one's solution is there too.
pub fn on_line(text: &str, outline: Outline, context: &Context) -> (Vec<Find>, bool) {
    let fulls =
        |finds: &[Find]| finds.iter().filter(|it| it.reading.weight == Weight::Full).count();
    let found = find_within(text, outline, context);
    let (found_fulls, mut finds) = (fulls(&found), choose(text, found));
    let fault = |error| Find { span: 0..0, reading: Interpretation::fault(Weight::Sure, error) };
    // A row of our own output is one record, even with no header, or with no puzzle in it.
    let status = |field| Verdict::NAMES.into_iter().find(|name| name.as_bytes() == field);
    match text.as_bytes().split(|&byte| byte == b',' || byte == b'\t').find_map(status) {
        Some(status) if finds.is_empty() && status != "unique" => {
            finds.push(fault(ReadError::OnlyStatus(status.into())));
        }
        Some(_) => finds.truncate(1),
        None if finds.is_empty() && memchr::memchr(0, text.as_bytes()).is_some() => {
            let is_puzzle = !find(&text.replace('\0', ""), context).is_empty();
            finds.extend(is_puzzle.then(|| fault(ReadError::Nul)));
        }
        None if finds.is_empty() && context.is_in_list => finds.extend(cut_short(text)),
        None => {}
    }
    let has_solution = found_fulls > fulls(&finds);
    (finds, has_solution)
}

/// What is left of a list's line, if that is too little to tell by itself. A 9×9's row it is not.
fn cut_short(text: &str) -> Option<Find> {
    let found = text.trim_end().len();
    let blanks = |blank| text.matches(blank).count();
    let is_cut = found < CLASSIC && found > 4 && blanks('.') >= 2
        || found > CLASSIC && (blanks('.') + blanks('0')) * 3 >= found;
    let is_cells = text.trim_end().chars().all(|it| it.is_ascii_digit() || it == '.');
    let reading =
        Interpretation::fault(Weight::Fragment, ReadError::CellCount { found, size: CLASSIC });
    (is_cut && is_cells && (blanks('.') == 0 || blanks('0') == 0))
        .then_some(Find { span: 0..found, reading })
}

/// Whether a line is from a table of contents: a title, a row of dots, and a page's number.
fn is_contents(text: &str) -> bool {
    let numbered = text.trim_end().trim_end_matches(|it: char| it.is_ascii_digit());
    let title = numbered.trim_end_matches(['.', ' ']);
    numbered.len() >= title.len() + SHORTEST
        && (1..=4).contains(&(text.trim_end().len() - numbered.len()))
        && title.contains(char::is_alphabetic)
        && title.matches(BLANKS).count() < 4
}

/// All that looks like a puzzle in a line or a field.
pub fn find(text: &str, context: &Context) -> Vec<Find> {
    find_within(text, Outline::ANYTHING, context)
}

/// The same for a field that is likely to be prose, which is ruled out sooner.
pub fn find_in_prose(text: &str, context: &Context) -> Vec<Find> {
    find_within(text, Outline::of(text, context), context)
}

/// Another program's code comes before any guess.
fn find_within(text: &str, outline: Outline, context: &Context) -> Vec<Find> {
    let finds = match coded::find(text, context) {
        coded if !coded.is_empty() => return coded,
        _ if outline.may_hold_puzzle && text.len() >= SHORTEST && !is_contents(text) => {
            find_cells(text, context)
        }
        // A puzzle that became a number is short.
        _ if text.contains('+') => words::find(text, context),
        none => none,
    };
    let is_open = !finds.iter().any(Find::is_large);
    is_open.then(|| coded::unusable(text)).flatten().map_or(finds, |unusable| vec![unusable])
}

fn find_cells(text: &str, context: &Context) -> Vec<Find> {
    let finds = words::find(text, context);
    if weight(&finds) == Some(Weight::Sure) && finds.iter().any(Find::is_large) {
        return finds;
    }
    let spaced = spaced::find(text, context);
    let whole = finds.iter().filter(|find| find.is_large());
    let mut finds = match words::find_broken(text, context) {
        _ if spaced.iter().any(Find::is_large) => whole.cloned().chain(spaced).collect(),
        Some(broken) if !whole.clone().any(|it| broken.span.contains(&it.span.start)) => {
            vec![broken]
        }
        _ if weight(&spaced) > weight(&finds) => spaced,
        _ => finds,
    };
    finds.sort_by_key(|find| find.span.start);
    finds
}

/// The finds that are records: the weightiest, and any full grids that solve none of them.
pub fn choose(text: &str, mut finds: Vec<Find>) -> Vec<Find> {
    if finds.is_empty() {
        return finds;
    }
    // A number among other text is an id or a date, unless a grid of its length is beside it.
    let lengths: Vec<_> = finds.iter().take(2).map(|find| find.span.len()).collect();
    let is_alone = lengths == [text.trim().trim_matches('"').len()];
    let is_paired = matches!(lengths[..], [first, second] if first == second);
    finds.retain(|find| find.reading.weight != Weight::Faint || is_alone || is_paired);

    let Some(top) = finds.iter().max_by_key(|find| find.reading.weight) else { return finds };
    let (weight, shape) = (top.reading.weight, top.puzzle().map(Puzzle::shape));
    // Beside whole puzzles, a third of another is still a record.
    let is_part = |find: &Find| {
        let is_long = matches!(find.reading.puzzle, Err(ReadError::CellCount { found: 27.., .. }));
        is_long && text[find.span.clone()].matches(BLANKS).count() * 3 >= find.span.len()
    };
    let is_record = |index: usize| match (&finds[index], finds[index].puzzle()) {
        (find, Some(grid)) if find.reading.weight == Weight::Full => {
            let before = index.checked_sub(1).map(|index| &finds[index]);
            let after = finds.get(index + 1).filter(|it| it.reading.weight != Weight::Full);
            let is_its_solution = |other: &Find| other.puzzle().is_none_or(|it| is_for(grid, it));
            shape == Some(grid.shape()) && !before.into_iter().chain(after).any(is_its_solution)
        }
        (find, _) => find.reading.weight == weight || is_part(find),
    };
    let kept: Vec<_> = (0..finds.len()).map(is_record).collect();
    let mut records: Vec<_> =
        finds.into_iter().zip(kept).filter_map(|(find, kept)| kept.then_some(find)).collect();
    if DELIMITERS.iter().any(|&delimiter| text.contains(char::from(delimiter))) {
        drop_repeats(&mut records);
    }
    // The pieces of one damaged puzzle are one record.
    let is_piece = |find: &Find| find.puzzle().is_none() && find.reading.weight < Weight::Small;
    records.dedup_by(|a, b| is_piece(a) && is_piece(b));
    records
}

/// A row with no header may hold its puzzle twice, or beside its canonical form.
fn drop_repeats(records: &mut Vec<Find>) {
    let Some((first, others @ ([_] | [_, _]))) = records.split_first() else { return };
    let Some(puzzle) = first.puzzle() else { return };
    let is_form =
        |form: &Puzzle, of: &Puzzle| canonical::form(of, &Default::default()).as_ref() == Ok(form);
    let is_repeat = |other: &Puzzle| {
        other.cells() == puzzle.cells()
            || other.clues() == puzzle.clues() && (is_form(other, puzzle) || is_form(puzzle, other))
    };
    if others.iter().all(|other| other.puzzle().is_some_and(is_repeat)) {
        records.truncate(1);
    }
}

/// Whether a full grid is the puzzle's solution, or was before a given was mistyped.
fn is_for(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    completes(grid, puzzle) || grid.shape() == puzzle.shape() && puzzle.clash().is_some()
}

/// Whether a grid is none of these puzzles, nor the solution of one, nor one's puzzle.
pub fn is_another(grid: &Puzzle, puzzles: &[&Puzzle]) -> bool {
    let is_related = |own: &&Puzzle| {
        own.cells() == grid.cells()
            || fills(grid.cells(), own.cells())
            || fills(own.cells(), grid.cells())
    };
    !puzzles.iter().any(is_related)
}

/// Whether a grid is full, and agrees with the puzzle's givens and pencilmarks.
pub fn completes(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    grid.shape() == puzzle.shape()
        && fills(grid.cells(), puzzle.cells())
        && grid.givens().all(|given| puzzle.allowed(given.cell).contains(given.digit))
}

/// Whether a grid's cells are all filled, and agree with a puzzle's givens.
#[inline]
pub fn fills(grid: &[Option<Digit>], givens: &[Option<Digit>]) -> bool {
    let value = |cell: &Option<Digit>| cell.map_or(0, Digit::value);
    let pairs = grid.iter().map(value).zip(givens.iter().map(value));
    let agree = |all, (digit, given)| all & (digit != 0) & ((given == 0) | (given == digit));
    grid.len() == givens.len() && pairs.fold(true, agree)
}
