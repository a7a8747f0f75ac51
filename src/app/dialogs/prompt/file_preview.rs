//! The picture of the file, the autosave, the rule or the user's pattern that is selected in the list.
//!
//! Only the selected one is read, and only one at a time, so the list stays quick however long it
//! is and however long an arrow key is held.

use std::path;

use lifelens::internal::AnyEntry;

use super::Prompt;
use super::choice::{self, Choice};
use crate::app::commands::questions::ChoiceSource;
use crate::app::jobs::files::preview::{FilePreview, PreviewSource};

/// The latest preview that the prompt has asked for.
pub(super) struct RequestedPreview {
    source: PreviewSource,
    /// `None` until the preview arrives.
    preview: Option<FilePreview>,
}

impl Prompt {
    /// The preview of the selected choice, once that has been read.
    pub fn file_preview(&self) -> Option<&FilePreview> {
        let requested = self.file_preview.as_ref()?;
        if self.preview_source()? == requested.source { requested.preview.as_ref() } else { None }
    }

    /// What should be read now for its preview. The prompt then waits for it.
    pub fn next_file_preview(&mut self) -> Option<PreviewSource> {
        if self.awaits_listing() || self.awaits_file_preview() || self.file_preview().is_some() {
            return None;
        }
        let source = self.preview_source()?;
        self.file_preview = Some(RequestedPreview { source: source.clone(), preview: None });
        Some(source)
    }

    pub fn awaits_file_preview(&self) -> bool {
        self.file_preview.as_ref().is_some_and(|requested| requested.preview.is_none())
    }

    /// Takes the preview that the prompt was waiting for.
    pub fn finish_file_preview(&mut self, preview: FilePreview) {
        if let Some(requested) = &mut self.file_preview {
            requested.preview = Some(preview);
        }
    }

    /// The choice to preview: the selected one, or else the only one that the text leaves.
    fn preview_source(&self) -> Option<PreviewSource> {
        if self.lists_rules() {
            return self.chosen_rule().map(PreviewSource::Rule);
        }
        let choice = match (self.selected_choice(), &self.choices[..]) {
            (Some(choice), _) | (None, [choice]) => choice,
            (None, _) => return None,
        };
        if let Choice::Autosave(summary) = choice {
            return Some(PreviewSource::Autosave(summary.path.clone()));
        }
        if let Choice::Pattern(AnyEntry::User(entry)) = choice {
            return Some(PreviewSource::UserPattern(entry.clone()));
        }
        let path = choice::path_of(choice, self.field.text())?;
        if self.choice_source() != ChoiceSource::FilesAndPatterns
            || path.ends_with(path::is_separator)
        {
            return None;
        }
        Some(PreviewSource::File(path.into()))
    }
}
