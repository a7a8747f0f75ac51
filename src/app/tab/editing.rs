//! Every change of the world goes through here, into the history and on to the autosave.

use std::mem;

use lifelens::{Point, Warning, World};

use crate::app::notice::Tone;
use crate::app::state::{App, Setup};
use crate::app::tab::autosave_schedule::{AFTER_A_STEP, AFTER_AN_EDIT};
use crate::app::tab::document::Document;
use crate::app::tab::history::Place;
use crate::app::tab::view::View;
use crate::app::tools::Tool;
use crate::app::tools::stamp::Stamp;
use crate::files::autosave::{ResumedAutosave, SavedState, SavedView};
use crate::files::storage::OpenedPattern;

impl App {
    /// The program as it starts from an autosave.
    pub fn resumed(resumed: ResumedAutosave, setup: Setup) -> Self {
        let mut app = Self::new(resumed.opened_at_start(), setup);
        app.take_up(resumed);
        app
    }

    /// One step to undo, unless nothing changes.
    pub(in crate::app) fn edit(&mut self, change: impl FnOnce(&mut World)) {
        let mut world = self.world().clone();
        change(&mut world);
        if world != *self.world() {
            if self.history.has_run() {
                self.derive();
            }
            self.document.last_size = self.world().grid().size().or(self.document.last_size);
            self.follow = self.follow.filter(|_| world.rule() == self.world().rule());
            self.history.edit(world, self.place());
            self.note_edit();
        }
    }

    /// An edit that is one step with the rest of its stroke.
    pub(in crate::app) fn edit_in_stroke(&mut self, change: impl FnOnce(&mut World)) {
        let revision = self.history.revision();
        if self.is_in_stroke() {
            let mut world = self.world().clone();
            change(&mut world);
            self.history.amend(world);
            self.note_edit();
        } else {
            self.edit(change);
        }
        self.hand.stroke = Some(self.history.revision()).filter(|&now| now != revision);
    }

    pub(in crate::app) fn is_in_stroke(&self) -> bool {
        self.hand.stroke == Some(self.history.revision()) && !self.history.has_run()
    }

    fn note_edit(&mut self) {
        self.player.restart();
        self.note_change(AFTER_AN_EDIT);
    }

    /// Shows another generation of this run.
    pub(in crate::app) fn arrive(&mut self, world: World, bytes: usize) {
        let before = self.world().clone();
        self.history.arrive(world, bytes, self.place());
        self.keep_up(&before);
        self.note_change(AFTER_A_STEP);
    }

    pub(in crate::app) fn load(&mut self, opened: OpenedPattern) {
        self.replace_document(opened);
        self.history.mark(self.place());
        self.note_change(AFTER_AN_EDIT);
    }

    pub(in crate::app) fn load_autosave(&mut self, resumed: ResumedAutosave) {
        self.replace_document(resumed.opened_at_start());
        self.take_up(resumed);
        self.history.mark(self.place());
        self.note_change(AFTER_AN_EDIT);
    }

    fn replace_document(&mut self, OpenedPattern { reading, origin }: OpenedPattern) {
        let (id, slot) = (self.history.next_revision(), self.keeper.new_slot());
        let document = Document::new(id, slot, reading.pattern.notes, origin, reading.format);
        let replaced = mem::replace(&mut self.document, document);
        self.history.load(reading.pattern.world, replaced, self.place());
        self.player.pause();
        self.set_budget(self.budget.relaxed());
        self.put_down_all_but_a_stamp();
        (self.wall_noticed, self.follow) = (false, None);
        self.introduce(&reading.warnings);
    }

    pub(in crate::app) fn introduce(&mut self, warnings: &[Warning]) {
        self.document.saved = Some((self.history.revision(), self.world().generation()));
        self.look_afresh();
        self.warn_of(warnings);
    }

    /// Goes on from an autosave's start, which is loaded, to where its user left off.
    fn take_up(
        &mut self,
        ResumedAutosave { opened, saved_view, saved_state, name, damage, .. }: ResumedAutosave,
    ) {
        let SavedView { cursor, centre, zoom } = saved_view;
        let world = opened.reading.pattern.world;
        let bytes = world.bytes();
        self.history.arrive(world, bytes, self.place());
        self.document.resumed_from = Some(name);
        self.document.saved = match saved_state {
            SavedState::Unsaved => None,
            SavedState::OnlyLaterGeneration => {
                Some((self.history.revision(), self.world().generation()))
            }
            SavedState::Saved => self.document.saved,
        };
        let view = View::around(Point::new(centre.0, centre.1), zoom, self.view.viewport);
        self.return_to(Place { cursor: Point::new(cursor.0, cursor.1), view });
        if let Some(damage) = damage {
            self.say(Tone::Warning, format_args!("{damage:#}"));
        }
    }

    pub(in crate::app) fn undo(&mut self) -> bool {
        let here = self.place();
        if self.is_moving_a_cut() {
            self.hand.tool = Tool::None;
        }
        self.retrace(|app| app.history.undo(&mut app.document, here))
    }

    pub(in crate::app) fn redo(&mut self) -> bool {
        self.retrace(|app| app.history.redo(&mut app.document))
    }

    /// The view comes back too, unless only some cells changed and the cursor is in sight.
    fn retrace(&mut self, step: impl FnOnce(&mut Self) -> Option<Place>) -> bool {
        let scene = |app: &Self| (app.document.id, app.world().grid(), app.world().generation());
        let before = scene(self);
        let Some(place) = step(self) else { return false };
        if scene(self) == before && self.view.shows(place.cursor) {
            self.put_cursor(place.cursor);
        } else {
            self.wall_noticed = false;
            self.return_to(place);
        }
        self.hand.stroke = None;
        self.drop_selection();
        self.note_change(AFTER_AN_EDIT);
        true
    }

    /// Floats a new stamp under the cursor.
    pub(in crate::app) fn hold(&mut self, stamp: Stamp) {
        if stamp.rule != self.world().rule() {
            self.explain(format_args!(
                "Its rule is {}: {} adopts it",
                stamp.rule,
                self.key("adopt")
            ));
        }
        self.forget_cut();
        self.hand.tool = Tool::Stamp(stamp.into());
    }

    pub(in crate::app) fn drop_selection(&mut self) {
        if matches!(self.hand.tool, Tool::Selection(_)) {
            self.hand.tool = Tool::None;
        }
    }

    fn put_down_all_but_a_stamp(&mut self) {
        if self.stamp().is_none() {
            self.hand.tool = Tool::None;
        }
    }
}
