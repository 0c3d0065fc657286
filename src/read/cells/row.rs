//! A line as one row of a grid, whatever frames or separates its cells, and whatever text is
//! around them.

use super::alphabet::Spacing;
use super::text::{bare, is_bar, is_decimal, is_separator, span, stretches, words_of};
use super::token::{Token, counts_up, position, spell};
use super::token_counts::TokenCounts;
use crate::read::fields;
use crate::read::options::{CLASSIC, Context};

/// The most tokens in a row. It is well past the largest grid, so that a larger one can be named.
pub const WIDEST: usize = 66;

pub struct Row {
    pub tokens: Vec<Token>,
    pub spacing: Spacing,
    pub token_counts: TokenCounts,
    /// Whether each token is in square brackets of its own. Empty if none is.
    pub bracketed: Vec<bool>,
    /// The words that stand before the cells, and those after them.
    pub words: [String; 2],
    /// How many tokens could be cells.
    cell_count: usize,
    is_framed: bool,
    /// Whether some value comes twice, as none does in a sound row.
    pub has_repeats: bool,
    /// Whether it is nothing but numbers such as `7.25`.
    pub is_decimals: bool,
}

impl Row {
    /// The row on this line, unless it is prose, a ruled line or too wide.
    pub fn parse(line: &str, context: &Context) -> Option<Self> {
        if line.contains("e+0") {
            // A plus would part the exponent from its number.
            return Self::parse(&line.replace("e+0", "e0"), context);
        }
        if let Some(joined) = with_signed_lists_joined(line, context) {
            return Self::parse(&joined, context);
        }
        // Mail and forums quote with `>`.
        let line = line
            .trim_start()
            .strip_prefix('>')
            .map_or(line, |it| it.trim_start_matches(['>', ' ']));
        let whole = Self::of(without_comment(line), context);
        let is_offered = |row: &Self| context.shape(row.width()).is_some();
        let core = match &whole {
            Some(row) if row.is_clean() && row.width() == line.len() => line,
            // A number after a packed 9×9's row could pass for more cells.
            Some(row) if row.is_clean() && is_offered(row) && row.spacing == Spacing::Spaced => {
                line
            }
            Some(row) if row.is_clean() && is_offered(row) => {
                long_word(line, CLASSIC).unwrap_or(line)
            }
            _ => core(line, context),
        };
        let inner = (core.len() < line.len()).then(|| Self::of(core, context)).flatten();
        // In a sheet, a word that has a field to itself is a title or a stray, and not a margin.
        let is_sheet = |row: &Self| {
            let mut pairs = whole
                .iter()
                .filter(|it| it.width() == row.width())
                .flat_map(|it| it.tokens.iter().zip(&row.tokens));
            pairs.any(|pair| pair == (&Token::Text, &Token::Empty)) && !line.contains(['\\', '<'])
        };
        let Some(mut row) =
            inner.filter(|row| row.is_clean() && row.width() >= 4 && !is_sheet(row))
        else {
            return whole.filter(|row| row.cell_count * 3 >= row.width() * 2);
        };
        let cells = span(line, core);
        row.words = [&line[..cells.start], &line[cells.end..]].map(|text| {
            if text.contains(char::is_alphanumeric) { text.trim().into() } else { String::new() }
        });
        Some(row)
    }

    fn of(line: &str, context: &Context) -> Option<Self> {
        let (mut tokens, spacing) = match delimited(line).or_else(|| padded(line)) {
            Some(tokens) => (tokens, Spacing::Spaced),
            None => separated(line),
        };
        // Where blanks are written out, a delimiter after the last cell starts no other.
        if let [cells @ .., Token::Empty] = &tokens[..]
            && cells.iter().any(|it| it.is_blank(&[]))
            && !cells.contains(&Token::Empty)
        {
            tokens.pop();
        }
        let token_counts = TokenCounts::of(&tokens, context);
        let is_frame = token_counts.is_rule() && (line.contains('+') || token_counts.mixes_blanks);
        if is_frame || !(1..=WIDEST).contains(&tokens.len()) {
            return None;
        }
        let is_value = |token: &&Token| !token.is_blank(context.options.symbols());
        let values =
            tokens.iter().filter(is_value).filter(|&&it| Some(it) != token_counts.odd_blank);
        let bits = values.filter_map(|it| it.value()).filter(|&it| it < 100).map(|it| 1_u128 << it);
        let (_, repeats) = bits.fold((0, 0), |(seen, twice), bit| (seen | bit, twice | seen & bit));
        Some(Self {
            cell_count: cell_count(&tokens, &token_counts),
            bracketed: bracketed(line).filter(|it| it.len() == tokens.len()).unwrap_or_default(),
            words: Default::default(),
            is_framed: line.contains(is_bar),
            has_repeats: repeats != 0,
            is_decimals: spacing == Spacing::Packed && words_of(line).all(is_decimal),
            tokens,
            spacing,
            token_counts,
        })
    }

    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    fn is_clean(&self) -> bool {
        self.cell_count == self.width()
    }

