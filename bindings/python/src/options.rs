//! Keywords as the library's options.

use pyo3::prelude::*;
use pythonize::depythonize;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sudograde::{CheckOptions, Field, Options};

use crate::error::{invalid, raise};

#[derive(Clone)]
pub struct Settings<Own = ()> {
    pub options: Options<Own>,
    /// If so, they apply to a `Puzzle` that has none of its own.
    pub has_rules: bool,
}

impl<Own: Default + Serialize + DeserializeOwned> FromPyObject<'_, '_> for Settings<Own> {
    type Error = PyErr;

    fn extract(keywords: Borrowed<PyAny>) -> PyResult<Self> {
        let given: Map<String, Value> = depythonize(&keywords)?;
        let has_rules = given.get("rules").is_some_and(Value::is_string)
            || given.get("latin") == Some(&true.into());
        let mut options = Options::try_from(given).map_err(raise)?;
        options.grid.allows_clashes = true;
        Ok(Self { options, has_rules })
    }
}

impl Settings<CheckOptions> {
    /// If answers are replies, a puzzle's text may be a prompt.
    pub fn of_prompts(mut self) -> Self {
        self.options.grid.is_prompt = self.options.own.reply;
        self
    }
}

/// The fields with these names, if any are chosen.
pub fn fields(names: Option<Vec<String>>) -> PyResult<Option<Vec<Field>>> {
    let field = |name: &String| match name.parse().map_err(invalid)? {
        Field::File | Field::Line | Field::Label => {
            Err(invalid(format!("only the command line has the field {name}")))
        }
        field => Ok(field),
    };
    names.map(|names| names.iter().map(field).collect()).transpose()
}
