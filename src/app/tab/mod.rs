//! A [`Tab`]: one world, and everything that belongs to it.
//!
//! A tab knows nothing of keys, commands, dialogs or other tabs. It starts no jobs either: it says
//! which jobs it needs, and is handed their outcomes.

// The parts of a tab, each of which owns its own state.
pub mod budget;
pub mod document;
pub mod history;
pub mod playback;
pub mod speed;
pub mod view;

// What can be worked out from the parts.
pub mod analysis;

// The tab's methods, by topic.
pub mod autosave;
pub mod editing;
mod hiding;
mod loading;
mod navigation;
mod saving;
pub mod stepping;

use std::path::Path;
use std::time::Duration;

use lifelens::{Rect, Rule, World};

use super::jobs::files::rule::RuleContext;
use super::tools::Tools;
use super::tools::brush::Brush;
use super::tools::selection::Selection;
use analysis::identification::Identification;
use analysis::objects::CursorObjectCache;
use analysis::phases::PhaseCache;
use analysis::recent::RecentGenerations;
use analysis::stamp_verdict::RequestedTrial;
use analysis::state_counts::StateCountCache;
use autosave::keeping::KeptDrawings;
use autosave::schedule::AutosaveSchedule;
use budget::MemoryBudget;
use document::{Document, Revision};
use history::History;
use playback::Playback;
use view::tracking::Tracking;
use view::viewpoint::Viewpoint;

use crate::files::autosave::{Draft, TabId};

/// One world with its document, history, playback, view, tools, identification and autosave.
///
/// The cells change in four ways: by [`edit`](Self::edit), by stepping, by loading and by undo. Each
/// way keeps the history and the autosave up to date, so that no caller has to.
pub struct Tab {
    id: TabId,
    document: Document,
    /// The history also holds the world that is shown.
    history: History,
    autosave: AutosaveSchedule,
    kept: KeptDrawings,
    budget: MemoryBudget,
    /// The memory of the world as it was when the tab was last hidden.
    hidden_world_bytes: usize,

    playback: Playback,
    /// Whether the user has been told that a wall changed this run.
    has_reported_wall: bool,

    viewpoint: Viewpoint,
    tracking: Tracking,
    /// Whether the view is to be fitted again when the seek under way arrives.
    fits_on_arrival: bool,

    tools: Tools,
    /// The revision that the current stroke of the pen or the mouse has made so far.
    stroke: Option<Revision>,
    cut: Option<UnplacedCut>,

    identification: Identification,
    stamp_trial: Option<RequestedTrial>,
    recent: RecentGenerations,
    cursor_object: CursorObjectCache,
    phases: PhaseCache,
    state_counts: StateCountCache,

    /// The time of the latest tick.
    now: Duration,
}

/// Cells that have been cut out of the world, and float as a stamp.
struct UnplacedCut {
    /// The revision that removed the cells.
    revision: Revision,
    /// The work as it was before the cut. This is what gets autosaved while the cells float.
    before: Draft,
}

impl Tab {
    pub fn id(&self) -> TabId {
        self.id
    }

    /// The world that is shown.
    pub fn world(&self) -> &World {
        self.history.world()
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn tools(&self) -> &Tools {
        &self.tools
    }

    /// Changing a tool changes no cell, so it needs neither an undo step nor an autosave.
    pub fn tools_mut(&mut self) -> &mut Tools {
        &mut self.tools
    }

    /// The state that is drawn.
    pub fn brush(&self) -> Brush {
        self.tools.brush(self.world().rule())
    }

    /// The rule that the world will have once any floating stamp is placed. It has every state that
    /// the screen can show.
    pub fn rule_with_stamp(&self) -> Rule {
        let rule = self.world().rule();
        self.tools.stamp().map_or(rule, |stamp| stamp.rule_when_placed(rule))
    }

    pub fn rule_context(&self) -> RuleContext {
        let open_file = self.document.file().map(Path::to_owned);
        RuleContext { open_file, rule: self.world().rule() }
    }

    /// The selected cells that lie on the grid.
    pub fn selection(&self) -> Option<Rect> {
        let area = self.tools.selection()?.area(self.viewpoint.cursor());
        area.intersection(self.limits())
    }

    /// Stops a growing selection from following the cursor.
    pub fn fix_selection(&mut self) {
        if let Some(area) = self.selection() {
            self.tools.select(Selection::Fixed(area));
        }
    }

    /// Whether the world that is shown could not be had again by opening its file and stepping.
    pub fn is_unsaved(&self) -> bool {
        !self.document.is_reachable_from_saved(self.history.revision(), self.world().generation())
    }

    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    /// The rectangle that holds every cell of the grid.
    fn limits(&self) -> Rect {
        self.world().grid().limits()
    }

    fn set_budget(&mut self, budget: MemoryBudget) {
        self.budget = budget;
        self.history.set_budget(budget.for_history());
    }

    pub fn budget(&self) -> MemoryBudget {
        self.budget
    }
}
