//! The fonts that `--font` names.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::cli::advice;
use crate::render::pdf::{BookError, FontFile, Typesetter};

/// The largest collections of Chinese, Japanese and Korean fonts are smaller.
const MAX_FONT_MB: u64 = 256;

pub fn typesetter(paths: &[PathBuf]) -> Result<Typesetter> {
    ensure!(paths.len() <= 2, "give --font at most twice: a regular font, and then a bold one");
    let font = |path: &PathBuf| {
        read(path).with_context(|| format!("cannot use the font {}", path.display()))
    };
    Typesetter::new(paths.iter().map(font).collect::<Result<_>>()?).map_err(advised)
}

fn read(path: &Path) -> Result<FontFile> {
    let (mut data, limit) = (Vec::new(), MAX_FONT_MB << 20);
    File::open(path)?.take(limit + 1).read_to_end(&mut data)?;
    ensure!(data.len() as u64 <= limit, "it is larger than {MAX_FONT_MB} MB");
    Ok(FontFile::new(data)?)
}

pub fn advised(error: BookError) -> anyhow::Error {
    anyhow!(advice::for_book(&error))
}
