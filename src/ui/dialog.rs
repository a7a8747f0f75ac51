//! Boxes that rise from the bottom of the frame: prompts, questions and long notices.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use super::theme::Theme;
use crate::app::table::Entry;
use crate::app::{Notice, Prompt, Situation, Topic};
use crate::message;

const WIDEST: u16 = 68;
const MOST_MATCHES: usize = 8;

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
        let options = textwrap::Options::new(self.text_width())
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(text, options)
            .into_iter()
            .map(|line| Line::styled(line.into_owned(), style))
            .collect()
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
    let stage = Stage::new(frame);
    let question = message::printable(format_args!("{} exists. Replace it?", path.display()));
    stage.show("Not saved yet", theme.warning, stage.wrap(&question, Style::new()), buffer);
}

/// Returns the place of the caret, if the screen has room for it.
pub(super) fn prompt(
    prompt: &Prompt,
    situation: &Situation,
    theme: &Theme,
    frame: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let stage = Stage::new(frame);
    let (title, sign, mut lines) = match prompt.topic {
        Topic::Palette { selected } => {
            ("Commands".into(), ":", matches(prompt, selected, theme, &stage))
        }
        Topic::Argument(entry) => (capitalised(entry.summary), "› ", Vec::new()),
    };
    let explanation =
        prompt.entry().and_then(Entry::question).map(|asked| (asked.explain)(situation));
    match (&prompt.error, explanation) {
        (Some(error), _) => lines = stage.wrap(&capitalised(error), theme.failure),
        (None, Some(text)) if lines.len() <= 1 => lines.extend(stage.wrap(&text, theme.label)),
        _ => {}
    }
    // The field is the last line, so that it stays put while those above it change.
    lines.truncate(stage.text_height().saturating_sub(1));
    lines.push(Line::styled(sign, theme.key()));
    let inside = stage.show(&title, theme.accent, lines, buffer);
    let (field, indent) = (inside.rows().next_back()?, sign.chars().count() as u16);
    let field =
        Rect { x: field.x + indent, width: field.width.checked_sub(indent + 1)? + 1, ..field };
    Some(draw_field(prompt, field, buffer))
}

fn draw_field(prompt: &Prompt, field: Rect, buffer: &mut Buffer) -> Position {
    let scroll = prompt.input.visual_scroll(usize::from(field.width) - 1);
    let style = if prompt.suggested { Style::new().reversed() } else { Style::new() };
    let text = Span::styled(message::printable(prompt.input.value()), style);
    Paragraph::new(text).scroll((0, scroll as u16)).render(field, buffer);
    Position::new(field.x + prompt.input.visual_cursor().saturating_sub(scroll) as u16, field.y)
}

fn matches(prompt: &Prompt, selected: usize, theme: &Theme, stage: &Stage) -> Vec<Line<'static>> {
    let shown = MOST_MATCHES.min(stage.text_height().saturating_sub(1));
    let line = |(nth, entry): (usize, &Entry)| {
        let (mark, style) =
            if nth == selected { ("▸", theme.strong) } else { (" ", Style::new()) };
        let key = entry.keys.first().map(ToString::to_string).unwrap_or_default();
        Line::from(vec![
            Span::styled(format!("{mark} "), theme.accent),
            Span::styled(format!("{:16}", entry.usage()), style),
            Span::styled(format!("{key:7}"), theme.key()),
            Span::styled(entry.summary, theme.label),
        ])
    };
    let first = (selected + 1).saturating_sub(shown);
    prompt.matches().into_iter().enumerate().skip(first).take(shown).map(line).collect()
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
