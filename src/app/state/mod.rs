//! [`App`]: the whole state of the simulator.

mod startup;

use std::time::Duration;

use lifelens::internal::UserLibrary;

use super::action::Effect;
use super::commands::invocation::CommandId;
use super::commands::keymap::Keymap;
use super::commands::questions::QuestionContext;
use super::commands::queue::{self, CurrentWork, RequestQueue};
use super::commands::response::{FollowUp, Response};
use super::dialogs::Dialog;
use super::dialogs::prompt::Prompt;
use super::input::count::{Count, TypedCount};
use super::jobs::job::{Job, Purpose};
use super::jobs::monitor::Progress;
use super::jobs::search::latest::LatestSearches;
use super::jobs::table::JobTable;
use super::library::LibraryState;
use super::notice::{Notice, Tone};
use super::patterns::gallery::GalleryPlace;
use super::preferences::Preferences;
use super::tab::Tab;
use super::tab::document::Revision;
use super::tab::view::viewport::Viewport;
use super::tabs::OtherTabs;
use super::tabs::comparison::Comparison;
use super::tools::stamp::Stamp;
use super::tutor::Tutor;
use crate::files::remembered::PreferenceChange;
pub use startup::Setup;

/// The tabs, and the state that does not belong to any one world.
///
/// Once the event loop has started, only the reducer changes the fields.
/// Everything outside `app` reads them through methods.
pub struct App {
    /// The tab that is shown.
    pub(super) tab: Tab,
    pub(super) other_tabs: OtherTabs,
    /// The cells that were last copied or cut.
    pub(super) clipboard: Option<Stamp>,
    pub(super) preferences: Preferences,
    pub(super) keymap: Keymap,
    pub(super) library: LibraryState,
    pub(super) searches: LatestSearches,

    /// The space that the world, the sidebar and a lesson share.
    pub(super) full_viewport: Viewport,
    /// Whether the words that greet a newcomer are still shown.
    pub(super) shows_welcome: bool,
    /// Whether the cursor and all the panels are hidden.
    pub(super) is_watching: bool,
    pub(super) tutor: Tutor,
    /// The pattern that was last opened from the gallery.
    pub(super) gallery_place: Option<GalleryPlace>,
    pub(super) dialog: Option<Dialog>,
    pub(super) notice: Option<Notice>,

    pub(super) count: TypedCount,
    /// Whether a paste has just answered a prompt. An Enter that follows was meant for the prompt.
    pub(super) skips_next_enter: bool,
    pub(super) queue: RequestQueue,
    pub(super) jobs: JobTable,
    /// The work that the user has been asked about losing, so that the question comes only once.
    pub(super) asked_about_losing: Option<Revision>,

    /// The time of the latest tick.
    pub(super) now: Duration,
    /// The seed of the next random fill.
    pub(super) next_seed: u64,
    /// The effects of the action that is being handled.
    pub(super) effects: Vec<Effect>,
}

/// What the program is in the middle of, for the last line of the screen.
pub enum Activity {
    /// The user has typed this count, and no command yet.
    Counting(Count),
    /// Commands are waiting for a job, or a search is under way.
    Job(Purpose, Option<Progress>),
    /// A long seek is under way, and `waiting` requests wait for it.
    Seeking {
        progress: Progress,
        destination: u128,
        waiting: usize,
    },
    Quitting,
}

impl App {
    /// Opens the tutor at the lesson with this index, in that lesson's world.
    pub fn start_lesson(&mut self, index: usize) {
        self.tutor.open(index);
        self.lay_out();
        self.tutor.set_up(&mut self.tab);
    }

    /// Shows a warning after any that is shown already.
    pub fn add_warning(&mut self, text: &str) {
        let text = match &self.notice {
            Some(earlier) => format!("{}. {text}", earlier.text()),
            None => text.to_owned(),
        };
        self.notice = Some(Notice::new(Tone::Warning, text));
    }

    pub fn tab(&self) -> &Tab {
        &self.tab
    }

    pub fn other_tabs(&self) -> &OtherTabs {
        &self.other_tabs
    }

    /// How the shown tab differs from the one that it is compared with, if there is one.
    pub fn comparison(&self) -> Option<Comparison> {
        let (position, other) = self.other_tabs.compared()?;
        Some(Comparison::new(&self.tab, other, position))
    }

