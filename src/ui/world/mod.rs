//! Draws the world in layers: the cells, their colouring, the border, the tool and the cursor.

mod border;
pub mod canvas;
pub mod cells;
pub mod colouring;
mod labels;
mod overlay;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::styles::Styles;
use crate::app::tab::Tab;
use crate::render::colouring::Colouring;
use canvas::Canvas;
use colouring::ColourLayer;

/// Draws the tab's world and its border into `area`.
pub fn draw(tab: &Tab, colouring: Colouring, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let canvas = &Canvas::new(tab.world(), tab.view(), area.inner(Margin::new(1, 1)));
    cells::draw(tab.world().grid().limits(), styles, canvas, buffer);
    if let Some(layer) = ColourLayer::new(tab, colouring) {
        layer.draw(styles, canvas, buffer);
    }
    let frame = border::draw(tab, styles, area, buffer);
    overlay::draw(tab, styles, canvas, buffer);
    labels::draw(tab, colouring, styles, frame, buffer);
    cells::draw_cursor(tab, styles, canvas, buffer);
}
