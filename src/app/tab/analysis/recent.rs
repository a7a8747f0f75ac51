//! What the latest generations held, for the colourings, the age of the cursor's cell and the graph.
//!
//! Every world that is shown gets recorded. The generations that a long step skips are filled in by
//! a [`ReplayJob`] once the world is paused.

use std::collections::VecDeque;

use lifelens::{Point, World};

use crate::app::jobs::replay::{ReplayJob, Replayed};
use crate::app::tab::document::Revision;
use crate::app::tab::history::History;

/// The most populations that are kept for the graph.
const MAX_POPULATIONS: usize = 4096;

/// A cell's age is traced back through about this many bytes of worlds at most.
const MAX_TRACED_BYTES: usize = 1 << 26;

/// A cell's age is traced back through this many generations at most.
const MAX_TRACED_GENERATIONS: usize = 20_000;

/// A record of the generations that led up to the world that is shown.
#[derive(Default)]
pub struct RecentGenerations {
    shown: Option<RecordedWorld>,
    /// The worlds before the one that is shown, the newest first. Only the colourings need them.
    worlds: VecDeque<World>,
    /// How many `worlds` the colouring needs and the memory allows.
    worlds_wanted: usize,
    /// The generation and population of each world that was shown, the oldest first.
    populations: VecDeque<(u128, u128)>,
    cursor_cell: Option<LiveCell>,
    /// The replay that is under way, or one that has failed and is not to be tried again.
    requested: Option<ReplayRequest>,
}

#[derive(Clone)]
struct RecordedWorld {
    /// The id of the world's document.
    document: Revision,
    revision: Revision,
    world: World,
}

/// A cell that has been alive in every generation from `since` to the one that is shown.
#[derive(Clone, Copy)]
struct LiveCell {
    cell: Point,
    since: u128,
    earlier: EarlierState,
}

/// What is known of a [`LiveCell`] in the generation before its `since`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EarlierState {
    Dead,
    /// A replay could find out.
    Unknown,
    /// A replay has gone back as far as is worth it, and the cell was alive all the way.
    TooLongAgo,
}

/// What a replay was asked for, so that the same one is not asked for twice.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ReplayRequest {
    revision: Revision,
    generation: u128,
    /// The cell whose age is being traced.
    cell: Option<Point>,
    worlds_wanted: usize,
}

/// The number of generations that a cell has survived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    Exactly(u128),
    AtLeast(u128),
}

impl RecentGenerations {
    /// The worlds before the one that is shown, the newest first. Some may have been skipped.
    pub fn worlds(&self) -> &VecDeque<World> {
        &self.worlds
    }

    /// Whether [`worlds`](Self::worlds) has the last `depth` generations, or all that there are.
    pub fn is_complete(&self, depth: usize) -> bool {
        self.consecutive_worlds() as u128 >= self.generation().min(depth as u128)
    }

    /// The age of the cursor's cell, if the cell is alive.
    pub fn cursor_age(&self) -> Option<Age> {
        let cell = self.cursor_cell?;
        let age = self.generation() - cell.since;
        Some(if cell.earlier == EarlierState::Dead { Age::Exactly(age) } else { Age::AtLeast(age) })
    }

    /// The population of the latest generation from `first` to `last` that was shown.
    pub fn population_between(&self, first: u128, last: u128) -> Option<u128> {
        let after = self.populations.partition_point(|&(generation, _)| generation <= last);
        let &(generation, live) = self.populations.get(after.checked_sub(1)?)?;
        (generation >= first).then_some(live)
    }

    pub fn awaits_replay(&self) -> bool {
        self.requested.is_some()
    }

    /// Brings the record up to date with the history and the cursor. Up to `worlds_wanted` earlier
    /// worlds are kept.
    pub(in crate::app::tab) fn record(
        &mut self,
        document: Revision,
        history: &History,
        cursor: Point,
        worlds_wanted: usize,
    ) {
        let world = history.world();
        self.record_world(RecordedWorld {
            document,
            revision: history.revision(),
            world: world.clone(),
        });
        self.record_cursor_cell(cursor, world);
        self.worlds_wanted = worlds_wanted;
        self.worlds.truncate(self.worlds_wanted);
    }

