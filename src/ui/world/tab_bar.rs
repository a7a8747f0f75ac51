//! The tab bar. It takes the place of the world's name on the top border, so that the world keeps
//! its size when a second tab opens.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use crate::app::App;
use crate::app::input::click::ClickTarget;
use crate::text::{known_rules, width};
use crate::ui::ClickAreas;
use crate::ui::styles::Styles;

const MAX_NAME_WIDTH: usize = 24;
const MAX_RULE_WIDTH: usize = 32;

/// The rule and the edges give way before the names get narrower than this.
const MIN_NAME_WIDTH_BESIDE_RULE: usize = 9;

/// A narrower name says nothing, so the hidden tabs then show only their numbers.
const MIN_NAME_WIDTH: usize = 4;

/// Draws the tabs at the start of `line`, and after them the rule and the edges if there is room.
pub fn draw(app: &App, styles: &Styles, line: Rect, buffer: &mut Buffer, clicks: &mut ClickAreas) {
    let world = app.tab().world();
    let rule = width::shortened(&known_rules::label(world.rule()), MAX_RULE_WIDTH);
    let rule_and_edges = format!(" {rule} · {} ", world.grid());
    let columns = usize::from(line.width);
    let labels = fitting_labels(app, columns, width::of(&rule_and_edges));
    let shown = app.other_tabs().shown_position();
    let visible = visible_range(&labels, shown, columns);

    let mut pieces = Vec::new();
    for position in visible.clone() {
        let style = if position == shown { styles.key().reversed() } else { styles.label };
        pieces.push((Span::styled(labels[position].as_str(), style), Some(position)));
    }
    if visible.end < labels.len() {
        pieces.push((Span::styled("… ", styles.label), Some(visible.end)));
    }
    if total_width(&labels) + width::of(&rule_and_edges) <= columns {
        pieces.push((Span::raw(rule_and_edges), None));
    }

    let mut x = line.x;
    for (span, position) in pieces {
        let place = Rect { x, width: span.width() as u16, ..line }.intersection(line);
        x = place.right();
        Clear.render(place, buffer);
        span.render(place, buffer);
        if let Some(position) = position {
            clicks.add(place, ClickTarget::Tab(position));
        }
    }
}

/// The label of each tab, with the longest names that fit in `columns`.
fn fitting_labels(app: &App, columns: usize, rule_width: usize) -> Vec<String> {
    let tabs = app.other_tabs();
    let names = tabs.with_shown(app.tab()).map(|tab| (tab.document().title(), tab.is_unsaved()));
    let names = Vec::from_iter(names);
    let labels = |name_width: usize| {
        Vec::from_iter(names.iter().enumerate().map(|(position, (name, is_unsaved))| {
            let is_shown = position == tabs.shown_position();
            let width =
                if is_shown { name_width.max(MIN_NAME_WIDTH_BESIDE_RULE) } else { name_width };
            let mut label = format!(" {}", position + 1);
            if width >= MIN_NAME_WIDTH {
                label += &format!(" {}", width::shortened(name, width));
            }
            label + if *is_unsaved { "* " } else { " " }
        }))
    };
    let widest_in = |columns: usize, least: usize| {
        (least..=MAX_NAME_WIDTH).rev().map(labels).find(|labels| total_width(labels) <= columns)
    };
    widest_in(columns.saturating_sub(rule_width), MIN_NAME_WIDTH_BESIDE_RULE)
        .or_else(|| widest_in(columns, MIN_NAME_WIDTH))
        .unwrap_or_else(|| labels(0))
}

/// The tabs that fit in `columns`. The shown one is always among them.
fn visible_range(labels: &[String], shown: usize, columns: usize) -> Range<usize> {
    /// The columns of the mark that more tabs follow.
    const MARK_WIDTH: usize = 2;
    if total_width(labels) <= columns {
        return 0..labels.len();
    }
    let fits = |range: Range<usize>| total_width(&labels[range]) + MARK_WIDTH <= columns;
    let start = (0..shown).find(|&start| fits(start..shown + 1)).unwrap_or(shown);
    let end = (shown + 1..=labels.len()).rev().find(|&end| fits(start..end));
    start..end.unwrap_or(shown + 1)
}

fn total_width(labels: &[String]) -> usize {
    labels.iter().map(|label| width::of(label)).sum()
}
