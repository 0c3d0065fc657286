//! A grid as Python gives it: text, nested lists or an array.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyInt, PyList, PyString, PyTuple};
use serde_json::json;
use sudograde::{Answer, Error, Fault, Grader, Puzzle};

use crate::grid::Grid;
use crate::options::Settings;

/// The cells of the largest grid.
const MOST_CELLS: usize = 25 * 25;

/// It holds nothing of Python's, so any thread can read it.
pub enum Source {
    Text(String),
    /// In reading order, with 0 for a blank.
    Cells(Vec<u8>),
    Puzzle(Puzzle),
    /// Why it is no grid.
    Faulty(String),
}

impl Source {
    /// It fails only if the object's own code raises.
    pub fn of(object: &Bound<PyAny>) -> PyResult<Self> {
        if let Ok(text) = object.cast_exact::<PyString>() {
            return Ok(Self::Text(text.to_string_lossy().into()));
        }
        if let Some(cells) = cells_of_array(object) {
            return Ok(Self::Cells(cells));
        }
        let object = &plain(object)?;
        if object.is_instance_of::<PyString>()
            && let Some(grid) = object.getattr_opt(intern!(object.py(), "_grid"))?
            && let Ok(grid) = grid.cast::<Grid>()
        {
            return Ok(Self::Puzzle(grid.get().0.clone()));
        }
        if let Some(text) = text(object) {
            return Ok(Self::Text(text));
        }
        Ok(match items(object) {
            Some(items) => Self::of_items(items)?,
            None if is_missing(object) => Self::Faulty("the value is missing".into()),
            None if object.is_instance_of::<PyInt>() || object.is_instance_of::<PyFloat>() => {
                Self::Faulty(
                    "a number is no grid, and may have lost digits: load it as text".into(),
                )
            }
            None => Self::Faulty(format!(
                "a grid is a string, nested lists or an array, not {}",
                object.get_type().name()?
            )),
        })
    }

    /// The items are its cells, or its rows.
    fn of_items(outer: Vec<Bound<PyAny>>) -> PyResult<Self> {
        if outer.first().and_then(digit).is_some() {
            return Self::of_cells(&outer, outer.len());
        }
        let outer = outer.iter().map(plain).collect::<PyResult<Vec<_>>>()?;
        let rows: Option<Vec<_>> = outer.iter().map(items).collect();
        let Some(rows) = rows.filter(|rows| !rows.is_empty()) else {
            return Self::of_cells(&outer, outer.len());
        };
        let size = rows.len();
        match (1..).zip(&rows).find(|(_, row)| row.len() != size) {
            Some((number, row)) => Ok(Self::Faulty(format!(
                "there are {size} rows, but row {number} has {} cells",
                row.len()
            ))),
            None => Self::of_cells(&Vec::from_iter(rows.into_iter().flatten()), size),
        }
    }

    fn of_cells(cells: &[Bound<PyAny>], row_length: usize) -> PyResult<Self> {
        if cells.len() > MOST_CELLS {
            let count = cells.len();
            return Ok(Self::Faulty(format!("a grid has at most {MOST_CELLS} cells, not {count}")));
        }
        if let Some(digits) = cells.iter().map(digit).collect() {
            return Ok(Self::Cells(digits));
        }
        // What strings stand for is the reader's to say, as it would of them in JSON.
        let mut words = Vec::new();
        for cell in cells {
            match text(cell).or_else(|| digit(cell).map(|digit| digit.to_string())) {
                Some(word) => words.push(word),
                None => return Ok(Self::Faulty(format!("{} is no digit or blank", cell.repr()?))),
            }
        }
        Ok(Self::Text(match row_length == words.len() {
            true => json!(words).to_string(),
            false => json!(Vec::from_iter(words.chunks(row_length))).to_string(),
        }))
    }

    pub fn puzzle<Own>(
        &self,
        settings: &Settings<Own>,
        grader: &mut Grader,
    ) -> Result<Puzzle, Error> {
        let grid = &settings.options.grid;
        match self {
            Self::Text(text) => grader.read(text, grid),
            Self::Cells(cells) => Puzzle::from_cells(cells, grid),
            Self::Puzzle(puzzle) if settings.has_rules && puzzle.rules().is_none() => {
                grader.read(&puzzle.to_string(), grid)
            }
            Self::Puzzle(puzzle) => Ok(puzzle.clone()),
            Self::Faulty(cause) => Err(Fault::NoGrid(cause.clone()).into()),
        }
    }

