//! What is known of the pattern being worked on besides its cells, and where it belongs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use lifelens::{Format, Notes, Size};

use crate::app::tab::history::Revision;
use crate::files::autosave::AutosaveSlot;
use crate::files::storage::Origin;
use crate::text::message;

pub struct Document {
    /// The revision that loaded it.
    pub id: Revision,
    /// Where it is autosaved.
    pub slot: AutosaveSlot,
    /// Whether the work in that slot began as a soup, or as what a kept drawing had grown into.
    pub is_derived: bool,
    pub notes: Arc<Notes>,
    pub origin: Origin,
    pub format: Format,
    /// The revision that its origin has, and from which generation on.
    pub saved: Option<(Revision, u128)>,
    /// The name of the autosave that it was resumed from.
    pub resumed_from: Option<String>,
    /// The size to go back to from endless.
    pub last_size: Option<Size>,
}

impl Document {
    pub fn new(
        id: Revision,
        slot: AutosaveSlot,
        notes: Notes,
        origin: Origin,
        format: Format,
    ) -> Self {
        let notes = Arc::new(notes);
        Self {
            id,
            slot,
            is_derived: false,
            notes,
            origin,
            format,
            saved: None,
            resumed_from: None,
            last_size: None,
        }
    }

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

    pub fn title(&self) -> String {
        match (self.file().and_then(Path::file_name), self.notes.name()) {
            (Some(file), _) => message::printable(file.display()),
            (None, Some(name)) => name.to_owned(),
            (None, None) => message::printable(&self.origin),
        }
    }
}
