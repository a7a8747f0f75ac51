//! Builds the [`App`], and prepares it as the command line asks, before the event loop starts.

use std::time::Duration;

use anyhow::Result;

use super::App;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::queue::RequestQueue;
use crate::app::input::count::TypedCount;
use crate::app::jobs::search::latest::LatestSearches;
use crate::app::jobs::table::JobTable;
use crate::app::library::LibraryState;
use crate::app::notice::Notice;
use crate::app::patterns::welcome;
use crate::app::preferences::Preferences;
use crate::app::tab::Tab;
use crate::app::tab::speed::Speed;
use crate::app::tab::view::viewport::Viewport;
use crate::app::tabs::OtherTabs;
use crate::app::tutor::Tutor;
use crate::files::autosave::{ResumedAutosave, ResumedTabs, TabId};
use crate::files::library::LibraryFolders;
use crate::files::storage::OpenedPattern;

/// What the reducer is told about the outside world at the start.
pub struct Setup {
    /// The space that the world and the sidebar share.
    pub full_viewport: Viewport,
    /// The seed of the first random fill.
    pub seed: u64,
    /// The bytes that the simulator may use.
    pub memory: u64,
    pub speed: Speed,
    pub preferences: Preferences,
    pub keymap: Keymap,
}

impl Setup {
    pub fn world_viewport(&self) -> Viewport {
        self.full_viewport.for_world(self.preferences.wants_sidebar)
    }
}

impl App {
    pub fn new(opened: OpenedPattern, setup: Setup) -> Self {
        let notice = Notice::for_opened(&opened);
        let tab = Tab::new(opened, TabId::default(), setup.world_viewport(), setup.memory);
        Self::with_tab(tab, notice, setup)
    }

    /// The simulator as it starts from the autosaves of some tabs.
    pub fn resumed(
        ResumedTabs { first, others, shown, losses }: ResumedTabs,
        setup: Setup,
    ) -> Self {
        let notice = Notice::for_resumed(&first);
        let opened = first.opened_at_start();
        let mut tab = Tab::new(opened, TabId::default(), setup.world_viewport(), setup.memory);
        tab.continue_from(first);
        let mut app = Self::with_tab(tab, notice, setup);
        for resumed in others {
            if let Err(error) = app.resume_tab(resumed) {
                app.add_warning(&format!("Some tabs were left for :resume, because {error}"));
                break;
            }
        }
        for loss in losses {
            app.add_warning(&format!("{loss:#}"));
        }
        app.show_tab(shown);
        app
    }

    /// Opens one more tab before the first key, and shows it.
    pub fn open_tab(&mut self, opened: OpenedPattern) -> Result<()> {
        if let Some(notice) = Notice::for_opened(&opened) {
            self.add_warning(&format!("{}: {}", opened.origin, notice.text()));
        }
        let tab = self.tab.sibling(opened, self.other_tabs.next_id(&self.tab)?);
        self.other_tabs.add(&mut self.tab, tab, self.now);
        self.remember_file();
        Ok(())
    }

    /// Shows the tab at `position` before the first key, or else the last tab.
    pub fn show_tab(&mut self, position: usize) {
        let last = self.other_tabs.count() - 1;
        self.other_tabs.show(&mut self.tab, position.min(last), self.now);
    }

    fn resume_tab(&mut self, resumed: ResumedAutosave) -> Result<()> {
        if let Some(notice) = Notice::for_resumed(&resumed) {
            self.add_warning(notice.text());
        }
        let id = self.other_tabs.next_id(&self.tab)?;
        let mut tab = self.tab.sibling(resumed.opened_at_start(), id);
        tab.continue_from(resumed);
        self.other_tabs.add(&mut self.tab, tab, self.now);
        Ok(())
    }

    fn with_tab(mut tab: Tab, notice: Option<Notice>, setup: Setup) -> Self {
        tab.set_speed(setup.speed);
        let mut app = Self {
            tab,
            other_tabs: OtherTabs::new(setup.memory),
            clipboard: None,
            preferences: setup.preferences,
            keymap: setup.keymap,
            library: LibraryState::default(),
            searches: LatestSearches::default(),
            full_viewport: setup.full_viewport,
            shows_welcome: false,
            is_watching: false,
            tutor: Tutor::default(),
            gallery_place: None,
            dialog: None,
            notice,
            count: TypedCount::default(),
            skips_next_enter: false,
            queue: RequestQueue::default(),
            jobs: JobTable::default(),
            asked_about_losing: None,
            now: Duration::ZERO,
            next_seed: setup.seed,
            effects: Vec::new(),
        };
        app.remember_file();
        app
    }

    /// Adds the patterns in these folders to the library, once a job has indexed them.
    pub fn use_library(&mut self, folders: LibraryFolders) {
        self.library = LibraryState::new(folders);
    }

    /// Greets a newcomer, with the cursor where a first cell spoils nothing.
    pub fn show_welcome(&mut self) {
        self.shows_welcome = true;
        if let Some(cell) = welcome::free_cell(self.tab.world()) {
            self.tab.place_cursor(cell);
        }
    }

    /// Starts playing before the first key, as `--play` asks.
    pub fn play(&mut self) {
        self.shows_welcome = false;
        self.tab.play();
    }
}
