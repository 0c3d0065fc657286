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
