//! What Ctrl-C and `kill` do.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};

use super::exit::Exit;

/// A signal this soon after the first is the same request: `timeout` sends one to the process, and
/// another to its group.
const ECHO: Duration = Duration::from_millis(500);
/// A handler may only set a flag, and Windows has no way to wait for one.
const TICK: Duration = Duration::from_millis(10);

/// Whether the first interruption is left for the command to notice.
static DEFERRED: AtomicBool = AtomicBool::new(false);
/// The first signal, and when it came.
static FIRST_REQUEST: OnceLock<(i32, Instant)> = OnceLock::new();
/// The temporary files that have been started. Some may be in place by now, under other names.
static LITTER: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// From now on, the first interruption only sets [`requested`].
pub fn defer() {
    DEFERRED.store(true, Relaxed);
    listen();
}

pub fn requested() -> bool {
    FIRST_REQUEST.get().is_some()
}

/// Makes a temporary file, which is removed if an interruption ends the process.
pub fn create_litter(path: &Path) -> io::Result<File> {
    listen();
    let mut litter = LITTER.lock().unwrap_or_else(PoisonError::into_inner);
    File::create_new(path).inspect(|_| litter.push(path.into()))
}

/// Ends an interrupted run. A shell leaves a loop only if Ctrl-C itself killed the command.
pub fn end() -> ! {
    if cfg!(unix) && matches!(FIRST_REQUEST.get(), Some((SIGINT, _))) {
        signal_hook::low_level::emulate_default_handler(SIGINT).ok();
    }
    std::process::exit(Exit::Interrupted as i32)
}

fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // With any handler, a write past the limit on a file's size fails, and can be taken back.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).ok();
        let flags = signals().into_iter().map(|signal| (signal, Arc::new(AtomicBool::new(false))));
        let flags: Vec<_> = flags.collect();
        let watched = flags.clone();
        let watch = move || {
            loop {
                std::thread::sleep(TICK);
                let raised = watched.iter().filter(|(_, flag)| flag.swap(false, Relaxed));
                raised.for_each(|&(signal, _)| interrupted(signal));
            }
        };
        if std::thread::Builder::new().spawn(watch).is_ok() {
            flags
                .into_iter()
                .for_each(|(signal, flag)| drop(signal_hook::flag::register(signal, flag)));
        }
    });
}

/// A handler would undo `nohup`, or a script's `&`, so a signal that is being ignored is left so.
fn signals() -> Vec<i32> {
    let mut signals = vec![SIGTERM];
    #[cfg(unix)]
    signals.extend(Some(signal_hook::consts::SIGHUP).filter(|&it| is_ignored(it) == Some(false)));
    signals.extend(Some(SIGINT).filter(|&signal| is_ignored(signal) != Some(true)));
    signals
}

/// Only Linux tells this to safe code.
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
}

fn interrupted(signal: i32) {
    let (_, start) = FIRST_REQUEST.get_or_init(|| (signal, Instant::now()));
    if start.elapsed() < ECHO && DEFERRED.load(Relaxed) {
        return;
    }
    remove_litter();
    end()
}

/// For a process that is about to end at once. No other file can be started afterwards.
pub fn remove_litter() {
    let litter = LITTER.lock().unwrap_or_else(PoisonError::into_inner);
    litter.iter().for_each(|path| drop(std::fs::remove_file(path)));
    std::mem::forget(litter);
}
