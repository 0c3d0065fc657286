//! The PDF book, measured as a printer would measure it.

use std::io::Read;
use std::path::Path;
use std::process::Command;

use crate::support::{BINARY, Layout, Square, lines, project_path, rng, run, run_command};

const INCH: f32 = 72.0;

/// What the operators of one page draw, in points.
#[derive(Default)]
struct Page {
    line_widths: Vec<f32>,
    type_sizes: Vec<f32>,
    /// From black at 0 to white at 1.
    greys: Vec<f32>,
    /// How far from the left edge each line and rectangle starts and ends.
    xs: Vec<f32>,
}

/// It fails on any operator that could colour or scale what is drawn.
fn measure(contents: &str) -> Page {
    let mut page = Page::default();
    for line in contents.lines() {
        let words: Vec<_> = line.split(' ').collect();
        let number = |at: usize| words[at].parse::<f32>().unwrap();
        match words[words.len() - 1] {
            "w" => page.line_widths.push(number(0)),
            "Tf" => page.type_sizes.push(number(1)),
            "m" | "l" => page.xs.push(number(0)),
            "re" => page.xs.extend([number(0), number(0) + number(2)]),
            "g" | "G" => page.greys.push(number(0)),
            "S" | "f" | "BT" | "Td" | "Tj" | "ET" => {}
            other => panic!("the operator {other}"),
        }
    }
    page
}

/// The pages that have ink. Their streams are those that show text.
fn pages(pdf: &[u8]) -> Vec<Page> {
    let inflated = memchr::memmem::find_iter(pdf, b"\nstream\n").map(|at| {
        let mut data = Vec::new();
        flate2::read::ZlibDecoder::new(&pdf[at + 8..]).read_to_end(&mut data).unwrap();
        String::from_utf8_lossy(&data).into_owned()
    });
    inflated.filter(|text| text.contains(" Tj\nET")).map(|text| measure(&text)).collect()
}

fn least(numbers: impl IntoIterator<Item = f32>) -> f32 {
    numbers.into_iter().reduce(f32::min).unwrap()
}

fn assert_printable(pages: &[Page], least_type: f32) {
    assert!(least(pages.iter().flat_map(|page| page.line_widths.clone())) >= 0.75);
    assert!(least(pages.iter().flat_map(|page| page.type_sizes.clone())) >= least_type);
    assert!(pages.iter().flat_map(|page| &page.greys).all(|&grey| grey <= 0.9 || grey == 1.0));
}

/// The pages of a book that is made in silence.
fn book(flags: &str, list: &str) -> Vec<Page> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    command.args(["print", "-o", "book.pdf"]).args(flags.split(' ')).current_dir(&folder);
    let run = run_command(&mut command, list);
    assert_eq!((run.code, &*run.stderr), (0, ""), "{flags}");
    pages(&std::fs::read(folder.path().join("book.pdf")).unwrap())
}

fn generated(flags: &str) -> String {
    run(&format!("generate --seed 1 {flags}").split(' ').collect::<Vec<_>>(), "").stdout
}

#[test]
fn lines_and_type_are_large_enough_at_any_size_of_grid_and_paper() {
    let small = generated("-n4")
        + &generated("--rules disjoint")
        + &generated("-n2 --rules windoku")
        + &generated("--size 4");
    let all = small.clone() + &generated("--size 16 -n3") + &generated("--size 25 --band easy");
    for paper in ["a4", "a5", "6x9in", "11x8.5in"] {
        assert_printable(&book(&format!("--solutions --title T --paper {paper}"), &all), 7.0);
        let large = format!("--solutions --title T --title-page --large-print --paper {paper}");
        assert_printable(&book(&large, &small), 16.0);
    }
}

#[test]
fn the_inner_margin_grows_with_the_book_and_changes_sides() {
    let puzzle = generated("--band easy");
    // A grid is as wide as a tall page allows, so the difference of its two sides is the margins'.
    for (count, flags, inner) in
        [(150, "", 0.375), (151, "", 0.5), (301, "", 0.625), (2, " --gutter 1in", 1.0)]
    {
        let pages = book(
            &format!("--paper 5x9in --margin 0.25in --per-page 1{flags}"),
            &puzzle.repeat(count),
        );
        assert_eq!(pages.len(), count);
        for (number, page) in (1..).zip(pages) {
            let (left, right) =
                (least(page.xs.clone()), least(page.xs.iter().map(|x| 5.0 * INCH - x)));
            let (spine, edge) = if number % 2 == 1 { (left, right) } else { (right, left) };
            assert!(edge >= 0.25 * INCH && (spine - edge - (inner - 0.25) * INCH).abs() < 0.05);
        }
    }
}

fn tool(folder: &Path, command: &str) -> String {
    let script = format!("PATH=\"${{0%/*}}:$PATH\"; {command}");
    let run = run_command(Command::new("sh").args(["-c", &script, BINARY]).current_dir(folder), "");
    assert_eq!((run.code, &*run.stderr), (0, ""), "{command}");
    run.stdout
}

