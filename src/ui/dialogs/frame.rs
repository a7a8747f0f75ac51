//! The bordered boxes that dialogs are drawn in: at the bottom of the screen, or in its middle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget};

use super::Backdrop;
use crate::ui::wrap;

const MAX_BOTTOM_BOX_WIDTH: u16 = 68;

/// A dialog's box gets this narrow rather than cover the sidebar.
const MIN_BOTTOM_BOX_WIDTH: u16 = 50;

/// Over a lower world, a dialog cannot spare the rows that keep it clear of the world's border.
const MIN_HEIGHT_FOR_GAP: u16 = 18;

/// A box that grows upwards from the bottom of the world, as tall as its lines need.
pub struct BottomBox {
    /// The largest area that the box may take.
    limit: Rect,
}

impl BottomBox {
    /// A dialog's box stands clear of the world's border if there is room, and otherwise covers it.
    pub fn for_dialog(backdrop: Backdrop) -> Self {
        let area = backdrop.area_for(MIN_BOTTOM_BOX_WIDTH);
        if area.height < MIN_HEIGHT_FOR_GAP {
            return Self::within(backdrop.area_for(MAX_BOTTOM_BOX_WIDTH));
        }
        let is_wide = area.width >= MIN_BOTTOM_BOX_WIDTH + 4;
        Self::within(area.inner(Margin::new(if is_wide { 2 } else { 0 }, 2)))
    }

    /// A notice's box stands inside the world's border if there is room, and otherwise covers it.
    pub fn for_notice(backdrop: Backdrop) -> Self {
        let area = backdrop.area_for(MAX_BOTTOM_BOX_WIDTH);
        let fits_inside_border = area.width >= 60 && area.height >= 12;
        Self::within(if fits_inside_border { area.inner(Margin::new(1, 1)) } else { area })
    }

    fn within(area: Rect) -> Self {
        let width = area.width.min(MAX_BOTTOM_BOX_WIDTH);
        // An even indent keeps the box from cutting a cell in half.
        let indent = ((area.width - width) / 2) & !1;
        Self { limit: Rect { x: area.x + indent, width, ..area } }
    }

    pub fn text_width(&self) -> usize {
        self.limit.width.saturating_sub(4).max(1).into()
    }

    pub fn max_lines(&self) -> usize {
        self.limit.height.saturating_sub(2).into()
    }

    pub fn wrap(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        wrap::lines(text, self.text_width(), style)
    }

    /// The area that the box takes when it has this many lines.
    pub fn area(&self, lines: usize) -> Rect {
        let height = self.limit.height.min(lines.min(self.max_lines()) as u16 + 2);
        Rect { y: self.limit.bottom() - height, height, ..self.limit }
    }

    /// Draws the box around `lines`, once its area has been cleared. Returns the area of the lines.
    pub fn draw(&self, title: &str, style: Style, lines: Vec<Line>, buffer: &mut Buffer) -> Rect {
        let area = self.area(lines.len());
        let block = titled_block(title, style).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        Paragraph::new(lines).block(block).render(area, buffer);
        inside
    }
}

/// A rectangle of this size in the middle of the backdrop. If only a sliver would be left beside it, the
/// rectangle covers that too, since a sliver would look like a fault.
pub fn centred(width: u16, height: u16, backdrop: Backdrop) -> Rect {
    let area = backdrop.area_for(width);
    let length = |wanted: u16, available: u16| {
        Constraint::Length(if wanted + 4 > available { available } else { wanted })
    };
    area.centered(length(width, area.width), length(height, area.height))
}

/// A dialog's border, with its title unless that is empty.
pub fn titled_block(title: &str, style: Style) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(style);
    if title.is_empty() {
        return block;
    }
    block.title(Line::from(vec!["─".into(), Span::styled(format!(" {title} "), style.bold())]))
}
