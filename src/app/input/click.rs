//! The things outside the world that can be clicked: hints, tabs, and the rows of lists.

use super::key::Key;

/// What a click stands for. Only the drawing knows where these things are on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickTarget {
    /// A hint for this key.
    Key(Key),
    /// A hint for the command of this name, which has no key.
    Command(&'static str),
    /// The tab at this position, from 0.
    Tab(usize),
    Row(ListRow),
}

/// A row of the open dialog's list, as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListRow {
    pub index: usize,
    /// The index of the row that was at the top of the list.
    pub first_visible: usize,
}
