//! The conditions that only a puzzle's walkthrough can meet: a pattern, and a position to practise.

use super::{Generated, Plan};
use crate::explain::{Scene, Topic};
use crate::grade::{Depth, Engine};
use crate::techniques::Technique;

impl Plan {
    /// The puzzle, or its practice position, if its walkthrough is as wanted.
    pub(super) fn lesson(&self, found: Generated, engine: &mut Engine) -> Option<Generated> {
        let request = &self.request;
        if request.difficulty.pattern.is_none() && !request.practice {
            return Some(found);
        }
        let assessment = engine.assess(&found.puzzle, Depth::Walk);
        let walkthrough = assessment.walkthrough()?;
        let at = request
            .difficulty
            .pattern
            .map_or(walkthrough.hardest(), |it| walkthrough.first_use(it))?;
        if !request.practice {
            return Some(found);
        }
        let Scene { grid, step, .. } =
            Scene::sequence(&found.puzzle, &walkthrough.steps).nth(at)?;
        let pattern = step.pattern().filter(|_| {
            request.difficulty.pattern.is_some() || request.difficulty.technique.is_none()
        });
        let puzzle = match step.technique {
            // Pencilmarks would be the answer, and a lone one reads back as a given.
            Technique::NakedSingle => grid.to_puzzle(),
            _ => grid.to_puzzle().with_marks(grid.allowed().collect::<Vec<_>>()),
        };
        let rating = engine.assess(&puzzle, Depth::Rate).rating().filter(|&it| self.wants(it))?;
        let topic = Some(pattern.map_or(Topic::Technique(step.technique), Topic::Pattern));
        Some(Generated { puzzle, rating, topic, ..found })
    }
}
