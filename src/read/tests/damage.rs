//! One puzzle of a file is damaged. The others must come out, and a lost one must be reported.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::coded::{open_sudoku, solo, wiki};
use super::grids::styles;
use super::*;
use crate::board::{Puzzle, Shape};
use crate::read::cells::{SHORTEST, is_separator, plain_grid};
use crate::search::{self, samples};

const PUZZLES: usize = 5;

/// A file: what comes first, each puzzle's text, what lies between those, and what comes last.
struct File {
    head: &'static str,
    texts: Vec<String>,
    between: &'static str,
    tail: &'static str,
}

impl File {
    fn text(&self) -> String {
        format!("{}{}{}", self.head, self.texts.join(self.between), self.tail)
    }
}

fn random_puzzle(shape: &Shape, rng: &mut Pcg64) -> Puzzle {
    let mut puzzle = samples::full_grid(shape, rng);
    // In a sheet, an empty first or last row could be a margin, so a corner of each stays.
    for cell in shape.cells().skip(1).take(shape.cell_count() - 2) {
        let given = puzzle.digit_at(cell);
        if rng.random_ratio(if shape.size() > 9 { 2 } else { 4 }, 5) {
            puzzle.set(cell, None);
            if shape.size() <= 9
                && search::count_solutions(&puzzle, 2, &Default::default()) != Ok(1)
            {
                puzzle.set(cell, given);
            }
        }
    }
    puzzle
}

/// The puzzles in every form.
fn files(lines: &[String]) -> Vec<File> {
    let size = lines[0].len().isqrt();
    let file = |head, write: &dyn Fn(&str) -> String, between, tail| File {
        head,
        texts: lines.iter().map(|line| write(line)).collect(),
        between,
        tail,
    };
    let zeros = |line: &str| line.replace('.', "0");
    let rows = |line: &str, between: &str| {
        pieces(line, size).iter().map(|row| pieces(row, 1).join(between)).collect::<Vec<_>>()
    };
    let mut files = vec![
        file("", &|line| line.into(), "\n", "\n"),
        file("", &|line| format!("{line} easy 7.2"), "\n", ""),
        file("", &|line| pieces(line, 1).join(" "), "\n", "\n"),
        file("id,puzzle,source\n", &|line| format!("17,{line},Weekly"), "\n", "\n"),
        file("n\tgivens\n", &|line| format!("17\t{line}"), "\n", "\n"),
        file("", &|line| format!("17;\"{line}\";4.5"), "\n", "\n"),
        file("", &|line| format!("{{\"id\": 17, \"puzzle\": \"{line}\"}}"), "\n", "\n"),
        file("[\n", &|line| format!("  \"{line}\""), ",\n", "\n]\n"),
        file(
            "[\n",
            &|line| format!("{{\n  \"id\": 17,\n  \"puzzle\": \"{line}\"\n}}"),
            ",\n",
            "\n]",
        ),
    ];
    for between in ["\n", "\n\n", "\nGrid 17\n"] {
        files.extend(
            ["", " "].map(|gap| file("", &|line| rows(line, gap).join("\n"), between, "\n")),
        );
        for style in (0..styles(P).len()).filter(|_| size == 9) {
            files.push(file("", &|line| styles(line).swap_remove(style), between, "\n"));
        }
    }
    if size == 9 {
        let places = |it: char| {
            ('1'..='9').map(move |digit| if it == digit || it == '.' { digit } else { '.' })
        };
        let arrays = |line: &str| rows(&zeros(line), ", ").join("],\n [");
        files.extend([
            file("", &zeros, "\n", "\n"),
            file("", &|line| line.chars().flat_map(places).collect(), "\n", "\n"),
            file("", &|line| rows(line, " ").join("\n").replace('.', "123456789"), "\n\n", "\n"),
            file("", &|line| format!("[[{}]]", arrays(line)), "\n", "\n"),
            file("", &|line| format!("grid = [[{}]]", arrays(line)), "\n\n", "\n"),
            file("", &wiki, "\n", "\n"),
            file("", &|line| solo("3x3", line), "\n", "\n"),
            file("<opensudoku>\n", &open_sudoku, "\n", "\n</opensudoku>"),
        ]);
    }
    files
}

