//! The hints on the last line of the screen, each a key with a word for what it does.

use super::invocation::CommandId;
use super::keymap::Keymap;
use crate::app::input::key::Key;

#[derive(Clone)]
pub struct Hint {
    pub keys: String,
    pub label: &'static str,
}

/// The hints that apply now, the most useful first.
#[derive(Default)]
pub struct Hints {
    /// The hints that a narrow screen leaves out, starting from the last.
    pub optional: Vec<Hint>,
    /// The hints that are always shown.
    pub pinned: Vec<Hint>,
}

impl Hint {
    /// A hint for a dialog's own key, which no keymap changes.
    pub fn fixed(keys: &str, label: &'static str) -> Self {
        Self { keys: keys.into(), label }
    }

    /// A hint for a command, by its key or else by its name.
    pub fn for_command(keymap: &Keymap, command: CommandId, label: &'static str) -> Self {
        Self { keys: keymap.label(command), label }
    }

    /// One hint for the keys of several commands. `None` if one of the commands has no key.
    pub fn for_keys(keymap: &Keymap, commands: &[CommandId], label: &'static str) -> Option<Self> {
        let keys: Option<Vec<Key>> =
            commands.iter().map(|&command| keymap.keys(command).next()).collect();
        Some(Self { keys: Key::list(&keys?), label })
    }

    /// The hints for help and for quitting, which a lost user must always be able to see.
    pub fn help_and_quit(keymap: &Keymap) -> Vec<Self> {
        vec![
            Self::for_command(keymap, CommandId::ShowHelp, "help"),
            Self::for_command(keymap, CommandId::Quit, "quit"),
        ]
    }
}
