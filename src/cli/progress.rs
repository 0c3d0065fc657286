//! The progress bar, which shows on a terminal once a run has lasted a moment.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

const DELAY: Duration = Duration::from_millis(200);
const TICK: Duration = Duration::from_millis(100);

const WITHOUT_TOTAL: &str = "{spinner} {human_pos} puzzles, {rate}/s, {elapsed}";
const WITH_TOTAL: &str = "{wide_bar} {human_pos} of {human_len} puzzles, {rate}/s, {left}";

/// Counts puzzles. Its clones share one bar.
#[derive(Clone, Default)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn start() -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        bar.set_style(style(WITHOUT_TOTAL));
        let shown = bar.clone();
        std::thread::spawn(move || {
            std::thread::sleep(DELAY);
            shown.set_draw_target(ProgressDrawTarget::stderr());
            shown.enable_steady_tick(TICK);
        });
        Self(Some(bar))
    }

    /// Sets or revises the number of puzzles expected.
    pub fn expect(&self, total: u64) {
        if let Some(bar) = &self.0 {
            if bar.length().is_none() {
                bar.set_style(style(WITH_TOTAL));
            }
            bar.set_length(total);
        }
    }

    pub fn advance(&self, puzzles: usize) {
        if let Some(bar) = &self.0 {
            bar.inc(puzzles as u64);
        }
    }

    /// Takes the bar off the screen while something else is written there.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn clear(&self) {
        if let Some(bar) = &self.0 {
            bar.finish_and_clear();
        }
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
