//! Writes the choices of a prompt, one on each line.

use lifelens::library::LibraryEntry;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::autosaves;
use super::list::{ListWidget, MARK_WIDTH};
use crate::app::commands::command::Command;
use crate::app::commands::keymap::Keymap;
use crate::app::dialogs::prompt::Prompt;
use crate::app::dialogs::prompt::choice::Choice;
use crate::text::{message, width};
use crate::ui::styles::Styles;

/// The lines of the choices that fit in `columns` by `height`.
pub fn lines(
    prompt: &Prompt,
    keymap: &Keymap,
    styles: &Styles,
    columns: usize,
    height: usize,
) -> Vec<Line<'static>> {
    let columns = columns.saturating_sub(MARK_WIDTH);
    let list =
        ListWidget { rows: prompt.choices(), selected: prompt.selected(), marks_more_rows: false };
    list.lines(height, styles, |choice, style| match choice {
        Choice::Command(command) => command_row(command, keymap, style, styles),
        Choice::Pattern(entry) => pattern_row(entry, columns, style, styles),
        Choice::Name(name) => vec![Span::styled(message::printable(name), style)],
        Choice::Autosave(summary) => autosaves::row(summary, columns, style, styles),
    })
}

fn command_row(
    command: &Command,
    keymap: &Keymap,
    style: Style,
    styles: &Styles,
) -> Vec<Span<'static>> {
    let key = keymap.keys(command.id()).next().map(|key| key.to_string()).unwrap_or_default();
    vec![
        Span::styled(width::padded(&command.usage(), 16), style),
        Span::styled(width::padded(&key, 9) + " ", styles.key()),
        Span::styled(command.summary, styles.label),
    ]
}

/// The pattern's title, and its kind on the right if that fits.
fn pattern_row(
    entry: &LibraryEntry,
    columns: usize,
    style: Style,
    styles: &Styles,
) -> Vec<Span<'static>> {
    let title = width::shortened(entry.title(), columns);
    let kind = entry.kind().to_string();
    let gap = columns.saturating_sub(width::of(&title) + width::of(&kind));
    let mut spans = vec![Span::styled(title, style)];
    if gap > 0 {
        spans.push(Span::styled(" ".repeat(gap) + &kind, styles.label));
    }
    spans
}
