use super::*;

fn book(toml: &str, flags: &[&str]) -> (Run, Folder) {
    let odd = "[a link](x) and `code`\n\n---\n\n[again](y)";
    let (list, bad) = (random_list(7), "Text\n\n```sudoku\n1234\n```");
    let folder =
        Folder::with(&[("b.toml", toml), ("list", &list), ("odd.md", odd), ("bad.md", bad)]);
    // From another folder, since paths are relative to the file.
    let path = folder.path().join("b.toml");
    (run(&[&["print", "--book", path.to_str().unwrap()], flags].concat(), ""), folder)
}

const CHAPTER: &str = "\n[[chapter]]\npuzzles = 'list'\n";

#[test]
fn a_chapter_overrides_the_book_and_a_flag_overrides_both() {
    let pages =
        |toml: &str, flags: &[&str]| book(toml, flags).0.stdout.matches("/Type /Page\n").count();
    assert_eq!(pages(CHAPTER, &[]), 2);
    assert_eq!(pages(&format!("\u{feff}per-page = 1\r{CHAPTER}"), &[]), 7);
    let both = format!("per-page = 1{CHAPTER}per-page = 2{CHAPTER}");
    assert_eq!([pages(&both, &[]), pages(&both, &["--per-page=9"])], [4 + 7, 2]);
    assert_eq!(pages(&format!("solutions = true{CHAPTER}"), &["--solutions-per-page=1"]), 2 + 7);
    // Four of them on this paper would be too small to write in.
    assert_eq!(pages(&format!("paper = '6x9in'{CHAPTER}"), &[]), 4);
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (toml, message) in [
        ("\ntitel = 'A'", "b.toml:2: titel: there is no such key"),
        ("\n\ntitle = A", "b.toml:3: "),
        ("book = 'b.toml'", "b.toml:1: book: there is no such key"),
        ("solutions = 'yes'", "b.toml:1: solutions: give true or false"),
        ("title = 'A'\nper-page = 5", "b.toml:2: per-page: invalid value '5'"),
        ("front = ['odd.md', 'gone.md']", "b.toml:1: front: cannot read"),
        ("font = 'gone.ttf'", "b.toml:1: font: cannot read"),
        ("[chapter]", "b.toml:1: chapter: write it as [[chapter]]"),
        ("\n[[chapter]]\nheading = 'A'", "b.toml:2: a chapter needs a file"),
        ("[[chapter]]\npuzzles = 'gone'", "b.toml:2: puzzles: cannot read"),
        ("[[chapter]]\npaper = 'a5'", "b.toml:2: paper: a chapter's keys are"),
        ("[words]\nsolve = 'A'", "b.toml:2: solve: there is no such word"),
        ("[words]\npuzzle = 'Rejtvény'", "b.toml:2: puzzle: it must have {number}"),
        ("[words]\nfind = '{name}'", "b.toml:2: find: it can have only"),
        ("front = 'bad.md'", "bad.md:3: "),
        ("output = 'list'\n[[chapter]]\npuzzles = 'list'", "is an input"),
        ("solution-pages = true", "needs solutions"),
    ] {
        let (run, _) = book(toml, &[]);
        assert!(run.code == 2 && run.stderr.contains(message), "{toml}: {}", run.stderr);
    }
    assert!(book(CHAPTER, &[EASY]).0.stderr.contains("takes no other puzzles"));
}

#[test]
fn each_kind_of_markdown_that_is_not_printed_as_such_is_named_once() {
    let (run, folder) = book(&format!("back = 'odd.md'\noutput = 'b.pdf'{CHAPTER}"), &[]);
    let warnings: Vec<_> =
        run.stderr.lines().map(|it| it.split_once("odd.md:").unwrap().1).collect();
    let expected = [
        "1: a link is printed without its address",
        "1: code is printed as plain text",
        "3: a horizontal rule is left out",
    ];
    assert_eq!((run.code, warnings), (0, expected.into()));
    assert!(folder.read("b.pdf").starts_with("%PDF-"));
}

#[test]
fn a_text_that_is_not_utf_8_is_refused_with_its_file() {
    let folder = Folder::with(&[("book.toml", "front = 'a.md'")]);
    std::fs::write(folder.path().join("a.md"), b"# Menu\nCaf\xe9").unwrap();
    let run = folder.run(&["print", EASY, "--book=book.toml", "-o", "book.pdf"]);
    assert!(run.code == 2 && run.stderr.contains("a.md:2: the text is not UTF-8"), "{run:?}");
}

#[test]
fn a_book_has_an_author() {
    let (made, _) =
        book(&format!("title = 'A'\ntitle-page = true\nauthor = 'The Club'{CHAPTER}"), &[]);
    assert!(made.code == 0 && made.stdout.contains("/Author (The Club)"), "{}", made.stderr);
}

#[test]
fn a_dates_names_are_translated_in_every_form() {
    let toml = "start-date = 2027-03-01\ncaption = 'Monday {date:%A %^A %a %b %^B %% %-d Mon}'\n\
                [words]\nmonday = 'hétfő'\nmon = 'H'\nmarch = 'március'";
    let (made, _) = book(toml, &[EASY, "--format=svg"]);
    assert!(made.stdout.contains(">Monday hétfő HÉTFŐ H már MÁRCIUS % 1 Mon<"), "{made:?}");
}
