//! Flags that are given more than once. None silently takes the place of another.

use std::ffi::{OsStr, OsString};

use anyhow::{Result, bail};
use clap::{Arg, ArgAction, Command};

/// The flags whose values join, each with what goes between them.
const JOINED: [(&str, &str); 2] = [("rules", "+"), ("techniques", ",")];

/// The arguments with one more flag for each that joins, which has all its values. That works since
/// the parser takes the last, as it must for a flag to win over a book file's key.
pub fn joined(cli: &Command, mut arguments: Vec<OsString>) -> Result<Vec<OsString>> {
    let takes_one = |arg: &Arg| matches!(arg.get_action(), ArgAction::Set) && !arg.is_positional();
    let keep_all = |arg: Arg| if takes_one(&arg) { arg.action(ArgAction::Append) } else { arg };
    let lenient = cli.clone().mut_subcommands(|command| command.mut_args(keep_all));
    // The real parser words any error.
    let Ok(matches) = lenient.try_get_matches_from(&arguments) else { return Ok(arguments) };
    let Some((name, matches)) = matches.subcommand() else { return Ok(arguments) };
    let flags = cli.find_subcommand(name).into_iter().flat_map(|it| it.get_arguments());
    for flag in flags.filter(|flag| takes_one(flag)) {
        let values = Vec::from_iter(matches.get_raw(flag.get_id().as_str()).into_iter().flatten());
        let Some(other) = values.iter().find(|&value| *value != values[0]) else { continue };
        let long = flag.get_long().unwrap_or_default();
        let Some((_, gap)) = JOINED.into_iter().find(|&(own, _)| own == long) else {
            let advice = if long == "band" { ", or a range of bands as --grade" } else { "" };
            bail!("--{long} is given as both {:?} and {other:?}: give one{advice}", values[0]);
        };
        let all = OsString::from_iter([format!("--{long}=").into(), values.join(OsStr::new(gap))]);
        let end = arguments.iter().position(|argument| argument == "--");
        arguments.insert(end.unwrap_or(arguments.len()), all);
    }
    Ok(arguments)
}
