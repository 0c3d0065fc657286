//! A program written against the released library.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use sudograde::{Band, Candidate, Error, Puzzle, Rating, Step};

const PUZZLE: &str =
    ".7.9....2.4......6..6...........98......2......4.51.9.2..38..1.1.8..6.7......7..3";

fn is_plain_data<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn is_key<T: Hash + Display>() {}
fn is_copy<T: Copy>() {}
fn is_error<T: std::error::Error + 'static>() {}

/// It has no catch-all arm, so a new band would not compile.
fn rank(band: Band) -> usize {
    match band {
        Band::Beginner => 0,
        Band::Easy => 1,
        Band::Medium => 2,
        Band::Hard => 3,
        Band::Expert => 4,
        Band::Fiendish => 5,
        Band::Extreme => 6,
    }
}

#[test]
fn the_types_keep_their_traits_and_the_functions_their_results() -> Result<(), Error> {
    is_plain_data::<(Band, Candidate, Error, Puzzle, Rating, Step)>();
    is_copy::<(Band, Candidate, Rating)>();
    is_key::<Band>();
    is_key::<Puzzle>();
    is_error::<Error>();

    let puzzle: Puzzle = PUZZLE.parse()?;
    let facts: (usize, usize, Option<u8>) = (puzzle.size(), puzzle.clues(), puzzle.digit(1, 2));
    assert_eq!((facts, puzzle.to_string().as_str()), ((9, 23, Some(7)), PUZZLE));
    let solution: Puzzle = sudograde::solve(&puzzle)?;

    let rating: Rating = sudograde::grade(&puzzle)?;
    let facts: (u32, Band, String, usize, bool) =
        (rating.grade(), rating.band(), rating.technique(), rating.nesting(), rating.is_exact());
    assert_eq!(facts, (7, Band::Expert, "xy-wing".into(), 0, true));
    assert!(rank(rating.band()) == Band::Expert as usize && Band::Hard < Band::Expert);

    let (steps, hint): (Vec<Step>, Vec<Step>) =
        (sudograde::steps(&puzzle)?, sudograde::hint(&puzzle)?);
    assert_eq!(hint[0], steps[0]);
    let Some(Candidate { row, col, digit }) = hint[0].placement() else { panic!("{}", hint[0]) };
    assert_eq!(solution.digit(row, col), Some(digit));
    let wing = steps.iter().find(|step| step.score() == 7_u32).unwrap();
    let (technique, eliminations): (String, Vec<Candidate>) =
        (wing.technique(), wing.eliminations());
    assert!(technique == "xy-wing" && !eliminations.is_empty());

    let made: Puzzle = sudograde::generate(2_u32..=3, 1_u64, Duration::MAX)?;
    assert_eq!(sudograde::grade(&made)?.band(), Band::Medium);
    Ok(())
}

#[test]
fn each_fault_keeps_its_error() {
    let puzzle = |text: &str| text.parse::<Puzzle>();
    assert!(matches!(puzzle("11.............."), Err(Error::Invalid(_))));
    for (text, error) in
        [(".....1..1.43.31.", Error::Multiple), ("12....3....4.1..", Error::Unsolvable)]
    {
        let puzzle = puzzle(text).unwrap();
        let errors = [
            sudograde::solve(&puzzle).err(),
            sudograde::grade(&puzzle).err(),
            sudograde::steps(&puzzle).err(),
            sudograde::hint(&puzzle).err(),
        ];
        assert!(errors.iter().all(|it| it.as_ref() == Some(&error)), "{errors:?}");
    }
    let minute = Duration::from_secs(60);
    assert!(matches!(sudograde::generate(11..12, 1, minute), Err(Error::Impossible(_))));
    assert!(matches!(sudograde::generate(..0, 1, minute), Err(Error::Impossible(_))));
    assert_eq!(sudograde::generate(200.., 1, Duration::ZERO), Err(Error::OutOfTime));
    assert_eq!(Error::OutOfBudget.to_string(), "the work budget ran out");
}
