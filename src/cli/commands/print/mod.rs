//! `print`: puzzles as a PDF book, or as SVG pictures.

mod args;
mod book;
mod pictures;
mod printable;

use anyhow::{Result, bail};
pub use args::Args;
use args::FORMATS;

use crate::cli::exit::Exit;
use crate::cli::format::Format::Pdf;
use crate::cli::rows::Template;

pub fn run(args: Args) -> Result<Exit> {
    let inputs = args.input.open()?;
    let read_files = inputs.files(&args.book.font);
    args.output.path().map(|path| read_files.spare(path)).transpose()?;
    let path = args.output.path().and_then(|path| path.to_str());
    let file_name = path.filter(|path| Template::is_meant(path)).map(str::parse).transpose()?;
    match (args.output.format(FORMATS)?, file_name, args.book.first_given()) {
        (Pdf, None, _) => book::print(args, inputs),
        (Pdf, Some(_), _) => bail!("a PDF is one file: for a file for each puzzle, write SVG"),
        (_, _, Some(flag)) => bail!("only a PDF has pages for {flag}"),
        (_, file_name, None) => pictures::print(args, inputs, file_name, &read_files),
    }
}
