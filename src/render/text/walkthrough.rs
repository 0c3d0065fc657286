//! A whole solve as text.

use super::lines;
use crate::board::{Candidate, Constraint, Puzzle};
use crate::explain::{Line, Step};
use crate::grade::{Walkthrough, effort};
use crate::techniques::Reason;

const KEY_TO_SINGLES: &str = "\
In a run, a house in brackets marks a hidden single, score 1: the digit has no
other place there. The rest are naked singles, score 0: no other digit is left.
";

/// A nested chain can run to thousands of lines, so an overview has only so many.
const MOST_OF_HARDEST: usize = 16;

/// What the grade means, the effort, how often each technique is used, and the hardest step.
/// Only a grade on the whole scale compares with other programs.
pub fn overview(puzzle: &Puzzle, walkthrough: &Walkthrough, is_whole_scale: bool) -> String {
    let rating = walkthrough.rating;
    let mut text = rating.meaning() + "\n";
    if let Some(minutes) = effort::effort(puzzle, rating)
        && rating.grade <= effort::FITTED_UP_TO
    {
        text += &format!("Effort: about {minutes} minutes for a typical player.\n");
    }
    if let Some([low, high]) = rating.usual_in_sukaku_explainer(puzzle).filter(|_| is_whole_scale) {
        text += &format!(
            "Sukaku Explainer usually rates this grade in the range {low:.1} to {high:.1}.\n"
        );
    }
    text += "Techniques used:\n";
    for (technique, count) in walkthrough.counts() {
        text += &format!("  {:<20} {count:>4}\n", technique.to_string());
    }
    let mut steps = Step::sequence(puzzle, &walkthrough.steps);
    if let Some(step) = walkthrough.hardest().and_then(|at| steps.nth(at)) {
        text += &format!("The grade is set by step {}: {}\n", step.number, step.heading());
        let mut words = step.lines();
        if words.len() > MOST_OF_HARDEST {
            let kept = MOST_OF_HARDEST / 2;
            let gap = format!("… and {} more lines, which --steps shows …", words.len() - kept - 1);
            words.splice(kept..words.len() - 1, [Line::detail(0, gap)]);
        }
        lines::push(&words, &mut text);
    }
    text
}

/// The walkthrough as lines of text, each ending in a newline.
pub fn walkthrough(puzzle: &Puzzle, walkthrough: &Walkthrough) -> String {
    let hardest = walkthrough.hardest();
    let steps: Vec<_> = Step::sequence(puzzle, &walkthrough.steps).enumerate().collect();
    let is_routine = |(index, step): &(usize, Step)| {
        step.deduction.technique.is_single() && Some(*index) != hardest
    };
    let (mut text, mut key) = (String::new(), "");
    for run in steps.chunk_by(|a, b| is_routine(a) && is_routine(b)) {
        let (index, step) = &run[0];
        if run.len() > 1 {
            text += &format!("Steps {}-{}: singles\n", index + 1, index + run.len());
            let singles: Vec<_> = run.iter().filter_map(|(_, step)| compact(step)).collect();
            lines::push_items(&singles, &mut text);
            key = KEY_TO_SINGLES;
        } else {
            let mark = if Some(*index) == hardest { "  <== sets the grade" } else { "" };
            text += &format!("Step {}: {}{mark}\n", index + 1, step.heading());
            lines::push(&step.lines(), &mut text);
        }
    }
    if key.is_empty() { text } else { format!("{text}\n{key}") }
}

/// A single in short.
fn compact(step: &Step) -> Option<String> {
    let Candidate { cell, digit } = step.deduction.placement?;
    let digit = step.puzzle.alphabet().symbol(digit);
    Some(match step.deduction.reason {
        Reason::Single(Constraint::House(house, _)) => format!("{cell}={digit} ({house})"),
        _ => format!("{cell}={digit}"),
    })
}
