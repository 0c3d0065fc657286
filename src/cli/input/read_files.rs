//! The files that a run reads, and so must not write over.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};
use same_file::Handle;

use super::Source;

/// By their size, so that few need to be opened for a comparison.
pub struct ReadFiles(HashMap<u64, Vec<Source>>);

impl ReadFiles {
    pub(super) fn new(sources: impl Iterator<Item = Source>) -> Self {
        let mut files = HashMap::<_, Vec<_>>::new();
        sources
            .for_each(|source| files.entry(source.size().unwrap_or(0)).or_default().push(source));
        Self(files)
    }

    /// Refuses an output that is one of them.
    pub fn spare(&self, output: &Path) -> Result<()> {
        let size = output.metadata().ok().filter(|it| it.is_file()).map(|it| it.len());
        let alike = size.and_then(|size| self.0.get(&size).zip(Handle::from_path(output).ok()));
        ensure!(
            !alike.is_some_and(|(sources, file)| sources.iter().any(|source| source.is(&file))),
            "{} is an input, and would be lost: give -o another name",
            output.display()
        );
        Ok(())
    }
}
