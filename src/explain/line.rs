//! Words with their structure, for each kind of output to lay out in its own way.

use std::fmt;

/// A heading, or some sentences that belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub role: Role,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It names or introduces what follows.
    Lead,
    /// It lies inside this many inner chains.
    Detail { nesting: usize },
}

/// A part of a step's words.
pub enum Passage {
    Text(String),
    /// An inner chain, with the number of its first link, and what it shows.
    Inner {
        number: usize,
        outcome: String,
        passages: Vec<Passage>,
    },
}

impl Passage {
    /// The lines of passages that lie inside this many inner chains.
    pub fn lines(passages: &[Self], nesting: usize) -> Vec<Line> {
        let lines = |passage: &Self| match passage {
            Self::Text(text) => vec![Line::detail(nesting, text.clone())],
            Self::Inner { passages, .. } => Self::lines(passages, nesting + 1),
        };
        passages.iter().flat_map(lines).collect()
    }
}

impl Line {
    pub fn lead(text: String) -> Self {
        Self { role: Role::Lead, text }
    }

    pub fn detail(nesting: usize, text: String) -> Self {
        Self { role: Role::Detail { nesting }, text }
    }

    /// How many spaces its nesting takes in plain text.
    pub fn indent(&self) -> usize {
        match self.role {
            Role::Lead => 0,
            Role::Detail { nesting } => 3 * nesting,
        }
    }

    /// The lines as plain text, with a line break between each two.
    pub fn join(lines: &[Self]) -> String {
        lines.iter().map(Self::to_string).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:indent$}{}", "", self.text, indent = self.indent())
    }
}
