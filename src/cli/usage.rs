//! Words the errors of wrong usage, which clap finds, so that they are helpful and safe to print.

use std::env;

use clap::error::ErrorKind;
use clap::{Command, Error};
use itertools::Itertools;
use lifelens::internal::near_miss;

use crate::text::message;

/// The error to print in place of the one that `program` gave for the process's arguments.
pub fn explain(error: Error, program: Command) -> Error {
    let arguments = env::args_os().map(|word| message::printable(word.display())).collect_vec();
    let error = with_printable_arguments(&error, program.clone(), &arguments);
    // A later `--help` or `--version` also arrives as an error, but prints to standard output.
    if error.use_stderr()
        && let Some(word) = arguments.get(1)
        && let Some(misspelling) = misspelt_command(word, program)
    {
        return misspelling;
    }
    error
}

/// clap quotes arguments as they are, so the error is made again from their printable forms.
fn with_printable_arguments(error: &Error, program: Command, arguments: &[String]) -> Error {
    match program.try_get_matches_from(arguments) {
        Err(printable) if printable.kind() == error.kind() => printable,
        // The printable forms can parse differently, for example if an argument was not UTF-8.
        _ => {
            let text = error.to_string();
            let lines = text.trim_start_matches("error: ").lines().map(message::printable);
            Error::raw(error.kind(), lines.map(|line| line + "\n").join(""))
        }
    }
}

/// The error for a `word` that is nearly the name of a subcommand.
///
/// In `lifelens rnu glider -g 9`, clap takes `rnu` for a pattern and would blame `-g`.
pub fn misspelt_command(word: &str, mut program: Command) -> Option<Error> {
    const LETTERS_PER_TYPO: usize = 3;
    // clap explains a misspelt flag itself.
    if word.starts_with('-') {
        return None;
    }
    let names = program.get_subcommands().map(Command::get_name);
    let name = near_miss(word, names, LETTERS_PER_TYPO).filter(|&name| name != word)?;
    let message = format!("there is no command {word:?}; did you mean {name}?");
    Some(program.error(ErrorKind::InvalidSubcommand, message))
}