/// Cuts, splits, repeats or drops a line, or adds or drops a character.
fn damaged(text: &str, rng: &mut Pcg64) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let index = rng.random_range(0..lines.len());
    let line = lines[index].clone();
    let (at, symbol) =
        line.char_indices().collect::<Vec<_>>().choose(rng).copied().unwrap_or((0, ' '));
    let (start, end) = line.split_at(at);
    let new = match rng.random_range(0..6) {
        0 => vec![start.into()],
        1 => vec![start.into(), end.into()],
        2 => vec![line.clone(), line.clone()],
        3 => Vec::new(),
        4 => vec![format!(
            "{start}{}{end}",
            b"57.0 ,x|\"a#[".choose(rng).map_or(' ', |&it| it.into())
        )],
        _ => vec![format!("{start}{}", end.get(symbol.len_utf8()..).unwrap_or(""))],
    };
    lines.splice(index..=index, new);
    lines.join("\n")
}

/// Whether two puzzles differ in one cell at most, as they do if the damage fell on that cell.
fn is_like(found: &str, line: &str) -> bool {
    found.len() == line.len()
        && found.bytes().zip(line.bytes()).filter(|(a, b)| a != b).count() <= 1
}

/// Damages one puzzle of the file, and checks what is then read.
fn check_damage(file: &mut File, lines: &[String], rng: &mut Pcg64) {
    let index = rng.random_range(0..PUZZLES);
    let new = damaged(&file.texts[index], rng);
    // Nothing can be seen of a puzzle that is now a comment, a few cells, or no program's code.
    let cells =
        |line: &str| line.matches(|it: char| it.is_ascii_alphanumeric() || it == '.').count();
    let is_one_line = !file.texts[index].contains('\n');
    let is_faint = is_one_line
        && lines[0].len() == 16
        && new.split(is_separator).all(|it| it.len() < SHORTEST);
    let is_code = file.texts[index].contains(['/', '_']) && is_one_line;
    let is_gone = new.trim_start().starts_with('#')
        || cells(&new) < (SHORTEST + 2).max(lines[0].len() / 8)
        || is_faint
        || is_code;
    let whole = std::mem::replace(&mut file.texts[index], new);
    let text = file.text();
    file.texts[index] = whole;

    let records = read(&text);
    let is_clean = |record: &&Record| record.puzzle.as_ref().is_ok_and(|it| it.clash().is_none());
    let found: Vec<_> = records.iter().filter(is_clean).map(describe).collect();
    let is_reported = found.len() < records.len() || !unread(&text).is_empty();
    let has = |at: usize| found.iter().any(|found| is_like(found, &lines[at]));
    // A list may mix sizes, so the first 16 cells of a line are a 4×4 if nothing else is left.
    let is_piece = |it: &String| is_one_line && it.len() < lines[0].len();
    let is_gone = is_gone || found.iter().any(is_piece);
    let stranger =
        found.iter().find(|it| !is_piece(it) && !lines.iter().any(|line| is_like(it, line)));
    assert_eq!(stranger, None, "it was not in the file:\n{text}");
    let has_others = (0..PUZZLES).all(|at| at == index || has(at));
    assert!(is_reported || has_others && (has(index) || is_gone), "a loss is not told:\n{text}");
    // Rows may run into the next grid's, and a quote may be left open.
    let may_spread = !is_one_line || text.contains('"') && !text.contains('{');
    assert!(has_others || may_spread, "another puzzle is lost:\n{text}");
}

#[test]
fn damage_to_one_puzzle_stays_there_and_is_reported() {
    let mut rng = Pcg64::seed_from_u64(1);
    for size in [9, 9, 4, 6, 16] {
        let shape = Shape::of_size(size).unwrap();
        let lines: Vec<_> =
            (0..PUZZLES).map(|_| random_puzzle(shape, &mut rng).to_string()).collect();
        for mut file in files(&lines) {
            check(&file.text(), &lines.iter().map(String::as_str).collect::<Vec<_>>());
            (0..20).for_each(|_| check_damage(&mut file, &lines, &mut rng));
        }
    }
}

#[test]
fn the_shortcut_for_a_plain_grid_gives_what_the_general_way_does() {
    let (mut rng, mut taken) = (Pcg64::seed_from_u64(2), 0);
    let map = "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3);
    for line in [P, S, &Q.replace('.', "0"), &map] {
        let lists = drawn(line, "[#, #, #, #, #, #, #, #, #]").join(", ");
        for whole in
            styles(line).into_iter().chain([format!("[{lists}]"), pieces(line, 1).join(",")])
        {
            for text in (0..40).map(|_| damaged(&whole, &mut rng)).chain([whole.clone()]) {
                let Some(quick) = plain_grid(&text, &ReadOptions::default()) else { continue };
                assert_eq!(
                    Vec::from_iter(read(&text).into_iter().map(|it| it.puzzle)),
                    [quick],
                    "{text}"
                );
                taken += 1;
            }
        }
    }
    assert!(taken > 50, "{taken}");
}
