//! What rows are sorted by.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use super::{Field, Report, Value};
use crate::grade::effort::Minutes;
use crate::grade::{Band, order};
use crate::techniques::Score;

/// It parses from, and displays as, `effort` or `grade:desc`.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub field: Field,
    direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Ascending,
    Descending,
}

#[derive(Debug, thiserror::Error)]
pub enum OrderError {
    #[error("{0:?} is not a field; the fields are {all}", all = Field::named().map(|it| it.0).join(", "))]
    Field(String),
    #[error("{0:?} is not a direction: write asc or desc, as in grade:desc")]
    Direction(String),
}

/// A row's rank in each of the fields that are sorted by.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey(Box<[Place]>);

/// An empty field comes last in either direction.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Ascending(Rank),
    Descending(Reverse<Rank>),
    Empty,
}

/// A field always gives the same kind.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Count(u64),
    Minutes(Minutes),
    Band(Band),
    /// Its place on the ladder.
    Technique((Score, usize)),
    Text(Box<str>),
}

impl SortKey {
    /// `value` gives the row's fields, some of which its report may not know.
    pub fn of<'a>(
        orders: &[Order],
        report: &Report,
        value: impl Fn(Field) -> Option<Value<'a>>,
    ) -> Option<Self> {
        let place = |&Order { field, direction }: &Order| {
            let rank = match (value(field), report.assessment.rating()) {
                (None, _) => return Place::Empty,
                (_, Some(rating)) if field == Field::Band => Rank::Band(rating.band()),
                (Some(Value::Count(count)), _) => Rank::Count(count),
                (Some(Value::Minutes(minutes)), _) => Rank::Minutes(minutes),
                (Some(Value::Technique(technique)), _) => Rank::Technique(order(technique)),
                (Some(other), _) => {
                    let mut text = String::new();
                    other.push(&mut text);
                    Rank::Text(text.into())
                }
            };
            match direction {
                Direction::Ascending => Place::Ascending(rank),
                Direction::Descending => Place::Descending(Reverse(rank)),
            }
        };
        (!orders.is_empty()).then(|| Self(orders.iter().map(place).collect()))
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let text = text.to_ascii_lowercase();
        let (name, direction) = text.split_once(':').unwrap_or((&text, "asc"));
        let field = Field::named().into_iter().find(|it| it.0 == name.trim());
        let (_, field) = field.ok_or_else(|| OrderError::Field(name.into()))?;
        match direction.trim() {
            "asc" => Ok(Self { field, direction: Direction::Ascending }),
            "desc" => Ok(Self { field, direction: Direction::Descending }),
            other => Err(OrderError::Direction(other.into())),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.direction == Direction::Descending { ":desc" } else { "" };
        write!(f, "{}{suffix}", self.field.name())
    }
}
