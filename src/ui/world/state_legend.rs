//! The sidebar's legend of a rule's states, with the number of cells in each.

use std::cmp::Reverse;

use itertools::Itertools;
use lifelens::Rule;
use ratatui::text::{Line, Span};

use super::ink_styles::InkStyle;
use crate::app::tab::Tab;
use crate::render::states::{self, ENVELOPE};
use crate::text::{number, state_names, width};
use crate::ui::styles::Styles;

/// The most swatches that stand for a rule's dying states.
const MAX_DYING_SWATCHES: usize = 4;

/// The columns between two entries on one line.
const GAP: &str = "  ";

/// The legend, in at most `max_lines` lines of `columns`.
pub fn lines(tab: &Tab, styles: &Styles, columns: usize, max_lines: usize) -> Vec<Line<'static>> {
    let rule = tab.world().rule();
    let counts = tab.state_counts();
    let entry = |states: &[u8], label: &str, columns: usize| {
        let swatches = spread(states, MAX_DYING_SWATCHES)
            .map(|state| InkStyle::of_state(rule, state, styles).swatch());
        let count = counts.map(|counts| states.iter().map(|&state| counts.of(state)).sum());
        labelled(Line::from_iter(swatches), label, count, columns, styles)
    };
    if states::has_dying_states(rule) {
        let dying = states::all(rule).skip(1).collect_vec();
        return vec![entry(&[1], "alive", columns), entry(&dying, "dying", columns)];
    }

    let mut listed = listed_states(tab, rule, max_lines);
    if listed.len() <= max_lines {
        let named = |&state: &u8| entry(&[state], &state_names::name(rule, state), columns);
        return listed.iter().map(named).collect();
    }
    // Two entries share a line, which leaves room only for the commonest states and their numbers.
    listed.sort_by_key(|&state| Reverse(counts.map(|counts| counts.of(state))));
    listed.truncate(2 * max_lines);
    listed.sort_unstable();
    let half = columns.saturating_sub(GAP.len()) / 2;
    let pair_line = |pair: &[u8]| {
        let entries = pair.iter().map(|&state| entry(&[state], &state.to_string(), half).spans);
        Line::from_iter(Itertools::intersperse(entries, vec![GAP.into()]).flatten())
    };
    listed.chunks(2).map(pair_line).collect()
}

/// The states to list. A short list is given whole, so that it keeps its height while the world
/// runs. Most of the marks of History are seldom used, so those are listed only when they occur.
fn listed_states(tab: &Tab, rule: Rule, max_lines: usize) -> Vec<u8> {
    let is_short = states::all(rule).count() <= 2 * max_lines && !rule.has_marks();
    let is_listed = |&state: &u8| match tab.state_counts() {
        _ if is_short || state <= ENVELOPE => true,
        Some(counts) => counts.of(state) > 0,
        None => !rule.has_marks(),
    };
    states::all(rule).filter(is_listed).collect()
}

/// At most `count` of the states, evenly spaced from the first to the last.
fn spread(states: &[u8], count: usize) -> impl Iterator<Item = u8> {
    let count = count.min(states.len());
    (0..count).map(move |nth| states[nth * (states.len() - 1) / (count - 1).max(1)])
}

/// The swatches and their label, with the count at the right end of `columns`.
fn labelled(
    mut line: Line<'static>,
    label: &str,
    count: Option<u128>,
    columns: usize,
    styles: &Styles,
) -> Line<'static> {
    let count = count.map(number::compact).unwrap_or_default();
    let room = columns.saturating_sub(line.width() + width::of(&count) + 1);
    let label = width::padded(&width::shortened(label, room.saturating_sub(1)), room);
    line.extend([Span::styled(format!(" {label}"), styles.label), count.into()]);
    line
}
