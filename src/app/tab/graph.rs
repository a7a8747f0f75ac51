//! The populations that the sidebar's graph shows: those that were, and those that will be.

use itertools::Itertools;

use crate::app::state::App;
use crate::text::description::Description;

pub struct Graph {
    /// Each column's generation and population.
    pub columns: Vec<(u128, u128)>,
    /// The generation that is shown.
    pub now: u128,
}

impl Graph {
    pub fn of(app: &App, width: usize) -> Self {
        let (account, now) = (app.finding(None).account(), app.world().generation());
        let gaps = width.max(2) as u128 - 1;
        let story = account.and_then(|account| story(account, now, gaps));
        Self { columns: story.unwrap_or_else(|| latest(app, account, gaps)), now }
    }
}

/// All of a long way to a fate, while the world is on it. A column shows the peak since the last.
fn story(
    Description { identity, first_generation: first }: Description,
    now: u128,
    gaps: u128,
) -> Option<Vec<(u128, u128)>> {
    let length =
        identity.fate.since().map(u128::from).filter(|&it| it > gaps && it >= now - first)?;
    let column = |nth: u128| {
        let (after, last) = (nth.saturating_sub(1) * length / gaps, nth * length / gaps);
        let peak =
            ((after + 1).min(last)..=last).filter_map(|steps| identity.live_after(steps)).max();
        first.checked_add(last).zip(peak)
    };
    (0..=gaps).map(column).collect()
}

/// A column for each of the latest frames, and for the next ones while there is room.
fn latest(app: &App, account: Option<Description>, gaps: u128) -> Vec<(u128, u128)> {
    let (start, now) = (app.history.start().generation(), app.world().generation());
    let step = app.player.speed.step;
    let first = now - ((now - start) / step).min(gaps) * step;
    let column = |nth: u128| {
        let generation = first.checked_add(nth.checked_mul(step)?)?;
        let known = account
            .and_then(|it| it.identity.live_after(generation.checked_sub(it.first_generation)?));
        let shown = || app.past.count_in(generation.saturating_sub(step - 1), generation);
        Some((generation, known.or_else(|| shown().filter(|_| generation <= now))?))
    };
    // Nothing may be known of the generations that a long step skipped. Those after it are shown.
    let columns = (0..=gaps).map(column).collect_vec();
    let mut runs = columns.split(Option::is_none).filter(|run| !run.is_empty());
    runs.next_back().unwrap_or_default().iter().flatten().copied().collect()
}