    pub fn has_words(&self) -> bool {
        self.words.iter().any(|words| !words.is_empty())
    }

    /// Whether it looks more like a row of a puzzle than like a number, a date or a list.
    pub fn is_evident(&self) -> bool {
        let TokenCounts { blanks, mixes_blanks, odd_blank, .. } = self.token_counts;
        let is_number = self.token_counts.blank_is('0') && self.spacing == Spacing::Packed;
        let has_large =
            self.tokens.iter().any(|it| matches!(it, Token::Number(26..) | Token::Text));
        let is_holed = blanks * 4 >= self.width() && blanks >= 2 && !mixes_blanks && !has_large;
        // Names in code have blanks among their letters too, but letters come twice there.
        let is_holed = is_holed && (self.token_counts.lower == 0 || self.is_clean());
        let is_odd = odd_blank.is_some() && !self.has_repeats;
        self.is_framed
            || is_odd
            || is_holed && !self.is_decimals && (!is_number || self.width() == CLASSIC)
    }

    /// Whether it is nothing but one kind of blank that dividers are also drawn with.
    pub fn is_filler(&self) -> bool {
        self.token_counts.is_rule() && !self.tokens.contains(&Token::Text)
    }

    /// Whether it counts up from the start, as the names of columns do.
    pub fn is_heading(&self) -> bool {
        let names = self.tokens.iter().copied().filter(|&token| token != Token::Empty);
        names
            .clone()
            .next()
            .is_some_and(|it| matches!(it.value(), Some(0 | 1 | 10)) || it == Token::List(0b10))
            && names.clone().count() + 1 >= self.width()
            && counts_up(names)
    }

    /// Whether it is a word or a number that a spreadsheet has padded with empty cells.
    pub fn is_padded_title(&self) -> bool {
        let filled = || self.tokens.iter().filter(|&&token| token != Token::Empty);
        filled().count() <= 2
            && self.width() >= 4
            && (self.has_words() || filled().any(|token| !token.is_classic()))
    }

    /// Whether it could be a divider, a heading or a title, as wide as the rows that it goes with.
    pub fn may_be_trimming(&self) -> bool {
        self.is_filler() || self.is_heading() || self.is_padded_title()
    }

    /// Whether most of it lists candidates, each cell's in order.
    pub fn is_pencilmarks(&self) -> bool {
        let lists = self.tokens.iter().filter(|token| token.is_ordered_list()).count();
        lists * 2 > self.width() - self.token_counts.blanks
    }
}

/// Whether a line is a 9×9's row with `#` for its blanks, and so no comment.
pub fn has_hashes_for_blanks(line: &str) -> bool {
    let mut cells = line.chars().filter(|&symbol| !is_separator(symbol) && symbol != '>');
    cells.clone().count() == CLASSIC
        && line.matches('#').count() > 1
        && cells.all(|symbol| matches!(symbol, '#' | '1'..='9'))
}

/// How many tokens could be cells. Letters must be in one case, early and different.
fn cell_count(tokens: &[Token], token_counts: &TokenCounts) -> usize {
    let &TokenCounts { digits, blanks, upper, lower, odd_blank, .. } = token_counts;
    let may_have_letters = (tokens.len() > CLASSIC || digits == 0) && upper.min(lower) == 0;
    let is_early = |value: &u32| (10..10 + tokens.len() as u32).contains(value);
    let symbols = tokens.iter().filter(|it| matches!(it, Token::Symbol(_)));
    let letters = symbols.filter_map(|token| token.value()).filter(is_early);
    let letters = letters.fold(0_u64, |seen, value| seen | 1 << value).count_ones() as usize;
    let letters = if may_have_letters { letters.min(upper + lower) } else { 0 };
    match digits + letters {
        _ if odd_blank.is_some() => tokens.len(),
        0 if tokens.contains(&Token::Text) && tokens[0] != Token::Empty => 0,
        values => values + blanks,
    }
}

