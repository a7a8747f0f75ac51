//! The selection and the stamp, drawn over the cells. Their glyphs show them even without colour.

use itertools::iproduct;
use lifelens::{Point, Rect};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::canvas::Canvas;
use crate::app::tab::Tab;
use crate::app::tab::view::GlyphPosition;
use crate::app::tab::view::viewport::Glyph;
use crate::app::tools::Tool;
use crate::app::tools::stamp::{PasteMode, Stamp};
use crate::ui::styles::Styles;

pub fn draw(tab: &Tab, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    match tab.tools().current() {
        Tool::Selection(_) => {
            if let Some(cells) = tab.selection() {
                draw_selection(cells, styles, canvas, buffer);
            }
        }
        Tool::Stamp(stamp) => draw_stamp(tab, stamp, styles, canvas, buffer),
        Tool::None | Tool::Pen(_) => {}
    }
}

fn draw_selection(cells: Rect, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    let glyphs = canvas.glyphs_of(cells);
    for position in canvas.positions().filter(|&position| contains(glyphs, position)) {
        let characters = match canvas.live_mask(position) {
            0 => ['░'; 2],
            _ if canvas.view().glyph() == Glyph::Wide => [styles.selected_cell; 2],
            mask => canvas.characters(mask),
        };
        canvas.put(position, (characters, styles.selection), buffer);
    }
    draw_corners(glyphs, styles.selection, canvas, buffer);
}

/// Draws the stamp as it would land. The border is drawn on too, so that a cell that would fall
/// outside the grid shows even when the grid fills the view.
fn draw_stamp(tab: &Tab, stamp: &Stamp, styles: &Styles, canvas: &Canvas, buffer: &mut Buffer) {
    let view = canvas.view();
    let scale = view.scale();
    let cursor = scale.dot(tab.cursor());
    let anchor = scale.dot(stamp.anchor());
    let to_stamp = |dot: Point| dot.offset(-cursor.x, -cursor.y).offset(anchor.x, anchor.y);

    let (cols, rows) = view.size_in_glyphs();
    let top_left = to_stamp(view.dot_at((-1, -1)));
    let bottom_right = to_stamp(view.dot_at((cols + 1, rows + 1)));
    let raster = stamp.cells().raster(scale, Rect::spanning(top_left, bottom_right));
    let grid_dots = scale.dots(tab.world().grid().limits());
    let frame = canvas.glyphs_of(stamp.frame_at(tab.cursor()));

    draw_corners(frame, styles.stamp, canvas, buffer);
    for position in iproduct!(-1..=cols, -1..=rows) {
        let is_stamp_dot = |dot| raster.is_lit(to_stamp(dot));
        let stamp_mask = canvas.dot_mask(position, is_stamp_dot);
        let outside_mask =
            canvas.dot_mask(position, |dot| is_stamp_dot(dot) && !grid_dots.contains(dot));
        let world_mask = canvas.live_mask(position);
        let glyph = match (tab.tools().paste_mode(), view.glyph()) {
            _ if outside_mask != 0 => (['╳'; 2], styles.failure),
            _ if !canvas.contains(position) => continue,
            // The copy mode clears the rest of its frame.
            (PasteMode::Copy, _) if stamp_mask == 0 && contains(frame, position) => {
                (['░'; 2], styles.faint)
            }
            _ if stamp_mask == 0 => continue,
            // The xor mode kills a live cell under the stamp.
            (PasteMode::Xor, Glyph::Wide) if world_mask != 0 => (['░'; 2], styles.failure),
            (_, Glyph::Wide) if world_mask != 0 => (['█'; 2], styles.stamp),
            (_, Glyph::Wide) => (['▒'; 2], styles.stamp),
            (PasteMode::Copy, _) => (canvas.characters(stamp_mask), styles.stamp),
            _ => (canvas.characters(stamp_mask | world_mask), styles.stamp),
        };
        canvas.put(position, glyph, buffer);
    }
}

/// Marks the corners of a rectangle when zoomed out, where a glyph has no room for a shade.
fn draw_corners(glyphs: Rect, style: Style, canvas: &Canvas, buffer: &mut Buffer) {
    if canvas.view().glyph() == Glyph::Wide {
        return;
    }
    let first = glyphs.top_left().offset(-1, -1);
    let last = glyphs.bottom_right().offset(1, 1);
    let corners = iproduct!([first.y, last.y], [first.x, last.x]).zip(['┌', '┐', '└', '┘']);
    for ((row, col), corner) in corners {
        if canvas.contains((col, row)) {
            canvas.put((col, row), ([corner; 2], style), buffer);
        }
    }
}

fn contains(glyphs: Rect, (col, row): GlyphPosition) -> bool {
    glyphs.contains(Point::new(col, row))
}
