//! The flag that may mend a fault. The library names only the cause.

use crate::api::{Error, Fault, Remedy};
use crate::read::{ReadError, a_grid};
use crate::render::pdf::{BookError, Shortfall};

const MORE_BUDGET: &str = ": raise it with --budget, as in --budget 10";
pub const NO_EFFORT: &str = "only a classic 9×9 has an effort: choose and sort the others by grade";

const LARGER_GRIDS: &str = "give a larger --paper, or put fewer on a page with --per-page or \
                            --solutions-per-page. Pencilmarks need the most room";

/// Why a record could not be read, and what to do about it.
pub fn with_cause(error: &ReadError) -> String {
    match error {
        ReadError::MayNeedSymbols(_) => {
            format!("{error}: if the puzzle has symbols of its own, list them all with --symbols")
        }
        ReadError::SizeFromSymbols { cause, symbols } => {
            format!("{cause}: --symbols has {symbols} symbols, and so sets the size")
        }
        ReadError::UnclearZero { from_one, from_zero } => format!(
            "{error}: if it is a blank, give --symbols {from_one}; if it is a value, give \
             --symbols {from_zero} and write blanks as dots"
        ),
        ReadError::UnclearDecimalZero => format!("{error} or spell them with --symbols"),
        ReadError::UnclearSize { size } => {
            format!("{error}: if it is {}, give --size {size}", a_grid(*size))
        }
        ReadError::SymbolCount { symbols, size } => {
            format!("--symbols gives {symbols} symbols, but --size is {size}")
        }
        ReadError::Rules(cause) if cause.is_prose() => {
            format!(
                "{error}. If that text only describes the puzzle, give --rules, as in --rules classic"
            )
        }
        ReadError::LoneMap(_) => {
            format!(
                "{error}: if it is for the puzzle above, give --rules jigsaw; if it has a file to \
                 itself, --rules regions=FILE"
            )
        }
        _ => error.to_string(),
    }
}

pub fn with_error(error: &Error) -> String {
    match error {
        Error::OutOfBudget => format!("{error}{MORE_BUDGET}"),
        Error::NoRepair(_) => format!("{error}: --budget 10 searches ten times as far"),
        Error::Invalid(Fault::Option(name, cause)) => {
            format!("--{}: {cause}", name.replace('_', "-"))
        }
        Error::Invalid(Fault::Unreadable(cause)) => with_cause(cause),
        _ => error.to_string(),
    }
}

/// The error that ends a run. One that comes straight from the library gets its advice.
pub fn for_run(error: anyhow::Error) -> anyhow::Error {
    match error.chain().next().and_then(|it| it.downcast_ref()) {
        Some(own) => anyhow::anyhow!(with_error(own)),
        None => error,
    }
}

/// What to add to the cause that a report gives.
pub fn after(remedy: Option<Remedy>) -> &'static str {
    match remedy {
        Some(Remedy::MoreBudget) => MORE_BUDGET,
        Some(Remedy::NoBoxes) => {
            " (if the grid has no boxes, add --latin; if it is a jigsaw, --rules jigsaw)"
        }
        None => "",
    }
}

/// What to do when new puzzles took too long. They may be of a kind that has an effort.
pub fn for_time(timed_kind: Option<String>) -> String {
    let change = timed_kind.map(|kind| {
        format!(", looking for {kind}: they may be rare or impossible, so change --effort, or")
    });
    format!("{} allow more with --time-limit", change.as_deref().unwrap_or(":"))
}

/// Why a book or a part of it cannot be made, and what to do about it.
pub fn for_book(error: &BookError) -> String {
    let advice = match error {
        BookError::MissingLetter(letter) if !letter.is_control() => "give one that can with --font",
        BookError::NoRoom => "give a larger --paper, or a smaller --margin or --gutter",
        BookError::LongCaption => "shorten --caption, or put fewer on a page",
        BookError::NotLarge { .. } => LARGER_GRIDS,
        _ => return error.to_string(),
    };
    format!("{error}: {advice}")
}

/// What a printer may object to, and what to do about it.
pub fn for_printing(shortfall: Shortfall) -> String {
    let advice = match shortfall {
        Shortfall::Type { .. } => LARGER_GRIDS,
        Shortfall::Margin(_) => "widen --margin",
        Shortfall::Gutter(_) => "widen --gutter",
    };
    format!("{shortfall}: {advice}")
}
