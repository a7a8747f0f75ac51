//! The panel under the world that shows a step of a lesson.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::tutor::{LessonPlace, lessons};
use crate::ui::styles::Styles;
use crate::ui::{dialogs, wrap};

/// Longer lines are hard to read.
const MAX_TEXT_WIDTH: u16 = 96;

pub fn draw(place: LessonPlace, keymap: &Keymap, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let style = if place.is_lesson_done() { styles.good } else { styles.accent };
    let number = place.lesson_index + 1;
    let title = format!("Lesson {number} of {}: {}", lessons::all().len(), place.lesson().title());
    let mut block = dialogs::titled_block(&title, style).padding(Padding::horizontal(1));
    let progress = progress(place);
    if title.len() + progress.len() + 8 <= area.width.into() {
        block = block.title(Line::raw(progress).right_aligned());
    }
    let block = block.title_bottom(keys(place, keymap, styles).right_aligned());
    let inside = block.inner(area);
    block.render(area, buffer);

    let step = place.step();
    let picture = step.picture().iter().map(|row| picture_row(row, styles)).collect::<Vec<_>>();
    let picture_width = picture.iter().map(|row| row.width() as u16 + 4).max().unwrap_or(0);
    let widths = [Constraint::Max(MAX_TEXT_WIDTH), Constraint::Length(picture_width)];
    let [text_area, picture_area] = inside.layout(&Layout::horizontal(widths));
    let instructions = step.instructions(keymap);
    let lines = wrap::marked_lines(
        &instructions.text,
        &instructions.keys,
        styles.key(),
        text_area.width.into(),
    );
    Paragraph::new(lines).render(text_area, buffer);
    Paragraph::new(picture).centered().render(picture_area, buffer);
}

fn progress(place: LessonPlace) -> String {
    if place.is_lesson_done() {
        return " done ".into();
    }
    // The last step only sums the lesson up, so it is not counted.
    format!(" step {} of {} ", place.step_index + 1, place.lesson().steps().len() - 1)
}

fn keys(place: LessonPlace, keymap: &Keymap, styles: &Styles) -> Line<'static> {
    let onwards = match (place.is_lesson_done(), place.is_last_lesson()) {
        (false, _) => "skip",
        (true, false) => "next",
        (true, true) => "finish",
    };
    let keys = [
        (CommandId::NextPattern, onwards),
        (CommandId::PreviousPattern, "again"),
        (CommandId::Tutor, "leave"),
    ];
    let spans = |(command, word)| {
        let key = Span::styled(format!(" {} ", keymap.label(command)), styles.key());
        [key, Span::styled(format!("{word} "), styles.label)]
    };
    keys.into_iter().flat_map(spans).collect()
}

fn picture_row(row: &str, styles: &Styles) -> Line<'static> {
    let cell = |symbol| {
        if symbol == 'O' {
            Span::styled("■ ", styles.accent)
        } else {
            Span::styled("· ", styles.label)
        }
    };
    row.chars().map(cell).collect()
}
