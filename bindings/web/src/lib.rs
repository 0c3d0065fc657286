//! sudograde for JavaScript. Arguments and results are plain data, as `types.d.ts` describes.

mod failure;
mod js;
mod puzzle;

use failure::{Failure, Outcome};
use puzzle::Grid;
use serde_json::{Map, Value, json};
use sudograde::{
    Check, CheckOptions, Error, GenerateOptions, Grader, HintOptions, Options, Pattern, Puzzle,
    Record, Report,
};
use wasm_bindgen::prelude::*;

/// In seconds.
const USUAL_TIME_LIMIT: f64 = 60.0;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// The puzzle and the grader of a call that has no options of its own.
fn prepare(source: &JsValue, options: &JsValue) -> Outcome<(Puzzle, Grader)> {
    let options: Options = js::keys(options)?.try_into()?;
    Ok((puzzle::take(source, &options.grid)?, options.grader()))
}

#[wasm_bindgen(skip_typescript)]
pub fn read(text: JsValue, options: JsValue) -> Outcome {
    let text = text.as_string().ok_or_else(|| Failure::invalid("the text must be a string"))?;
    let options: Options = js::keys(&options)?.try_into()?;
    let reading = sudograde::read(&text, &options.grid.allow_clashes(true))?;
    let record = |Record { line, label, puzzle, .. }: &Record| {
        let (text, error) = (puzzle.as_ref().ok().map(Puzzle::to_string), puzzle.as_ref().err());
        json!({ "line": line, "label": label, "text": text, "error": error.map(Error::to_string) })
    };
    let records: Value = reading.records.iter().map(record).collect();
    js::give(&json!({ "records": records, "skipped_lines": reading.skipped_lines }))
}

#[wasm_bindgen(skip_typescript)]
pub fn describe(source: JsValue, options: JsValue) -> Outcome {
    js::give(&puzzle::describe(&prepare(&source, &options)?.0))
}

#[wasm_bindgen(skip_typescript)]
pub fn solve(source: JsValue, options: JsValue) -> Outcome {
    let (puzzle, mut grader) = prepare(&source, &options)?;
    let solution = grader.solve(&puzzle)?.verdict().clone().into_solution()?;
    js::give(&puzzle::describe(&solution))
}

#[wasm_bindgen(skip_typescript)]
pub fn grade(source: JsValue, options: JsValue) -> Outcome {
    let (puzzle, mut grader) = prepare(&source, &options)?;
    give_report(&grader.grade(&puzzle)?, &mut grader)
}

#[wasm_bindgen(skip_typescript)]
pub fn steps(source: JsValue, options: JsValue) -> Outcome {
    let (puzzle, mut grader) = prepare(&source, &options)?;
    give_report(&grader.steps(&puzzle)?, &mut grader)
}

fn give_report(report: &Report, grader: &mut Grader) -> Outcome {
    let (mut fields, faults) = (json!(report), grader.faults(report)?);
    fields["meaning"] = report.rating().map(|rating| rating.meaning()).into();
    fields["faults"] = report.puzzle().map(|it| puzzle::places(it, &faults)).into();
    js::give(&fields)
}

#[wasm_bindgen(skip_typescript)]
pub fn walkthrough(source: JsValue, options: JsValue) -> Outcome<String> {
    let (puzzle, mut grader) = prepare(&source, &options)?;
    let report = grader.steps(&puzzle)?;
    let code = match report.verdict().clone().into_solution() {
        Ok(_) => "unfinished",
        Err(improper) => Failure::from(improper).code,
    };
    report.to_html().ok_or_else(|| Failure { code, message: report.error().unwrap_or_default() })
}

#[wasm_bindgen(skip_typescript)]
pub fn picture(source: JsValue, options: JsValue) -> Outcome<String> {
    Ok(prepare(&source, &options)?.0.to_svg())
}

#[wasm_bindgen(skip_typescript)]
pub fn check(source: JsValue, answer: JsValue, options: JsValue) -> Outcome {
    let options: Options<CheckOptions> = js::keys(&options)?.try_into()?;
    let mut grader = options.grader();
    let puzzle = match source.as_string() {
        Some(text) => grader.read_to_check(&text, &options)?,
        None => puzzle::take(&source, &options.grid)?,
    };
    let spell = || Ok::<_, Failure>(Grid::take(&answer)?.spelled_as(&puzzle));
    let text = answer.as_string().map_or_else(spell, Ok);
    let check = grader.check_with(&puzzle, text.as_deref().unwrap_or_default(), &options.own)?;
    js::give(&text.err().map(|it| it.message).into_iter().fold(check, Check::because))
}

#[wasm_bindgen(skip_typescript)]
pub fn hint(source: JsValue, level_or_options: JsValue, work: JsValue) -> Outcome {
    let mut keys = js::keys(&level_or_options)?;
    if !level_or_options.is_object() {
        keys.insert("level".into(), js::take(&level_or_options)?);
    }
    let options: Options<HintOptions> = keys.try_into()?;
    let (puzzle, mut grader) = (puzzle::take(&source, &options.grid)?, options.grader());
    let (mut position, size) = (grader.position_with(&puzzle, &options.own)?, puzzle.size());
    let text = work.as_string();
    if text.is_none() && !work.is_null() && !work.is_undefined() {
        let Grid { cells, marks, .. } = Grid::take(&work)?;
        let marks = marks.unwrap_or_else(|| vec![Vec::new(); cells.len()]);
        if [cells.len(), marks.len()] != [size * size; 2] {
            return Err(Failure::invalid("the work must have as many cells as the puzzle"));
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
    let hint = grader.hint_with(&position, text.as_deref(), &options.own)?;
    let mut fields = json!(hint);
    fields["alternative"] = hint.alternative().map(|pattern| pattern.to_string()).into();
    (fields["text"], fields["svg"]) = (hint.to_string().into(), hint.to_svg().into());
    js::give(&fields)
}

#[wasm_bindgen(skip_typescript)]
pub fn generate(request: JsValue) -> Outcome {
    let mut keys: Map<_, _> = js::take::<Option<_>>(&request)?.unwrap_or_default();
    // The library has no clock here, so the time limit is kept by cancelling.
    let limit: Option<f64> = serde_json::from_value(keys.remove("time_limit").into())?;
    let deadline = js::now() + 1000.0 * limit.unwrap_or(USUAL_TIME_LIMIT);
    // There is only one thread, and `jobs` never changes a result.
    keys.remove("jobs");
    let is_list = keys.get("count").is_some_and(|count| !count.is_null());
    let options: Options<GenerateOptions> = keys.try_into()?;
    let grader = options.grader().cancel_when(move || js::now() >= deadline);
    let mut made = Vec::new();
    for report in options.generator(js::random().to_bits()).grader(grader).start()? {
        made.extend(report.map_err(|_| Error::OutOfTime)?.puzzle().map(puzzle::describe));
    }
    if (made.len() as u64) < options.own.count() {
        let message = format!("only {} distinct puzzles turn up", made.len());
        return Err(Failure { code: "unfinished", message });
    }
    if is_list { js::give(&made) } else { js::give(&made[0]) }
}

/// The names that `generate` takes as a `pattern`.
#[wasm_bindgen]
pub fn patterns() -> Vec<String> {
    Pattern::all().map(|pattern| pattern.to_string()).collect()
}
