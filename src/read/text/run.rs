//! The cells on a line: its longest run of words that are written alike.

use crate::read::cells::{Gap, Spacing, Token, Word, position, spell};

/// How many cells a word stands for. It is 0 for other text, as `is` is in `It is 5 3 0`.
fn length(word: &str, spacing: Spacing, has_digits: bool, symbols: &[char]) -> usize {
    if word.len() == 1 {
        return 1;
    }
    let is_letter = |it: char| it.is_alphabetic() && position(symbols, it).is_none();
    let is_text = word.chars().all(is_letter) && word.contains(|it| it != 'x');
    let has_lower = is_text && word.contains(char::is_lowercase);
    // `ABCD` may be a group of a 16×16's cells, and `AAAB` alone a row of a map.
    let repeats = || word.char_indices().take(64).any(|(at, it)| word[..at].contains(it));
    match spacing {
        Spacing::Spaced => match Token::of(word, symbols) {
            Token::Empty => 1,
            token => usize::from(token != Token::Text && !has_lower),
        },
        _ if has_lower && word.contains(char::is_uppercase) => 0,
        _ if is_text && has_digits && repeats() && word.contains(|it| it != 'X') => 0,
        Spacing::Packed => spell(word).len(),
    }
}

/// Packed words must be of one length, so `1. 53..7.... 7.2` has nine cells. So must the lists of
/// spaced ones, which leaves the 3 out of `(solve 3 ((5 3 0 …`.
pub fn longest<'a>(words: &[Word<'a>], spacing: Spacing, symbols: &[char]) -> Vec<Word<'a>> {
    let has_digits = words.iter().any(|it| it.text.contains(|it| matches!(it, '.' | '0'..='9')));
    let sized = |word: &Word<'a>| (*word, length(word.text, spacing, has_digits, symbols));
    let words: Vec<_> = words.iter().map(sized).collect();
    let is_spaced = spacing == Spacing::Spaced;
    let groups = words.chunk_by(|a, b| is_spaced && b.0.gap < Gap::Bracket && a.1 == b.1);
    let groups: Vec<_> = groups.map(|group| (group, group.len() * group[0].1)).collect();
    let runs = groups.chunk_by(|a, b| b.0[0].0.gap < Gap::Sign && a.1 == b.1);
    let run = runs.filter(|run| run[0].1 > 0).rev().max_by_key(|run| run.len() * run[0].1);
    let mut own = Vec::with_capacity(words.len());
    own.extend(run.unwrap_or_default().iter().flat_map(|group| group.0).map(|word| word.0));
    own
}

pub fn tokens(words: &[Word], spacing: Spacing, symbols: &[char]) -> Vec<Token> {
    match spacing {
        Spacing::Spaced => words.iter().map(|word| Token::of(word.text, symbols)).collect(),
        Spacing::Packed => words.iter().flat_map(|word| spell(word.text)).collect(),
    }
}

/// Whether it is a number such as `7.25`, which only looks like cells.
pub fn is_decimal(word: &Word) -> bool {
    let is_number = |part: &str| part.len() < 4 && part.parse::<u32>().is_ok_and(|it| it > 0);
    word.text.split_once('.').is_some_and(|(a, b)| is_number(a) && is_number(b))
}
