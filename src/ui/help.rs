//! The help, over the world.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::dialog;
use super::theme::Theme;
use crate::app::Viewport;
use crate::app::help::{self, COLUMN_WIDTH, KEYS_WIDTH, Row};

pub(super) fn draw(
    viewport: Viewport,
    scroll: usize,
    theme: &Theme,
    frame: Rect,
    buffer: &mut Buffer,
) {
    let columns = help::columns(viewport);
    let rows = columns.iter().map(Vec::len).max().unwrap_or(0);
    let size = (columns.len() as u16 * COLUMN_WIDTH + 4, rows as u16 + 2);
    let area = dialog::centred(size, frame);

    let last = help::max_scroll(viewport);
    let footer = if scroll < last { " ↓ more " } else { " digits give a count: 100g, 12l " };
    let block = dialog::framed("Keys", theme.accent)
        .title_bottom(Line::styled(footer, theme.label).centered());
    let inside = block.inner(area);
    Clear.render(area, buffer);
    block.render(area, buffer);

    for (x, column) in (inside.x..).step_by(usize::from(COLUMN_WIDTH) + 1).zip(&columns) {
        let lines: Vec<_> =
            column.iter().skip(scroll.min(last)).map(|row| line(row, theme)).collect();
        Paragraph::new(lines)
            .render(Rect { x, width: COLUMN_WIDTH, ..inside }.intersection(inside), buffer);
    }
}

fn line<'a>(row: &'a Row, theme: &Theme) -> Line<'a> {
    match row {
        Row::Blank => Line::default(),
        Row::Heading(title) => Line::styled(format!(" {title}"), theme.strong),
        Row::Item(keys, summary) => Line::from(vec![
            Span::styled(format!(" {keys:KEYS_WIDTH$} "), theme.key()),
            Span::raw(*summary),
        ]),
    }
}
