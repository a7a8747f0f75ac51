//! The frame around the view, and the edge of a finite world wherever that is in sight.

use lifelens::Grid;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};

use crate::app::tab::Tab;
use crate::ui::styles::Styles;

/// The narrowest frame that has room for the labels.
const MIN_WIDTH_FOR_LABELS: u16 = 40;

/// Draws the frame and the world's edge. Returns the frame, which the labels go on.
pub fn draw(tab: &Tab, styles: &Styles, area: Rect, buffer: &mut Buffer) -> Rect {
    let edge = WorldEdge::new(tab, area);
    // The world's own edge serves as the frame, unless it is too small to carry the labels.
    let world_area = edge.clipped_to(area);
    let frame = if world_area.width >= MIN_WIDTH_FOR_LABELS { world_area } else { area };
    Block::bordered().border_set(border::ROUNDED).border_style(styles.faint).render(frame, buffer);

    let grid = tab.world().grid();
    if grid.is_joined() {
        edge.draw(border::HEAVY_DOUBLE_DASHED, styles.wrap, frame, buffer);
    } else if grid != Grid::Endless {
        edge.draw(border::THICK, styles.walls, frame, buffer);
    }
    frame
}

/// The screen columns and rows just outside the world's cells. They may be far off the screen.
struct WorldEdge {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl WorldEdge {
    /// `area` is the part of the screen that holds the view and its frame.
    fn new(tab: &Tab, area: Rect) -> Self {
        let limits = tab.world().grid().limits();
        let glyph_width = i64::from(tab.view().glyph().columns());
        // The frame shifts every cell by one, so this gives the place above and left of a cell.
        let before_cell = |cell| {
            let (col, row) = tab.view().position_of(cell);
            let x = col.saturating_mul(glyph_width).saturating_add(area.x.into());
            (x, row.saturating_add(area.y.into()))
        };
        let (left, top) = before_cell(limits.top_left());
        let (x, y) = before_cell(limits.bottom_right());
        Self { left, top, right: x.saturating_add(glyph_width + 1), bottom: y.saturating_add(2) }
    }

    /// The part of `area` that the world and its edge cover.
    fn clipped_to(&self, area: Rect) -> Rect {
        let clamp_x = |x: i64| x.clamp(area.left().into(), area.right().into()) as u16;
        let clamp_y = |y: i64| y.clamp(area.top().into(), area.bottom().into()) as u16;
        let left = clamp_x(self.left);
        let top = clamp_y(self.top);
        let right = clamp_x(self.right.saturating_add(1));
        let bottom = clamp_y(self.bottom.saturating_add(1));
        Rect::new(left, top, right - left, bottom - top)
    }

    fn draw(&self, lines: border::Set, style: Style, frame: Rect, buffer: &mut Buffer) {
        for position in self.clipped_to(frame).positions() {
            let is_left = i64::from(position.x) == self.left;
            let is_right = i64::from(position.x) == self.right;
            let is_top = i64::from(position.y) == self.top;
            let is_bottom = i64::from(position.y) == self.bottom;
            let is_corner_of_frame = [frame.left(), frame.right() - 1].contains(&position.x)
                && [frame.top(), frame.bottom() - 1].contains(&position.y);
            let symbol = if is_top && is_left {
                lines.top_left
            } else if is_top && is_right {
                lines.top_right
            } else if is_bottom && is_left {
                lines.bottom_left
            } else if is_bottom && is_right {
                lines.bottom_right
            } else if is_corner_of_frame {
                continue;
            } else if is_left || is_right {
                lines.vertical_left
            } else if is_top || is_bottom {
                lines.horizontal_top
            } else {
                continue;
            };
            buffer[position].set_symbol(symbol).set_style(style);
        }
    }
}
