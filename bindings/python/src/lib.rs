//! `sudograde._native`, on which the Python package stands. `_native.pyi` has its types.

mod batch;
mod error;
mod generate;
mod grid;
mod one;
mod options;
mod source;
mod table;
mod watch;

use std::ffi::OsString;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        batch::{batch, check_batch},
        command,
        generate::generate,
        grid::Grid,
        one::{Picture, check, grade, hint, read, repair, solve, steps},
        panic,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Runs the command line, and gives its exit code.
#[pyfunction]
fn command(py: Python, arguments: Vec<OsString>) -> u8 {
    // The code of a Rust program that panics.
    py.detach(|| error::guarded(|| sudograde::cli::run(arguments)).unwrap_or(101))
}

/// Lets a test see that this build survives a panic.
#[pyfunction]
fn panic(py: Python) -> PyResult<()> {
    watch::interruptible(py, Default::default(), |_| panic!("a test asked for it"))
}
