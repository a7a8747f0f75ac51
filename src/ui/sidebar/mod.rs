//! The sidebar: what the pattern is, what the cursor's cell will do, and the population.

mod census_list;
mod graph;
mod pattern;
mod phase_strip;

use lifelens::Family;
use lifelens::internal::{CellForecast, Transition};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph, Widget};

use super::styles::Styles;
use super::world::ink_styles::InkStyle;
use super::world::legend;
use crate::app::tab::Tab;
use crate::app::tab::analysis::recent::Age;
use crate::app::tabs::comparison::Comparison;
use crate::render::colouring::Colouring;
use crate::text::{description, number, state_names, width};
use graph::PopulationChart;

/// The lines of the section about the cursor's cell, with its heading.
const CELL_SECTION_HEIGHT: u16 = 5;

/// A lower sidebar has no graph.
const MIN_HEIGHT_FOR_GRAPH: u16 = 18;

/// Draws the sidebar. The lower sections have fixed heights, so that they do not jump about when
/// the pattern's description changes.
pub fn draw(
    tab: &Tab,
    colouring: Colouring,
    comparison: Option<&Comparison>,
    styles: &Styles,
    area: Rect,
    buffer: &mut Buffer,
) {
    if area.width < 2 {
        return;
    }
    let area = Rect { x: area.x + 1, width: area.width - 1, ..area };
    let legend = match comparison {
        Some(comparison) => legend::of_comparison(comparison, styles),
        None => legend::legend(tab, colouring, styles, area.as_size()),
    };
    let graph_height =
        if area.height < MIN_HEIGHT_FOR_GRAPH { 0 } else { (area.height / 4).clamp(4, 10) };
    let [pattern_area, cell_area, graph_area, legend_area] = area.layout(&Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(CELL_SECTION_HEIGHT),
        Constraint::Length(graph_height),
        Constraint::Length(legend.len() as u16),
    ]));

    let body = draw_heading("Pattern", "", styles, pattern_area, buffer);
    pattern::draw(tab, styles, body, buffer);

    Paragraph::new(legend).render(legend_area, buffer);

    // While a stamp floats, its verdict is of more use than the cursor's cell and the graph.
    if let Some(verdict) = tab.stamp_verdict() {
        let body = draw_heading("With the stamp", "", styles, cell_area.union(graph_area), buffer);
        return pattern::draw_stamp_verdict(verdict, styles, body, buffer);
    }
    let body = draw_heading("This cell", "", styles, cell_area, buffer);
    Paragraph::new(cell_lines(tab, styles, body.width.into())).render(body, buffer);

    let chart = PopulationChart::new(tab, graph_area.width);
    let body = draw_heading("Population", &chart.range_label(), styles, graph_area, buffer);
    chart.draw(styles, body, buffer);
}

/// Draws a section's heading, with a note on the right if that fits. Returns the area under it.
fn draw_heading(title: &str, note: &str, styles: &Styles, area: Rect, buffer: &mut Buffer) -> Rect {
    let mut block = Block::new().borders(Borders::TOP).border_style(styles.faint);
    if !note.is_empty() && width::of(title) + width::of(note) < area.width.into() {
        block = block.title(Line::styled(format!(" {note}"), styles.label).right_aligned());
    }
    let block = block.title(Span::styled(format!("{title} "), styles.key()));
    let body = block.inner(area);
    block.render(area, buffer);
    body
}

fn cell_lines(tab: &Tab, styles: &Styles, columns: usize) -> Vec<Line<'static>> {
    let forecast = CellForecast::of(tab.world(), tab.cursor());
    let mut lines = match tab.world().rule().states() {
        2 => two_state_lines(tab, forecast, styles, columns),
        _ => state_lines(tab, forecast, styles, columns),
    };
    if let Some(object) = tab.cursor_object() {
        let relation = if tab.world().get(tab.cursor()) { "part of" } else { "beside" };
        let label = description::object_name(object);
        let full = format!("{relation} {}", description::with_article(&label));
        lines.push(Line::raw(full_or_brief(full, &label, columns)));
    }
    lines
}

/// The cell's state, its neighbours if the rule counts them, and its next state.
fn state_lines(
    tab: &Tab,
    forecast: CellForecast,
    styles: &Styles,
    columns: usize,
) -> Vec<Line<'static>> {
    let rule = tab.world().rule();
    let state = tab.world().state(tab.cursor());
    let line = |lead: &'static str, state: u8| {
        let mut line = Line::raw(lead);
        if state != 0 {
            line.extend([InkStyle::of_state(rule, state, styles).swatch(), " ".into()]);
        }
        let room = columns.saturating_sub(line.width());
        line.push_span(width::shortened(&state_names::name(rule, state), room));
        line
    };
    let mut lines = vec![line("", state)];
    if rule.family() != Family::File {
        lines.push(Line::raw(number::counted(forecast.neighbours.into(), "live neighbour")));
    }
    let is_kept = forecast.next_state == state;
    lines.push(if is_kept {
        Line::raw("next: the same")
    } else {
        line("next: ", forecast.next_state)
    });
    lines
}

/// Whether the cell lives, its neighbours, what happens to it and why, and its age.
fn two_state_lines(
    tab: &Tab,
    CellForecast { neighbours, transition, .. }: CellForecast,
    styles: &Styles,
    columns: usize,
) -> Vec<Line<'static>> {
    let (next, next_style) = match transition {
        Transition::Born => ("born", styles.good),
        Transition::StaysDead => ("stays dead", Style::new()),
        Transition::Survives => ("survives", styles.good),
        Transition::Loneliness => ("dies of loneliness", styles.failure),
        Transition::Overcrowding => ("dies of overcrowding", styles.failure),
        Transition::Dies => ("dies", styles.failure),
    };
    let next = full_or_brief(format!("next: {next}"), &format!("→ {next}"), columns);
    let state = if tab.world().get(tab.cursor()) { "alive" } else { "dead" };
    let mut lines = vec![
        Line::raw(format!("{state}, {}", number::counted(neighbours.into(), "neighbour"))),
        Line::styled(next, next_style),
    ];
    lines.extend(age_text(tab).map(Line::raw));
    lines
}

fn full_or_brief(full: String, brief: &str, columns: usize) -> String {
    if width::of(&full) <= columns { full } else { width::shortened(brief, columns) }
}

fn age_text(tab: &Tab) -> Option<String> {
    match tab.recent().cursor_age()? {
        Age::Exactly(age) => Some(format!("age {}", number::compact_grouped(age))),
        Age::AtLeast(0) => None,
        Age::AtLeast(age) => Some(format!("age at least {}", number::compact_grouped(age))),
    }
}
