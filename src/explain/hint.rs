//! Hints: what to tell a player next, and how much of it.

use serde_json::{Map, Value, json};

use super::position::{self, Mistake};
use super::{Highlights, Scene, json, words, wrap};
use crate::board::{Cell, Grid, Puzzle, Shape};
use crate::grade::{Grader, Unfinished};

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
}

/// There is no hint to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HintError {
    #[error("the position is a {position}, but the puzzle is a {puzzle}")]
    OtherShape { position: Shape, puzzle: Shape },
    #[error("the position changes the given in {0}, so it is not a position of this puzzle")]
    ChangedGiven(Cell),
    #[error("{}", no_step(*.0))]
    Unfinished(#[from] Unfinished),
}

fn no_step(reason: Unfinished) -> &'static str {
    match reason {
        Unfinished::Techniques => "the chosen techniques find no step from here",
        Unfinished::Budget => "the work budget ran out before a step was found from here",
    }
}

/// What to tell a player: their mistakes if they made any, else steps, or that they have finished.
pub struct Hint {
    pub puzzle: Puzzle,
    /// The puzzle with the player's work in it.
    pub position: Puzzle,
    mistakes: Vec<Mistake>,
    scenes: Vec<Scene>,
    /// Why the steps stop short of a filled cell, if they do.
    cut_short: Option<Unfinished>,
    scope: Scope,
    level: Level,
}

impl Hint {
    /// A hint for a proper puzzle. `work` holds the player's entries and pencilmarks, with or
    /// without the givens.
    pub fn new(
        grader: &mut Grader,
        puzzle: &Puzzle,
        solution: &Puzzle,
        work: Option<&Puzzle>,
        scope: Scope,
        level: Level,
    ) -> Result<Self, HintError> {
        let position = position::merge(puzzle, work.unwrap_or(puzzle))?;
        let mistakes = position::mistakes(&position, solution);
        let (puzzle, scenes) = (puzzle.clone(), Vec::new());
        let mut hint = Self { puzzle, position, mistakes, scenes, cut_short: None, scope, level };
        if hint.mistakes.is_empty() && !hint.position.is_full() {
            match hint.find_steps(grader, solution) {
                Err(reason) if hint.scenes.is_empty() => return Err(reason.into()),
                result => hint.cut_short = result.err(),
            }
        }
        Ok(hint)
    }

    fn find_steps(&mut self, grader: &mut Grader, solution: &Puzzle) -> Result<(), Unfinished> {
        let mut grid = Grid::new(&self.position);
        let alphabet = self.puzzle.alphabet();
        let scene =
            |grid: &Grid, step| Scene { grid: grid.clone(), step, alphabet: alphabet.clone() };
        if self.scope == Scope::All {
            let steps = grader.all_steps(&grid, solution)?;
            self.scenes.extend(steps.into_iter().map(|step| scene(&grid, step)));
            return Ok(());
        }
        for step in grader.steps_from(grid.clone(), solution) {
            let step = step?;
            self.scenes.push(scene(&grid, step.clone()));
            if step.placement.is_some() {
                break;
            }
            step.apply(&mut grid);
        }
        Ok(())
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

    /// The hint in words, as lines that each end in a newline.
    pub fn words(&self) -> String {
        let mut text = self.preface();
        for mistake in &self.mistakes {
            wrap::paragraph(&mistake.words(), &mut text);
        }
        for (index, scene) in self.scenes.iter().enumerate() {
            if self.scenes.len() > 1 {
                text += &format!("{}. ", index + 1);
            }
            self.tell(scene, &mut text);
        }
        if let Some(reason) = self.cut_short {
            text += &format!("No cell is filled yet, but {}.\n", no_step(reason));
        }
        text
    }

    /// The words for what [`highlights`](Self::highlights) shows.
    pub fn caption(&self) -> String {
        let Some(scene) = self.scenes.first() else { return self.words() };
        let mut text = String::new();
        self.tell(scene, &mut text);
        text
    }

    fn preface(&self) -> String {
        match (self.scenes.len(), self.scope) {
            (0, _) if self.mistakes.is_empty() => "The puzzle is solved.\n".into(),
            (0, _) => "Put this right first:\n".into(),
            (1, _) => String::new(),
            (count, Scope::All) => {
                format!("There are {count} steps to choose from. The grid shows the first.\n")
            }
            (count, Scope::Next) if self.cut_short.is_some() => {
                format!("These {count} steps follow in turn. The grid shows the first.\n")
            }
            (count, Scope::Next) => {
                format!("It takes {count} steps to fill a cell. The grid shows the first.\n")
            }
        }
    }

    fn tell(&self, scene: &Scene, text: &mut String) {
        if self.level == Level::Whole {
            *text += &format!("{}\n", scene.heading());
            wrap::paragraph(&scene.words(), text);
        } else {
            *text += &format!("{}\n", self.nudge(scene));
        }
    }

    fn nudge(&self, scene: &Scene) -> String {
        let place = words::houses(&scene.houses());
        match self.level {
            Level::Place => format!("Look at {place}."),
            _ => format!("Look at {place} for this technique: {}.", scene.step.technique),
        }
    }

    /// The JSON fields `mistakes` and `steps`, to go beside the puzzle's own. The caller leaves
    /// out `solution`, which would give the answer away.
    pub fn json(&self) -> Map<String, Value> {
        let mistake = |mistake: &Mistake| {
            let mut value = json::cell(mistake.cell);
            value["kind"] = mistake.name().into();
            value["text"] = mistake.words().into();
            value
        };
        let step = |scene: &Scene| {
            let (text, houses) = (self.nudge(scene), json::houses(&scene.houses()));
            let (technique, score) = (scene.step.technique.to_string(), scene.step.score.0);
            match self.level {
                Level::Place => json!({ "text": text, "houses": houses }),
                Level::Technique => {
                    json!({ "technique": technique, "score": score, "text": text, "houses": houses })
                }
                Level::Whole => json::step(scene),
            }
        };
        Map::from_iter([
            ("mistakes".into(), self.mistakes.iter().map(mistake).collect()),
            ("steps".into(), self.scenes.iter().map(step).collect()),
        ])
    }
}
