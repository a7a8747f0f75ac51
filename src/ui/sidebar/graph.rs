//! The sidebar's chart of the population. The curve is faint for generations still to come.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{self, Canvas, Context};

use crate::app::tab::Tab;
use crate::app::tab::analysis::graph::PopulationGraph;
use crate::text::{number, width};
use crate::ui::styles::Styles;

/// The chart. Its scale starts at zero, so that a small dip does not look like dying out.
pub struct PopulationChart {
    graph: PopulationGraph,
    /// The columns to the left of the curve, where the scale is written.
    scale_width: u16,
}

impl PopulationChart {
    /// A chart that is `columns` wide, together with its scale.
    pub fn new(tab: &Tab, columns: u16) -> Self {
        // The scale takes its room from the curve, so it is measured on a graph of the full width.
        let widest = PopulationGraph::new(tab, columns.into());
        let most = population_range(&widest).map_or(0, |(_, most)| most);
        let scale_width = width::of(&number::compact(most)) as u16 + 1;
        let graph = PopulationGraph::new(tab, columns.saturating_sub(scale_width).into());
        Self { graph, scale_width }
    }

    /// The range of the populations as text, such as `48–72`. It is empty if the least is unknown.
    pub fn range_label(&self) -> String {
        let range = population_range(&self.graph).filter(|_| !self.graph.shows_peaks);
        range.map(|(least, most)| format_range(least, most)).unwrap_or_default()
    }

    /// Draws the scale, the curve, and under it the range of its generations.
    pub fn draw(&self, styles: &Styles, area: Rect, buffer: &mut Buffer) {
        let Some((_, most)) = population_range(&self.graph) else { return };
        let heights = [Constraint::Fill(1), Constraint::Length(1)];
        let widths = [Constraint::Length(self.scale_width), Constraint::Fill(1)];
        let [plot, caption] = area.layout(&Layout::vertical(heights));
        let [scale, curve] = plot.layout(&Layout::horizontal(widths));
        draw_scale(most, styles, scale, buffer);
        self.draw_curve(most, styles, curve, buffer);
        let columns = &self.graph.columns;
        if let (Some(&(first, _)), Some(&(last, _))) = (columns.first(), columns.last()) {
            let generations = format!("gen {}", format_range(first, last));
            let fits_under_curve = width::of(&generations) <= curve.width.into();
            let caption = if fits_under_curve { Rect { y: caption.y, ..curve } } else { caption };
            Line::styled(generations, styles.label).render(caption, buffer);
        }
    }

    fn draw_curve(&self, most: u128, styles: &Styles, area: Rect, buffer: &mut Buffer) {
        let points = self.graph.columns.iter().zip(0..).map(|(&(generation, live), x)| {
            let is_reached = generation <= self.graph.shown_generation;
            let style = if is_reached { styles.accent } else { styles.faint };
            (f64::from(x), live as f64, style.fg.unwrap_or_default())
        });
        let points = points.collect_vec();
        let paint = |context: &mut Context| {
            // A character has one colour. The past is drawn last, so that it wins where the two meet.
            for (index, &(x2, y2, colour)) in points.iter().enumerate().rev() {
                let (x1, y1, _) = points[index.saturating_sub(1)];
                context.draw(&canvas::Line::new(x1, y1, x2, y2, colour));
            }
        };
        Canvas::default()
            .x_bounds([0.0, f64::from(area.width.max(2) - 1)])
            .y_bounds([0.0, most.max(1) as f64])
            .paint(paint)
            .render(area, buffer);
        buffer.set_style(area, styles.strong);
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
