//! Breaking text into lines of a given width.

use textwrap::core::Word;
use textwrap::wrap_algorithms::wrap_first_fit;

/// Lines of at most `width` columns. Each piece ends with any space that follows it, and is never
/// split.
pub fn fold<'a>(pieces: impl Iterator<Item = &'a str>, width: usize) -> Vec<String> {
    let words: Vec<_> = pieces.map(Word::from).collect();
    let join = |line: &[Word]| line.iter().map(|it| it.word).collect::<Vec<_>>().join(" ");
    wrap_first_fit(&words, &[width as f64]).into_iter().map(join).collect()
}
