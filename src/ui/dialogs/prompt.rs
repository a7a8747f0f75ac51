//! A prompt: its choices, what it wants, and the line being typed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::{App, Prompt, Topic};
use crate::text::message;
use crate::ui::dialogs::choices;
use crate::ui::dialogs::frame::Stage;
use crate::ui::styles::Styles;

const MOST_CHOICES: usize = 8;

/// Returns the place of the caret, if the screen has room for it.
pub(in crate::ui) fn draw(
    app: &App,
    prompt: &Prompt,
    styles: &Styles,
    frame: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let stage = Stage::new(frame);
    let (title, sign) = match prompt.topic {
        Topic::Palette(_) => ("Commands".into(), ":"),
        Topic::Argument(command) => (message::capitalised(command.summary), "› "),
    };
    let words = match &prompt.error {
        Some(error) => stage.wrap(&message::capitalised(error), styles.failure),
        None => {
            explanation(app, prompt).map(|it| stage.wrap(&it, styles.label)).unwrap_or_default()
        }
    };
    // The field is the last line, so that it stays put while those above it change.
    let room = stage.text_height().saturating_sub(1);
    let has_list = !prompt.suggested && prompt.error.is_none();
    let height = if has_list { MOST_CHOICES.min(room.saturating_sub(words.len())) } else { 0 };
    let mut lines = choices::lines(app.keymap(), prompt, height, stage.text_width(), styles);
    lines.extend(words);
    lines.truncate(room);
    lines.push(Line::default());
    let inside = stage.show(&title, styles.accent, lines, buffer);
    draw_field(prompt, sign, styles, inside.rows().next_back()?, buffer)
}

/// Returns the place of the caret, if the line has room for it.
pub(in crate::ui) fn draw_field(
    prompt: &Prompt,
    sign: &str,
    styles: &Styles,
    line: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let indent = sign.chars().count() as u16;
    let last_column = line.width.checked_sub(indent + 1).filter(|_| line.height > 0)?;
    let field = Rect { x: line.x + indent, width: last_column + 1, ..line };
    let scroll = prompt.input.visual_scroll(last_column.into());
    let style = if prompt.suggested { Style::new().reversed() } else { Style::new() };
    let text = Span::styled(message::printable(prompt.input.value()), style);
    Span::styled(sign, styles.key()).render(line, buffer);
    Paragraph::new(text).scroll((0, scroll as u16)).render(field, buffer);
    Some(Position::new(
        field.x + prompt.input.visual_cursor().saturating_sub(scroll) as u16,
        field.y,
    ))
}

/// What the argument should be.
pub(in crate::ui) fn explanation(app: &App, prompt: &Prompt) -> Option<String> {
    match prompt.lacks_autosaves() {
        true => Some("There is none yet".into()),
        false => prompt.question().map(|question| (question.explain)(app)),
    }
}
