//! The input's own columns, carried through by `--keep`. A value is never changed.

use std::collections::HashSet;

use crate::read::{Column, Record};

pub const GARBLED: &str =
    "it has text that is not UTF-8, which is left out: save the file as UTF-8";

/// The columns of one record, into which others can be fitted.
pub struct Kept {
    /// As the input has them.
    own: Vec<Option<String>>,
    /// As they are written: no two are the same, and none is one of ours.
    pub names: Vec<String>,
}

impl Kept {
    pub fn new<'a>(columns: &[Column], ours: impl Iterator<Item = &'a str>) -> Self {
        let mut own: Vec<_> = columns.iter().map(|column| column.name.clone()).collect();
        let is_legible = |name: &String| !name.contains(char::REPLACEMENT_CHARACTER);
        let mut names: Vec<_> =
            own.iter().map(|it| it.clone().filter(is_legible).unwrap_or_default()).collect();
        if own.iter().all(Option::is_none) {
            own.push(None);
            names.push("rest".into());
        }
        let mut taken: HashSet<_> = ours.map(String::from).collect();
        for (name, number) in names.iter_mut().zip(1..) {
            if name.is_empty() {
                *name = format!("column{number}");
            }
            let base = name.clone();
            for attempt in 0.. {
                if taken.insert(name.to_lowercase()) {
                    break;
                }
                *name = match attempt {
                    0 => format!("input_{base}"),
                    _ => format!("input_{base}_{}", number + attempt - 1),
                };
            }
        }
        Self { own, names }
    }

    /// A cell for each name, and why any value has none.
    pub fn cells(&self, record: &Record) -> (Vec<Column>, Option<String>) {
        let (mut cells, mut loss) = (vec![None::<Column>; self.names.len()], None);
        for (position, column) in record.columns().into_iter().enumerate() {
            if column.name.as_ref().is_some_and(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
                loss = Some(GARBLED.into());
            }
            let is_free = |&at: &usize| cells[at].is_none() && self.own[at] == column.name;
            // A line of text has no names, and its last parts share the last column.
            let place = (position..cells.len()).chain(0..position.min(cells.len())).find(is_free);
            match (place, cells.last_mut()) {
                _ if column.is_garbled => loss = Some(GARBLED.into()),
                (Some(at), _) => cells[at] = Some(column),
                _ if column.text.is_empty() => {}
                (_, Some(Some(rest))) if record.is_from_text() && rest.name.is_none() => {
                    rest.text.extend([" ", &column.text]);
                }
                _ => {
                    let value = column
                        .name
                        .map_or(format!("its field {}", position + 1), |it| format!("{it:?}"));
                    loss = Some(format!(
                        "the first row has no column for {value}, which is left out: use --format jsonl"
                    ));
                }
            }
        }
        (cells.into_iter().map(Option::unwrap_or_default).collect(), loss)
    }
}
