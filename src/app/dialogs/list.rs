//! A list with a selected row. The pattern picker, the palette and the census all use this one.

use std::ops::Range;

use crate::app::commands::hint::Hint;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::input::key::{Direction, Key};
use crate::app::input::list_moves::ListMoves;

/// The selection in a list. The rows themselves belong to the dialog that shows the list.
pub struct List {
    moves: ListMoves,
    /// The rows that PageUp and PageDown move by.
    page: u16,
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
            (_, Self::CursorKeys(keymap)) if keymap.is_bound(key, CommandId::MoveDown) => Some(1),
            (_, Self::CursorKeys(keymap)) if keymap.is_bound(key, CommandId::MoveUp) => Some(-1),
            _ => None,
        }
    }
}

impl List {
    pub fn new(page: u16) -> Self {
        Self { moves: ListMoves::default(), page }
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

    /// Goes back to the initial selection, because the rows have changed.
    pub fn reset(&mut self) {
        self.moves = ListMoves::default();
    }

    pub fn moves(&self) -> &ListMoves {
        &self.moves
    }

    pub fn hint() -> Hint {
        Hint::fixed("↑↓", "choose")
    }

    /// The rows to draw in `height` lines. Once the list scrolls, the selected row stays in the middle.
    pub fn visible_rows(selected: Option<usize>, length: usize, height: usize) -> Range<usize> {
        let centred = selected.unwrap_or(0).saturating_sub(height / 2);
        let first = centred.min(length.saturating_sub(height));
        first..length.min(first + height)
    }
}
