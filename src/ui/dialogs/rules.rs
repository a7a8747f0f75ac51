//! Writes what the pickers of rules and of states say about each choice.

use lifelens::Rule;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::app::tab::Tab;
use crate::text::known_rules;
use crate::text::{number, state_names, width};
use crate::ui::styles::Styles;
use crate::ui::world::ink_styles::InkStyle;
use crate::ui::wrap;

/// The most columns that a state's row takes, so that its count stays near its name.
const MAX_STATE_ROW_WIDTH: usize = 48;

/// The state's number, its swatch, its name, and its number of cells if they have been counted.
pub fn state_row(
    state: u8,
    tab: &Tab,
    columns: usize,
    style: Style,
    styles: &Styles,
) -> Vec<Span<'static>> {
    let rule = tab.world().rule();
    let mut swatch = InkStyle::of_state(rule, state, styles).swatch();
    swatch.style = swatch.style.remove_modifier(Modifier::REVERSED);
    let mut spans = vec![Span::styled(format!("{state:>3} "), styles.key()), swatch];
    let count = tab.state_counts().map(|counts| counts.of(state)).filter(|&count| count > 0);
    let count = count.map(|count| number::counted(count, "cell")).unwrap_or_default();
    let used = spans.iter().map(Span::width).sum::<usize>() + width::of(&count) + 1;
    let room = columns.min(MAX_STATE_ROW_WIDTH).saturating_sub(used);
    let name = width::shortened(&state_names::name(rule, state), room.saturating_sub(1));
    spans.push(Span::styled(format!(" {}", width::padded(&name, room)), style));
    spans.push(Span::styled(count, styles.label));
    spans
}

/// The rule's notation, family and states, and under them the line about it if it is well known.
pub fn caption(rule: Rule, columns: usize, styles: &Styles) -> Vec<Line<'static>> {
    let family = known_rules::family_name(rule.family());
    let facts = match rule.states() {
        2 => format!(" · {family}"),
        states => format!(" · {family}, {states} states"),
    };
    let notation = width::shortened(&rule.to_string(), columns.saturating_sub(width::of(&facts)));
    let heading = [Span::styled(notation, styles.strong), Span::styled(facts, styles.label)];
    let summary = known_rules::find(rule).map_or("", |known| known.summary);
    let mut lines = vec![Line::from_iter(heading)];
    lines.extend(wrap::lines(summary, columns, Style::new()));
    lines
}
