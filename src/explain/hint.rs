//! Hints: what to tell a player next, and how much of it.

use serde_json::{Map, Value, json};

use super::error::{HintError, no_step};
use super::position::{self, Mistake};
use super::{Highlights, Line, Scene, json, words};
use crate::board::{Grid, Puzzle};
use crate::grade::{Engine, Unfinished};
use crate::techniques::{Pattern, Step};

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
    /// The cheapest step, and those after it up to the next filled cell.
    Next,
    /// Every step available now.
    All,
    /// One use of this pattern, whatever it costs.
    One(Pattern),
    Every(Pattern),
}

/// What to tell a player: their mistakes if they made any, else steps, or that they have finished.
#[derive(Clone, Debug)]
pub struct Hint {
    pub puzzle: Puzzle,
    /// The puzzle with the player's work in it.
    pub position: Puzzle,
    pub mistakes: Vec<Mistake>,
    scenes: Vec<Scene>,
    /// Why the steps stop short of a filled cell, if they do.
    cut_short: Option<Unfinished>,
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
        let (puzzle, scenes) = (puzzle.clone(), Vec::new());
        let mut hint = Self { puzzle, position, mistakes, scenes, cut_short: None, scope, level };
        if hint.mistakes.is_empty() && !hint.position.is_full() {
            match hint.find_steps(engine, solution) {
                Err(reason) if hint.scenes.is_empty() => return Err(reason.into()),
                result => hint.cut_short = result.err(),
            }
        }
        Ok(hint)
    }

    /// The hint that is just this step of the puzzle.
    pub fn of_step(puzzle: Puzzle, scene: Scene) -> Self {
        Self {
            position: scene.grid.to_puzzle().with_alphabet(puzzle.alphabet().clone()),
            puzzle,
            mistakes: Vec::new(),
            scenes: vec![scene],
            cut_short: None,
            scope: Scope::Next,
            level: Level::Whole,
        }
    }

    fn find_steps(&mut self, engine: &mut Engine, solution: &Puzzle) -> Result<(), Unfinished> {
        let mut grid = Grid::new(&self.position);
        let choices = match self.scope {
            Scope::All => engine.all_steps(&grid, solution)?,
            Scope::One(pattern) => engine.uses_of(pattern, &grid)?.take(1).collect(),
            Scope::Every(pattern) => engine.uses_of(pattern, &grid)?.collect(),
            Scope::Next => {
                for step in engine.steps_from(grid.clone(), solution) {
                    let step = step?;
                    self.add(&grid, step.clone());
                    if step.placement.is_some() {
                        break;
                    }
                    step.apply(&mut grid);
                }
                return Ok(());
            }
        };
        choices.into_iter().for_each(|step| self.add(&grid, step));
        Ok(())
    }

    fn add(&mut self, grid: &Grid, step: Step) {
        let (number, alphabet) = (self.scenes.len() + 1, self.puzzle.alphabet().clone());
        self.scenes.push(Scene { grid: grid.clone(), step, number, alphabet });
    }

    pub fn scenes(&self) -> &[Scene] {
        &self.scenes
    }

    /// The pencilmarks to draw. Below the last level there are none: they would give a single away.
    pub fn pencilmarks(&self) -> Option<&Grid> {
        self.scenes.first().filter(|_| self.level == Level::Whole).map(|scene| &scene.grid)
    }

    /// What to mark in the grid: the mistakes, or as much of the first step as the level allows.
    pub fn highlights(&self) -> Highlights {
        match self.scenes.first() {
            Some(scene) if self.level == Level::Whole => scene.highlights(),
            Some(scene) => Highlights { houses: scene.houses(), ..Highlights::default() },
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
        for (number, scene) in (1..).zip(&self.scenes) {
            let label = if self.scenes.len() > 1 { format!("{number}. ") } else { String::new() };
            lines.extend(self.tell(&label, scene));
        }
        let shortfall = |why| Line::lead(format!("No cell is filled yet, but {}.", no_step(why)));
        lines.extend(self.cut_short.map(shortfall));
        lines
    }

    /// The words for what [`highlights`](Self::highlights) shows.
    pub fn caption(&self) -> Vec<Line> {
        self.scenes.first().map_or_else(|| self.lines(), |scene| self.tell("", scene))
    }

    fn preface(&self) -> Option<String> {
        Some(match (self.scenes.len(), self.scope) {
            (0, _) if !self.mistakes.is_empty() => "Put this right first:".into(),
            (0, Scope::One(pattern) | Scope::Every(pattern)) if !self.position.is_full() => {
                format!("No {pattern} removes anything here.")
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

    fn tell(&self, label: &str, scene: &Scene) -> Vec<Line> {
        let (lead, details) = match self.level {
            Level::Whole => (scene.heading(), scene.lines()),
            _ => (self.nudge(scene), Vec::new()),
        };
        [vec![Line::lead(format!("{label}{lead}"))], details].concat()
    }

    fn nudge(&self, scene: &Scene) -> String {
        let place = words::houses(&scene.houses());
        match (self.level, scene.step.pattern()) {
            (Level::Place, _) => format!("Look at {place}."),
            (_, Some(pattern)) => format!("Look at {place} for this pattern: {pattern}."),
            _ => format!("Look at {place} for this technique: {}.", scene.step.technique),
        }
    }

    /// The JSON fields `mistakes` and `steps`, to go beside the puzzle's own. The caller leaves
    /// out `solution`, which would give the answer away.
    pub fn json(&self) -> Map<String, Value> {
        let step = |scene: &Scene| {
            let (text, houses) = (self.nudge(scene), json::houses(&scene.houses()));
            let (technique, score) = (scene.step.technique.to_string(), scene.step.score.0);
            let pattern = scene.step.pattern().map(Pattern::name);
            match self.level {
                Level::Place => vec![json!({ "text": text, "houses": houses })],
                Level::Technique => vec![json!({
                    "technique": technique, "score": score, "text": text, "houses": houses,
                    "pattern": pattern,
                })],
                Level::Whole => scene.parts().iter().map(json::step_json).collect(),
            }
        };
        Map::from_iter([
            ("mistakes".into(), self.mistakes.iter().map(|it| it.json()).collect()),
            ("steps".into(), self.scenes.iter().flat_map(step).collect()),
        ])
    }
}
