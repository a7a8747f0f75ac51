//! Dims what has been drawn behind a dialog, so that the dialog stands out.
//!
//! A blank cell stays blank.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::Backdrop;
use crate::ui::styles::Styles;

/// The share of a colour that is left once it has been blended into the background.
const STRENGTH: f32 = 0.3;

/// The same share for the grey that stands in for a colour whose value is unknown.
const GREY_STRENGTH: f32 = 0.5;

pub fn dim(backdrop: Backdrop, styles: &Styles, buffer: &mut Buffer) {
    let grey = styles.label.fg.and_then(|label| styles.faded(label, GREY_STRENGTH));
    for position in backdrop.whole().positions() {
        let cell = &mut buffer[position];
        if is_blank(cell) {
            continue;
        }
        match (grey, styles.faint.fg) {
            (Some(grey), _) => blend_into_background(cell, grey, styles),
            (None, Some(faint)) => make_faint(cell, faint),
            (None, None) => cell.modifier.insert(Modifier::DIM),
        }
    }
}

fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && cell.bg == Color::Reset && !cell.modifier.contains(Modifier::REVERSED)
}

/// Fades both colours of the cell. The terminal's own colours, which cannot be blended, become `grey`.
fn blend_into_background(cell: &mut Cell, grey: Color, styles: &Styles) {
    let fade = |colour| styles.faded(colour, STRENGTH).unwrap_or(grey);
    cell.fg = fade(cell.fg);
    if cell.bg != Color::Reset {
        cell.bg = fade(cell.bg);
    }
}

/// Gives the cell the faint colour. A solid patch of that colour would still be bright, so solid
/// shapes become dots.
fn make_faint(cell: &mut Cell, faint: Color) {
    let is_filled = cell.bg != Color::Reset || cell.modifier.contains(Modifier::REVERSED);
    match cell.symbol() {
        _ if is_filled => cell.set_char('⣿'),
        "█" | "▓" => cell.set_char('⣿'),
        "▀" => cell.set_char('⠛'),
        "▄" => cell.set_char('⣤'),
        _ => cell,
    };
    cell.set_fg(faint).set_bg(Color::Reset).modifier.remove(Modifier::REVERSED);
}
