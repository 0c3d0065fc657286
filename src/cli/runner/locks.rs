//! Locks that ignore poisoning.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until `is_ready`.
pub fn wait<'a, T>(
    signal: &Condvar,
    guard: MutexGuard<'a, T>,
    is_ready: impl Fn(&T) -> bool,
) -> MutexGuard<'a, T> {
    signal.wait_while(guard, |state| !is_ready(state)).unwrap_or_else(PoisonError::into_inner)
}
