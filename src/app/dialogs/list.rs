//! A list with a selected row. The pattern picker, the palette and the census all use this one.

use std::ops::Range;

use crate::app::commands::hint::Hint;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::input::click::ListRow;
use crate::app::input::key::{Direction, Key};
use crate::app::input::list_moves::ListMoves;

/// The selection in a list. The rows themselves belong to the dialog that shows the list.
pub struct List {
    moves: ListMoves,
    /// The rows that PageUp and PageDown move by.
    page: u16,
    /// The row that was at the top when the list was last clicked.
    top_at_click: Option<usize>,
}

/// The keys that move by one row, besides the arrows.
#[derive(Clone, Copy)]
pub enum RowKeys<'a> {
    /// Ctrl-P and Ctrl-N, for a list beside a text field that takes the letters.
    CtrlPAndN,
    /// The keys that move the cursor up and down in the world.
    CursorKeys(&'a Keymap),
}

impl RowKeys<'_> {
    /// How many rows `key` moves down (positive) or up (negative). `None` for any other key.
    pub fn distance(self, key: Key, page: u16) -> Option<isize> {
        match (key, self) {
            (Key::Arrow(Direction::Down), _) | (Key::Ctrl('n'), Self::CtrlPAndN) => Some(1),
            (Key::Arrow(Direction::Up), _) | (Key::Ctrl('p'), Self::CtrlPAndN) => Some(-1),
            (Key::PageDown, _) => Some(page as isize),
            (Key::PageUp, _) => Some(-(page as isize)),
            (Key::End, Self::CursorKeys(_)) => Some(isize::MAX),
            (Key::Home, Self::CursorKeys(_)) => Some(isize::MIN),
            (_, Self::CursorKeys(keymap)) if keymap.is_bound(key, CommandId::MoveDown) => Some(1),
            (_, Self::CursorKeys(keymap)) if keymap.is_bound(key, CommandId::MoveUp) => Some(-1),
            _ => None,
        }
    }
}

impl List {
    pub fn new(page: u16) -> Self {
        Self { moves: ListMoves::default(), page, top_at_click: None }
    }

    /// Moves the selection if `key` is one that does so. Returns whether it is.
    pub fn press(&mut self, key: Key, row_keys: RowKeys) -> bool {
        let Some(distance) = row_keys.distance(key, self.page) else { return false };
        self.move_by(distance);
        true
    }

    pub fn move_by(&mut self, distance: isize) {
        self.moves.push(distance);
    }

    /// Selects a row that was clicked.
    pub fn select(&mut self, row: ListRow) {
        self.moves = ListMoves::to_row(row.index);
        self.top_at_click = Some(row.first_visible);
    }

    /// Goes back to the initial selection, because the rows have changed.
    pub fn reset(&mut self) {
        *self = Self::new(self.page);
    }

    pub fn moves(&self) -> &ListMoves {
        &self.moves
    }

    pub fn hint() -> Hint {
        Hint::up_and_down("choose")
    }

    /// The rows to draw in `height` lines. Once the list scrolls, the selected row stays in the
    /// middle. After a click it scrolls only if it must, so that the row stays under the pointer.
    pub fn visible_rows(
        &self,
        selected: Option<usize>,
        length: usize,
        height: usize,
    ) -> Range<usize> {
        let selected = selected.unwrap_or(0);
        let wanted = match self.top_at_click {
            Some(top) => top.max((selected + 1).saturating_sub(height)).min(selected),
            None => selected.saturating_sub(height / 2),
        };
        let first = wanted.min(length.saturating_sub(height));
        first..length.min(first + height)
    }
}
