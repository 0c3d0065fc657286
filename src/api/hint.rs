//! What to tell a player next.

use std::num::NonZeroUsize;

use super::{Error, Fault, Grader, Hint, HintOptions, Marks, Position, Puzzle, Verdict};
use crate::explain::{Scope, position};
use crate::search;

/// What a hint starts from. A `&Puzzle` and a `&Position` both convert to one.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// It must have one solution.
    Puzzle(&'a Puzzle),
    /// A game that is under way.
    Position(&'a Position),
}

impl<'a> From<&'a Puzzle> for Start<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self::Puzzle(puzzle)
    }
}

impl<'a> From<&'a Position> for Start<'a> {
    fn from(position: &'a Position) -> Self {
        Self::Position(position)
    }
}

impl Grader {
    /// The player's mistakes if there are any, else the steps that the options ask for: by default,
    /// those that fill a cell most cheaply. A [`Level`](super::Level) can stand for the options.
    ///
    /// ```
    /// use sudograde::{Grader, HintOptions, Puzzle};
    ///
    /// let puzzle: Puzzle = "...3...11..44.1.".parse()?;
    /// let options = HintOptions { position: Some("r1c1=4".into()), ..Default::default() };
    /// assert_eq!(Grader::default().hint(&puzzle, options)?.mistakes[0].cell.place(), (1, 1));
    /// # Ok::<(), sudograde::Error>(())
    /// ```
    pub fn hint<'a>(
        &mut self,
        start: impl Into<Start<'a>>,
        options: impl Into<HintOptions>,
    ) -> Result<Hint, Error> {
        let (start, options) = (start.into(), options.into());
        self.run(|grader| match start {
            Start::Position(game) => grader.advise(game, &options),
            Start::Puzzle(puzzle) => grader.advise(&grader.new_game(puzzle, &options)?, &options),
        })?
    }

    /// If marks are only notes, so are the puzzle's own, unless it needs them to have one solution.
    fn new_game(&self, puzzle: &Puzzle, options: &HintOptions) -> Result<Position, Error> {
        let budget = self.engine.budget();
        if options.marks == Some(Marks::Partial) && puzzle.has_marks() {
            let bare = puzzle.without_marks();
            if let Verdict::Unique(solution) = search::solve(&bare, budget) {
                return Ok(Position::of_solved(&bare, solution));
            }
        }
        Ok(Position::of_solved(puzzle, Puzzle::try_from(&search::solve(puzzle, budget))?))
    }

    fn advise(&mut self, game: &Position, options: &HintOptions) -> Result<Hint, Error> {
        let Position { puzzle, solution, work } = game;
        let unusable = |fault: Fault| Fault::Position(fault.into());
        let given = options.position.as_ref().map(|answer| answer.on(puzzle, self.cancel()));
        let given = given.transpose().map_err(unusable)?;
        let work = given.as_ref().unwrap_or(work);
        let position = position::merge(puzzle, &position::as_meant(puzzle, work, options.marks));
        let position = position.map_err(|mismatch| unusable(mismatch.into()))?;
        let scope = match (options.all, options.pattern) {
            (false, None) => Scope::Next,
            (true, None) => Scope::All,
            (false, Some(topic)) => Scope::One(topic),
            (true, Some(topic)) => Scope::Every(topic),
        };
        let level = options.level.unwrap_or_default();
        let mut hint = Hint::new(&mut self.engine, puzzle, solution, position, scope, level)
            .map_err(Error::of_unfinished)?;
        hint.step = options.step.map_or(1, NonZeroUsize::get);
        match hint.move_count() {
            count @ 1.. if hint.step > count => {
                Err(Fault::of_option("step", format!("this hint ends at step {count}")).into())
            }
            _ => Ok(hint),
        }
    }
}
