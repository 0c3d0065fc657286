//! A count of puzzles, spread evenly from the easiest that are wanted to the hardest.

use super::request::{Impossible, Plan};
use crate::grade::effort::Minutes;
use crate::techniques::Score;

/// Some puzzles of one plan.
pub struct Stage {
    pub plan: Plan,
    pub count: u64,
}

/// What the puzzles of a stage have in common.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Grade(Score),
    Effort(Minutes),
}

impl Plan {
    /// The stages, easiest first. They climb the range of effort if there is one, or else the grades.
    pub fn ramp(self, count: u64) -> Result<impl Iterator<Item = Stage>, Impossible> {
        let targets = self.targets()?;
        Ok(spread(count, targets.len()).map(move |(target, count)| {
            let mut plan = self.clone();
            match targets[target] {
                Target::Grade(grade) => plan.rungs.retain(|rung| rung.score == grade),
                Target::Effort(effort) => plan.request.difficulty.efforts = Some(effort..=effort),
            }
            Stage { plan, count }
        }))
    }

    fn targets(&self) -> Result<Vec<Target>, Impossible> {
        let refuse = |need| {
            Err(Impossible(format!("a ramp needs {need}, such as effort 5..12 or grade 0..4")))
        };
        let request = &self.request;
        let ends =
            [request.difficulty.grades.clone(), request.difficulty.band.map(|band| band.grades())];
        let has_top_grade = ends.iter().flatten().any(|grades| *grades.end() < Score::MAX);
        let mut targets: Vec<_> =
            match request.difficulty.efforts.clone().map(|range| range.into_inner()) {
                Some((least, most)) if Minutes::ZERO < least && most < Minutes::MAX => {
                    least.up_to(most).map(Target::Effort).collect()
                }
                _ if has_top_grade => {
                    self.rungs.iter().map(|rung| Target::Grade(rung.score)).collect()
                }
                _ => return refuse("a range with both its ends"),
            };
        targets.dedup();
        if targets.len() == 1 {
            return refuse("more than one grade or effort to climb");
        }
        Ok(targets)
    }
}

/// The levels that get puzzles, with how many. Two or more puzzles reach both ends.
fn spread(count: u64, targets: usize) -> impl Iterator<Item = (usize, u64)> {
    let stages = count.min(targets as u64);
    let (gaps, top) = (stages.saturating_sub(1).max(1), targets as u64 - 1);
    let before =
        move |stage: u64| (u128::from(stage) * u128::from(count)).div_ceil(stages.into()) as u64;
    (0..stages).map(move |stage| {
        (((stage * top + gaps / 2) / gaps) as usize, before(stage + 1) - before(stage))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_is_even_and_reaches_both_ends() {
        assert!(spread(3, 7).eq([(0, 1), (3, 1), (6, 1)]));
        assert!(spread(1, 7).eq([(0, 1)]));
        for (count, targets) in
            (2..40).chain([u64::MAX]).flat_map(|it| (2..20).map(move |targets| (it, targets)))
        {
            let (chosen, counts): (Vec<_>, Vec<_>) = spread(count, targets).unzip();
            assert_eq!((chosen[0], chosen[chosen.len() - 1]), (0, targets - 1));
            assert!(chosen.is_sorted_by(|a, b| a < b));
            assert_eq!(counts.iter().sum::<u64>(), count);
            assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1);
        }
    }
}
