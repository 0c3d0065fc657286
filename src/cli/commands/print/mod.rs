//! `print`: puzzles as a PDF book, or as a picture each.

mod args;
mod book;
mod book_file;
mod fonts;
mod markdown;
mod pictures;
mod printable;

use std::ffi::OsString;

use anyhow::{Result, bail};
pub use args::Args;
use args::FORMATS;
use book_file::Outline;

use crate::cli::exit::Exit;
use crate::cli::format::Format::{Pdf, Svg};
use crate::cli::input::ReadFiles;
use crate::cli::rows::Template;

/// `given` are the arguments that `args` were parsed from.
pub fn run(args: Args, given: &[OsString], mut read_files: ReadFiles) -> Result<Exit> {
    let outline = match &args.book {
        Some(path) => Outline::read(path, &args, given, &mut read_files)?,
        None => Outline::of_flags(args),
    };
    let args = &outline.args;
    args.run.output.path().map(|path| read_files.spare(path)).transpose()?;
    let path = args.run.output.path().and_then(|path| path.to_str());
    let file_name = path.filter(|path| Template::is_meant(path)).map(str::parse).transpose()?;
    args.check(file_name.as_ref())?;
    let format = args.run.output.format(FORMATS)?;
    match (format, file_name, args.pages.first_given().or(outline.first_part())) {
        (Pdf, None, _) => book::print(&outline),
        (_, _, Some(part)) => bail!("only a book, in one PDF, has pages for {part}"),
        (Svg, ..) if !args.font.is_empty() => bail!("only a PDF takes --font"),
        (_, file_name, None) => pictures::print(&outline, format, file_name, &read_files),
    }
}
