//! Pictures: of one puzzle, or of each in a file that a template names.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::book_file::Outline;
use super::fonts::{self, advised};
use super::printable::{self, Printable};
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
    let (printables, grading) = printable::grade(entries, args, file_name.as_ref())?;
    let (mut printed, mut exit) = (0, reading.max(grading));
    let (mut taken, mut written) = (Taken::default(), Vec::new());
    let mut files_of = |printable: &Printable, turn| -> Result<Vec<_>> {
        let Exercise { puzzle, answer } = printable.exercise(args.caption.as_ref(), turn, style)?;
        let path = match &file_name {
            Some(name) => Some(name.as_file_name(&printable.row, turn, &style.words)?.into()),
            None => named.map(PathBuf::from),
        };
        let mut files = vec![(path.clone(), draw(puzzle)?)];
        if args.solutions {
            files.push((path.as_deref().map(answer_path), draw(answer)?));
        }
        taken.claim(files.iter().flat_map(|file| &file.0).collect(), &printable.place)?;
        Ok(files)
    };
    for printable in &printables {
        let files = files_of(printable, args.turn(printed)).unwrap_or_else(|error| {
            say(format_args!("{}: {error}", printable.place));
            exit = exit.max(Exit::Incomplete);
            Vec::new()
        });
        printed += u64::from(!files.is_empty());
        for (path, file) in files {
            path.iter().try_for_each(|path| read_files.spare(path))?;
            if let Some(folder) = file_name.as_ref().and(path.as_deref()).and_then(Path::parent) {
                let made = fs::create_dir_all(folder);
                made.with_context(|| format!("cannot make the folder {}", folder.display()))?;
            }
            match write(&file, path.as_deref()) {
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
struct Taken(HashMap<String, String>);

impl Taken {
    /// Takes all the paths, or none.
    fn claim(&mut self, paths: Vec<&PathBuf>, place: &str) -> Result<()> {
        let key = |path: &Path| path.to_string_lossy().to_lowercase();
        for path in &paths {
            if let Some(owner) = self.0.get(&key(path)) {
                let path = path.display();
                bail!("{path} is already the file for {owner}: put {{number}} in the name");
            }
        }
        self.0.extend(paths.iter().map(|path| (key(path), place.into())));
        Ok(())
    }
}
