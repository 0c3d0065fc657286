//! The input's own columns, carried through by `--keep`.

use std::collections::HashSet;

use crate::read::{Column, Header, Record};

/// The columns of the first record, into which every later one is fitted.
#[derive(Default)]
pub struct Kept {
    header: Option<Header>,
    /// As they are written: no two are the same, and none is one of ours.
    pub names: Vec<String>,
}

impl Kept {
    pub fn new<'a>(first: &Record, ours: impl Iterator<Item = &'a str>) -> Self {
        let header = first.header();
        let mut names: Vec<_> = header.as_deref().unwrap_or_default().to_vec();
        names.resize(names.len().max(first.columns().len()), String::new());
        if header.is_none() {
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
        Self { header, names }
    }

    /// One cell for each name. What has no column of its own is added to the last.
    pub fn cells(&self, record: &Record) -> Vec<Column> {
        let Some(last) = self.names.len().checked_sub(1) else { return Vec::new() };
        let header = record.header();
        let renamed = self.header.as_ref().zip(header.as_ref()).filter(|(ours, its)| ours != its);
        let mut cells = vec![Column::default(); self.names.len()];
        let mut surplus = Vec::new();
        for (position, cell) in record.columns().into_iter().enumerate() {
            let column = match renamed {
                None => Some(position),
                Some((ours, its)) => ours.iter().position(|name| Some(name) == its.get(position)),
            };
            match column.and_then(|column| cells.get_mut(column)) {
                Some(slot) if slot.text.is_empty() => *slot = cell,
                _ if cell.text.is_empty() => {}
                _ => surplus.push(match renamed.and_then(|(_, its)| its.get(position)) {
                    Some(name) => format!("{name}={}", cell.text),
                    None => cell.text,
                }),
            }
        }
        for cell in surplus {
            let gap = if cells[last].text.is_empty() { "" } else { " " };
            cells[last].text.extend([gap, &cell]);
            cells[last].json = None;
        }
        cells
    }
}
