//! The yes-or-no questions that come before work would be lost.

use std::path::PathBuf;

use super::reply::DialogReply;
use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::invocation::{CommandId, Invocation, Overwrite};
use crate::app::commands::keymap::Keymap;
use crate::app::commands::table;
use crate::app::input::key::Key;
use crate::app::tab::Tab;
use crate::text::message;

/// What the user is asked to agree to.
///
/// Any key that has no meaning here answers no. A user who has not noticed the question and goes on
/// typing a word therefore closes it before reaching a `y`.
pub enum Confirm {
    /// Saving over this file, which is not the document's own.
    ReplaceFile(PathBuf),
    /// Quitting although some work could not be autosaved.
    QuitWithoutSaving,
}

impl Confirm {
    pub fn question(&self, tab: &Tab, keymap: &Keymap) -> String {
        match self {
            Self::ReplaceFile(path) => {
                message::printable(format_args!("{} exists. Replace it?", path.display()))
            }
            Self::QuitWithoutSaving if tab.is_unsaved() => {
                "Your unsaved work has no copy anywhere. Quit and lose it?".into()
            }
            Self::QuitWithoutSaving => format!(
                "An earlier world has no copy anywhere; {} goes back to it. Quit and lose it?",
                keymap.label(CommandId::Undo)
            ),
        }
    }

    pub(super) fn press(&self, key: Key, keymap: &Keymap) -> DialogReply {
        match self {
            Self::ReplaceFile(path) => match key {
                Key::Char('y' | 'Y') => {
                    DialogReply::Run(Invocation::Save(path.clone(), Overwrite::Confirmed))
                }
                Key::Esc => DialogReply::Close,
                _ => DialogReply::KeepFile(path.clone()),
            },
            Self::QuitWithoutSaving => match key {
                Key::Char('y' | 'Y') => DialogReply::QuitNow,
                Key::Char('s') => DialogReply::AskFor(table::by_id(CommandId::Save)),
                Key::Char('n' | 'N') => DialogReply::Close,
                _ if keymap.is_bound(key, CommandId::Quit) => DialogReply::QuitNow,
                _ => DialogReply::Close,
            },
        }
    }

    pub(super) fn hints(&self, tab: &Tab) -> Hints {
        let keys: &[(&str, &str)] = match self {
            Self::ReplaceFile(_) => &[("y", "replace"), ("n", "keep it")],
            Self::QuitWithoutSaving if tab.is_unsaved() => {
                &[("y", "quit"), ("s", "save"), ("n", "go back")]
            }
            Self::QuitWithoutSaving => &[("y", "quit"), ("n", "go back")],
        };
        let pinned = keys.iter().map(|&(key, label)| Hint::fixed(key, label)).collect();
        Hints { optional: Vec::new(), pinned }
    }
}