/// The blank space at the left, right, top and bottom of a PGM picture, in pixels.
fn blank_edges(picture: &[u8]) -> Option<[usize; 4]> {
    let parts: Vec<_> = picture.splitn(5, u8::is_ascii_whitespace).collect();
    let [width, height] =
        [1, 2].map(|at| str::from_utf8(parts[at]).unwrap().parse::<usize>().unwrap());
    let inked =
        (0..width * height).filter(|&at| parts[4][at] < 255).map(|at| (at % width, at / width));
    let edges = inked.map(|(x, y)| [x, width - 1 - x, y, height - 1 - y]);
    edges.reduce(|a, b| std::array::from_fn(|side| a[side].min(b[side])))
}

#[test]
#[ignore = "needs qpdf and Poppler's tools on the PATH"]
fn the_recipe_makes_a_book_that_a_printer_accepts() {
    let (folder, manual) = (tempfile::tempdir().unwrap(), project_path("docs/printing.md"));
    let (folder, manual) = (folder.path(), std::fs::read_to_string(manual).unwrap());
    for command in manual
        .split("## A book from flags")
        .nth(1)
        .unwrap()
        .split("```")
        .nth(1)
        .unwrap()
        .lines()
        .skip(1)
    {
        tool(folder, command.strip_prefix("$ ").unwrap());
    }
    tool(folder, "qpdf --check book.pdf");
    let fonts = tool(folder, "pdffonts book.pdf");
    assert_eq!((fonts.lines().skip(2).count(), fonts.matches(" yes yes yes ").count()), (2, 2));
    assert!(tool(folder, "pdfinfo book.pdf").contains("432 x 648 pts"));
    assert_printable(&pages(&std::fs::read(folder.join("book.pdf")).unwrap()), 7.0);

    let text = tool(folder, "pdftotext -raw book.pdf -");
    let texts: Vec<_> = text.split_terminator('\x0c').collect();
    let mut headings: Vec<_> = texts[2..].iter().map(|page| page.lines().nth(1).unwrap()).collect();
    headings.dedup();
    assert_eq!(headings, ["Gentle", "Steady", "Tricky", "Tough", "Solutions"]);
    assert_eq!(["Puzzle ", "Solution "].map(|word| text.matches(word).count()), [200, 200]);

    // A pixel is a point.
    tool(folder, "pdftoppm -gray -r 72 book.pdf page");
    for number in 1..=texts.len() {
        let edges =
            blank_edges(&std::fs::read(folder.join(format!("page-{number:03}.pgm"))).unwrap());
        assert_eq!(edges.is_none(), number == 2, "only the title page's back is blank");
        assert!(edges.iter().flatten().all(|&edge| edge >= 36), "page {number}: {edges:?}");
    }
}

#[test]
#[ignore = "needs Poppler's tools on the PATH"]
fn a_book_has_its_own_words_and_font() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), rng(3));
    let folder = folder.path();
    let puzzle = |label| format!("{} {label}", Square::random(Layout::CLASSIC, 60, &mut rng));
    std::fs::write(folder.join("Könnyű.txt"), lines(["hétfő", "(Τρίτη)", "среда"].map(puzzle)))
        .unwrap();
    std::fs::write(folder.join("serif.ttf"), dejavu::serif::regular()).unwrap();
    let words_of = |flags: &str| {
        tool(folder, &format!("sudograde print Könnyű.txt --solutions {flags} -o book.pdf"));
        let text = tool(folder, "pdftotext -raw book.pdf -").replace('\x0c', "\n");
        text.lines().filter(|line| line.contains(char::is_alphabetic)).collect::<Vec<_>>().join(" ")
    };
    let own = "--title Fejtörő --chapters file --solutions-title Megfejtések --first-number 9";
    let captions = "9. hétfő 10. (Τρίτη) 11. среда";
    assert_eq!(
        words_of(&format!("{own} --caption '{{number}}. {{label}}' --font serif.ttf")),
        format!("Fejtörő Könnyű {captions} Fejtörő Megfejtések {captions}")
    );
    let fonts = tool(folder, "pdffonts book.pdf");
    assert!(fonts.contains("+DejaVuSerif ") && !fonts.contains("Sans"), "{fonts}");
    assert_eq!(words_of("--caption ''"), "Solutions");
    let usual = words_of("--title Weekend");
    assert!(
        usual.starts_with("Weekend Puzzle 1 • beginner, grade 0 ")
            && usual.ends_with(" Solution 3")
    );

    tool(
        folder,
        "sudograde generate --band hard --seed 1 >> Könnyű.txt; tac Könnyű.txt > list; mv list Könnyű.txt",
    );
    assert!(
        words_of("--chapters band --caption '{label} {number}'")
            .starts_with("Beginner среда 1 (Τρίτη) 2 hétfő 3 Hard")
    );
}

