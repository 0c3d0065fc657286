//! The proper puzzles of the inputs, each with what printing needs to know of it.

use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::api::Grader;
use crate::api::options::WorkOptions;
use crate::board::Puzzle;
use crate::cli::exit::{Exit, say};
use crate::cli::input::{Chunk, Inputs};
use crate::cli::progress::Progress;
use crate::cli::rows::{Filled, Row, Template, Turn};
use crate::explain::Hint;
use crate::grade::{Depth, Rating};
use crate::render::words::Words;
use crate::render::{Exercise, Notes};
use crate::report::Needs;
use crate::techniques::Topic;

/// They are held in memory until all are known.
pub const MAX_PUZZLES: u64 = 10_000;

/// The templates that each puzzle fills in.
pub struct Wording {
    pub caption: Option<Template>,
    pub file_name: Option<Template>,
    pub words: Words,
}

/// Which of our own words go under a grid, and in what language.
pub struct Style {
    pub words: Words,
    pub notes: Notes,
    /// Those that explain the answer to a practice position.
    pub has_lesson_words: bool,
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
    pub fn exercise(
        &self,
        turn: Turn,
        style: &Style,
        usual: impl FnOnce(Exercise) -> Exercise,
    ) -> Exercise {
        let mut exercise = match self.practice.clone() {
            Some((topic, answer)) => Exercise::of_practice(topic, answer, &style.words),
            None => Exercise::new(&self.puzzle, &self.solution, self.rating, &style.words),
        };
        exercise.puzzle.notes = vec![style.words.note(&self.puzzle, style.notes)];
        if !style.has_lesson_words {
            exercise.answer.notes.clear();
        }
        match &self.caption {
            Some(caption) => exercise.captioned(caption.in_turn(turn, &style.words)),
            None => usual(exercise),
        }
    }

    /// There is none for an improper puzzle.
    fn of(row: &Row, wording: &Wording, grader: &mut Grader) -> Result<Option<Self>> {
        let (report, assessment) = (&row.report, &row.report.assessment);
        let (Some(entry), Some(puzzle), Some(solution)) =
            (row.entry, report.puzzle(), assessment.solution())
        else {
            return Ok(None);
        };
        let words = &wording.words;
        let topic = Topic::in_label(&entry.record.label())?;
        let answer = topic.map(|it| it.answer(&mut grader.engine, puzzle, solution)).transpose()?;
        Ok(Some(Self {
            practice: topic.zip(answer),
            place: entry.place(),
            source: entry.source.file_name().map(String::from),
            rating: assessment.rating(),
            file_name: wording
                .file_name
                .as_ref()
                .map(|it| it.as_file_name(row, words))
                .transpose()?,
            caption: wording.caption.as_ref().map(|it| it.as_caption(row, words)).transpose()?,
            puzzle: puzzle.clone(),
            solution: solution.clone(),
        }))
    }
}

/// Every record, and how the reading went, when this many have been printed.
pub fn read(inputs: Inputs, printed: u64) -> Result<(Vec<Chunk>, Exit)> {
    let (chunks, remarks) = inputs.read_up_to(MAX_PUZZLES - printed);
    ensure!(
        printed + count(&chunks) <= MAX_PUZZLES,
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
    wording: Wording,
    work: WorkOptions,
) -> Result<(Vec<Printable>, Exit)> {
    let templates = wording.caption.iter().chain(&wording.file_name);
    let needs = Needs::to(Depth::Rate).and(templates.flat_map(Template::fields));
    let rate = move |grader: &mut Grader, (chunk, number): &(Arc<Chunk>, u64)| {
        let entry = chunk.entry(*number);
        let row = Row::new(entry, needs, grader);
        Ok(match Printable::of(&row, &wording, grader) {
            Ok(printable) => (printable, row.message()),
            Err(error) => (None, Some(format!("{}: {error}", entry.place()))),
        })
    };
    let (mut printables, mut exit, progress) = (Vec::new(), Exit::Done, Progress::start());
    progress.expect(count(&chunks));
    let records = chunks.into_iter().map(Arc::new);
    let records = records.flat_map(|chunk| chunk.numbers().map(move |at| (chunk.clone(), at)));
    for rated in work.grader().worker(progress.ticker()).par_map(records, rate)? {
        let (printable, message) = rated?;
        printables.extend(printable);
        progress.advance(1);
        if let Some(message) = message {
            progress.aside(|| say(message));
            exit = Exit::Incomplete;
        }
    }
    progress.clear();
    Ok((printables, exit))
}
