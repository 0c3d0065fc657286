//! `sudograde._native`, on which the Python package stands. `_native.pyi` has its types.

mod batch;
mod error;
mod grid;
mod one;
mod request;
mod settings;
mod source;
mod table;
mod watch;

use std::ffi::OsString;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        batch::batch,
        command,
        grid::Grid,
        one::{Picture, assess, check, hint, steps},
        panic,
        request::generate,
        settings::Settings,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Runs the command line, and gives its exit code.
#[pyfunction]
fn command(py: Python, arguments: Vec<OsString>) -> u8 {
    // As in the binary, a panic ends the run: the other threads would wait for the one that died.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        std::process::exit(101)
    }));
    py.detach(|| sudograde::cli::run(arguments))
}

/// Lets a test see that this build survives a panic.
#[pyfunction]
fn panic(py: Python) -> PyResult<()> {
    watch::interruptible(py, |_| panic!("a test asked for it"))
}
