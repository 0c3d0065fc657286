//! Each operation's options, declared once. A field here is a Rust caller's, a flag, a Python keyword
//! and a JavaScript key, and its comment is the flag's help.

mod batch;
mod check;
mod generate;
mod grid;
mod hint;
mod repair;
mod solve;
mod work;

pub use batch::BatchOptions;
pub use check::CheckOptions;
pub use generate::GenerateOptions;
pub use grid::GridOptions;
pub use hint::HintOptions;
pub use repair::RepairOptions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
pub use solve::SolveOptions;
pub use work::WorkOptions;

use super::{Error, Fault};

/// All the options of one operation: its own, the grid's, and those of the work.
///
/// It is a map with the command line's flags as keys, with `_` for `-`. A value is the flag's text,
/// or a number, a list of names or the two ends of a range. Null is the default.
///
/// ```
/// use sudograde::{GenerateOptions, Options};
///
/// let json = r#"{"size": 6, "grade": [0, 1], "count": 2, "seed": 7}"#;
/// let options: Options<GenerateOptions> = serde_json::from_str(json)?;
/// assert_eq!(options.generator(0).start()?.count(), 2);
/// assert!(serde_json::from_str::<Options>(r#"{"rule": "diagonal"}"#).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
#[serde(bound(deserialize = "Own: Default + Serialize + DeserializeOwned"))]
pub struct Options<Own = ()> {
    /// One operation's, such as [`SolveOptions`], or none.
    #[serde(flatten)]
    pub own: Own,
    /// What the cells do not say.
    #[serde(flatten)]
    pub grid: GridOptions,
    /// How to work.
    #[serde(flatten)]
    pub work: WorkOptions,
}

impl<Own: Default + Serialize + DeserializeOwned> TryFrom<Map<String, Value>> for Options<Own> {
    type Error = Error;

    fn try_from(mut given: Map<String, Value>) -> Result<Self, Error> {
        if given.remove("minimize") == Some(true.into()) {
            given.insert("minimise".into(), true.into());
        }
        let mut known = Vec::new();
        let own = take(&mut given, &mut known)?;
        let grid: GridOptions = take(&mut given, &mut known)?;
        let work = take(&mut given, &mut known)?;
        if let Some(name) = given.keys().next() {
            return Err(Error::UnknownOption(name.clone(), known));
        }
        grid.check()?;
        Ok(Self { own, grid, work })
    }
}

/// Takes one part's keys out of those given. It adds one at a time, so that an error has its name.
fn take<Part: Default + Serialize + DeserializeOwned>(
    given: &mut Map<String, Value>,
    known: &mut Vec<String>,
) -> Result<Part, Error> {
    let (mut part, mut own) = (Part::default(), Map::new());
    let defaults = if given.is_empty() { Value::Null } else { json!(part) };
    for name in defaults.as_object().into_iter().flat_map(Map::keys) {
        known.push(name.clone());
        if let Some(value) = given.remove(name).filter(|value| !value.is_null()) {
            own.insert(name.clone(), value);
            part = Part::deserialize(&own).map_err(|it| Fault::of_option(name, it))?;
        }
    }
    Ok(part)
}
