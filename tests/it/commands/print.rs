use super::*;

fn pages(args: &[&str], list: &str) -> usize {
    let pdf = output(&[&["print"], args].concat(), list);
    assert!(pdf.starts_with("%PDF-") && pdf.trim_end().ends_with("%%EOF"));
    pdf.matches("/Type /Page").count() - pdf.matches("/Type /Pages").count()
}

#[test]
fn the_flags_shape_the_book() {
    let list = random_list(7);
    assert_eq!(pages(&[], &list), 2);
    assert_eq!(pages(&["--per-page", "1"], &list), 7);
    assert!(pages(&["--solutions"], &list) > 2);
    assert_eq!(pages(&["--solutions", "--solutions-per-page=1"], &list), 2 + 7);
    assert_eq!(pages(&["--title=A", "--title-page"], &list), 2 + 2);
    assert_eq!(pages(&["--large-print"], &list), 4);
    assert_eq!(pages(&["--chapters=band"], &lines([EASY, HARD, EASY, HARD])), 2);
    assert!(output(&["print", "--paper", "Letter"], &list).contains("612 792]"));
}

#[test]
fn an_improper_puzzle_is_reported_and_the_rest_are_printed() {
    let folder = Folder::with(&[("list", &lines([EASY, UNSOLVABLE, HARD])), ("bad", CLASHING)]);
    let run = folder.run(&["print", "list", "-o", "book.pdf"]);
    assert!(run.code == 1 && run.stderr.contains("list:2: "), "{run:?}");
    assert_eq!(folder.read("book.pdf"), output(&["print"], lines([EASY, HARD])));
    assert_eq!(folder.run(&["print", "bad", "-o", "empty.pdf"]).code, 1);
    assert_eq!(folder.names(), ["bad", "book.pdf", "list"]);
}

#[test]
fn svg_takes_one_puzzle() {
    let svg = output(&["print", "--format=svg", "--title", "Fish & chips", EASY], "");
    assert!(svg.contains("; chips") && !svg.contains("& chips") && svg.contains("</svg>"));
    assert_refused(&["print", "--format=svg", EASY, HARD], "", "more than one puzzle");
}

#[test]
fn a_book_has_a_limit() {
    assert_refused(&["print"], &lines([EASY]).repeat(10_001), "at most 10000 puzzles");
}

#[test]
fn a_book_that_cannot_be_made_is_refused() {
    let long = format!("--title={}", "word ".repeat(2000));
    for (flags, message) in [
        (&["--title=数独"][..], "cannot show '数' (U+6570): give one that can with --font"),
        (&["--caption={number}番"], "cannot show '番'"),
        (&["--solutions", "--solutions-title=答"], "cannot show '答'"),
        (&["--title=\u{1b}[2J"], "cannot show '\\u{1b}'"),
        (&[&long], "too long"),
        (&["--caption={nubmer}"], "the fields are number, date, index"),
        (&["--caption={number"], "write {{"),
        (&["--caption=}"], "write }}"),
        (&["--paper=6x9"], "6x9in"),
        (&["--paper=1x1in"], "from 2 to 200 inches"),
        (&["--margin=5in"], "too little of the page"),
        (&["--gutter=-1in"], "such as 0.5in"),
        (&["--large-print", "--per-page=12"], "too small for large print"),
        (&["--title-page"], "--title"),
        (&["--solutions-per-page=4"], "--solutions"),
        (&["--font=gone.ttf"], "cannot use the font gone.ttf"),
        (&["--font=Cargo.toml"], "Cargo.toml: the font is damaged"),
        (&["-o", "{number}.pdf", "--paper=a5"], "pages for --paper"),
        (&["-o", "{data}.svg"], "no field \"data\""),
        (&["-o", "{date}.svg"], "{date} needs --start-date"),
        (&["--caption={date:%Q}", "--start-date=2027-01-04"], "not a date's format"),
        (&["--start-date=2027-02-29"], "as in 2027-01-04"),
        (&["-o", "{number}-{lable}.svg"], "no field \"lable\""),
        (&["--format=svg", "--solutions"], "needs a file"),
        (&["--format=svg", "--large-print"], "--large-print"),
    ] {
        assert_refused(&[&["print"], flags].concat(), EASY, message);
    }
}

#[test]
fn flags_that_fall_short_of_a_printers_needs_get_a_warning() {
    for (flags, warning) in [
        (&["--paper=4x6in", "--per-page=12", "--caption="][..], "printers ask for 7 pt"),
        (&["--margin=0.2in"], "margins of 0.25 in"),
        (&["--gutter=0.3in"], "inner margin of 0.375 in"),
    ] {
        let run = run(&[&["print", EASY], flags].concat(), "");
        assert!(run.code == 0 && run.stdout.starts_with("%PDF-"));
        assert!(run.stderr.contains(warning) && run.stderr.lines().count() == 1, "{}", run.stderr);
    }
}

