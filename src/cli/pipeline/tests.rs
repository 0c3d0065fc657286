use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use clap::{Args, FromArgMatches};

use super::*;
use crate::cli::runner::WINDOW_BYTES;
use crate::read::ReadOptions;

const RECORDS: usize = 100;
const THREADS: usize = 3;
const ROW_BYTES: usize = 1 << 20;
const ROWS_IN_WINDOW: usize = WINDOW_BYTES / ROW_BYTES;

/// Its first record lasts until the others have filled the window, and a while longer.
#[derive(Default)]
struct SlowFirst {
    others_done: AtomicUsize,
    done_meanwhile: AtomicUsize,
}

impl Job for &SlowFirst {
    fn begin(&mut self, _: &Record) -> Frame {
        Frame::default()
    }

    fn run(&self, entry: Entry, _: &mut Engine, text: &mut String) -> Note {
        if entry.index == 1 {
            let deadline = Instant::now() + Duration::from_secs(60);
            while self.others_done.load(Relaxed) < ROWS_IN_WINDOW && Instant::now() < deadline {
                std::thread::sleep(Duration::from_millis(1));
            }
            std::thread::sleep(Duration::from_millis(200));
            self.done_meanwhile.store(self.others_done.load(Relaxed), Relaxed);
        } else {
            self.others_done.fetch_add(1, Relaxed);
        }
        text.push_str(&format!("{}{}\n", " ".repeat(ROW_BYTES), entry.index));
        Note::default()
    }
}

#[test]
fn a_slow_record_holds_up_no_other_until_the_window_is_full() {
    let command = WorkArgs::augment_args(clap::Command::new("test"));
    let matches = command.get_matches_from(["test", "--jobs", &THREADS.to_string()]);
    let work = WorkArgs::from_arg_matches(&matches).unwrap();
    let one_chunk = format!("{}\n", ".".repeat(81)).repeat(RECORDS);
    let inputs = Inputs::new(&[one_chunk.into()], ReadOptions::default());
    let file = tempfile::NamedTempFile::new().unwrap();

    let job = SlowFirst::default();
    run(&job, inputs, Destination::open(Some(file.path())).unwrap(), work).unwrap();

    let done_meanwhile = job.done_meanwhile.into_inner();
    assert!((ROWS_IN_WINDOW..ROWS_IN_WINDOW + THREADS).contains(&done_meanwhile));
    let text = std::fs::read_to_string(file.path()).unwrap();
    let indexes = text.lines().map(|line| line[ROW_BYTES..].parse());
    assert!(indexes.eq((1..=RECORDS).map(Ok)));
}
