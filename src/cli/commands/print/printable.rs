//! The proper puzzles of the inputs, each with what printing needs to know of it.

use anyhow::{Result, bail, ensure};

use super::args::MAX_PUZZLES;
use crate::api::{
    Error, Field, Grader, Hint, HintOptions, Marks, Puzzle, Rating, Topic, WorkOptions,
};
use crate::cli::exit::{Exit, say};
use crate::cli::input::{Entry, Inputs};
use crate::cli::progress::Progress;
use crate::cli::rows::{Filled, Row, Template, Turn};
use crate::render::words::Words;
use crate::render::{Exercise, Notes};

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
        let report = &row.report;
        let (Some(entry), Some(puzzle), Some(solution)) =
            (row.entry, report.puzzle(), report.solution())
        else {
            return Ok(None);
        };
        let words = &wording.words;
        let topic = Topic::in_label(&entry.record.label())?;
        let answer = topic.map(|it| answer(it, puzzle, grader)).transpose()?;
        Ok(Some(Self {
            practice: topic.zip(answer),
            place: entry.place(),
            source: entry.source.file_name().map(String::from),
            rating: report.rating(),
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
    wording: Wording,
    work: WorkOptions,
) -> Result<(Vec<Printable>, Exit)> {
    let templates = wording.caption.iter().chain(&wording.file_name);
    let fields = Vec::from_iter(templates.flat_map(Template::fields).chain([Field::Grade]));
    let rate = move |grader: &mut Grader, entry: &Entry| {
        let row = Row::new(entry, &fields, |puzzle| grader.assess(puzzle, &fields))?;
        Ok(match Printable::of(&row, &wording, grader) {
            Ok(printable) => (printable, row.message()),
            Err(error) => (None, Some(format!("{}: {error}", entry.place()))),
        })
    };
    let (mut printables, mut exit, progress) = (Vec::new(), Exit::Done, Progress::start());
    progress.expect(entries.len() as u64);
    for (done, rated) in (1..).zip(progress.ticked_by(work.into()).par_map(entries, rate)?) {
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
