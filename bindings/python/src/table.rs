//! A batch's results, on their way from its threads into Python lists.

use pyo3::prelude::*;
use pyo3::types::PyString;
use pythonize::pythonize;
use serde_json::Value;
use sudograde::{Field, Report};

/// Some rows' values as JSON, in one buffer: memory that another thread frees is dear.
#[derive(Default)]
pub struct Values {
    json: Vec<u8>,
    ends: Vec<usize>,
}

impl Values {
    pub fn push(&mut self, report: &Report, fields: &[Field]) {
        for &field in fields {
            serde_json::to_writer(&mut self.json, &report.field(field)).expect("a field is JSON");
            self.ends.push(self.json.len());
        }
    }

    pub fn truncate(&mut self, count: usize) {
        self.ends.truncate(count);
        self.json.truncate(self.ends.last().copied().unwrap_or(0));
    }

    fn get(&self, index: usize) -> &[u8] {
        &self.json[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }
}

/// Python gets it as a dict.
#[derive(IntoPyObject)]
pub struct Table {
    pub rows: usize,
    columns: Vec<Vec<Option<Py<PyAny>>>>,
}

impl Table {
    pub fn new(width: usize) -> Self {
        Self { rows: 0, columns: (0..width).map(|_| Vec::new()).collect() }
    }

    /// Makes room for more rows.
    pub fn grow(&mut self, count: usize) {
        self.rows += count;
        self.columns.iter_mut().for_each(|column| column.resize_with(self.rows, || None));
    }

    /// Fills the rows from `start` on.
    pub fn store(&mut self, py: Python, start: usize, values: &Values) -> PyResult<()> {
        let width = self.columns.len();
        for (offset, column) in self.columns.iter_mut().enumerate() {
            let cells = (offset..values.ends.len()).step_by(width).map(|index| values.get(index));
            let mut last = (&b"null"[..], None);
            for (slot, json) in column[start..].iter_mut().zip(cells) {
                // A run of equal values shares one object.
                if json != last.0 {
                    last = (json, Some(object(py, json)?));
                }
                *slot = last.1.clone().map(Bound::unbind);
            }
        }
        Ok(())
    }
}

fn object<'py>(py: Python<'py>, json: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    if let [b'"', text @ .., b'"'] = json
        && !text.contains(&b'\\')
    {
        return Ok(PyString::from_bytes(py, text)?.into_any());
    }
    Ok(match serde_json::from_slice(json).expect("it was written as JSON") {
        // As in CSV: a data frame would keep only the keys of the first rows.
        Value::Object(counts) => {
            let counts = counts.iter().map(|(name, count)| format!("{name}:{count}"));
            pythonize(py, &counts.collect::<Vec<_>>().join(" "))?
        }
        plain => pythonize(py, &plain)?,
    })
}
