//! The walkthrough as one self-contained page.
//!
//! A solve is a run of frames: the start, each step, and the end. The grid is drawn once, each part
//! with the frames that show it, so that the page grows with the steps and not with steps × cells.

use std::ops::RangeInclusive;

use super::drawing::{Drawing, NUMBERS};
use super::figure::{Area, Figure};
use super::svg::{self, Escaped};
use crate::board::Puzzle;
use crate::explain::{Line, Role, Scene};
use crate::grade::Walkthrough;

/// A page of walkthroughs is `START`, one [`section`] for each record, and `END`.
pub const START: &str = concat!(
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n",
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
    "<title>Sudoku walkthrough</title>\n<style>\n",
    include_str!("page.css"),
    "</style>\n<script>\n",
    include_str!("page.js"),
    "</script>\n</head>\n<body>\n",
    include_str!("controls.html"),
);
pub const END: &str = "</body>\n</html>\n";

/// One record's part of the page: its walkthrough, or the message that says why it has none.
/// `name` is any text, such as `Puzzle 3` or the record's label.
pub fn section(name: &str, content: Result<(&Puzzle, &Walkthrough), &str>) -> String {
    let body = match content {
        Ok((puzzle, walkthrough)) => solve(puzzle, walkthrough),
        Err(message) => format!("<p class=\"summary\">{}</p>", Escaped(message)),
    };
    format!("<section>\n<h1>{}</h1>\n{body}\n</section>\n", Escaped(name))
}

fn solve(puzzle: &Puzzle, walkthrough: &Walkthrough) -> String {
    let (drawing, rating) = (Drawing::new(puzzle), walkthrough.rating);
    let (steps, hardest) = (walkthrough.steps.len(), walkthrough.hardest());
    let [mut under, mut digits, mut over, mut words] = [const { String::new() }; 4];
    for (index, scene) in Scene::sequence(puzzle, &walkthrough.steps).enumerate() {
        let (frame, highlights) = (index + 1, scene.highlights());
        let mut after = scene.grid.clone();
        scene.step.apply(&mut after);
        let gone = scene.grid.live().filter(|&candidate| !after.has(candidate));
        let gone: Vec<_> = gone.map(|candidate| drawing.pencilmark(candidate)).collect();
        let filled = scene.step.placement.map(|placement| drawing.digit(placement));
        under += &layer(frame..=frame, &drawing.tints(&highlights));
        digits += &layer(0..=frame, &gone);
        digits += &layer(frame + 1..=steps + 1, filled.as_slice());
        over += &layer(frame..=frame, &drawing.signs(&highlights, Some(&scene.grid)));
        words += &item(&scene, frame, steps, Some(index) == hardest);
    }

    let Area { corner, width, .. } = drawing.area();
    let side = width + NUMBERS + 3.0;
    let view = Area { corner: corner.moved(-NUMBERS, -NUMBERS), width: side, height: side };
    let root = svg::root_attributes(view);
    let fixed = svg::elements(&[drawing.position(puzzle), drawing.numbers()].concat());
    let shading = svg::elements(&drawing.shading());
    let [difficulty, rules] = drawing.caption(Some(rating));
    let (meaning, rules, size) = (rating.meaning(), Escaped(&rules), puzzle.shape().size());
    let plural = if steps == 1 { "" } else { "s" };
    format!(
        r#"<p class="summary"><b>{difficulty}.</b> {meaning}</p>
<div class="solve" data-size="{size}">
<div class="board"><svg {root} aria-label="The grid">
{shading}{under}{fixed}{digits}<g class="signs">{over}</g></svg></div>
<ol class="steps" aria-live="polite">
<li><h2>The start</h2><p>It takes {steps} step{plural}, cheapest first. The small digits are each cell's candidates, and r4c7 means row 4, column 7.</p><p>{rules}</p></li>
{words}<li><h2>Solved</h2><p>Every cell is filled.</p></li>
</ol>
</div>"#
    )
}

/// Figures that only these frames show.
fn layer(frames: RangeInclusive<usize>, figures: &[Figure]) -> String {
    if figures.is_empty() {
        return String::new();
    }
    let (first, last) = frames.into_inner();
    let off = if first > 0 { r#" class="off""# } else { "" };
    format!("<g data-frames=\"{first} {last}\"{off}>{}</g>", svg::elements(figures))
}

/// A step's words.
fn item(scene: &Scene, number: usize, steps: usize, is_hardest: bool) -> String {
    let paragraph = |line: &Line| match line.role {
        Role::Detail { nesting: nesting @ 1.. } => {
            format!("<p style=\"--nesting:{nesting}\">{}</p>", Escaped(&line.text))
        }
        _ => format!("<p>{}</p>", Escaped(&line.text)),
    };
    let (class, mark) = match is_hardest {
        true => (r#" class="hardest""#, " <mark>★ sets the grade</mark>"),
        false => ("", ""),
    };
    let paragraphs: String = scene.lines().iter().map(paragraph).collect();
    let heading = scene.heading();
    format!("<li{class}><h2>Step {number} of {steps}: {heading}{mark}</h2>{paragraphs}</li>\n")
}
