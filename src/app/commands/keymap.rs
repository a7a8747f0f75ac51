//! Which key gives which command.

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;

use crate::app::commands::command::{self, Command, Group};
use crate::app::input::key::Key;
use crate::text::fuzzy;

/// These keep their commands, so that no bindings can trap their user: through them one can always
/// get back, find any command, and leave.
const FIXED: [Key; 3] = [Key::Esc, Key::Char(':'), Key::Ctrl('c')];

#[derive(Clone)]
pub struct Keymap {
    pub groups: &'static [Group],
    /// The user's own come first. Of a command's keys, the first is the one that hints show.
    chosen: Vec<(Key, &'static Command)>,
    defaults: Vec<(Key, &'static Command)>,
}

impl Keymap {
    pub fn new(groups: &'static [Group]) -> Self {
        let own = |command: &'static Command| command.keys.iter().map(move |&key| (key, command));
        Self {
            groups,
            chosen: Vec::new(),
            defaults: command::all_in(groups).flat_map(own).collect(),
        }
    }

    pub fn commands(&self) -> impl Iterator<Item = &'static Command> + Clone + use<> {
        command::all_in(self.groups)
    }

    pub fn named(&self, name: &str) -> Option<&'static Command> {
        self.commands().find(|command| command.name == name)
    }

    /// For a name that someone has typed. It may be a word of what the help says, such as `run`.
    pub fn find(&self, name: &str) -> Result<&'static Command> {
        let does_that = |it: &&Command| it.summary.split([' ', ',', ':']).any(|word| word == name);
        let found = fuzzy::find_named("command", name, self.commands().map(|it| (it.name, it)));
        found.map_err(|error| match self.commands().find(does_that) {
            Some(Command { name: nearest, summary, .. }) => {
                anyhow!("there is no command {name:?}; the nearest is {nearest} ({summary})")
            }
            None => error,
        })
    }

    pub fn command(&self, key: Key) -> Option<&'static Command> {
        self.bindings().find(|&(bound, _)| bound == key).map(|(_, command)| command)
    }

    pub fn keys<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Key> {
        debug_assert!(self.named(name).is_some(), "there is no command {name}");
        self.bindings().filter(move |(_, command)| command.name == name).map(|(key, _)| key)
    }

    /// What to type for a command: its first key, or else its name.
    pub fn way_to(&self, name: &str) -> String {
        self.keys(name).next().map_or_else(|| format!(":{name}"), |key| key.to_string())
    }

    /// Every way to a command: `g, G, :next`.
    pub fn describe(&self, command: &Command) -> String {
        let keys = self.keys(command.name).map(|key| key.to_string());
        keys.chain([format!(":{}", command.usage())]).join(", ")
    }

    /// Gives a command these keys in place of its own, taking them from any that had them by default.
    pub fn bind(&mut self, command: &'static Command, keys: &[Key]) -> Result<()> {
        keys.iter().try_for_each(|&key| self.check_free(key, command))?;
        self.defaults.retain(|(key, owner)| {
            !keys.contains(key) && (*owner != command || FIXED.contains(key))
        });
        self.chosen.extend(keys.iter().map(|&key| (key, command)));
        Ok(())
    }

    fn check_free(&self, key: Key, wanted: &Command) -> Result<()> {
        ensure!(key.digit().is_none(), "{key} cannot be bound: digits give a count");
        match self.command(key).filter(|&owner| owner != wanted) {
            Some(owner) if FIXED.contains(&key) => bail!("{key} always stays with {}", owner.name),
            Some(owner) if self.chosen.contains(&(key, owner)) => {
                bail!("{key} is already bound to {}", owner.name)
            }
            _ => Ok(()),
        }
    }

    fn bindings(&self) -> impl Iterator<Item = (Key, &'static Command)> {
        self.chosen.iter().chain(&self.defaults).copied()
    }
}
