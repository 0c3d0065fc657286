//! SVG pictures: of one puzzle, or of each in a file that a template names.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::args::Args;
use super::printable::{self, Wording};
use crate::cli::destination::{self, Destination, PendingFile};
use crate::cli::exit::{Exit, say};
use crate::cli::input::{Inputs, ReadFiles};
use crate::cli::rows::Template;
use crate::render::{self, Illustration};

const ONLY_ONE: &str =
    "an SVG picture shows one: write a PDF, or a file for each, as in -o 'art/{number}.svg'";

pub fn print(
    args: Args,
    inputs: Inputs,
    file_name: Option<Template>,
    read_files: &ReadFiles,
) -> Result<Exit> {
    let named = args.output.path();
    ensure!(
        named.is_some() || !args.solutions,
        "a solution's picture needs a file: name the puzzle's with -o"
    );
    let (chunks, reading) = match file_name {
        Some(_) => printable::read(inputs)?,
        None => (vec![inputs.only_record(ONLY_ONE)?], Exit::Done),
    };
    let wording = Wording { caption: args.caption.clone(), file_name };
    let (printables, grading) = printable::grade(chunks, wording, args.work)?;
    let (mut number, mut exit) = (args.first_number.into(), reading.max(grading));
    let (mut taken, mut written) = (Taken::default(), Vec::new());
    for printable in &printables {
        let exercise = printable.exercise(number, |usual| usual);
        let own = printable.file_name.as_ref().map(|name| PathBuf::from(name.numbered(number)));
        let path = own.as_deref().or(named);
        let answer = path.filter(|_| args.solutions).map(answer_path);
        if let Err(error) = taken.claim(&[path, answer.as_deref()], &printable.place) {
            say(format_args!("{}: {error}", printable.place));
            exit = exit.max(Exit::Incomplete);
            continue;
        }
        number += 1;
        [path, answer.as_deref()].into_iter().flatten().try_for_each(|it| read_files.spare(it))?;
        if let Some(folder) = own.as_deref().and_then(Path::parent) {
            let made = fs::create_dir_all(folder);
            made.with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        let answer = answer.as_deref().map(|path| (&exercise.answer, Some(path)));
        for (illustration, path) in [(&exercise.puzzle, path)].into_iter().chain(answer) {
            match write(illustration, args.title.as_deref(), path) {
                Ok(file) => written.extend(file),
                Err(error) => exit = exit.max(Exit::after(&error)),
            }
        }
    }
    destination::publish(written, exit).map(|()| exit)
}

fn write(
    illustration: &Illustration,
    title: Option<&str>,
    path: Option<&Path>,
) -> Result<Option<PendingFile>> {
    let mut destination = Destination::open(path)?;
    destination.write(render::illustration_svg(illustration, title).as_bytes())?;
    destination.close()
}

/// `7-solution.svg` for `7.svg`.
fn answer_path(puzzle: &Path) -> PathBuf {
    let mut name = puzzle.file_stem().unwrap_or_default().to_owned();
    name.push("-solution");
    name.extend(puzzle.extension().into_iter().flat_map(|it| [".".as_ref(), it]));
    puzzle.with_file_name(name)
}

/// The place of the puzzle that has each file. Many systems ignore a name's case, so this does.
#[derive(Default)]
struct Taken<'a>(HashMap<String, &'a str>);

impl<'a> Taken<'a> {
    /// Takes all the paths, or none.
    fn claim(&mut self, paths: &[Option<&Path>], place: &'a str) -> Result<()> {
        let key = |path: &Path| path.to_string_lossy().to_lowercase();
        for path in paths.iter().flatten() {
            if let Some(owner) = self.0.get(&key(path)) {
                let path = path.display();
                bail!("{path} is already the file for {owner}: put {{number}} in the name");
            }
        }
        self.0.extend(paths.iter().flatten().map(|path| (key(path), place)));
        Ok(())
    }
}
