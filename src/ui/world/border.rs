//! The frame around the view, and the edge of a finite world wherever that is in sight.

use lifelens::Grid;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};

use super::text::TextCanvas;
use crate::app::tab::Tab;
use crate::ui::styles::Styles;

/// The narrowest frame that has room for the labels.
const MIN_WIDTH_FOR_LABELS: u16 = 40;

/// The two rectangles of the border. Each is drawn as a line, and they may be the same.
pub struct Outlines {
    /// The line that carries the labels.
    pub frame: Rect,
    /// The line nearest to the cells: the world's edge where that is in sight, and else the frame.
    pub edge: Rect,
}

/// Draws a frame around all of `area`, and returns that area.
pub fn draw_frame(styles: &Styles, area: Rect, buffer: &mut Buffer) -> Rect {
    Block::bordered().border_set(border::ROUNDED).border_style(styles.faint).render(area, buffer);
    area
}

/// Draws the frame and the world's edge.
pub fn draw(
    tab: &Tab,
    canvas: &TextCanvas,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) -> Outlines {
    let edge = WorldEdge::new(tab, canvas, area);
    // The world's own edge serves as the frame, unless it is too small to carry the labels.
    let world_area = edge.clipped_to(area);
    let frame = if world_area.width >= MIN_WIDTH_FOR_LABELS { world_area } else { area };
    draw_frame(styles, frame, buffer);

    edge.draw(tab.world().grid(), styles, frame, buffer);
    Outlines { frame, edge: world_area }
}

/// Draws the world's edge without a frame.
pub fn draw_edge_alone(
    tab: &Tab,
    canvas: &TextCanvas,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) {
    WorldEdge::new(tab, canvas, area).draw(tab.world().grid(), styles, area, buffer);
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
    fn new(tab: &Tab, canvas: &TextCanvas, area: Rect) -> Self {
        let cells = canvas.characters_of(tab.world().grid().limits());
        // The frame shifts every character by one.
        let column = |x: i64| x.saturating_add(i64::from(area.x) + 1);
        let row = |y: i64| y.saturating_add(i64::from(area.y) + 1);
        let mut edge = Self {
            left: column(cells.left).saturating_sub(1),
            top: row(cells.top).saturating_sub(1),
            right: column(cells.right).saturating_add(1),
            bottom: row(cells.bottom).saturating_add(1),
        };
        // Large cells keep a column free for the cursor's brackets, if the frame leaves room.
        if tab.view().is_magnified() {
            if edge.left != i64::from(area.left()) {
                edge.left = edge.left.saturating_sub(1);
            }
            if edge.right != i64::from(area.right()) - 1 {
                edge.right = edge.right.saturating_add(1);
            }
        }
        edge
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

    fn draw(&self, grid: Grid, styles: &Styles, frame: Rect, buffer: &mut Buffer) {
        let (lines, style) = match grid {
            Grid::Endless => return,
            _ if grid.is_joined() => (border::HEAVY_DOUBLE_DASHED, styles.wrap),
            _ => (border::THICK, styles.walls),
        };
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
