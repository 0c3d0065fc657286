//! Every format that we write reads back, at every size and in every alphabet.

use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};

use crate::support::{Layout, Square, VARIANTS, lines, rng, rows, run};

const FORMATS: [&str; 4] = ["csv", "tsv", "json", "jsonl"];

fn field(name: &str, flags: &[&str], input: &str) -> Vec<Value> {
    let rows = rows(&[&["batch", "--columns", name], flags].concat(), input);
    rows.iter().map(|row| row[name].clone()).collect()
}

/// Seeded puzzles as lines, in each alphabet of their size.
fn alphabets(layout: Layout) -> Vec<Vec<String>> {
    let mut rng = rng(layout.size as u64);
    let clues = layout.size.pow(2) * if layout.size > 9 { 4 } else { 2 } / 5;
    let squares: Vec<_> = (0..2).map(|_| Square::random(layout, clues, &mut rng)).collect();
    let write = |symbol: &dyn Fn(u8) -> String, between: &str| {
        let cell = |&digit: &u8| if digit == 0 { ".".into() } else { symbol(digit) };
        let line = |it: &Square| it.cells.iter().map(cell).collect::<Vec<_>>().join(between);
        squares.iter().map(line).collect()
    };
    let mut alphabets = vec![
        squares.iter().map(Square::to_string).collect(),
        write(&|digit| char::from(b'a' + digit - 1).into(), ""),
    ];
    if layout.size > 9 {
        alphabets.push(write(&|digit| digit.to_string(), " "));
        alphabets
            .push(write(&|digit| char::from_digit((digit - 1).into(), 36).unwrap().into(), ""));
    }
    alphabets
}

#[test]
fn every_size_and_alphabet_reads_back() {
    let boxed = [(2, 2), (2, 3), (2, 4), (3, 3), (2, 5), (3, 4), (3, 5), (4, 4), (5, 5)];
    let layouts = boxed.map(|(rows, cols)| Layout::boxed(rows, cols));
    for layout in layouts.into_iter().chain([Layout::latin(5), Layout::latin(6)]) {
        let flags = &layout.flags()[..];
        for puzzles in alphabets(layout) {
            let input = lines(&puzzles);
            let write = |args: &[&str]| run(&[args, flags].concat(), &input).stdout;
            for format in FORMATS {
                let output = write(&["batch", "--format", format]);
                assert_eq!(field("givens", flags, &output), puzzles, "{output}");
            }
            let output = write(&["batch", "--no-header"]);
            assert_eq!(field("givens", flags, &output), puzzles, "{output}");
            let solutions = field("solution", flags, &input);
            assert!(solutions.iter().all(Value::is_string));
            let output = write(&["solve", "--format", "line"]);
            assert_eq!(field("givens", flags, &output), solutions, "{output}");
            let output = write(&["solve"]);
            assert_eq!(field("givens", flags, &output), puzzles, "{output}");
        }
    }
}

#[test]
fn rules_travel_with_their_puzzles_in_every_format() {
    let mut rng = rng(1);
    let layouts = VARIANTS.map(Layout::under).into_iter().chain([Layout::CLASSIC]);
    let squares: Vec<_> = layouts.map(|it| Square::random(it, it.size * 3, &mut rng)).collect();
    let line = |it: &Square| match it.layout.rules {
        "" => it.to_string(),
        rules => format!("{it} rules={rules}"),
    };
    // A table's first row sets its columns, so each order is a case of its own.
    for input in [lines(squares.iter().map(line)), lines(squares.iter().rev().map(line))] {
        let read = |text: &str| rows(&["batch", "--columns", "puzzle,rules,status,grade"], text);
        let expected = read(&input);
        assert!(expected.len() == squares.len() && expected.iter().all(|it| it["grade"].is_u64()));
        let formats = FORMATS.map(|format| vec!["batch", "--format", format]);
        let others = ["batch --no-header", "batch --format line", "batch --keep", "solve"];
        for args in formats.into_iter().chain(others.map(|it| it.split(' ').collect())) {
            let output = run(&args, &input).stdout;
            let found = read(&output);
            assert_eq!(found.len(), expected.len(), "{args:?}\n{output}");
            found.iter().zip(&expected).for_each(|(a, b)| assert_eq!(a, b, "{args:?}\n{output}"));
        }
        let solutions = run(&["solve", "--format", "line"], &input).stdout;
        assert_eq!(field("rules", &[], &solutions), field("rules", &[], &input));
        assert!(field("status", &[], &solutions).iter().all(|status| status == "unique"));
    }
}

