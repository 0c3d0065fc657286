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
    target: Outlet,
    is_terminal: bool,
    /// If there is one, it takes the rows, and is saved to the target at the end.
    sheet: Option<Box<Sheet>>,
    /// There is one for a name that ends in `.gz`.
    packer: Option<GzEncoder<Vec<u8>>>,
}

enum Outlet {
    Stdout(AutoStream<io::Stdout>, Option<Handle>),
    /// There is no draft for a device or a pipe, nor once the file is in place.
    File(File, Option<PendingFile>),
}

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else {
            let target = Outlet::Stdout(AutoStream::always(io::stdout()), Handle::stdout().ok());
            return Ok(Self {
                name: "standard output".into(),
                target,
                is_terminal: io::stdout().is_terminal(),
                sheet: None,
                packer: None,
            });
        };
        let name = path.display().to_string();
        let target = Outlet::at(path).with_context(|| cannot_write(&name))?;
        let packer =
            format::is_packed(path).then(|| GzEncoder::new(Vec::new(), Default::default()));
        Ok(Self { name, target, is_terminal: false, sheet: None, packer })
    }

    /// Makes a workbook of the rows that are written.
    pub fn into_workbook(self) -> Result<Self> {
        ensure!(!self.is_terminal, "a workbook is not text: name a file, as in -o graded.xlsx");
        let sheet =
            Sheet::new(cannot_write(&self.name)).with_context(|| cannot_write(&self.name))?;
        Ok(Self { sheet: Some(sheet.into()), ..self })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn takes_colour(&self) -> bool {
        self.is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// The file that results go straight into, as after `>>`.
    pub fn written_file(&self) -> Option<Handle> {
        match &self.target {
            Outlet::Stdout(..) => Handle::stdout().ok(),
            Outlet::File(file, None) => file.try_clone().and_then(Handle::from_file).ok(),
            Outlet::File(_, Some(_)) => None,
        }
    }

    /// Whether finishing would take the place of an existing file.
    pub fn replaces_a_file(&self) -> bool {
        matches!(self.target, Outlet::File(_, Some(PendingFile { replaces: true, .. })))
    }

    /// Writes the bytes through, with no buffering.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match (&mut self.sheet, &mut self.packer) {
            (Some(sheet), _) => sheet.add_rows(bytes),
            (None, Some(packer)) => {
                packer.write_all(bytes)?;
                self.target.write(&std::mem::take(packer.get_mut()))
            }
            (None, None) => self.target.write(bytes),
        };
        written.with_context(|| cannot_write(&self.name))
    }

    /// As [`write`](Self::write), keeping clear of a progress bar on the same screen.
    pub fn write_beside(&mut self, progress: &Progress, bytes: &[u8]) -> Result<()> {
        if self.is_terminal { progress.aside(|| self.write(bytes)) } else { self.write(bytes) }
    }

    /// Lets a list be watched as it grows, unless that would harm a file or show half of one.
    pub fn show_so_far(&mut self) -> Result<()> {
        let is_whole = self.sheet.is_none() && self.packer.is_none();
        let Outlet::File(_, pending) = &mut self.target else { return Ok(()) };
        publish(pending.take_if(|pending| is_whole && !pending.replaces), Exit::Done)
    }

    /// Ends the writing. A file is then yet to be [published](publish).
    pub fn close(mut self) -> Result<Option<PendingFile>> {
        if let Some(sheet) = self.sheet.take() {
            self.write(&sheet.finish().with_context(|| cannot_write(&self.name))?)?;
        }
        if let Some(packer) = self.packer.take() {
            self.write(&packer.finish()?)?;
        }
        let Outlet::File(file, Some(pending)) = self.target else { return Ok(None) };
        if pending.replaces {
            // Some file systems report a full disk only now.
            file.sync_data().with_context(|| cannot_write(&self.name))?;
        }
        Ok(Some(pending))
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

impl Outlet {
    /// Writes all the bytes or, to a file, none: half a line could pass for a smaller puzzle.
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let length = |file: &File| Some(file.metadata().ok().filter(|it| it.is_file())?.len());
        let before = self.file().and_then(length);
        let writer: &mut dyn Write = match self {
            Self::Stdout(stdout, _) => stdout,
            Self::File(file, _) => file,
        };
        let written = writer.write_all(bytes).and_then(|()| writer.flush());
        if let (Err(_), Some(file), Some(before)) = (&written, self.file(), before) {
            // The first error is the one to report.
            file.set_len(before).ok();
        }
        Ok(written?)
    }

    fn file(&self) -> Option<&File> {
        match self {
            Self::Stdout(_, handle) => handle.as_ref().map(Handle::as_file),
            Self::File(file, _) => Some(file),
        }
    }

    fn at(path: &Path) -> io::Result<Self> {
        // Opening it changes nothing, and refuses what could not have been written in place.
        let existing = match File::options().append(true).open(path) {
            Ok(file) => Some((file.metadata()?, file)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let hops: Vec<_> =
            std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).collect();
        let is_descriptor =
            hops.iter().any(|hop| hop.starts_with("/dev/fd") || hop.starts_with("/proc"));
        let permissions = match existing {
            Some((about, file)) if is_descriptor || !about.is_file() => {
                return Ok(Self::File(file, None));
            }
            Some((about, _)) => Some(about.permissions()),
            None => None,
        };
        let (file, pending) = PendingFile::start(
            path.display().to_string(),
            hops.last().map_or(path, PathBuf::as_path),
            permissions,
        )?;
        Ok(Self::File(file, Some(pending)))
    }
}
