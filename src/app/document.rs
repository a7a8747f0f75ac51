//! The pattern being worked on, and where it belongs.

use std::path::{Path, PathBuf};

use lifelens::{Format, Pattern, Size, World};

use crate::message;
use crate::storage::{Opened, Origin};

pub struct Document {
    pub pattern: Pattern,
    pub origin: Origin,
    pub format: Format,
    /// Whether there are edits that no file has.
    pub unsaved: bool,
    /// The generation of the latest edit or load.
    pub start: u128,
    /// The size to go back to from endless.
    pub last_size: Option<Size>,
}

impl Document {
    pub fn new(Opened { reading, origin }: Opened) -> Self {
        let world = &reading.pattern.world;
        let (start, last_size) = (world.generation(), world.grid().size());
        Self {
            pattern: reading.pattern,
            origin,
            format: reading.format,
            unsaved: false,
            start,
            last_size,
        }
    }

    pub fn world(&self) -> &World {
        &self.pattern.world
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut World)) {
        change(&mut self.pattern.world);
        self.unsaved = true;
        self.start = self.world().generation();
        self.last_size = self.world().grid().size().or(self.last_size);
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
        match (self.file().and_then(Path::file_name), self.pattern.notes.name()) {
            (Some(file), _) => message::printable(file.display()),
            (None, Some(name)) => name.to_owned(),
            (None, None) => self.origin.to_string(),
        }
    }
}
