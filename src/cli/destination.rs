//! Where results go: standard output, or a file that changes only once they are all written.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;
use tempfile::TempPath;

use super::exit::{Exit, say};
use super::interrupt;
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
}

enum Outlet {
    Stdout(AutoStream<io::Stdout>),
    /// There is no draft for a device or a pipe, nor once the file is in place.
    File(File, Option<PendingFile>),
}

/// A temporary file beside the one that it will become.
struct PendingFile {
    path: TempPath,
    target: PathBuf,
    replaces: bool,
}

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else {
            let target = Outlet::Stdout(AutoStream::always(io::stdout()));
            return Ok(Self {
                name: "standard output".into(),
                target,
                is_terminal: io::stdout().is_terminal(),
                sheet: None,
            });
        };
        let name = path.display().to_string();
        let target = Outlet::at(path).with_context(|| cannot_write(&name))?;
        Ok(Self { name, target, is_terminal: false, sheet: None })
    }

    /// Makes a workbook of the rows that are written.
    pub fn into_workbook(self) -> Result<Self> {
        ensure!(!self.is_terminal, "a workbook is not text: name a file, as in -o graded.xlsx");
        let sheet = Sheet::new().with_context(|| cannot_write(&self.name))?;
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
            Outlet::Stdout(_) => Handle::stdout().ok(),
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
        let writer = self.target.writer();
        let written = match &mut self.sheet {
            Some(sheet) => sheet.add_rows(bytes),
            None => writer.write_all(bytes).and_then(|()| writer.flush()).map_err(Into::into),
        };
        written.with_context(|| cannot_write(&self.name))
    }

    /// As [`write`](Self::write), keeping clear of a progress bar on the same screen.
    pub fn write_beside(&mut self, progress: &Progress, bytes: &[u8]) -> Result<()> {
        if self.is_terminal { progress.aside(|| self.write(bytes)) } else { self.write(bytes) }
    }

    /// Puts the file in place. Without this, what was written to a file is discarded.
    pub fn publish(&mut self) -> Result<()> {
        self.save_workbook()?;
        if let Outlet::File(file, pending) = &mut self.target
            && let Some(pending) = pending.take()
        {
            pending.persist(file).with_context(|| cannot_write(&self.name))?;
        }
        Ok(())
    }

    /// Publishes the results, unless those of a failed run would take a good file's place.
    pub fn finish(mut self, exit: Exit) -> Result<()> {
        if exit == Exit::Failed && self.replaces_a_file() {
            self.discard();
            return Ok(());
        }
        self.publish()
    }

    /// Drops the results, and says that the file they were to replace is safe.
    pub fn discard(self) {
        say(format_args!("{} is left as it was", self.name));
    }

    /// Publishes results that fall short: beside a good file, and not in its place.
    pub fn finish_short(mut self) -> Result<()> {
        self.save_workbook()?;
        if let Outlet::File(_, pending) = &mut self.target
            && let Some(pending) = pending.take_if(|pending| pending.replaces)
        {
            let path = pending.set_aside().with_context(|| cannot_write(&self.name))?;
            let (name, path) = (&self.name, path.display());
            say(format_args!("{name} is left as it was, and the new results are in {path}"));
        }
        self.publish()
    }

    fn save_workbook(&mut self) -> Result<()> {
        let Some(sheet) = self.sheet.take() else { return Ok(()) };
        self.write(&sheet.finish().with_context(|| cannot_write(&self.name))?)
    }
}

fn cannot_write(name: &str) -> String {
    format!("cannot write to {name}")
}

impl Outlet {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::File(file, _) => file,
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
        let (file, pending) =
            PendingFile::start(hops.last().map_or(path, PathBuf::as_path), permissions)?;
        Ok(Self::File(file, Some(pending)))
    }
}

impl PendingFile {
    /// `permissions` are those of the file to be replaced, if there is one.
    fn start(target: &Path, permissions: Option<fs::Permissions>) -> io::Result<(File, Self)> {
        let folder = target.parent().unwrap_or(Path::new("."));
        // It gets the permissions of any new file, where tempfile's are private.
        let (file, path) = tempfile::Builder::new()
            .prefix(".sudograde-")
            .make_in(folder, interrupt::create_litter)?
            .into_parts();
        let replaces = permissions.is_some();
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        Ok((file, Self { path, target: target.to_owned(), replaces }))
    }

    /// If the file cannot be replaced, as another user's in a shared folder, the results are kept.
    fn persist(self, file: &File) -> Result<()> {
        if self.replaces {
            // Some file systems report a full disk only now.
            file.sync_data()?;
        }
        let Err(refusal) = self.path.persist(&self.target) else { return Ok(()) };
        let kept = Self { path: refusal.path, target: self.target, replaces: self.replaces }
            .set_aside()?;
        bail!("{}; the results are in {}", refusal.error, kept.display())
    }

    /// Takes the first free name of `list.partial.txt`, `list.partial-2.txt` and so on.
    fn set_aside(self) -> io::Result<PathBuf> {
        let Self { mut path, target, .. } = self;
        let (mut mark, mut number) = (OsString::from("partial"), 1);
        loop {
            mark.extend(target.extension().into_iter().flat_map(|it| [".".as_ref(), it]));
            let name = target.with_extension(mark);
            match path.persist_noclobber(&name) {
                Ok(()) => return Ok(name),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    number += 1;
                    (path, mark) = (taken.path, format!("partial-{number}").into());
                }
                Err(other) => return Err(other.error),
            }
        }
    }
}
