//! The help, over the world.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use crate::app::App;
use crate::app::dialogs::help::{self, COLUMN_WIDTH, KEYS_WIDTH, Row};
use crate::ui::dialogs::frame;
use crate::ui::styles::Styles;

pub(in crate::ui) fn draw(
    app: &App,
    scroll: usize,
    styles: &Styles,
    frame: Rect,
    buffer: &mut Buffer,
) {
    let columns = help::columns(app.keymap(), app.room);
    let rows = columns.iter().map(Vec::len).max().unwrap_or(0);
    let size = (columns.len() as u16 * COLUMN_WIDTH + 4, rows as u16 + 2);
    let area = frame::centred(size, frame);

    let last = help::max_scroll(app.keymap(), app.room);
    let footer = match scroll < last {
        true => " ↓ more ".into(),
        false => format!(" digits give a count: 100 {} goes 100 generations ", app.key("next")),
    };
    let block = frame::framed("Keys", styles.accent)
        .title_bottom(Line::styled(footer, styles.label).centered());
    let inside = block.inner(area);
    Clear.render(area, buffer);
    block.render(area, buffer);

    for (x, column) in (inside.x..).step_by(usize::from(COLUMN_WIDTH) + 1).zip(&columns) {
        let lines: Vec<_> =
            column.iter().skip(scroll.min(last)).map(|row| line(row, styles)).collect();
        Paragraph::new(lines)
            .render(Rect { x, width: COLUMN_WIDTH, ..inside }.intersection(inside), buffer);
    }
}

fn line<'a>(row: &'a Row, styles: &Styles) -> Line<'a> {
    match row {
        Row::Blank => Line::default(),
        Row::Heading(title) => Line::styled(format!(" {title}"), styles.strong),
        Row::Item(keys, summary) => Line::from(vec![
            Span::styled(format!(" {keys:KEYS_WIDTH$} "), styles.key()),
            Span::raw(*summary),
        ]),
    }
}
