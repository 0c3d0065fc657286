//! The options that every function shares.

use std::num::NonZeroU32;

use pyo3::prelude::*;
use sudograde::{Grader, GridOptions, TechniqueSet};

use crate::error::{invalid, raise};

#[pyclass(frozen, module = "sudograde._native")]
pub struct Settings {
    pub grid: GridOptions,
    pub has_rules: bool,
    techniques: TechniqueSet,
    budget: NonZeroU32,
}

#[pymethods]
impl Settings {
    #[new]
    #[pyo3(signature = (*, size=None, rules=None, latin=false, symbols=None, techniques=None, budget=1))]
    fn new(
        size: Option<usize>,
        rules: Option<&str>,
        latin: bool,
        symbols: Option<&str>,
        techniques: Option<&str>,
        budget: u32,
    ) -> PyResult<Self> {
        let grid = GridOptions::default().latin(latin).allow_clashes(true);
        let grid = size.into_iter().fold(grid, GridOptions::size);
        let grid = rules.into_iter().fold(grid, GridOptions::rules);
        let grid = symbols.into_iter().fold(grid, GridOptions::symbols);
        // A bad option is the call's fault, and must not pass for that of each row.
        sudograde::read("", &grid).map_err(raise)?;
        let techniques = techniques.map(str::parse).transpose().map_err(invalid)?;
        let budget = NonZeroU32::new(budget).ok_or_else(|| invalid("budget must be 1 or more"))?;
        let has_rules = latin || rules.is_some();
        Ok(Self { grid, has_rules, techniques: techniques.unwrap_or_default(), budget })
    }
}

impl Settings {
    pub fn set_up(&self, grader: Grader) -> Grader {
        grader.techniques(self.techniques).budget(self.budget)
    }
}
