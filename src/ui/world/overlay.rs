//! The layers of the selection and the stamp, which lie over the cells.

use lifelens::{Point, Rect};

use crate::app::tab::Tab;
use crate::app::tools::stamp::{PasteMode, Stamp};
use crate::render::bitmap::Bitmap;
use crate::render::ink::Ink;

pub fn draw(tab: &Tab, dots: &mut Bitmap) {
    if let Some(stamp) = tab.tools().stamp() {
        draw_stamp(tab, stamp, dots);
    } else if let Some(cells) = tab.selection() {
        let selected =
            |_, ink: Ink| if ink.is_lit() { Ink::SELECTED_LIVE } else { Ink::SELECTED_DEAD };
        dots.recolour(tab.view().scale().dots(cells), selected);
    }
}

/// The cells that the selection or the stamp covers, and the ink for a line around them.
pub fn frame(tab: &Tab) -> Option<(Rect, Ink)> {
    match tab.tools().stamp() {
        Some(stamp) => Some((stamp.frame_at(tab.cursor()), Ink::STAMP_ON_LIVE)),
        None => Some((tab.selection()?, Ink::SELECTED_LIVE)),
    }
}

/// Draws the stamp as it would land.
fn draw_stamp(tab: &Tab, stamp: &Stamp, dots: &mut Bitmap) {
    let scale = tab.view().scale();
    let cursor = scale.dot(tab.cursor());
    let anchor = scale.dot(stamp.anchor());
    let to_stamp = |dot: Point| dot.offset(-cursor.x, -cursor.y).offset(anchor.x, anchor.y);
    let frame = scale.dots(stamp.frame_at(tab.cursor()));
    // Zoomed out, the stamp's own dots may reach one dot beyond its frame.
    let Some(area) = frame.grown(1).unwrap_or(frame).intersection(dots.area()) else { return };

    let in_stamp = Rect::spanning(to_stamp(area.top_left()), to_stamp(area.bottom_right()));
    let raster = stamp.cells().raster(scale, in_stamp);
    let mode = tab.tools().paste_mode();
    dots.recolour(area, |dot, ink| {
        let is_outside = ink == Ink::OUTSIDE;
        if !raster.is_lit(to_stamp(dot)) {
            let is_cleared = mode == PasteMode::Copy && frame.contains(dot) && !is_outside;
            return if is_cleared { Ink::STAMP_CLEARS } else { ink };
        }
        match mode {
            _ if is_outside => Ink::STAMP_OUTSIDE,
            PasteMode::Xor if ink.is_lit() => Ink::STAMP_KILLS,
            _ if ink.is_lit() => Ink::STAMP_ON_LIVE,
            _ => Ink::STAMP,
        }
    });
}
