//! The ordered map, and generating on several threads.

use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Barrier};
use std::thread;

use serde_json::json;
use sudograde::{Error, Generator, Grader, GridOptions, Puzzle, Report, WorkOptions};

use super::wanted;
use crate::reference::NESTED;
use crate::support::project_path;

fn on(jobs: usize) -> Grader {
    Grader::default().jobs(NonZeroUsize::new(jobs).unwrap())
}

fn lines(reports: impl Iterator<Item = Result<Report, Error>>) -> Vec<String> {
    reports.map(|report| serde_json::to_string(&report.unwrap()).unwrap()).collect()
}

#[test]
fn any_number_of_jobs_gives_the_reports_of_one_grader_in_order() {
    let list = std::fs::read_to_string(project_path("puzzles/mixed.txt")).unwrap();
    let puzzles: Vec<Puzzle> = list.lines().take(600).map(|line| line.parse().unwrap()).collect();
    let mut alone = on(1).techniques("singles,locked".parse().unwrap()).count_solutions(5);
    let expected = lines(puzzles.iter().map(|puzzle| alone.grade(puzzle)));
    for jobs in [1, 2, 7] {
        let grader = alone.clone().jobs(NonZeroUsize::new(jobs).unwrap());
        assert!(lines(grader.par_map(puzzles.clone(), Grader::grade).unwrap()) == expected);
    }
}

#[test]
fn one_job_is_the_callers_own_thread() {
    let threads = |jobs| -> Result<Vec<_>, _> {
        on(jobs).par_map(0..9, |_, _| Ok(thread::current().id())).unwrap().collect()
    };
    assert_eq!(threads(1).unwrap(), [thread::current().id(); 9]);
    assert!(!threads(2).unwrap().contains(&thread::current().id()));
}

#[test]
fn neighbouring_slow_items_are_shared_out() {
    // Each of the last four ends only once all four have begun.
    let meeting = Barrier::new(4);
    let work =
        move |_: &mut Grader, &item: &u32| Ok((item >= 1000).then(|| meeting.wait()).is_some());
    let met = on(4).par_map(0..1004, work).unwrap().filter(|met| *met == Ok(true));
    assert_eq!(met.count(), 4);
}

#[test]
fn an_endless_source_is_read_only_a_little_ahead() {
    let taken = Arc::new(AtomicUsize::new(0));
    let counter = taken.clone();
    let items = std::iter::repeat_with(move || counter.fetch_add(1, Relaxed));
    let results = on(2).par_map(items, |_, &item| Ok(item)).unwrap();
    assert!(results.take(300_000).eq((0..300_000).map(Ok)));
    assert!(taken.load(Relaxed) < 400_000);
}

#[test]
fn a_panic_reaches_the_caller() {
    let work = |_: &mut Grader, &item: &u32| Ok(1 / (500 - item));
    assert!(std::panic::catch_unwind(|| on(3).par_map(0..=500, work).unwrap().count()).is_err());
}

#[test]
fn one_yes_stops_every_worker_and_the_grader_works_again() {
    let empty = Puzzle::from_cells(&[0; 81], &GridOptions::default()).unwrap();
    for jobs in [1, 4] {
        let wish = Arc::new(AtomicBool::new(false));
        let (asked, raised, begun) = (wish.clone(), wish, AtomicUsize::new(0));
        let patient = WorkOptions { budget: Some(NonZeroU32::MAX), ..Default::default() };
        let grader = Grader::from(patient).jobs(jobs.try_into().unwrap()).count_solutions(u64::MAX);
        let grader = grader.cancel_when(move || asked.swap(false, Relaxed));
        let endless = move |grader: &mut Grader, puzzle: &Puzzle| {
            raised.fetch_or(begun.fetch_add(1, Relaxed) == jobs - 1, Relaxed);
            grader.assess(puzzle, &[])
        };
        let items = std::iter::repeat(empty.clone());
        let results: Vec<_> = grader.par_map(items, endless).unwrap().collect();
        assert!(matches!(results[..], [Err(Error::Cancelled)]), "{jobs}");
        let again = grader.par_map([NESTED[0].1.parse().unwrap()], Grader::grade).unwrap();
        assert_eq!(again.map(|it| it.unwrap().solution_count()).collect::<Vec<_>>(), [Some(1)]);
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_jobs() {
    let ramp = |jobs| {
        wanted(u64::MAX, json!({ "jobs": jobs, "band": "medium", "ramp": true, "count": 9 }))
    };
    let expected = lines(ramp(3).start().unwrap());
    assert_eq!((expected.len(), &lines(ramp(3).par_start().unwrap())), (9, &expected));
}

/// These are the known numbers of essentially different 4×4 puzzles.
#[test]
fn a_seed_gives_each_class_of_equivalent_puzzles_once() {
    let minimal = || wanted(1, json!({ "size": 4, "minimal": true }));
    assert_eq!(minimal().clues(4..=4).start().unwrap().count(), 13);
    assert_eq!(Generator { grader: on(2), ..minimal() }.par_start().unwrap().count(), 36);
}
