//! Hints: what to tell a player next, and how much of it.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

use super::position::{self, Mistake};
use super::{Highlights, Line, Step, words};
use crate::board::{Grid, House, Puzzle};
use crate::grade::{Engine, Setting, Unfinished};
use crate::techniques::{Deduction, Pattern, Score, Topic};

/// Past this score, a player may well prefer a pattern that is found only on request.
const HARD_TO_FOLLOW: Score = Score(8);

/// If no more than so many moves follow the one that is shown, they are told too.
const MOST_FOLLOWING: usize = 2;

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Level {
    /// Where to look.
    #[serde(rename = "1")]
    #[cfg_attr(feature = "cli", value(name = "1"))]
    Place,
    /// Also the technique.
    #[serde(rename = "2")]
    #[cfg_attr(feature = "cli", value(name = "2"))]
    Technique,
    /// The whole step.
    #[default]
    #[serde(rename = "3")]
    #[cfg_attr(feature = "cli", value(name = "3"))]
    Whole,
}

/// Which steps a hint holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The steps that fill a cell most cheaply.
    Next,
    /// Every step available now.
    All,
    /// One use of this technique or pattern, whatever it costs.
    One(Topic),
    Every(Topic),
}

/// What to tell a player: their mistakes if they made any, else steps, or that they have finished.
///
/// It gives away no more than its [`Level`]. It displays in words, and serialises with the command
/// line's `mistakes` and `steps`.
#[derive(Clone, Debug)]
pub struct Hint {
    /// The puzzle, less any pencilmarks that are only notes.
    pub puzzle: Puzzle,
    /// The puzzle with the player's work in it.
    pub position: Puzzle,
    /// What to put right first.
    pub mistakes: Vec<Mistake>,
    /// Beside a hard step, a pattern that is there too, and is found only on request.
    pub alternative: Option<Pattern>,
    /// How much it tells.
    pub level: Level,
    /// The move that its words and its picture show, from 1.
    pub step: usize,
    moves: Vec<Step>,
    /// Why the steps stop short of a filled cell, if they do.
    cut_short: Option<Unfinished>,
    scope: Scope,
}

impl Hint {
    /// A hint in a position of a proper puzzle.
    pub(crate) fn new(
        engine: &mut Engine,
        puzzle: &Puzzle,
        solution: &Puzzle,
        position: Puzzle,
        scope: Scope,
        level: Level,
    ) -> Result<Self, Unfinished> {
        let mistakes = position::mistakes(&position, solution);
        let mut hint = Self { mistakes, scope, level, ..Self::empty(puzzle.clone(), position) };
        if hint.mistakes.is_empty() && !hint.position.is_full() {
            match hint.find_steps(engine, solution) {
                Err(reason) if hint.moves.is_empty() => return Err(reason),
                result => hint.cut_short = result.err(),
            }
        }
        Ok(hint)
    }

    /// The hint that is just this step.
    pub(crate) fn of_step(step: &Step) -> Self {
        let position = step.grid.to_puzzle().with_alphabet(step.puzzle.alphabet().clone());
        Self { moves: vec![step.clone()], ..Self::empty(step.puzzle.clone(), position) }
    }

    fn empty(puzzle: Puzzle, position: Puzzle) -> Self {
        Self {
            puzzle,
            position,
            mistakes: Vec::new(),
            alternative: None,
            step: 1,
            moves: Vec::new(),
            cut_short: None,
            scope: Scope::Next,
            level: Level::Whole,
        }
    }

    /// The steps, at [`Level::Whole`].
    pub fn steps(&self) -> Vec<Step> {
        let shown = self.moves.iter().filter(|_| self.level == Level::Whole);
        shown.flat_map(Step::parts).collect()
    }

    fn find_steps(&mut self, engine: &mut Engine, solution: &Puzzle) -> Result<(), Unfinished> {
        let grid = Grid::new(&self.position);
        let at = Setting { puzzle: &self.puzzle, solution, grid: &grid };
        let choices = match self.scope {
            Scope::All => engine.all_steps(&grid, solution)?,
            Scope::One(topic) => engine.uses_of(topic, at, 1)?,
            Scope::Every(topic) => engine.uses_of(topic, at, usize::MAX)?,
            Scope::Next => return self.find_a_digit(engine, grid, solution),
        };
        choices.into_iter().for_each(|deduction| self.add(&grid, deduction));
        Ok(())
    }

