//! Counts of a run's results, and the summary made from them.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::exit::counted;
use crate::explain::Standing;
use crate::grade::{Band, Rating, TechniqueSet};
use crate::search::Verdict;
use crate::techniques::Score;

const BAR_WIDTH: u64 = 40;

#[derive(Default)]
pub struct Tally {
    pub records: u64,
    pub repeats: u64,
    pub excluded: u64,
    pub problems: u64,
    /// The counts below are of these.
    pub written: u64,
    statuses: [u64; Verdict::NAMES.len()],
    bands: [u64; Band::ALL.len()],
    grades: BTreeMap<Score, u64>,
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
    pub fn add_written(&mut self, status: Option<&str>, rating: Option<Rating>) {
        self.written += 1;
        if let Some(index) = Verdict::NAMES.iter().position(|&name| Some(name) == status) {
            self.statuses[index] += 1;
        }
        if let Some(rating) = rating {
            self.bands[rating.band() as usize] += 1;
            *self.grades.entry(rating.grade).or_default() += 1;
            self.inexact += u64::from(!rating.exact);
        }
    }

    pub fn add_answer(
        &mut self,
        standing: Standing,
        accuracy: Option<f64>,
        rating: Option<Rating>,
    ) {
        *self.standings.entry(standing).or_default() += 1;
        if let Some(accuracy) = accuracy {
            let own = Answers { count: 1, solved: (standing == Standing::Solved).into(), accuracy };
            let answers = self.answers.entry(rating.map(Rating::band)).or_default();
            *answers = answers.and(own);
        }
    }

    /// Whether no record had a fault, and every answer is solved.
    pub fn is_all_well(&self) -> bool {
        self.problems == 0 && self.standings.keys().all(|&standing| standing == Standing::Solved)
    }

    /// There is no ladder if the run did not grade.
    pub fn summary(&self, ladder: Option<TechniqueSet>) -> impl Display {
        Summary { tally: self, ladder }
    }
}

struct Summary<'a> {
    tally: &'a Tally,
    ladder: Option<TechniqueSet>,
}

impl Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tally, ladder } = self;
        let graded_by = ladder.map(|ladder| format!(", ladder {ladder}")).unwrap_or_default();
        writeln!(f, "sudograde {}{graded_by}", env!("CARGO_PKG_VERSION"))?;
        write!(f, "{} read, {} written", counted(tally.records, "record"), tally.written)?;
        let filtered = tally.records - tally.repeats - tally.excluded - tally.written;
        let [unique, ..] = tally.statuses;
        let graded: u64 = tally.bands.iter().sum();
        for (count, what) in [
            (tally.repeats, "dropped as equivalent"),
            (tally.excluded, "excluded"),
            (filtered, "filtered out"),
            (ladder.map_or(0, |_| unique - graded), "unique but unfinished"),
            (tally.inexact, "with an inexact grade"),
        ] {
            if count > 0 {
                write!(f, ", {count} {what}")?;
            }
        }
        writeln!(f)?;
        let statuses = Verdict::NAMES.into_iter().zip(tally.statuses);
        histogram(f, "Status", statuses.filter(|&(_, count)| count > 0).collect())?;
        histogram(f, "Verdict", tally.standings.clone().into_iter().collect())?;
        if !tally.answers.is_empty() {
            return by_band(f, &tally.answers);
        }
        histogram(f, "Band", Band::ALL.into_iter().zip(tally.bands).collect())?;
        histogram(f, "Grade", tally.grades.iter().map(|(grade, &count)| (grade.0, count)).collect())
    }
}

fn by_band(f: &mut fmt::Formatter, answers: &BTreeMap<Option<Band>, Answers>) -> fmt::Result {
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

fn histogram(f: &mut fmt::Formatter, title: &str, lines: Vec<(impl Display, u64)>) -> fmt::Result {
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
