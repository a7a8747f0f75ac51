//! Everything about the open pattern except its cells: its notes, its file and its autosave slot.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lifelens::{Format, Notes, Size, library};

use crate::files::autosave::{AutosaveSlot, AutosaveVersion, TabId};
use crate::files::known_file::KnownFile;
use crate::files::storage::{OpenedPattern, PatternOrigin};
use crate::text::message;

/// Numbers the worlds that edits and loads make. Stepping a world does not change its revision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Revision(pub u64);

impl Revision {
    /// Each tab counts in a range of its own, so that a revision never names worlds in two tabs.
    pub(super) fn first_of(tab: TabId) -> Self {
        Self(u64::from(tab.0) << 32)
    }
}

/// The open pattern. Loading replaces the document, and undoing the load brings the old one back.
pub struct Document {
    /// The revision that loaded the document.
    id: Revision,
    notes: Arc<Notes>,
    origin: PatternOrigin,
    /// The title of the library pattern that `origin` named, if it named one.
    library_title: Option<String>,
    format: Format,
    /// The document's file as it was last opened or saved. `None` if it has none, or if that is unknown.
    known_file: Option<KnownFile>,
    /// Where to save instead, once saving over the document's file has proved risky.
    alternative_path: Option<PathBuf>,
    /// The revision and generation that were last loaded or saved. `None` if the document was resumed
    /// or duplicated from work that was never saved.
    saved: Option<SavePoint>,
    /// The size that the world last had, to go back to from the endless plane.
    last_size: Option<Size>,

    autosave_slot: AutosaveSlot,
    /// The autosave that the work in the slot was resumed from.
    resumed_from: Option<AutosaveVersion>,
}

/// One generation of one revision.
#[derive(Clone, Copy, Debug)]
pub struct SavePoint {
    pub revision: Revision,
    pub generation: u128,
}

impl Document {
    /// A document that has just been opened, so that the world at `opened_at` counts as saved.
    pub(super) fn new(
        opened_at: SavePoint,
        autosave_slot: AutosaveSlot,
        opened: OpenedPattern,
    ) -> Self {
        let known_file = KnownFile::opened(&opened);
        let library_title = match &opened.origin {
            PatternOrigin::Named(name) => {
                library::find(name).and_then(|pattern| pattern.notes.name().map(str::to_owned))
            }
            _ => None,
        };
        Self {
            id: opened_at.revision,
            notes: Arc::new(opened.reading.pattern.notes),
            origin: opened.origin,
            library_title,
            format: opened.reading.format,
            known_file,
            alternative_path: None,
            saved: Some(opened_at),
            last_size: None,
            autosave_slot,
            resumed_from: None,
        }
    }

    pub fn id(&self) -> Revision {
        self.id
    }

    pub fn notes(&self) -> &Arc<Notes> {
        &self.notes
    }

    /// Returns the notes that the document had.
    pub(super) fn replace_notes(&mut self, notes: Arc<Notes>) -> Arc<Notes> {
        mem::replace(&mut self.notes, notes)
    }

    pub fn origin(&self) -> &PatternOrigin {
        &self.origin
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The file that the document was opened from or last saved to.
    pub fn file(&self) -> Option<&Path> {
        match &self.origin {
            PatternOrigin::File(path) => Some(path),
            _ => None,
        }
    }

    /// The folder of the document's file, unless that is the current folder.
    pub fn folder(&self) -> Option<&Path> {
        self.file()?.parent().filter(|folder| !folder.as_os_str().is_empty())
    }

    /// Where to save, unless the user says otherwise.
    pub fn suggested_path(&self) -> PathBuf {
        if let Some(path) = &self.alternative_path {
            return path.clone();
        }
        match &self.origin {
            PatternOrigin::File(path) if self.format.is_writable() => path.clone(),
            PatternOrigin::File(path) => path.with_extension("rle"),
            PatternOrigin::Named(name) => format!("{name}.rle").into(),
            PatternOrigin::New | PatternOrigin::Stdin => "world.rle".into(),
        }
    }

    /// The name on the border: the file's name, or else the pattern's name, or else its origin.
    pub fn title(&self) -> String {
        match (self.file().and_then(Path::file_name), self.notes.name()) {
            (Some(file), _) => message::printable(file.display()),
            (None, Some(name)) => name.to_owned(),
            (None, None) => match &self.library_title {
                Some(title) => format!("edited {title}"),
                None => message::printable(&self.origin),
            },
        }
    }

    pub fn saved(&self) -> Option<SavePoint> {
        self.saved
    }

    /// Whether the saved world is this generation of this revision, or leads to it by stepping.
    pub fn is_reachable_from_saved(&self, revision: Revision, generation: u128) -> bool {
        self.saved.is_some_and(|saved| saved.revision == revision && saved.generation <= generation)
    }

    pub fn last_size(&self) -> Option<Size> {
        self.last_size
    }

    pub(super) fn set_last_size(&mut self, size: Size) {
        self.last_size = Some(size);
    }

    pub(super) fn known_file(&self) -> Option<&KnownFile> {
        self.known_file.as_ref()
    }

    pub(super) fn set_known_file(&mut self, known_file: Option<KnownFile>) {
        self.known_file = known_file;
    }

    pub(super) fn suggest_path(&mut self, path: PathBuf) {
        self.alternative_path = Some(path);
    }

    pub(super) fn mark_saved(&mut self, path: PathBuf, format: Format, saved: SavePoint) {
        self.origin = PatternOrigin::File(path);
        self.alternative_path = None;
        self.format = format;
        self.saved = Some(saved);
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    /// Records that the document came from this autosave, and which world was last saved by hand.
    pub(super) fn mark_resumed(&mut self, autosave: AutosaveVersion, saved: Option<SavePoint>) {
        self.resumed_from = Some(autosave);
        self.saved = saved;
    }

    pub(super) fn resumed_from(&self) -> Option<&AutosaveVersion> {
        self.resumed_from.as_ref()
    }

    pub(super) fn autosave_slot(&self) -> AutosaveSlot {
        self.autosave_slot
    }

    /// Sends later autosaves to another slot, which leaves the present one as it is.
    pub(super) fn move_to_slot(&mut self, slot: AutosaveSlot) {
        self.autosave_slot = slot;
        self.resumed_from = None;
    }
}
