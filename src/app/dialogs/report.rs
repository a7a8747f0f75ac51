//! The report: what the world or the selection is, with a census to choose an object from.

use super::list::{List, RowKeys};
use super::reply::DialogReply;
use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::input::click::ListRow;
use crate::app::input::key::Key;
use crate::app::tab::Tab;

/// The rows of the census that PageUp and PageDown move by.
const PAGE: u16 = 10;

/// The open report. Its content comes from the tab, so only the selection is kept here.
pub struct Report {
    census: List,
}

impl Default for Report {
    fn default() -> Self {
        Self { census: List::new(PAGE) }
    }
}

impl Report {
    /// The selected row of the census, if the census is known.
    pub fn selected_row(&self, tab: &Tab) -> Option<usize> {
        tab.census_row(self.census.moves())
    }

    pub fn list(&self) -> &List {
        &self.census
    }

    pub(super) fn click(&mut self, row: ListRow) -> DialogReply {
        self.census.select(row);
        DialogReply::GoToCensusRow(self.census.moves().clone())
    }

    pub(super) fn press(&mut self, key: Key, keymap: &Keymap) -> DialogReply {
        match key {
            Key::Esc => DialogReply::Close,
            Key::Enter => DialogReply::GoToCensusRow(self.census.moves().clone()),
            _ if self.census.press(key, RowKeys::CursorKeys(keymap)) => DialogReply::StayOpen,
            _ if keymap.is_bound(key, CommandId::ShowReport) => DialogReply::Close,
            _ => DialogReply::CloseAndPassOn,
        }
    }

    pub(super) fn hints(tab: &Tab, keymap: &Keymap) -> Hints {
        let description = tab.identity(tab.selection()).description();
        let census = description.and_then(|description| description.identity.fate.census());
        let rows = census.map_or(0, |census| census.species.len());
        let mut optional = vec![Hint::fixed(Key::Esc, "close")];
        if rows > 0 {
            optional.push(Hint::fixed(Key::Enter, "show it"));
        }
        if rows > 1 {
            optional.push(List::hint());
        }
        Hints { optional, pinned: Hint::help_and_quit(keymap) }
    }
}
