//! The proper puzzles of the inputs, each with what printing needs to know of it.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};

use crate::board::Puzzle;
use crate::cli::exit::{Exit, say};
use crate::cli::input::{Chunk, Inputs};
use crate::cli::options::WorkArgs;
use crate::cli::progress::Progress;
use crate::cli::rows::{Filled, Row, Template};
use crate::cli::runner::{Consumer, Items, Take};
use crate::explain::{Hint, Topic};
use crate::grade::{Depth, Engine, Rating};
use crate::render::Exercise;
use crate::report::Field;

/// They are held in memory until all are known.
const MAX_PUZZLES: u64 = 10_000;

/// The templates that each puzzle fills in.
pub struct Wording<'a> {
    pub caption: Option<&'a Template>,
    pub file_name: Option<&'a Template>,
}

pub struct Printable {
    pub place: String,
    /// As the field `file` has it.
    pub source: Option<String>,
    pub rating: Option<Rating>,
    pub file_name: Option<Filled>,
    caption: Option<Filled>,
    puzzle: Puzzle,
    solution: Puzzle,
    /// If it is a practice position: what there is to find, and where it is.
    practice: Option<(Topic, Hint)>,
}

impl Printable {
    /// The puzzle and its answer, with the user's caption if there is one.
    pub fn exercise(&self, number: u64, usual: impl FnOnce(Exercise) -> Exercise) -> Exercise {
        let exercise = match self.practice.clone() {
            Some((topic, answer)) => Exercise::of_practice(topic, answer),
            None => Exercise::new(&self.puzzle, &self.solution, self.rating),
        };
        match &self.caption {
            Some(caption) => exercise.captioned(caption.numbered(number)),
            None => usual(exercise),
        }
    }

    /// There is none for an improper puzzle.
    fn of(row: &Row, wording: &Wording, grader: &mut Engine) -> Result<Option<Self>> {
        let (report, assessment) = (&row.report, &row.report.assessment);
        let (Some(entry), Some(puzzle), Some(solution)) =
            (row.entry, report.puzzle(), assessment.solution())
        else {
            return Ok(None);
        };
        let topic = Topic::in_label(&entry.record.label())?;
        let answer = topic.map(|it| it.answer(grader, puzzle, solution)).transpose()?;
        Ok(Some(Self {
            practice: topic.zip(answer),
            place: entry.place(),
            source: entry.source.file_name().map(String::from),
            rating: assessment.rating(),
            file_name: wording.file_name.map(|it| it.as_file_name(row)).transpose()?,
            caption: wording.caption.map(|it| it.as_caption(row)).transpose()?,
            puzzle: puzzle.clone(),
            solution: solution.clone(),
        }))
    }
}

/// Every record, and how the reading went.
pub fn read(inputs: Inputs) -> Result<(Vec<Chunk>, Exit)> {
    let (chunks, remarks) = inputs.read_up_to(MAX_PUZZLES);
    ensure!(
        count(&chunks) <= MAX_PUZZLES,
        "a run prints at most {MAX_PUZZLES} puzzles: split the list, or filter it with batch"
    );
    Ok((chunks, remarks.report()))
}

fn count(chunks: &[Chunk]) -> u64 {
    chunks.last().map_or(0, |chunk| chunk.numbers().end)
}

/// Grades the records, and reports those that cannot be printed.
pub fn grade(
    chunks: Vec<Chunk>,
    wording: &Wording,
    work: WorkArgs,
) -> Result<(Vec<Printable>, Exit)> {
    let fields = || wording.caption.iter().chain(&wording.file_name).flat_map(|it| it.fields());
    let depth = fields().map(Field::depth).fold(Depth::Rate, Depth::max);
    let counting = fields().find_map(Field::counting);
    let rate = |chunk: &Chunk, number, grader: &mut Engine, _: &mut String| {
        let entry = chunk.entry(number);
        let row = Row::new(entry, depth, counting, grader);
        match Printable::of(&row, wording, grader) {
            Ok(printable) => (printable, row.message()),
            Err(error) => (None, Some(format!("{}: {error}", entry.place()))),
        }
    };
    let mut pile = Pile { printables: Vec::new(), exit: Exit::Done, progress: Progress::start() };
    pile.progress.expect(count(&chunks));
    let source = |take: Take<Chunk>| chunks.into_iter().try_for_each(take);
    work.runner(pile.progress.clone()).run(source, &mut pile, |_, _| rate)?;
    Ok((pile.printables, pile.exit))
}

struct Pile {
    printables: Vec<Printable>,
    exit: Exit,
    progress: Progress,
}

impl Consumer for Pile {
    /// With what is wrong, if anything is.
    type Note = (Option<Printable>, Option<String>);

    fn add(&mut self, (printable, message): Self::Note, _: &str) -> Result<ControlFlow<()>> {
        self.printables.extend(printable);
        if let Some(message) = message {
            self.progress.aside(|| say(message));
            self.exit = Exit::Incomplete;
        }
        Ok(ControlFlow::Continue(()))
    }
}
