//! The command palette: what the text after `:` means.

use itertools::Itertools;

use crate::app::commands::command::Command;
use crate::app::commands::table;
use crate::text::fuzzy;

/// The commands that `text` could name, the likeliest first.
pub fn matching_commands(text: &str) -> Vec<&'static Command> {
    let (name, _) = split_name_and_argument(text);
    commands_named_like(name)
}

/// Splits `text` at its first space if what follows can be an argument or a count. Otherwise all
/// of it is the name, as in `zoom out`.
pub fn split_name_and_argument(text: &str) -> (&str, &str) {
    let text = text.trim();
    let Some((name, rest)) = text.split_once(' ') else { return (text, "") };
    let rest = rest.trim_start();
    let takes_argument =
        commands_named_like(name).first().is_some_and(|command| command.question().is_some());
    let is_count = rest.starts_with(|c: char| c.is_ascii_digit());
    if takes_argument || is_count { (name, rest) } else { (text, "") }
}

fn commands_named_like(name: &str) -> Vec<&'static Command> {
    // Commands without a key come first, because the palette is the only way to give them.
    let commands = table::all().sorted_by_key(|command| !command.default_keys.is_empty());
    let ranked = fuzzy::ranked(
        name,
        commands,
        |command| command.name.into(),
        |command| command.summary.into(),
    );
    let by_synonym = table::all()
        .filter(|command| command.synonym.is_some_and(|word| word.eq_ignore_ascii_case(name)));
    by_synonym.chain(ranked).unique_by(|command| command.name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_and_synonym_finds_its_own_command_first() {
        for command in table::all() {
            for word in command.synonym.into_iter().chain([command.name]) {
                assert_eq!(matching_commands(word)[0].name, command.name, "{word}");
            }
        }
    }
}
