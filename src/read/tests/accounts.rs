//! Every line is accounted for, and nothing is invented.

use super::grids::styles;
use super::*;

#[test]
fn what_belongs_to_a_record_is_not_skipped() {
    for (puzzle, solution) in styles(P).iter().zip(styles(S)) {
        let text = format!("# A comment\n\nMonday\n{puzzle}\n\nSolution\n{solution}\n// The end\n");
        assert_eq!((read(&text).len(), skipped(&text)), (1, vec![]), "{text}");
    }
    for text in [
        format!("id,puzzle,note\n1,{P},\"two\nlines\"\n,,\n2,{Q},"),
        format!("  1 2 3 4 5 6 7 8 9\n{}", drawn(P, "  # # # # # # # # #").join("\n")),
        format!("[Puzzle]\n{}\n[State]\n{}", bare(P), bare(Q)),
        format!("{{\"by\": \"Ann\",\n\"tags\": [\"a\"],\n\"puzzle\": \"{P}\"}}"),
        format!("[\n\"{P}\",\n\"{S}\"\n]"),
    ] {
        assert!(!read(&text).is_empty() && skipped(&text).is_empty(), "{text}");
    }
}

#[test]
fn every_other_line_is_skipped_in_its_place() {
    assert_eq!(skipped(&format!("49151\n{P}\nwords\n=====\n\n{Q}\n12 34\nThe end")), [1, 3, 7, 8]);
    assert_eq!(skipped(&format!("My book\nMonday\n{}\nby Ann", bare(P))), [1, 12]);
    assert_eq!(skipped(&format!("My list\nid,puzzle\n1,{P}\n2\n3,{Q}")), [1]);
    assert_eq!(skipped(&"no puzzle here\n".repeat(20_000)).len(), 20_000);
}

#[test]
fn what_is_nearly_a_puzzle_is_a_record() {
    let zeros = Q.replace('.', "0");
    for length in 14..81 {
        check(&format!("{zeros}\n{}", &zeros[..length]), &[Q, "2: found"]);
    }
    let lost: Vec<_> =
        pieces(&zeros, 9).iter().map(|row| row.trim_start_matches('0').to_owned()).collect();
    let (lost, error) = (lost.join("\n"), ": row 1 of the grid");
    check(
        &format!("Grid 1\n{lost}\nGrid 2\n{lost}"),
        &[&format!("2{error}"), &format!("12{error}")],
    );
    check(&format!("{lost}\n\n{lost}"), &[&format!("1{error}"), &format!("11{error}")]);
    check(&format!("[\"{P}\", \"{Q}\","), &[P, Q, "1: broken JSON on line 1: the array"]);
    check(&format!("{P} {} {Q}", &Q[..40]), &[P, "1: found 40 cells", Q]);
    let wide: String = Q.chars().flat_map(|symbol| [symbol, '\0']).collect();
    check(
        &format!("{P}\n{wide}\r\0\n\0{wide}"),
        &[P, "2: the line has NUL", "4: the line has NUL"],
    );
    check("id,puzzle\n1,\n2,lost", &["2: the field", "3: the field"]);
}

#[test]
fn a_quoted_cell_that_swallows_rows_is_told() {
    let text = format!("id,puzzle,source\n1,{P},\"\n2,{Q},\"\n3,{Q},Weekly");
    check(&text, &[P, Q]);
    assert!(matches!(&unread(&text)[..], [cause] if cause.ends_with("mend the quotes")));
    assert_eq!(skipped(&format!("note,puzzle\n\"two\nlines\",{P}")), [0_u64; 0]);
}

#[test]
fn nothing_is_invented() {
    let floats = pieces(S, 9).into_iter().map(|row| {
        let numbers = pieces(&row, 3).into_iter().map(|it| format!("{}.{}", &it[..1], &it[2..]));
        numbers.collect::<Vec<_>>().join(" ")
    });
    for other in [
        format!("Chapter one {} 3", ".".repeat(36)),
        format!("Index {}17", ". ".repeat(36)),
        format!("Preface{}9", ".".repeat(73)),
        "__xpg_strerror_r) __nonnull ((2))\n  __attr_access ((__write_only__, 2, 3));".into(),
        "[1.23 2.34 3.41 4.12]".into(),
        "2024-01-01 10:00:11 INFO started\n".repeat(10),
        "let value_0 = grid[9];\n".repeat(7),
        "719,107,556,407,597,554".into(),
        "and then then then then goes".into(),
        floats.collect::<Vec<_>>().join("\n"),
        "solve(Name, Puzzle, Size),\nprint(Puzzle, Size),".into(),
        "load(Name,Puzzle,Size),\ncheck(Puzzle,Size),".into(),
    ] {
        check(&other, &[]);
        check(&format!("{other}\n{P}\n{other}\n\n{}", bare(Q)), &[P, Q]);
    }
}

#[test]
fn a_size_that_is_not_offered_is_named() {
    for size in [11, 13, 19] {
        let cell = |index: usize| match (index / size * 7 + index) % size {
            digit if (index * index + index / size) % 5 < 2 => (digit + 1).to_string(),
            _ => ".".into(),
        };
        let cells: Vec<_> = (0..size * size).map(cell).collect();
        let grid = cells.chunks(size).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
        let error = format!("1: no boxes fit a grid of size {size}");
        check(&format!("{grid}\n{P}"), &[&error, P]);
        check(&cells.join(" "), &[&error]);
    }
}

#[test]
fn only_a_saved_games_sections_belong_to_its_puzzle() {
    let text = format!("[Puzzle]\n{}\n\n[Saturday]\n{}\n[Sunday]\n{}", bare(P), bare(Q), bare(P));
    check(&text, &[P, Q, P]);
    assert_eq!(labels(&text), ["", "Saturday", "Sunday"]);
    check(&format!("[Puzzle]\n{0}\n[State]\n{0}\n{1}", bare(P), bare(Q)), &[P, Q]);
}