    /// The replay that would fill in what was skipped, unless nothing is missing or that replay
    /// has been asked for already.
    pub(in crate::app::tab) fn next_replay(
        &mut self,
        history: &History,
        cursor: Point,
        wants_age: bool,
        memory: u64,
    ) -> Option<ReplayJob> {
        let start = history.start().generation();
        let generation = history.world().generation();
        let worlds_wanted = self.worlds_wanted;
        let traces_age = wants_age
            && self
                .cursor_cell
                .is_some_and(|cell| cell.earlier == EarlierState::Unknown && cell.since > start);
        let lacks_worlds =
            (self.consecutive_worlds() as u128) < (generation - start).min(worlds_wanted as u128);
        let request = ReplayRequest {
            revision: history.revision(),
            generation,
            cell: traces_age.then_some(cursor),
            worlds_wanted,
        };
        if !(traces_age || lacks_worlds) || self.requested == Some(request) {
            return None;
        }
        self.requested = Some(request);

        let mut length = worlds_wanted;
        if traces_age {
            let affordable = MAX_TRACED_BYTES / history.shown_bytes().max(1);
            length = length.max(affordable.min(MAX_TRACED_GENERATIONS));
        }
        let first = generation.saturating_sub(length as u128).max(start);
        let from = history.checkpoint_before(first).clone();
        Some(ReplayJob {
            from,
            generations: first..generation,
            cell: cursor,
            worlds_wanted,
            memory,
        })
    }

    pub(in crate::app::tab) fn finish_replay(&mut self, replayed: Replayed) {
        let Some(request) = self.requested.take() else { return };
        if replayed.worlds.len() > self.consecutive_worlds() {
            self.worlds = replayed.worlds;
        }
        if let Some(traced) = &mut self.cursor_cell
            && request.cell == Some(traced.cell)
        {
            if let Some(last_dead) = replayed.last_dead {
                traced.since = last_dead + 1;
                traced.earlier = EarlierState::Dead;
            } else if replayed.first_generation == 0 {
                traced.since = 0;
                traced.earlier = EarlierState::Dead;
            } else {
                traced.since = traced.since.min(replayed.first_generation);
                traced.earlier = EarlierState::TooLongAgo;
            }
        }
    }

    fn generation(&self) -> u128 {
        self.shown.as_ref().map_or(0, |shown| shown.world.generation())
    }

    /// How many of the earlier worlds lead up to the one that is shown without a gap.
    fn consecutive_worlds(&self) -> usize {
        let steps_back = self.worlds.iter().zip(1..);
        steps_back
            .take_while(|(world, back)| world.generation() + back == self.generation())
            .count()
    }

    fn record_world(&mut self, shown: RecordedWorld) {
        let generation = shown.world.generation();
        let previous = match self.shown.replace(shown.clone()) {
            Some(previous) if previous.is_same_as(&shown) => return,
            Some(previous) if previous.shares_past_with(&shown) => previous.world,
            _ => {
                *self = Self { shown: Some(shown.clone()), ..Self::default() };
                shown.world.clone()
            }
        };
        self.requested = None;
        let skipped_nothing = matches!(generation.checked_sub(previous.generation()), Some(0 | 1));
        if !skipped_nothing {
            self.cursor_cell = None;
        }
        self.worlds.push_front(previous);
        self.worlds.retain(|world| world.generation() < generation);

        let earlier = self.populations.partition_point(|&(recorded, _)| recorded < generation);
        self.populations.truncate(earlier);
        self.populations.push_back((generation, shown.world.live()));
        if self.populations.len() > MAX_POPULATIONS {
            self.populations.pop_front();
        }
    }

    fn record_cursor_cell(&mut self, cell: Point, world: &World) {
        if !world.get(cell) {
            self.cursor_cell = None;
            return;
        }
        if self.cursor_cell.is_some_and(|recorded| recorded.cell == cell) {
            return;
        }
        let since = world.generation();
        let was_dead = |previous: &World| previous.generation() + 1 == since && !previous.get(cell);
        let is_newborn = since == 0 || self.worlds.front().is_some_and(was_dead);
        let earlier = if is_newborn { EarlierState::Dead } else { EarlierState::Unknown };
        self.cursor_cell = Some(LiveCell { cell, since, earlier });
    }
}

impl RecordedWorld {
    fn is_same_as(&self, other: &Self) -> bool {
        self.revision == other.revision && self.world.generation() == other.world.generation()
    }

    /// Whether `next` is another generation of the same run, or the next edit of this world's cells.
    /// Any other change, such as a load or an undo, makes the record useless.
    fn shares_past_with(&self, next: &Self) -> bool {
        let is_next_edit = self.revision.0 + 1 == next.revision.0
            && self.document == next.document
            && self.world.grid() == next.world.grid()
            && self.world.generation() == next.world.generation();
        self.revision == next.revision || is_next_edit
    }
}
