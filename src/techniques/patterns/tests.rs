//! Each pattern where it must be named, and in a near miss where it must not.

use super::Pattern::{self, *};
use crate::board::{Cell, Digit, Grid, House, HouseKind, Puzzle, Shape};
use crate::grade::Engine;
use crate::techniques::Deduction;

/// An empty 9×9, narrowed by words. `r2#7=15` leaves the 7 only places 1 and 5 of row 2, and
/// `r1c1=14` leaves that cell only 1 and 4.
fn narrowed(words: &str) -> Grid {
    let (shape, mut grid) = (Shape::CLASSIC, Grid::new(&Puzzle::empty(Shape::CLASSIC)));
    for word in words.split(' ').map(str::as_bytes) {
        let (first, second) = (usize::from(word[1] - b'1'), word[3] - b'0');
        let kind = HouseKind::CLASSIC[b"rcb".iter().position(|&it| it == word[0]).unwrap()];
        for left_out in (1..=9).filter(|number| !word[5..].contains(&(b'0' + number))) {
            let (cell, digit) = match word[2] {
                b'c' => (Cell::new(first, usize::from(second) - 1), left_out),
                _ => (
                    shape.cells_of(House::new(kind, first)).nth(usize::from(left_out) - 1).unwrap(),
                    second,
                ),
            };
            grid.remove(cell.with(Digit::new(digit).unwrap()));
        }
    }
    grid
}

fn named(pattern: Pattern, words: &str) -> Vec<Deduction> {
    let grid = narrowed(words);
    let uses = uses_of(pattern, &grid);
    uses.filter(|step| step.pattern() == Some(pattern)).collect()
}

const SKYSCRAPER: &str = "c1#7=27 c5#7=28";
const KITE: &str = "r1#7=27 c1#7=37";
const FINNED_X: &str = "r1#7=15 r5#7=156";
const FINNED_SWORDFISH: &str = "r1#7=14 r4#7=47 r7#7=178";
const W_WING: &str = "r1c1=14 r5c5=14 r8#1=15";
const X_CHAIN: &str = "r1#7=14 r5#7=47 r8#7=27";
const AIC: &str = "r1#1=15 c5#2=15 r5c9=12";

/// The pattern, a position with it, its score, its removals as digit, row and column, and a near miss.
const CASES: [(Pattern, &str, u32, &str, &str); 19] = [
    (Pointing, "b1#7=12", 4, "714 715 716 717 718 719", "b1#7=15"),
    (Claiming, "r1#7=12", 4, "721 722 723 731 732 733", "r1#7=14"),
    (
        RemotePair,
        "r1c1=12 r1c5=12 r5c5=12 r5c9=12",
        8,
        "119 219 151 251",
        "r1c1=12 r1c5=12 r5c5=12 r5c9=13",
    ),
    (Skyscraper, SKYSCRAPER, 8, "774 776 782 783", "c1#7=27 c5#7=27"),
    (TwoStringKite, KITE, 8, "777", "r1#7=47 c1#7=37"),
    (TurbotFish, "b1#7=19 r7#7=37", 8, "717", SKYSCRAPER),
    (EmptyRectangle, "b1#7=2468 r7#7=27", 8, "727", "b1#7=24689 r7#7=27"),
    (FinnedXWing, FINNED_X, 8, "745 765", "r1#7=15 r5#7=157"),
    (SashimiXWing, "r1#7=15 r5#7=146", 8, "745 765", FINNED_X),
    (GroupedTwoStringKite, "r1#7=237 c1#7=37", 8, "777", KITE),
    (WWing, W_WING, 12, "415 451", "r1c1=14 r5c5=14 r8#1=16"),
    (XChain, X_CHAIN, 12, "722 732 771 791", "r1#7=14 r5#7=478 r8#7=27"),
    (XyChain, "r1c1=12 r1c5=23 r5c5=34 r5c9=14", 16, "119 151", "r1c1=12 r1c5=23 r5c5=34 r5c9=45"),
    (FinnedSwordfish, FINNED_SWORDFISH, 12, "787 797", "r1#7=14 r4#7=47 r7#7=1578"),
    (SashimiSwordfish, "r1#7=14 r4#7=47 r7#7=189", 12, "787 797", FINNED_SWORDFISH),
    (GroupedWWing, "r1c1=14 r8c5=14 r7#1=146", 12, "415 481", W_WING),
    (GroupedXChain, "r1#7=14 r5#7=47 r8#7=237", 12, "771 791", X_CHAIN),
    (Aic, AIC, 12, "151", W_WING),
    (GroupedAic, "r1#1=578 c5#2=15 r5c9=12", 12, "129 139", AIC),
];

#[test]
fn each_pattern_is_named_and_its_near_miss_is_not() {
    let is_classic = |it: &Pattern| it.holds_under(&Default::default()) && !it.is_requested();
    assert!(CASES.iter().map(|case| case.0).eq(Pattern::all().filter(is_classic)));
    for (pattern, words, score, removals, near_miss) in CASES {
        let effect = |step: &Deduction| {
            let triples = step.eliminations.iter().map(|lost| {
                format!("{}{}{}", lost.digit.value(), lost.cell.row() + 1, lost.cell.col() + 1)
            });
            (step.score.0, triples.collect::<Vec<_>>().join(" "))
        };
        let found: Vec<_> = named(pattern, words).iter().map(effect).collect();
        assert!(found.contains(&(score, removals.into())), "{pattern}: {found:?}");
        assert_eq!(named(pattern, near_miss), [], "{pattern}");
    }
}

#[test]
fn a_wider_name_finds_its_special_cases_under_their_own_names() {
    let grid = narrowed(SKYSCRAPER);
    for wider in [TurbotFish, XChain, Aic] {
        let uses = uses_of(wider, &grid);
        assert_eq!(uses.map(|step| step.pattern()).collect::<Vec<_>>(), [Some(Skyscraper)]);
    }
}

#[test]
fn a_fish_that_leaves_no_single_has_a_nested_proof() {
    let steps = named(FinnedSwordfish, "r1#7=147 r4#7=147 r7#7=1478");
    assert_eq!(steps.iter().map(|step| step.score.0).collect::<Vec<_>>(), [1008]);
}

#[test]
fn the_table_is_in_the_order_declared() {
    assert!(Pattern::all().enumerate().all(|(index, it)| it as usize == index));
}

/// These patterns need neither the puzzle nor its solution.
fn uses_of(pattern: Pattern, grid: &Grid) -> impl Iterator<Item = Deduction> + use<> {
    let puzzle = &grid.to_puzzle();
    let at = crate::grade::Setting { puzzle, solution: puzzle, grid };
    Engine::default()
        .uses_of(crate::techniques::Topic::Pattern(pattern), at, usize::MAX)
        .unwrap()
        .into_iter()
}
