//! A temporary file beside the one that it will become.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

use crate::cli::exit::{Exit, counted, say};
use crate::cli::interrupt;

/// It is removed if it is dropped.
pub struct PendingFile {
    /// As the user gave it.
    name: String,
    path: TempPath,
    target: PathBuf,
    pub(super) replaces: bool,
}

/// Puts a run's files in place. Those of a failed run never take the place of old ones.
pub fn publish(files: impl IntoIterator<Item = PendingFile>, exit: Exit) -> Result<()> {
    let (spared, files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| exit == Exit::Failed && file.replaces);
    match &spared[..] {
        [] => {}
        [only] => say(format_args!("{} is left as it was", only.name)),
        [first, rest @ ..] => {
            let others = counted(rest.len() as u64, "other file");
            say(format_args!("{} and {others} are left as they were", first.name));
        }
    }
    files.into_iter().try_for_each(|file| {
        let name = file.name.clone();
        file.persist().with_context(|| cannot_write(&name))
    })
}

impl PendingFile {
    /// `permissions` are those of the file to be replaced, if there is one.
    pub(super) fn start(
        name: String,
        target: &Path,
        permissions: Option<fs::Permissions>,
    ) -> io::Result<(File, Self)> {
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
        Ok((file, Self { name, path, target: target.to_owned(), replaces }))
    }

    /// If the file cannot be replaced, as another user's in a shared folder, the results are kept.
    fn persist(self) -> Result<()> {
        let Err(refusal) = self.path.persist(&self.target) else { return Ok(()) };
        let kept =
            Self { path: refusal.path, name: self.name, target: self.target, replaces: true }
                .set_aside()?;
        bail!("{}; the results are in {}", refusal.error, kept.display())
    }

    /// Takes the first free name of `list.partial.txt`, `list.partial-2.txt` and so on.
    pub(super) fn set_aside(self) -> io::Result<PathBuf> {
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

pub fn cannot_write(name: &str) -> String {
    format!("cannot write to {name}")
}
