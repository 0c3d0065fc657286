//! Keeps the user's text as text, in a terminal, a spreadsheet, JSON, a book or a file's name.

use std::borrow::Cow;

/// Whether a terminal would act on the character or reorder the text around it, or XML forbids it.
fn is_active(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Spells out the control characters, but for those that start one of the `spared` texts.
fn spelling_out<'a>(text: &'a str, spared: &[&str]) -> Cow<'a, str> {
    if !text.contains(is_active) {
        return text.into();
    }
    let mut safe = String::new();
    for (at, symbol) in text.char_indices() {
        let is_spared = || spared.iter().any(|spared| text[at..].starts_with(spared));
        if is_active(symbol) && !is_spared() {
            safe.extend(symbol.escape_default())
        } else {
            safe.push(symbol)
        }
    }
    safe.into()
}

/// The text on one line, with control characters spelled out, as in `\n`.
pub fn printable(text: &str) -> Cow<'_, str> {
    spelling_out(text, &[])
}

/// The text as words on one line of a printed page.
pub fn on_a_page(text: &str) -> String {
    printable(&text.replace(['\t', '\r', '\n'], " ")).into()
}

/// The text as a part of one file's name, on any system. It cannot lead to another folder.
pub fn in_a_file_name(text: &str) -> String {
    let name = text.replace(|symbol| is_active(symbol) || r#"/\:*?"<>|"#.contains(symbol), "_");
    if name.is_empty() || name.starts_with('.') { format!("_{name}") } else { name }
}

/// The text in a spreadsheet's cell, which may hold tabs and line breaks.
pub fn in_a_cell(text: &str) -> Cow<'_, str> {
    spelling_out(text, &["\t", "\n", "\r\n"])
}

/// Appends a field of a CSV or TSV row.
pub fn push_cell(text: &str, delimiter: char, row: &mut String) {
    // Tools that split TSV know nothing of quotes, so there a tab or a line break is spelled out.
    let is_tsv = delimiter == '\t';
    let text = if is_tsv { printable(text) } else { in_a_cell(text) };
    // Where the comma is the decimal mark, spreadsheets split CSV at semicolons.
    let quoted = text.contains('"') || !is_tsv && text.contains([',', ';', '\t', '\n']);
    let guard = if is_formula(&text) { "'" } else { "" };
    if quoted {
        row.extend(["\"", guard, &text.replace('"', "\"\""), "\""]);
    } else {
        row.extend([guard, &text]);
    }
}

fn is_formula(text: &str) -> bool {
    let text = text.trim();
    let is_number = || text.replacen(',', ".", 1).parse().is_ok_and(f64::is_finite);
    text.starts_with(['=', '+', '-', '@']) && text != "-" && !is_number()
}

/// Appends a JSON string.
pub fn push_json_string(text: &str, json: &mut String) {
    push_json(&serde_json::Value::from(text).to_string(), json);
}

/// Appends a JSON value that is on one line.
pub fn push_json(value: &str, json: &mut String) {
    for symbol in value.chars() {
        // JSON lets some of these stand unescaped.
        if is_active(symbol) {
            json.push_str(&format!("\\u{:04x}", u32::from(symbol)));
        } else {
            json.push(symbol);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(text: &str, delimiter: char) -> String {
        let mut row = String::new();
        push_cell(text, delimiter, &mut row);
        row
    }

    #[test]
    fn formulas_become_text_and_numbers_stay_numbers() {
        for formula in ["=1+1", "+A1", "-1+2", "@SUM(A1)", " =1", "-inf"] {
            assert_eq!(cell(formula, ','), format!("'{formula}"));
        }
        for plain in ["-", "-1", "-0.5", "+3", "-2e-3", "a=b", "-1,5"] {
            assert_eq!(cell(plain, '\t'), plain);
        }
        assert_eq!(cell("=IF(A1,\"x\")", ','), "\"'=IF(A1,\"\"x\"\")\"");
    }

    #[test]
    fn a_cell_stays_one_cell() {
        assert_eq!(cell("a;=b", ','), "\"a;=b\"");
        assert_eq!(cell("a\nb", ','), "\"a\nb\"");
        assert_eq!(cell("a\r\nb\rc", ','), "\"a\r\nb\\rc\"");
        assert_eq!(cell("a\tb\nc, d", '\t'), "a\\tb\\nc, d");
    }

    #[test]
    fn control_characters_are_spelled_out() {
        let text = "é\u{1b}[2J\u{9b}\u{202e}";
        assert_eq!(printable(text), "é\\u{1b}[2J\\u{9b}\\u{202e}");
        let mut json = String::new();
        push_json_string(text, &mut json);
        assert_eq!(json, "\"é\\u001b[2J\\u009b\\u202e\"");
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
    }
}
