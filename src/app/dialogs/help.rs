//! The help's content, in as many columns as fit. The reducer needs its height to scroll it.

use std::slice;

use crate::app::commands::command::{Command, Group};
use crate::app::commands::keymap::Keymap;
use crate::app::input::key::Key;
use crate::app::tab::view::viewport::Viewport;

pub const KEYS_WIDTH: usize = 16;
pub const COLUMN_WIDTH: u16 = 38;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Blank,
    Heading(&'static str),
    Item(String, &'static str),
}

/// Up to three columns, as short as the width allows.
pub fn columns(keymap: &Keymap, viewport: Viewport) -> Vec<Vec<Row>> {
    let sections: Vec<_> =
        keymap.groups.iter().map(|group| section(keymap, group)).chain([conways_rule()]).collect();
    let most = usize::from(viewport.columns / COLUMN_WIDTH).clamp(1, 3);
    (1..)
        .map(|height| pack(&sections, height))
        .find(|columns| columns.len() <= most)
        .unwrap_or_default()
}

pub fn max_scroll(keymap: &Keymap, viewport: Viewport) -> usize {
    let height = columns(keymap, viewport).iter().map(Vec::len).max().unwrap_or(0);
    height.saturating_sub(viewport.rows.into())
}

/// Fills columns of this height in turn, keeping each section whole.
fn pack(sections: &[Vec<Row>], height: usize) -> Vec<Vec<Row>> {
    let mut columns: Vec<Vec<Row>> = Vec::new();
    for section in sections {
        match columns.last_mut().filter(|column| column.len() + section.len() < height) {
            Some(column) => column.extend([Row::Blank].iter().chain(section).cloned()),
            None => columns.push(section.clone()),
        }
    }
    columns
}

fn section(keymap: &Keymap, group: &Group) -> Vec<Row> {
    let lines = group.commands.chunk_by(|a, b| a.help == b.help);
    let items = lines.flat_map(|commands| items(keymap, commands));
    [Row::Heading(group.title)].into_iter().chain(items).collect()
}

/// Commands that share a line get one each if their keys do not fit in it, or one has none.
fn items(keymap: &Keymap, commands: &[Command]) -> Vec<Row> {
    let alone = |command: &Command| {
        let keys = keys(keymap, slice::from_ref(command));
        Row::Item(keys.unwrap_or_else(|| format!(":{}", command.usage())), command.summary)
    };
    match keys(keymap, commands) {
        Some(keys) => vec![Row::Item(keys, commands[0].help)],
        None => commands.iter().map(alone).collect(),
    }
}

/// The first key of each command, then the second of each, for as long as all have one and it fits.
fn keys(keymap: &Keymap, commands: &[Command]) -> Option<String> {
    let nth_keys = |nth: usize| {
        let keys: Option<Vec<_>> =
            commands.iter().map(|it| keymap.keys(it.name).nth(nth)).collect();
        keys.map(|keys| Key::list(&keys))
    };
    let fits = |text: &String| text.chars().count() <= KEYS_WIDTH;
    let lists = (0..).map_while(nth_keys).filter(fits);
    lists.reduce(|text, more| Some(format!("{text} {more}")).filter(fits).unwrap_or(text))
}

fn conways_rule() -> Vec<Row> {
    vec![
        Row::Heading("Conway's rule, B3/S23"),
        Row::Item("a cell is born".into(), "with 3 neighbours"),
        Row::Item("and survives".into(), "with 2 or 3"),
    ]
}
