//! The sidebar's bar chart of the population. Bars for generations still to come are faint.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::styles::Styles;
use crate::app::tab::graph::PopulationGraph;
use crate::text::number;

/// The range of the populations as text, such as `5–319`. It is empty if the graph is.
pub fn range_label(graph: &PopulationGraph) -> String {
    population_range(graph).map(|(least, most)| format_range(least, most)).unwrap_or_default()
}

/// Draws the bars, and under them the range of their generations.
pub fn draw(graph: &PopulationGraph, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let Some((least, most)) = population_range(graph) else { return };
    let [bars, axis] = area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    // A bar's height is counted in eighths of a line. Only an empty world gets no bar at all.
    let full_height = u64::from(bars.height) * 8;
    let bar_height = |live: u128| {
        if live == 0 {
            return 0;
        }
        let share =
            if most == least { 0.25 } else { (live - least) as f64 / (most - least) as f64 };
        1 + (share * full_height.saturating_sub(1) as f64).round() as u64
    };
    let bar = |&(generation, live): &(u128, u128)| {
        let style = if generation <= graph.shown_generation { styles.accent } else { styles.faint };
        SparklineBar::from(bar_height(live)).style(style)
    };
    Sparkline::default().max(full_height).data(graph.columns.iter().map(bar)).render(bars, buffer);
    if let (Some(&(first, _)), Some(&(last, _))) = (graph.columns.first(), graph.columns.last()) {
        Line::styled(format!("gen {}", format_range(first, last)), styles.label)
            .render(axis, buffer);
    }
}

/// The smallest and the largest population.
fn population_range(graph: &PopulationGraph) -> Option<(u128, u128)> {
    graph.columns.iter().map(|&(_, live)| live).minmax().into_option()
}

/// Writes `5–319`, or a single number if both ends read the same.
fn format_range(first: u128, last: u128) -> String {
    [first, last].into_iter().map(number::compact_grouped).dedup().join("–")
}
