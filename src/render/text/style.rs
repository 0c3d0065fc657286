//! Styled text for a terminal. `textwrap::core::display_width` gives the columns that it takes.

use std::fmt::Display;

/// An ANSI style, by its code.
#[derive(Clone, Copy)]
pub struct Style(&'static str);

impl Style {
    pub const PLAIN: Self = Self("");
    pub const GIVEN: Self = Self("1");
    pub const FAINT: Self = Self("2");
    pub const FILLED: Self = Self("36");
    pub const PATTERN: Self = Self("1;33");
    pub const PLACED: Self = Self("1;32");
    pub const REMOVED: Self = Self("1;31");

    pub fn on(self, text: impl Display) -> String {
        if self.0.is_empty() { text.to_string() } else { format!("\x1b[{}m{text}\x1b[0m", self.0) }
    }

    pub fn in_brackets(self, symbol: &str) -> String {
        [Self::FAINT.on('['), self.on(symbol), Self::FAINT.on(']')].concat()
    }
}
