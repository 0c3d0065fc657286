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
