//! The puzzles that `--exclude` keeps out.

use std::collections::HashMap;
use std::ffi::OsString;
use std::ops::ControlFlow;

use anyhow::{Context, Result};

use super::advice;
use super::exit::{Exit, say};
use super::input::{Chunk, Inputs, Source};
use super::options::{GridArgs, WorkArgs};
use super::progress::Progress;
use super::runner::{Consumer, Take};
use crate::board::canonical::Class;
use crate::grade::Engine;

#[derive(Default)]
pub struct Exclusion(Vec<List>);

/// The classes in one file.
#[derive(Default)]
struct List {
    source: Option<Source>,
    /// The first line with each.
    lines: HashMap<Class, u64>,
    exit: Exit,
}

impl Exclusion {
    /// Reads the files, and reports each record that is unreadable and so can keep nothing out.
    pub fn read(files: &[OsString], grid: &GridArgs, work: WorkArgs) -> Result<(Self, Exit)> {
        let read = |file| List::read(file, grid, work).context("cannot use --exclude");
        let lists: Vec<_> = files.iter().map(read).collect::<Result<_>>()?;
        let exit = lists.iter().map(|list| list.exit).max().unwrap_or_default();
        Ok((Self(lists), exit))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The file and line of the first puzzle of this class.
    pub fn place_of(&self, class: Class) -> Option<String> {
        self.0.iter().find_map(|list| Some(list.source.as_ref()?.place(*list.lines.get(&class)?)))
    }
}

impl List {
    fn read(file: &OsString, grid: &GridArgs, work: WorkArgs) -> Result<Self> {
        let inputs = Inputs::new(std::slice::from_ref(file), grid.read_options()?);
        let source = move |take: Take<Chunk>| inputs.read(&Progress::default(), take);
        let classify = |chunk: &Chunk, number, _: &mut Engine, _: &mut String| {
            let entry = chunk.entry(number);
            match &entry.record.puzzle {
                Ok(puzzle) => Ok((Class::of(puzzle), entry.record.line)),
                Err(error) => Err(format!("{}: {}", entry.place(), advice::with_cause(error))),
            }
        };
        let mut list = Self::default();
        let remarks = work.runner(Progress::default()).run(source, &mut list, |first, list| {
            list.source = Some(first.entry(0).source.clone());
            classify
        })?;
        let mut remarks = remarks.context("the reading stopped")?;
        remarks.failures.drain(..).try_for_each(Err)?;
        remarks.report();
        Ok(list)
    }
}

impl Consumer for List {
    /// A class and its line, or a message.
    type Note = Result<(Class, u64), String>;

    fn add(&mut self, note: Self::Note, _: &str) -> Result<ControlFlow<()>> {
        match note {
            Ok((class, line)) => {
                self.lines.entry(class).or_insert(line);
            }
            Err(message) => {
                say(format_args!("{message}; so --exclude cannot keep this puzzle out"));
                self.exit = Exit::Incomplete;
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
