//! Where results go: standard output, or a file that changes only once they are all written.

mod pending;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, ensure};
use flate2::write::GzEncoder;
use pending::cannot_write;
pub use pending::{PendingFile, publish};
use same_file::Handle;

use super::exit::{Exit, say};
use super::format;
use super::progress::Progress;
use super::sheet::Sheet;

/// Systems give up on a chain of links at about this length.
const MAX_LINKS: usize = 40;

pub struct Destination {
    name: String,
    writer: Box<dyn Write>,
    /// The file, device or pipe that the writer writes to.
    pub file: Option<Handle>,
    /// There is none for a device or a pipe, nor once the file is in place.
    pending: Option<PendingFile>,
    pub is_terminal: bool,
    /// If there is one, it takes the rows, and is saved to the writer at the end.
    sheet: Option<Box<Sheet>>,
    /// There is one for a name that ends in `.gz`.
    packer: Option<GzEncoder<Vec<u8>>>,
}

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let mut destination = Self {
            name: path.map_or("standard output".into(), |it| it.display().to_string()),
            writer: Box::new(AutoStream::always(io::stdout())),
            file: Handle::stdout().ok(),
            pending: None,
            is_terminal: path.is_none() && io::stdout().is_terminal(),
            sheet: None,
            packer: None,
        };
        if let Some(path) = path {
            let (file, pending) = start(path).with_context(|| cannot_write(&destination.name))?;
            destination.file = file.try_clone().and_then(Handle::from_file).ok();
            (destination.writer, destination.pending) = (Box::new(file), pending);
            destination.packer =
                format::is_packed(path).then(|| GzEncoder::new(Vec::new(), Default::default()));
        }
        Ok(destination)
    }

    /// Makes a workbook of the rows that are written.
    pub fn into_workbook(self) -> Result<Self> {
        ensure!(!self.is_terminal, "a workbook is not text: name a file, as in -o graded.xlsx");
        let sheet =
            Sheet::new(cannot_write(&self.name)).with_context(|| cannot_write(&self.name))?;
        Ok(Self { sheet: Some(sheet.into()), ..self })
    }

    pub fn takes_colour(&self) -> bool {
        self.is_terminal && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// Whether finishing would take the place of an existing file.
    pub fn replaces_a_file(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.replaces)
    }

    /// Writes the bytes through, with no buffering.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match (&mut self.sheet, &mut self.packer) {
            (Some(sheet), _) => sheet.add_rows(bytes),
            (None, Some(packer)) => {
                packer.write_all(bytes)?;
                let packed = std::mem::take(packer.get_mut());
                self.write_whole(&packed)
            }
            (None, None) => self.write_whole(bytes),
        };
        written.with_context(|| cannot_write(&self.name))
    }

    /// Writes all the bytes or, to a file, none: half a line could pass for a smaller puzzle.
    fn write_whole(&mut self, bytes: &[u8]) -> Result<()> {
        let file = self.file.as_ref().map(Handle::as_file);
        let before = file.and_then(|it| it.metadata().ok()).filter(|it| it.is_file());
        let written = self.writer.write_all(bytes).and_then(|()| self.writer.flush());
        if let (Err(_), Some(file), Some(before)) = (&written, file, before) {
            // The first error is the one to report.
            file.set_len(before.len()).ok();
        }
        Ok(written?)
    }

    /// As [`write`](Self::write), keeping clear of a progress bar on the same screen.
    pub fn write_beside(&mut self, progress: &Progress, bytes: &[u8]) -> Result<()> {
        if self.is_terminal { progress.aside(|| self.write(bytes)) } else { self.write(bytes) }
    }

    /// Lets a list be watched as it grows, unless that would harm a file or show half of one.
    pub fn show_so_far(&mut self) -> Result<()> {
        let is_whole = self.sheet.is_none() && self.packer.is_none();
        publish(self.pending.take_if(|pending| is_whole && !pending.replaces), Exit::Done)
    }

    /// Ends the writing. A file is then yet to be [published](publish).
    pub fn close(mut self) -> Result<Option<PendingFile>> {
        if let Some(sheet) = self.sheet.take() {
            self.write(&sheet.finish().with_context(|| cannot_write(&self.name))?)?;
        }
        if let Some(packer) = self.packer.take() {
            self.write(&packer.finish()?)?;
        }
        if let Some(file) = self.file.as_ref().filter(|_| self.replaces_a_file()) {
            // Some file systems report a full disk only now.
            file.as_file().sync_data().with_context(|| cannot_write(&self.name))?;
        }
        Ok(self.pending)
    }

    /// Closes and publishes a run's only output. Without this, what went to a file is discarded.
    pub fn finish(self, exit: Exit) -> Result<()> {
        publish(self.close()?, exit)
    }

    /// Publishes results that fall short: beside a good file, and not in its place.
    pub fn finish_short(self) -> Result<()> {
        let name = self.name.clone();
        match self.close()? {
            Some(pending) if pending.replaces => {
                let path = pending.set_aside().with_context(|| cannot_write(&name))?;
                let path = path.display();
                say(format_args!("{name} is left as it was, and the new results are in {path}"));
                Ok(())
            }
            new => publish(new, Exit::Done),
        }
    }
}

/// Opens a device or a pipe, or else starts the file that will take this name.
fn start(path: &Path) -> io::Result<(File, Option<PendingFile>)> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let hops: Vec<_> =
        std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).collect();
    let is_descriptor =
        hops.iter().any(|hop| hop.starts_with("/dev/fd") || hop.starts_with("/proc"));
    // Opening it changes nothing, and refuses what could not have been written in place.
    let permissions = match File::options().append(true).open(path) {
        Ok(file) if is_descriptor || !file.metadata()?.is_file() => return Ok((file, None)),
        Ok(file) => Some(file.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = hops.last().map_or(path, PathBuf::as_path);
    let (file, pending) = PendingFile::start(path.display().to_string(), target, permissions)?;
    Ok((file, Some(pending)))
}
