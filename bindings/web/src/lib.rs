//! sudograde for JavaScript. Arguments and results are plain data, as `types.d.ts` describes.

mod js;
mod puzzle;
mod request;

use js::Outcome;
use request::Request;
use serde::Deserialize;
use serde_json::{Value, json};
use sudograde::{Error, Grader, Level, Pattern, Position, Record, Report};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Every puzzle in a text, in any form that the command line reads.
#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn read(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Outcome {
    let text = text.as_string().ok_or_else(|| JsError::new("the text must be a string"))?;
    let reading = sudograde::read(&text, &puzzle::options())?;
    let record = |Record { line, label, puzzle, .. }: &Record| {
        let (text, error) = (puzzle.as_ref().ok().map(puzzle::text), puzzle.as_ref().err());
        json!({ "line": line, "label": label, "text": text, "error": error.map(Error::to_string) })
    };
    let records: Value = reading.records.iter().map(record).collect();
    js::give(&json!({ "records": records, "skipped_lines": reading.skipped_lines }))
}

/// A puzzle's cells, houses and clashes. It searches for nothing, so it is always quick.
#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn describe(#[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue) -> Outcome {
    js::give(&puzzle::describe(&puzzle::take(&source)?))
}

/// The one solution. It throws if there is none, or more than one.
#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn solve(#[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue) -> Outcome {
    js::give(&puzzle::describe(&sudograde::solve(&puzzle::take(&source)?)?))
}

/// The status, the solution and the grade.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn grade(#[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue) -> Outcome {
    give_report(&Grader::default().grade(&puzzle::take(&source)?)?)
}

/// As `grade`, with the techniques used and every step.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn steps(#[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue) -> Outcome {
    give_report(&Grader::default().steps(&puzzle::take(&source)?)?)
}

fn give_report(report: &Report) -> Outcome {
    let mut fields = json!(report);
    fields["meaning"] = report.rating().map(|rating| rating.meaning()).into();
    let faults = Grader::default().faults(report)?;
    fields["faults"] = report.puzzle().map(|it| puzzle::places(it, &faults)).into();
    js::give(&fields)
}

/// The page of HTML that steps through the solve.
#[wasm_bindgen]
pub fn walkthrough(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
) -> Outcome<String> {
    let report = Grader::default().steps(&puzzle::take(&source)?)?;
    report.to_html().ok_or_else(|| JsError::new(&report.error().unwrap_or_default()))
}

/// The puzzle as an SVG document.
#[wasm_bindgen]
pub fn picture(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
) -> Outcome<String> {
    Ok(puzzle::take(&source)?.to_svg())
}

#[derive(Deserialize)]
struct Work {
    cells: Vec<u8>,
    marks: Option<Vec<Vec<u8>>>,
}

/// The player's mistakes if there are any, else the cheapest steps up to the next filled cell.
/// Level 1 says where to look, 2 also the technique, and 3, the default, the whole step.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    level: Option<u32>,
    #[wasm_bindgen(unchecked_optional_param_type = "Work")] work: JsValue,
) -> Outcome {
    let level = match level {
        Some(1) => Level::Place,
        Some(2) => Level::Technique,
        Some(3) | None => Level::Whole,
        Some(_) => return Err(JsError::new("the levels are 1, 2 and 3")),
    };
    let (puzzle, mut grader) = (puzzle::take(&source)?, Grader::default());
    let (mut position, size) = (Position::new(&puzzle, &mut grader)?, puzzle.size());
    if let Some(Work { cells, marks }) = js::take(&work)? {
        let marks = marks.unwrap_or_else(|| vec![Vec::new(); cells.len()]);
        if [cells.len(), marks.len()] != [size * size; 2] {
            return Err(JsError::new("the work must have as many cells as the puzzle"));
        }
        for (place, (digit, marks)) in cells.into_iter().zip(marks).enumerate() {
            let (row, col) = (place / size + 1, place % size + 1);
            // The work may repeat a given, or leave it out.
            if puzzle.digit(row, col).is_none_or(|given| ![0, given].contains(&digit)) {
                position.set(row, col, Some(digit).filter(|&it| it > 0))?;
                position.set_pencilmarks(row, col, &marks)?;
            }
        }
    }
    let hint = grader.hint(&position, level)?;
    let mut fields = json!(hint);
    (fields["text"], fields["svg"]) = (hint.to_string().into(), hint.to_svg().into());
    js::give(&fields)
}

/// A new puzzle. It throws if none can exist, or if the time limit runs out.
#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn generate(
    #[wasm_bindgen(unchecked_optional_param_type = "Request")] request: JsValue,
) -> Outcome {
    let request = js::take::<Option<Request>>(&request)?.unwrap_or_default();
    let found = request.generator()?.start()?.next().and_then(Result::ok);
    js::give(&puzzle::describe(found.as_ref().and_then(Report::puzzle).ok_or(Error::OutOfTime)?))
}

/// The names that `generate` takes as a `pattern`.
#[wasm_bindgen]
pub fn patterns() -> Vec<String> {
    Pattern::all().map(|pattern| pattern.to_string()).collect()
}
