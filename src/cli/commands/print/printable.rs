//! The proper puzzles of the inputs, each with what printing needs to know of it.

use anyhow::{Result, bail, ensure};

use super::args::{Args, MAX_PUZZLES};
use crate::api::{Error, Field, Grader, Hint, HintOptions, Marks, Puzzle, Report, Topic};
use crate::cli::exit::{Exit, say};
use crate::cli::input::{Entry, Inputs};
use crate::cli::progress::Progress;
use crate::cli::rows::{Row, Template, Turn};
use crate::render::words::Words;
use crate::render::{Exercise, Notes};

/// Which of our own words go under a grid, and in what language.
pub struct Style {
    pub words: Words,
    pub notes: Notes,
    /// Those that explain the answer to a practice position.
    pub has_lesson_words: bool,
}

pub struct Printable {
    pub place: String,
    pub row: Row<'static>,
    /// If it is a practice position: what there is to find, and where it is.
    practice: Option<(Topic, Hint)>,
}

impl Printable {
    /// The puzzle and its answer, with the user's caption if there is one.
    pub fn exercise(
        &self,
        caption: Option<&Template>,
        turn: Turn,
        style: &Style,
    ) -> Result<Exercise> {
        let (report, words) = (&self.row.report, &style.words);
        let solution = &Puzzle::try_from(report.verdict())?;
        let puzzle = report.puzzle().unwrap_or(solution);
        let mut exercise = match self.practice.clone() {
            Some((topic, answer)) => Exercise::of_practice(topic, answer, words),
            None => Exercise::new(puzzle, solution, report.rating(), words),
        };
        exercise.puzzle.notes = vec![words.note(puzzle, style.notes)];
        if !style.has_lesson_words {
            exercise.answer.notes.clear();
        }
        Ok(match caption {
            Some(caption) => exercise.captioned(caption.as_caption(&self.row, turn, words)?),
            None => exercise,
        })
    }

    /// There is none for an improper puzzle.
    fn of(entry: &Entry, report: Report, grader: &mut Grader) -> Result<Option<Self>> {
        let Some((puzzle, _)) = report.puzzle().zip(report.solution()) else { return Ok(None) };
        let topic = Topic::in_label(&entry.record.label())?;
        let practice = topic.zip(topic.map(|it| answer(it, puzzle, grader)).transpose()?);
        Ok(Some(Self { place: entry.place(), row: Row::of(None, report), practice }))
    }
}

/// The step to find in a practice position.
fn answer(topic: Topic, position: &Puzzle, grader: &mut Grader) -> Result<Hint> {
    let options =
        HintOptions { pattern: Some(topic), marks: Some(Marks::Complete), ..Default::default() };
    match grader.hint(position, options) {
        Ok(hint) if !hint.steps().is_empty() => Ok(hint),
        Ok(_) | Err(Error::NoStep) => {
            bail!("the position is for practising {topic}, but there is none in it")
        }
        Err(error) => bail!("{error} in the search for {topic}"),
    }
}

/// Every record, and how the reading went, when this many have been printed.
pub fn read(inputs: Inputs, printed: u64) -> Result<(Vec<Entry>, Exit)> {
    let (entries, remarks) = inputs.read_past(MAX_PUZZLES - printed);
    ensure!(
        printed + entries.len() as u64 <= MAX_PUZZLES,
        "a run prints at most {MAX_PUZZLES} puzzles: split the list, or filter it with batch"
    );
    Ok((entries, remarks.report()))
}

/// Grades the records, and reports those that cannot be printed.
pub fn grade(
    entries: Vec<Entry>,
    args: &Args,
    file_name: Option<&Template>,
) -> Result<(Vec<Printable>, Exit)> {
    let own = args.caption.iter().chain(file_name).flat_map(Template::fields);
    let fields = Vec::from_iter(own.chain([Field::Grade, Field::File]));
    let rate = move |grader: &mut Grader, entry: &Entry| {
        let row = Row::new(entry, &fields, |puzzle| grader.assess(puzzle, &fields))?;
        let message = row.message();
        Ok(match Printable::of(entry, row.report, grader) {
            Ok(printable) => (printable, message),
            Err(error) => (None, Some(format!("{}: {error}", entry.place()))),
        })
    };
    let (mut printables, mut exit, progress) = (Vec::new(), Exit::Done, Progress::start());
    progress.expect(entries.len() as u64);
    for (done, rated) in (1..).zip(progress.ticked_by(args.run.work.into()).par_map(entries, rate)?)
    {
        let (printable, message) = rated?;
        printables.extend(printable);
        progress.reach(done);
        if let Some(message) = message {
            progress.aside(|| say(message));
            exit = Exit::Incomplete;
        }
    }
    progress.clear();
    Ok((printables, exit))
}
