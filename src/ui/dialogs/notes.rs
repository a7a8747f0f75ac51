//! Draws the notes: the name, the author and the comments, with the caret in one of their lines.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::{Backdrop, frame, prompt};
use crate::app::dialogs::notes::{FIRST_COMMENT, NotesEditor};
use crate::ui::styles::Styles;
use crate::ui::wrap;

const MAX_WIDTH: u16 = 96;
const MIN_HEIGHT: u16 = 9;
const LABELS: [&str; FIRST_COMMENT + 1] = ["Name", "Author", "Comments"];
const LABEL_WIDTH: u16 = 9;

/// The mark before the line that is being edited. The other lines are indented as far.
const PREFIX: &str = "› ";
const INDENT: u16 = 2;

/// Draws the notes in the middle of the backdrop. Returns the caret's position, if it has room.
pub fn draw(
    editor: &NotesEditor,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
) -> Option<Position> {
    // A long line takes several rows, for which the height leaves some room.
    let rows: usize = editor.lines().iter().take(100).map(|line| 1 + line.len() / 60).sum();
    let area = frame::centred(MAX_WIDTH, (rows.min(100) as u16 + 2).max(MIN_HEIGHT), backdrop);
    backdrop.clear_around(area, buffer);
    frame::titled_block("Notes", styles.accent).render(area, buffer);
    let widths = [Constraint::Length(LABEL_WIDTH), Constraint::Length(INDENT), Constraint::Fill(1)];
    let [labels, marks, texts] = area.inner(Margin::new(2, 1)).layout(&Layout::horizontal(widths));

    let height = usize::from(texts.height);
    let (rows, caret_row) = visible_rows(editor, styles, texts.width.into(), height);
    let (label_lines, text_lines): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    Paragraph::new(label_lines).render(labels, buffer);
    Paragraph::new(text_lines).render(texts, buffer);
    let line = marks.union(texts).rows().nth(caret_row)?;
    prompt::draw_field(editor.field(), PREFIX, styles, line, buffer)
}

/// The label and the text of each row that is shown, and which of them is left blank for the field.
fn visible_rows(
    editor: &NotesEditor,
    styles: &Styles,
    columns: usize,
    height: usize,
) -> (Vec<(Line<'static>, Line<'static>)>, usize) {
    let current = editor.current();
    let mut rows = Vec::new();
    let mut caret_row = 0;
    // Each line takes at least one row, so no line further away can be seen.
    let nearby =
        editor.lines().iter().enumerate().skip(current.saturating_sub(height)).take(2 * height);
    for (index, line) in nearby {
        let mut texts = wrap::at_most(height, line, columns, Style::new());
        if index == current {
            caret_row = rows.len();
            texts = vec![Line::default()];
        }
        let mut label = LABELS.get(index).map(|label| Line::styled(*label, styles.label));
        rows.extend(texts.into_iter().map(|text| (label.take().unwrap_or_default(), text)));
    }
    let first = caret_row.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
    (rows.split_off(first), caret_row - first)
}
