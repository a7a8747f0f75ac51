//! The world that is shown, and those that undo, redo and going back in time return to.
//!
//! Worlds share what an edit left alone, so a step costs about what it changed. That is weighed
//! once, when the next step is made.

pub mod checkpoints;

use std::collections::VecDeque;
use std::mem;

use lifelens::{Point, World};

use crate::app::tab::document::Document;
use crate::app::tab::history::checkpoints::Checkpoints;
use crate::app::tab::view::View;

/// Names the world that an edit or a load made, and the run from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub u64);

/// Where the user was.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub cursor: Point,
    pub view: View,
}

enum Change {
    Edit,
    /// With the document on the far side of this step from the one that is shown.
    Load(Box<Document>),
    /// All stepping from the world of the step before, which is never a run.
    Run,
}

struct Step {
    change: Change,
    world: World,
    revision: Revision,
    before: Place,
    after: Place,
    /// What dropping it would free.
    bytes: usize,
}

pub struct History {
    /// Never empty, and the first is never a run.
    steps: VecDeque<Step>,
    /// The step whose world is shown.
    at: usize,
    checkpoints: Checkpoints,
    /// The sum over the steps.
    bytes: usize,
    budget: usize,
    latest: Revision,
    /// Where the user was on asking for the steps that are under way.
    departure: Option<Place>,
}

impl Step {
    fn new(change: Change, world: World, revision: Revision, place: Place) -> Self {
        Self { change, world, revision, before: place, after: place, bytes: 0 }
    }

    fn is_run(&self) -> bool {
        matches!(self.change, Change::Run)
    }
}

impl History {
    pub fn new(world: World, place: Place, budget: usize) -> Self {
        let latest = Revision::default();
        let steps = [Step::new(Change::Edit, world, latest, place)].into();
        Self {
            steps,
            at: 0,
            checkpoints: Checkpoints::default(),
            bytes: 0,
            budget,
            latest,
            departure: None,
        }
    }

    pub fn world(&self) -> &World {
        &self.steps[self.at].world
    }

    /// The world as last edited or loaded.
    pub fn start(&self) -> &World {
        &self.steps[self.start_index()].world
    }

    pub fn revision(&self) -> Revision {
        self.steps[self.at].revision
    }

    pub fn next_revision(&self) -> Revision {
        Revision(self.latest.0 + 1)
    }

    pub fn has_run(&self) -> bool {
        self.steps[self.at].is_run()
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.steps.len()
    }

    pub fn bytes(&self) -> usize {
        self.bytes + self.checkpoints.bytes()
    }

    /// About what the world that is shown weighs, if it came by stepping.
    pub fn shown_bytes(&self) -> usize {
        self.steps[self.at].bytes
    }

    pub fn set_budget(&mut self, budget: usize) {
        self.budget = budget;
        self.keep_to_budget(self.world().generation());
    }

    pub fn edit(&mut self, world: World, place: Place) {
        self.push(Change::Edit, world, place);
    }

    /// Makes an edit part of the one that is shown, which must not have been run.
    pub fn amend(&mut self, world: World) {
        let before = self.steps[self.at].before;
        self.at = self.at.saturating_sub(1);
        self.edit(world, before);
    }

    /// Undoing this gives the `replaced` document back.
    pub fn load(&mut self, world: World, replaced: Document, place: Place) {
        self.push(Change::Load(Box::new(replaced)), world, place);
    }

    /// Says where the latest edit or load left the user.
    pub fn mark(&mut self, place: Place) {
        self.steps[self.at].after = place;
    }

    pub fn depart(&mut self, place: Place) {
        self.departure = Some(place);
    }

    /// Shows another generation of this run. Looking at one costs no redo.
    pub fn arrive(&mut self, world: World, bytes: usize, place: Place) {
        let (start, departure) = (self.start_index(), self.departure.take().unwrap_or(place));
        if world.generation() == self.start().generation() {
            return self.rewind(place);
        }
        let (generation, mut run) =
            (world.generation(), Step::new(Change::Run, world, self.revision(), place));
        run.before = if self.has_run() { self.steps[self.at].before } else { departure };
        self.at = start + 1;
        match self.steps.get_mut(self.at).filter(|step| step.is_run()) {
            Some(earlier) => {
                let left = mem::replace(earlier, run);
                self.bytes -= left.bytes;
                self.checkpoints.add(left.revision, left.world, left.bytes);
            }
            None => {
                self.steps.insert(self.at, run);
                self.weigh(start, self.start().bytes());
            }
        }
        self.weigh(self.at, bytes);
        self.keep_to_budget(generation);
    }

    /// Keeps a world that the run has come through on its way to the generation in `focus`.
    pub fn pass(&mut self, focus: u128, world: World, bytes: usize) {
        self.checkpoints.add(self.revision(), world, bytes);
        self.keep_to_budget(focus);
    }

    /// Shows the start. Redo returns to where the run stood.
    fn rewind(&mut self, place: Place) {
        if self.has_run() {
            self.mark(place);
            self.at -= 1;
        }
    }

    /// The last world of this run that is at hand and not after `generation`; else its start.
    pub fn nearest_before(&self, generation: u128) -> &World {
        self.checkpoints.before(self.revision(), generation).unwrap_or(self.start())
    }

    /// Goes back one step, if there is one, and returns where the user was before it.
    pub fn undo(&mut self, document: &mut Document, place: Place) -> Option<Place> {
        let earlier = self.at.checked_sub(1)?;
        if self.has_run() {
            self.mark(place);
        }
        let step = self.cross(self.at, document).before;
        self.at = earlier;
        Some(step)
    }

    pub fn redo(&mut self, document: &mut Document) -> Option<Place> {
        self.can_redo().then(|| {
            self.at += 1;
            self.cross(self.at, document).after
        })
    }

    fn cross(&mut self, index: usize, document: &mut Document) -> &Step {
        if let Change::Load(other) = &mut self.steps[index].change {
            mem::swap(&mut **other, document);
        }
        &self.steps[index]
    }

    fn start_index(&self) -> usize {
        self.at - usize::from(self.has_run())
    }

    fn push(&mut self, change: Change, world: World, place: Place) {
        self.bytes -= self.steps.drain(self.at + 1..).map(|step| step.bytes).sum::<usize>();
        self.weigh(self.at, self.world().bytes_beyond(&world));
        (self.latest, self.departure) = (self.next_revision(), None);
        self.steps.push_back(Step::new(change, world, self.latest, place));
        self.at += 1;
        self.keep_to_budget(self.world().generation());
    }

    fn weigh(&mut self, index: usize, cells: usize) {
        // The list of steps may have twice the room that it needs.
        let bytes = cells + 2 * size_of::<Step>();
        self.bytes += bytes;
        self.bytes -= mem::replace(&mut self.steps[index].bytes, bytes);
    }

    /// Checkpoints give way first, down to a quarter of the budget, and then the oldest steps. The
    /// latest edit can always be undone.
    fn keep_to_budget(&mut self, focus: u128) {
        let room = self.budget.saturating_sub(self.bytes).max(self.budget / 4);
        self.checkpoints.thin(room, self.revision(), self.start().generation(), focus);
        while self.bytes() > self.budget {
            let oldest = if self.steps.get(1).is_some_and(Step::is_run) { 2 } else { 1 };
            if oldest >= self.start_index() {
                break;
            }
            self.bytes -= self.steps.drain(..oldest).map(|step| step.bytes).sum::<usize>();
            self.at -= oldest;
        }
    }
}
