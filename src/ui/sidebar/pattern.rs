//! The sidebar's section about the whole pattern: its name, its fate, its phases and its notes.

use lifelens::Notes;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::{census_list, phase_strip};
use crate::app::patterns::gallery;
use crate::app::tab::Tab;
use crate::app::tab::analysis::identification::IdentityStatus;
use crate::ui::styles::Styles;
use crate::ui::wrap;

/// The most lines for the name and for the author, so that neither pushes the fate out of sight.
const MAX_HEADING_LINES: usize = 2;

/// In a lower section the author gives way to the fate.
const MIN_HEIGHT_FOR_AUTHOR: u16 = 8;

pub fn draw(tab: &Tab, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let columns = usize::from(area.width);
    let rows = usize::from(area.height);
    let mut lines = heading_lines(tab, styles, area);
    lines.extend(fate_lines(tab.identity(None), styles, columns));

    let phase = tab.phase().filter(|phase| phase.velocity.period > 1);
    if let Some(description) = tab.identity(None).description() {
        // One line stays free above the next heading.
        let spare = rows.saturating_sub(lines.len() + usize::from(phase.is_some()) + 1);
        lines.extend(census_list::lines(description, columns, spare));
    }
    let mut strip = Vec::new();
    if let Some(phase) = phase {
        lines.push(Line::raw(format!("phase {} of {}", phase.index + 1, phase.velocity.period)));
        // The strip may use the column that parts the sidebar from the world. A pulsar needs it.
        let spare = rows.saturating_sub(lines.len());
        strip = phase_strip::lines(tab.phases(), phase.index as usize, columns + 1, spare, styles);
    }
    if !strip.is_empty() && lines.len() + strip.len() + 1 < rows {
        lines.push(Line::default());
    }

    let strip_top = area.y + lines.len().min(rows) as u16;
    lines.resize(lines.len() + strip.len() + 1, Line::default());
    let spare = rows.saturating_sub(lines.len() + 1);
    lines.extend(comment_lines(tab.document().notes(), styles, columns, spare));
    Paragraph::new(lines).render(area, buffer);

    let overhang = u16::from(strip.iter().any(|line| line.width() > columns));
    let strip_area =
        Rect::new(area.x - overhang, strip_top, area.width + overhang, area.bottom() - strip_top);
    Paragraph::new(strip).render(strip_area, buffer);
}

/// Draws what the world would be or become with the floating stamp.
pub fn draw_stamp_verdict(
    verdict: IdentityStatus,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) {
    let columns = usize::from(area.width);
    let mut lines = Vec::new();
    if let Some(title) = verdict.description().and_then(|description| description.title()) {
        lines.extend(wrap::at_most(MAX_HEADING_LINES, title, columns, styles.strong));
    }
    lines.extend(fate_lines(verdict, styles, columns));
    if let Some(description) = verdict.description() {
        let spare = usize::from(area.height).saturating_sub(lines.len());
        lines.extend(census_list::lines(description, columns, spare));
    }
    Paragraph::new(lines).style(styles.stamp).render(area, buffer);
}

/// The name and the author from the notes, and the library's name for the cells if that is another.
fn heading_lines(tab: &Tab, styles: &Styles, area: Rect) -> Vec<Line<'static>> {
    let notes = tab.document().notes();
    let title = tab.identity(None).description().and_then(|description| description.title());
    let is_same_name = |name: &str| title.is_some_and(|title| title.eq_ignore_ascii_case(name));
    let wrapped = |text, style| wrap::at_most(MAX_HEADING_LINES, text, area.width.into(), style);

    let mut lines = Vec::new();
    if let Some(name) = notes.name() {
        lines.extend(wrapped(name, styles.strong));
    }
    if let Some(author) = notes.author().filter(|_| area.height >= MIN_HEIGHT_FOR_AUTHOR) {
        lines.extend(wrapped(author, styles.label));
    }
    if let Some(title) = title
        && !notes.name().is_some_and(is_same_name)
    {
        lines.extend(wrapped(title, styles.strong));
    }
    lines
}

fn fate_lines(identity: IdentityStatus, styles: &Styles, columns: usize) -> Vec<Line<'static>> {
    match identity {
        IdentityStatus::Pending => vec![Line::styled("looking ahead…", styles.label)],
        IdentityStatus::Failed(cause) => wrap::lines(cause, columns, styles.warning),
        IdentityStatus::Known(description) => {
            wrap::lines(&description.verdict(), columns, Style::new())
        }
    }
}

/// As much of the comments as fits. Files break their comments into lines that are wider than the
/// sidebar, so the lines are joined and wrapped again.
fn comment_lines(
    notes: &Notes,
    styles: &Styles,
    columns: usize,
    rows: usize,
) -> Vec<Line<'static>> {
    /// Fewer lines would say too little to be worth the clutter.
    const MIN_LINES: usize = 2;

    if rows < MIN_LINES {
        return Vec::new();
    }
    // The other comments of a library pattern only repeat what the sidebar says already.
    if let Some(entry) = gallery::entry_with_notes(notes) {
        return wrap::at_most(rows, entry.summary(), columns, styles.label);
    }
    let words = notes.comments().flat_map(str::split_whitespace).take(columns * rows);
    let text: String =
        words.flat_map(|word| word.chars().chain([' '])).take(columns * (rows + 1)).collect();
    wrap::at_most(rows, text.trim_end(), columns, styles.label)
}