    /// The number of autosaves whose results have not arrived.
    pub fn autosaves_in_flight(&self) -> usize {
        self.other_tabs.autosaves_in_flight(&self.tab)
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    pub fn full_viewport(&self) -> Viewport {
        self.full_viewport
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn user_library(&self) -> &UserLibrary {
        self.library.patterns()
    }

    pub fn jobs(&self) -> &JobTable {
        &self.jobs
    }

    pub fn shows_welcome(&self) -> bool {
        self.shows_welcome
    }

    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    pub fn tutor(&self) -> &Tutor {
        &self.tutor
    }

    /// The space that the world and the sidebar share, and that dialogs are drawn in.
    pub fn main_viewport(&self) -> Viewport {
        if self.is_watching {
            self.full_viewport.with_bottom_lines()
        } else if self.tutor.is_open() {
            self.full_viewport.above_lesson()
        } else {
            self.full_viewport
        }
    }

    /// Whether the sidebar is shown. The world has the full width whenever it is not.
    pub fn shows_sidebar(&self) -> bool {
        self.tab.view().viewport().columns != self.full_viewport.columns
    }

    /// Whether a command is still being carried out.
    pub fn is_busy(&self) -> bool {
        queue::is_busy(&self.tab, &self.jobs)
    }

    pub fn is_quitting(&self) -> bool {
        self.queue.quit_stage().is_some()
    }

    pub fn activity(&self) -> Option<Activity> {
        if let Some(count) = self.count.get() {
            return Some(Activity::Counting(count));
        }
        let search = self.jobs.ticket(Purpose::Search).map(|_| Purpose::Search);
        if let Some(purpose) = self.jobs.blocking().or(search) {
            return Some(Activity::Job(purpose, self.jobs.progress(purpose)));
        }
        if let Some(progress) = self.jobs.progress(Purpose::Advance) {
            let destination = self.tab.destination();
            let waiting = self.queue.waiting_count();
            return Some(Activity::Seeking { progress, destination, waiting });
        }
        self.is_quitting().then_some(Activity::Quitting)
    }

    /// When the reducer next needs a tick. `None` if it can sleep until some other action comes.
    pub fn deadline(&self) -> Option<Duration> {
        let next_frame =
            if self.jobs.is_world_locked() { None } else { self.tab.playback().next_frame() };
        let deadlines = [
            next_frame,
            self.dialog.as_ref().and_then(Dialog::next_frame),
            self.notice.as_ref().and_then(Notice::expiry),
            self.tab.autosave_due(),
            self.queue.interruptible_at(self.current_work()),
        ];
        deadlines.into_iter().flatten().min()
    }

    pub fn question_context(&self) -> QuestionContext<'_> {
        QuestionContext {
            tab: &self.tab,
            preferred_edges: self.preferences.edges,
            is_busy: self.is_busy(),
            rewind_key: self.keymap.label(CommandId::Rewind),
        }
    }

    pub(super) fn current_work(&self) -> CurrentWork<'_> {
        CurrentWork { tab: &self.tab, jobs: &self.jobs, now: self.now }
    }

    pub(super) fn prompt(&self) -> Option<&Prompt> {
        if let Some(Dialog::Prompt(prompt)) = &self.dialog { Some(prompt) } else { None }
    }

    /// Gives the world the space that the panels leave. The lessons refer to the sidebar, so they
    /// show it even if the user has hidden it.
    pub(super) fn lay_out(&mut self) {
        let wants_sidebar = self.preferences.wants_sidebar || self.tutor.is_open();
        let viewport = self.main_viewport().for_world(wants_sidebar && !self.is_watching);
        if viewport != self.tab.view().viewport() {
            self.tab.resize_view(viewport);
        }
    }

    /// Adds the open file, if there is one, to the recent files.
    pub(super) fn remember_file(&mut self) {
        if let Some(file) = self.tab.document().file() {
            self.effects.push(Effect::Remember(PreferenceChange::RecentFile(file.to_owned())));
        }
    }

    /// Does what a handler has asked for.
    pub(super) fn respond(&mut self, response: Response) {
        if response.notice.is_some() {
            self.notice = response.notice;
        }
        match response.follow_up {
            None => {}
            Some(FollowUp::StartJob(job)) => {
                if job.purpose().locks_world() {
                    self.tab.discard_advance();
                }
                self.jobs.start(job);
            }
            Some(FollowUp::Send(effect)) => self.effects.push(effect),
            Some(FollowUp::RunNext(request)) => self.queue.push_front(request),
            Some(FollowUp::RetryOnceIdentified(area, request)) => {
                if let Some(job) = self.tab.next_identification(area) {
                    self.jobs.start(Job::Identify(job));
                }
                self.jobs.block_on(Purpose::Identify);
                self.queue.push_front(request);
            }
            Some(FollowUp::DropQueue) => self.drop_typed_ahead(),
        }
    }

    /// Forgets everything that was typed ahead: the waiting requests, the wish to quit, and a fit of
    /// the view that waits for a seek to end.
    pub(super) fn drop_typed_ahead(&mut self) {
        self.queue.clear();
        self.tab.cancel_fit_on_arrival();
    }
}
