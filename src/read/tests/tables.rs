//! Lists in CSV and TSV.

use super::*;
use crate::board::canonical;
use crate::read::one_puzzle;

#[test]
fn the_puzzle_may_be_in_any_column() {
    for delimiter in [",", ";", "\t"] {
        for text in [
            format!("id,puzzle,solution\n1,{P},{S}\n2,{Q},{T}"),
            format!("solutions,quizzes\n{S},{P}\n{T},{Q}"),
            format!("Nr,Rätsel,Lösung\n1,{P},{S}\n\n,,\n2,{Q},{T}"),
            format!("\"id\",\"Puzzle\"\n\"1\",\"{P}\"\n\"2\",\"{Q}\""),
            format!("puzzle,rating\n{P},3,\npuzzle,rating\n{Q},4,"),
            format!("puzzle,grid\n1,{P}\n2,{Q}"),
            format!("My list,,\n,,\nid,puzzle,x\n1,{P},\n# a note,b,c\n2,{Q},"),
            format!("1,{P},{S}\n2,{Q},{T}"),
        ] {
            check(&text.replace(',', delimiter), &[P, Q]);
        }
    }
}

#[test]
fn a_row_is_one_record() {
    let form = canonical::form(&one_puzzle(P).unwrap()).unwrap();
    check(&format!("canonical,label,puzzle\n{form},{Q},{P}\n,,{S}"), &[P, S]);
    check(&format!("quiz,puzzle\n{P},{P}"), &[P]);
    check(&format!("1,{P},unique,{S},{form},{Q}"), &[P]);
    check(&format!("{P},{form}\n{P},{P}\n{P},{Q}"), &[P, P, P, Q]);
    check(&format!("index,solution\n1,{S}"), &[S]);
}

#[test]
fn a_row_with_no_puzzle_is_not_lost() {
    let empty = "the field \"puzzle\" holds no puzzle";
    let errors = [2, 4].map(|line| format!("{line}: {empty}"));
    check(&format!("id,puzzle,solution\n1,,{S}\n2,{P},\n3,n/a,"), &[&errors[0], P, &errors[1]]);
    check(&format!("puzzle\n\"\"\n{P}\n\"\""), &[&errors[0], P, &errors[1]]);
    let row = "2,,invalid,,,,,,\"a.txt:2: found 80 cells, but a 9×9 has 81\"";
    check(&format!("{row}\n{P}"), &["1: the row holds no puzzle", P]);
    check(&format!("{S}\nmultiple\n{T}"), &[S, "2: the row holds no puzzle", T]);
    check(&format!("id,puzzle,solution\n1,5.3E+80,{S}"), &["2: a spreadsheet turned"]);
}

#[test]
fn a_title_is_no_header() {
    check(&format!("Sudoku, easy\nby Ann, 2020\n{P}\nThe end, at last"), &[P]);
    check(&format!("Puzzle\n{P}\nSolution\n{S}\nPuzzle\n{}\nThe end", bare(Q)), &[P, Q]);
}

#[test]
fn a_row_keeps_its_columns_and_their_names() {
    let text =
        format!("name;puzzle;note\n\"A; \"\"b\"\"\";{P};\"two\nlines\"\n\"x\r\ny\";{Q};\nz;{P};");
    let records = read(&text);
    assert_eq!(records.iter().map(|record| record.line).collect::<Vec<_>>(), [2, 4, 6]);
    assert_eq!(records[0].columns(), ["A; \"b\"", P, "two\nlines"]);
    assert_eq!(records[1].columns(), ["x\r\ny", Q, ""]);
    assert!(
        records.iter().all(|record| record.header().unwrap()[..] == ["name", "puzzle", "note"])
    );
    assert_eq!(read("id,puzzle,grade\n7,1....2....4...23,easy")[0].header().unwrap().len(), 3);
    assert_eq!(read(&format!("7\t{P}\ta b"))[0].columns(), ["7", P, "a b"]);
    assert_eq!(read(&format!("ab12 {P}  7.2"))[0].columns(), ["ab12", P, "7.2"]);
}

#[test]
fn a_stray_quote_swallows_no_rows() {
    check(&format!("puzzle,note\n{P},\"open\n{Q},x\n{P},\"shut\"\n{Q},5\""), &[P, Q, P, Q]);
}

#[test]
fn a_column_named_label_is_the_label() {
    assert_eq!(labels(&format!("index,puzzle,label\n1,{P},\"a, b\"")), ["a, b"]);
}
