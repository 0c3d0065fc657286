//! Work that runs without the GIL, and stops on Ctrl-C.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use sudograde::Grader;

use crate::error::guarded;

/// How often Python gets to run its signal handlers.
pub const TICK: Duration = Duration::from_millis(50);

struct Watch {
    last_look: Instant,
    /// What a signal handler raised.
    raised: Option<PyErr>,
}

impl Watch {
    fn should_stop(&mut self) -> bool {
        if self.raised.is_none() && self.last_look.elapsed() >= TICK {
            self.raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            self.last_look = Instant::now();
        }
        self.raised.is_some()
    }
}

/// Runs the work on this thread, with a grader that a signal handler's exception cancels.
pub fn interruptible<T: Send>(
    py: Python,
    work: impl FnOnce(Grader) -> PyResult<T> + Send,
) -> PyResult<T> {
    let watch = Arc::new(Mutex::new(Watch { last_look: Instant::now(), raised: None }));
    let asked = watch.clone();
    let should_stop = move || asked.lock().is_ok_and(|mut watch| watch.should_stop());
    let result = py.detach(|| guarded(|| work(Grader::default().cancel_when(should_stop))));
    match watch.lock().ok().and_then(|mut watch| watch.raised.take()) {
        Some(raised) => Err(raised),
        None => result.map_err(PyRuntimeError::new_err)?,
    }
}
