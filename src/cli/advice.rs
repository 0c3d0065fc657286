//! The flag that may mend a fault. The library names only the cause.

use crate::budget::Budget;
use crate::generate::Plan;
use crate::read::{ReadError, a_grid};
use crate::render::pdf::{BookError, Shortfall};
use crate::report::Report;
use crate::search::{Verdict, other_rules};

pub const MORE_BUDGET: &str = ": raise it with --budget, as in --budget 10";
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

/// What to add to the cause that a report gives.
#[inline]
pub fn after(report: &Report, budget: &Budget) -> &'static str {
    match (&report.assessment.verdict, report.puzzle()) {
        _ if report.ran_out_of_budget() => MORE_BUDGET,
        (Some(Verdict::Unsolvable | Verdict::Invalid(_)), Some(puzzle))
            if other_rules::may_be_latin(puzzle, budget) =>
        {
            " (if the grid has no boxes, add --latin; if it is a jigsaw, --rules jigsaw)"
        }
        _ => "",
    }
}

/// What to do when the puzzles of this plan took too long.
pub fn for_time(unmet: Option<&Plan>) -> String {
    let change = unmet.and_then(Plan::timed_kind).map(|kind| {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Puzzle, Shape};
    use crate::grade::{Assessment, Grading, Unfinished};

    #[test]
    fn running_out_of_budget_names_the_flag() {
        let solution = Puzzle::empty(Shape::CLASSIC);
        let no_proof = Assessment::of_proper(solution, Grading::Unfinished(Unfinished::Budget));
        for (assessment, status) in [(Verdict::Unknown.into(), "unknown"), (no_proof, "unique")] {
            let report = Report::of(None, assessment);
            assert_eq!((report.status(), report.assessment.rating()), (Some(status), None));
            assert!(!report.assessment.cause().unwrap().contains("--"));
            assert!(after(&report, &Budget::default()).contains("--budget"));
        }
    }
}
