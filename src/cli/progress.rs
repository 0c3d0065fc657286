//! The progress bar, which shows on a terminal once a run has lasted a moment.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::api::Grader;

const DELAY_MILLIS: u64 = 200;
const TICK_MILLIS: u64 = 100;

const WITHOUT_TOTAL: &str = "{spinner} {human_pos} puzzles, {rate}/s, {elapsed}";
const WITH_TOTAL: &str = "{wide_bar} {human_pos} of {human_len} puzzles, {rate}/s, {left}";

/// Counts puzzles. Its clones share one bar.
#[derive(Clone)]
pub struct Progress {
    /// One that is not to be shown is finished from the start.
    bar: ProgressBar,
    /// When it was last drawn, in milliseconds from its start.
    drawn: Arc<AtomicU64>,
}

impl Progress {
    pub fn hidden() -> Self {
        let bar = ProgressBar::hidden();
        bar.finish();
        Self { bar, drawn: Arc::default() }
    }

    pub fn start() -> Self {
        if !io::stderr().is_terminal() {
            return Self::hidden();
        }
        Self { bar: ProgressBar::hidden().with_style(style(WITHOUT_TOTAL)), drawn: Arc::default() }
    }

    /// Draws the bar if that is due.
    pub fn tick(&self) {
        let (now, last) = (self.bar.elapsed().as_millis() as u64, self.drawn.load(Relaxed));
        if now >= DELAY_MILLIS.max(last + TICK_MILLIS) && !self.bar.is_finished() {
            self.drawn.store(now, Relaxed);
            if last == 0 {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.tick();
        }
    }

    /// The grader, made to keep the bar moving whenever it asks whether to stop.
    pub fn ticked_by(&self, grader: Grader) -> Grader {
        if self.bar.is_finished() {
            return grader;
        }
        let progress = self.clone();
        grader.cancel_when(move || {
            progress.tick();
            false
        })
    }

    /// Sets or revises the number of puzzles expected.
    pub fn expect(&self, total: u64) {
        if self.bar.length().is_none() {
            self.bar.set_style(style(WITH_TOTAL));
        }
        self.bar.set_length(total);
    }

    pub fn reach(&self, puzzles: u64) {
        self.bar.set_position(puzzles);
        self.tick();
    }

    /// Takes the bar off the screen while something else is written there.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

fn style(template: &str) -> ProgressStyle {
    let rate = |state: &ProgressState, text: &mut dyn std::fmt::Write| {
        let rate = state.per_sec();
        write!(text, "{rate:.*}", if rate < 10.0 { 2 } else { 0 }).ok();
    };
    let left = |state: &ProgressState, text: &mut dyn std::fmt::Write| {
        match state.pos() {
            0 => write!(text, "{:#} so far", indicatif::HumanDuration(state.elapsed())),
            _ => write!(text, "{:#} left", indicatif::HumanDuration(state.eta())),
        }
        .ok();
    };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    style.with_key("rate", rate).with_key("left", left)
}
