//! What Ctrl-C and `kill` do.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Once, OnceLock};

use super::exit::Exit;

/// Whether the next interruption is left for the command to notice.
static DEFERRED: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static LITTER: OnceLock<PathBuf> = OnceLock::new();

/// From now on, the first interruption only sets [`requested`].
pub fn defer() {
    DEFERRED.store(true, Relaxed);
    listen();
}

pub fn requested() -> bool {
    REQUESTED.load(Relaxed)
}

/// Removes this file if an interruption ends the process.
pub fn clean_up(path: PathBuf) {
    LITTER.get_or_init(|| path);
    listen();
}

fn listen() {
    static LISTENING: Once = Once::new();
    // This declines if a signal is being ignored, as under `nohup`, and so it stays ignored.
    LISTENING.call_once(|| drop(ctrlc::try_set_handler(interrupted)));
}

fn interrupted() {
    REQUESTED.store(true, Relaxed);
    if !DEFERRED.swap(false, Relaxed) {
        if let Some(path) = LITTER.get() {
            std::fs::remove_file(path).ok();
        }
        std::process::exit(Exit::Interrupted as i32);
    }
}
