//! Decides when the work is autosaved.

use std::collections::{HashSet, VecDeque};
use std::mem;
use std::time::Duration;

use anyhow::Result;

use super::action::Effect;
use super::notice::Notice;
use super::state::App;
use crate::autosave::{Bookmark, Draft, Slot};

/// How long a change may go unwritten.
pub const AFTER_AN_EDIT: Duration = Duration::from_millis(500);
pub const AFTER_A_STEP: Duration = Duration::from_secs(60);

/// A world at rest for this long is written in any case.
const AT_REST: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Keeper {
    /// Until something changes there is nothing to keep, and earlier autosaves stay the newest.
    has_changed: bool,
    unwritten: Option<Unwritten>,
    /// The slots being written, and whether each has unsaved work.
    writing: VecDeque<(Slot, bool)>,
    /// Those whose unsaved work could not be written.
    lost: HashSet<Slot>,
    has_warned: bool,
}

struct Unwritten {
    draft: Draft,
    changed: Duration,
    due: Duration,
}

impl Keeper {
    pub fn writing(&self) -> usize {
        self.writing.len()
    }

    pub fn has_lost_work(&self) -> bool {
        !self.lost.is_empty()
    }
}

/// What to keep if the program ended now.
pub fn draft(app: &App) -> Option<Draft> {
    let (document, history, centre) = (&app.document, &app.history, app.view.centre());
    app.keeper.has_changed.then(|| Draft {
        slot: document.slot,
        world: history.world().clone(),
        start: (history.start().clone(), history.revision().0),
        notes: document.notes.clone(),
        title: document.title(),
        origin: document.origin.clone(),
        format: document.format,
        bookmark: Bookmark {
            cursor: (app.cursor.x, app.cursor.y),
            centre: (centre.x, centre.y),
            zoom: app.view.zoom(),
        },
        edited: document.edited,
        unsaved: app.is_unsaved(),
    })
}

pub(super) fn note_change(app: &mut App, patience: Duration) {
    app.keeper.has_changed = true;
    let mut due = app.now + patience;
    match app.keeper.unwritten.take() {
        Some(earlier) if earlier.draft.slot == app.document.slot => due = due.min(earlier.due),
        // Another pattern has taken its place, and it is not to be lost for that.
        Some(earlier) => send(app, earlier.draft),
        None => {}
    }
    app.keeper.unwritten = draft(app).map(|draft| Unwritten { draft, changed: app.now, due });
}

pub(super) fn deadline(app: &App) -> Option<Duration> {
    let Unwritten { changed, due, .. } = app.keeper.unwritten.as_ref()?;
    let is_moving = app.player.is_running() || app.player.is_seeking();
    let due = if is_moving { *due } else { (*changed + AT_REST).min(*due) };
    (app.keeper.writing() == 0).then_some(due)
}

pub(super) fn write_if_due(app: &mut App) {
    if deadline(app).is_some_and(|due| due <= app.now) {
        write(app);
    }
}

pub(super) fn write(app: &mut App) {
    app.keeper.unwritten = None;
    if let Some(draft) = draft(app) {
        send(app, draft);
    }
}

fn send(app: &mut App, draft: Draft) {
    app.keeper.writing.push_back((draft.slot, draft.unsaved));
    app.effects.push(Effect::Autosave(Box::new(draft)));
}

pub(super) fn receive(app: &mut App, result: Result<()>) {
    match app.keeper.writing.pop_front() {
        Some((slot, true)) if result.is_err() => app.keeper.lost.insert(slot),
        Some((slot, _)) => app.keeper.lost.remove(&slot),
        None => return,
    };
    if let Err(error) = result
        && !mem::replace(&mut app.keeper.has_warned, true)
    {
        let text = format!("Cannot autosave {error:#}. Use s to keep your work");
        app.notice = Some(Notice::unexpected(text, app.now));
    }
}
