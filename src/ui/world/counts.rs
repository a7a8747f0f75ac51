//! Writes each large cell's number of neighbours on it in text, and marks the cursor's neighbours.

use itertools::iproduct;
use lifelens::Point;
use lifelens::internal::CellForecast;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Style};

use super::text::TextCanvas;
use crate::app::tab::Tab;
use crate::render::bitmap::Bitmap;
use crate::render::ink::Ink;
use crate::ui::styles::Styles;

pub fn draw(tab: &Tab, canvas: &TextCanvas, dots: &Bitmap, styles: &Styles, buffer: &mut Buffer) {
    let neighbours = CellForecast::neighbours_of(tab.world(), tab.cursor());
    let Some(area) = dots.area().intersection(tab.world().grid().limits()) else { return };
    for (y, x) in iproduct!(area.top..=area.bottom, area.left..=area.right) {
        let cell = Point::new(x, y);
        let count = CellForecast::of(tab.world(), cell).neighbours;
        let is_neighbour = neighbours.contains(&cell);
        let text = if is_neighbour { format!("({count})") } else { format!(" {count} ") };
        let ink = dots.get(cell);
        let style = match ink {
            _ if is_neighbour => styles.strong,
            Ink::DEAD if count == 0 => styles.faint,
            _ => Style::new(),
        };
        // In a narrow cell, spaces beside the count would hide what the cell shows.
        let has_spaces = canvas.has_boxes() || ink == Ink::DEAD;
        for (symbol, offset) in text.chars().zip(-1..) {
            if symbol == ' ' && !has_spaces {
                continue;
            }
            let style = if "()".contains(symbol) { styles.cursor } else { style };
            let at = canvas.middle_of(cell).offset(offset, 0);
            if let Some(character) = canvas.character(at, buffer) {
                write(character, symbol, ink, style);
            }
        }
    }
}

/// Writes `symbol` over a part of a cell, in `style`. On a live cell it takes the background's colour.
fn write(character: &mut Cell, symbol: char, ink: Ink, style: Style) {
    if character.symbol() == "█" {
        character.set_style(Style::new().reversed().bold());
    } else if ink.is_lit() && character.bg != Color::Reset {
        character.set_style(Style::new().fg(character.bg).bg(Color::Reset).reversed().bold());
    } else {
        character.set_fg(Color::Reset).set_style(style);
    }
    character.set_char(symbol);
}
