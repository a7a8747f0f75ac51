//! Boxes that rise from the bottom of the frame: questions and long notices.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use crate::app::{App, Notice};
use crate::text::message;
use crate::ui::styles::Styles;

const WIDEST: u16 = 68;

/// Where a dialog may stand: inside the frame if there is room, else over it.
pub(in crate::ui) struct Stage(Rect);

impl Stage {
    pub fn new(frame: Rect) -> Self {
        let roomy = frame.width >= 60 && frame.height >= 12;
        let area = if roomy { frame.inner(Margin::new(1, 1)) } else { frame };
        let width = area.width.min(WIDEST);
        Self(Rect { x: area.x + (((area.width - width) / 2) & !1), width, ..area })
    }

    pub fn text_width(&self) -> usize {
        self.0.width.saturating_sub(4).max(1).into()
    }

    pub fn text_height(&self) -> usize {
        self.0.height.saturating_sub(2).into()
    }

    pub fn wrap(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        wrap(text, self.text_width(), style)
    }

    /// Returns the area of the lines.
    pub fn show(&self, title: &str, style: Style, lines: Vec<Line>, buffer: &mut Buffer) -> Rect {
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
pub(in crate::ui) fn centred((width, height): (u16, u16), frame: Rect) -> Rect {
    let length =
        |wanted: u16, room: u16| Constraint::Length(if wanted + 4 > room { room } else { wanted });
    frame.centered(length(width, frame.width), length(height, frame.height))
}

pub(in crate::ui) fn framed(title: &str, style: Style) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(style);
    match title {
        "" => block,
        _ => block
            .title(Line::from(vec!["─".into(), Span::styled(format!(" {title} "), style.bold())])),
    }
}

pub(in crate::ui) fn notice(notice: &Notice, styles: &Styles, frame: Rect, buffer: &mut Buffer) {
    let stage = Stage::new(frame);
    stage.show("", styles.tone(notice.tone), stage.wrap(&notice.text, Style::new()), buffer);
}

pub(in crate::ui) fn replace(path: &Path, styles: &Styles, frame: Rect, buffer: &mut Buffer) {
    let question = message::printable(format_args!("{} exists. Replace it?", path.display()));
    ask(&question, styles, frame, buffer);
}

pub(in crate::ui) fn discard(app: &App, styles: &Styles, frame: Rect, buffer: &mut Buffer) {
    let work = match app.is_unsaved() {
        true => "Your unsaved work has no copy anywhere.".into(),
        false => {
            format!("An earlier world has no copy anywhere; {} goes back to it.", app.key("undo"))
        }
    };
    ask(&format!("{work} Quit and lose it?"), styles, frame, buffer);
}

fn ask(question: &str, styles: &Styles, frame: Rect, buffer: &mut Buffer) {
    let stage = Stage::new(frame);
    stage.show("Not saved yet", styles.warning, stage.wrap(question, Style::new()), buffer);
}

pub(in crate::ui) fn wrap(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    let options =
        textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter();
    lines.map(|line| Line::styled(line.into_owned(), style)).collect()
}
