//! The binary reads puzzles as people keep them, and reads back all that it writes.

mod bytes;
mod links;
mod round_trip;
mod whole_text;
mod workbooks;

use std::path::Path;

use crate::support::{project_path, rows, run};

/// The records of a file, as the values of one field.
fn field_of(file: &Path, field: &str) -> Vec<String> {
    let rows = rows(&["batch", "--columns", field, file.to_str().unwrap()], "");
    rows.iter().map(|row| row[field].as_str().unwrap_or_default().to_owned()).collect()
}

#[test]
fn every_sample_holds_the_same_two_puzzles() {
    let puzzles = [
        "........72.....3.1..7..65...4...5.6..3..9..4..8.3..2..86..4..1....1.........89...",
        ".27...54........9....3....2...8...1.3.4......651.7.43.1..9.....9...5...1....2..5.",
    ];
    let samples: Vec<_> = project_path("tests/it/inputs/samples").read_dir().unwrap().collect();
    assert!(!samples.is_empty());
    for sample in samples.into_iter().map(|entry| entry.unwrap().path()) {
        assert_eq!(field_of(&sample, "givens"), puzzles, "{sample:?}");
        assert_eq!(field_of(&sample, "status"), ["unique"; 2], "{sample:?}");
    }
}

#[test]
fn pencilmarks_narrow_the_puzzle() {
    let sample = std::fs::read_to_string(project_path("tests/it/inputs/samples/hodoku.txt"));
    // The solution has 4 in r1c1.
    let rows = rows(&["batch", "--columns", "status"], sample.unwrap().replace("111", "411"));
    assert_eq!(rows[0]["status"], "unsolvable");
}

#[test]
fn a_near_miss_is_reported_with_its_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("list.txt");
    std::fs::write(&file, format!("Title\n{}\n2......1..32....\n", "1.".repeat(40))).unwrap();
    let run = run(&["batch", "--columns", "status", file.to_str().unwrap()], "");
    assert_eq!((run.code, run.stdout.as_str()), (1, "status\ninvalid\nunique\n"));
    assert!(run.stderr.contains("list.txt:2: found 80 cells"), "{}", run.stderr);
}

