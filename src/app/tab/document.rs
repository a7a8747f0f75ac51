//! Everything about the open pattern except its cells: its notes, its file and its autosave slot.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use lifelens::{Format, Notes, Size};

use crate::files::autosave::AutosaveSlot;
use crate::files::storage::Origin;
use crate::text::message;

/// Numbers the worlds that edits and loads make. Stepping a world does not change its revision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub u64);

/// The open pattern. Loading replaces the document, and undoing the load brings the old one back.
pub struct Document {
    /// The revision that loaded the document.
    id: Revision,
    notes: Arc<Notes>,
    origin: Origin,
    format: Format,
    /// The state of the world that the origin holds, if it holds any.
    saved: Option<SavePoint>,
    /// The size that the world last had, to go back to from the endless plane.
    last_size: Option<Size>,

    autosave_slot: AutosaveSlot,
    /// Whether the work in the slot began as a soup, or as an edit of what a drawing grew into.
    is_experiment: bool,
    /// The name of the autosave that the work in the slot was resumed from.
    resumed_from: Option<String>,
}

/// One generation of one revision.
#[derive(Clone, Copy, Debug)]
pub struct SavePoint {
    pub revision: Revision,
    pub generation: u128,
}

impl Document {
    /// A document that has just been opened, so that its origin holds the world at `opened_at`.
    pub(super) fn new(
        opened_at: SavePoint,
        autosave_slot: AutosaveSlot,
        notes: Notes,
        origin: Origin,
        format: Format,
    ) -> Self {
        Self {
            id: opened_at.revision,
            notes: Arc::new(notes),
            origin,
            format,
            saved: Some(opened_at),
            last_size: None,
            autosave_slot,
            is_experiment: false,
            resumed_from: None,
        }
    }

    pub fn id(&self) -> Revision {
        self.id
    }

    pub fn notes(&self) -> &Arc<Notes> {
        &self.notes
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The file that the document was opened from or last saved to.
    pub fn file(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) => Some(path),
            _ => None,
        }
    }

    /// Where to save, unless the user says otherwise.
    pub fn suggested_path(&self) -> PathBuf {
        match &self.origin {
            Origin::File(path) if self.format.is_writable() => path.clone(),
            Origin::File(path) => path.with_extension("rle"),
            Origin::Named(name) => format!("{name}.rle").into(),
            Origin::New | Origin::Stdin => "world.rle".into(),
        }
    }

    /// The name on the border: the file's name, or else the pattern's name, or else its origin.
    pub fn title(&self) -> String {
        match (self.file().and_then(Path::file_name), self.notes.name()) {
            (Some(file), _) => message::printable(file.display()),
            (None, Some(name)) => name.to_owned(),
            (None, None) => message::printable(&self.origin),
        }
    }

    pub fn saved(&self) -> Option<SavePoint> {
        self.saved
    }

    /// Whether this generation of this revision follows from what the origin holds.
    pub fn has_saved(&self, revision: Revision, generation: u128) -> bool {
        self.saved.is_some_and(|saved| saved.revision == revision && saved.generation <= generation)
    }

    pub fn last_size(&self) -> Option<Size> {
        self.last_size
    }

    pub(super) fn set_last_size(&mut self, size: Size) {
        self.last_size = Some(size);
    }

    pub(super) fn mark_saved(&mut self, path: PathBuf, format: Format, saved: SavePoint) {
        self.origin = Origin::File(path);
        self.format = format;
        self.saved = Some(saved);
    }

    /// Records that the document came from this autosave, and how much of it the origin holds.
    pub(super) fn mark_resumed(&mut self, autosave_name: String, saved: Option<SavePoint>) {
        self.resumed_from = Some(autosave_name);
        self.saved = saved;
    }

    pub(super) fn resumed_from(&self) -> Option<&str> {
        self.resumed_from.as_deref()
    }

    pub(super) fn autosave_slot(&self) -> AutosaveSlot {
        self.autosave_slot
    }

    /// Sends later autosaves to another slot, which leaves the present one as it is.
    pub(super) fn move_to_slot(&mut self, slot: AutosaveSlot) {
        self.autosave_slot = slot;
        self.is_experiment = false;
        self.resumed_from = None;
    }

    pub(super) fn is_experiment(&self) -> bool {
        self.is_experiment
    }

    pub(super) fn mark_as_experiment(&mut self) {
        self.is_experiment = true;
    }
}