    /// If no cell can be filled, it keeps the steps that there are.
    fn find_a_digit(
        &mut self,
        engine: &mut Engine,
        mut grid: Grid,
        solution: &Puzzle,
    ) -> Result<(), Unfinished> {
        let (mut steps, mut outcome) = (Vec::<Deduction>::new(), Ok(()));
        let fills = |steps: &[Deduction]| steps.last().is_some_and(|it| it.placement.is_some());
        for next in engine.steps_from(grid.clone(), solution) {
            outcome = next.map(|deduction| steps.push(deduction));
            if outcome.is_err() || fills(&steps) {
                break;
            }
        }
        if self.level == Level::Whole && steps.first().is_some_and(|it| it.score > HARD_TO_FOLLOW) {
            let mut requested = Pattern::all().filter(|pattern| pattern.is_requested());
            self.alternative = requested.find(|&it| engine.applies(it, &self.puzzle, &grid));
        }
        if fills(&steps) {
            steps = engine.shortened(&grid, solution, steps);
        }
        for deduction in steps {
            self.add(&grid, deduction.clone());
            deduction.apply(&mut grid);
        }
        outcome
    }

    fn add(&mut self, grid: &Grid, deduction: Deduction) {
        let (puzzle, number) = (self.puzzle.clone(), self.moves.len() + 1);
        self.moves.push(Step { puzzle, grid: grid.clone(), deduction, number });
    }

    /// There is none if it has only mistakes, or nothing.
    pub(crate) fn shown(&self) -> Option<&Step> {
        self.moves.get(self.step.checked_sub(1)?)
    }

    pub(crate) fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Those that its words leave untold, after the one that it shows.
    pub(crate) fn untold(&self) -> usize {
        let left = self.moves.len().saturating_sub(self.step);
        let is_cut =
            self.scope == Scope::Next && self.level == Level::Whole && left > MOST_FOLLOWING;
        if is_cut { left } else { 0 }
    }

    /// Where to look for the step, and then for the digit that the steps lead to.
    pub(crate) fn houses(&self) -> Vec<House> {
        let mut houses = self.shown().map(Step::houses).unwrap_or_default();
        let more = self.later_digit().filter(|house| !houses.contains(house));
        houses.extend(more);
        houses
    }

    /// The house in which a digit goes, if other steps come first.
    fn later_digit(&self) -> Option<House> {
        let [_, .., last] = &self.moves[..] else { return None };
        let fills = self.scope == Scope::Next && last.deduction.placement.is_some();
        last.houses().first().copied().filter(|_| fills)
    }

    /// The pencilmarks to draw. Below the last level there are none: they would give a single away.
    pub(crate) fn pencilmarks(&self) -> Option<&Grid> {
        self.shown().filter(|_| self.level == Level::Whole).map(|step| &step.grid)
    }

    /// What to mark in the grid: the mistakes, or as much of the step as the level allows.
    pub(crate) fn highlights(&self) -> Highlights {
        match self.shown() {
            Some(step) if self.level == Level::Whole => step.highlights(),
            Some(_) => Highlights { houses: self.houses(), ..Highlights::default() },
            None => {
                let faults = self.mistakes.iter().map(|mistake| mistake.cell).collect();
                Highlights { faults, ..Highlights::default() }
            }
        }
    }

