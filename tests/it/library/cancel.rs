//! Cancelled work stops at once, and spoils nothing. `benches/cancel.rs` times it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sudograde::{Error, Generator, Grader, GridOptions, Level, Position, Puzzle};

use super::wanted;
use crate::reference::NESTED;

/// A grader that is told to stop once, at the question with this number, and the questions so far.
fn stopping_at(question: usize) -> (Grader, Arc<AtomicUsize>) {
    let asked = Arc::new(AtomicUsize::new(0));
    let counter = asked.clone();
    (Grader::default().cancel_when(move || counter.fetch_add(1, Relaxed) == question), asked)
}

#[test]
fn a_grade_cancelled_at_any_point_is_an_error_and_the_next_is_right() {
    for (_, text) in [NESTED[1], NESTED[3]] {
        let puzzle: Puzzle = text.parse().unwrap();
        let (mut patient, asked) = stopping_at(usize::MAX);
        let (expected, questions) = (patient.steps(&puzzle).unwrap(), asked.load(Relaxed));
        assert!(questions > 100, "it asked only {questions} times");
        for question in [0, 1, questions / 50, questions / 2, questions - 1] {
            let (mut grader, _) = stopping_at(question);
            assert_eq!(grader.steps(&puzzle).err(), Some(Error::Cancelled), "{question}");
            assert_eq!(grader.grade(&puzzle).unwrap().rating(), expected.rating());
        }
    }
}

#[test]
fn hints_and_counts_can_be_cancelled() {
    let position = Position::new(&NESTED[1].1.parse().unwrap(), &mut Grader::default()).unwrap();
    assert_eq!(stopping_at(2).0.hint(&position, Level::Whole).err(), Some(Error::Cancelled));
    let empty = Puzzle::from_cells(&[0; 625], &GridOptions::default()).unwrap();
    let mut counter = stopping_at(1000).0.count_solutions(u64::MAX);
    assert_eq!(counter.assess(&empty, &[]).err(), Some(Error::Cancelled));
}

#[test]
fn reading_a_long_text_can_be_cancelled() {
    let (text, (mut grader, asked)) = ("no puzzle\n".repeat(1 << 20), stopping_at(3));
    assert_eq!(grader.read(&text, &GridOptions::default()), Err(Error::Cancelled));
    assert_eq!(asked.load(Relaxed), 4);
}

#[test]
fn a_clone_does_not_clear_the_cancelling_of_its_original() {
    let (grader, _) = stopping_at(1);
    let (other, puzzle) = (std::sync::Mutex::new(grader.clone()), NESTED[0].1.parse().unwrap());
    let work = move |own: &mut Grader, puzzle: &Puzzle| {
        let cancelled = own.assess(puzzle, &[]);
        assert!(cancelled.is_err() && other.lock().unwrap().assess(puzzle, &[]).is_ok());
        Ok(())
    };
    let results = grader.jobs(1.try_into().unwrap()).par_map([puzzle], work).unwrap();
    assert!(results.eq([Err(Error::Cancelled)]));
}

#[test]
fn a_hopeless_generation_ends_when_it_is_cancelled() {
    for size in [6, 9, 16, 25] {
        let wanted = wanted(1, serde_json::json!({ "size": size, "grade": "3004.." }));
        let results: Vec<_> =
            Generator { grader: stopping_at(500).0, ..wanted }.start().unwrap().collect();
        assert!(matches!(results[..], [Err(Error::Cancelled)]), "{size}");
    }
}
