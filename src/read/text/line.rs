//! The puzzles that a line holds whole: as a code, as a word, or as a run of cells.

use std::ops::Range;

use super::run;
use crate::board::{MAX_SIZE, Puzzle};
use crate::read::cells::{self, Census, SHORTEST, Spacing, Token, is_large, pencilmarks, span};
use crate::read::{CLASSIC, Decoded, ReadError, ReadOptions, codes, stated};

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
    /// The size of the puzzle before, which leads a reader to expect another.
    last_size: Option<usize>,
}

pub fn finds(line: &str, options: &ReadOptions, last_size: Option<usize>) -> Vec<Find> {
    let finder = Finder { line, options, last_size };
    // PowerShell's `>>` adds UTF-16 to a file.
    if line.matches('\0').count() >= SHORTEST {
        return vec![finder.find(line, Err(ReadError::Nul), false)];
    }
    let mut finds = finder.in_words();
    let is_long = line.bytes().filter(|it| !b" |".contains(it)).nth(SHORTEST - 1).is_some();
    if is_long && !finds.iter().any(|find| find.is(is_large)) {
        // The rows of a 16×16 may each pass for a 4×4.
        let run = finder.in_runs().filter(|run| run.puzzle.is_ok() || finds.is_empty());
        finds = run.map_or(finds, |run| vec![run]);
    } else if options.is_position {
        // A reply may be `{"puzzle": "53..7…", "solution": [[5, 3, …`.
        let end = finds.last().map_or(0, |find| find.span.end);
        finds.extend(finder.in_runs().filter(|run| end <= run.span.start));
    }
    // `2024010112300000 53..7…` has one puzzle.
    let has_any = finds.iter().any(|find| find.puzzle.is_ok());
    let has_large = finds.iter().any(|find| find.is(is_large));
    finds.retain(|it| !it.is_minor || if it.puzzle.is_ok() { !has_large } else { !has_any });
    // A slip such as `53..7:....6` cuts one puzzle in two.
    finds.dedup_by(|b, a| a.puzzle.is_err() && b.puzzle.is_err());
    // A full grid beside a puzzle is its solution.
    if !options.is_position && finds.iter().any(|find| !find.is(Puzzle::is_full)) {
        finds.retain(|find| !find.is(Puzzle::is_full));
    }
    finds
}

