//! What `generate` is asked for.

use serde::Deserialize;
use sudograde::{Generator, Grader, GridOptions};

use crate::js::{self, Outcome};

const USUAL_TIME_LIMIT: f64 = 60.0;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    seed: Option<u64>,
    size: Option<usize>,
    rules: Option<String>,
    band: Option<String>,
    grade: Option<Grades>,
    technique: Option<String>,
    pattern: Option<String>,
    symmetry: Option<String>,
    time_limit: Option<f64>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a grade is a whole number, or a list of two")]
enum Grades {
    One(u32),
    Range(u32, u32),
}

impl Request {
    /// A generator that is cancelled at the time limit.
    pub fn generator(self) -> Outcome<Generator> {
        let deadline = js::now() + 1000.0 * self.time_limit.unwrap_or(USUAL_TIME_LIMIT);
        let seed = self.seed.unwrap_or_else(|| js::random().to_bits());
        let grid = GridOptions::default().rules(self.rules.as_deref().unwrap_or("classic"));
        let mut wanted = Generator::new(seed)
            .grid(self.size.into_iter().fold(grid, GridOptions::size))
            .grader(Grader::default().cancel_when(move || js::now() >= deadline));
        match self.grade {
            Some(Grades::One(grade)) => wanted = wanted.grades(grade..=grade),
            Some(Grades::Range(least, most)) => wanted = wanted.grades(least..=most),
            None => {}
        }
        if let Some(name) = self.band {
            wanted = wanted.band(name.parse()?);
        }
        if let Some(name) = self.technique {
            wanted = wanted.technique(name.parse()?);
        }
        if let Some(name) = self.pattern {
            wanted = wanted.pattern(name.parse()?);
        }
        if let Some(name) = self.symmetry {
            wanted = wanted.symmetry(name.parse()?);
        }
        Ok(wanted)
    }
}
