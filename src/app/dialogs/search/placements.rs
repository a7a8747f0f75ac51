//! The list of the placements of the stamp that reach a goal, with the nearest first.

use std::time::Duration;

use lifelens::World;

use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::keymap::Keymap;
use crate::app::commands::request::Request;
use crate::app::dialogs::list::{List, RowKeys};
use crate::app::dialogs::preview::Preview;
use crate::app::dialogs::reply::DialogReply;
use crate::app::input::click::ListRow;
use crate::app::input::key::Key;
use crate::app::jobs::monitor::Progress;
use crate::app::jobs::search::placements::{FoundPlacement, PlacementJob};
use crate::app::patterns::animation::Animation;

/// The search stops once the list has this many rows.
const MAX_ROWS: usize = 40;

/// The cells round the stamp that the preview shows, as far as the world's own cells reach.
const PREVIEW_MARGIN: i64 = 40;

/// The generations that the preview goes on for once the world has settled.
const SETTLED_FRAMES: u32 = 15;

pub struct PlacementList {
    /// The goal, as the user typed it.
    goal: String,
    world: World,
    rows: Vec<FoundPlacement>,
    list: List,
    progress: Progress,
    /// The animation of the placement in this row.
    preview: Option<Preview<usize>>,
    /// The job to start next. There is none while one is running, or once the search is over.
    next_job: Option<Box<PlacementJob>>,
}

impl PlacementList {
    pub fn new(goal: String, world: World, job: PlacementJob) -> Self {
        Self {
            goal,
            world,
            rows: Vec::new(),
            list: List::new(super::PAGE),
            progress: job.progress(),
            preview: None,
            next_job: Some(job.into()),
        }
    }

    pub fn goal(&self) -> &str {
        &self.goal
    }

    pub fn rows(&self) -> &[FoundPlacement] {
        &self.rows
    }

    pub fn list(&self) -> &List {
        &self.list
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn is_finished(&self) -> bool {
        self.rows.len() >= MAX_ROWS || self.progress.total == Some(self.progress.done)
    }

    pub fn selected_row(&self) -> Option<usize> {
        self.list.moves().row(Some(0), self.rows.len())
    }

    pub fn selected(&self) -> Option<&FoundPlacement> {
        self.rows.get(self.selected_row()?)
    }

    pub fn preview(&self) -> Option<&Preview<usize>> {
        self.preview.as_ref()
    }

    pub fn take_job(&mut self) -> Option<Box<PlacementJob>> {
        self.next_job.take()
    }

    pub fn update(&mut self, job: Box<PlacementJob>, found: Option<FoundPlacement>) {
        self.rows.extend(found);
        self.progress = job.progress();
        self.next_job = (!self.is_finished()).then_some(job);
    }

    /// Keeps the preview on the selected placement, and shows its next frame when that is due.
    pub fn animate(&mut self, now: Duration) {
        let row = self.selected_row();
        self.preview.take_if(|preview| Some(*preview.subject()) != row);
        if let Some(preview) = &mut self.preview {
            preview.animate(now);
        } else if let Some((row, animation)) = row.zip(self.animation()) {
            self.preview = Some(Preview::new(row, animation, now));
        }
    }

    pub(in crate::app::dialogs) fn press(&mut self, key: Key, keymap: &Keymap) -> DialogReply {
        let hold = |found: &FoundPlacement| {
            DialogReply::Submit(Request::HoldStamp(found.stamp.clone().into(), found.cursor))
        };
        let reply = match key {
            Key::Esc => Some(DialogReply::Close),
            Key::Enter => self.selected().map(hold),
            _ if self.list.press(key, RowKeys::CursorKeys(keymap)) => None,
            _ => DialogReply::for_quit_key(key, keymap),
        };
        reply.unwrap_or(DialogReply::StayOpen)
    }

    pub(in crate::app::dialogs) fn click(&mut self, row: ListRow) -> DialogReply {
        self.list.select(row);
        DialogReply::StayOpen
    }

    pub(in crate::app::dialogs) fn hints() -> Hints {
        let pinned =
            vec![Hint::fixed(Key::Enter, "move the stamp there"), Hint::fixed(Key::Esc, "cancel")];
        Hints { optional: vec![List::hint()], pinned }
    }

    fn animation(&self) -> Option<Animation> {
        let FoundPlacement { stamp, cursor, generations, .. } = self.selected()?;
        let mut world = self.world.clone();
        world.paste(&stamp.cells_at(world.grid(), *cursor).ok()?.world, lifelens::Point::default());
        let near = stamp.frame_at(*cursor).grown(PREVIEW_MARGIN)?;
        let bounds = world.cropped(near).bounds().and_then(|bounds| bounds.grown(2));
        Some(Animation { bounds, ..Animation::looping(&world, generations + SETTLED_FRAMES) })
    }
}