fn page_texts(folder: &Path) -> Vec<String> {
    let text = tool(folder, "pdftotext -raw book.pdf -");
    text.split_terminator('\x0c').map(String::from).collect()
}

#[test]
#[ignore = "needs qpdf and Poppler's tools on the PATH"]
fn every_page_number_in_the_sample_book_is_right() {
    let (folder, sample) = (tempfile::tempdir().unwrap(), project_path("puzzles/book/book.toml"));
    let folder = folder.path();
    tool(folder, &format!("sudograde print --book '{}' -o book.pdf", sample.display()));
    tool(folder, "qpdf --check book.pdf");
    let pages = page_texts(folder);
    let first_with =
        |line: &str| 1 + pages.iter().position(|it| it.lines().any(|own| own == line)).unwrap();

    let outline = tool(folder, "qpdf --json --json-key=outlines book.pdf");
    let outline: serde_json::Value = serde_json::from_str(&outline).unwrap();
    let bookmarks = outline["outlines"].as_array().unwrap();
    assert_eq!(bookmarks.len(), 8);
    for bookmark in bookmarks {
        let heading = bookmark["title"].as_str().unwrap();
        let page = first_with(heading);
        assert_eq!(bookmark["destpageposfrom1"], page);
        assert_eq!(pages[page - 1].lines().last(), Some(&*page.to_string()));
        assert!(heading == "Contents" || pages[2].contains(&format!("{heading} {page}\n")));
    }
    let named = pages
        .iter()
        .flat_map(|it| it.lines())
        .filter_map(|it| it.strip_prefix("Solution on page "));
    assert!(
        named
            .map(|it| it.parse::<usize>().unwrap())
            .eq((1..=20).map(|it| first_with(&format!("Solution {it}"))))
    );
}

#[test]
#[ignore = "needs Poppler's tools on the PATH"]
fn a_hungarian_book_has_only_its_own_words_and_a_long_text_loses_none() {
    let (folder, manual) = (tempfile::tempdir().unwrap(), project_path("docs/printing.md"));
    let (folder, manual) = (folder.path(), std::fs::read_to_string(manual).unwrap());
    let toml = manual.split("```toml").nth(2).unwrap().split("```").next().unwrap();
    let story: Vec<_> = (0..2000).map(|at| format!("szó{at}")).collect();
    let puzzles = generated("--band easy")
        + &generated("--band medium --rules diagonal")
        + &generated("--pattern x-wing --practice");
    for (name, text) in
        [("b.toml", toml), ("rejtvenyek.txt", &puzzles), ("eloszo.md", &story.join(" *és* "))]
    {
        std::fs::write(folder.join(name), text).unwrap();
    }
    tool(folder, "sudograde print --book b.toml -o book.pdf");
    let text = page_texts(folder).concat();
    assert!(text.split_whitespace().filter(|word| word.starts_with("szó")).eq(&story));
    let own = toml.lines().filter_map(|line| Some(line.split_once('"')?.1)).collect::<String>()
        + "szó és";
    let mut words = text.split(|it: char| !it.is_alphabetic());
    assert_eq!(words.find(|word| !own.contains(word)), None);
    assert!(text.contains("Keresd meg: X-szárny") && text.contains("az átlókon"), "{text}");
}

#[test]
#[ignore = "needs Poppler's tools on the PATH"]
fn text_is_copied_out_as_it_went_in() {
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), generated("--size 4"));
    // A ligature as one letter and as two, and letters that take several glyphs.
    let title = "\u{fb01}n fin office q\u{303}x\u{323}\u{301}q x";
    tool(
        folder.path(),
        &format!("sudograde print {} --title '{title}' -o book.pdf", puzzle.trim()),
    );
    assert_eq!(page_texts(folder.path())[0].lines().next(), Some(title));
}

#[test]
#[ignore = "needs Poppler's tools on the PATH, and Debian's fonts-inter-variable"]
fn a_variable_font_gives_both_weights() {
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), generated("--size 4"));
    let (folder, font) = (folder.path(), "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf");
    let [regular, bold] = ["mmmm", "**mmmm**"].map(|text| {
        std::fs::write(folder.join("a.md"), text).unwrap();
        std::fs::write(folder.join("b.toml"), format!("front = 'a.md'\nfont = '{font}'")).unwrap();
        tool(folder, &format!("sudograde print {} --book b.toml -o book.pdf", puzzle.trim()));
        tool(folder, "pdftoppm -gray -r 200 -singlefile book.pdf page");
        let picture = std::fs::read(folder.join("page.pgm")).unwrap();
        picture.iter().filter(|&&it| it < 128).count()
    });
    assert!(bold > regular * 5 / 4, "{bold} {regular}");
    assert!(!tool(folder, "pdffonts book.pdf").contains("DejaVu"));
}
