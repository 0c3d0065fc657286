//! What rows are sorted by.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use super::{Field, FieldError, Report, Value};
use crate::grade::effort::Minutes;
use crate::grade::{self, Band};
use crate::techniques::Score;

/// A field to sort by. It parses from, and displays as, `effort` or `grade:desc`.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// Rows in which it is empty come last.
    pub field: Field,
    /// Whether the highest comes first.
    pub is_descending: bool,
}

/// A row's value in each of the fields that are sorted by.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey(Box<[Directed]>);

/// An empty field comes last in either direction.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Directed {
    Ascending(Term),
    Descending(Reverse<Term>),
    Empty,
}

/// A field always gives the same kind.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Count(u64),
    Minutes(Minutes),
    Band(Band),
    /// Its place on the ladder.
    Technique((Score, usize)),
    Text(Box<str>),
}

impl SortKey {
    /// There is none if the rows are not to be sorted.
    #[inline]
    pub fn of(orders: &[Order], report: &Report) -> Option<Self> {
        let directed = |order: &Order| {
            let term = match (report.value(order.field), report.band()) {
                (None, _) => return Directed::Empty,
                (_, Some(band)) if order.field == Field::Band => Term::Band(band),
                (Some(Value::Count(count)), _) => Term::Count(count),
                (Some(Value::Minutes(minutes)), _) => Term::Minutes(minutes),
                (Some(Value::Technique(technique)), _) => Term::Technique(grade::order(technique)),
                (Some(other), _) => Term::Text(other.to_string().into()),
            };
            match order.is_descending {
                true => Directed::Descending(Reverse(term)),
                false => Directed::Ascending(term),
            }
        };
        (!orders.is_empty()).then(|| Self(orders.iter().map(directed).collect()))
    }
}

impl FromStr for Order {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Self, FieldError> {
        let (name, direction) = text.split_once(':').unwrap_or((text, "asc"));
        let field = Field::choose(Some(&[name.parse()?]), &[])?[0];
        match &*direction.trim().to_ascii_lowercase() {
            "asc" => Ok(Self { field, is_descending: false }),
            "desc" => Ok(Self { field, is_descending: true }),
            other => Err(FieldError::Direction(other.into())),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.is_descending { ":desc" } else { "" };
        write!(f, "{}{suffix}", self.field)
    }
}
