//! Draws a picker: the library or the autosaves as a list, and beside it the selected world.

use lifelens::library::{Behaviour, LibraryEntry};
use lifelens::{Rule, World};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Backdrop, autosaves, choices, frame, prompt};
use crate::app::commands::keymap::Keymap;
use crate::app::commands::questions::ChoiceSource;
use crate::app::dialogs::prompt::Prompt;
use crate::app::dialogs::prompt::autosave_preview::AutosavePreview;
use crate::text::{message, width};
use crate::ui::ClickAreas;
use crate::ui::styles::Styles;
use crate::ui::{world, wrap};

const MAX_WIDTH: u16 = 110;
const MAX_HEIGHT: u16 = 34;

/// In a lower picker the caption has only its first line, without the summary.
const MIN_HEIGHT_FOR_SUMMARY: u16 = 10;

/// The parts of the picker, inside its border.
struct PickerAreas {
    list: Rect,
    preview: Rect,
    caption: Rect,
    field: Rect,
}

/// What differs between the pickers.
struct PickerLook {
    title: &'static str,
    /// What stands in place of an empty list.
    if_empty: &'static str,
    max_list_width: u16,
    /// The most that the list takes of the picker's width, in per cent.
    max_list_share: u16,
}

const LIBRARY: PickerLook = PickerLook {
    title: "Pattern library",
    if_empty: "No pattern matches",
    max_list_width: 37,
    max_list_share: 50,
};

const AUTOSAVES: PickerLook = PickerLook {
    title: "Autosaves",
    if_empty: "No autosave matches",
    max_list_width: 48,
    max_list_share: 60,
};

impl PickerAreas {
    fn new(look: &PickerLook, area: Rect) -> Self {
        let inside = area.inner(Margin::new(2, 1));
        let caption_height = if inside.height < MIN_HEIGHT_FOR_SUMMARY { 1 } else { 3 };
        let heights =
            [Constraint::Fill(1), Constraint::Length(caption_height), Constraint::Length(1)];
        let [body, caption, field] = inside.layout(&Layout::vertical(heights));
        let list_width = look.max_list_width.min(body.width * look.max_list_share / 100);
        let widths = [Constraint::Length(list_width), Constraint::Fill(1)];
        let [list, preview] = body.layout(&Layout::horizontal(widths).spacing(2));
        Self { list, preview, caption, field }
    }
}

/// Draws the picker in the middle of the backdrop. Returns the caret's position, if it has room.
pub fn draw(
    prompt: &Prompt,
    explanation: &str,
    keymap: &Keymap,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) -> Option<Position> {
    let look = if prompt.choice_source() == ChoiceSource::Autosaves { AUTOSAVES } else { LIBRARY };
    let area = frame::centred(MAX_WIDTH, MAX_HEIGHT, backdrop);
    let count = Line::styled(format!(" {} ", prompt.choices().len()), styles.label).right_aligned();
    backdrop.clear_around(area, buffer);
    frame::titled_block(look.title, styles.accent).title(count).render(area, buffer);

    let areas = PickerAreas::new(&look, area);
    let rows =
        choices::lines(prompt, keymap, styles, areas.list.width.into(), areas.list.height.into());
    Paragraph::new(rows.lines).render(areas.list, buffer);
    clicks.add_rows(areas.list, rows.visible);
    if let Some(preview) = prompt.preview() {
        draw_preview(preview.world(), preview.bounds(), styles, areas.preview, buffer);
        let caption = library_caption(preview.entry(), areas.caption.width.into(), styles);
        draw_caption(caption, areas.caption, buffer);
    } else if let Some((summary, preview)) = prompt.selected_autosave() {
        draw_autosave_preview(preview, styles, areas.preview, buffer);
        let caption = autosaves::caption(summary, areas.caption.width.into(), styles);
        draw_caption(caption, areas.caption, buffer);
    } else if !prompt.field().text().is_empty() {
        let body = areas.list.union(areas.preview);
        Line::styled(look.if_empty, styles.warning).render(body, buffer);
    }

    let caret = prompt::draw_field(prompt.field(), "› ", styles, areas.field, buffer)?;
    if prompt.field().text().is_empty() {
        let after_prefix = Rect { x: caret.x, ..areas.field }.intersection(areas.field);
        let explanation = width::shortened(explanation, after_prefix.width.into());
        Line::styled(explanation, styles.label).render(after_prefix, buffer);
    }
    Some(caret)
}

fn draw_autosave_preview(
    preview: &AutosavePreview,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) {
    match preview {
        AutosavePreview::Loading => {}
        AutosavePreview::Loaded(world) => draw_preview(world, world.bounds(), styles, area, buffer),
        AutosavePreview::Unreadable => {
            Line::styled("It cannot be opened", styles.warning).render(area, buffer);
        }
    }
}

/// Draws the part of `world` that lies within `bounds`.
fn draw_preview(
    world: &World,
    bounds: Option<lifelens::Rect>,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) {
    if let Some(bounds) = bounds {
        world::draw_preview(world, bounds, styles, area, buffer);
    }
}

/// The pattern's kind and finder, and under them its summary.
fn library_caption(entry: &LibraryEntry, columns: usize, styles: &Styles) -> Vec<Line<'static>> {
    let mut facts = match entry.behaviour() {
        Behaviour::Still => entry.kind().to_string(),
        behaviour => format!("{}, {behaviour}", entry.kind()),
    };
    let rule = entry.pattern().world.rule();
    if rule != Rule::default() {
        facts += &format!(", in {rule}");
    }
    let facts = width::shortened(&message::capitalised(&facts), columns);
    let mut heading = Line::from(Span::styled(facts, styles.strong));
    if let Some(credit) = entry.credit().map(|credit| format!(" · {credit}"))
        && heading.width() + width::of(&credit) <= columns
    {
        heading.push_span(Span::styled(credit, styles.label));
    }

    let mut lines = vec![heading];
    lines.extend(wrap::lines(entry.summary(), columns, Style::new()));
    lines
}

fn draw_caption(mut lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    // A spare line goes on top, where it sets the caption off from the list.
    if lines.len() < area.height.into() {
        lines.insert(0, Line::default());
    }
    Paragraph::new(lines).render(area, buffer);
}
