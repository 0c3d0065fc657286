//! Hints: what to tell a player next, and how much of it.

use serde_json::{Map, Value, json};

use super::error::{HintError, no_step};
use super::position::{self, Mistake};
use super::{Highlights, Line, Step, json, words};
use crate::board::{Grid, House, Puzzle};
use crate::grade::{Engine, Setting, Unfinished};
use crate::techniques::{Deduction, Pattern, Score, Topic};

/// Past this score, a player may well prefer a pattern that is found only on request.
const HARD_TO_FOLLOW: Score = Score(8);

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Level 1: where to look.
    Place,
    /// Level 2: also the technique.
    Technique,
    /// Level 3: the whole step.
    #[default]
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
#[derive(Clone, Debug)]
pub struct Hint {
    pub puzzle: Puzzle,
    /// The puzzle with the player's work in it.
    pub position: Puzzle,
    pub mistakes: Vec<Mistake>,
    scenes: Vec<Step>,
    /// Why the steps stop short of a filled cell, if they do.
    cut_short: Option<Unfinished>,
    /// A pattern that may be easier to see than its steps.
    pub alternative: Option<Pattern>,
    scope: Scope,
    pub level: Level,
}

impl Hint {
    /// A hint for a proper puzzle. `work` holds the player's entries and pencilmarks, with or
    /// without the givens.
    pub fn new(
        engine: &mut Engine,
        puzzle: &Puzzle,
        solution: &Puzzle,
        work: &Puzzle,
        scope: Scope,
        level: Level,
    ) -> Result<Self, HintError> {
        let position = position::merge(puzzle, work)?;
        let mistakes = position::mistakes(&position, solution);
        let (puzzle, (scenes, cut_short, alternative)) = (puzzle.clone(), Default::default());
        let mut hint =
            Self { puzzle, position, mistakes, scenes, cut_short, alternative, scope, level };
        if hint.mistakes.is_empty() && !hint.position.is_full() {
            match hint.find_steps(engine, solution) {
                Err(reason) if hint.scenes.is_empty() => return Err(reason.into()),
                result => hint.cut_short = result.err(),
            }
        }
        Ok(hint)
    }

    /// The hint that is just this step of the puzzle.
    pub fn of_step(puzzle: Puzzle, step: Step) -> Self {
        Self {
            position: step.grid.to_puzzle().with_alphabet(puzzle.alphabet().clone()),
            puzzle,
            mistakes: Vec::new(),
            scenes: vec![step],
            cut_short: None,
            alternative: None,
            scope: Scope::Next,
            level: Level::Whole,
        }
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
        let mut steps = Vec::new();
        let outcome = engine.steps_from(grid.clone(), solution).find_map(|deduction| {
            let fills = deduction
                .as_ref()
                .map(|deduction| deduction.placement.is_some())
                .map_err(|&why| why);
            steps.extend(deduction);
            (fills != Ok(false)).then(|| fills.map(drop))
        });
        if self.level == Level::Whole && steps.first().is_some_and(|it| it.score > HARD_TO_FOLLOW) {
            let mut requested = Pattern::all().filter(|pattern| pattern.is_requested());
            self.alternative = requested.find(|&it| engine.applies(it, &self.puzzle, &grid));
        }
        if outcome == Some(Ok(())) {
            steps = engine.shortened(&grid, solution, steps);
        }
        for deduction in steps {
            self.add(&grid, deduction.clone());
            deduction.apply(&mut grid);
        }
        outcome.unwrap_or(Ok(()))
    }

    fn add(&mut self, grid: &Grid, deduction: Deduction) {
        let (number, alphabet) = (self.scenes.len() + 1, self.puzzle.alphabet().clone());
        self.scenes.push(Step { grid: grid.clone(), deduction, number, alphabet });
    }

    pub fn scenes(&self) -> &[Step] {
        &self.scenes
    }

    /// Where to look for the first step, and then for the digit that the steps lead to.
    pub fn houses(&self) -> Vec<House> {
        let mut houses = self.scenes.first().map(Step::houses).unwrap_or_default();
        let more = self.later_digit().filter(|house| !houses.contains(house));
        houses.extend(more);
        houses
    }

