//! The populations that the sidebar's graph shows: those that were, and those that will be.

use itertools::Itertools;

use crate::app::tab::Tab;
use crate::text::description::Description;

/// The data of the population graph.
pub struct PopulationGraph {
    /// The generation and the population of each column.
    pub columns: Vec<(u128, u128)>,
    /// The generation that is shown. Later columns lie in the future.
    pub shown_generation: u128,
    /// Whether each column has the largest population of several generations.
    pub shows_peaks: bool,
}

impl PopulationGraph {
    /// A graph of at most `width` columns.
    pub fn new(tab: &Tab, width: usize) -> Self {
        let description = tab.identity(None).description();
        let shown_generation = tab.world().generation();
        let last_column = width.max(2) as u128 - 1;
        let peaks = description
            .and_then(|description| whole_lifespan(description, shown_generation, last_column));
        let shows_peaks = peaks.is_some();
        let columns = peaks.unwrap_or_else(|| latest_frames(tab, description, last_column));
        Self { columns, shown_generation, shows_peaks }
    }
}

/// Columns that span the whole way to the pattern's fate, each with the peak since the one before.
///
/// Returns `None` if that way is shorter than the graph, or if the world has already passed its end.
fn whole_lifespan(
    description: Description,
    shown_generation: u128,
    last_column: u128,
) -> Option<Vec<(u128, u128)>> {
    let Description { identity, first_generation } = description;
    let lifespan = u128::from(identity.fate.since()?);
    if lifespan <= last_column || lifespan < shown_generation - first_generation {
        return None;
    }
    let column = |index: u128| {
        let previous_end = index.saturating_sub(1) * lifespan / last_column;
        let end = index * lifespan / last_column;
        let steps = (previous_end + 1).min(end)..=end;
        let peak = steps.filter_map(|step| identity.live_after(step)).max()?;
        Some((first_generation.checked_add(end)?, peak))
    };
    (0..=last_column).map(column).collect()
}

/// A column for each of the latest frames, and for the coming frames while there is room.
fn latest_frames(
    tab: &Tab,
    description: Option<Description>,
    last_column: u128,
) -> Vec<(u128, u128)> {
    let start = tab.history().start().generation();
    let shown = tab.world().generation();
    let step = tab.playback().speed().frame(tab.period()).generations;
    let first = shown - ((shown - start) / step).min(last_column) * step;

    let identified = |generation: u128| {
        let Description { identity, first_generation } = description?;
        identity.live_after(generation.checked_sub(first_generation)?)
    };
    let recorded = |generation: u128| {
        if generation > shown {
            return None;
        }
        tab.recent().population_between(generation.saturating_sub(step - 1), generation)
    };
    let column = |index: u128| {
        let generation = first.checked_add(index.checked_mul(step)?)?;
        Some((generation, identified(generation).or_else(|| recorded(generation))?))
    };

    // The generations that a long step skipped may be unknown. The graph starts after the last gap.
    let columns = (0..=last_column).map(column).collect_vec();
    let last_stretch = columns.split(Option::is_none).rfind(|stretch| !stretch.is_empty());
    last_stretch.unwrap_or_default().iter().flatten().copied().collect()
}