#[test]
#[ignore = "needs the files that SUDOGRADE_INPUTS names"]
fn files_from_other_programs_give_their_expected_records() {
    let folder = std::env::var_os("SUDOGRADE_INPUTS").expect("SUDOGRADE_INPUTS names the inputs");
    let folder = Path::new(&folder);
    let expected = std::fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap();
    assert!(expected.lines().count() > 1);
    for row in expected.lines().skip(1) {
        let [file, count, first, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let puzzles = field_of(&folder.join(file), "givens");
        assert_eq!((puzzles.len(), &*puzzles[0]), (count.parse().unwrap(), first), "{file}");
        assert!(puzzles.iter().all(|puzzle| puzzle.len() == 81), "{file}");
    }
}

#[test]
fn skipped_lines_are_told_once_or_are_records_if_strict() {
    let input = "49151\n2......1..32....\n# a comment\n\nThe end\n";
    let told = run(&["batch", "--columns=line"], input);
    let notice = "sudograde: skipped 2 lines, the first at stdin:1: --strict reports each\n";
    assert_eq!((told.code, told.stdout.as_str(), told.stderr.as_str()), (0, "line\n2\n", notice));
    for command in ["solve", "grade", "hint", "print"] {
        assert!(run(&[command], input).stderr.contains("skipped 2 lines"), "{command}");
    }
    let strict = run(&["batch", "--columns=line,status", "--strict", "--no-header"], input);
    assert_eq!((strict.code, strict.stdout.as_str()), (1, "1,invalid\n2,unique\n5,invalid\n"));
    assert!(!strict.stderr.contains("skipped"));

    let swallowed = run(&["batch"], "puzzle,note\n1....2....4...23,\"\n2......1..32....,\"\n");
    assert!(swallowed.code == 1 && swallowed.stderr.contains("stdin:2: the field \"note\" holds"));
}

#[test]
#[ignore = "needs the files that SUDOGRADE_REPORTED names"]
fn reported_files_give_their_proper_puzzles_and_tell_of_each_fault() {
    let folder = std::env::var_os("SUDOGRADE_REPORTED").expect("SUDOGRADE_REPORTED names a folder");
    let expected = std::fs::read_to_string(Path::new(&folder).join("EXPECTED.tsv")).unwrap();
    assert!(expected.lines().count() > 1);
    for row in expected.lines().skip(1) {
        let [file, count, first, told, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let path = Path::new(&folder).join(file);
        let args = ["batch", "--columns=givens,status", "--no-header", path.to_str().unwrap()];
        let run = run(&args, "");
        let proper: Vec<_> =
            run.stdout.lines().filter_map(|row| row.strip_suffix(",unique")).collect();
        assert_eq!(proper.len().to_string(), count, "{file}");
        let symbol =
            |cell: &str| cell.parse().ok().and_then(|it| char::from_digit(it, 36)).unwrap_or('.');
        let spelled = proper[0].split(' ').map(symbol).collect::<String>().to_uppercase();
        assert!(proper[0] == first || spelled == first, "{file}: {}", proper[0]);
        let is_told = run.stderr.lines().any(|line| !line.starts_with("sudograde: skipped"));
        assert!(told == "either" || is_told == (told == "yes"), "{file}: {}", run.stderr);
        assert!(told != "yes" || run.code == 1, "{file}");
    }
}

#[test]
#[ignore = "needs the files that SUDOGRADE_FORMS names"]
fn forms_give_all_their_puzzles_or_a_message() {
    let folder = std::env::var_os("SUDOGRADE_FORMS").expect("SUDOGRADE_FORMS names a folder");
    let expected = std::fs::read_to_string(Path::new(&folder).join("EXPECTED.tsv")).unwrap();
    assert!(expected.lines().count() > 1);
    for row in expected.lines().skip(1) {
        let [file, flags, puzzles, told, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let path = Path::new(&folder).join(file);
        let mut args = vec!["batch", "--columns=givens,status,rules", path.to_str().unwrap()];
        args.extend(flags.split_whitespace());
        let run = run(&args, "");
        let found = run.stdout.lines().skip(1).map(|row| Some(row.split_once(",unique,")?.0));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(puzzles.split(' ').map(Some)), "{file}");
        assert_eq!(!run.stderr.is_empty(), told == "yes", "{file}: {}", run.stderr);
        assert_eq!(run.code, i32::from(told == "yes"), "{file}");
    }
}

#[test]
#[ignore = "needs the files that SUDOGRADE_MISREAD names"]
fn files_that_invite_a_wrong_puzzle_are_read_right_or_refused() {
    let folder = std::env::var_os("SUDOGRADE_MISREAD").expect("SUDOGRADE_MISREAD names a folder");
    let expected = std::fs::read_to_string(Path::new(&folder).join("EXPECTED.tsv")).unwrap();
    assert!(expected.lines().count() > 1);
    for row in expected.lines().skip(1) {
        let [file, flags, must, puzzles, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let path = Path::new(&folder).join(file);
        let mut args = vec!["batch", "--columns=puzzle,status", path.to_str().unwrap()];
        args.extend(flags.split_whitespace());
        let run = run(&args, "");
        let proper = run.stdout.lines().filter_map(|row| row.strip_suffix(",unique"));
        let found: Vec<_> = proper.map(|it| it.replace(" rules=", "|")).collect();
        let is_refused = must == "either" && run.code == 1;
        assert!(found.iter().all(|it| puzzles.split(' ').any(|own| own == it)), "{file}");
        assert!(is_refused || !found.is_empty() && found.join(" ") == puzzles, "{file}");
    }
}
