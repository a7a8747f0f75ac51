//! Draws the help.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Backdrop, frame};
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::dialogs::help::{self, COLUMN_WIDTH, Help, HelpLine, KEYS_WIDTH, TEXT_WIDTH};
use crate::app::tab::view::viewport::Viewport;
use crate::text::width;
use crate::ui::styles::Styles;

/// Draws the help in the middle of the backdrop. `viewport` is the size that the reducer scrolls it by.
pub fn draw(
    dialog: &Help,
    keymap: &Keymap,
    viewport: Viewport,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
) {
    let columns = help::columns(keymap, viewport);
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let area = frame::centred(columns.len() as u16 * COLUMN_WIDTH + 4, height as u16 + 2, backdrop);

    let max_scroll = help::max_scroll(keymap, viewport);
    let scroll = dialog.scroll().min(max_scroll);
    let footer = if scroll < max_scroll {
        " ↓ more ".into()
    } else {
        let step_key = keymap.label(CommandId::StepForward);
        format!(" digits give a count: 100{step_key} goes 100 generations ")
    };
    let block = frame::titled_block("Keys", styles.accent)
        .title_bottom(Line::styled(footer, styles.label).centered());
    let inside = block.inner(area);
    backdrop.clear_around(area, buffer);
    block.render(area, buffer);

    let column_starts = (inside.x..).step_by(usize::from(COLUMN_WIDTH) + 1);
    for (x, column) in column_starts.zip(&columns) {
        let lines: Vec<_> = column.iter().skip(scroll).map(|line| styled(line, styles)).collect();
        let column_area = Rect { x, width: COLUMN_WIDTH, ..inside }.intersection(inside);
        Paragraph::new(lines).render(column_area, buffer);
    }
}

fn styled(line: &HelpLine, styles: &Styles) -> Line<'static> {
    match line {
        HelpLine::Blank => Line::default(),
        HelpLine::Heading(title) => Line::styled(format!(" {title}"), styles.strong),
        HelpLine::Item(keys, summary) => Line::from(vec![
            Span::styled(format!(" {} ", width::padded(keys, KEYS_WIDTH)), styles.key()),
            Span::raw(width::shortened(summary, TEXT_WIDTH)),
        ]),
    }
}
