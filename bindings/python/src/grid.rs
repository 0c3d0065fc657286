//! What a Python `Puzzle` holds besides its text.

use pyo3::prelude::*;
use sudograde::Puzzle;

use crate::error::invalid;
use crate::watch::interruptible;

#[pyclass(frozen, module = "sudograde._native")]
pub struct Grid(pub Puzzle);

#[pymethods]
impl Grid {
    #[staticmethod]
    fn load(saved: &str) -> PyResult<Self> {
        serde_json::from_str(saved).map(Self).map_err(invalid)
    }

    fn save(&self) -> String {
        serde_json::json!(self.0).to_string()
    }

    fn line(&self) -> String {
        self.0.to_string()
    }

    fn rows(&self) -> Vec<Vec<u32>> {
        let row = |cells: &[u8]| cells.iter().copied().map(u32::from).collect();
        self.0.to_cells().chunks(self.0.size()).map(row).collect()
    }

    fn rules(&self) -> Option<String> {
        self.0.rules()
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        interruptible(py, Default::default(), |_| Ok(self.0.to_svg()))
    }
}
