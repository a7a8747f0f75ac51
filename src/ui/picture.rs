//! The world in true pixels, and the parts of the screen in which it shows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::render::bitmap::Bitmap;
use crate::render::palette::Palette;

/// The mark on each character that lies under the picture. A dialog clears what it covers.
const UNDER_PICTURE: Modifier = Modifier::HIDDEN;

pub struct Picture {
    pub pixels: Bitmap,
    pub palette: Palette,
    pub placement: PicturePlacement,
}

/// Where a picture lies on the screen, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PicturePlacement {
    pub area: Rect,
    /// The part of `area` that a dialog or a notice covers.
    pub hole: Option<Rect>,
}

/// Marks `area` as lying under the picture, before anything is drawn over it.
pub fn reserve(area: Rect, buffer: &mut Buffer) {
    buffer.set_style(area, Style::new().add_modifier(UNDER_PICTURE));
}

impl PicturePlacement {
    /// Finds what has been drawn over the reserved `area`, and takes the marks away.
    pub fn find(area: Rect, buffer: &mut Buffer) -> Self {
        let area = area.intersection(buffer.area);
        let covered = area.positions().filter(|&at| !buffer[at].modifier.contains(UNDER_PICTURE));
        let hole = covered.map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(Rect::union);
        buffer.set_style(area, Style::new().remove_modifier(UNDER_PICTURE));
        Self { area, hole }
    }
}
