//! The world that is shown, and the worlds that undo, redo and stepping back return to.
//!
//! Worlds share the parts that an edit left alone, so an undo step costs about as much memory as
//! it changed. That cost is measured once, when the next step is made.

mod checkpoints;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use lifelens::{Notes, World};

use super::document::{Document, Revision};
use super::view::viewpoint::Viewpoint;
use checkpoints::Checkpoints;

/// The undo steps of a tab, and the checkpoints of their runs.
pub struct History {
    /// The steps, the oldest first. There is always one, and the first is never a run.
    steps: VecDeque<UndoStep>,
    /// The index of the step whose world is shown.
    current: usize,
    checkpoints: Checkpoints,
    /// The sum of the steps' bytes.
    step_bytes: usize,
    /// The bytes that the steps and the checkpoints may take together.
    budget: usize,
    latest_revision: Revision,
    /// Where the user was on asking for the generations that are being computed.
    departure: Option<Viewpoint>,
}

/// A world, with the change that made it.
struct UndoStep {
    change: Change,
    world: World,
    revision: Revision,
    /// The notes that are not shown, if the step changed them: the old ones, or the new once undone.
    other_notes: Option<Arc<Notes>>,
    /// Who made the world. A run leaves this to its start.
    authorship: Authorship,
    /// Where undoing this step takes the user.
    viewpoint_before: Viewpoint,
    /// Where redoing this step takes the user.
    viewpoint_after: Viewpoint,
    /// The memory that dropping this step would free.
    bytes: usize,
}

/// How much of a world was made by hand, which decides whether an autosave must keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authorship {
    /// The world was opened, cleared or filled at random.
    NotDrawn,
    /// One cell was changed after a run, or the world was edited while it was playing. Further
    /// running and editing may overwrite such a world, or else every generation would be kept.
    TouchedUp,
    Drawn,
}

enum Change {
    Edit,
    /// A load holds the document that is not shown: the old one, or the new one once undone.
    Load(Box<Document>),
    /// All the stepping since the step before, which is never a run itself.
    Run,
}

impl UndoStep {
    fn new(change: Change, world: World, revision: Revision, viewpoint: Viewpoint) -> Self {
        Self {
            change,
            world,
            revision,
            other_notes: None,
            authorship: Authorship::NotDrawn,
            viewpoint_before: viewpoint,
            viewpoint_after: viewpoint,
            bytes: 0,
        }
    }

    fn is_run(&self) -> bool {
        matches!(self.change, Change::Run)
    }

    /// Exchanges the shown document or its notes for the other ones, if this step changed them.
    fn swap_document(&mut self, shown: &mut Document) {
        if let Change::Load(other) = &mut self.change {
            mem::swap(other.as_mut(), shown);
        }
        if let Some(other) = self.other_notes.take() {
            self.other_notes = Some(shown.replace_notes(other));
        }
    }
}

impl History {
    pub(super) fn new(
        world: World,
        revision: Revision,
        viewpoint: Viewpoint,
        budget: usize,
    ) -> Self {
        Self {
            steps: [UndoStep::new(Change::Edit, world, revision, viewpoint)].into(),
            current: 0,
            checkpoints: Checkpoints::default(),
            step_bytes: 0,
            budget,
            latest_revision: revision,
            departure: None,
        }
    }

    /// The world that is shown.
    pub fn world(&self) -> &World {
        &self.steps[self.current].world
    }

    /// The start of the current run: the world as it was last edited or loaded.
    pub fn start(&self) -> &World {
        &self.steps[self.start_index()].world
    }

    pub fn revision(&self) -> Revision {
        self.steps[self.current].revision
    }

    /// Who made the start of the current run.
    pub(super) fn authorship(&self) -> Authorship {
        self.steps[self.start_index()].authorship
    }

    pub(super) fn set_authorship(&mut self, authorship: Authorship) {
        let start = self.start_index();
        self.steps[start].authorship = authorship;
    }

    /// Whether the world that is shown has been stepped since it was edited or loaded.
    pub fn has_stepped(&self) -> bool {
        self.steps[self.current].is_run()
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.steps.len()
    }

    /// The memory that the whole history takes.
    pub fn bytes(&self) -> usize {
        self.step_bytes + self.checkpoints.bytes()
    }

    /// Roughly the memory of the world that is shown, if stepping made that world.
    pub(super) fn shown_bytes(&self) -> usize {
        self.steps[self.current].bytes
    }

    /// The revision that the next edit or load will get.
    pub(super) fn next_revision(&self) -> Revision {
        Revision(self.latest_revision.0 + 1)
    }

    pub(super) fn set_budget(&mut self, budget: usize) {
        self.budget = budget;
        self.keep_to_budget(self.world().generation());
    }

    pub(super) fn push_edit(&mut self, world: World, viewpoint: Viewpoint) {
        self.push(Change::Edit, world, viewpoint);
    }

    /// Replaces the current step, which must be an edit, with a larger edit.
    pub(super) fn amend(&mut self, world: World) {
        let viewpoint = self.steps[self.current].viewpoint_before;
        let other_notes = self.steps[self.current].other_notes.take();
        self.current = self.current.saturating_sub(1);
        self.push_edit(world, viewpoint);
        self.steps[self.current].other_notes = other_notes;
    }

    /// Records that the current step has replaced these notes, so that undoing it brings them back.
    pub(super) fn record_replaced_notes(&mut self, notes: Arc<Notes>) {
        self.steps[self.current].other_notes = Some(notes);
    }

