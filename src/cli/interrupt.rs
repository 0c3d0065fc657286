//! What Ctrl-C and `kill` do.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

use super::exit::Exit;

/// A signal this soon after the first is the same request: `timeout` sends one to the process, and
/// another to its group.
const ECHO: Duration = Duration::from_millis(500);

/// Whether the first interruption is left for the command to notice.
static DEFERRED: AtomicBool = AtomicBool::new(false);
static FIRST_REQUEST: OnceLock<Instant> = OnceLock::new();
static LITTER: OnceLock<PathBuf> = OnceLock::new();

/// From now on, the first interruption only sets [`requested`].
pub fn defer() {
    DEFERRED.store(true, Relaxed);
    listen();
}

pub fn requested() -> bool {
    FIRST_REQUEST.get().is_some()
}

/// Removes this file if an interruption ends the process.
pub fn clean_up(path: PathBuf) {
    LITTER.get_or_init(|| path);
    listen();
}

fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // This declines if Ctrl-C is being ignored, as after `&` in a script, and so it stays.
        ctrlc::try_set_handler(interrupted).ok();
        #[cfg(unix)]
        listen_for_kill().ok();
    });
}

#[cfg(unix)]
fn listen_for_kill() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGTERM};

    // A handler would undo `nohup`, so there is none unless it is known to be safe.
    let hangup = (is_ignored(SIGHUP) == Some(false)).then_some(SIGHUP);
    let mut signals = signal_hook::iterator::Signals::new(hangup.into_iter().chain([SIGTERM]))?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| interrupted()))?;
    Ok(())
}

/// Only Linux tells this to safe code.
#[cfg(unix)]
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
}

fn interrupted() {
    let is_first = FIRST_REQUEST.get_or_init(Instant::now).elapsed() < ECHO;
    if is_first && DEFERRED.load(Relaxed) {
        return;
    }
    if let Some(path) = LITTER.get() {
        std::fs::remove_file(path).ok();
    }
    std::process::exit(Exit::Interrupted as i32);
}
