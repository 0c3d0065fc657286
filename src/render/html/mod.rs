//! The walkthrough as one self-contained page.
//!
//! A solve is a run of frames: the start, each step, and the end. The grid is drawn once, each part
//! with the frames that show it, so that the page grows with the steps and not with steps × cells.

use std::ops::RangeInclusive;

use super::Notes;
use super::drawing::{Drawing, NUMBERS};
use super::figure::{Area, Figure, Point};
use super::svg::{self, Escaped};
use super::words::Words;
use crate::board::Puzzle;
use crate::explain::{Highlights, Passage, Step};
use crate::grade::Walkthrough;

/// A page of walkthroughs is `START`, one [`section`] for each record, and `END`.
pub const START: &str = concat!(
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n",
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
    "<title>Sudoku walkthrough</title>\n<style>\n",
    include_str!("page.css"),
    include_str!("viewer.css"),
    "</style>\n<script>\n",
    include_str!("viewer.js"),
    include_str!("page.js"),
    "</script>\n</head>\n<body>\n",
    "<label id=\"chooser\" hidden>Show <select autocomplete=\"off\"></select></label>\n",
);
pub const END: &str = "</body>\n</html>\n";

/// The room round the grid for its border, and for the tags of its first row.
const RIM: f32 = 7.0;

/// One record's part of the page: its walkthrough, or the message that says why it has none.
/// `name` is any text, such as `Puzzle 3` or the record's label.
pub fn section(name: &str, content: Result<(&Puzzle, &Walkthrough), &str>) -> String {
    let (summary, body) = match content {
        Ok((_, walkthrough)) if walkthrough.steps.is_empty() => {
            ("The grid is already full, so there are no steps.".into(), String::new())
        }
        Ok((puzzle, walkthrough)) => {
            let difficulty = Words::default().difficulty(walkthrough.rating);
            let technique = walkthrough.rating.technique;
            (format!("<b>{difficulty}, {technique}</b>"), solve(puzzle, walkthrough))
        }
        Err(message) => (Escaped(message).to_string(), String::new()),
    };
    let name = Escaped(name);
    format!(
        "<section>\n<header><h1>{name}</h1><p class=\"summary\">{summary}</p></header>\n\
         {body}\n</section>\n"
    )
}

