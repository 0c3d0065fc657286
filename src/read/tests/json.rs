//! JSON and JSON Lines.

use serde_json::{Value, json};

use super::*;
use crate::read::ReadError;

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
        check_value(&json!([p, s, q]), &[P, S, Q]);
        check_value(&json!({"solution": s, "puzzle": p}), &[P]);
        check_value(&json!({"done": s, "start": p, "id": "2024010112300000"}), &[P]);
        check(&json!({"easy": p, "hard": q}).to_string(), &[P, Q]);
        check_value(&json!({"data": {"puzzles": [{"value": p}, {"value": q}]}, "n": 2}), &[P, Q]);
        check_value(&json!([{"puzzle": 1, "grid": p}, {"puzzle": s}]), &[P, S]);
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
    check(&json!(rows).to_string(), &["1: found 72 cells"]);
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
    check(&text, &["1: broken JSON on line 5", P, P, "5: broken JSON"]);
    check(&format!("{}{}", "[".repeat(500), "]".repeat(500)), &["1: the row holds no puzzle"]);
}

#[test]
fn an_object_keeps_its_other_fields() {
    let records = read(&json!({"id": 7, "puzzle": P, "tags": [], "by": "Ann"}).to_string());
    assert_eq!(names(&records[0]), ["id", "puzzle", "tags", "by"]);
    assert_eq!(columns(&records[0]), ["7", P, "[]", "Ann"]);
    assert_eq!(records[0].label(), "7 Ann");
    assert_eq!(labels(&json!({"easy": P, "hard": Q}).to_string()), ["easy", "hard"]);
}

#[test]
fn a_read_may_end_anywhere_in_a_value() {
    let text = format!("{{\"t\": -1.5e+3, \"puzzle\": \"{P}\"}}\n12.5\n[\"{Q}\"]");
    for at in 0..text.len() {
        let (start, end) = text.as_bytes().split_at(at);
        let (items, _) = of_stream(std::io::Read::chain(start, end), &ReadOptions::default());
        let found =
            Vec::from_iter(items.into_iter().filter_map(Item::record).map(|it| describe(&it)));
        assert_eq!(found, [P, "2: the row holds no puzzle", Q], "{at}");
    }
}

/// A 4×4 killer, with each cell written by a function of its row and column from 0.
fn killer(cell: fn(usize, usize) -> Value) -> Value {
    let cage = |(name, sum): (char, u8)| {
        let cells = "ABBCABDCEFDDEFGG".match_indices(name).map(|(at, _)| cell(at / 4, at % 4));
        json!({"sum": sum, "cells": Vec::from_iter(cells)})
    };
    ('A'..='G').zip([3, 8, 6, 8, 7, 3, 5]).map(cage).collect()
}

#[test]
fn cages_are_read_however_their_cells_count() {
    let rules = "rules=cages=ABBCABDCEFDDEFGG:3-8-6-8-7-3-5";
    let (given, bare) = (format!("2............... {rules}"), format!("................ {rules}"));
    for cages in [
        killer(|row, col| json!([row, col])),
        killer(|row, col| json!([row + 1, col + 1])),
        killer(|row, col| json!(4 * row + col)),
        killer(|row, col| json!(4 * row + col + 1)),
        killer(|row, col| json!(format!("r{}c{}", row + 1, col + 1))),
    ] {
        check_value(&json!({"puzzle": &given[..16], "cages": cages}), &[&given]);
        check_value(&json!({"cages": cages, "data": {"grid": &given[..16]}}), &[&given]);
        check_value(&json!({"cages": cages}), &[&bare]);
    }
}

#[test]
fn rules_that_are_not_read_are_refused() {
    let cages = |cells| json!([{"sum": 3, "cells": cells}]);
    for (key, value, cause) in [
        ("cages", cages(json!([1, 2])), "cannot read the cages: their cells may count from 0 or"),
        ("cages", cages(json!([0, 81])), "cannot read the cages: a cell is not one"),
        ("cages", cages(json!([0, 0])), "cannot read the cages: a cell is in two"),
        ("cages", json!([[3, 0, 1]]), "cannot read the cages: they must be a list of objects"),
        ("cages", json!("AABB:3-7"), "the map of cages has 4 cells"),
        ("cage_sums", json!([3]), "\"cage_sums\" may hold rules"),
        ("constraints", json!({"thermo": [1]}), "\"constraints\" may hold rules"),
        ("meta", json!({"regions": [1]}), "\"regions\" may hold rules"),
    ] {
        check(&json!({"puzzle": P, key: value}).to_string(), &[&format!("1: {cause}")]);
    }
    check_value(
        &json!({"puzzle": P, "cages": [], "constraints": null, "has_regions": false}),
        &[P],
    );
    check(&format!("puzzle,extra_regions\n{P},\n{Q},yes"), &[P, "3: \"extra_regions\" may hold"]);
}

