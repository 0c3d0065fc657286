//! What rows are sorted by.

use super::Row;
use crate::grade::effort::Minutes;
use crate::grade::{Band, order};
use crate::report::{Field, Value};
use crate::techniques::Score;

/// A row's rank in each of the fields that are sorted by.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey(Box<[Rank]>);

/// A field always gives the same kind, or else `Empty`, which comes last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Count(u64),
    Minutes(Minutes),
    Band(Band),
    /// Its place on the ladder.
    Technique((Score, usize)),
    Text(Box<str>),
    Empty,
}

impl SortKey {
    pub fn of(row: &Row, fields: &[Field]) -> Self {
        let rank = |&field: &Field| match (row.value(field), row.report.assessment.rating()) {
            (None, _) => Rank::Empty,
            (_, Some(rating)) if field == Field::Band => Rank::Band(rating.band()),
            (Some(Value::Count(count)), _) => Rank::Count(count),
            (Some(Value::Minutes(minutes)), _) => Rank::Minutes(minutes),
            (Some(Value::Technique(technique)), _) => Rank::Technique(order(technique)),
            _ => Rank::Text(row.text_of(field).into()),
        };
        Self(fields.iter().map(rank).collect())
    }
}
