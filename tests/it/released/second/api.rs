//! A program written against its library.

use std::num::NonZeroU32;
use std::time::Duration;

use serde_json::{json, to_value};
use sudograde::{
    Band, Cell, Check, Constraint, Error, Field, Generator, Grader, GridOptions, Hint, House,
    Level, Link, Mistake, MistakeKind, Pattern, Position, Proof, Puzzle, Puzzles, Report, Standing,
    Symmetry, Technique, TechniqueSet, Verdict,
};

const SMALL: &str = "...3...11..44.1.";
const CHAINED: &str =
    "596421738417...5.23825.7.148.374.1.97.9...48.1.4...3.7.3.8.4.7..4..728.3.78.3..4.";

fn is_shared<T: Send + Sync + Unpin + std::fmt::Debug>() {}

/// They have no catch-all arm, so a new variant would not compile.
fn exhaust(level: Level, constraint: Constraint) -> (u8, bool) {
    let number = match level {
        Level::Place => 1,
        Level::Technique => 2,
        Level::Whole => 3,
    };
    match constraint {
        Constraint::Cell(Cell { row: _, col: _ }) => (number, true),
        Constraint::House(_, _) => (number, false),
    }
}

#[test]
fn a_grader_reports_and_marks() -> Result<(), Error> {
    is_shared::<(Grader, Generator, Puzzles, Report, Hint, Check, Position, GridOptions)>();
    let grid = GridOptions::default().size(4).latin(false).rules("diagonal").symbols("WANT");
    let variant = Puzzle::from_cells(&[0; 16], &grid.allow_clashes(true))?;
    assert_eq!(variant.to_line(), "................ rules=diagonal");
    assert_eq!((variant.symbols().concat().as_str(), variant.houses().len()), ("WANT", 14));

    let techniques: TechniqueSet = "singles".parse().unwrap();
    let grader = Grader::default().techniques(techniques).budget(NonZeroU32::MIN);
    let mut grader = grader.cancel_when(|| false).list_solutions(100);
    let report: Report = grader.solve(&variant)?;
    assert!(matches!(report.verdict(), Verdict::Multiple(_)) && report.is_all_counted());
    assert_eq!((report.solution_count(), report.solutions().len()), (Some(48), 48));
    assert!(!grader.faults(&report)?.is_empty() && report.error().is_some());

    let (puzzle, band): (Puzzle, Field) = (SMALL.parse()?, "band".parse()?);
    assert_eq!(to_value(grader.assess(&puzzle, &[band])?.field(band)).unwrap(), "beginner");
    assert_eq!(grader.check(&puzzle, "2143342112344312")?.standing(), Standing::Solved);
    assert_eq!(json!(Check::unreadable("torn"))["verdict"], "unreadable");
    assert_eq!(json!(Report::invalid("torn"))["status"], "invalid");
    assert!(sudograde::book(&[grader.grade(&puzzle)?])?.starts_with(b"%PDF"));
    let reading = sudograde::read(&format!("prose\n\n{SMALL} Monday"), &GridOptions::default())?;
    assert_eq!((reading.records[0].label.as_str(), reading.skipped_lines), ("Monday", vec![1]));
    Ok(())
}

#[test]
fn a_game_is_played_with_hints() -> Result<(), Error> {
    let (puzzle, mut grader): (Puzzle, _) = (CHAINED.parse()?, Grader::default());
    let mut position = Position::new(&puzzle, &mut grader)?;
    position.set(2, 4, Some(1))?;
    let Mistake { cell, kind, .. } = position.mistakes()[0];
    assert_eq!((cell, kind), (Cell { row: 2, col: 4 }, MistakeKind::WrongEntry));
    position.set_all(CHAINED)?;
    let houses: Vec<House> = grader.hint(&position, Level::Place)?.houses();
    assert!(
        !houses.is_empty() && grader.hint_all(&position, Level::Technique)?.technique().is_some()
    );
    for find in [Grader::hint_pattern, Grader::hint_pattern_once] {
        let hint: Hint = find(&mut grader, &position, Pattern::GroupedAic, Level::Whole)?;
        assert!(hint.to_svg().contains("<svg") && json!(hint)["steps"].is_array());
    }
    let steps = grader.steps(&puzzle)?.steps();
    let chain = steps.iter().find(|step| step.kind() == Technique::ForcingChain).unwrap();
    let Proof { links, contradiction, .. } = chain.proof().unwrap();
    assert!(matches!(links[0], Link::Fill(..)) && exhaust(Level::Whole, contradiction).0 == 3);
    steps.iter().try_for_each(|step| position.apply(step))?;
    assert!(position.is_solved());
    Ok(())
}

#[test]
fn a_generator_meets_its_conditions_on_the_callers_thread() -> Result<(), Error> {
    let caller = std::thread::current().id();
    let grader = Grader::default().cancel_when(move || std::thread::current().id() != caller);
    let wanted = Generator::new(1).grader(grader).band(Band::Medium).grades(2..=3).clues(20..40);
    let wanted = wanted.symmetry(Symmetry::Mirror).minimal(false).time_limit(Duration::MAX);
    let grades = wanted.ramp(2).start()?.map(|report| Ok(report?.rating().unwrap().grade()));
    assert_eq!(grades.collect::<Result<Vec<_>, Error>>()?, [2, 3]);
    let timed = Generator::new(1).effort(6.0..=7.0).technique(Technique::HiddenSingle);
    assert_eq!(
        timed.start()?.take(3).filter(|it| it.as_ref().unwrap().effort() <= Some(7.0)).count(),
        3
    );
    let lesson = Generator::new(1).pattern(Pattern::Skyscraper).practice(true).start()?.next();
    assert!(lesson.unwrap()?.puzzle().unwrap().to_pencilmarks().is_some());
    Ok(())
}
