//! Text on its way to a person.

use std::fmt::Display;
use std::io::{self, Write};

use lifelens::EngineError;

/// The text with its control characters made visible, so that no terminal obeys them.
pub fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, "\u{fffd}")
}

pub fn shortened(text: &str, room: usize) -> String {
    match text.chars().count() <= room {
        true => text.to_owned(),
        false => text.chars().take(room.saturating_sub(1)).chain(['…']).collect(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An error and its causes, on one line and without the system's number for it.
pub fn error_line(error: &anyhow::Error) -> String {
    let text = format!("{error:#}");
    printable(text.rsplit_once(" (os error ").map_or(&*text, |(words, _)| words))
}

/// Why the engine stopped, and the remedy if there is one.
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

/// Why an identification failed.
pub fn identification_failed(error: EngineError) -> String {
    match error {
        EngineError::Memory(_) => "it is too large to identify; raise --memory".into(),
        _ => format!("it cannot be identified: {error}"),
    }
}

/// Writes one line to standard error. If that is gone, there is nobody left to tell.
pub fn print_stderr(text: impl Display) {
    let _ = writeln!(io::stderr(), "lifelens: {}", printable(text));
}

pub fn warn(text: impl Display) {
    print_stderr(format_args!("warning: {text}"));
}