#[test]
fn a_row_is_one_record_whatever_its_fields_and_status() {
    let puzzle = Square::random(Layout::CLASSIC, 28, &mut rng(1)).to_string();
    let solution = field("solution", &[], &puzzle)[0].as_str().unwrap().to_owned();
    let (short, clashing) = (&puzzle[1..], format!("11{}", &puzzle[2..]));
    let input = format!(
        "note,quiz\n=1+1,{puzzle}\nx,{short}\n\"a,\nb\",{clashing}\n,{}\n{puzzle},{solution}\n",
        ".".repeat(81)
    );
    let statuses = field("status", &[], &input);
    assert_eq!(statuses, ["unique", "invalid", "invalid", "multiple", "unique"]);
    let commands: [&[&str]; 4] = [
        &["batch"],
        &["batch", "--keep"],
        &["batch", "--columns", "label,canonical,solution,error,puzzle"],
        &["solve"],
    ];
    let steps = ["json", "jsonl"].map(|format| (&["grade", "--steps"][..], format));
    let one_column = (&["batch", "--columns", "puzzle"][..], "csv");
    let tables = commands.into_iter().flat_map(|command| FORMATS.map(|format| (command, format)));
    for (command, format) in tables.chain(steps).chain([one_column]) {
        let output = run(&[command, &["--format", format]].concat(), &input).stdout;
        assert_eq!(field("status", &[], &output), statuses, "{output}");
    }
}

#[test]
fn a_position_reads_back_with_its_pencilmarks() {
    let classic = format!("....5....1.3.....9{}", "123456789".repeat(79));
    for position in [&classic, "1 234 234 24 23 24 1 34 234 1 234 234 234 23 24 1234"] {
        for format in FORMATS {
            let output = run(
                &["batch", "--columns=puzzle,solution,pencilmarks", "--format", format],
                position,
            )
            .stdout;
            assert_eq!(field("pencilmarks", &[], &output), [position], "{output}");
        }
    }
}

/// Each is text that some reader would take for something else.
const LABELS: [&str; 18] = [
    "# 2",
    "//cdn/3",
    "rules=diagonal",
    "regions=1111222233334444",
    "=1+1",
    "a, \"b\"; c",
    "“Für” Élise – …",
    "[[1]]",
    "{\"puzzle\": 1}",
    "puzzle",
    "invalid",
    "1 2 3 4 5 6 7 8 9",
    "2......1..32....",
    ".739....2.4......69.6...........98......2...1...7...9.2...8..191.8.36.7...4.....3",
    "3x3:9a1f4c2a8_6",
    "5.3E+80",
    "<b>?</b>",
    "two\nlines",
];

#[test]
fn mixed_sizes_and_rules_with_awkward_labels_read_back_from_every_format() {
    let small = ["regions=1222111233334444", "regions=1111231222344523445533455"];
    let mut layouts: Vec<_> = VARIANTS.into_iter().chain(small).map(Layout::under).collect();
    layouts.extend([4, 6, 8].map(|size| Layout::sized(size, "diagonal")));
    layouts.extend(
        [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25].map(|it| Layout::sized(it, "")),
    );
    let mut rng = rng(23);
    let clues = |size: usize| if size > 9 { size * size * 4 / 5 } else { 0 };
    let mut squares: Vec<_> =
        layouts.into_iter().map(|it| Square::random(it, clues(it.size), &mut rng)).collect();
    for _ in 0..4 {
        squares.shuffle(&mut rng);
        let object = |it: &Square| {
            let label = LABELS.choose(&mut rng);
            json!({"label": label, "puzzle": it.to_string(), "rules": it.layout.rules})
        };
        let objects: Vec<_> = squares.iter().map(object).collect();
        let read = |text: &str, columns| rows(&["batch", "--columns", columns], text);
        let input = lines(&objects);
        for (row, object) in read(&input, "givens,label").iter().zip(&objects) {
            assert_eq!((&row["givens"], &row["label"]), (&object["puzzle"], &object["label"]));
        }
        let check = |command: &str, columns, input: &str| {
            let output = run(&Vec::from_iter(command.split(' ')), input).stdout;
            let (found, expected) = (read(&output, columns), read(input, columns));
            found.iter().zip(&expected).for_each(|(a, b)| assert_eq!(a, b, "{command}\n{output}"));
            assert_eq!(found.len(), objects.len(), "{command}\n{output}");
        };
        // Where a row is one line, a line break is spelled out.
        let one_line = input.replace("\\n", " ");
        for format in ["csv", "json", "jsonl", "tsv", "text"] {
            let input = if ["tsv", "text"].contains(&format) { &one_line } else { &input };
            for flags in ["--columns=label,puzzle,rules", "--columns=rules,puzzle,label"] {
                check(&format!("batch --format={format} {flags}"), "puzzle,rules,label", input);
            }
            check(&format!("batch --format={format}"), "puzzle,rules", input);
            check(&format!("batch --format={format} --keep"), "puzzle,rules", input);
        }
        for command in ["batch --format=line", "batch --no-header", "solve"] {
            check(command, "puzzle,rules", &input);
        }
    }
}
