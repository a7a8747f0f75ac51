//! The arrows on the frame that point to live cells outside the view.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use crate::app::tab::Tab;
use crate::ui::styles::Styles;

/// The characters of the frame that an arrow may replace. Labels and rulers stay.
const LINES: &str = "─━╍│┃╏";

/// Puts an arrow on each side of `frame` beyond which cells live, level with the pattern's middle.
pub fn draw(tab: &Tab, styles: &Styles, frame: Rect, buffer: &mut Buffer) {
    let Some(cells) = tab.world().bounds() else { return };
    let visible = tab.view().visible_cells();
    let inside = frame.inner(Margin::new(1, 1));
    if inside.is_empty() {
        return;
    }
    let middle = cells.centre();
    let level = Position::new(
        inside.x + scaled(middle.x, visible.left, visible.width(), inside.width),
        inside.y + scaled(middle.y, visible.top, visible.height(), inside.height),
    );
    let column = |x| Rect { x, width: 1, ..inside };
    let row = |y| Rect { y, height: 1, ..inside };
    let sides = [
        (cells.left < visible.left, "←", column(frame.left())),
        (cells.right > visible.right, "→", column(frame.right() - 1)),
        (cells.top < visible.top, "↑", row(frame.top())),
        (cells.bottom > visible.bottom, "↓", row(frame.bottom() - 1)),
    ];
    for (_, arrow, side) in sides.into_iter().filter(|(has_cells, ..)| *has_cells) {
        let free = side.positions().filter(|&place| LINES.contains(buffer[place].symbol()));
        let distance = |place: &Position| place.x.abs_diff(level.x) + place.y.abs_diff(level.y);
        if let Some(place) = free.min_by_key(distance) {
            buffer[place].set_symbol(arrow).set_style(styles.key());
        }
    }
}

/// Which of `characters` is level with `cell`, if they show `cells` cells from `first` on.
fn scaled(cell: i64, first: i64, cells: u64, characters: u16) -> u16 {
    let place =
        (i128::from(cell) - i128::from(first)) * i128::from(characters) / i128::from(cells.max(1));
    place.clamp(0, i128::from(characters) - 1) as u16
}
