//! Draws the cursor in text, and the corners of the selection or the stamp.

use itertools::iproduct;
use lifelens::{Point, Rect};
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::overlay;
use super::text::TextCanvas;
use crate::app::tab::Tab;
use crate::app::tab::view::viewport::Glyph;
use crate::app::tools::pen::PenMode;
use crate::render::bitmap::Bitmap;
use crate::render::ink::Ink;
use crate::ui::styles::Styles;

/// Draws the cursor. On a live cell it is filled, and on a dead one it is not.
pub fn draw(tab: &Tab, canvas: &TextCanvas, dots: &Bitmap, styles: &Styles, buffer: &mut Buffer) {
    let view = canvas.view();
    let characters = canvas.characters_of(Rect::spanning(tab.cursor(), tab.cursor()));
    if view.is_magnified() {
        return draw_around(characters, canvas, styles, buffer);
    }
    let brackets = match tab.tools().pen() {
        Some(PenMode::Draw) => ['<', '>'],
        Some(PenMode::Erase) => ['>', '<'],
        None => ['[', ']'],
    };
    let (column, row) = view.position_of(tab.cursor());
    let after_glyph = view.dot_at((column + 1, row + 1));
    let glyph = Rect::spanning(view.dot_at((column, row)), after_glyph.offset(-1, -1));
    let is_lit = dots.rows(glyph).flatten().any(|ink| ink.is_lit());
    let style = if is_lit && styles.paints_backgrounds() {
        styles.cursor.bg(Color::Reset).reversed()
    } else {
        styles.cursor
    };
    let symbols = match view.glyph() {
        _ if is_lit && !styles.paints_backgrounds() => ['▓'; 2],
        Glyph::Square => brackets,
        Glyph::HalfBlock | Glyph::Braille => ['+'; 2],
    };
    for (column, symbol) in (characters.left..=characters.right).zip(symbols) {
        if let Some(character) = canvas.character(Point::new(column, characters.top), buffer) {
            character.set_char(symbol).set_style(style);
        }
    }
}

/// Draws a tall bracket on each side of a large cell.
fn draw_around(cell: Rect, canvas: &TextCanvas, styles: &Styles, buffer: &mut Buffer) {
    for row in cell.top..=cell.bottom {
        let symbols = match row {
            _ if row == cell.top => ['┏', '┓'],
            _ if row == cell.bottom => ['┗', '┛'],
            _ => ['┃'; 2],
        };
        for (column, symbol) in [cell.left - 1, cell.right + 1].into_iter().zip(symbols) {
            if let Some(character) = canvas.character_or_border(Point::new(column, row), buffer) {
                character.set_char(symbol).set_style(styles.cursor);
            }
        }
    }
}

/// Marks the corners of the selection or the stamp when zoomed out, where its dots are easily missed.
/// A stamp in the colours of its states needs them at any zoom.
pub fn draw_tool_corners(tab: &Tab, canvas: &TextCanvas, styles: &Styles, buffer: &mut Buffer) {
    let Some((cells, ink)) = overlay::frame(tab) else { return };
    if canvas.view().glyph() == Glyph::Square && !overlay::shows_stamp_in_states(tab) {
        return;
    }
    let style = if ink == Ink::SELECTED_LIVE { styles.selection } else { styles.stamp };
    let characters = canvas.characters_of(cells);
    let first = characters.top_left().offset(-1, -1);
    let last = characters.bottom_right().offset(1, 1);
    let corners = iproduct!([first.y, last.y], [first.x, last.x]).zip(['┌', '┐', '└', '┘']);
    for ((row, column), corner) in corners {
        if let Some(character) = canvas.character(Point::new(column, row), buffer) {
            character.set_char(corner).set_style(style);
        }
    }
}
