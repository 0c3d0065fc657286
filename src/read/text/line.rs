//! The puzzles that a line holds whole: as a code, as a word, or as a run of cells.

use std::ops::Range;

use super::run;
use crate::board::{MAX_SIZE, Puzzle};
use crate::read::cells::{self, Census, SHORTEST, Spacing, Token, is_large, pencilmarks, span};
use crate::read::{CLASSIC, Decoded, ReadError, ReadOptions, codes, stated};

/// What leads a reader to expect a puzzle of some size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prior {
    None,
    /// The size of the puzzle before.
    After(usize),
    /// The text is under a name such as `puzzle`.
    Named,
}

pub struct Find {
    pub span: Range<usize>,
    pub puzzle: Decoded,
    /// Whether it could be an id, or a damaged solution. It then gives way to a puzzle beside it.
    is_minor: bool,
}

impl Find {
    pub fn is(&self, test: impl FnOnce(&Puzzle) -> bool) -> bool {
        self.puzzle.as_ref().is_ok_and(test)
    }
}

struct Finder<'a> {
    line: &'a str,
    options: &'a ReadOptions,
    prior: Prior,
}

pub fn finds(line: &str, options: &ReadOptions, prior: Prior) -> Vec<Find> {
    let (finder, mut finds) = (Finder { line, options, prior }, Vec::new());
    // PowerShell's `>>` adds UTF-16 to a file.
    if line.matches('\0').count() >= SHORTEST {
        return vec![finder.find(line, Err(ReadError::Nul), false)];
    }
    for part in line.split(|it: char| it.is_whitespace() || "\"'<>()[]".contains(it)) {
        let words = part.split(|it| it != '+' && cells::is_separator(it));
        match codes::decode(part, line, options) {
            Some(puzzle) => finds.push(finder.find(part, puzzle, false)),
            None => finds.extend(words.filter_map(|word| finder.in_word(word))),
        }
    }
    let is_long = line.bytes().filter(|it| !b" |".contains(it)).nth(SHORTEST - 1).is_some();
    if is_long && !finds.iter().any(|find| find.is(is_large)) {
        // The rows of a 16×16 may each pass for a 4×4.
        let run = finder.in_runs().filter(|run| run.puzzle.is_ok() || finds.is_empty());
        finds = run.map_or(finds, |run| vec![run]);
    } else if options.is_position {
        // A reply may be `{"puzzle": "53..7…", "solution": [[5, 3, …`.
        finds.extend(
            finder.in_runs().filter(|run| finds.iter().all(|it| it.span.end <= run.span.start)),
        );
    }
    let has = |test: fn(&Puzzle) -> bool| finds.iter().any(|find| find.is(test));
    let (has_any, has_large) = (has(|_| true), has(is_large));
    finds.retain(|it| !it.is_minor || if it.puzzle.is_ok() { !has_large } else { !has_any });
    // A slip such as `53..7:....6` cuts one puzzle in two, and a full grid beside it is its solution.
    finds.dedup_by(|b, a| a.puzzle.is_err() && b.puzzle.is_err());
    if !options.is_position && finds.iter().any(|find| !find.is(Puzzle::is_full)) {
        finds.retain(|find| !find.is(Puzzle::is_full));
    }
    finds
}

