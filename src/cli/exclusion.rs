//! The puzzles that `--exclude` keeps out.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};

use super::advice;
use super::exit::{Exit, say};
use super::input::{Chunk, Inputs, Source};
use super::progress::Progress;
use super::runner::{self, Work};
use crate::api::options::WorkOptions;
use crate::board::canonical::{self, Class};

#[derive(Default)]
pub struct Exclusion(Vec<List>);

/// The classes in one file.
#[derive(Default)]
struct List {
    source: Arc<OnceLock<Source>>,
    /// The first line with each.
    lines: HashMap<Class, u64>,
    exit: Exit,
}

impl Exclusion {
    /// Reads the files, and reports each record that is unreadable and so can keep nothing out.
    pub fn read(
        files: &[OsString],
        open: impl Fn(&[OsString]) -> Result<Inputs>,
        work: WorkOptions,
    ) -> Result<(Self, Exit)> {
        let read = |file| {
            let inputs = open(std::slice::from_ref(file));
            inputs.and_then(|inputs| List::read(inputs, work)).context("cannot use --exclude")
        };
        let lists: Vec<_> = files.iter().map(read).collect::<Result<_>>()?;
        let exit = lists.iter().map(|list| list.exit).max().unwrap_or_default();
        Ok((Self(lists), exit))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn into_classes(self) -> impl Iterator<Item = Class> {
        self.0.into_iter().flat_map(|list| list.lines.into_keys())
    }

    /// The file and line of the first puzzle of this class.
    pub fn place_of(&self, class: Class) -> Option<String> {
        self.0.iter().find_map(|list| Some(list.source.get()?.place(*list.lines.get(&class)?)))
    }
}

impl List {
    fn read(inputs: Inputs, work: WorkOptions) -> Result<Self> {
        let mut list = Self::default();
        let source = list.source.clone();
        let begin = move |first: &Chunk| -> Work<Vec<_>> {
            source.get_or_init(|| first.entry(0).source.clone());
            Arc::new(|entry, grader, classes| {
                let class = match &entry.record.puzzle {
                    Ok(puzzle) => Class::of(puzzle, grader.engine.budget())
                        .map_err(|_| [canonical::OUT_OF_BUDGET, advice::MORE_BUDGET].concat()),
                    Err(error) => Err(advice::with_cause(error)),
                };
                classes.push(match class {
                    Ok(class) => Ok((class, entry.record.line)),
                    Err(cause) => Err(format!("{}: {cause}", entry.place())),
                });
            })
        };
        let mut add = |classes: &mut Vec<_>| {
            classes.drain(..).for_each(|class| list.add(class));
            Ok(())
        };
        let mut remarks =
            runner::run(inputs, &work.grader(), &Progress::default(), begin, &mut add)?;
        remarks.failures.drain(..).try_for_each(Err)?;
        remarks.report();
        Ok(list)
    }

    /// Takes a class and its line, or a message.
    fn add(&mut self, class: Result<(Class, u64), String>) {
        match class {
            Ok((class, line)) => {
                self.lines.entry(class).or_insert(line);
            }
            Err(message) => {
                say(format_args!("{message}; so --exclude cannot keep this puzzle out"));
                self.exit = Exit::Incomplete;
            }
        }
    }
}
