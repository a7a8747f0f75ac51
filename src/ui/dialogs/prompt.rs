//! Draws a prompt: its choices, what it asks for, and the line that is being typed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::frame::BottomBox;
use super::list::ListLines;
use super::{Backdrop, choices};
use crate::app::App;
use crate::app::dialogs::prompt::field::TextField;
use crate::app::dialogs::prompt::{Prompt, PromptKind};
use crate::text::{message, width};
use crate::ui::ClickAreas;
use crate::ui::styles::Styles;

const MAX_CHOICES_SHOWN: usize = 8;

/// Draws the prompt at the bottom of the backdrop. Returns the caret's position, if it has room.
pub fn draw(
    prompt: &Prompt,
    explanation: &str,
    app: &App,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) -> Option<Position> {
    let bottom_box = BottomBox::for_dialog(backdrop);
    let (title, prefix) = match prompt.kind() {
        PromptKind::Palette => ("Commands".into(), ":"),
        PromptKind::Argument(command) => (message::capitalised(command.summary), "› "),
    };
    let remark = match prompt.error() {
        Some(error) => bottom_box.wrap(&message::capitalised(error), styles.failure),
        None if explanation.is_empty() => Vec::new(),
        None => bottom_box.wrap(explanation, styles.label),
    };

    // The field is the last line, so that it stays in place while the lines above it change.
    let lines_above_field = bottom_box.max_lines().saturating_sub(1);
    let mut list = ListLines::default();
    if !prompt.field().is_suggestion() && prompt.error().is_none() {
        let height = MAX_CHOICES_SHOWN.min(lines_above_field.saturating_sub(remark.len()));
        list = choices::lines(prompt, app, styles, bottom_box.text_width(), height);
    }
    let ListLines { mut lines, visible } = list;
    lines.extend(remark);
    lines.truncate(lines_above_field);
    lines.push(Line::default());
    backdrop.clear_around(bottom_box.area(lines.len()), buffer);
    let inside = bottom_box.draw(&title, styles.accent, lines, buffer);
    clicks.add_rows(inside, visible);
    draw_field(prompt.field(), prefix, styles, inside.rows().next_back()?, buffer)
}

/// Draws a picker's field, which shows `placeholder` until something is typed. Returns the position
/// of the caret, if the line has room.
pub fn draw_search_field(
    field: &TextField,
    placeholder: &str,
    styles: &Styles,
    line: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let caret = draw_field(field, "› ", styles, line, buffer)?;
    if field.text().is_empty() {
        let after_prefix = Rect { x: caret.x, ..line }.intersection(line);
        let placeholder = width::shortened(placeholder, after_prefix.width.into());
        Line::styled(placeholder, styles.label).render(after_prefix, buffer);
    }
    Some(caret)
}

/// Draws `prefix` and the text after it. Returns the position of the caret, if the line has room.
pub fn draw_field(
    field: &TextField,
    prefix: &str,
    styles: &Styles,
    line: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let indent = width::of(prefix) as u16;
    if line.width <= indent || line.height == 0 {
        return None;
    }
    let text_area = Rect { x: line.x + indent, width: line.width - indent, ..line };
    // The last column is kept free for the caret.
    let scroll = field.scroll_for(usize::from(text_area.width - 1));
    let style = if field.is_suggestion() { Style::new().reversed() } else { Style::new() };
    let text = Span::styled(message::printable(field.text()), style);
    Span::styled(prefix, styles.key()).render(line, buffer);
    Paragraph::new(text).scroll((0, scroll as u16)).render(text_area, buffer);
    let caret_column = field.caret_column().saturating_sub(scroll) as u16;
    Some(Position::new(text_area.x + caret_column, text_area.y))
}
