//! What Tab does in a prompt.

use super::choice::{self, Choice};
use super::{Prompt, palette};

impl Prompt {
    /// Completes a command or a path, or else selects the next choice.
    pub(super) fn complete(&mut self) {
        if let Some(Choice::Command(command)) = self.selected_choice() {
            let (_, argument) = palette::split_name_and_argument(self.field.text());
            self.set_text(&format!("{} {argument}", command.name));
        } else if self.completes_paths() {
            self.complete_path();
        } else {
            self.list.move_by(1);
        }
    }

    /// Completes as a shell does: as far as all the choices agree, and then through them in turn.
    fn complete_path(&mut self) {
        if self.choices.is_empty() {
            return;
        }
        let common = choice::common_prefix(&self.choices).unwrap_or_default();
        let (folder, prefix) = choice::split_path(self.field.text());
        if common.len() > prefix.len() {
            self.set_text(&format!("{folder}{common}"));
        } else if self.selected() == Some(self.choices.len() - 1) {
            self.list.move_by(isize::MIN);
        } else {
            self.list.move_by(1);
        }
    }
}