    /// The hint in words.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<_> = self.preface().map(Line::lead).into_iter().collect();
        lines.extend(self.mistakes.iter().map(|mistake| Line::detail(0, mistake.words())));
        let numbered = |step: &Step| match self.moves.len() {
            1 => self.tell("", step),
            _ => self.tell(&format!("{}. ", step.number), step),
        };
        match (self.scope, self.shown()) {
            (_, None) => {}
            (Scope::Next, _) if self.level < Level::Whole => lines.extend(self.caption()),
            (Scope::Next, Some(shown)) if self.untold() > 0 => {
                lines.extend(numbered(shown));
                let fill = self.moves.last().and_then(|last| last.deduction.placement);
                let end =
                    fill.map_or("follow".into(), |it| format!("lead to a digit in {}", it.cell));
                lines.push(Line::lead(format!("{} more steps {end}.", self.untold())));
            }
            (Scope::Next, _) => lines.extend(self.moves[self.step - 1..].iter().flat_map(numbered)),
            _ if self.level == Level::Whole => lines.extend(self.moves.iter().flat_map(numbered)),
            _ => {
                let mut told = HashSet::new();
                let nudges = self.moves.iter().map(|step| self.nudge(step));
                lines.extend(nudges.filter(|it| told.insert(it.clone())).map(Line::lead));
            }
        }
        let shortfall = |why| Line::lead(format!("No cell is filled yet, but {}.", no_step(why)));
        lines.extend(self.cut_short.map(shortfall));
        lines.extend(self.alternative.filter(|_| self.level == Level::Whole).map(|pattern| {
            Line::lead(format!("The pattern {pattern} is here too: ask for it by name."))
        }));
        lines
    }

    /// The words for what [`highlights`](Self::highlights) shows.
    pub(crate) fn caption(&self) -> Vec<Line> {
        let Some(shown) = self.shown() else { return self.lines() };
        let mut lines = self.tell("", shown);
        if self.level < Level::Whole && self.later_digit().is_some() {
            lines.extend(self.moves[self.step..].last().map(|last| Line::lead(self.nudge(last))));
        }
        lines.extend(self.highlights().key().into_iter().map(|key| Line::detail(0, key.into())));
        lines
    }

    fn preface(&self) -> Option<String> {
        let shown = match self.step {
            1 => "The grid shows the first.".into(),
            number => format!("The grid shows step {number}."),
        };
        Some(match (self.moves.len(), self.scope) {
            (0, _) if !self.mistakes.is_empty() => "Put this right first:".into(),
            (0, Scope::One(pattern) | Scope::Every(pattern)) if !self.position.is_full() => {
                let verb = if pattern.technique().is_single() { "fills" } else { "removes" };
                format!("No {pattern} {verb} anything here.")
            }
            (0, _) => "The puzzle is solved.".into(),
            (1, _) => return None,
            (count, Scope::All | Scope::One(_) | Scope::Every(_)) => {
                format!("There are {count} steps to choose from. {shown}")
            }
            _ if self.level < Level::Whole => return None,
            (count, Scope::Next) if self.cut_short.is_some() => {
                format!("These {count} steps follow in turn. {shown}")
            }
            (count, Scope::Next) => format!("It takes {count} steps to fill a cell. {shown}"),
        })
    }

    fn tell(&self, label: &str, step: &Step) -> Vec<Line> {
        let (lead, details) = match self.level {
            Level::Whole => (step.heading(), step.lines()),
            _ => (self.nudge(step), Vec::new()),
        };
        [vec![Line::lead(format!("{label}{lead}"))], details].concat()
    }

    fn nudge(&self, step: &Step) -> String {
        let place = words::houses(&step.houses());
        let is_digit = step.deduction.placement.is_some() && self.later_digit().is_some();
        match (self.level, step.deduction.pattern()) {
            (Level::Place, _) if is_digit => format!("Then a digit goes in {place}."),
            _ if is_digit => format!(
                "Then a digit goes in {place}, by this technique: {}.",
                step.deduction.technique
            ),
            (Level::Place, _) => format!("Look at {place}."),
            (_, Some(pattern)) => format!("Look at {place} for this pattern: {pattern}."),
            _ => format!("Look at {place} for this technique: {}.", step.deduction.technique),
        }
    }

    /// As much of a move as the level allows.
    fn json_of(&self, step: &Step) -> Vec<Value> {
        let (text, houses, deduction) = (self.nudge(step), step.houses(), &step.deduction);
        match self.level {
            Level::Place => vec![json!({ "text": text, "houses": houses })],
            Level::Technique => vec![json!({
                "technique": deduction.technique.to_string(),
                "score": deduction.score.0,
                "text": text,
                "houses": houses,
                "pattern": deduction.pattern().map(Pattern::name),
            })],
            Level::Whole => step.parts().iter().map(Step::json).collect(),
        }
    }
}

fn no_step(reason: Unfinished) -> &'static str {
    match reason {
        Unfinished::Techniques => "the chosen techniques find no step from here",
        Unfinished::Budget => "the work budget ran out before a step was found from here",
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Line::join(&self.lines()))
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps = Value::from_iter(self.moves.iter().flat_map(|step| self.json_of(step)));
        json!({ "mistakes": self.mistakes, "steps": steps }).serialize(serializer)
    }
}
