//! The `sudograde` command.

fn main() -> std::process::ExitCode {
    sudograde::cli::run()
}
