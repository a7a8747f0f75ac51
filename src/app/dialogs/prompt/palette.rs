//! What the text after `:` means.

use itertools::Itertools;

use crate::app::commands::command::{self, Command, Group};
use crate::text::fuzzy;

/// The commands that the text could name, the likeliest first.
pub fn commands(groups: &'static [Group], text: &str) -> Vec<&'static Command> {
    named(groups, name_and_argument(groups, text).0)
}

fn named(groups: &'static [Group], name: &str) -> Vec<&'static Command> {
    // Those without a key come first: the palette is the only way to them.
    let commands = command::all_in(groups).sorted_by_key(|command| !command.keys.is_empty());
    fuzzy::ranked(name, commands, |command| command.name.into(), |command| command.summary.into())
}

/// Words that can be no argument are part of the name.
pub fn name_and_argument<'a>(groups: &'static [Group], text: &'a str) -> (&'a str, &'a str) {
    let text = text.trim();
    let Some((name, rest)) = text.split_once(' ') else { return (text, "") };
    let asks = named(groups, name).first().is_some_and(|command| command.question().is_some());
    let rest = rest.trim_start();
    if asks || rest.starts_with(|c: char| c.is_ascii_digit()) { (name, rest) } else { (text, "") }
}
