//! What the text after `:` means.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::Submission;
use crate::app::table::{self, Entry};
use crate::{fuzzy, number};

/// The commands that the text could name, the likeliest first.
pub fn commands(text: &str) -> Vec<&'static Entry> {
    named(name_and_argument(text).0)
}

fn named(name: &str) -> Vec<&'static Entry> {
    // Those without a key come first: the palette is the only way to them.
    let entries = table::entries().sorted_by_key(|entry| !entry.keys.is_empty());
    fuzzy::ranked(name, entries, |entry| entry.name.into(), |entry| entry.summary.into())
}

/// Words that can be no argument are part of the name.
pub fn name_and_argument(text: &str) -> (&str, &str) {
    let text = text.trim();
    let Some((name, rest)) = text.split_once(' ') else { return (text, "") };
    let asks = named(name).first().is_some_and(|entry| entry.question().is_some());
    let rest = rest.trim_start();
    if asks || rest.starts_with(|c: char| c.is_ascii_digit()) { (name, rest) } else { (text, "") }
}

/// A command that takes no argument takes a count.
pub fn submission(text: &str, chosen: Option<&'static Entry>) -> Result<Submission> {
    let (name, argument) = name_and_argument(text);
    let entry = chosen.with_context(|| format!("there is no command {name:?}"))?;
    Ok(match entry.question() {
        _ if argument.is_empty() => Submission::of(entry, 1),
        Some(question) => Submission::Order((question.parse)(argument)?.into()),
        None => Submission::of(entry, number::parse(argument)?),
    })
}