    /// The house in which a digit goes, if other steps come first.
    fn later_digit(&self) -> Option<House> {
        let [_, .., last] = &self.scenes[..] else { return None };
        let fills = self.scope == Scope::Next && last.deduction.placement.is_some();
        last.houses().first().copied().filter(|_| fills)
    }

    /// The pencilmarks to draw. Below the last level there are none: they would give a single away.
    pub fn pencilmarks(&self) -> Option<&Grid> {
        self.scenes.first().filter(|_| self.level == Level::Whole).map(|step| &step.grid)
    }

    /// What to mark in the grid: the mistakes, or as much of the first step as the level allows.
    pub fn highlights(&self) -> Highlights {
        match self.scenes.first() {
            Some(step) if self.level == Level::Whole => step.highlights(),
            Some(_) => Highlights { houses: self.houses(), ..Highlights::default() },
            None => {
                let faults = self.mistakes.iter().map(|mistake| mistake.cell).collect();
                Highlights { faults, ..Highlights::default() }
            }
        }
    }

    /// The hint in words.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<_> = self.preface().map(Line::lead).into_iter().collect();
        lines.extend(self.mistakes.iter().map(|mistake| Line::detail(0, mistake.words())));
        for (number, step) in (1..).zip(&self.scenes) {
            let label = if self.scenes.len() > 1 { format!("{number}. ") } else { String::new() };
            lines.extend(self.tell(&label, step));
        }
        let shortfall = |why| Line::lead(format!("No cell is filled yet, but {}.", no_step(why)));
        lines.extend(self.cut_short.map(shortfall));
        lines.extend(self.alternative.map(|pattern| {
            Line::lead(format!("The pattern {pattern} is here too: ask for it by name."))
        }));
        lines
    }

    /// The words for what [`highlights`](Self::highlights) shows.
    pub fn caption(&self) -> Vec<Line> {
        let Some(first) = self.scenes.first() else { return self.lines() };
        let mut lines = self.tell("", first);
        let last = self.scenes.last().filter(|_| self.later_digit().is_some());
        lines.extend(
            last.filter(|_| self.level < Level::Whole).map(|it| Line::lead(self.nudge(it))),
        );
        lines.extend(self.highlights().key().map(|key| Line::detail(0, key.into())));
        lines
    }

    fn preface(&self) -> Option<String> {
        Some(match (self.scenes.len(), self.scope) {
            (0, _) if !self.mistakes.is_empty() => "Put this right first:".into(),
            (0, Scope::One(pattern) | Scope::Every(pattern)) if !self.position.is_full() => {
                let verb = if pattern.technique().is_single() { "fills" } else { "removes" };
                format!("No {pattern} {verb} anything here.")
            }
            (0, _) => "The puzzle is solved.".into(),
            (1, _) => return None,
            (count, Scope::All | Scope::One(_) | Scope::Every(_)) => {
                format!("There are {count} steps to choose from. The grid shows the first.")
            }
            (count, Scope::Next) if self.cut_short.is_some() => {
                format!("These {count} steps follow in turn. The grid shows the first.")
            }
            (count, Scope::Next) => {
                format!("It takes {count} steps to fill a cell. The grid shows the first.")
            }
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

    /// The JSON fields `mistakes` and `steps`, to go beside the puzzle's own. The caller leaves
    /// out `solution`, which would give the answer away.
    pub fn json(&self) -> Map<String, Value> {
        let deduction = |step: &Step| {
            let (text, houses) = (self.nudge(step), json::houses(&step.houses()));
            let (technique, score) = (step.deduction.technique.to_string(), step.deduction.score.0);
            let pattern = step.deduction.pattern().map(Pattern::name);
            match self.level {
                Level::Place => vec![json!({ "text": text, "houses": houses })],
                Level::Technique => vec![json!({
                    "technique": technique, "score": score, "text": text, "houses": houses,
                    "pattern": pattern,
                })],
                Level::Whole => step.parts().iter().map(json::step_json).collect(),
            }
        };
        Map::from_iter([
            ("mistakes".into(), self.mistakes.iter().map(|it| it.json()).collect()),
            ("steps".into(), self.scenes.iter().flat_map(deduction).collect()),
        ])
    }
}
