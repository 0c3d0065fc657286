//! sudograde for JavaScript. Arguments and results are plain data, as `types.d.ts` describes.

mod failure;
mod js;
mod puzzle;

use failure::{Failure, Outcome};
use serde_json::{Map, Value, json};
use sudograde::{
    Check, CheckOptions, Error, Field, GenerateOptions, Generator, Grader, Hint, HintOptions,
    Level, Options, Pattern, Puzzle, Record, RepairOptions, Report,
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
    let mut options: Options = js::keys(&options)?.try_into()?;
    options.grid.allows_clashes = true;
    let reading = sudograde::read(&text, &options.grid)?;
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
    let solution = Puzzle::try_from(grader.assess(&puzzle, &[])?.verdict())?;
    js::give(&puzzle::describe(&solution))
}

#[wasm_bindgen(skip_typescript)]
pub fn grade(source: JsValue, options: JsValue) -> Outcome {
    let (puzzle, mut grader) = prepare(&source, &options)?;
    js::give(&fields_of(&grader.grade(&puzzle)?, &mut grader)?)
}

#[wasm_bindgen(skip_typescript)]
pub fn steps(source: JsValue, options: JsValue) -> Outcome {
    let (puzzle, mut grader) = prepare(&source, &options)?;
    js::give(&fields_of(&grader.steps(&puzzle)?, &mut grader)?)
}

#[wasm_bindgen(skip_typescript)]
pub fn repair(source: JsValue, options: JsValue) -> Outcome {
    let options: Options<RepairOptions> = js::keys(&options)?.try_into()?;
    let (puzzle, mut grader) = (puzzle::take(&source, &options.grid)?, options.grader());
    let mut repairs = Vec::new();
    for report in grader.repair(&puzzle, &options.own, &[Field::Grade])? {
        let mut fields = fields_of(&report, &mut grader)?;
        for field in Field::OF_REPAIRING {
            fields[field.to_string()] = json!(report.field(field));
        }
        let edits = report.repair.iter().flat_map(|repair| &repair.edits);
        let changes = edits
            .map(|it| json!({ "text": it.words, "cells": puzzle::places(&puzzle, &it.cells) }));
        fields["changes"] = changes.collect();
        repairs.push(fields);
    }
    js::give(&repairs)
}

fn fields_of(report: &Report, grader: &mut Grader) -> Outcome<Value> {
    let (mut fields, faults) = (json!(report), grader.diagnose(report)?.cells);
    fields["meaning"] = report.rating().map(|rating| rating.meaning()).into();
    fields["faults"] = report.puzzle().map(|it| puzzle::places(it, &faults)).into();
    Ok(fields)
}

#[wasm_bindgen(skip_typescript)]
pub fn walkthrough(source: JsValue, options: JsValue) -> Outcome<String> {
    let (puzzle, mut grader) = prepare(&source, &options)?;
    let report = grader.steps(&puzzle)?;
    let code = match Puzzle::try_from(report.verdict()) {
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
    let mut options: Options<CheckOptions> = js::keys(&options)?.try_into()?;
    options.grid.is_prompt = options.own.reply;
    let (puzzle, mut grader) = (puzzle::take(&source, &options.grid)?, options.grader());
    let mut report = grader.assess(&puzzle, &[])?;
    grader.mark(&mut report, &puzzle::answer(&answer), &options.own)?;
    js::give(&Check::try_from(report)?)
}

#[wasm_bindgen(skip_typescript)]
pub fn hint(source: JsValue, level_or_options: JsValue, work: JsValue) -> Outcome {
    let mut keys = js::keys(&level_or_options)?;
    if !level_or_options.is_object() {
        keys.insert("level".into(), js::take(&level_or_options)?);
    }
    let is_drawn = keys.remove("svg") == Some(true.into());
    let has_stages = keys.remove("stages") == Some(true.into());
    let position = keys.remove("position").filter(|it| !it.is_null());
    let work = position.map_or(Ok(work), |position| js::give(&position))?;
    let mut options: Options<HintOptions> = keys.try_into()?;
    if !work.is_null() && !work.is_undefined() {
        options.own.position = Some(puzzle::answer(&work));
    }
    let puzzle = puzzle::take(&source, &options.grid)?;
    let hint = options.grader().hint(&puzzle, options.own)?;
    let mut fields = json!(hint);
    fields["alternative"] = hint.alternative.map(|pattern| pattern.to_string()).into();
    fields["text"] = hint.to_string().into();
    fields["svg"] = is_drawn.then(|| hint.to_svg()).into();
    if has_stages {
        let moves = fields["steps"].as_array().and_then(|steps| steps.last()?["move"].as_u64());
        fields["stages"] = stages(hint, moves.unwrap_or(0) as usize).into();
    }
    js::give(&fields)
}

/// A picture of each level below the whole, and then of each move.
fn stages(mut hint: Hint, moves: usize) -> Vec<String> {
    let nudges = [(Level::Place, 1), (Level::Technique, 1)].into_iter().filter(|_| moves > 0);
    let mut pictures = Vec::new();
    for (level, step) in nudges.chain((1..=moves).map(|step| (Level::Whole, step))) {
        (hint.level, hint.step) = (level, step);
        pictures.push(hint.to_svg());
    }
    pictures
}

#[wasm_bindgen(skip_typescript)]
pub fn generate(request: JsValue) -> Outcome {
    let keys: Map<_, _> = js::take::<Option<_>>(&request)?.unwrap_or_default();
    let is_list = keys.get("count").is_some_and(|count| !count.is_null());
    let mut options: Options<GenerateOptions> = keys.try_into()?;
    // The library has no clock here, so the time limit is kept by cancelling.
    let limit = options.own.time_limit.take().map_or(USUAL_TIME_LIMIT, |it| it.as_secs_f64());
    let deadline = js::now() + 1000.0 * limit;
    let grader = options.grader().cancel_when(move || js::now() >= deadline);
    let mut made = Vec::new();
    for report in (Generator { grader, ..options.generator(js::random().to_bits()) }).start()? {
        made.extend(report.map_err(|_| Error::OutOfTime)?.puzzle().map(puzzle::describe));
    }
    if (made.len() as u64) < options.own.count.unwrap_or(1) {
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
