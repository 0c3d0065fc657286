//! Rules other than the classic's: how they are stated, refused, suggested and drawn.

use super::{EASY, Folder, assert_refused, output};
use crate::support::{Layout, Square, VARIANTS, lines, rng, rows, run};

const MAP: &str = VARIANTS[3].split_at("regions=".len()).1;

fn proper(rules: &'static str) -> Square {
    let layout = Layout::under(rules);
    Square::random(layout, layout.size * 2, &mut rng(1))
}

fn rows_of(cells: &str) -> String {
    lines(cells.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()))
}

/// Each record's rules and status.
fn read(flags: &[&str], input: &str) -> Vec<String> {
    let rows = rows(&[&["batch", "--columns", "rules,status"], flags].concat(), input);
    let word = |value: &serde_json::Value| value.as_str().unwrap_or("-").to_owned();
    rows.iter().map(|row| format!("{} {}", word(&row["rules"]), word(&row["status"]))).collect()
}

#[test]
fn a_record_carries_its_own_rules_and_the_next_has_the_flags() {
    let (diagonal, windoku) = (proper("diagonal").to_string(), proper("windoku"));
    for input in [
        format!("{diagonal} rules=diagonal\n{windoku}\n"),
        format!("Monday rules=\"diagonal\" {diagonal}\n{windoku}\n"),
        format!("rules=diagonal\n{}\n{windoku}\n", rows_of(&diagonal)),
        format!("Rules,puzzle\nDiagonal,{diagonal}\n,{windoku}\n"),
        format!(r#"[{{"puzzle":"{diagonal}","rules":"diagonal"}},{{"puzzle":"{windoku}"}}]"#),
    ] {
        let expected = ["diagonal unique", "windoku unique"];
        assert_eq!(read(&["--rules", "windoku"], &input), expected, "{input}");
    }
}

#[test]
fn a_map_may_follow_the_givens_or_lie_in_a_file() {
    let (givens, expected) = (proper(VARIANTS[3]).to_string(), [format!("regions={MAP} unique")]);
    let letters: String = MAP.bytes().map(|name| char::from(name - b'1' + b'A')).collect();
    assert_eq!(read(&[], &format!("{givens} {letters}\n")), expected);
    for input in
        [format!("{givens}\n{letters}\n"), format!("{}\n{}", rows_of(&givens), rows_of(&letters))]
    {
        assert_eq!(read(&["--rules", "jigsaw"], &input), expected, "{input}");
    }
    let unasked = run(&["grade"], format!("{givens}\n{letters}\n"));
    assert!(unasked.stdout.contains("give --rules jigsaw"), "{}", unasked.stdout);

    let folder = Folder::with(&[("map.txt", &rows_of(&letters).replace('\n', "\r\n"))]);
    let graded = folder.run(&["grade", &givens, "--rules", "regions=map.txt"]);
    assert!(graded.code == 0 && graded.stdout.contains(MAP), "{graded:?}");
}

#[test]
fn a_map_replaces_only_the_boxes_wherever_it_is_written() {
    let made = output(&["generate", "--rules", "jigsaw+diagonal", "--seed", "1"], "");
    let (givens, rules) = made.trim().split_once(" rules=").unwrap();
    let (map, expected) = (&rules[rules.len() - 81..], [format!("{rules} unique")]);
    for input in [
        format!("{givens} {map}"),
        format!("{map} {givens}"),
        format!("id,map,puzzle\n7,{map},{givens}"),
        format!("{}Regions:\n{}", rows_of(givens), rows_of(map)),
        format!(r#"{{"regions":"{map}","puzzle":"{givens}"}}"#),
    ] {
        assert_eq!(read(&["--rules", "jigsaw+diagonal"], &input), expected, "{input}");
    }
    for input in [
        format!("rules=diagonal\n{givens} {map}"),
        format!("puzzle,regions,rules\n{givens},{map},diagonal"),
        format!(r#"{{"givens":"{givens}","map":"{map}","rules":"diagonal"}}"#),
    ] {
        assert_eq!(read(&[], &input), expected, "{input}");
    }
}

#[test]
fn no_rule_is_lost_to_a_space_or_a_comma() {
    let made = output(&["generate", "--rules", "diagonal+windoku", "--seed", "1"], "");
    let (givens, expected) = (&made[..81], ["diagonal+windoku unique"]);
    for rules in ["diagonal + windoku", "diagonal+ windoku", "windoku+diagonal,diagonal"] {
        assert_eq!(read(&[], &format!("{givens} rules={rules}")), expected, "{rules}");
    }
    assert_eq!(read(&[givens, "rules=diagonal+windoku"], ""), expected);
    let with_comma = run(&["grade"], format!("{givens} rules=diagonal, windoku"));
    assert!(with_comma.code == 1 && with_comma.stdout.contains("joined by +"), "{with_comma:?}");
}

#[test]
fn a_warning_says_what_a_variant_lacks() {
    let list = format!("{EASY}\n{} rules=windoku\n", proper("windoku"));
    for (flags, warning) in [
        (["--effort", "1..100"], "stdin:2: only a classic 9×9 has an effort"),
        (["--sort", "effort"], "stdin:2: only a classic 9×9 has an effort"),
    ] {
        let rated = run(&[&["batch"], &flags[..]].concat(), &list);
        assert!(rated.code == 0 && rated.stderr.contains(warning), "{rated:?}");
    }
}

#[test]
fn bad_rules_are_named_and_spoil_only_their_record() {
    let bad_map = format!("regions=9{}", &MAP[1..]);
    for (rules, message) in [
        ("thermo", "\"thermo\" is not a rule"),
        ("box=1x9", "box=1x9 is no box"),
        ("latin+box=3x3", "only one of"),
        ("latin+disjoint", "needs boxes that are rectangles"),
        ("regions=1122112233443344555", "has 19 cells"),
        (&bad_map, "region 1 has 8, region 9 has 10"),
    ] {
        assert_refused(&["grade", EASY, "--rules", rules], "", message);
        let rated = rows(&["batch"], format!("{EASY} rules={rules}\n{EASY}\n"));
        assert!(rated[0]["error"].as_str().unwrap().contains(message), "{rated:?}");
        assert_eq!(rated[1]["status"], "unique");
    }
    let two = run(&["grade"], format!("{EASY} rules=diagonal {EASY} rules=windoku"));
    assert!(two.code == 1 && two.stdout.contains("two different sets of rules"), "{two:?}");
    assert_refused(&["generate", "--size", "6", "--rules", "windoku"], "", "size 9, not 6");
}

#[test]
fn the_rule_that_would_make_a_puzzle_proper_is_suggested() {
    for rules in ["diagonal", "windoku", "disjoint", "box=3x2"] {
        let text = run(&["grade", &proper(rules).to_string()], "").stdout;
        assert!(text.contains(&format!("It has one solution with --rules {rules}\n")), "{text}");
    }
    assert!(!run(&["grade", &".".repeat(81)], "").stdout.contains("--rules"));
}

#[test]
fn only_puzzles_under_the_same_rules_are_duplicates() {
    let diagonal = proper("diagonal");
    // Swapping two rows keeps a classic as it is, but not a diagonal.
    let mut swapped = diagonal.clone();
    (0..9).for_each(|col| swapped.cells.swap(col, 9 + col));
    let input = lines([
        format!("{diagonal} rules=diagonal"),
        format!("{diagonal} rules=windoku"),
        format!("{swapped} rules=diagonal"),
        format!("{diagonal} rules=diagonal"),
    ]);
    let kept = rows(&["batch", "--dedupe", "--columns", "line"], input);
    assert_eq!(kept.iter().map(|row| &row["line"]).collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn a_classics_output_does_not_mention_rules() {
    for format in ["text", "line", "csv", "json"] {
        assert!(!output(&["solve", EASY, "--format", format], "").contains("rules"), "{format}");
    }
}

#[test]
fn pictures_shade_extra_houses_and_border_regions() {
    let svg = |rules: &'static str| {
        output(&["print", "--format", "svg", "--rules", rules, &proper(rules).to_string()], "")
    };
    let shaded = |rules| svg(rules).matches(r#"width="60" height="60" fill="#).count();
    assert_eq!(["diagonal", "windoku", "disjoint", "box=3x2"].map(shaded), [17, 36, 72, 0]);
    // Between columns 3 and 4, a border runs down the first four rows.
    assert!(svg(VARIANTS[3]).contains("M180 -1.8L180 241.8"));
}

#[test]
fn rules_that_no_grid_meets_are_refused() {
    for (size, rules) in [
        ("6", "diagonal+disjoint"),
        ("4", "jigsaw+anti-king"),
        ("8", "anti-king+non-consecutive"),
        ("9", "disjoint+windoku+anti-knight+anti-king"),
        ("9", "killer+windoku+anti-knight+non-consecutive"),
    ] {
        let args = ["generate", "--size", size, "--rules", rules, "--time-limit=60"];
        assert_refused(&args, "", "grid can be filled");
    }
}

#[test]
fn a_caption_keeps_the_note_on_a_rule_that_cannot_be_seen() {
    for (rules, note, is_kept) in [
        ("anti-knight", "knight", true),
        ("disjoint", "same place", true),
        ("diagonal", "diagonal", false),
    ] {
        let puzzle = output(&["generate", "--seed=1", "--band=easy", "--rules", rules], "");
        assert!(output(&["print", "--format=svg"], &puzzle).contains(note));
        let captioned = output(&["print", "--format=svg", "--caption="], &puzzle);
        assert_eq!(captioned.contains(note), is_kept, "{rules}");
    }
}

#[test]
fn a_link_states_its_rules_in_words() {
    let ruleset = |rules| {
        let link =
            output(&["batch", "--columns=link", "--no-header", "--rules", rules], ".".repeat(81));
        let code =
            link.trim().split_once("/fpuzzles").unwrap().1.replace("%2B", "+").replace("%2F", "/");
        let json = String::from_utf16(&lz_str::decompress_from_base64(&code).unwrap()).unwrap();
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["ruleset"].clone()
    };
    assert!(ruleset("classic").is_null());
    assert_eq!(
        ruleset("anti-knight+non-consecutive"),
        "Each row, column and box holds the digits 1 to 9 once. No repeats a knight's move apart. \
         Cells that share an edge never differ by 1."
    );
}

#[test]
fn a_line_that_is_pasted_without_quotes_keeps_its_words() {
    let line = "...N...PP..AA.P. rules=latin symbols=PLNA";
    let args = ["batch", "--columns=puzzle"].into_iter().chain(line.split(' '));
    assert_eq!(output(&Vec::from_iter(args), ""), format!("puzzle\n{line}\n"));
}
