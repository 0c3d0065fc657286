//! Counts of a run's results, and the summary made from them.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use super::exit::{counted, to_stderr};
use crate::api::{Band, Fate, Rating, Report, Standing, TechniqueSet, Verdict};

const BAR_WIDTH: u64 = 40;

/// What a summary needs of a report.
#[derive(Clone, Copy)]
pub struct Outcome {
    status: &'static str,
    rating: Option<Rating>,
    band: Option<Band>,
    /// With its accuracy.
    answer: Option<(Standing, Option<f64>)>,
}

impl Outcome {
    #[inline]
    pub fn of(report: &Report) -> Self {
        let answer = report.check.as_ref().map(|check| (check.standing(), check.accuracy));
        Self {
            status: report.verdict().name(),
            rating: report.rating(),
            band: report.band(),
            answer,
        }
    }
}

#[derive(Default)]
pub struct Tally {
    pub records: u64,
    pub problems: u64,
    repeats: u64,
    excluded: u64,
    filtered: u64,
    /// These counts, and those below, are of the rows that are written.
    statuses: [u64; Verdict::NAMES.len()],
    bands: [u64; Band::ALL.len()],
    grades: BTreeMap<u32, u64>,
    inexact: u64,
    standings: BTreeMap<Standing, u64>,
    /// By the band of their puzzles. One with several solutions has none.
    answers: BTreeMap<Option<Band>, Answers>,
}

#[derive(Clone, Copy, Default)]
struct Answers {
    count: u64,
    solved: u64,
    /// Their sum.
    accuracy: f64,
}

impl Answers {
    fn and(self, more: Self) -> Self {
        let (count, solved) = (self.count + more.count, self.solved + more.solved);
        Self { count, solved, accuracy: self.accuracy + more.accuracy }
    }
}

impl Tally {
    #[inline]
    pub fn add(&mut self, fate: Fate, outcome: Outcome) {
        self.records += 1;
        match fate {
            Fate::Repeat => self.repeats += 1,
            Fate::Excluded => self.excluded += 1,
            Fate::Filtered => self.filtered += 1,
            Fate::Due | Fate::Held => self.add_written(outcome),
        }
    }

    #[inline]
    fn add_written(&mut self, Outcome { status, rating, band, answer }: Outcome) {
        if let Some(index) = Verdict::NAMES.iter().position(|&name| name == status) {
            self.statuses[index] += 1;
        }
        if let Some(band) = band {
            self.bands[band as usize] += 1;
        }
        if let Some(rating) = rating {
            *self.grades.entry(rating.grade()).or_default() += 1;
            self.inexact += u64::from(!rating.is_exact());
        }
        let Some((standing, accuracy)) = answer else { return };
        *self.standings.entry(standing).or_default() += 1;
        if let Some(accuracy) = accuracy {
            let own = Answers { count: 1, solved: (standing == Standing::Solved).into(), accuracy };
            let answers = self.answers.entry(band).or_default();
            *answers = answers.and(own);
        }
    }

    /// Whether no record had a fault, and every answer is solved.
    pub fn is_all_well(&self) -> bool {
        self.problems == 0 && self.standings.keys().all(|&standing| standing == Standing::Solved)
    }

    /// Writes the summary to standard error. There is no ladder if the run did not grade.
    pub fn report(&self, ladder: Option<TechniqueSet>) {
        let mut summary = String::new();
        if self.records > 0 && self.write(&mut summary, ladder).is_ok() {
            to_stderr(&summary);
        }
    }

    fn write(&self, f: &mut String, ladder: Option<TechniqueSet>) -> fmt::Result {
        let graded_by = ladder.map(|ladder| format!(", ladder {ladder}")).unwrap_or_default();
        writeln!(f, "sudograde {}{graded_by}", env!("CARGO_PKG_VERSION"))?;
        let written: u64 = self.statuses.iter().sum();
        write!(f, "{} read, {written} written", counted(self.records, "record"))?;
        let [unique, ..] = self.statuses;
        let graded: u64 = self.grades.values().sum();
        for (count, what) in [
            (self.repeats, "dropped as equivalent"),
            (self.excluded, "excluded"),
            (self.filtered, "filtered out"),
            (ladder.map_or(0, |_| unique - graded), "unique but unfinished"),
            (self.inexact, "with an inexact grade"),
        ] {
            if count > 0 {
                write!(f, ", {count} {what}")?;
            }
        }
        writeln!(f)?;
        let statuses = Verdict::NAMES.into_iter().zip(self.statuses);
        histogram(f, "Status", statuses.filter(|&(_, count)| count > 0).collect())?;
        histogram(f, "Verdict", self.standings.clone().into_iter().collect())?;
        if !self.answers.is_empty() {
            return by_band(f, &self.answers);
        }
        histogram(f, "Band", Band::ALL.into_iter().zip(self.bands).collect())?;
        histogram(f, "Grade", self.grades.clone().into_iter().collect())
    }
}

fn by_band(f: &mut String, answers: &BTreeMap<Option<Band>, Answers>) -> fmt::Result {
    writeln!(f, "\n{:<12} {:>9} {:>7} {:>9}", "Band", "answers", "solved", "accuracy")?;
    let all = answers.values().copied().fold(Answers::default(), Answers::and);
    let lines =
        answers.iter().map(|(band, &answers)| (band.map_or("ungraded", Band::name), answers));
    for (name, Answers { count, solved, accuracy }) in lines.chain([("all", all)]) {
        let [solved, accuracy] = [solved as f64, accuracy].map(|it| 100.0 * it / count as f64);
        writeln!(f, "  {name:<10} {count:>9} {solved:>6.1}% {accuracy:>8.1}%")?;
    }
    Ok(())
}

fn histogram(f: &mut String, title: &str, lines: Vec<(impl Display, u64)>) -> fmt::Result {
    let counts = || lines.iter().map(|&(_, count)| count);
    let (total, most) = (counts().sum::<u64>(), counts().max().unwrap_or(0));
    if total == 0 {
        return Ok(());
    }
    writeln!(f, "\n{title}")?;
    for (name, count) in &lines {
        let share = 100.0 * *count as f64 / total as f64;
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
        writeln!(f, "{}", format!("  {name:<10} {count:>9} {share:>5.1}%  {bar}").trim_end())?;
    }
    Ok(())
}
