//! Styled text for a terminal.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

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
}

/// Styled text that knows how many columns it takes.
#[derive(Default)]
pub struct Span {
    text: String,
    pub width: usize,
}

impl Span {
    pub fn of(style: Style, text: impl Display) -> Self {
        Self::default().add(style, text)
    }

    pub fn add(mut self, Style(code): Style, text: impl Display) -> Self {
        let text = text.to_string();
        self.width += text.width();
        self.text += &if code.is_empty() { text } else { format!("\x1b[{code}m{text}\x1b[0m") };
        self
    }

    pub fn bracketed(self, style: Style, symbol: &str) -> Self {
        self.add(Style::FAINT, '[').add(style, symbol).add(Style::FAINT, ']')
    }

    pub fn then(self, next: Self) -> Self {
        Self { text: self.text + &next.text, width: self.width + next.width }
    }

    pub fn padded(&self, width: usize) -> String {
        format!("{}{}", self.text, " ".repeat(width - self.width))
    }
}
