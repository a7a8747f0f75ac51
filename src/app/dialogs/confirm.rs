//! The yes-or-no questions that come before work would be lost.

use super::reply::DialogReply;
use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::invocation::{CommandId, Invocation};
use crate::app::commands::keymap::Keymap;
use crate::app::commands::table;
use crate::app::input::key::Key;
use crate::app::jobs::files::save::{Overwrite, SaveConflict};
use crate::app::tab::Tab;
use crate::files::known_file::ReplaceRisk;
use crate::text::message;

/// What the user is asked to agree to.
///
/// Any key that has no meaning here answers no. A user who has not noticed the question and goes on
/// typing a word therefore closes it before reaching a `y`.
pub enum Confirm {
    /// Saving over a file, although that would lose what the file holds.
    ReplaceFile(SaveConflict),
    /// Quitting although some work could not be autosaved.
    QuitWithoutSaving,
}

impl Confirm {
    pub fn title(&self) -> &'static str {
        match self {
            Self::ReplaceFile(_) => "Replace the file?",
            Self::QuitWithoutSaving => "Not saved yet",
        }
    }

    pub fn question(&self, tab: &Tab, keymap: &Keymap) -> String {
        match self {
            Self::ReplaceFile(conflict) => message::printable(replace_question(conflict)),
            Self::QuitWithoutSaving if tab.is_unsaved() => {
                "Your unsaved work has no copy anywhere. Quit and lose it?".into()
            }
            Self::QuitWithoutSaving => format!(
                "An earlier world has no copy anywhere; {} or {} leads to it. Quit and lose it?",
                keymap.label(CommandId::Undo),
                keymap.label(CommandId::Redo)
            ),
        }
    }

    pub(super) fn press(&self, key: Key, keymap: &Keymap) -> DialogReply {
        match self {
            Self::ReplaceFile(conflict) => match key {
                Key::Char('y' | 'Y') => {
                    DialogReply::Run(Invocation::Save(conflict.path.clone(), Overwrite::Confirmed))
                }
                Key::Char('s') if conflict.alternative.is_some() => {
                    DialogReply::AskFor(table::by_id(CommandId::Save))
                }
                Key::Esc => DialogReply::Close,
                _ => DialogReply::KeepFile(conflict.clone()),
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
        let keys: &[(char, &str)] = match self {
            Self::ReplaceFile(SaveConflict { alternative: Some(_), .. }) => {
                &[('y', "replace"), ('s', "other name"), ('n', "cancel")]
            }
            Self::ReplaceFile(_) => &[('y', "replace"), ('n', "cancel")],
            Self::QuitWithoutSaving if tab.is_unsaved() => {
                &[('y', "quit"), ('s', "save"), ('n', "cancel")]
            }
            Self::QuitWithoutSaving => &[('y', "quit"), ('n', "cancel")],
        };
        let pinned = keys.iter().map(|&(key, label)| Hint::fixed(Key::Char(key), label)).collect();
        Hints { optional: Vec::new(), pinned }
    }
}

fn replace_question(conflict: &SaveConflict) -> String {
    let file = conflict.path.display();
    let risk = match &conflict.risk {
        ReplaceRisk::OtherFile => format!("{file} exists"),
        ReplaceRisk::Changed => format!("{file} has changed on the disk"),
        ReplaceRisk::Losses(losses) => {
            format!("Saving over {file} loses something: {}", losses.join(". Also, "))
        }
    };
    match &conflict.alternative {
        Some(other) => format!("{risk}. Replace it? Saving as {} keeps both", other.display()),
        None => format!("{risk}. Replace it?"),
    }
}
