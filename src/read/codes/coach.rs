//! The codes of sudoku.coach: `SCv7_32_`, and then JSON under zlib and base32hex.

use serde_json::{Map, Value};

use super::after;
use crate::board::{Digit, Puzzle, Shape};
use crate::read::json::holds_nothing;
use crate::read::{Decoded, ReadError};

const BROKEN: ReadError = ReadError::Code("sudoku.coach");
const OTHER_VERSION: &str = "a code of sudoku.coach in a version that is not read: give the cells";
const MOST_UNPACKED: usize = 1 << 20;

pub fn decode(word: &str) -> Option<Decoded> {
    let code = after(word, "SCv", |it| it.is_ascii_alphanumeric() || it == '_')?;
    match code.strip_prefix("7_32_") {
        Some(code) => Some(unpack(code).ok_or(BROKEN).and_then(|fields| puzzle(&fields))),
        None => code.contains('_').then_some(Err(ReadError::Unusable(OTHER_VERSION))),
    }
}

fn unpack(code: &str) -> Option<Map<String, Value>> {
    let mut base32 = data_encoding::BASE32HEX_NOPAD.specification();
    base32.check_trailing_bits = false;
    let packed = base32.encoding().ok()?.decode(code.to_ascii_uppercase().as_bytes()).ok()?;
    let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_UNPACKED);
    serde_json::from_slice(&json.ok()?).ok()
}

/// Keys that start with `user` are a player's work. Any other that starts with `given` is a rule.
fn puzzle(fields: &Map<String, Value>) -> Decoded {
    let is_rule = |key: &str| key.starts_with("given") && key != "givenDigits" || key == "regions";
    let mut stated = fields.iter().filter(|(_, value)| !holds_nothing(&value.to_string()));
    if let Some((key, _)) = stated.find(|(key, _)| is_rule(key)) {
        return Err(ReadError::unread_rules(key));
    }
    let size = fields.get("gridSize").and_then(Value::as_u64).ok_or(BROKEN)?;
    let shape = Shape::of_size(size.try_into().or(Err(BROKEN))?)?;
    let digits = fields.get("givenDigits").and_then(Value::as_str).ok_or(BROKEN)?;
    let cell = |symbol: char| symbol.to_digit(size as u32 + 1).map(|it| Digit::new(it as u8));
    let cells: Option<Vec<_>> = digits.chars().map(cell).collect();
    Ok(Puzzle::new(shape, cells.filter(|it| it.len() == shape.cell_count()).ok_or(BROKEN)?))
}