    /// As a player's work.
    pub fn to_answer(&self) -> Answer {
        match self {
            Self::Text(text) => text.into(),
            Self::Cells(cells) => Answer::Cells { cells: cells.clone(), marks: None },
            Self::Puzzle(work) => {
                Answer::Cells { cells: work.to_cells(), marks: work.to_pencilmarks() }
            }
            Self::Faulty(cause) => Answer::Missing(cause.clone()),
        }
    }
}

/// The usual case, without a Python object for each cell: a NumPy grid of small whole numbers.
fn cells_of_array(object: &Bound<PyAny>) -> Option<Vec<u8>> {
    let py = object.py();
    // A subclass may have a mask.
    (object.get_type().name().ok()? == "ndarray").then_some(())?;
    let shape: Vec<usize> = object.getattr(intern!(py, "shape")).ok()?.extract().ok()?;
    let count = match shape[..] {
        [count] => count,
        [rows, columns] if rows == columns => rows * columns,
        _ => return None,
    };
    let dtype = object.getattr(intern!(py, "dtype")).ok()?;
    let kind: char = dtype.getattr(intern!(py, "kind")).ok()?.extract().ok()?;
    let is_native: bool = dtype.getattr(intern!(py, "isnative")).ok()?.extract().ok()?;
    (matches!(kind, 'i' | 'u') && is_native && (1..=MOST_CELLS).contains(&count)).then_some(())?;
    let bytes = object.call_method0(intern!(py, "tobytes")).ok()?;
    let bytes = bytes.cast::<PyBytes>().ok()?.as_bytes();
    match bytes.len() / count {
        1 => small(bytes, i8::from_ne_bytes),
        2 => small(bytes, i16::from_ne_bytes),
        4 => small(bytes, i32::from_ne_bytes),
        8 => small(bytes, i64::from_ne_bytes),
        _ => None,
    }
}

/// The numbers in these bytes, unless one is negative or large.
fn small<const N: usize, T: TryInto<u8>>(
    bytes: &[u8],
    number: impl Fn([u8; N]) -> T,
) -> Option<Vec<u8>> {
    let (chunks, _) = bytes.as_chunks();
    let mut cells = Vec::with_capacity(chunks.len());
    for &chunk in chunks {
        cells.push(number(chunk).try_into().ok()?);
    }
    Some(cells)
}

/// In Python's own types, if it belongs to NumPy, PyTorch, pandas, polars or Arrow.
fn plain<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let (py, is_plain) = (object.py(), object.is_instance_of::<PyInt>() || is_sequence(object));
    if !is_plain && !object.is_instance_of::<PyFloat>() && !object.is_instance_of::<PyString>() {
        for name in [intern!(py, "tolist"), intern!(py, "to_list"), intern!(py, "as_py")] {
            if let Some(convert) = object.getattr_opt(name)? {
                return convert.call0();
            }
        }
    }
    Ok(object.clone())
}

fn is_sequence(object: &Bound<PyAny>) -> bool {
    object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>()
}

fn items<'py>(object: &Bound<'py, PyAny>) -> Option<Vec<Bound<'py, PyAny>>> {
    match object.cast::<PyList>() {
        Ok(list) => Some(list.iter().collect()),
        Err(_) => Some(object.cast::<PyTuple>().ok()?.iter().collect()),
    }
}

fn text(object: &Bound<PyAny>) -> Option<String> {
    match object.cast::<PyString>() {
        Ok(text) => Some(text.to_string_lossy().into()),
        Err(_) => Some(String::from_utf8_lossy(object.cast::<PyBytes>().ok()?.as_bytes()).into()),
    }
}

/// `None`, NaN, or one of pandas' own marks, which is told by name so as not to import pandas.
fn is_missing(object: &Bound<PyAny>) -> bool {
    let is_of_pandas = |name: Bound<PyString>| name == "NAType" || name == "NaTType";
    object.is_none()
        || object.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan())
        || object.get_type().name().is_ok_and(is_of_pandas)
}

/// A small whole number of any type, or 0 for a missing one.
fn digit(cell: &Bound<PyAny>) -> Option<u8> {
    if cell.is_exact_instance_of::<PyInt>() {
        return cell.extract().ok();
    }
    let cell = plain(cell).ok()?;
    match if is_missing(&cell) { f64::NAN } else { cell.extract().ok()? } {
        number if number.is_nan() => Some(0),
        number => Some(number as u8).filter(|&digit| f64::from(digit) == number),
    }
}
