//! Lists in CSV and TSV.

use super::*;
use crate::board::canonical;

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
    let form = canonical::form(&one_puzzle(P).unwrap(), &Default::default()).unwrap();
    check(&format!("canonical,label,puzzle\n{form},{Q},{P}\n,,{S}"), &[P, S]);
    check(&format!("quiz,puzzle\n{P},{P}"), &[P]);
    check(&format!("1,{P},unique,{S},{form},{Q}"), &[P]);
    check(&format!("{P},{form}\n{P},{P}\n{P},{Q}"), &[P, P, P]);
    check(&format!("{P},{Q}\n{P},{P}"), &[P, Q, P, P]);
    check(&format!("index,solution\n1,{S}"), &[S]);
}

#[test]
fn a_row_with_no_puzzle_is_not_lost() {
    let empty = "the field \"puzzle\" holds no puzzle";
    let errors = [2, 4].map(|line| format!("{line}: {empty}"));
    check(&format!("id,puzzle,solution\n1,,{S}\n2,{P},\n3,n/a,"), &[&errors[0], P, &errors[1]]);
    check(&format!("puzzle\n\"\"\n{P}\n\"\""), &[&errors[0], P, &errors[1]]);
    let row = "2,,invalid,,,,,,\"a.txt:2: found 80 cells, but a 9×9 has 81\"";
    check(&format!("{row}\n3,{P},,,,,,,"), &["1: column 2 holds no puzzle", P]);
    check(&format!("{S}\nmultiple\n{T}"), &[S, "2: the line holds no puzzle", T]);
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
    assert_eq!(columns(&records[0]), ["A; \"b\"", P, "two\nlines"]);
    assert_eq!(columns(&records[1]), ["x\r\ny", Q, ""]);
    assert!(records.iter().all(|record| names(record) == ["name", "puzzle", "note"]));
    assert_eq!(names(&read("id,puzzle,grade\n7,1....2....4...23,easy")[0]).len(), 3);
    assert_eq!(columns(&read(&format!("7\t{P}\ta b"))[0]), ["7", P, "a b"]);
    assert_eq!(columns(&read(&format!("ab12 {P}  7.2"))[0]), ["ab12", P, "7.2"]);
}

#[test]
fn rows_that_a_stray_quote_swallows_are_told() {
    for name in ["note", "label", "error"] {
        let text = format!("puzzle,{name}\n{P},\"open\n{Q},x\n{P},\"shut\"\n{Q},5\"");
        check(&text, &[P, Q]);
        assert_eq!(unread(&text).len(), 1);
    }
}

#[test]
fn a_column_named_label_is_the_label() {
    assert_eq!(labels(&format!("index,puzzle,label\n1,{P},\"a, b\"")), ["a, b"]);
}

#[test]
fn a_column_that_has_held_a_puzzle_owes_one_in_every_row() {
    for delimiter in [",", ";", "\t"] {
        for (first, more) in [("", ""), ("n/a", ""), ("todo", ""), ("", ",3")] {
            let rows = format!("1,{first},a\n2,{P},b\n3,,c\n4,n/a,d\n5,{Q},e\n");
            let rows = rows.replace('\n', &format!("{more}\n")).replace(',', delimiter);
            let lacks = |line| format!("{line}: column 2 holds no puzzle");
            check(&rows, &[&lacks(1), P, &lacks(3), &lacks(4), Q]);

            let header = format!("id,feladat,label{}\n", more.replace('3', "n"));
            let text = header.replace(',', delimiter) + &rows;
            let lacks = |line| format!("{line}: the field \"feladat\" holds no puzzle");
            check(&text, &[&lacks(2), P, &lacks(4), &lacks(5), Q]);
            assert_eq!(labels(&text), ["a", "b", "c", "d", "e"]);
            assert_eq!(read(&text.repeat(2)).len(), 10, "{text}");
        }
    }
    check(&format!("name,start\nAnn,\nBo,{P}\nCy,lost"), &["2: the field", P, "4: the field"]);
    check(&format!("My list,,\n1,{P},a\nAnd now, at last, more\n2,{Q},b"), &[P, "3: column 2", Q]);
    check(
        &format!("id,f,l\n1,{P},a\n2,\nMore\n3,,c"),
        &[P, "3: the field", "4: the row", "5: the field"],
    );
    check(&format!("id,f,l\n1,,a\n2,{},b\n3,{Q},c", &P[1..]), &["2: the field", "3: found 80", Q]);
    check(&format!("1,{P},a\nn;f\n1;{Q}\n2;"), &[P, "2: ", Q, "4: "]);
    check(&format!(",0\n0,{P}\n1,{Q}"), &[P, Q]);
}

#[test]
fn a_column_for_each_cell_may_have_others_beside_it() {
    let names: Vec<_> = (0..81).map(|cell| format!("c{cell}")).collect();
    for blank in ["0", ""] {
        let [p, q] = [P, Q].map(|line| pieces(line, 1).join(",").replace('.', blank));
        let text = format!("id,{},label\n1,{p},easy\n2,{q},7", names.join(","));
        check(&text, &[P, Q]);
        assert_eq!(labels(&text), ["easy", "7"]);
    }
}

#[test]
fn a_puzzle_that_became_a_number_is_a_record() {
    for text in ["id;puzzle\n3;4,08039E+80", "id;puzzle\n3;4,5E+80", "Mine\n3,5E+80,a"] {
        check(text, &["2: a spreadsheet turned the puzzle into a number"]);
    }
}

#[test]
fn a_header_may_have_any_names_over_drawn_grids_or_cells() {
    let text = format!("input,output\n\"{}\",\"{}\"\n\"{}\",x", bare(P), bare(S), bare(Q));
    check(&text, &[P, Q]);
    let names = Vec::from_iter((0..81).map(|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1)));
    check(&format!("id,{}\n7,{}", names.join(","), pieces(P, 1).join(",")), &[P]);
}

#[test]
fn a_damaged_first_puzzle_does_not_make_the_solutions_the_puzzles() {
    check(&format!("{},{S}\n{Q},{T}", &P[1..]), &["1: found 80 cells", Q]);
    check(&format!("x\ty\n1.23E+80\t{S}\n{Q}\t{T}"), &["2: a spreadsheet turned", Q]);
    check(&format!("1,{S}\n2,{T}"), &[S, T]);
}

#[test]
fn lost_leading_zeros_are_named_as_a_cause() {
    let number = P.replace('.', "0");
    let cause = "2: found 73 cells, but a 9×9 has 81: a spreadsheet may have dropped its leading";
    check(&format!("puzzle,solution\n{},{S}", number.trim_start_matches('0')), &[cause]);
    assert!(!describe(&read(&number[..80])[0]).contains("zeros"));
}

#[test]
fn a_map_is_read_under_any_name_and_may_be_missing() {
    let (givens, map) = ("2......1..32....", "1111222342334443");
    let jigsaw = describe(&read(&format!("puzzle,map\n{givens},{map}"))[0]);
    assert!(jigsaw.contains("rules="));
    check(&format!("puzzle,jigsaw\n{givens},{map}"), &[&jigsaw]);
    check(&format!("puzzle,map\n{P},NA"), &[P]);
}
