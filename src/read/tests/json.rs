//! JSON and JSON Lines.

use serde_json::{Value, json};

use super::*;

fn flat(line: &str, blank: &Value) -> Vec<Value> {
    line.chars().map(|it| it.to_digit(10).map_or(blank.clone(), Value::from)).collect()
}

/// A puzzle in each form that JSON gives one.
fn forms(line: &str) -> Vec<Value> {
    let nested = |blank| flat(line, &blank).chunks(9).collect::<Vec<_>>().into();
    let strings: Vec<_> = pieces(line, 9).iter().map(|row| pieces(row, 1)).collect();
    let mut forms = vec![json!(line), json!(bare(line)), json!(pieces(line, 9)), json!(strings)];
    for blank in [json!(0), json!(null), json!(""), json!(".")] {
        forms.extend([json!(flat(line, &blank)), nested(blank)]);
    }
    forms
}

fn check_value(value: &Value, expected: &[&str]) {
    check(&value.to_string(), expected);
    check(&format!("{value:#}"), expected);
    check(&format!("{value:#}\n{value:#}").replace('\n', "\r\n"), &expected.repeat(2));
}

#[test]
fn puzzles_are_found_in_any_structure() {
    for ((p, q), s) in forms(P).into_iter().zip(forms(Q)).zip(forms(S)) {
        if p.is_array() {
            check_value(&p, &[P]);
        }
        check_value(&json!([p, q]), &[P, Q]);
        check_value(&json!([p, s, q]), &[P, Q]);
        check_value(&json!({"solution": s, "puzzle": p}), &[P]);
        check_value(&json!({"done": s, "start": p, "id": "2024010112300000"}), &[P]);
        check_value(&json!({"easy": p, "hard": q}), &[P, Q]);
        check_value(&json!({"data": {"puzzles": [{"value": p}, {"value": q}]}, "n": 2}), &[P, Q]);
        check_value(&json!([{"puzzle": 1, "grid": p}, {"puzzle": s}, {"about": "us"}]), &[P, S]);
    }
    check(
        &format!("{{\"puzzle\": {}}}", replaced(P, 0, "4").replace('.', "0")),
        &[&replaced(P, 0, "4")],
    );
}

#[test]
fn what_is_derived_from_a_puzzle_is_no_record() {
    let row =
        json!({"label": Q, "puzzle": P, "solution": S, "canonical": Q, "steps": [{"text": Q}]});
    check_value(&row, &[P]);
    check_value(&json!({"index": 1, "solution": S}), &[S]);
}

#[test]
fn a_bad_puzzle_is_a_record_with_its_own_line() {
    let short = json!(flat(&P[1..], &json!(0)));
    check(&format!("{:#}", json!([P, P[1..], Q])), &[P, "3: found 80 cells", Q]);
    check(&json!({"cells": short}).to_string(), &["1: found 80 cells"]);
    let rows = pieces(&P[1..], 9).iter().map(|row| flat(row, &json!(0))).collect::<Vec<_>>();
    check(&json!(rows).to_string(), &["1: row 9 of the grid"]);
    let rows = [json!({"puzzle": null, "id": 1}), json!({"status": "invalid"})];
    check(&format!("{}\n{}", rows[0], rows[1]), &["1: the field", "2: the row holds no puzzle"]);
}

#[test]
fn broken_json_loses_nothing_else() {
    let row = json!({"id": 1, "puzzle": P, "n": 2}).to_string();
    for length in 2..row.len() {
        let text = format!("{row}\n{}\n{row}\n{row}", &row[..length]);
        check(&text, &[P, "2: broken JSON", P, P]);
    }
    check(&format!("[\n{row},\n{row},\n"), &[P, P, "4: broken JSON on line 4: the array"]);
    check(&format!("[\n\"{P}\",\n\"{Q}\",\n]"), &[P, Q]);
    let text = format!("{{\n\"a\": [\n{row},\n{row},\n]\n}}");
    check(&text, &["1: broken JSON on line 5", P, P]);
    check(&format!("{}{}", "[".repeat(500), "]".repeat(500)), &["1: broken JSON"]);
}

#[test]
fn an_object_keeps_its_other_fields() {
    let records = read(&json!({"id": 7, "puzzle": P, "tags": [], "by": "Ann"}).to_string());
    assert_eq!(records[0].header().unwrap()[..], ["id", "puzzle", "tags", "by"]);
    assert_eq!(columns(&records[0]), ["7", P, "[]", "Ann"]);
    assert_eq!(records[0].label(), "7 Ann");
    assert_eq!(labels(&json!({"easy": P, "hard": Q}).to_string()), ["easy", "hard"]);
}
