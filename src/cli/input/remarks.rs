//! What there is to say about the inputs, apart from their records.

use crate::cli::exit::{Exit, counted, say};

#[derive(Default)]
#[must_use]
pub struct Remarks {
    /// Why some inputs could not be used.
    pub failures: Vec<anyhow::Error>,
    pub skipped: Skipped,
}

#[derive(Clone, Default)]
pub struct Skipped {
    /// Of prose, by their place.
    pub lines: Count,
    /// That were seen in other rows and not read, by their place and cause.
    pub puzzles: Count,
}

#[derive(Clone, Default)]
pub struct Count {
    count: u64,
    first: Option<String>,
}

impl Count {
    pub fn add(&mut self, describe: impl FnOnce() -> String) {
        self.count += 1;
        self.first.get_or_insert_with(describe);
    }
}

impl Remarks {
    /// Says it all, unless an input could not be used.
    pub fn unless_failed(mut self) -> anyhow::Result<Exit> {
        self.failures.drain(..).try_for_each(Err)?;
        Ok(self.report())
    }

    /// Says it all. Skipped lines are no fault, but a puzzle that is not read is one.
    pub fn report(self) -> Exit {
        let Skipped { lines, puzzles } = self.skipped;
        match (puzzles.first, puzzles.count) {
            (Some(message), 1) => say(message),
            (Some(message), count) => {
                say(format_args!("{message} ({count} rows in all: --strict reports each)"));
            }
            (None, _) => {}
        }
        if let Count { count, first: Some(place) } = lines {
            let (lines, which) =
                (counted(count, "line"), if count > 1 { "the first " } else { "" });
            say(format_args!("skipped {lines}, {which}at {place}: --strict reports each"));
        }
        let reading = if puzzles.count > 0 { Exit::Incomplete } else { Exit::Done };
        self.failures.iter().map(Exit::after).fold(reading, Exit::max)
    }
}
