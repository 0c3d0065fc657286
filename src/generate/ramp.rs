//! What each puzzle of a run must be: all alike, or spread evenly from the easiest to the hardest.

use super::request::{Impossible, Plan};
use crate::grade::Difficulty;
use crate::grade::effort::Minutes;
use crate::techniques::Score;

/// After this many attempts in a row find nothing of a usual grade, any higher one will do.
const PATIENCE: u64 = 100;

/// Some puzzles of one plan.
struct Stage {
    plan: Plan,
    count: u64,
}

/// What each puzzle of a run must be. After its last stage, it starts again.
pub struct Schedule {
    stages: Vec<Stage>,
    /// The stage that is under way, and how many it has made.
    at: usize,
    made: u64,
    /// In a ramp, the grade of the puzzle before, since no grade may fall.
    floor: Option<Score>,
    failures: u64,
}

impl Schedule {
    pub fn level(plan: Plan) -> Self {
        Self::new(vec![Stage { plan, count: u64::MAX }], None)
    }

    fn new(stages: Vec<Stage>, floor: Option<Score>) -> Self {
        Self { stages, at: 0, made: 0, floor, failures: 0 }
    }

    /// The stage that is under way, as it was asked for.
    pub fn wanted(&self) -> &Plan {
        &self.stages[self.at].plan
    }

    /// What to look for next. One early puzzle of a rare grade would force the rest higher still,
    /// so a ramp of effort keeps to the usual grades while it can.
    pub fn plan(&self) -> Plan {
        let mut plan = self.wanted().clone();
        let Some(floor) = self.floor else { return plan };
        plan.rungs.retain(|rung| rung.score >= floor);
        if let Some(efforts) = &plan.request.difficulty.effort
            && self.failures < PATIENCE
        {
            let usual = efforts.end().usual_grade();
            if let Some(&top) = plan.rungs.iter().find(|rung| rung.score >= usual) {
                plan.rungs.retain(|rung| rung.score <= top.score);
            }
        }
        plan
    }

    /// Notes the grade that an attempt found, if any, and gives whether the plan has changed.
    pub fn advance(&mut self, grade: Option<Score>) -> bool {
        let Some(floor) = self.floor else { return false };
        let Some(grade) = grade else {
            self.failures += 1;
            return self.failures == PATIENCE;
        };
        let was_patient = std::mem::take(&mut self.failures) < PATIENCE;
        self.made += 1;
        self.floor = Some(grade);
        if self.made < self.stages[self.at].count {
            return grade != floor || !was_patient;
        }
        self.at = (self.at + 1) % self.stages.len();
        self.made = 0;
        if self.at == 0 {
            self.floor = Some(Score(0));
        }
        true
    }
}

/// What the puzzles of a stage have in common.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Grade(Score),
    Effort(Minutes),
}

impl Plan {
    /// This many puzzles climb the range of effort if there is one, or else the grades.
    pub fn ramp(self, count: u64) -> Result<Schedule, Impossible> {
        let targets = self.targets()?;
        let stages = spread(count.max(1), targets.len()).map(|(target, count)| {
            let mut plan = self.clone();
            match targets[target] {
                Target::Grade(grade) => plan.rungs.retain(|rung| rung.score == grade),
                Target::Effort(effort) => plan.request.difficulty.effort = Some(effort..=effort),
            }
            Stage { plan, count }
        });
        Ok(Schedule::new(stages.collect(), Some(Score(0))))
    }

    fn targets(&self) -> Result<Vec<Target>, Impossible> {
        let refuse = |need| {
            Err(Impossible(format!("a ramp needs {need}, such as effort 5..12 or grade 0..4")))
        };
        let Difficulty { grade, band, effort, .. } = &self.request.difficulty;
        let ranges = [grade.clone(), band.map(|band| band.grades())];
        let has_top_grade = ranges.iter().flatten().any(|grades| *grades.end() < Score::MAX);
        let mut targets: Vec<_> = match effort.clone().map(|range| range.into_inner()) {
            Some((least, most)) if Minutes::ZERO < least && most < Minutes::MAX => {
                least.up_to(most).map(Target::Effort).collect()
            }
            _ if has_top_grade => self.rungs.iter().map(|rung| Target::Grade(rung.score)).collect(),
            _ => return refuse("a range with both its ends"),
        };
        targets.dedup();
        if targets.len() == 1 {
            return refuse("more than one grade or effort to climb");
        }
        Ok(targets)
    }
}

/// The targets that get puzzles, with how many. Two or more puzzles reach both ends: three over
/// seven targets go to the first, the fourth and the last.
fn spread(count: u64, targets: usize) -> impl Iterator<Item = (usize, u64)> {
    let stages = count.min(targets as u64);
    let gaps = stages.saturating_sub(1).max(1);
    let top = targets as u64 - 1;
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
