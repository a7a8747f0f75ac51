//! Draws the picker of symmetries: their names, and beside them a picture of the selected one.

use lifelens::internal::Symmetry;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::list::ListWidget;
use super::{Backdrop, frame, prompt};
use crate::app::dialogs::symmetry::SymmetryPicker;
use crate::text::width;
use crate::ui::styles::Styles;
use crate::ui::{ClickAreas, world, wrap};

const WIDTH: u16 = 72;
const HEIGHT: u16 = 25;
const NAME_WIDTH: usize = 20;
const LIST_WIDTH: u16 = 28;

/// In a lower picker there is no room to explain the selected symmetry.
const MIN_HEIGHT_FOR_CAPTION: u16 = 10;

/// Draws the picker in the middle of the backdrop. Returns the caret's position, if it has room.
pub fn draw(
    picker: &SymmetryPicker,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) -> Option<Position> {
    let area = frame::centred(WIDTH, HEIGHT, backdrop);
    backdrop.clear_around(area, buffer);
    frame::titled_block("Symmetry", styles.accent).render(area, buffer);

    let inside = area.inner(Margin::new(2, 1));
    let caption_height = if inside.height < MIN_HEIGHT_FOR_CAPTION { 0 } else { 2 };
    let heights = [Constraint::Fill(1), Constraint::Length(caption_height), Constraint::Length(1)];
    let [body, caption, field] = inside.layout(&Layout::vertical(heights));
    let widths = [Constraint::Length(LIST_WIDTH), Constraint::Fill(1)];
    let [list, picture] = body.layout(&Layout::horizontal(widths).spacing(2));

    let widget = ListWidget {
        rows: &picker.choices(),
        list: picker.list(),
        selected: picker.selected_row(),
        marks_more_rows: true,
    };
    let rows = widget.lines(list.width.into(), list.height.into(), styles, |symmetry, style| {
        names(*symmetry, style, styles)
    });
    Paragraph::new(rows.lines).render(list, buffer);
    clicks.add_rows(list, rows.visible);

    if let Some(symmetry) = picker.selected() {
        world::draw_symmetry_sample(symmetry, styles, picture, buffer);
        let lines = wrap::lines(&symmetry.explanation(), caption.width.into(), Style::new());
        Paragraph::new(lines).render(caption, buffer);
    } else {
        Line::styled("No symmetry starts with that", styles.warning).render(body, buffer);
    }

    prompt::draw_search_field(
        picker.field(),
        "Type a name, such as cross or D8",
        styles,
        field,
        buffer,
    )
}

fn names(symmetry: Symmetry, style: Style, styles: &Styles) -> Vec<Span<'static>> {
    vec![
        Span::styled(width::padded(symmetry.plain_name(), NAME_WIDTH), style),
        Span::styled(symmetry.catagolue_name().unwrap_or_default(), styles.label),
    ]
}
