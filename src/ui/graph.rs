//! The sidebar's bar chart of the population. Bars for generations still to come are faint.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::bar;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::styles::Styles;
use crate::app::tab::Tab;
use crate::app::tab::graph::PopulationGraph;
use crate::text::{number, width};

/// Bars of braille dots. Solid ones would draw the eye away from the world.
const BARS: bar::Set = bar::Set {
    full: "⣿",
    seven_eighths: "⣶",
    three_quarters: "⣶",
    five_eighths: "⣤",
    half: "⣤",
    three_eighths: "⣀",
    one_quarter: "⣀",
    one_eighth: "⣀",
    empty: " ",
};

/// The chart. Its scale starts at zero, so that a small dip does not look like dying out.
pub struct PopulationChart {
    graph: PopulationGraph,
    /// The columns to the left of the bars, where the scale is written.
    scale_width: u16,
}

impl PopulationChart {
    /// A chart that is `columns` wide, together with its scale.
    pub fn new(tab: &Tab, columns: u16) -> Self {
        // The scale takes its room from the bars, so it is measured on a graph of the full width.
        let widest = PopulationGraph::new(tab, columns.into());
        let most = population_range(&widest).map_or(0, |(_, most)| most);
        let scale_width = width::of(&number::compact(most)) as u16 + 1;
        let graph = PopulationGraph::new(tab, columns.saturating_sub(scale_width).into());
        Self { graph, scale_width }
    }

    /// The range of the populations as text, such as `5–319`. It is empty if the chart is.
    pub fn range_label(&self) -> String {
        let range = population_range(&self.graph);
        range.map(|(least, most)| format_range(least, most)).unwrap_or_default()
    }

    /// Draws the scale, the bars, and under them the range of their generations.
    pub fn draw(&self, styles: &Styles, area: Rect, buffer: &mut Buffer) {
        let Some((_, most)) = population_range(&self.graph) else { return };
        let heights = [Constraint::Fill(1), Constraint::Length(1)];
        let widths = [Constraint::Length(self.scale_width), Constraint::Fill(1)];
        let [plot, caption] = area.layout(&Layout::vertical(heights));
        let [scale, bars] = plot.layout(&Layout::horizontal(widths));
        draw_scale(most, styles, scale, buffer);
        self.draw_bars(most, styles, bars, buffer);
        let columns = &self.graph.columns;
        if let (Some(&(first, _)), Some(&(last, _))) = (columns.first(), columns.last()) {
            let generations = format!("gen {}", format_range(first, last));
            Line::styled(generations, styles.label).right_aligned().render(caption, buffer);
        }
    }

    fn draw_bars(&self, most: u128, styles: &Styles, area: Rect, buffer: &mut Buffer) {
        // A bar's height is counted in quarters of a line. Only an empty world gets no bar at all.
        let full_height = u64::from(area.height) * 4;
        let bar_height = |live: u128| {
            if live == 0 {
                return 0;
            }
            ((live as f64 / most as f64 * full_height as f64).round() as u64).max(1)
        };
        let bar_of = |&(generation, live): &(u128, u128)| {
            let is_reached = generation <= self.graph.shown_generation;
            let style = if is_reached { styles.accent } else { styles.faint };
            SparklineBar::from(bar_height(live)).style(style)
        };
        let bars = self.graph.columns.iter().map(bar_of);
        Sparkline::default().bar_set(BARS).max(full_height).data(bars).render(area, buffer);
    }
}

/// Draws an axis, with `most` at its top and zero at its foot.
fn draw_scale(most: u128, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    for line in area.rows() {
        let label = if line.bottom() == area.bottom() {
            "0".into()
        } else if line.top() == area.top() && most > 0 {
            number::compact(most)
        } else {
            String::new()
        };
        let spans = vec![Span::styled(label, styles.label), Span::styled("│", styles.faint)];
        Line::from(spans).right_aligned().render(line, buffer);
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
