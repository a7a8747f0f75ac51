//! What lies behind a dialog: where a dialog goes over it, and what is cleared around the dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Clear, Widget};

/// The clear space around a dialog. Two columns look as wide as one row looks high.
const MARGIN: Margin = Margin::new(2, 1);

/// The fewest rows of the backdrop that are worth showing above and below a wide dialog.
const MIN_ROWS_LEFT: u16 = 7;

/// The part of the screen that dialogs are drawn over.
#[derive(Clone, Copy)]
pub struct Backdrop {
    /// The world with its border.
    pub world: Rect,
    /// The sidebar, which has no width when it is hidden.
    pub sidebar: Rect,
}

impl Backdrop {
    pub(super) fn whole(self) -> Rect {
        Rect { width: self.world.width + self.sidebar.width, ..self.world }
    }

    /// The area to place a dialog of this width in. A dialog that fits inside the world's border
    /// stays there, and leaves the sidebar whole.
    pub(super) fn area_for(self, width: u16) -> Rect {
        let fits_over_world = width + 2 * (MARGIN.horizontal + 1) <= self.world.width;
        if fits_over_world { self.world } else { self.whole() }
    }

    /// Clears the area of a dialog and a margin around it, and any text that this would cut.
    pub(super) fn clear_around(self, dialog: Rect, buffer: &mut Buffer) {
        let whole = self.whole();
        let mut cleared = dialog.outer(MARGIN).intersection(whole);
        let inside_border = self.world.inner(Margin::new(1, 1));
        if inside_border.union(dialog.outer(Margin::new(1, 1))) == inside_border {
            cleared = cleared.intersection(inside_border);
        }
        // The top and the bottom of the world's border carry labels.
        if cleared.top() == whole.top() || cleared.bottom() == whole.bottom() {
            cleared = Rect { x: whole.x, width: whole.width, ..cleared };
        }
        // The ends of the border, without the world that they belong to, would look like a fault.
        if cleared.width == whole.width && cleared.height + MIN_ROWS_LEFT > whole.height {
            cleared = whole;
        }
        Clear.render(cleared, buffer);
        if cleared.intersects(self.sidebar) {
            Clear.render(self.sidebar, buffer);
        }
    }

    /// Clears the area of a notice, and the lines of the sidebar that the notice would cut. The
    /// world is still in use under a notice, so it loses no more than it must.
    pub(super) fn clear_under(self, notice: Rect, buffer: &mut Buffer) {
        Clear.render(notice, buffer);
        if notice.intersects(self.sidebar) {
            Clear.render(Rect { y: notice.y, ..self.sidebar }.intersection(self.sidebar), buffer);
        }
    }
}
