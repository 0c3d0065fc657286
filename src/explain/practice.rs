//! The label of a practice position, in which the task is to find one step.

use crate::techniques::Topic;

/// The start of the word that marks a practice position in its label.
const MARK: &str = "practice=";

#[derive(Debug, thiserror::Error)]
#[error("{MARK}{0} names no technique or pattern")]
pub struct UnknownPractice(String);

impl Topic {
    pub(crate) fn label(self) -> String {
        format!("{MARK}{self}")
    }

    /// The topic that a label marks, if it marks any.
    pub(crate) fn in_label(label: &str) -> Result<Option<Self>, UnknownPractice> {
        let mut starts = label.match_indices(MARK).map(|(start, _)| start);
        let start = starts.find(|&start| !label[..start].ends_with(char::is_alphanumeric));
        let Some(rest) = start.map(|start| &label[start + MARK.len()..]) else { return Ok(None) };
        let is_in_name = |letter: &char| letter.is_alphanumeric() || *letter == '-';
        let name: String = rest.chars().take_while(is_in_name).collect();
        name.parse().map(Some).map_err(|_| UnknownPractice(name))
    }
}
