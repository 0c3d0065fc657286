//! The `sudograde` command.

fn main() -> std::process::ExitCode {
    sudograde::cli::run(std::env::args_os()).into()
}
