//! The files that a run reads, and so must not write over.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{ArgMatches, Command, ValueHint};
use same_file::Handle;

use super::Source;
use crate::cli::values;

/// By their size, so that few need to be opened for a comparison.
#[derive(Default)]
pub struct ReadFiles(HashMap<u64, Vec<Source>>);

impl ReadFiles {
    /// Standard input, a map of regions, and the value of each argument that is hinted to be a file.
    pub fn named_in(cli: &Command, matches: &ArgMatches) -> Self {
        let mut files = Self::default();
        files.add(Source::Stdin);
        let Some((name, matches)) = matches.subcommand() else { return files };
        for arg in cli.find_subcommand(name).into_iter().flat_map(|it| it.get_arguments()) {
            for value in matches.get_raw(arg.get_id().as_str()).into_iter().flatten() {
                if arg.get_value_hint() == ValueHint::FilePath {
                    files.add(Source::File(value.into()));
                } else if let Some(rules) = value.to_str().filter(|_| arg.get_id() == "rules")
                    && let Some(map) = values::map_file(rules, "".as_ref())
                {
                    files.add(Source::File(rules[map].into()));
                }
            }
        }
        files
    }

    pub fn add(&mut self, source: Source) {
        self.0.entry(source.size().unwrap_or(0)).or_default().push(source);
    }

    /// Refuses a command whose `--output` is one of them.
    pub fn spare_output_of(&self, matches: &ArgMatches) -> Result<()> {
        match matches.subcommand().map(|(_, own)| own.try_get_one::<PathBuf>("output")) {
            Some(Ok(Some(output))) => self.spare(output),
            _ => Ok(()),
        }
    }

    /// Refuses an output that is one of them.
    pub fn spare(&self, output: &Path) -> Result<()> {
        let size = output.metadata().ok().filter(|it| it.is_file()).map(|it| it.len());
        let alike = size.and_then(|size| self.0.get(&size).zip(Handle::from_path(output).ok()));
        ensure!(
            !alike.is_some_and(|(sources, file)| sources.iter().any(|source| source.is(&file))),
            "{} is an input, and would be lost: give -o another name",
            output.display()
        );
        Ok(())
    }
}