impl Finder<'_> {
    fn find(&self, part: &str, puzzle: Decoded, is_minor: bool) -> Find {
        Find { span: span(self.line, part), puzzle, is_minor }
    }

    fn in_word(&self, word: &str) -> Option<Find> {
        if word.contains("E+") && word.parse().is_ok_and(|it: f64| (1e14..1e90).contains(&it)) {
            return Some(self.find(word, Err(ReadError::Rounded), true));
        } else if word.len() < SHORTEST {
            return None;
        } else if stated::is_map(word) {
            return Some(self.find(word, Err(ReadError::LoneMap(word.into())), true));
        }
        let mut find = match cells::plain_classic(word.as_bytes(), self.options) {
            Some(puzzle) => self.find(word, puzzle, false),
            None => self.in_tokens(word, &self.trimmed(&cells::plain(word)), Spacing::Packed)?,
        };
        // HoDoKu's deleted candidates, as in `…:512 913`.
        let rest = self.line[find.span.end..].strip_prefix(':').unwrap_or_default();
        let deleted = rest.split(|it: char| it != ' ' && !it.is_ascii_digit()).next()?.trim_end();
        let first = deleted.split(' ').next()?;
        if first.len() == 3 && !first.contains('0') || self.line.starts_with(':') {
            find.puzzle = find.puzzle.and_then(|puzzle| pencilmarks::without(puzzle, deleted));
            find.span.end += if deleted.is_empty() { 0 } else { 1 + deleted.len() };
        }
        Some(find)
    }

    /// A word without what clings to it, as in `*2143…4312*` or `…0089000?`. A sign that also
    /// comes between its digits may be a cell, and stays.
    fn trimmed(&self, word: &str) -> Vec<Token> {
        let inside = word.trim_matches(|it: char| !it.is_ascii_digit());
        let core = word.trim_matches(|it: char| !it.is_ascii_digit() && !inside.contains(it));
        let (whole, core) = (cells::spell(word), cells::spell(core));
        let is_whole =
            self.options.allows_cells(whole.len()) || inside.contains(char::is_alphabetic);
        if is_whole || !self.options.allows_cells(core.len()) { whole } else { core }
    }

    fn in_runs(&self) -> Option<Find> {
        let (symbols, mut words) = (self.options.symbols(), cells::split(self.line));
        // A full stop ends `2143 3421 1234 4312.`
        for at in 1..words.len() {
            let (before, word) = (words[at - 1].text, words[at].text);
            let is_alike = |it: &&str| it.len() == before.len() && !before.contains('.');
            words[at].text = word.strip_suffix('.').filter(is_alike).unwrap_or(word);
        }
        let in_run = |spacing| {
            let run = run::longest(&words, spacing, symbols);
            let [first, .., last] = run[..] else { return None };
            let mut tokens = run::tokens(&run, spacing, symbols);
            // A list may end with a comma, and a row of CSV may go on to the solution.
            tokens.pop_if(|_| last.text.is_empty() && self.options.allows_cells(run.len() - 1));
            if run.len() == 162 && Census::of(&tokens[81..], symbols).blanks == 0 {
                tokens.truncate(81);
            }
            let part =
                &self.line[span(self.line, first.text).start..span(self.line, last.text).end];
            let is_cells = tokens.len() <= MAX_SIZE * run.len() && !run.iter().all(run::is_decimal);
            // `123456789 123456789 …` is a row of candidates.
            let are_lists = run.iter().all(|it| Token::of(it.text, symbols).is_ordered_list());
            let is_row =
                |find: &Find| are_lists && find.is(|it| it.is_full() && it.clash().is_some());
            self.in_tokens(part, &tokens, spacing).filter(|find| is_cells && !is_row(find))
        };
        // Spaces or hashes may be meant as blanks, as in `53  7    6  195…`.
        let whole =
            Some(self.line).filter(|it| it.len() == 81 && (it.contains("  ") || it.contains("##")));
        let whole = whole.and_then(|it| self.in_tokens(it, &cells::spell(it), Spacing::Packed));
        let runs = [Spacing::Spaced, Spacing::Packed].into_iter().filter_map(in_run);
        runs.chain(whole).min_by_key(|run| run.puzzle.is_err())
    }

    fn in_tokens(&self, part: &str, tokens: &[Token], spacing: Spacing) -> Option<Find> {
        let (options, count, size) = (self.options, tokens.len(), tokens.len().isqrt());
        let census = Census::of(tokens, options.symbols());
        let is_alone = self.line.trim_matches(cells::is_separator).len() <= part.len();
        let is_expected = options.names_size(size) || self.prior == Prior::After(size);
        let is_sure = is_expected || census.is_dotted() && !matches!(self.prior, Prior::After(9..));
        // Alone on its line, even a short row of digits is a puzzle that was cut off.
        let is_grouped = spacing == Spacing::Packed && part.contains(cells::is_separator);
        let is_near = census.is_nearly_a_puzzle() || is_alone && !is_grouped && census.is_plain();
        let is_small = size < CLASSIC && !is_expected && !pencilmarks::are_lists(tokens, options);
        let is_too_high = is_small && cells::highest(tokens, options) > size;
        let map =
            stated::map_of(tokens).filter(|_| spacing == Spacing::Spaced && size * size == count);
        let puzzle = match count {
            _ if map.is_some() => return map.map(|it| self.find(part, Err(it), true)),
            pencilmarks::PLACES => pencilmarks::from_places(tokens, options),
            _ if size * size == count && size > 3 && !is_too_high => {
                cells::decode(tokens, spacing, options)
            }
            _ => Err(options.miscount(tokens)),
        };
        let is_padding = census.blank == Some(Token::Empty) && !self.line.contains('[');
        let is_filling = is_padding || size < CLASSIC && !is_alone;
        let puzzle = match puzzle {
            // `-----…`, `Title,,,,,…` and `Contents .....… 3` are no empty grids, and a hash no 8×8.
            Ok(_) if census.is_rule() || census.blanks == count && is_filling => None,
            Ok(it) if census.letters > 0 && !is_near && !is_sure && it.clash().is_some() => None,
            Ok(it) if is_large(&it) || is_sure || it.shape().is_variant() => Some(Ok(it)),
            Ok(it) if cells::is_sound(&it) => Some(Ok(it)),
            Ok(_) => (is_alone && !census.mixes_blanks || is_near)
                .then_some(Err(ReadError::UnclearSize { size })),
            Err(error) => is_near.then_some(Err(error)),
        }?;
        let is_open = census.is_dotted() || census.is_nearly_a_puzzle() && census.blanks > 0;
        let is_minor = !is_open && !puzzle.as_ref().is_ok_and(is_large);
        Some(self.find(part, puzzle, is_minor))
    }
}
