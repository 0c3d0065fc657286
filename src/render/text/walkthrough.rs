//! A whole solve as text.

use super::lines;
use crate::board::{Candidate, Constraint, Puzzle};
use crate::explain::Scene;
use crate::grade::Walkthrough;
use crate::techniques::Reason;

const KEY_TO_SINGLES: &str = "\
In a run, a house in brackets marks a hidden single, score 1: the digit has no
other place there. The rest are naked singles, score 0: no other digit is left.
";

/// The walkthrough as lines of text, each ending in a newline.
pub fn walkthrough(puzzle: &Puzzle, walkthrough: &Walkthrough) -> String {
    let hardest = walkthrough.hardest();
    let scenes: Vec<_> = Scene::sequence(puzzle, &walkthrough.steps).enumerate().collect();
    let is_routine = |(index, scene): &(usize, Scene)| {
        scene.step.technique.is_single() && Some(*index) != hardest
    };
    let (mut text, mut key) = (String::new(), "");
    for run in scenes.chunk_by(|a, b| is_routine(a) && is_routine(b)) {
        let (index, scene) = &run[0];
        if run.len() > 1 {
            text += &format!("Steps {}-{}: singles\n", index + 1, index + run.len());
            let singles: Vec<_> = run.iter().filter_map(|(_, scene)| compact(scene)).collect();
            lines::push_items(&singles, &mut text);
            key = KEY_TO_SINGLES;
        } else {
            let mark = if Some(*index) == hardest { "  <== sets the grade" } else { "" };
            text += &format!("Step {}: {}{mark}\n", index + 1, scene.heading());
            lines::push(&scene.lines(), &mut text);
        }
    }
    if key.is_empty() { text } else { format!("{text}\n{key}") }
}

/// A single in short.
fn compact(scene: &Scene) -> Option<String> {
    let Candidate { cell, digit } = scene.step.placement?;
    let digit = scene.alphabet.symbol(digit);
    Some(match scene.step.reason {
        Reason::Single(Constraint::House(house, _)) => format!("{cell}={digit} ({house})"),
        _ => format!("{cell}={digit}"),
    })
}
