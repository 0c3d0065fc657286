//! The fields of a CSV or TSV row, and where each lies in it.

use std::ops::Range;

pub const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// The delimiter that a text has most of, if it has any.
pub fn commonest_delimiter(text: &str) -> Option<u8> {
    memchr::memchr3(b',', b';', b'\t', text.as_bytes())?;
    let count = |&delimiter: &u8| spans(text.as_bytes(), delimiter).count();
    DELIMITERS.into_iter().max_by_key(count).filter(|delimiter| count(delimiter) > 1)
}

/// Where each field lies, with its quotes.
pub fn spans(row: &[u8], delimiter: u8) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let unquoted = start + quoted_length(&row[start..]).unwrap_or(0);
        let end = memchr::memchr(delimiter, &row[unquoted..]).map(|it| unquoted + it);
        next = end.map(|end| end + 1);
        Some(start..end.unwrap_or(row.len()))
    })
}

/// The length of the quoted text that a field starts with, if it is closed.
fn quoted_length(field: &[u8]) -> Option<usize> {
    let mut at = field.iter().position(|&byte| byte != b' ').filter(|&at| field[at] == b'"')?;
    while field.get(at) == Some(&b'"') {
        at += 2 + field[at + 1..].iter().position(|&byte| byte == b'"')?;
    }
    Some(at)
}

/// Whether a row ends inside a quoted field, which then goes on in the next line.
pub fn is_open(row: &[u8], delimiter: u8) -> bool {
    let is_unclosed = |field: Range<usize>| {
        row.get(field.start) == Some(&b'"') && quoted_length(&row[field.start..]).is_none()
    };
    row.contains(&b'"') && spans(row, delimiter).any(is_unclosed)
}

/// The same for a line that starts inside one.
pub fn stays_open(line: &[u8], delimiter: u8) -> bool {
    !line.contains(&b'"') || is_open(&[b"\"", line].concat(), delimiter)
}

/// Whether each field that starts with a quote ends with the quote that closes it.
pub fn is_well_quoted(row: &[u8], delimiter: u8) -> bool {
    let mut fields = spans(row, delimiter).map(|span| &row[span]);
    fields.all(|field| !field.starts_with(b"\"") || quoted_length(field) == Some(field.len()))
}

/// A field's text, without its quotes.
pub fn unquote(field: &str) -> String {
    match field.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) => text.replace("\"\"", "\""),
        None => field.into(),
    }
}

/// A cell's text, without the apostrophe that kept a spreadsheet from taking it for a formula.
pub fn unguarded(text: &str) -> String {
    let is_formula = |rest: &&str| rest.trim_start().starts_with(['=', '+', '-', '@']);
    text.strip_prefix('\'').filter(is_formula).unwrap_or(text).into()
}

pub fn split(row: &str, delimiter: u8) -> Vec<String> {
    spans(row.as_bytes(), delimiter).map(|span| unquote(&row[span])).collect()
}

/// The text before and after a span, without the quotes around it.
pub fn beside<'a>(text: &'a str, span: &Range<usize>) -> (&'a str, &'a str) {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let unquoted = |quote| before.strip_suffix(quote).zip(after.strip_prefix(quote));
    // A lone apostrophe keeps a spreadsheet from reading the puzzle as a number.
    let guarded = (before.strip_suffix('\'').unwrap_or(before), after);
    unquoted('"').or_else(|| unquoted('\'')).unwrap_or(guarded)
}

pub fn delimiter_beside(text: &str, span: &Range<usize>) -> Option<u8> {
    let (before, after) = beside(text, span);
    let next = after.trim_start_matches(' ').bytes().next();
    let previous = before.trim_end_matches(' ').bytes().next_back();
    next.into_iter().chain(previous).find(|byte| DELIMITERS.contains(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_protect_delimiters_and_quotes() {
        assert_eq!(split(r#"a,"b,""c""",, "d""#, b','), ["a", r#"b,"c""#, "", "d"]);
        assert_eq!(split(r#"5" disk;"open;x"#, b';'), ["5\" disk", "\"open", "x"]);
    }

    #[test]
    fn only_a_quote_that_starts_a_field_opens_it() {
        assert!(is_open(br#"1,"two ""lines"#, b','));
        assert!(!is_open(br#"1,5" disk,"closed""#, b','));
    }
}
