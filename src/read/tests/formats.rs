//! What a known format claims is not guessed at, and what it leaves unread is told.

use serde_json::json;

use super::coded::{solo, wiki};
use super::*;

#[test]
fn a_row_with_a_puzzle_is_a_record_whatever_it_starts_with() {
    for start in ["# 2", "#", "//cdn/3", "[[1]]", "[{a}]"] {
        check(&format!("name,puzzle\n{start},{P}\n# a note, no more\n{start},{Q}"), &[P, Q]);
        check(&format!("a\t{P}\n{start}\t{Q}\n{start}\t{}", &P[1..]), &[P, Q, "3: found 80"]);
    }
    check(&format!("# 1,{P}\nb,{Q}"), &[P, Q]);
    check(&format!("{P}\n# {Q}"), &[P]);
}

#[test]
fn only_a_column_for_rules_or_the_puzzles_own_cell_states_them() {
    let diagonal = format!("{P} rules=diagonal");
    for name in ["label", "note"] {
        let text = format!("puzzle,{name}\n{P},rules=diagonal\n{diagonal},x\n{P},rules=no");
        check(&text, &[P, &diagonal, P]);
        assert_eq!(labels(&text), ["rules=diagonal", "x", "rules=no"]);
    }
    for header in ["puzzle,rules\n", "column1,column2\n", ""] {
        check(&format!("{header}{P},rules=diagonal"), &[&diagonal]);
    }
}

#[test]
fn a_sentence_under_rules_gives_way_to_the_users_own() {
    let given = ReadOptions { has_rules: true, ..Default::default() };
    let table = |rules| format!("puzzle,rules\n{P},{rules}");
    let object = |rules| json!({"puzzle": P, "rules": rules}).to_string();
    for text in [table("Fill in every row"), object("Fill in every row")] {
        check_with(&given, &text, &[P]);
        assert!(read(&text)[0].puzzle.is_err());
    }
    assert!(typed(&object("killer"), &given)[0].puzzle.is_err());
}

#[test]
fn puzzles_beside_the_named_ones_are_told() {
    let spaced = pieces(Q, 1).join(" ");
    let fields = |text: &str| {
        Vec::from_iter(unread(text).iter().map(|it| it.split('"').nth(1).unwrap().to_owned()))
    };
    assert_eq!(fields(&format!("puzzle,next\n{P},{Q}\n{P},{spaced}")), ["next", "next"]);
    assert_eq!(fields(&json!({"puzzle": P, "old": [{"puzzle": Q}]}).to_string()), ["old"]);
    assert!(unread(&format!("puzzle,done,copy,position\n{P},{S},{P},{Q}")).is_empty());
    assert!(
        unread(&json!({"puzzle": P, "done": S, "at": "2024-01-01T10:00"}).to_string()).is_empty()
    );
}

#[test]
fn in_json_a_key_may_be_a_puzzle_and_a_number_is_none() {
    for values in [[json!(S), json!(T)], [json!(3), json!({"solution": T})]] {
        check(&json!({P: values[0], Q: values[1]}).to_string(), &[P, Q]);
    }
    check(&json!({S: P}).to_string(), &[P]);
    let small = "3040000001020000";
    let text = format!("{{\"puzzle\": {small}}}\n{{\"at\": {small}, \"t\": [41.27308459201357]}}");
    check(&text, &[&small.replace('0', "."), "2: the row holds no puzzle"]);
}

#[test]
fn a_row_of_our_own_is_one_record() {
    let row = json!({"puzzles": Q, "input_puzzle": Q, "puzzle": null, "status": "invalid"});
    check(&row.to_string(), &["1: the field \"puzzle\""]);
}

#[test]
fn a_heading_of_our_own_is_only_a_label() {
    let grid =
        "┌─────┬─────┐\n│ 2 . │ . . │\n│ . . │ . 1 │\n│ . . │ 3 2 │\n│ . . │ . . │\n└─────┴─────┘";
    let text = format!("Puzzle 1: rules=diagonal {P} (a.txt:3)\n{grid}");
    check(&text, &["2......1..32...."]);
    assert_eq!(labels(&text), [format!("rules=diagonal {P}")]);
    check(&format!("Puzzle 1: {P} (time 3:45)\nPuzzle 2: {Q}"), &[P, Q]);
}