/// The row without a forum's signs inside its cells, as in `(3)69` or `16+9`, if it has any.
fn with_signed_lists_joined(line: &str, context: &Context) -> Option<String> {
    memchr::memchr3(b'(', b'+', b'[', line.as_bytes())?;
    let cells = line.split(|it: char| it.is_whitespace() || is_bar(it)).filter(|it| !it.is_empty());
    let width = cells.clone().take(WIDEST).count();
    let is_parted = |cell: &str| words_of(cell).nth(1).is_some();
    let join = |cell: &str| cell.replace(['(', ')', '[', ']', '+'], "");
    let is_list = |cell: &str| {
        !is_parted(cell) || !is_parted(&join(cell)) && Token::of(&join(cell)) != Token::Text
    };
    let is_row = [CLASSIC, context.expected().unwrap_or(CLASSIC)].contains(&width)
        && width > 5
        && cells.clone().any(is_parted)
        && cells.clone().all(is_list)
        && cells.clone().filter(|cell| cell.len() > 1).count() > 1;
    is_row.then(|| format!("| {} |", cells.map(join).collect::<Vec<_>>().join(" ")))
}

fn without_comment(line: &str) -> &str {
    let comments = [" #", "\t#", "//"].iter().filter(|_| line.contains(['#', '/']));
    comments.filter(|_| !has_hashes_for_blanks(line)).fold(line, |line, comment| {
        // A forum's flag on a cell comes inside the frame, where no comment does.
        let split = line.split_once(comment).filter(|(_, rest)| !rest.contains(is_bar));
        split.map_or(line, |(row, _)| row)
    })
}

/// The line's only word of this length, if the others are shorter.
fn long_word(line: &str, length: usize) -> Option<&str> {
    let mut long = words_of(line).filter(|word| word.chars().count() >= length);
    long.next().filter(|word| word.chars().count() == length && long.next().is_none())
}

/// The longest part of a line that has no word in it, and none of the signs that part cells from
/// code or markup.
fn core<'a>(line: &'a str, context: &Context) -> &'a str {
    let line = without_comment(line);
    // Several colons are a frame, and several semicolons part fields.
    let [has_label, has_end] = [':', ';'].map(|sign| line.matches(sign).count() == 1);
    let is_sign = |symbol| {
        "[](){}<>=\\/".contains(symbol) || has_label && symbol == ':' || has_end && symbol == ';'
    };
    let is_own =
        |it| Token::Symbol(it).is_classic() || position(context.options.symbols(), it).is_some();
    let is_spaced = words_of(line).count() > 5;
    let is_cells = |word: &str| match Token::of(word) {
        Token::Text if is_spaced && is_decimal(word) => false,
        _ if TokenCounts::of(&spell(word).take(WIDEST).collect::<Vec<_>>(), context)
            .odd_blank
            .is_some() =>
        {
            true
        }
        Token::Text | Token::List(_) if word.chars().all(is_own) => true,
        Token::Text => {
            word.len() >= 4 && !word.contains(char::is_lowercase) && word.contains(is_own)
        }
        Token::List(_) => is_spaced,
        Token::Symbol(symbol) => {
            symbol.is_alphanumeric() || is_own(symbol) || "□#".contains(symbol)
        }
        Token::Number(_) | Token::Empty => true,
    };
    let mut parts = Vec::new();
    for part in line.split(is_sign) {
        let words = stretches(part, |symbol| !is_separator(symbol));
        let mut start = 0;
        for word in words.filter(|word| !is_cells(&part[word.clone()])) {
            parts.push(&part[std::mem::replace(&mut start, word.end)..word.start]);
        }
        parts.push(&part[start..]);
    }
    let core = parts.into_iter().rev().max_by_key(|part| part.trim().len()).unwrap_or(line);
    let longest = words_of(core).map(|word| word.chars().count()).max().unwrap_or(0);
    let is_packed = longest >= CLASSIC && !is_spaced && context.shape(longest).is_some();
    is_packed.then(|| long_word(core, longest)).flatten().unwrap_or(core)
}

/// Whether each token is in square brackets of its own, if the line has any brackets.
fn bracketed(line: &str) -> Option<Vec<bool>> {
    let words = stretches(line, |symbol| !is_separator(symbol)).take(WIDEST + 1);
    let flags = words
        .map(|it| line[..it.start].trim_end().ends_with('[') && line[it.end..].starts_with(']'));
    line.contains('[').then(|| flags.collect())
}

