//! The population as bars. Those still to come are faint.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use crate::app::Graph;
use crate::text::number;
use crate::ui::styles::Styles;

/// The least and the greatest population.
pub(super) fn range(graph: &Graph) -> Option<(u128, u128)> {
    graph.columns.iter().map(|&(_, live)| live).minmax().into_option()
}

pub(super) fn span(first: u128, last: u128) -> String {
    [first, last].into_iter().map(number::compact_grouped).dedup().join("–")
}

/// The bars, over a line that names their generations. Only an empty world has no bar at all.
pub(super) fn draw(graph: &Graph, styles: &Styles, area: Rect, buffer: &mut Buffer) {
    let Some((least, most)) = range(graph) else { return };
    let [bars, axis] = area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    let eighths = u64::from(bars.height) * 8;
    let height = |live: u128| {
        let share =
            if most == least { 0.25 } else { (live - least) as f64 / (most - least) as f64 };
        u64::from(live > 0) * (1 + (share * eighths.saturating_sub(1) as f64).round() as u64)
    };
    let bar = |&(generation, live): &(u128, u128)| {
        let style = if generation <= graph.now { styles.accent } else { styles.faint };
        SparklineBar::from(height(live)).style(style)
    };
    Sparkline::default().max(eighths).data(graph.columns.iter().map(bar)).render(bars, buffer);
    if let Some(((first, _), (last, _))) = graph.columns.first().zip(graph.columns.last()) {
        Line::styled(format!("gen {}", span(*first, *last)), styles.label).render(axis, buffer);
    }
}
