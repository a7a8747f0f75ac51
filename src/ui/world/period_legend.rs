//! The sidebar's legend for the rotor and period colourings.

use itertools::Itertools;
use lifelens::internal::CellPeriods;
use ratatui::text::{Line, Span};

use super::ink_styles::InkStyle;
use crate::render::colouring::Colouring;
use crate::render::ink::Ink;
use crate::render::periods::{self, PeriodStatus};
use crate::text::{message, number};
use crate::ui::styles::Styles;
use crate::ui::wrap;

/// The legend, or the reason why the cells are not coloured, in lines of at most `columns`.
pub fn lines(
    status: PeriodStatus,
    colouring: Colouring,
    styles: &Styles,
    columns: usize,
) -> Vec<Line<'static>> {
    let (periods, has_spaceships) = match status {
        PeriodStatus::Pending => return vec![Line::styled("finding the periods…", styles.label)],
        PeriodStatus::Unavailable(reason) => {
            return wrap::lines(&message::capitalised(&reason), columns, styles.warning);
        }
        PeriodStatus::Known { periods, has_spaceships } => (periods, has_spaceships),
    };
    let entry = |ink, words: &str| {
        let swatch = InkStyle::of(ink, styles).swatch();
        Line::from(vec![swatch, Span::styled(format!(" {words}"), styles.label)])
    };
    let mut entries = Vec::new();
    if colouring == Colouring::Rotor {
        entries.push(entry(Ink::STATOR, "stator: always on"));
        entries.push(entry(Ink::ROTOR[0], "rotor: on now"));
        entries.push(entry(Ink::DEAD_ROTOR[0], "rotor: off now"));
    } else {
        entries.push(Line::styled("period", styles.label));
        entries.extend(period_labels(periods).iter().map(|(ink, label)| entry(*ink, label)));
    }
    if has_spaceships {
        entries.push(entry(Ink::SPACESHIP, "spaceship"));
    }
    packed(entries, columns)
}

/// Each ink in use with its period. An ink that the longest periods share is labelled as in `15+`.
fn period_labels(periods: &CellPeriods) -> Vec<(Ink, String)> {
    let layers = periods::layers(periods, Colouring::Period);
    let by_ink = layers.iter().dedup_by_with_count(|first, second| first.live == second.live);
    by_ink
        .map(|(count, shortest)| {
            let plus = if count > 1 { "+" } else { "" };
            (shortest.live, format!("{}{plus}", number::grouped(shortest.period.into())))
        })
        .collect()
}

/// Puts as many entries on each line as fit.
fn packed(entries: Vec<Line<'static>>, columns: usize) -> Vec<Line<'static>> {
    const GAP: &str = " ";
    let mut lines: Vec<Line> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.width() + GAP.len() + entry.width() <= columns => {
                line.push_span(GAP);
                line.extend(entry.spans);
            }
            _ => lines.push(entry),
        }
    }
    lines
}
