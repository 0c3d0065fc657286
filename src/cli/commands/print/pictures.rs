//! Pictures: of one puzzle, or of each in a file that a template names.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::book_file::Outline;
use super::fonts::{self, advised};
use super::printable::{self, Wording};
use crate::cli::destination::{self, Destination, PendingFile};
use crate::cli::exit::{Exit, say};
use crate::cli::format::Format;
use crate::cli::input::ReadFiles;
use crate::cli::rows::Template;
use crate::render::{self, Exercise, pdf};

const ONLY_ONE: &str =
    "an SVG picture shows one: write a PDF, or a file for each, as in -o 'art/{number}.svg'";

pub fn print(
    Outline { args, style, .. }: &Outline,
    format: Format,
    file_name: Option<Template>,
    read_files: &ReadFiles,
) -> Result<Exit> {
    let (named, inputs, title) =
        (args.run.output.path(), args.run.input.open()?, args.title.as_deref());
    let mut typesetter =
        (format == Format::Pdf).then(|| fonts::typesetter(&args.font)).transpose()?;
    if let Some(typesetter) = &mut typesetter {
        let mut words = args.caption.iter().flat_map(Template::own_words).chain(title);
        words.try_for_each(|text| typesetter.check_letters(text)).map_err(advised)?;
    }
    let mut draw = |illustration| match &mut typesetter {
        Some(typesetter) => pdf::cropped(illustration, title, typesetter).map_err(advised),
        None => Ok(render::illustration_svg(&illustration, title).into_bytes()),
    };
    ensure!(
        !args.solutions || named.is_some_and(|path| path.is_file() || !path.exists()),
        "a solution's picture needs a file: name the puzzle's with -o"
    );
    let (entries, reading) = match file_name {
        Some(_) => printable::read(inputs, 0)?,
        None => (vec![inputs.only_record(ONLY_ONE)?], Exit::Done),
    };
    let wording = Wording { caption: args.caption.clone(), file_name, words: style.words.clone() };
    let (printables, grading) = printable::grade(entries, wording, args.run.work)?;
    let (mut printed, mut exit) = (0, reading.max(grading));
    let (mut taken, mut written) = (Taken::default(), Vec::new());
    for printable in &printables {
        let turn = args.turn(printed);
        let Exercise { puzzle, answer } = printable.exercise(turn, style, |usual| usual);
        let pictures = [puzzle].into_iter().chain(args.solutions.then_some(answer));
        let own =
            printable.file_name.as_ref().map(|it| PathBuf::from(it.in_turn(turn, &style.words)));
        let path = own.as_deref().or(named);
        let answer = path.filter(|_| args.solutions).map(answer_path);
        let files = pictures.map(&mut draw).collect::<Result<Vec<_>>>().and_then(|files| {
            taken.claim(&[path, answer.as_deref()], &printable.place).map(|()| files)
        });
        let Ok(files) =
            files.inspect_err(|error| say(format_args!("{}: {error}", printable.place)))
        else {
            exit = exit.max(Exit::Incomplete);
            continue;
        };
        printed += 1;
        [path, answer.as_deref()].into_iter().flatten().try_for_each(|it| read_files.spare(it))?;
        if let Some(folder) = own.as_deref().and_then(Path::parent) {
            let made = fs::create_dir_all(folder);
            made.with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        for (file, path) in files.iter().zip([path, answer.as_deref()]) {
            match write(file, path) {
                Ok(file) => written.extend(file),
                Err(error) => exit = exit.max(Exit::after(&error)),
            }
        }
    }
    destination::publish(written, exit).map(|()| exit)
}

fn write(file: &[u8], path: Option<&Path>) -> Result<Option<PendingFile>> {
    let mut destination = Destination::open(path)?;
    destination.write(file)?;
    destination.close()
}

/// `7-solution.svg` for `7.svg`, and `7-solution.svg.gz` for `7.svg.gz`.
fn answer_path(puzzle: &Path) -> PathBuf {
    if puzzle.extension().is_some_and(|it| it.eq_ignore_ascii_case("gz")) {
        let mut name = answer_path(&puzzle.with_extension("")).into_os_string();
        name.push(".gz");
        return name.into();
    }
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
