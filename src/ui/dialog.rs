//! Boxes that rise from the bottom of the frame: prompts, questions and long notices.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use super::choices;
use super::theme::Theme;
use crate::app::{App, Notice, Prompt, Topic};
use crate::message;

const WIDEST: u16 = 68;
const MOST_CHOICES: usize = 8;

/// Where a dialog may stand: inside the frame if there is room, else over it.
struct Stage(Rect);

impl Stage {
    fn new(frame: Rect) -> Self {
        let roomy = frame.width >= 60 && frame.height >= 12;
        let area = if roomy { frame.inner(Margin::new(1, 1)) } else { frame };
        let width = area.width.min(WIDEST);
        Self(Rect { x: area.x + (((area.width - width) / 2) & !1), width, ..area })
    }

    fn text_width(&self) -> usize {
        self.0.width.saturating_sub(4).max(1).into()
    }

    fn text_height(&self) -> usize {
        self.0.height.saturating_sub(2).into()
    }

    fn wrap(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        wrap(text, self.text_width(), style)
    }

    /// Returns the area of the lines.
    fn show(&self, title: &str, style: Style, lines: Vec<Line>, buffer: &mut Buffer) -> Rect {
        let height = self.0.height.min(lines.len().min(self.text_height()) as u16 + 2);
        let area = Rect { y: self.0.bottom() - height, height, ..self.0 };
        let block = framed(title, style).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        Clear.render(area, buffer);
        Paragraph::new(lines).block(block).render(area, buffer);
        inside
    }
}

/// A sliver of the frame beside a box would only look like a fault, so it is covered too.
pub(super) fn centred((width, height): (u16, u16), frame: Rect) -> Rect {
    let length =
        |wanted: u16, room: u16| Constraint::Length(if wanted + 4 > room { room } else { wanted });
    frame.centered(length(width, frame.width), length(height, frame.height))
}

pub(super) fn framed(title: &str, style: Style) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(style);
    match title {
        "" => block,
        _ => block
            .title(Line::from(vec!["─".into(), Span::styled(format!(" {title} "), style.bold())])),
    }
}

pub(super) fn notice(notice: &Notice, theme: &Theme, frame: Rect, buffer: &mut Buffer) {
    let stage = Stage::new(frame);
    stage.show("", theme.tone(notice.tone), stage.wrap(&notice.text, Style::new()), buffer);
}

pub(super) fn replace(path: &Path, theme: &Theme, frame: Rect, buffer: &mut Buffer) {
    let question = message::printable(format_args!("{} exists. Replace it?", path.display()));
    ask(&question, theme, frame, buffer);
}

pub(super) fn discard(app: &App, theme: &Theme, frame: Rect, buffer: &mut Buffer) {
    let work = match app.is_unsaved() {
        true => "Your unsaved work has no copy anywhere.",
        false => "An earlier world has no copy anywhere; u goes back to it.",
    };
    ask(&format!("{work} Quit and lose it?"), theme, frame, buffer);
}

fn ask(question: &str, theme: &Theme, frame: Rect, buffer: &mut Buffer) {
    let stage = Stage::new(frame);
    stage.show("Not saved yet", theme.warning, stage.wrap(question, Style::new()), buffer);
}

/// Returns the place of the caret, if the screen has room for it.
pub(super) fn prompt(
    prompt: &Prompt,
    explanation: &str,
    theme: &Theme,
    frame: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let stage = Stage::new(frame);
    let (title, sign) = match prompt.topic {
        Topic::Palette => ("Commands".into(), ":"),
        Topic::Argument(entry) => (message::capitalised(entry.summary), "› "),
    };
    let words = match &prompt.error {
        Some(error) => stage.wrap(&message::capitalised(error), theme.failure),
        None if explanation.is_empty() => Vec::new(),
        None => stage.wrap(explanation, theme.label),
    };
    // The field is the last line, so that it stays put while those above it change.
    let room = stage.text_height().saturating_sub(1);
    let has_list = !prompt.suggested && prompt.error.is_none();
    let height = if has_list { MOST_CHOICES.min(room.saturating_sub(words.len())) } else { 0 };
    let mut lines = choices::lines(prompt, height, stage.text_width(), theme);
    lines.extend(words);
    lines.truncate(room);
    lines.push(Line::default());
    let inside = stage.show(&title, theme.accent, lines, buffer);
    draw_field(prompt, sign, theme, inside.rows().next_back()?, buffer)
}

/// Returns the place of the caret, if the line has room for it.
pub(super) fn draw_field(
    prompt: &Prompt,
    sign: &str,
    theme: &Theme,
    line: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let indent = sign.chars().count() as u16;
    let last_column = line.width.checked_sub(indent + 1).filter(|_| line.height > 0)?;
    let field = Rect { x: line.x + indent, width: last_column + 1, ..line };
    let scroll = prompt.input.visual_scroll(last_column.into());
    let style = if prompt.suggested { Style::new().reversed() } else { Style::new() };
    let text = Span::styled(message::printable(prompt.input.value()), style);
    Span::styled(sign, theme.key()).render(line, buffer);
    Paragraph::new(text).scroll((0, scroll as u16)).render(field, buffer);
    Some(Position::new(
        field.x + prompt.input.visual_cursor().saturating_sub(scroll) as u16,
        field.y,
    ))
}

pub(super) fn wrap(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    let options =
        textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter();
    lines.map(|line| Line::styled(line.into_owned(), style)).collect()
}
