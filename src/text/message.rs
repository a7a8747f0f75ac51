//! Words errors for people, makes text safe for a terminal, and prints to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use lifelens::EngineError;
use lifelens::internal::is_unprintable;

/// Returns `text` with each control or direction character replaced by U+FFFD, so that no terminal
/// obeys it.
pub fn printable(text: impl Display) -> String {
    text.to_string().replace(is_unprintable, "\u{fffd}")
}

/// Returns `text` with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Words an error and its causes as one printable line, without the system's error number.
pub fn error_line(error: &anyhow::Error) -> String {
    let text = format!("{error:#}");
    printable(text.rsplit_once(" (os error ").map_or(&*text, |(words, _)| words))
}

/// Says why the engine stopped at `generation`, and gives the remedy if there is one.
pub fn engine_stopped(error: EngineError, generation: u128) -> String {
    match error {
        EngineError::Edges(_) => format!("{error}; leave --engine out"),
        EngineError::Tiles(_) => {
            format!("at generation {generation}, {error}; leave --engine out, or raise --memory")
        }
        EngineError::Memory(_) => {
            format!("stopped at generation {generation}: {error}; raise --memory")
        }
        _ => format!("stopped at generation {generation}: {error}"),
    }
}

/// Says why an identification failed, and gives the remedy if there is one.
pub fn identification_failed(error: EngineError) -> String {
    match error {
        EngineError::Memory(_) => "it is too large to identify; raise --memory".into(),
        _ => format!("it cannot be identified: {error}"),
    }
}

/// Writes one line to standard error, after the program's name. A failure is ignored, because there
/// is nowhere left to report it.
pub fn print_stderr(text: impl Display) {
    let _ = writeln!(io::stderr(), "lifelens: {}", printable(text));
}

/// Writes a warning to standard error.
pub fn warn(text: impl Display) {
    print_stderr(format_args!("warning: {text}"));
}
