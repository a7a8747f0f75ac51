//! Draws a picker: the library, files, autosaves or rules as a list, and beside it the selected world.

use itertools::Itertools;
use lifelens::{Pattern, World};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::{Backdrop, autosaves, choices, frame, library, prompt, rules};
use crate::app::App;
use crate::app::commands::questions::ChoiceSource;
use crate::app::dialogs::prompt::Prompt;
use crate::app::dialogs::prompt::choice::Choice;
use crate::app::jobs::files::preview::FilePreview;
use crate::text::{known_rules, message, number, width};
use crate::ui::ClickAreas;
use crate::ui::styles::Styles;
use crate::ui::{world, wrap};

const MAX_WIDTH: u16 = 110;
const MAX_HEIGHT: u16 = 34;

/// In a lower picker the caption has only its first line, without the summary.
const MIN_HEIGHT_FOR_SUMMARY: u16 = 10;

/// The parts of the picker, inside its border.
struct PickerAreas {
    /// The line with the library's sections, which has no height in other pickers.
    sections: Rect,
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

const GALLERY: PickerLook = PickerLook { title: "Gallery", ..STAMPS };

const FILES: PickerLook =
    PickerLook { title: "Open a pattern", if_empty: "No file starts with that", ..STAMPS };

const STAMPS: PickerLook = PickerLook {
    title: "Pick a stamp",
    if_empty: "No pattern matches",
    max_list_width: 37,
    max_list_share: 50,
};

const RULES: PickerLook =
    PickerLook { title: "Change the rule", if_empty: "No rule has that name", ..STAMPS };

const AUTOSAVES: PickerLook = PickerLook {
    title: "Autosaves",
    if_empty: "No autosave matches",
    max_list_width: 48,
    max_list_share: 60,
};

impl PickerAreas {
    fn new(look: &PickerLook, has_sections: bool, area: Rect) -> Self {
        let inside = area.inner(Margin::new(2, 1));
        let caption_height = if inside.height < MIN_HEIGHT_FOR_SUMMARY { 1 } else { 3 };
        let sections_height = u16::from(has_sections && inside.height >= MIN_HEIGHT_FOR_SUMMARY);
        let heights = [
            Constraint::Length(sections_height),
            Constraint::Fill(1),
            Constraint::Length(caption_height),
            Constraint::Length(1),
        ];
        let [sections, body, caption, field] = inside.layout(&Layout::vertical(heights));
        let list_width = look.max_list_width.min(body.width * look.max_list_share / 100);
        let widths = [Constraint::Length(list_width), Constraint::Fill(1)];
        let [list, preview] = body.layout(&Layout::horizontal(widths).spacing(2));
        Self { sections, list, preview, caption, field }
    }
}

/// Draws the picker in the middle of the backdrop. Returns the caret's position, if it has room.
pub fn draw(
    prompt: &Prompt,
    explanation: &str,
    app: &App,
    styles: &Styles,
    backdrop: Backdrop,
    buffer: &mut Buffer,
    clicks: &mut ClickAreas,
) -> Option<Position> {
    let look = match prompt.choice_source() {
        ChoiceSource::Autosaves => AUTOSAVES,
        ChoiceSource::Gallery => GALLERY,
        ChoiceSource::Patterns => STAMPS,
        ChoiceSource::Rules => RULES,
        ChoiceSource::FilesAndPatterns
        | ChoiceSource::Files
        | ChoiceSource::States
        | ChoiceSource::None => FILES,
    };
    let area = frame::centred(MAX_WIDTH, MAX_HEIGHT, backdrop);
    let more = if prompt.awaits_user_library() { ", still reading yours" } else { "" };
    let count = format!(" {}{more} ", prompt.choices().len());
    let count = Line::styled(count, styles.label).right_aligned();
    backdrop.clear_around(area, buffer);
    frame::titled_block(look.title, styles.accent).title(count).render(area, buffer);

    let areas = PickerAreas::new(&look, prompt.section().is_some(), area);
    if let Some(section) = prompt.section() {
        library::section_bar(&prompt.sections(), section, areas.sections.width.into(), styles)
            .render(areas.sections, buffer);
    }
    let rows =
        choices::lines(prompt, app, styles, areas.list.width.into(), areas.list.height.into());
    Paragraph::new(rows.lines).render(areas.list, buffer);
    clicks.add_rows(areas.list, rows.visible);
    if let Some(preview) = prompt.preview() {
        draw_preview(preview.world(), preview.bounds(), styles, areas.preview, buffer);
    } else if let Some(preview) = prompt.file_preview() {
        draw_file_preview(preview, styles, areas.preview, buffer);
    } else if prompt.choices().is_empty()
        && !prompt.field().text().is_empty()
        && !prompt.awaits_listing()
        && !prompt.awaits_file_preview()
    {
        let body = areas.list.union(areas.preview);
        Line::styled(look.if_empty, styles.warning).render(body, buffer);
    }
    draw_caption(caption(prompt, areas.caption.width.into(), styles), areas.caption, buffer);

    prompt::draw_search_field(prompt.field(), explanation, styles, areas.field, buffer)
}

/// What is wrong with the typed text, or else what the selected choice is.
fn caption(prompt: &Prompt, columns: usize, styles: &Styles) -> Vec<Line<'static>> {
    if let Some(error) = prompt.error() {
        return wrap::lines(&message::capitalised(error), columns, styles.failure);
    }
    match (prompt.selected_choice(), prompt.file_preview()) {
        (Some(Choice::Pattern(entry)), _) => library::caption(entry, columns, styles),
        (Some(Choice::Autosave(summary)), _) => autosaves::caption(summary, columns, styles),
        (Some(Choice::Rule(known)), _) => match known.notation.parse() {
            Ok(rule) => rules::caption(rule, columns, styles),
            Err(_) => Vec::new(),
        },
        (_, Some(FilePreview::Animated(animation))) => match animation.frames.first() {
            Some(world) => rules::caption(world.rule(), columns, styles),
            None => Vec::new(),
        },
        (_, Some(FilePreview::Loaded(pattern))) => file_caption(pattern, columns, styles),
        _ => Vec::new(),
    }
}

/// The pattern's name and author, and under them its size and rule.
fn file_caption(pattern: &Pattern, columns: usize, styles: &Styles) -> Vec<Line<'static>> {
    let Pattern { world, notes, .. } = pattern;
    let heading = notes.name().into_iter().chain(notes.author()).join(" · ");
    let facts = format!(
        "{} · {} · {}",
        number::counted(world.live(), "live cell"),
        known_rules::label(world.rule()),
        world.grid()
    );
    vec![
        Line::styled(width::shortened(&heading, columns), styles.strong),
        Line::raw(width::shortened(&facts, columns)),
    ]
}

fn draw_file_preview(preview: &FilePreview, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    match preview {
        FilePreview::Loaded(pattern) => {
            draw_preview(&pattern.world, pattern.world.occupied_bounds(), styles, area, buffer);
        }
        // The prompt plays an animation as it does that of a built-in pattern.
        FilePreview::Animated(_) => {}
        FilePreview::TooLong => {
            Line::styled("Too large for a preview", styles.label).render(area, buffer)
        }
        FilePreview::Unreadable => {
            Line::styled("It cannot be opened", styles.warning).render(area, buffer)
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

fn draw_caption(mut lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    // A spare line goes on top, where it sets the caption off from the list.
    if lines.len() < area.height.into() {
        lines.insert(0, Line::default());
    }
    Paragraph::new(lines).render(area, buffer);
}
