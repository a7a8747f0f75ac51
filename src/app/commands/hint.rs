//! The hints on the last line of the screen, each a key with a word for what it does.

use super::invocation::CommandId;
use super::keymap::Keymap;
use super::table;
use crate::app::input::click::ClickTarget;
use crate::app::input::key::{Direction, Key};

#[derive(Clone)]
pub struct Hint {
    pub keys: Vec<HintKey>,
    pub label: &'static str,
}

/// One of the keys that a hint names.
#[derive(Clone)]
pub struct HintKey {
    pub name: String,
    /// What a click on the name does. `None` if the name stands for several keys.
    pub target: Option<ClickTarget>,
}

/// The hints that apply now, the most useful first.
#[derive(Default)]
pub struct Hints {
    /// The hints that a narrow screen leaves out, starting from the last.
    pub optional: Vec<Hint>,
    /// The hints that are always shown.
    pub pinned: Vec<Hint>,
}

impl HintKey {
    fn new(name: impl ToString, key: Key) -> Self {
        Self { name: name.to_string(), target: Some(ClickTarget::Key(key)) }
    }
}

impl Hint {
    /// A hint for a dialog's own key, which no keymap changes.
    pub fn fixed(key: Key, label: &'static str) -> Self {
        Self { keys: vec![HintKey::new(key, key)], label }
    }

    /// A hint for the up and down arrows.
    pub fn up_and_down(label: &'static str) -> Self {
        Self::for_arrows([("↑", Direction::Up), ("↓", Direction::Down)], label)
    }

    /// A hint for the left and right arrows.
    pub fn left_and_right(label: &'static str) -> Self {
        Self::for_arrows([("←", Direction::Left), ("→", Direction::Right)], label)
    }

    fn for_arrows(arrows: [(&str, Direction); 2], label: &'static str) -> Self {
        Self { keys: arrows.map(|(name, way)| HintKey::new(name, Key::Arrow(way))).into(), label }
    }

    /// A hint for a command, by its key or else by its name.
    pub fn for_command(keymap: &Keymap, command: CommandId, label: &'static str) -> Self {
        let by_name = ClickTarget::Command(table::by_id(command).name);
        let target = keymap.keys(command).next().map_or(by_name, ClickTarget::Key);
        Self { keys: vec![HintKey { name: keymap.label(command), target: Some(target) }], label }
    }

    /// One hint for the keys of several commands. `None` if one of the commands has no key.
    pub fn for_keys(keymap: &Keymap, commands: &[CommandId], label: &'static str) -> Option<Self> {
        let keys: Vec<Key> =
            commands.iter().map(|&command| keymap.keys(command).next()).collect::<Option<_>>()?;
        let keys = match Key::group_name(&keys) {
            Some(name) => vec![HintKey { name: name.into(), target: None }],
            None => keys.into_iter().map(|key| HintKey::new(key, key)).collect(),
        };
        Some(Self { keys, label })
    }

    /// The hints for help and for quitting, which a lost user must always be able to see.
    pub fn help_and_quit(keymap: &Keymap) -> Vec<Self> {
        vec![
            Self::for_command(keymap, CommandId::ShowHelp, "help"),
            Self::for_command(keymap, CommandId::Quit, "quit"),
        ]
    }
}