#[test]
fn each_item_or_line_is_one_record() {
    check(
        &json!([P, null, "", {}, Q]).to_string(),
        &[P, "1: the row", "1: the row", "1: the row", Q],
    );
    let row = json!({"a": P, "b": Q});
    check(&format!("null\n{row}\n{row}"), &["1: the row", P, P]);
    assert_eq!(unread(&format!("{row}\n{row}")).len(), 2);
    check(
        &format!("{{\"puzzle\": \"{P}\", \"t\": NaN}}\n{row}"),
        &["1: broken JSON on line 1: NaN is not", P],
    );
}

#[test]
fn json_under_a_comment_or_in_a_fence_keeps_its_rules() {
    let (row, expected) =
        (json!({"puzzle": P, "rules": "diagonal"}), format!("{P} rules=diagonal"));
    for text in
        [format!("```json\n{row:#}\n```"), format!("# Made today\n{row}"), format!("// a\n[{row}]")]
    {
        check(&text, &[&expected]);
    }
    check(&format!("Look:\n{Q}\n{row}"), &[Q, "3: \"rules\" may hold rules"]);
    check(&format!("{{'grid': '{P}', 'cages': [1]}}"), &["1: \"cages\" may hold rules"]);
}

#[test]
fn a_solution_is_no_puzzle_and_no_givens() {
    check(&json!([[P, S, "easy"], [Q, T, "hard"]]).to_string(), &[P, Q]);
    check(&format!("{}\n{}", json!([P, S]), json!([Q, T])), &[P, Q]);
    let chat = json!({"messages": [{"text": "Be brief."}, {"text": P}, {"text": S}]});
    check(&format!("{chat}\n{chat}"), &[P, P]);
    let (cages, bare) = (killer(|row, col| json!([row, col])), ".".repeat(16));
    let bare = format!("{bare} rules=cages=ABBCABDCEFDDEFGG:3-8-6-8-7-3-5");
    check_value(&json!({"cages": cages, "solution": "2314143232414123"}), &[&bare]);
    check_value(&json!({"data": {"groups": cages}}), &[&bare]);
    check_value(&json!({"data": {"cages": cages}}), &[&bare]);
}

#[test]
fn rules_under_other_names_are_not_lost() {
    let (cages, small) = (killer(|row, col| json!([row, col])), "2......1..32....");
    let map = json!([[1, 1, 1, 1], [2, 2, 2, 3], [4, 2, 3, 3], [4, 4, 4, 3]]);
    for row in [
        json!({"puzzle": {"grid": small}, "data": {"cages": cages}}),
        json!({"puzzle": small, "metadata": {"cages": cages}}),
        json!({"puzzle": small, "layout": map}),
        json!({"puzzle": small, "anti_knight": true}),
    ] {
        assert!(matches!(one_puzzle(&row.to_string()), Err(ReadError::UnreadRules(_))), "{row}");
    }
    check_value(&json!({"puzzle": P, "variant": "diagonal"}), &[&format!("{P} rules=diagonal")]);
    check_value(&json!({"puzzle": P, "rules": ["diagonal"]}), &[&format!("{P} rules=diagonal")]);
    let game = json!({"board": replaced(P, 0, "4"), "initialBoard": P});
    assert_eq!(unread(&game.to_string()).len(), 1);
}

#[test]
fn a_solution_under_the_better_name_gives_way_to_its_puzzle() {
    let row = json!({"board": S, "unsolved": P}).to_string();
    check(&row, &[P]);
    assert!(unread(&row).is_empty());
}

#[test]
fn each_numbered_value_of_pandas_is_a_record() {
    let column = json!({"puzzle": {"0": P, "1": null, "2": "1.23E+80", "3": Q}});
    check(&column.to_string(), &[P, "1: the row holds no puzzle", "1: a spreadsheet turned", Q]);
}

#[test]
fn autocorrected_dots_are_read_under_any_key() {
    check(&json!({"mon": P, "tue": Q.replace("...", "…")}).to_string(), &[P, Q]);
}

#[test]
fn pairs_of_small_grids_may_be_nested_lists() {
    let puzzle = json!([[0, 3, 2, 1], [0, 0, 3, 0], [0, 4, 0, 0], [2, 1, 0, 0]]);
    let solution = json!([[4, 3, 2, 1], [1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3]]);
    let line = ".321..3..4..21..";
    check_value(&json!([[puzzle, solution], [7, puzzle, solution, "easy"]]), &[line, line]);
}
