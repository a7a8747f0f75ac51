//! The help: every key, laid out in as many columns as fit.
//!
//! The layout is made here rather than in `ui`, because scrolling needs to know its height.

use std::{iter, slice};

use super::list::RowKeys;
use super::reply::DialogReply;
use crate::app::commands::command::{Command, CommandGroup, Level};
use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::table;
use crate::app::input::key::Key;
use crate::app::tab::view::viewport::Viewport;
use crate::text::width;

/// The width of one column of the help, in characters.
pub const COLUMN_WIDTH: u16 = 38;

/// The width of the keys at the start of a line.
pub const KEYS_WIDTH: usize = 16;

/// The width of what the keys do, after a space on each side of them.
pub const TEXT_WIDTH: usize = COLUMN_WIDTH as usize - KEYS_WIDTH - 2;

const MAX_COLUMNS: u16 = 3;

/// The open help.
#[derive(Default)]
pub struct Help {
    /// The number of lines that have scrolled off the top.
    scroll: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HelpLine {
    Blank,
    Heading(&'static str),
    /// Some keys, and what they do.
    Item(String, &'static str),
}

impl Help {
    pub fn scroll(&self) -> usize {
        self.scroll
    }

    /// A key that does not scroll closes the help, and does what the help says it does.
    pub(super) fn press(&mut self, key: Key, keymap: &Keymap, viewport: Viewport) -> DialogReply {
        if key == Key::Esc {
            return DialogReply::Close;
        }
        if let Some(distance) = RowKeys::CursorKeys(keymap).distance(key, viewport.rows) {
            // The screen may have grown since the last key, so the old position is limited too.
            let limit = max_scroll(keymap, viewport);
            self.scroll = self.scroll.min(limit).saturating_add_signed(distance).min(limit);
            return DialogReply::StayOpen;
        }
        if keymap.is_bound(key, CommandId::ShowHelp) {
            DialogReply::Close
        } else {
            DialogReply::CloseAndPassOn
        }
    }

    pub(super) fn hints(keymap: &Keymap) -> Hints {
        Hints {
            optional: vec![Hint::up_and_down("scroll")],
            pinned: vec![
                Hint::fixed(Key::Esc, "close"),
                Hint::for_command(keymap, CommandId::Quit, "quit"),
            ],
        }
    }
}

/// The lines of the help, in columns. The advanced commands start below the longest column of the
/// basic ones, so that a beginner meets them last.
pub fn columns(keymap: &Keymap, viewport: Viewport) -> Vec<Vec<HelpLine>> {
    let sections_of = |level| {
        let groups = table::GROUPS.iter().filter(move |group| group.level == level);
        groups.map(|group| section(keymap, group))
    };
    let basic = Vec::from_iter(iter::once(conways_rule()).chain(sections_of(Level::Basic)));
    let advanced = Vec::from_iter(sections_of(Level::Advanced));

    let max_columns = usize::from((viewport.columns / COLUMN_WIDTH).clamp(1, MAX_COLUMNS));
    let mut columns = shortest_columns(&basic, max_columns);
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let lower_columns = shortest_columns(&advanced, columns.len());
    for (column, lower) in columns.iter_mut().zip(lower_columns) {
        column.resize(height + 1, HelpLine::Blank);
        column.extend(lower);
    }
    columns
}

/// The sections in at most `max_columns`, which are as short as they can be.
fn shortest_columns(sections: &[Vec<HelpLine>], max_columns: usize) -> Vec<Vec<HelpLine>> {
    (1..)
        .map(|height| fill_columns(sections, height))
        .find(|columns| columns.len() <= max_columns)
        .unwrap_or_default()
}

/// The number of lines by which the help is taller than the viewport.
pub fn max_scroll(keymap: &Keymap, viewport: Viewport) -> usize {
    let height = columns(keymap, viewport).iter().map(Vec::len).max().unwrap_or(0);
    height.saturating_sub(viewport.rows.into())
}

/// Fills columns of this height one after another, and splits no section.
fn fill_columns(sections: &[Vec<HelpLine>], height: usize) -> Vec<Vec<HelpLine>> {
    let mut columns: Vec<Vec<HelpLine>> = Vec::new();
    for section in sections {
        match columns.last_mut() {
            Some(column) if column.len() + section.len() < height => {
                column.push(HelpLine::Blank);
                column.extend_from_slice(section);
            }
            _ => columns.push(section.clone()),
        }
    }
    columns
}

fn section(keymap: &Keymap, group: &CommandGroup) -> Vec<HelpLine> {
    let mut lines = vec![HelpLine::Heading(group.title)];
    for commands in group.commands.chunk_by(|a, b| a.help_line == b.help_line) {
        match (commands, list_keys(keymap, commands)) {
            ([command], _) => lines.push(own_line(keymap, command, command.help_line)),
            (_, Some(keys)) => lines.push(HelpLine::Item(keys, commands[0].help_line)),
            // The commands cannot share a line, because their keys are too long or one has none.
            (_, None) => {
                lines.extend(
                    commands.iter().map(|command| own_line(keymap, command, command.summary)),
                );
            }
        }
    }
    lines
}

/// The line of one command, by its keys or else by its name.
fn own_line(keymap: &Keymap, command: &Command, text: &'static str) -> HelpLine {
    let by_name = || {
        let usage = format!(":{}", command.usage());
        if width::of(&usage) <= KEYS_WIDTH { usage } else { format!(":{} …", command.name) }
    };
    HelpLine::Item(list_keys(keymap, slice::from_ref(command)).unwrap_or_else(by_name), text)
}

/// Lists the first key of each command, then the second of each, and so on while all have one.
/// Any round of keys that does not fit in [`KEYS_WIDTH`] is left out.
fn list_keys(keymap: &Keymap, commands: &[Command]) -> Option<String> {
    let round = |index: usize| -> Option<Vec<Key>> {
        commands.iter().map(|command| keymap.keys(command.id()).nth(index)).collect()
    };
    let mut listed: Option<String> = None;
    for keys in (0..).map_while(round) {
        let longer = match &listed {
            Some(earlier) => format!("{earlier} {}", Key::list(&keys)),
            None => Key::list(&keys),
        };
        if width::of(&longer) <= KEYS_WIDTH {
            listed = Some(longer);
        }
    }
    listed
}

fn conways_rule() -> Vec<HelpLine> {
    vec![
        HelpLine::Heading("Conway's rule, B3/S23"),
        HelpLine::Item("a cell is born".into(), "with 3 neighbours"),
        HelpLine::Item("and survives".into(), "with 2 or 3"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_fits_its_column() {
        for line in table::GROUPS.iter().flat_map(|group| section(&Keymap::default(), group)) {
            if let HelpLine::Item(keys, text) = line {
                assert!(width::of(&keys) <= KEYS_WIDTH, "{keys}");
                assert!(width::of(text) <= TEXT_WIDTH, "{text}");
            }
        }
    }
}
