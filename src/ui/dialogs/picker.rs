//! The pattern library: a list, and beside it the chosen pattern in motion.

use lifelens::Rule;
use lifelens::library::{Behaviour, LibraryEntry};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use crate::app::{App, Preview, Prompt, View, Viewport};
use crate::text::message;
use crate::ui::dialogs::choices;
use crate::ui::dialogs::frame;
use crate::ui::dialogs::prompt;
use crate::ui::styles::Styles;
use crate::ui::world::canvas::Canvas;
use crate::ui::world::cells;

const LARGEST: (u16, u16) = (110, 34);
const LIST_WIDTH: u16 = 36;
const ROOM_FOR_SUMMARY: u16 = 10;

/// Returns the place of the caret, if the screen has room for it.
pub(in crate::ui) fn draw(
    app: &App,
    prompt: &Prompt,
    styles: &Styles,
    frame: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let area = frame::centred(LARGEST, frame);
    let count = Line::styled(format!(" {} ", prompt.choices.len()), styles.label).right_aligned();
    Clear.render(area, buffer);
    frame::framed("Pattern library", styles.accent).title(count).render(area, buffer);

    let [list, picture, caption, field] = layout(area);
    Paragraph::new(choices::lines(
        app.keymap(),
        prompt,
        list.height.into(),
        list.width.into(),
        styles,
    ))
    .render(list, buffer);
    match &prompt.preview {
        Some(preview) => {
            draw_preview(preview, styles, picture, buffer);
            draw_caption(preview.entry, styles, caption, buffer);
        }
        None => {
            Line::styled("No pattern matches", styles.warning).render(list.union(picture), buffer)
        }
    }
    let caret = prompt::draw_field(prompt, "› ", styles, field, buffer)?;
    if prompt.input.value().is_empty() {
        let rest = Rect { x: caret.x, ..field }.intersection(field);
        Line::styled(prompt::explanation(app, prompt).unwrap_or_default(), styles.label)
            .render(rest, buffer);
    }
    Some(caret)
}

/// The list, the picture, the caption and the field.
fn layout(area: Rect) -> [Rect; 4] {
    let inside = area.inner(Margin::new(2, 1));
    let caption = if inside.height < ROOM_FOR_SUMMARY { 1 } else { 3 };
    let heights = [Constraint::Fill(1), Constraint::Length(caption), Constraint::Length(1)];
    let [body, caption, field] = inside.layout(&Layout::vertical(heights));
    let widths = [Constraint::Length(LIST_WIDTH.min(body.width / 2)), Constraint::Fill(1)];
    let [list, picture] = body.layout(&Layout::horizontal(widths).spacing(2));
    [list, picture, caption, field]
}

fn draw_preview(preview: &Preview, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    if let Some(stage) = preview.stage {
        let mut view = View::new(Viewport { columns: area.width, rows: area.height });
        view.frame(stage);
        let world = preview.world();
        cells::draw(world.grid().limits(), styles, &Canvas::new(world, &view, area), buffer);
    }
}

fn draw_caption(entry: &LibraryEntry, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let rule = entry.pattern().world.rule();
    let in_rule = if rule == Rule::default() { String::new() } else { format!(", in {rule}") };
    let facts = message::capitalised(&match entry.behaviour() {
        Behaviour::Still => format!("{}{in_rule}", entry.kind()),
        behaviour => format!("{}, {behaviour}{in_rule}", entry.kind()),
    });
    let credit = entry.credit().map(|credit| format!(" · {credit}")).unwrap_or_default();
    let facts =
        Line::from(vec![Span::styled(facts, styles.strong), Span::styled(credit, styles.label)]);
    let summary = frame::wrap(entry.summary(), area.width.into(), Style::new());
    // Where the summary takes one line, the spare one sets the caption off from the list.
    let gap = (usize::from(area.height) > 1 + summary.len()).then(Line::default);
    Paragraph::new(gap.into_iter().chain([facts]).chain(summary).collect::<Vec<_>>())
        .render(area, buffer);
}