#[test]
fn a_caption_that_cannot_be_printed_loses_no_other_puzzle() {
    let labels =
        ["one".into(), "数".into(), "wide ".repeat(190), "long ".repeat(300), "two".into()];
    let list = lines(labels.map(|label: String| format!("{EASY} {label}")));
    let run = run(&["print", "--paper=a5", "--per-page=4", "--caption={number} {label}"], list);
    assert_eq!((run.code, run.stderr.lines().count()), (1, 3), "{}", run.stderr);
    for message in
        [":2: the font cannot", ":3: the caption is too long", ":4: the caption has more"]
    {
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
    assert_eq!(run.stdout.matches("/Type /Page\n").count(), 1);
}

#[test]
fn a_damaged_font_never_panics() {
    use rand::RngExt;
    let (folder, mut rng) = (Folder::with(&[]), rng(4));
    let codes = (0..40).map(|round| {
        let mut font = dejavu::sans_mono::regular().to_vec();
        // The tables' places and headers are near the start.
        let reach = if round % 2 == 0 { 400 } else { font.len() };
        (0..reach / 100).for_each(|_| font[rng.random_range(0..reach)] = rng.random());
        std::fs::write(folder.path().join("font.ttf"), font).unwrap();
        folder.run(&["print", EASY, "--title=Fejtörő", "--font=font.ttf"]).code
    });
    let codes: Vec<_> = codes.collect();
    assert!(codes.iter().all(|&code| code <= 2) && codes.contains(&2), "{codes:?}");
}

#[test]
fn a_template_names_a_file_for_each_puzzle_and_solution() {
    let folder = Folder::with(&[("list", &lines([EASY, UNSOLVABLE, HARD]))]);
    let flags = ["--solutions", "--first-number=7", "-o", "art/{number}.svg"];
    assert_eq!(folder.run(&[&["print", "list"], &flags[..]].concat()).code, 1);
    assert_eq!(std::fs::read_dir(folder.path().join("art")).unwrap().count(), 4);
    assert_eq!(folder.read("art/8.svg"), output(&["print", HARD, "--format=svg"], ""));
    let texts = |name: &str| -> String {
        let svg = folder.read(name);
        svg.lines()
            .filter_map(|line| Some(line.strip_suffix("</text>")?.rsplit_once('>')?.1))
            .collect()
    };
    assert_eq!(texts("art/7-solution.svg"), format!("{EASY_SOLVED}Solution"));
    folder.run(&["print", EASY, "--solutions", "--caption={{{number}}} {band}", "-o", "{1}.svg"]);
    assert_eq!(texts("{1}-solution.svg"), format!("{EASY_SOLVED}{{1}} easy"));
}

#[test]
fn a_label_stays_in_one_file_name_and_takes_no_others() {
    let labels = ["../up", "Monday", "monday", "Monday-solution", ""];
    let table = format!("puzzle,label\n{}", lines(labels.map(|label| format!("{EASY},{label}"))));
    let folder = Folder::with(&[("list", &table)]);
    let run = folder.run(&["print", "list", "--solutions", "-o", "{label}.svg"]);
    assert_eq!((run.code, run.stderr.matches("already the file for list:3").count()), (1, 2));
    let names =
        "Monday-solution.svg Monday.svg _-solution.svg _.._up-solution.svg _.._up.svg _.svg list";
    assert_eq!(folder.names().join(" "), names);
}

#[test]
fn an_input_is_never_replaced_by_its_print() {
    let folder = Folder::with(&[("list.txt", EASY)]);
    for format in ["pdf", "svg"] {
        let refused = folder.run(&["print", "list.txt", "--format", format, "-o", "./list.txt"]);
        assert!(refused.code == 2 && refused.stderr.contains("is an input"), "{refused:?}");
        assert_eq!(folder.run(&["solve", "list.txt"]).code, 0);
    }
}

#[test]
fn only_the_whole_word_marks_a_practice_position_and_a_filter_keeps_it() {
    output(&["print", "--format", "svg"], format!("{} malpractice=1", EASY));
    let made = output(&["generate", "--pattern=w-wing", "--practice", "--seed=1"], "");
    assert_eq!(output(&["batch", "--sort=grade", "--format=line"], &made), made);
}

#[test]
fn dates_count_the_puzzles_that_are_printed_and_each_pdf_is_cropped() {
    let folder = Folder::with(&[("list", &lines([EASY, UNSOLVABLE, HARD]))]);
    let dated = ["print", "list", "--start-date=2028-02-28", "--caption="];
    assert_eq!(folder.run(&[&dated[..], &["-o", "{date} {date:%A}.pdf"]].concat()).code, 1);
    assert_eq!(folder.names(), ["2028-02-28 Monday.pdf", "2028-02-29 Tuesday.pdf", "list"]);
    assert!(folder.read("2028-02-29 Tuesday.pdf").contains("/MediaBox [0 0 274 274]"));
}

#[test]
fn a_killers_solution_is_its_digits_alone_so_six_fit_a_page() {
    let killers = output(&["generate", "--rules=killer", "--band=easy", "--seed=1"], "").repeat(12);
    assert_eq!(pages(&["--solutions"], &killers), pages(&[], &killers) + 2);
}

#[test]
fn a_colour_font_is_refused_as_that() {
    let (folder, mut font) = (Folder::with(&[]), dejavu::sans_mono::regular().to_vec());
    // The first table becomes one of bitmaps, and the outlines are lost.
    let outlines = memchr::memmem::find(&font, b"glyf").unwrap();
    font[outlines + 3] = b'g';
    font[12..16].copy_from_slice(b"CBDT");
    std::fs::write(folder.path().join("font.ttf"), font).unwrap();
    let refused = folder.run(&["print", EASY, "--font=font.ttf"]);
    assert!(refused.code == 2 && refused.stderr.contains("colour font"), "{}", refused.stderr);
}

#[test]
fn a_practice_grid_has_the_numbers_that_its_answer_cites() {
    let position = output(&["generate", "--practice", "--pattern=x-wing", "--seed=1"], "");
    let picture = output(&["print", "--format=svg"], position);
    assert_eq!(picture.matches(r#"x="-14""#).count(), 9);
}