/// The element that `viewer.js` brings to life.
fn solve(puzzle: &Puzzle, walkthrough: &Walkthrough) -> String {
    let (drawing, rating) = (Drawing::new(puzzle), walkthrough.rating);
    let (steps, hardest) = (walkthrough.steps.len(), walkthrough.hardest());
    let [mut under, mut digits, mut over, mut words] = [const { String::new() }; 4];
    for step in Step::sequence(puzzle, &walkthrough.steps) {
        let (frame, mut after) = (step.number, step.grid.clone());
        step.deduction.apply(&mut after);
        let gone = step.grid.live().filter(|&candidate| !after.has(candidate));
        let gone: Vec<_> = gone.map(|candidate| drawing.pencilmark(candidate)).collect();
        let filled = step.deduction.placement.map(|placement| drawing.digit(placement));
        digits += &layer(0..=frame, "", &gone);
        digits += &layer(frame + 1..=steps + 1, "", filled.as_slice());
        let chains = [(0, step.highlights())].into_iter().chain(step.inner_highlights());
        let links = step.link_highlights();
        let has_links = !links.is_empty();
        let links = links.into_iter().enumerate().map(|(at, marks)| (format!("link{at}"), marks));
        for (chain, marks) in chains.map(|(number, marks)| (number.to_string(), marks)).chain(links)
        {
            let chain = format!(r#" data-chain="{chain}""#);
            under += &layer(frame..=frame, &chain, &drawing.tints(&marks));
            over += &layer(frame..=frame, &(chain + &focus(&marks)), &drawing.signs(&marks));
        }
        words += &item(&step, steps, has_links, Some(frame - 1) == hardest);
    }

    let view = drawing.area().inset(-RIM);
    let (root, side, size) = (svg::root_attributes(view), view.width, puzzle.size());
    let (shading, fixed) =
        (svg::elements(&drawing.shading()), svg::elements(&drawing.position(puzzle)));
    let (numbers, strip) = (svg::elements(&drawing.numbers()), NUMBERS - RIM);
    let [columns, rows] = [(-RIM, -NUMBERS, side, strip), (-NUMBERS, -RIM, strip, side)].map(
        |(x, y, width, height)| {
            svg::root_attributes(Area { corner: Point::new(x, y), width, height })
        },
    );
    let rules = Words::default().note(puzzle, Notes::All);
    let (meaning, rules, plural) =
        (rating.meaning(), Escaped(&rules), if steps == 1 { "" } else { "s" });
    format!(
        r#"<div class="solve">
<div class="board" data-size="{size}"><div style="--numbers:{strip}fr;--grid:{side}fr">
<svg class="columns" {columns} aria-hidden="true">{numbers}</svg><svg class="rows" {rows} aria-hidden="true">{numbers}</svg>
<svg class="grid" {root} aria-label="The grid">
{shading}{under}{fixed}{digits}<g class="signs">{over}</g></svg></div></div>
<div class="words"><ol class="steps" aria-live="polite">
<li><h2>The start</h2><p>{meaning}</p><p>It takes {steps} step{plural}, cheapest first. The small digits are each cell's candidates, and r4c7 means row 4, column 7.</p><p>{rules}</p></li>
{words}<li><h2>Solved</h2><p>Every cell is filled.</p></li>
</ol></div>
</div>"#
    )
}

/// Figures that only these frames show.
fn layer(frames: RangeInclusive<usize>, attributes: &str, figures: &[Figure]) -> String {
    if figures.is_empty() {
        return String::new();
    }
    let (first, last) = frames.into_inner();
    let off = if first > 0 { r#" class="off""# } else { "" };
    format!("<g data-frames=\"{first} {last}\"{attributes}{off}>{}</g>", svg::elements(figures))
}

/// The attribute for the cells that a zoomed grid must show.
fn focus(marks: &Highlights) -> String {
    let all = marks.pattern.iter().chain(&marks.eliminations).chain(&marks.supposed_losses);
    let span = |lines: Vec<usize>| {
        let first = lines.iter().copied().min().unwrap_or(0);
        (first, lines.into_iter().max().unwrap_or(0) + 1 - first)
    };
    let (cols, rows) = all.map(|own| (own.cell.col(), own.cell.row())).unzip();
    let ((left, width), (top, height)) = (span(cols), span(rows));
    format!(r#" data-focus="{left} {top} {width} {height}""#)
}

/// A step's words.
fn item(step: &Step, steps: usize, has_links: bool, is_hardest: bool) -> String {
    let (class, mark) = match is_hardest {
        true => (r#" class="hardest""#, " <mark>★ sets the grade</mark>"),
        false => ("", ""),
    };
    let (number, heading, words) =
        (step.number, step.heading(), paragraphs(&step.passages(), has_links));
    format!("<li{class}><h2>Step {number} of {steps}: {heading}{mark}</h2>{words}</li>\n")
}

/// Each may be a link with a picture of its own.
fn paragraphs(passages: &[Passage], has_links: bool) -> String {
    let paragraph = |(at, passage): (usize, &Passage)| match passage {
        Passage::Text(text) if has_links => {
            format!("<p data-link=\"link{at}\">{}</p>", Escaped(text))
        }
        Passage::Text(text) => format!("<p>{}</p>", Escaped(text)),
        Passage::Inner { number, outcome, passages } => format!(
            "<details data-chain=\"{number}\"><summary>({number}) {}.</summary>{}</details>",
            Escaped(outcome),
            paragraphs(passages, false)
        ),
    };
    passages.iter().enumerate().map(paragraph).collect()
}
