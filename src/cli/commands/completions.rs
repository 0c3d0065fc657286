//! `completions`: a script that completes commands and flags in a shell.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::Cli;
use crate::cli::destination::Destination;
use crate::cli::exit::Exit;

const EXAMPLES: &str = "\
Examples:
  mkdir -p ~/.local/share/bash-completion/completions ~/.zfunc ~/.config/fish/completions
  sudograde completions bash > ~/.local/share/bash-completion/completions/sudograde
  sudograde completions zsh > ~/.zfunc/_sudograde    # a folder in your fpath
  sudograde completions fish > ~/.config/fish/completions/sudograde.fish";

/// Write a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will load the script
    shell: Shell,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sudograde", &mut script);
    Destination::open(None)?.write(&script)?;
    Ok(Exit::Done)
}
