//! The dialogs: boxes that take over the keyboard until they are closed.
//!
//! Each dialog keeps its own state, handles its own keys and gives its own hints. It changes
//! nothing else, and tells the reducer what it wants through a [`DialogReply`].

pub mod confirm;
pub mod help;
pub mod list;
pub mod notes;
pub mod preview;
pub mod prompt;
pub mod reply;
pub mod report;
pub mod search;
pub mod symmetry;

use std::time::Duration;

use super::commands::hint::Hints;
use super::commands::keymap::Keymap;
use super::input::click::ListRow;
use super::input::key::Key;
use super::tab::Tab;
use super::tab::view::viewport::Viewport;
use confirm::Confirm;
use help::Help;
use notes::NotesEditor;
use preview::Preview;
use prompt::Prompt;
use reply::DialogReply;
use report::Report;
use search::placements::PlacementList;
use search::soups::SoupList;
use symmetry::SymmetryPicker;

/// The dialog that is open.
pub enum Dialog {
    Help(Help),
    Report(Report),
    Prompt(Box<Prompt>),
    Notes(Box<NotesEditor>),
    Symmetry(SymmetryPicker),
    Confirm(Confirm),
    Soups(Box<SoupList>),
    Placements(Box<PlacementList>),
}

impl Dialog {
    /// Whether the dialog stays open while its keys do things that are reported in notices.
    pub fn causes_notices(&self) -> bool {
        matches!(self, Self::Soups(_))
    }

    /// Handles a key. `viewport` is the space that the dialog is drawn in.
    pub fn press(
        &mut self,
        key: Key,
        tab: &Tab,
        keymap: &Keymap,
        viewport: Viewport,
    ) -> DialogReply {
        match self {
            Self::Help(help) => help.press(key, keymap, viewport),
            Self::Report(report) => report.press(key, tab, keymap, viewport),
            Self::Prompt(prompt) => prompt.press(key),
            Self::Notes(notes) => notes.press(key),
            Self::Symmetry(picker) => picker.press(key),
            Self::Confirm(confirm) => confirm.press(key, keymap),
            Self::Soups(list) => list.press(key, keymap),
            Self::Placements(list) => list.press(key, keymap),
        }
    }

    /// Handles a click on a row of the dialog's list.
    pub fn click(&mut self, row: ListRow) -> DialogReply {
        match self {
            Self::Report(report) => report.click(row),
            Self::Prompt(prompt) => prompt.click(row),
            Self::Symmetry(picker) => picker.click(row),
            Self::Soups(list) => list.click(row),
            Self::Placements(list) => list.click(row),
            Self::Help(_) | Self::Notes(_) | Self::Confirm(_) => DialogReply::StayOpen,
        }
    }

    /// Handles pasted text. A dialog that is only read gives way to it; a question ignores it.
    pub fn paste(&mut self, text: &str) -> DialogReply {
        match self {
            Self::Help(_) | Self::Report(_) => DialogReply::CloseAndPassOn,
            Self::Prompt(prompt) => prompt.paste(text),
            Self::Notes(notes) => {
                notes.paste(text);
                DialogReply::StayOpen
            }
            Self::Symmetry(_) | Self::Confirm(_) | Self::Soups(_) | Self::Placements(_) => {
                DialogReply::StayOpen
            }
        }
    }

    pub fn hints(&self, tab: &Tab, keymap: &Keymap) -> Hints {
        match self {
            Self::Help(_) => Help::hints(keymap),
            Self::Report(report) => report.hints(tab, keymap),
            Self::Prompt(prompt) => prompt.hints(),
            Self::Notes(_) => NotesEditor::hints(),
            Self::Symmetry(_) => SymmetryPicker::hints(),
            Self::Confirm(confirm) => confirm.hints(tab),
            Self::Soups(_) => SoupList::hints(),
            Self::Placements(_) => PlacementList::hints(),
        }
    }

    /// When the dialog's preview next changes, if it has one.
    pub fn next_frame(&self) -> Option<Duration> {
        match self {
            Self::Prompt(prompt) => prompt.preview().map(Preview::next_frame),
            Self::Soups(list) => list.preview().map(Preview::next_frame),
            Self::Placements(list) => list.preview().map(Preview::next_frame),
            _ => None,
        }
    }

    /// Whether the dialog has its own use for a Ctrl key, which then wins over any binding.
    pub fn claims(&self, key: Key) -> bool {
        matches!(self, Self::Prompt(_) | Self::Notes(_) | Self::Symmetry(_)) && Prompt::claims(key)
    }

    /// Whether the mouse wheel scrolls the dialog.
    pub fn scrolls(&self) -> bool {
        !matches!(self, Self::Confirm(_))
    }
}
