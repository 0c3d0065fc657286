//! A batch's results, on their way from its threads into Python lists.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString};
use pythonize::pythonize;
use serde_json::Value;
use sudograde::{Field, Report};

/// A line of JSON for each value, in one buffer: memory that another thread frees is dear.
#[derive(Clone)]
pub struct Row(Vec<u8>);

impl Row {
    pub fn new(report: &Report, fields: &[Field]) -> Self {
        let mut json = Vec::with_capacity(256);
        for &field in fields {
            serde_json::to_writer(&mut json, &report.field(field)).expect("a field is JSON");
            json.push(b'\n');
        }
        Self(json)
    }
}

pub struct Table {
    columns: Vec<(String, Vec<Option<Py<PyAny>>>)>,
}

impl Table {
    pub fn new(names: &[Field]) -> Self {
        Self { columns: names.iter().map(|name| (name.to_string(), Vec::new())).collect() }
    }

    pub fn store(&mut self, py: Python, rows: &[Row]) -> PyResult<()> {
        let mut above = vec![(&b"null"[..], None); self.columns.len()];
        for Row(json) in rows {
            let cells = json.split(|&byte| byte == b'\n').zip(&mut above);
            for ((json, above), (_, column)) in cells.zip(&mut self.columns) {
                // A run of equal values shares one object.
                if json != above.0 {
                    *above = (json, (json != b"null").then(|| object(py, json)).transpose()?);
                }
                column.push(above.1.clone().map(Bound::unbind));
            }
        }
        Ok(())
    }

    /// The columns by name.
    pub fn finish(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        self.columns.into_py_dict(py)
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
