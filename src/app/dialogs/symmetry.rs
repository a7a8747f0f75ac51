//! The picker of symmetries, which shows a picture of the selected one.

use lifelens::internal::Symmetry;

use super::list::{List, RowKeys};
use super::prompt::field::TextField;
use super::reply::DialogReply;
use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::invocation::Invocation;
use crate::app::input::click::ListRow;
use crate::app::input::key::Key;

/// The rows that PageUp and PageDown move by.
const PAGE: u16 = 8;

pub struct SymmetryPicker {
    field: TextField,
    list: List,
    /// The row that is selected until something is typed or chosen.
    initial_row: usize,
}

impl SymmetryPicker {
    /// Opens the picker on `off` if a symmetry is in use, and otherwise on the first real symmetry.
    pub fn new(current: Symmetry) -> Self {
        let initial_row = usize::from(current == Symmetry::OFF);
        Self { field: TextField::with_text(""), list: List::new(PAGE), initial_row }
    }

    pub fn field(&self) -> &TextField {
        &self.field
    }

    pub fn list(&self) -> &List {
        &self.list
    }

    pub fn choices(&self) -> Vec<Symmetry> {
        Symmetry::starting_with(self.field.text())
    }

    pub fn selected_row(&self) -> Option<usize> {
        let initial = if self.field.text().is_empty() { self.initial_row } else { 0 };
        self.list.moves().row(Some(initial), self.choices().len())
    }

    pub fn selected(&self) -> Option<Symmetry> {
        self.choices().get(self.selected_row()?).copied()
    }

    pub(super) fn press(&mut self, key: Key) -> DialogReply {
        match (key, self.selected()) {
            (Key::Esc, _) => return DialogReply::Close,
            (Key::Enter, Some(symmetry)) => {
                return DialogReply::Run(Invocation::SetSymmetry(symmetry));
            }
            (Key::Tab, _) => self.list.move_by(1),
            (Key::ShiftTab, _) => self.list.move_by(-1),
            _ if self.list.press(key, RowKeys::CtrlPAndN) => {}
            _ => {
                if self.field.press(key) {
                    self.list.reset();
                }
            }
        }
        DialogReply::StayOpen
    }

    /// The first click on a row shows its picture, and the second picks it.
    pub(super) fn click(&mut self, row: ListRow) -> DialogReply {
        if self.selected_row() == Some(row.index) {
            return self.press(Key::Enter);
        }
        self.list.select(row);
        DialogReply::StayOpen
    }

    pub(super) fn hints() -> Hints {
        let pinned = vec![Hint::fixed(Key::Enter, "confirm"), Hint::fixed(Key::Esc, "cancel")];
        Hints { optional: vec![List::hint()], pinned }
    }
}
