//! The help's content, in as many columns as fit. The reducer needs its height to scroll it.

use itertools::Itertools;

use super::table::{self, Entry, Group};
use super::view::Viewport;

pub const KEYS_WIDTH: usize = 16;
pub const COLUMN_WIDTH: u16 = 38;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Blank,
    Heading(&'static str),
    Item(String, &'static str),
}

/// Up to three columns, as short as the width allows.
pub fn columns(viewport: Viewport) -> Vec<Vec<Row>> {
    let sections: Vec<_> = table::GROUPS.iter().map(section).chain([conways_rule()]).collect();
    let most = usize::from(viewport.columns / COLUMN_WIDTH).clamp(1, 3);
    (1..)
        .map(|height| pack(&sections, height))
        .find(|columns| columns.len() <= most)
        .unwrap_or_default()
}

pub fn max_scroll(viewport: Viewport) -> usize {
    let height = columns(viewport).iter().map(Vec::len).max().unwrap_or(0);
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

fn section(group: &Group) -> Vec<Row> {
    let lines = group.entries.chunk_by(|a, b| a.help == b.help);
    let items = lines.map(|entries| Row::Item(keys(entries), entries[0].help));
    [Row::Heading(group.title)].into_iter().chain(items).collect()
}

/// The first key of each entry, then the second of each, for as long as all have one and it fits.
fn keys(entries: &[Entry]) -> String {
    let choice = |nth: usize| -> Option<Vec<_>> {
        entries.iter().map(|entry| entry.keys.get(nth)).collect()
    };
    let mut text = String::new();
    for keys in (0..).map_while(choice) {
        let longer = format!("{text} {}", keys.iter().join(" ")).trim_start().to_owned();
        if longer.chars().count() <= KEYS_WIDTH {
            text = longer;
        }
    }
    if text.is_empty() { format!(":{}", entries[0].usage()) } else { text }
}

fn conways_rule() -> Vec<Row> {
    vec![
        Row::Heading("Conway's rule, B3/S23"),
        Row::Item("a cell is born".into(), "with 3 neighbours"),
        Row::Item("and survives".into(), "with 2 or 3"),
    ]
}
