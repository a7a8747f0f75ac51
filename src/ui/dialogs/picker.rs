//! Draws the pattern picker: the library as a list, and beside it the selected pattern in motion.

use lifelens::Rule;
use lifelens::library::{Behaviour, LibraryEntry};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::{choices, frame, prompt};
use crate::app::commands::keymap::Keymap;
use crate::app::dialogs::prompt::Prompt;
use crate::app::dialogs::prompt::preview::Preview;
use crate::app::tab::view::View;
use crate::app::tab::view::viewport::Viewport;
use crate::text::message;
use crate::ui::styles::Styles;
use crate::ui::world::canvas::Canvas;
use crate::ui::world::cells;
use crate::ui::wrap;

const MAX_WIDTH: u16 = 110;
const MAX_HEIGHT: u16 = 34;
const LIST_WIDTH: u16 = 36;

/// In a lower picker the caption has only its first line, without the summary.
const MIN_HEIGHT_FOR_SUMMARY: u16 = 10;

/// The parts of the picker, inside its border.
struct PickerAreas {
    list: Rect,
    preview: Rect,
    caption: Rect,
    field: Rect,
}

impl PickerAreas {
    fn new(area: Rect) -> Self {
        let inside = area.inner(Margin::new(2, 1));
        let caption_height = if inside.height < MIN_HEIGHT_FOR_SUMMARY { 1 } else { 3 };
        let heights =
            [Constraint::Fill(1), Constraint::Length(caption_height), Constraint::Length(1)];
        let [body, caption, field] = inside.layout(&Layout::vertical(heights));
        let widths = [Constraint::Length(LIST_WIDTH.min(body.width / 2)), Constraint::Fill(1)];
        let [list, preview] = body.layout(&Layout::horizontal(widths).spacing(2));
        Self { list, preview, caption, field }
    }
}

/// Draws the picker in the middle of `area`. Returns the position of the caret, if it has room.
pub fn draw(
    prompt: &Prompt,
    explanation: &str,
    keymap: &Keymap,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let area = frame::centred(MAX_WIDTH, MAX_HEIGHT, area);
    let count = Line::styled(format!(" {} ", prompt.choices().len()), styles.label).right_aligned();
    Clear.render(area, buffer);
    frame::titled_block("Pattern library", styles.accent).title(count).render(area, buffer);

    let areas = PickerAreas::new(area);
    let rows =
        choices::lines(prompt, keymap, styles, areas.list.width.into(), areas.list.height.into());
    Paragraph::new(rows).render(areas.list, buffer);
    if let Some(preview) = prompt.preview() {
        draw_preview(preview, styles, areas.preview, buffer);
        draw_caption(preview.entry(), styles, areas.caption, buffer);
    } else {
        let body = areas.list.union(areas.preview);
        Line::styled("No pattern matches", styles.warning).render(body, buffer);
    }

    let caret = prompt::draw_field(prompt.field(), "› ", styles, areas.field, buffer)?;
    if prompt.field().text().is_empty() {
        let after_prefix = Rect { x: caret.x, ..areas.field }.intersection(areas.field);
        Line::styled(explanation, styles.label).render(after_prefix, buffer);
    }
    Some(caret)
}

fn draw_preview(preview: &Preview, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let Some(bounds) = preview.bounds() else { return };
    let mut view = View::new(Viewport { columns: area.width, rows: area.height });
    view.zoom_to(bounds);
    let world = preview.world();
    cells::draw(world.grid().limits(), styles, &Canvas::new(world, &view, area), buffer);
}

/// Draws the pattern's kind and finder, and under them its summary.
fn draw_caption(entry: &LibraryEntry, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let mut facts = match entry.behaviour() {
        Behaviour::Still => entry.kind().to_string(),
        behaviour => format!("{}, {behaviour}", entry.kind()),
    };
    let rule = entry.pattern().world.rule();
    if rule != Rule::default() {
        facts += &format!(", in {rule}");
    }
    let mut heading = Line::from(Span::styled(message::capitalised(&facts), styles.strong));
    if let Some(credit) = entry.credit() {
        heading.push_span(Span::styled(format!(" · {credit}"), styles.label));
    }

    let mut lines = vec![heading];
    lines.extend(wrap::lines(entry.summary(), area.width.into(), Style::new()));
    // A spare line goes on top, where it sets the caption off from the list.
    if lines.len() < area.height.into() {
        lines.insert(0, Line::default());
    }
    Paragraph::new(lines).render(area, buffer);
}
