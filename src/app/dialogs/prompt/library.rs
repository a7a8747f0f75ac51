//! What a prompt does when it lists the library: its sections, and the selected pattern's animation.

use std::time::Duration;

use lifelens::internal::AnyEntry;

use super::Prompt;
use super::choice::Choice;
use crate::app::commands::questions::ChoiceSource;
use crate::app::dialogs::preview::Preview;
use crate::app::jobs::files::preview::FilePreview;
use crate::app::jobs::files::rule::RuleQuery;
use crate::app::library::LibraryState;
use crate::app::patterns::animation::Animation;
use crate::app::patterns::gallery::{GalleryPlace, ListDirection, Section};

/// What a prompt's preview shows.
#[derive(Clone, PartialEq)]
pub enum Subject {
    Pattern(AnyEntry),
    Rule(RuleQuery),
}

impl Prompt {
    /// Lists the user's patterns as they are now. They can arrive while the prompt is open, and a
    /// pattern that the user has moved to then stays selected.
    pub fn show_user_library(&mut self, library: &LibraryState) {
        self.awaits_user_library = library.is_indexing();
        if self.user_library.is_same_as(library.patterns()) {
            return;
        }
        self.user_library = library.patterns().clone();
        if !self.lists_library() {
            return;
        }
        let chosen = self.selected_pattern().filter(|_| !self.list.moves().is_empty()).cloned();
        self.refresh_choices();
        self.error = None;
        let row = self.listed_patterns().position(|entry| Some(entry) == chosen.as_ref());
        if let Some(row) = row {
            self.list.move_by(row as isize);
        }
    }

    /// Whether the list still lacks the user's patterns.
    pub fn awaits_user_library(&self) -> bool {
        self.awaits_user_library && self.lists_library()
    }

    /// The part of the library that is listed. `None` during a search, and in a list of other things.
    pub fn section(&self) -> Option<Section> {
        (self.lists_library() && self.field.text().is_empty()).then_some(self.section)
    }

    /// The parts of the library that can be listed.
    pub fn sections(&self) -> Vec<Section> {
        Section::all(&self.user_library)
    }

    pub fn preview(&self) -> Option<&Preview<Subject>> {
        self.preview.as_ref()
    }

    /// Starts, advances or ends the preview, according to the selected choice.
    pub fn animate(&mut self, now: Duration) {
        let pattern = self.selected_pattern().cloned().map(Subject::Pattern);
        let selected = pattern.or_else(|| self.chosen_rule().map(Subject::Rule));
        match &mut self.preview {
            Some(preview) if Some(preview.subject()) == selected.as_ref() => preview.animate(now),
            _ => self.preview = selected.and_then(|subject| self.new_preview(subject, now)),
        }
    }

    pub(super) fn change_section(&mut self, direction: ListDirection) {
        self.section = self.section.neighbour(direction, &self.user_library);
        self.refresh_choices();
    }

    /// The place of `entry` in the list that is shown.
    pub(super) fn gallery_place(&self, entry: &AnyEntry) -> GalleryPlace {
        GalleryPlace::new(entry, self.listed_patterns().cloned().collect(), &self.user_library)
    }

    /// Only a built-in pattern has a preview at once. Anything else waits for a job to make one.
    fn new_preview(&self, subject: Subject, now: Duration) -> Option<Preview<Subject>> {
        let animation = match (&subject, self.file_preview()) {
            (Subject::Pattern(entry @ AnyEntry::BuiltIn(built_in)), _) => {
                Animation::of(entry, &built_in.pattern().world)?
            }
            (_, Some(FilePreview::Animated(animation))) => animation.clone(),
            _ => return None,
        };
        Some(Preview::new(subject, animation, now))
    }

    fn lists_library(&self) -> bool {
        matches!(self.choice_source(), ChoiceSource::Patterns | ChoiceSource::Gallery)
    }

    fn selected_pattern(&self) -> Option<&AnyEntry> {
        self.selected_choice()?.pattern()
    }

    fn listed_patterns(&self) -> impl Iterator<Item = &AnyEntry> {
        self.choices.iter().filter_map(Choice::pattern)
    }
}
