//! Everything that the screen shows and the reducer remembers.

use std::path::PathBuf;
use std::time::Duration;

use lifelens::{Point, Rect, World};

use crate::app::action::Outbox;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::queue::Queue;
use crate::app::dialogs::prompt::Prompt;
use crate::app::notice::Notice;
use crate::app::preferences::Preferences;
use crate::app::tab::autosave_schedule::Keeper;
use crate::app::tab::budget::Budget;
use crate::app::tab::census::Report;
use crate::app::tab::document::Document;
use crate::app::tab::history::{History, Place, Revision};
use crate::app::tab::identification::Inquiry;
use crate::app::tab::playback::Player;
use crate::app::tab::recent::Past;
use crate::app::tab::view::View;
use crate::app::tab::view::follow::Follow;
use crate::app::tab::view::viewport::Viewport;
use crate::app::tools::stamp::Stamp;
use crate::app::tools::{Hand, Tool};
use crate::files::autosave::AutosaveSlot;
use crate::files::storage::OpenedPattern;

pub struct App {
    pub document: Document,
    pub history: History,
    pub keeper: Keeper,
    pub player: Player,
    pub past: Past,
    pub(super) inquiry: Inquiry,
    /// Whether this world's walls have had their notice.
    pub(super) wall_noticed: bool,

    pub cursor: Point,
    pub hand: Hand,
    pub view: View,
    /// What the view and the sidebar share.
    pub room: Viewport,
    pub follow: Option<Follow>,

    pub mode: Mode,
    /// The digits typed so far.
    pub count: Option<u128>,
    pub queue: Queue,
    pub notice: Option<Notice>,
    pub preferences: Preferences,

    pub(super) budget: Budget,
    pub(super) now: Duration,
    pub(super) next_seed: u64,
    pub(super) outbox: Outbox,
}

/// What the reducer is told of the outside at the start.
pub struct Setup {
    pub room: Viewport,
    pub seed: u64,
    pub memory: u64,
    pub preferences: Preferences,
}

/// Where keys go.
pub enum Mode {
    World,
    Help {
        scroll: usize,
    },
    Report(Report),
    Prompt(Box<Prompt>),
    /// Asking whether to save over this file.
    Replace(PathBuf),
    /// Asking whether to quit, with work that could not be autosaved.
    Discard,
}

impl App {
    pub fn new(
        OpenedPattern { reading, origin }: OpenedPattern,
        Setup { room, seed, memory, preferences }: Setup,
    ) -> Self {
        let (pattern, budget) = (reading.pattern, Budget::Shared(memory));
        let place = Place { cursor: Point::default(), view: View::new(room.beside_a_sidebar()) };
        let mut app = Self {
            document: Document::new(
                Revision::default(),
                AutosaveSlot(0),
                pattern.notes,
                origin,
                reading.format,
            ),
            history: History::new(pattern.world, place, budget.history()),
            keeper: Keeper::default(),
            player: Player::default(),
            past: Past::default(),
            inquiry: Inquiry::default(),
            wall_noticed: false,
            cursor: place.cursor,
            hand: Hand::default(),
            view: place.view,
            room,
            follow: None,
            mode: Mode::World,
            count: None,
            queue: Queue::default(),
            notice: None,
            preferences,
            budget,
            now: Duration::ZERO,
            next_seed: seed,
            outbox: Outbox::default(),
        };
        app.introduce(&reading.warnings);
        app
    }

    pub fn world(&self) -> &World {
        self.history.world()
    }

    pub fn keymap(&self) -> &Keymap {
        &self.preferences.keymap
    }

    /// Whether what is shown could not be had again from its origin.
    pub fn is_unsaved(&self) -> bool {
        self.document.saved.is_none_or(|(revision, generation)| {
            revision != self.history.revision() || self.world().generation() < generation
        })
    }

    pub fn selection(&self) -> Option<Rect> {
        let Tool::Selection(selection) = &self.hand.tool else { return None };
        selection.area(self.cursor).intersection(self.world().grid().limits())
    }

    pub fn stamp(&self) -> Option<&Stamp> {
        if let Tool::Stamp(stamp) = &self.hand.tool { Some(stamp) } else { None }
    }

    /// The world that the next advance starts from.
    pub(super) fn frontier(&self) -> &World {
        self.player.replay.as_ref().unwrap_or(self.world())
    }

    /// The generation that will be shown once all steps asked for are made.
    pub fn destination(&self) -> u128 {
        self.frontier().generation().saturating_add(self.player.owed)
    }

    /// When the reducer next needs a tick. Without one, it waits for other actions for ever.
    pub fn deadline(&self) -> Option<Duration> {
        let frame = self.player.due().filter(|_| !self.world_is_changing());
        let preview = match &self.mode {
            Mode::Prompt(prompt) => prompt.preview.as_ref().map(|preview| preview.due),
            _ => None,
        };
        let notice = self.notice.as_ref().and_then(Notice::end);
        [frame, preview, notice, self.autosave_due(), self.fresh_until()]
            .into_iter()
            .flatten()
            .min()
    }

    pub(super) fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
        self.history.set_budget(budget.history());
    }
}
