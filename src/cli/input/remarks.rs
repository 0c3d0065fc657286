//! What there is to say about the inputs, apart from their records.

use crate::cli::exit::{Exit, counted, say};
use crate::read::Skip;

#[derive(Default)]
#[must_use]
pub struct Remarks {
    /// Why some inputs could not be used.
    pub failures: Vec<anyhow::Error>,
    pub skipped: Skipped,
}

#[derive(Clone, Default)]
pub struct Skipped {
    count: u64,
    /// The place of the first line.
    first: Option<String>,
    /// The place of the first row that is lost inside quotes, and the cause.
    swallowed: Option<(String, Skip)>,
    /// The same for the first puzzle in a field that is not read.
    unread: Option<(String, Skip)>,
}

impl Skipped {
    pub fn add(&mut self, why: Skip, place: impl Fn() -> String) {
        if matches!(why, Skip::Beside(_)) {
            self.unread.get_or_insert_with(|| (place(), why));
            return;
        }
        self.count += 1;
        self.first.get_or_insert_with(&place);
        if why != Skip::Text {
            self.swallowed.get_or_insert_with(|| (place(), why));
        }
    }
}

impl Remarks {
    /// Says it all. Skipped lines are no fault.
    pub fn report(self) -> Exit {
        let Skipped { count, first, swallowed, unread } = self.skipped;
        if let Some((place, why)) = swallowed {
            say(format_args!("{place}: {}: check its quotes", why.cause()));
        }
        if let Some((place, why)) = unread {
            say(format_args!("{place}: {}", why.cause()));
        }
        if let Some(place) = first {
            let (lines, which) =
                (counted(count, "line"), if count > 1 { "the first " } else { "" });
            say(format_args!("skipped {lines}, {which}at {place}: --strict reports each"));
        }
        self.failures.iter().map(Exit::after).max().unwrap_or(Exit::Done)
    }
}
