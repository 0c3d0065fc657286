use std::collections::BTreeSet;

use super::*;
use crate::board::{Grid, Puzzle};
use crate::grade::{Depth, Engine, Setting};
use crate::techniques::{Pattern, Topic};
use crate::{GenerateOptions, Options};

/// The steps of some puzzles' walkthroughs, and each pattern at the hardest of those.
fn steps_under(rules: &str, size: usize) -> Vec<Step> {
    let request = serde_json::json!({ "rules": rules, "size": size, "grade": "8..24", "count": 3 });
    let options: Options<GenerateOptions> = serde_json::from_value(request).unwrap();
    let (mut engine, mut all) = (Engine::default(), Vec::new());
    for report in options.generator(1).start().unwrap().map(Result::unwrap) {
        let (puzzle, solution) = (report.puzzle().unwrap(), report.solution().unwrap());
        let assessment = engine.assess(puzzle, Depth::Walk);
        let walk = assessment.walkthrough().unwrap();
        let steps: Vec<_> = Step::sequence(puzzle, &walk.steps).collect();
        let hardest = &steps[walk.hardest().unwrap()];
        for pattern in Pattern::all() {
            let at = Setting { puzzle, solution, grid: &hardest.grid };
            let uses = engine.uses_of(Topic::Pattern(pattern), at, 3).unwrap();
            all.extend(uses.into_iter().map(|deduction| Step { deduction, ..hardest.clone() }));
        }
        all.extend(steps);
    }
    all
}

/// Whether its two ends are all the candidates of one constraint.
fn is_strong(arrow: &Arrow, grid: &Grid) -> bool {
    let ends: BTreeSet<_> = arrow.from.iter().chain(&arrow.to).copied().collect();
    ends.len() == arrow.from.len() + arrow.to.len()
        && grid.constraints_of(arrow.from[0]).any(|of| ends == grid.options(of).collect())
}

#[test]
fn a_solid_arrow_is_a_strong_link_and_a_dashed_one_is_weak_under_every_rule() {
    let (mut keys, mut solid) = (BTreeSet::new(), 0);
    for (rules, size) in [
        ("classic", 9),
        ("latin", 7),
        ("diagonal", 9),
        ("windoku", 9),
        ("disjoint", 9),
        ("jigsaw", 7),
        ("anti-knight", 8),
        ("anti-king", 6),
        ("non-consecutive", 6),
        ("killer", 6),
    ] {
        for step in steps_under(rules, size) {
            let inner = step.inner_highlights().into_iter().map(|it| it.1);
            for marks in inner.chain(step.link_highlights()).chain([step.highlights()]) {
                keys.extend(marks.key());
                for arrow in &marks.arrows {
                    let excludes =
                        |&own| arrow.to.iter().all(|&it| step.grid.shape().are_rivals(own, it));
                    solid += usize::from(arrow.kind == ArrowKind::Strong);
                    match arrow.kind {
                        ArrowKind::Strong => {
                            assert!(is_strong(arrow, &step.grid), "{rules}: {step}")
                        }
                        ArrowKind::Weak => {
                            assert!(arrow.from.iter().all(excludes), "{rules}: {step}")
                        }
                        ArrowKind::Supposed | ArrowKind::Cage => {}
                    }
                }
            }
        }
    }
    assert!(keys.len() == 4 && solid > 1000, "{solid} {keys:?}");
}

#[test]
fn an_empty_rectangle_leaves_open_no_place_that_it_has_ruled_out() {
    let line = ".27.4.......6....89.......5..2...3...5...98..4..2..............1...85.9..98...71.";
    let puzzle = Puzzle::from_line(Shape::CLASSIC, line);
    let assessment = Engine::default().assess(&puzzle, Depth::Walk);
    let mut steps: Vec<_> =
        Step::sequence(&puzzle, &assessment.walkthrough().unwrap().steps).collect();
    steps.retain(|step| step.deduction.pattern() == Some(Pattern::EmptyRectangle));
    assert!(!steps.is_empty());
    for step in steps {
        let Some(Form::Chain(links)) = step.form() else { panic!("it is a chain") };
        let near = links[0].to[0].cell;
        assert!(links[1].to.iter().all(|it| !step.grid.shape().sees(it.cell, near)), "{step}");
    }
}