#[test]
fn a_code_brings_its_rules() {
    let map = "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3);
    for (kind, tag, rules) in [("X9B", "X", "diagonal"), ("w9b", "H", "windoku")] {
        let expected = format!("{P} rules={rules}");
        check(&wiki(P).replace("S9B", kind), &[&expected]);
        check(&format!("{P}||{tag}"), &[&expected]);
    }
    check(&wiki(P).to_lowercase(), &[P]);
    check(&format!("{P}||P\n{P}||E"), &["1: \"P\" is not a rule", "2: \"E\" is not a rule"]);
    check(&wiki(P).replace("S9B", "J9B"), &["1: it is a link from SudokuWiki in a packing"]);
    let jigsaw = format!("https://www.SudokuWiki.org/jigsaw.aspx?bd={}", P.replace('.', "0"));
    check(&jigsaw, &["1: a jigsaw needs its map"]);
    assert_eq!(one_puzzle(&format!("{jigsaw}&map={map}")), one_puzzle(&format!("{P} {map}")));
    let cells = solo("", P);
    let saved =
        format!("SAVEFILE:3:abc\nPARAMS  :4:3x3x\nDESC    :70{cells}\nAUXINFO :81:{S}\n{Q}");
    check(&saved, &[&format!("{P} rules=diagonal"), Q]);
    assert!(skipped(&saved).is_empty());
}

#[test]
fn a_code_that_cannot_be_used_says_what_it_is() {
    for (code, kind) in [
        (&*format!("2x3::k:{}", "3072:".repeat(36)), "it is a killer's code from the forums"),
        (&format!("SumoCueV1=12{}", "+0=7".repeat(40)), "it is a killer's code from SumoCue"),
        ("https://sudokupad.app/abc123", "it is a short link"),
        ("https://sudokupad.app/sclN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKL", "it is a link in"),
        (
            "https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54",
            "the link is damaged",
        ),
    ] {
        check(&format!("{code}\n{P}"), &[&format!("1: {kind}"), P]);
    }
    let link = "https://sudokupad.app/abc123";
    check(&format!("{P} {link}\nPlay it at {link}\n{}", json!({"url": link, "cells": Q})), &[P, Q]);
}

#[test]
fn a_question_mark_is_a_blank_unless_there_are_others() {
    let marked = P.replace('.', "?");
    for text in [
        marked.clone(),
        bare(&marked),
        pieces(&marked, 1).join(" "),
        json!(pieces(&marked, 1)).to_string(),
    ] {
        check(&text, &[P]);
    }
    check(&drawn(&marked, "# # # | # # # | # # #").join("\n"), &[P]);
    check("2??????1??32????", &["2......1..32...."]);
    check(
        &format!("Can you solve {P}?\nhttp://example.org/?{Q}"),
        &[P, "2: it is a link to a page"],
    );
    check(&replaced(P, 8, "?"), &["1: r1c9 holds '?'"]);
    check(&bare(&replaced(P, 9, "?")), &["1: r2c1 holds '?'"]);
}

#[test]
fn a_sheet_may_pad_its_title() {
    for title in ["Week 12,", "Week 3,", "2024,", "Week,12", "Monday,Easy 1"] {
        let text = format!("{title},,,,,,,\n{}\n{title},,,,,,,\n{}", sheet(P), sheet(Q));
        check(&text, &[P, Q]);
    }
}

#[test]
fn small_grids_are_read_as_programs_and_people_write_them() {
    let (line, puzzle) =
        ("[[3, *, 4, *], [*, *, *, *], [*, 1, *, 2], [*, *, *, *]]\n", "3.4......1.2....");
    check(&line.repeat(4), &[puzzle; 4]);
    check("0, 0, 4, 3,\n3, 4, 1, 2,\n1, 3, 2, 4,\n4, 2, 3, 1", &["..43341213244231"]);
    check(
        "   c1 c2 c3 c4\nr1 3 . | 4 .\nr2 . . | . .\n- - - -\nr3 . 1 | . 2\nr4 . . | . .",
        &[puzzle],
    );
    let six = "1...............2..................3 rules=diagonal";
    check(&format!("{P}\n{six}"), &[P, six]);
}

#[test]
fn the_format_may_be_given() {
    let given = |format| ReadOptions { format: Some(format), ..Default::default() };
    let table = format!("1,{P}\nThe end");
    check(&table, &[P, "2: the row holds no puzzle"]);
    check_with(&given(InputFormat::Text), &table, &[P]);
    check_with(&given(InputFormat::Table), &format!("{P}\nlost\n{Q}"), &[P, "2: the row", Q]);
    check_with(&given(InputFormat::Json), &format!("\"{P}\"\nnull"), &[P, "2: the row"]);
    check_with(&given(InputFormat::Json), P, &["1: broken JSON"]);
    check_with(
        &given(InputFormat::Sheet),
        &format!("{Q}\n{}", sheet(P).replace(',', "\t")),
        &[Q, P],
    );
}