    /// Adds a load. Undoing it brings the `replaced` document back.
    pub(super) fn push_load(&mut self, world: World, replaced: Document, viewpoint: Viewpoint) {
        self.drop_checkpoints();
        self.push(Change::Load(Box::new(replaced)), world, viewpoint);
    }

    /// Frees the checkpoints, which can be large and only make stepping back faster.
    pub(super) fn drop_checkpoints(&mut self) {
        self.checkpoints = Checkpoints::default();
    }

    /// Sets where redoing the current step takes the user.
    pub(super) fn set_viewpoint_after(&mut self, viewpoint: Viewpoint) {
        self.steps[self.current].viewpoint_after = viewpoint;
    }

    /// Records where the user is on asking for steps, so that undoing the run returns there even
    /// if the cursor moves before the first generation arrives.
    pub(super) fn record_departure(&mut self, viewpoint: Viewpoint) {
        self.departure = Some(viewpoint);
    }

    /// Shows another generation of the current run. Unlike an edit, this keeps the steps to redo.
    pub(super) fn show_generation(&mut self, world: World, bytes: usize, viewpoint: Viewpoint) {
        let departure = self.departure.take().unwrap_or(viewpoint);
        let generation = world.generation();
        if generation == self.start().generation() {
            self.show_start(viewpoint);
            return;
        }
        let mut run = UndoStep::new(Change::Run, world, self.revision(), viewpoint);
        run.viewpoint_before =
            if self.has_stepped() { self.steps[self.current].viewpoint_before } else { departure };

        let start = self.start_index();
        self.current = start + 1;
        match self.steps.get_mut(self.current) {
            Some(step) if step.is_run() => {
                let replaced = mem::replace(step, run);
                self.step_bytes -= replaced.bytes;
                self.checkpoints.add(replaced.revision, replaced.world, replaced.bytes);
            }
            _ => {
                self.steps.insert(self.current, run);
                self.set_step_bytes(start, self.start().bytes());
            }
        }
        self.set_step_bytes(self.current, bytes);
        self.keep_to_budget(generation);
    }

    /// Keeps a world that a seek has passed on its way to the generation `destination`.
    pub(super) fn add_checkpoint(&mut self, world: World, bytes: usize, destination: u128) {
        self.checkpoints.add(self.revision(), world, bytes);
        self.keep_to_budget(destination);
    }

    /// The latest kept world of the current run that is not after `generation`, or else the start.
    pub(super) fn checkpoint_before(&self, generation: u128) -> &World {
        self.checkpoints.latest_up_to(self.revision(), generation).unwrap_or(self.start())
    }

    /// Goes back one step, if there is one. Returns where the user was before that step.
    pub(super) fn undo(&mut self, document: &mut Document, here: Viewpoint) -> Option<Viewpoint> {
        if !self.can_undo() {
            return None;
        }
        if self.has_stepped() {
            self.set_viewpoint_after(here);
        }
        let undone = &mut self.steps[self.current];
        undone.swap_document(document);
        self.current -= 1;
        Some(undone.viewpoint_before)
    }

    /// Goes forward one step, if there is one. Returns where the user was after that step.
    pub(super) fn redo(&mut self, document: &mut Document) -> Option<Viewpoint> {
        if !self.can_redo() {
            return None;
        }
        self.current += 1;
        let redone = &mut self.steps[self.current];
        redone.swap_document(document);
        Some(redone.viewpoint_after)
    }

    /// Shows the start of the run. Redo then returns to where the run stood.
    fn show_start(&mut self, viewpoint: Viewpoint) {
        if self.has_stepped() {
            self.set_viewpoint_after(viewpoint);
            self.current -= 1;
        }
    }

    fn start_index(&self) -> usize {
        self.current - usize::from(self.has_stepped())
    }

    /// Adds a step after the current one, and drops the steps that could have been redone.
    fn push(&mut self, change: Change, world: World, viewpoint: Viewpoint) {
        for dropped in self.steps.drain(self.current + 1..) {
            self.step_bytes -= dropped.bytes;
        }
        self.set_step_bytes(self.current, self.world().bytes_beyond(&world));
        self.latest_revision = self.next_revision();
        self.departure = None;
        self.steps.push_back(UndoStep::new(change, world, self.latest_revision, viewpoint));
        self.current += 1;
        self.keep_to_budget(self.world().generation());
    }

    fn set_step_bytes(&mut self, index: usize, cell_bytes: usize) {
        // The list of steps may have allocated twice the room that it needs.
        let bytes = cell_bytes + 2 * size_of::<UndoStep>();
        self.step_bytes += bytes;
        self.step_bytes -= mem::replace(&mut self.steps[index].bytes, bytes);
    }

    /// Drops checkpoints, down to a quarter of the budget, and then the oldest steps. The latest
    /// edit can always be undone. `focus` is the generation that the user is at or going to.
    fn keep_to_budget(&mut self, focus: u128) {
        let checkpoint_budget = self.budget.saturating_sub(self.step_bytes).max(self.budget / 4);
        let start = self.start().generation();
        self.checkpoints.thin(checkpoint_budget, self.revision(), start, focus);

        while self.bytes() > self.budget {
            // A run cannot be the first step, so it goes together with its start.
            let count = if self.steps.get(1).is_some_and(UndoStep::is_run) { 2 } else { 1 };
            if count >= self.start_index() {
                break;
            }
            for dropped in self.steps.drain(..count) {
                self.step_bytes -= dropped.bytes;
            }
            self.current -= count;
        }
    }
}
