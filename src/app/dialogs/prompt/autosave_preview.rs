//! The picture of the autosave that is selected in the list.
//!
//! Only the selected autosave is read, and only one at a time, so the list stays quick however many
//! autosaves it has and however long an arrow key is held.

use std::path::PathBuf;

use lifelens::World;

use super::Prompt;
use super::choice::Choice;
use crate::files::autosave::AutosaveSummary;

/// The latest preview that the prompt has asked for.
pub(super) struct RequestedPreview {
    path: PathBuf,
    preview: AutosavePreview,
}

pub enum AutosavePreview {
    Loading,
    /// The world as it was last edited.
    Loaded(World),
    Unreadable,
}

impl Prompt {
    /// The selected autosave and its preview.
    pub fn selected_autosave(&self) -> Option<(&AutosaveSummary, &AutosavePreview)> {
        let Some(Choice::Autosave(summary)) = self.selected_choice() else { return None };
        match &self.autosave_preview {
            Some(requested) if requested.path == summary.path => {
                Some((summary, &requested.preview))
            }
            _ => Some((summary, &AutosavePreview::Loading)),
        }
    }

    /// The autosave that should be read now for its preview. The prompt then waits for it.
    pub fn next_autosave_preview(&mut self) -> Option<PathBuf> {
        let (summary, AutosavePreview::Loading) = self.selected_autosave()? else { return None };
        if self.awaits_autosave_preview() {
            return None;
        }
        let path = summary.path.clone();
        self.autosave_preview =
            Some(RequestedPreview { path: path.clone(), preview: AutosavePreview::Loading });
        Some(path)
    }

    pub fn awaits_autosave_preview(&self) -> bool {
        let requested = self.autosave_preview.as_ref();
        requested.is_some_and(|requested| matches!(requested.preview, AutosavePreview::Loading))
    }

    /// Takes the world that the prompt was waiting for, or `None` if it could not be read.
    pub fn finish_autosave_preview(&mut self, world: Option<World>) {
        if let Some(requested) = &mut self.autosave_preview {
            requested.preview = world.map_or(AutosavePreview::Unreadable, AutosavePreview::Loaded);
        }
    }
}
