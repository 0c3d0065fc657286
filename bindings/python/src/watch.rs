//! Work that runs without the GIL, and stops on Ctrl-C.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use sudograde::Grader;

use crate::error::guarded;

/// How often Python gets to run its signal handlers.
const TICK: Duration = Duration::from_millis(50);

/// When Python last ran them, and what has been raised.
#[derive(Clone)]
pub struct Watch(Arc<Mutex<(Instant, Option<PyErr>)>>);

impl Watch {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new((Instant::now(), None))))
    }

    fn state(&self) -> MutexGuard<'_, (Instant, Option<PyErr>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Goes back to Python for a moment. An exception there stops the work.
    pub fn attach<T>(&self, call: impl FnOnce(Python) -> PyResult<T>) -> Option<T> {
        let result = Python::try_attach(call)?;
        result.map_err(|raised| _ = self.state().1.get_or_insert(raised)).ok()
    }

    fn should_stop(&self) -> bool {
        if self.state().0.elapsed() >= TICK {
            self.attach(|py| py.check_signals());
            self.state().0 = Instant::now();
        }
        self.state().1.is_some()
    }

    /// Runs the work on this thread, with the grader made to stop at an exception.
    pub fn run<T: Send>(
        &self,
        py: Python,
        grader: Grader,
        work: impl FnOnce(Grader) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let watch = self.clone();
        let result =
            py.detach(|| guarded(|| work(grader.cancel_when(move || watch.should_stop()))));
        self.state().1.take().map_or_else(|| result.map_err(PyRuntimeError::new_err)?, Err)
    }
}

pub fn interruptible<T: Send>(
    py: Python,
    grader: Grader,
    work: impl FnOnce(Grader) -> PyResult<T> + Send,
) -> PyResult<T> {
    Watch::new().run(py, grader, work)
}
