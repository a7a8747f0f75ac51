//! What the latest generations held: for the colours, the cursor's cell and the graph.
//!
//! It is noted from the worlds that are shown. What a long step skips is recalled in the
//! background once the run is paused.

use std::collections::VecDeque;

use lifelens::{Point, World};

use crate::app::action::Ticket;
use crate::app::jobs::job::Job;
use crate::app::jobs::replay::{Recall, Recalled};
use crate::app::state::App;
use crate::app::tab::history::Revision;

/// The colours look back this many generations.
pub const HORIZON: usize = 12;

const MOST_COUNTS: usize = 4096;

/// A cell's age is traced back through about this many bytes of worlds, or this many worlds.
const TRACED_BYTES: usize = 1 << 26;
const TRACED_WORLDS: usize = 20_000;

#[derive(Default)]
pub struct Past {
    /// With the id of its document, and its own revision.
    shown: Option<(Revision, Revision, World)>,
    /// Worlds before the one shown, the newest first. They are kept only for the colours.
    pub worlds: VecDeque<World>,
    /// The generation and population of each world shown, the oldest first.
    counts: VecDeque<(u128, u128)>,
    life: Option<Life>,
    /// The recall under way, or the one that failed and is not to be tried again.
    asked: Option<(Ticket, Request)>,
}

/// The cursor's cell has lived in every generation from `since` to the one shown.
#[derive(Clone, Copy)]
struct Life {
    cell: Point,
    since: u128,
    before: Before,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Before {
    Dead,
    Unknown,
    /// It was traced as far as is worth it.
    Untraceable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Request {
    revision: Revision,
    generation: u128,
    cell: Option<Point>,
    depth: usize,
}

/// The generations that a cell has survived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    Exactly(u128),
    AtLeast(u128),
}

impl Past {
    /// That of the cursor's cell, if it lives.
    pub fn age(&self) -> Option<Age> {
        let (life, now) = (self.life?, self.generation());
        let age = if life.before == Before::Dead { Age::Exactly } else { Age::AtLeast };
        Some(age(now - life.since))
    }

    /// Whether the `worlds` are all that the colours look back at.
    pub fn is_complete(&self) -> bool {
        self.unbroken() as u128 == self.generation().min(HORIZON as u128)
    }

    /// The population of the latest generation shown in this range.
    pub fn count_in(&self, first: u128, last: u128) -> Option<u128> {
        let after = self.counts.partition_point(|&(generation, _)| generation <= last);
        let &(generation, live) = self.counts.get(after.checked_sub(1)?)?;
        (generation >= first).then_some(live)
    }

    pub(in crate::app) fn awaits(&self, ticket: Ticket) -> bool {
        self.asked.is_some_and(|(awaited, _)| awaited == ticket)
    }

    pub(in crate::app) fn receive(&mut self, Recalled { worlds, last_dead, first }: Recalled) {
        let Some((_, request)) = self.asked.take() else { return };
        if worlds.len() > self.unbroken() {
            self.worlds = worlds;
        }
        if let Some(life) = self.life.as_mut().filter(|life| Some(life.cell) == request.cell) {
            (life.since, life.before) = match last_dead {
                Some(generation) => (generation + 1, Before::Dead),
                None if first == 0 => (0, Before::Dead),
                None => (first.min(life.since), Before::Untraceable),
            };
        }
    }

    fn generation(&self) -> u128 {
        self.shown.as_ref().map_or(0, |(.., world)| world.generation())
    }

    /// How many of the `worlds` lead up to the one shown without a gap.
    fn unbroken(&self) -> usize {
        let is_in_turn =
            |(world, back): &(&World, u128)| world.generation() + back == self.generation();
        self.worlds.iter().zip(1..).take_while(is_in_turn).count()
    }

    /// The next edit leaves the past as it was. Any other way to another run does not.
    fn note(&mut self, document: Revision, revision: Revision, world: &World) {
        let now = world.generation();
        let scene = |document, world: &World| (document, world.grid(), world.generation());
        let before = match self.shown.replace((document, revision, world.clone())) {
            Some((_, was, before)) if (was, before.generation()) == (revision, now) => return,
            Some((_, was, before)) if was == revision => before,
            Some((of, Revision(was), before))
                if was + 1 == revision.0 && scene(of, &before) == scene(document, world) =>
            {
                before
            }
            _ => {
                *self = Self { shown: self.shown.take(), ..Self::default() };
                world.clone()
            }
        };
        self.asked = None;
        self.life =
            self.life.filter(|_| matches!(now.checked_sub(before.generation()), Some(0 | 1)));
        self.worlds.push_front(before);
        self.worlds.retain(|world| world.generation() < now);
        self.counts.truncate(self.counts.partition_point(|&(generation, _)| generation < now));
        self.counts.push_back((now, world.live()));
        self.counts.drain(..self.counts.len().saturating_sub(MOST_COUNTS));
    }

    fn watch(&mut self, cell: Point, world: &World) {
        let now = world.generation();
        let previous = self.worlds.front().filter(|it| it.generation() + 1 == now);
        let is_new = now == 0 || previous.is_some_and(|it| !it.get(cell));
        let life =
            Life { cell, since: now, before: if is_new { Before::Dead } else { Before::Unknown } };
        self.life = world.get(cell).then(|| self.life.filter(|it| it.cell == cell).unwrap_or(life));
    }
}

impl App {
    pub(in crate::app) fn keep_the_past(&mut self) {
        let (history, past) = (&self.history, &mut self.past);
        past.note(self.document.id, history.revision(), history.world());
        past.watch(self.cursor, history.world());
        let affordable = self.budget.past() / history.shown_bytes().max(1);
        let depth =
            if self.preferences.colouring.looks_back() { affordable.min(HORIZON) } else { 0 };
        past.worlds.truncate(depth);
        if !self.player.is_moving() {
            self.recall(depth);
        }
    }

    /// Asks for what was skipped, if the screen would show it.
    fn recall(&mut self, depth: usize) {
        let (start, generation) = (self.history.start().generation(), self.world().generation());
        let is_open = |life: &Life| life.before == Before::Unknown && life.since > start;
        let cell =
            self.past.life.filter(|it| is_open(it) && self.shows_sidebar()).map(|it| it.cell);
        let lacks_worlds = (self.past.unbroken() as u128) < (generation - start).min(depth as u128);
        let request = Request { revision: self.history.revision(), generation, cell, depth };
        if cell.is_none() && !lacks_worlds || self.past.asked.is_some_and(|(_, it)| it == request) {
            return;
        }
        let traced = (TRACED_BYTES / self.history.shown_bytes().max(1)).min(TRACED_WORLDS);
        let span = cell.map_or(0, |_| traced).max(depth);
        let first = generation.saturating_sub(span as u128).max(start);
        let (from, memory) = (self.history.nearest_before(first).clone(), self.budget.study());
        let recall = Recall { from, first, last: generation, cell: self.cursor, depth, memory };
        self.past.asked = Some((self.outbox.start(Job::Recall(recall.into())), request));
    }
}
