use super::*;

fn folder() -> Folder {
    let training = lines([&disguises(EASY, 1)[0], HARD, NESTED, EASY]);
    let test = format!("# held out\n{EASY}\n{EASY}\n");
    Folder::with(&[("train.txt", &training), ("test.txt", &test), ("more.txt", NESTED)])
}

#[test]
fn equivalent_puzzles_are_dropped_and_counted() {
    let args = ["batch", "train.txt", "--exclude=test.txt", "--exclude=more.txt", "--summary"];
    let run = folder().run(&[&args[..], &["--columns=index,puzzle"]].concat());
    assert_eq!((run.code, run.stdout), (0, format!("index,puzzle\n2,{HARD}\n")));
    assert!(run.stderr.contains("4 records read, 1 written, 3 excluded"), "{}", run.stderr);
}

#[test]
fn the_field_match_keeps_them_and_names_the_first_line() {
    let run = folder().run(&["batch", "train.txt", "--exclude=test.txt", "--columns=index,match"]);
    assert_eq!(run.stdout, "index,match\n1,test.txt:2\n2,\n3,\n4,test.txt:2\n");
    assert_refused(&["batch", "--columns=match"], EASY, "with puzzles to exclude");
}

#[test]
fn a_list_that_cannot_keep_its_puzzles_out_is_reported() {
    let torn = lines([EASY, &HARD[1..]]);
    let folder = Folder::with(&[("torn.txt", &torn), ("empty.txt", "")]);
    let excluding = |file| folder.run(&["batch", EASY, HARD, "--format=line", "--exclude", file]);
    let run = excluding("torn.txt");
    assert_eq!((run.code, run.stdout), (1, lines([HARD])));
    assert!(run.stderr.contains("torn.txt:2"), "{}", run.stderr);
    for file in ["missing.txt", "empty.txt"] {
        let run = excluding(file);
        assert_eq!((run.code, &*run.stdout), (2, ""), "{file}");
        assert!(run.stderr.contains(file), "{}", run.stderr);
    }
}

#[test]
fn strict_reaches_the_files_that_exclude() {
    let folder = Folder::with(&[("old.txt", &format!("{EASY}\nlost\n"))]);
    let [lax, strict] =
        ["--no-header", "--strict"].map(|it| folder.run(&["batch", HARD, "--exclude=old.txt", it]));
    assert_eq!((lax.code, strict.code), (0, 1));
    assert!(strict.stderr.contains("old.txt:2"), "{}", strict.stderr);
}

#[test]
fn shuffled_copies_are_found_at_any_size_and_under_any_rule() {
    for flags in
        ["--size=6", "--size=6 --rules=killer", "--rules=jigsaw --size=5", "--practice --grade=4"]
    {
        let make =
            Vec::from_iter(["generate", "-n5", "--seed=1"].into_iter().chain(flags.split(' ')));
        let made = output(&make, "");
        let copies = output(&["batch", "--shuffle=1", "--format=line"], &made);
        let folder = Folder::with(&[("made.txt", &made), ("copies.txt", &copies)]);
        let kept = |args: &[&str]| folder.run(&[&["batch", "--format=line"], args].concat()).stdout;
        assert_eq!(kept(&["made.txt", "copies.txt", "--dedupe"]), made);
        assert_eq!(kept(&["made.txt", "--exclude=copies.txt"]), "");
        let others = folder.run(&[&make[..], &["--exclude=copies.txt"]].concat()).stdout;
        assert!(others.lines().count() == 5 && others.lines().all(|it| !made.contains(it)));
    }
}
