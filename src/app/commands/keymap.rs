//! Which key gives which command.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;

use super::command::Command;
use super::invocation::CommandId;
use super::table;
use crate::app::input::key::{Direction, Key};
use crate::text::fuzzy;

/// The keys that cannot be rebound. With them a user can always get back, find any command and
/// quit, whatever the config says.
const FIXED_KEYS: [Key; 3] = [Key::Esc, Key::Char(':'), Key::Ctrl('c')];

/// The keymaps that the config can choose. Each lists its changes to the table's default keys.
const NAMED_KEYMAPS: [(&str, &str); 2] =
    [("default", ""), ("golly", include_str!("../../../assets/keymaps/golly.toml"))];

/// The default keys, as the user's config has changed them.
#[derive(Clone)]
pub struct Keymap {
    /// The user's own bindings. They come first, and a command's first key is the one in the hints.
    custom: Vec<(Key, CommandId)>,
    /// The default bindings that the user has left alone.
    defaults: Vec<(Key, CommandId)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let defaults = table::all()
            .flat_map(|command| command.default_keys.iter().map(|&key| (key, command.id())))
            .collect();
        Self { custom: Vec::new(), defaults }
    }
}

impl Keymap {
    /// The keymap of this name. Its keys count as defaults, so the user can still rebind them.
    pub fn named(name: &str) -> Result<Self> {
        let changes: BTreeMap<String, Vec<String>> =
            toml::from_str(fuzzy::find_named("keymap", name, NAMED_KEYMAPS)?)?;
        let mut keymap = Self::default();
        for (command, keys) in changes {
            let keys: Vec<Key> = keys.iter().map(|key| key.parse()).try_collect()?;
            keymap.bind(parse_command_name(&command)?, &keys)?;
        }
        Ok(Self { custom: Vec::new(), defaults: keymap.bindings().unique().collect() })
    }

    /// The command that `key` is bound to. Shift-Del does what Del does, unless it is bound itself.
    pub fn command(&self, key: Key) -> Option<&'static Command> {
        match self.owner(key) {
            None if key == Key::ShiftDelete => self.command(Key::Delete),
            owner => owner.map(table::by_id),
        }
    }

    pub fn is_bound(&self, key: Key, command: CommandId) -> bool {
        self.owner(key) == Some(command)
    }

    pub fn keys(&self, command: CommandId) -> impl Iterator<Item = Key> {
        self.bindings().filter(move |&(_, owner)| owner == command).map(|(key, _)| key)
    }

    /// What to type for a command, for use in a message: its first key, or else `:` and its name.
    pub fn label(&self, command: CommandId) -> String {
        match self.keys(command).next() {
            Some(key) => key.to_string(),
            None => format!(":{}", table::by_id(command).name),
        }
    }

    /// What to press to move the cursor: the arrows if they do that, and else the four keys.
    pub fn move_label(&self) -> String {
        let moves = [
            (Direction::Left, CommandId::MoveLeft),
            (Direction::Down, CommandId::MoveDown),
            (Direction::Up, CommandId::MoveUp),
            (Direction::Right, CommandId::MoveRight),
        ];
        if moves.iter().all(|&(direction, command)| self.is_bound(Key::Arrow(direction), command)) {
            return "← ↑ ↓ →".into();
        }
        moves.iter().map(|&(_, command)| self.label(command)).join(" ")
    }

    /// Every way to give a command, such as `g, G, :next`.
    pub fn all_labels(&self, command: &Command) -> String {
        let keys = self.keys(command.id()).map(|key| key.to_string());
        keys.chain([format!(":{}", command.usage())]).join(", ")
    }

    /// Gives a command these keys in place of its default ones. Other commands lose these keys if
    /// they had them by default.
    pub fn bind(&mut self, command: CommandId, keys: &[Key]) -> Result<()> {
        for &key in keys {
            self.check_bindable(key, command)?;
        }
        self.defaults.retain(|(key, owner)| {
            let is_taken = keys.contains(key);
            let is_replaced = *owner == command && !FIXED_KEYS.contains(key);
            !is_taken && !is_replaced
        });
        self.custom.extend(keys.iter().map(|&key| (key, command)));
        Ok(())
    }

    fn check_bindable(&self, key: Key, command: CommandId) -> Result<()> {
        ensure!(key.digit().is_none(), "{key} cannot be bound: digits give a count");
        if let Some(owner) = self.owner(key)
            && owner != command
        {
            let name = table::by_id(owner).name;
            if FIXED_KEYS.contains(&key) {
                bail!("{key} always stays with {name}");
            }
            if self.custom.contains(&(key, owner)) {
                bail!("{key} is already bound to {name}");
            }
        }
        Ok(())
    }

    fn owner(&self, key: Key) -> Option<CommandId> {
        self.bindings().find(|&(bound, _)| bound == key).map(|(_, owner)| owner)
    }

    fn bindings(&self) -> impl Iterator<Item = (Key, CommandId)> {
        self.custom.iter().chain(&self.defaults).copied()
    }
}

/// Finds the command that a name in the config means.
///
/// If there is none, the error suggests a command whose summary has the name as a word (`run`
/// suggests `play`), and otherwise the command whose name is most like it.
pub fn parse_command_name(name: &str) -> Result<CommandId> {
    let names = table::all().map(|command| (command.name, command.id()));
    fuzzy::find_named("command", name, names).map_err(|error| {
        let mentions_name =
            |command: &&Command| command.summary.split([' ', ',', ':']).any(|word| word == name);
        match table::all().find(mentions_name) {
            Some(Command { name: nearest, summary, .. }) => {
                anyhow!("there is no command {name:?}; the nearest is {nearest} ({summary})")
            }
            None => error,
        }
    })
}
