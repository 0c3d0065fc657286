//! The command line. It is not part of the library's API.

/// Runs the command that the process's arguments name.
pub fn run() -> std::process::ExitCode {
    todo!()
}