impl Finder<'_> {
    fn find(&self, part: &str, puzzle: Decoded, is_minor: bool) -> Find {
        Find { span: span(self.line, part), puzzle, is_minor }
    }

    /// A code such as `3x3:7e4c…` has separators in it, so codes come first.
    fn in_words(&self) -> Vec<Find> {
        let mut finds = Vec::new();
        for part in self.line.split(|it: char| it.is_whitespace() || "\"'<>()[]".contains(it)) {
            let words = part.split(|it| it != '+' && cells::is_separator(it));
            match codes::decode(part, self.line, self.options) {
                Some(puzzle) => finds.push(self.find(part, puzzle, false)),
                None => finds.extend(words.filter_map(|word| self.in_word(word))),
            }
        }
        finds
    }

    fn in_word(&self, word: &str) -> Option<Find> {
        // `5.3E+80`
        if word.contains("E+") && word.parse().is_ok_and(|it: f64| (1e14..1e90).contains(&it)) {
            return Some(self.find(word, Err(ReadError::Rounded), true));
        }
        let mut find = match cells::plain_classic(word.as_bytes(), self.options) {
            _ if word.len() < SHORTEST => return None,
            Some(puzzle) if !stated::is_map(word) => self.find(word, puzzle, false),
            _ => self.in_tokens(word, &self.trimmed(&cells::plain(word)), Spacing::Packed)?,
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
        let fits = |tokens: &[Token]| self.options.allows_cells(tokens.len());
        if fits(&core) && !fits(&whole) && !inside.contains(char::is_alphabetic) {
            core
        } else {
            whole
        }
    }

    /// The cells of `5 3 . . 7 …` or `53..7.... 6..195... …`.
    fn in_runs(&self) -> Option<Find> {
        let mut words = cells::split(self.line);
        // A full stop ends `2143 3421 1234 4312.`
        for at in 1..words.len() {
            let (before, word) = (words[at - 1].text, words[at].text);
            let is_alike = |it: &&str| it.len() == before.len() && !before.contains('.');
            words[at].text = word.strip_suffix('.').filter(is_alike).unwrap_or(word);
        }
        let mut finds = [Spacing::Spaced, Spacing::Packed]
            .map(|it| self.in_run(&words, it))
            .into_iter()
            .flatten()
            .collect::<Vec<_>>();
        // Spaces or hashes may be meant as blanks, as in `53  7    6  195…`.
        if self.line.len() == 81 && (self.line.contains("  ") || self.line.contains("##")) {
            finds.extend(self.in_tokens(self.line, &cells::spell(self.line), Spacing::Packed));
        }
        finds.into_iter().min_by_key(|find| find.puzzle.is_err())
    }

    fn in_run(&self, words: &[cells::Word], spacing: Spacing) -> Option<Find> {
        let symbols = self.options.symbols();
        let run = run::longest(words, spacing, symbols);
        let [first, .., last] = run[..] else { return None };
        let mut tokens = run::tokens(&run, spacing, symbols);
        // A list may end with a comma, and a row of CSV may go on to the solution.
        tokens.pop_if(|_| last.text.is_empty() && self.options.allows_cells(run.len() - 1));
        if run.len() == 162 && Census::of(&tokens[81..], symbols).blanks == 0 {
            tokens.truncate(81);
        }
        // Two whole puzzles are no groups of one, and nor are `1.23 2.34 3.41 4.12`.
        if tokens.len() > MAX_SIZE * run.len() || run.iter().all(run::is_decimal) {
            return None;
        }
        let part = &self.line[span(self.line, first.text).start..span(self.line, last.text).end];
        let find = self.in_tokens(part, &tokens, spacing)?;
        // `123456789 123456789 …` is a row of candidates.
        let are_lists = || run.iter().all(|it| Token::of(it.text, symbols).is_ordered_list());
        let is_row = find.is(|it| it.is_full() && it.clash().is_some()) && are_lists();
        (!is_row).then_some(find)
    }

    /// What some cells are, if they are meant as a puzzle.
    fn in_tokens(&self, part: &str, tokens: &[Token], spacing: Spacing) -> Option<Find> {
        if let Some(map) = stated::map_of(tokens) {
            return Some(self.find(part, Err(map), true));
        }
        // pandas and R name a grid's columns: `0 1 2 … 15` and `[,1] [,2] … [,9]`.
        let names = Vec::from_iter(tokens.iter().copied().filter(|&it| it != Token::Empty));
        if 2 * names.len() >= tokens.len() && cells::counts_up(&names) {
            return None;
        }
        let (census, size) = (Census::of(tokens, self.options.symbols()), tokens.len().isqrt());
        let is_alone = self.line.trim_matches(cells::is_separator).len() <= part.len();
        // Alone on its line, even `000050049080907010` is a puzzle that was cut off.
        let is_grouped = spacing == Spacing::Packed && part.contains(cells::is_separator);
        let is_near = census.is_nearly_a_puzzle() || is_alone && !is_grouped && census.is_plain();
        // `2......1..32....` is a 4×4, but after a 9×9 it may be the start of another.
        let is_sure = self.expects(size) || census.is_dotted() && self.last_size < Some(CLASSIC);
        let is_padding = census.blank == Some(Token::Empty) && !self.line.contains('[');
        let is_filling = is_padding || size < CLASSIC && !is_alone;
        let puzzle = match self.decode(tokens, spacing) {
            // `-----…`, `Title,,,,,…` and `Contents .....… 3` are no empty grids.
            Ok(_) if census.is_rule() || census.blanks == tokens.len() && is_filling => {
                return None;
            }
            // A hash is no 8×8.
            Ok(it) if census.letters > 0 && !(is_near || is_sure) && it.clash().is_some() => {
                return None;
            }
            Ok(it) if is_large(&it) || is_sure || it.shape().is_variant() => Ok(it),
            Ok(it) if cells::is_sound(&it) => Ok(it),
            // `2024010112300000`
            Ok(_) if is_near || is_alone && !census.mixes_blanks => {
                Err(ReadError::UnclearSize { size })
            }
            Err(error) if is_near => Err(error),
            _ => return None,
        };
        let is_open = census.is_dotted() || census.is_nearly_a_puzzle() && census.blanks > 0;
        let is_minor = !is_open && !puzzle.as_ref().is_ok_and(is_large);
        Some(self.find(part, puzzle, is_minor))
    }

    fn expects(&self, size: usize) -> bool {
        self.options.names_size(size) || self.last_size == Some(size)
    }

    /// `53..7....6..195.` has a 4×4's length, but its digits show a 9×9 that was cut off.
    fn decode(&self, tokens: &[Token], spacing: Spacing) -> Decoded {
        let (options, size) = (self.options, tokens.len().isqrt());
        let is_small =
            size < CLASSIC && !self.expects(size) && !pencilmarks::are_lists(tokens, options);
        let is_cut_off = is_small && cells::highest(tokens, options) > size;
        if tokens.len() == pencilmarks::PLACES {
            pencilmarks::from_places(tokens, options)
        } else if size * size == tokens.len() && size > 3 && !is_cut_off {
            cells::decode(tokens, spacing, options)
        } else {
            Err(options.miscount(tokens))
        }
    }
}
