//! The choices that a prompt gets from the disk, and the input that must wait for them.

use std::mem;

use super::Prompt;
use super::choice::{self, Choice};
use crate::app::input::key::Key;
use crate::app::jobs::files::listing::{Listed, ListingSource};

/// The latest listing that the prompt has asked for.
pub(super) struct RequestedListing {
    source: ListingSource,
    /// `None` until the listing arrives.
    contents: Option<Vec<Choice>>,
}

/// Input that waits for a listing. A paste stays a paste, because the prompt may have closed by
/// then, and its characters would run as commands.
pub enum HeldInput {
    Key(Key),
    Paste(String),
}

impl Prompt {
    /// The listing that the choices need, unless it has been asked for. The prompt then waits for it.
    pub fn next_listing(&mut self) -> Option<ListingSource> {
        let source = self.listing_needed()?;
        if self.listing.as_ref().is_some_and(|requested| requested.source == source) {
            return None;
        }
        self.listing = Some(RequestedListing { source: source.clone(), contents: None });
        // The listing's job takes the place of any job that is reading a preview.
        self.file_preview = None;
        Some(source)
    }

    pub fn awaits_listing(&self) -> bool {
        self.listing.as_ref().is_some_and(|requested| requested.contents.is_none())
    }

    /// Takes the listing that the prompt was waiting for. Returns the input that was held back for
    /// it, which the caller must now handle again.
    pub fn finish_listing(&mut self, listing: Vec<Listed>) -> Vec<HeldInput> {
        if let Some(requested) = &mut self.listing {
            requested.contents = Some(listing.into_iter().map(Choice::from).collect());
        }
        self.refresh_choices();
        mem::take(&mut self.held_input)
    }

    fn listing_needed(&self) -> Option<ListingSource> {
        if self.lists_rules() {
            return self.rule_context.clone().map(Box::new).map(ListingSource::RuleFiles);
        }
        choice::listing_needed(self.choice_source(), self.field.text())
    }

    /// What the disk has listed for the present text. `None` while that listing has not arrived.
    pub(super) fn listed(&self) -> Option<&[Choice]> {
        let Some(needed) = self.listing_needed() else { return Some(&[]) };
        match &self.listing {
            Some(requested) if requested.source == needed => requested.contents.as_deref(),
            _ => None,
        }
    }

    /// Whether `key` must wait for the listing. Esc never waits, so that a stuck disk traps nobody.
    pub(super) fn must_hold(&self, key: Key) -> bool {
        if key == Key::Esc {
            return false;
        }
        let picks_choice =
            key == Key::Enter && !self.completes_paths() && !self.takes_text_as_typed();
        let needs_choices = key == Key::Tab || Self::moves_selection(key) || picks_choice;
        !self.held_input.is_empty() || (needs_choices && self.listed().is_none())
    }
}