/// Cells between commas, semicolons, tabs or LaTeX's `&`, where an empty field is a blank.
fn delimited(line: &str) -> Option<Vec<Token>> {
    // In source code a row is in brackets, and a comma follows it.
    let line = line
        .rsplit_once(['[', '{', '('])
        .filter(|_| line.contains([']', '}', ')']))
        .map_or(line, |(_, row)| row.split([']', '}', ')']).next().unwrap_or(row));
    let delimiter = fields::commonest_delimiter(line).or(line.contains('&').then_some(b'&'))?;
    let fields = line.split(char::from(delimiter)).take(WIDEST + 1);
    let is_frame = |field: &&str| field.contains(is_bar) && bare(field).is_empty();
    let tokens: Vec<_> = fields.filter(|it| !is_frame(it)).map(|it| Token::of(bare(it))).collect();
    // Tabs may only indent a row, or set its boxes apart.
    let is_indented =
        delimiter == b'\t' && tokens.len() < 7 && tokens.iter().any(|it| it.is_long());
    (tokens.len() >= 4 && !is_indented).then_some(tokens)
}

/// Cells at even steps between bars, where a space is a blank. One sign may end the row.
fn padded(line: &str) -> Option<Vec<Token>> {
    let (inside, end) = line.trim().strip_prefix(is_bar)?.rsplit_once(is_bar)?;
    if !end.is_empty()
        && (end.len() > 1 || end.contains(char::is_alphanumeric) || inside.contains(end))
    {
        return None;
    }
    let parts: Vec<_> = inside.split(is_bar).filter(|part| !part.is_empty()).collect();
    let is_tight = parts.iter().all(|part| part.chars().count() == 1);
    let is_cell =
        |part: &&str| is_tight || part.trim().chars().count() <= 2 && part.starts_with(' ');
    if parts.len() >= 4 && parts.iter().all(is_cell) {
        return Some(parts.iter().map(|part| Token::of(part.trim())).collect());
    }
    let is_even = |part: &&str| {
        let length = part.chars().count();
        let is_padded = part.chars().step_by(2).all(|symbol| symbol == ' ');
        is_padded && length % 2 == 1 && length == parts[0].chars().count()
    };
    let token = |symbol| if symbol == ' ' { Token::Empty } else { Token::Symbol(symbol) };
    let tokens = parts.iter().flat_map(|part| part.chars().skip(1).step_by(2).map(token));
    let tokens: Vec<_> = parts.iter().all(is_even).then(|| tokens.collect())?;
    // Wide cells are padded too, but they are not then mixed with written blanks.
    let has_written_blank = tokens.iter().any(|it| *it != Token::Empty && it.is_blank(&[]));
    (tokens.len() <= CLASSIC && !has_written_blank).then_some(tokens)
}

/// Cells, or groups of cells, between spaces and frames.
fn separated(line: &str) -> (Vec<Token>, Spacing) {
    let words = words_of(line).take(WIDEST + 1);
    let count = words.clone().count();
    let is_float =
        |word: &str| word.ends_with(['.', '0']) && word.parse::<f32>().is_ok_and(|it| it <= 5.0);
    let is_even = words.clone().all(|word| word.len() == words.clone().next().map_or(0, str::len));
    let is_list = |word: &str| {
        let is_flag = |symbol: char| !is_even && !symbol.is_ascii_digit() && symbol != '.';
        let mut digits = word.trim_matches(is_flag).bytes();
        word.chars().count() == 1
            || digits.len() > 0 && digits.all(|it| (b'1'..=b'0' + count as u8).contains(&it))
    };
    let are_names = || counts_up(words.clone().map(Token::of));
    let are_cells = || {
        words.clone().all(is_list)
            || are_names()
            || words.clone().all(|it| it.contains('.') && is_float(it))
    };
    // No grid has more than five boxes to a row, so more words than that are cells.
    if count < 4 || count <= 5 && !are_cells() {
        return (words.flat_map(spell).take(WIDEST + 1).collect(), Spacing::Packed);
    }
    // Cells that have lost the space between them are still cells.
    let has_dots = words.clone().any(|word| word == ".");
    let mut tokens = Vec::with_capacity(count);
    for word in words {
        let token = Token::of(word);
        let is_run = if word.contains('.') { has_dots } else { token == Token::Text };
        if is_run && spell(word).all(Token::is_classic) && !is_decimal(word) {
            tokens.extend(spell(word).take(WIDEST + 1));
        } else {
            tokens.push(token);
        }
    }
    (tokens, Spacing::Spaced)
}
