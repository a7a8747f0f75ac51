//! What Enter does in a prompt: it turns the text and the selected choice into a command.

use std::path;

use anyhow::{Result, bail};

use super::choice::{self, Choice};
use super::{Prompt, PromptKind, palette};
use crate::app::commands::command::Command;
use crate::app::commands::invocation::Invocation;
use crate::app::commands::questions::ChoiceSource;
use crate::app::dialogs::reply::DialogReply;
use crate::text::{message, number};

impl Prompt {
    pub(super) fn enter(&mut self) -> DialogReply {
        // With nothing typed or chosen, the first file is shown, and a second Enter opens it.
        if self.awaits_file_to_open() && self.selected().is_none() && !self.choices.is_empty() {
            self.list.move_by(1);
            return DialogReply::StayOpen;
        }
        if let Some(path) =
            self.selected_choice().and_then(|choice| choice::path_of(choice, self.field.text()))
        {
            self.set_text(&path);
        }
        let names_folder =
            self.completes_paths() && self.field.text().ends_with(path::is_separator);
        if names_folder {
            return DialogReply::StayOpen;
        }
        self.answer().unwrap_or_else(|error| {
            self.error = Some(message::error_line(&error));
            DialogReply::StayOpen
        })
    }

    /// What the text and the selected choice come to.
    fn answer(&self) -> Result<DialogReply> {
        if let Some(invocation) = self.chosen_rule_or_state() {
            return Ok(DialogReply::Run(invocation));
        }
        let text = self.field.text().trim();
        match (self.kind, self.selected_choice()) {
            (PromptKind::Palette, _) => self.answer_of_palette(text),
            (_, Some(Choice::Pattern(entry))) if self.choice_source() == ChoiceSource::Gallery => {
                Ok(DialogReply::Run(Invocation::OpenFromGallery(self.gallery_place(entry))))
            }
            (_, Some(Choice::Pattern(entry))) => {
                Ok(DialogReply::Run(Invocation::PickPattern(entry.clone())))
            }
            (_, Some(Choice::Autosave(summary))) => {
                Ok(DialogReply::Run(Invocation::Resume(summary.path.clone())))
            }
            (PromptKind::Argument(command), _) => run_with_argument(command, text),
        }
    }

    fn answer_of_palette(&self, text: &str) -> Result<DialogReply> {
        let has_chosen_nothing = text.is_empty() && self.list.moves().is_empty();
        if has_chosen_nothing {
            return Ok(DialogReply::Close);
        }
        let (name, argument) = palette::split_name_and_argument(text);
        let Some(command) = self.command() else { bail!("there is no command {name:?}") };
        if argument.is_empty() {
            Ok(DialogReply::run_or_ask(command, 1))
        } else {
            run_with_argument(command, argument)
        }
    }
}

/// Parses a command's argument. For a command that asks no question, the argument is a count.
fn run_with_argument(command: &'static Command, argument: &str) -> Result<DialogReply> {
    match command.question() {
        Some(question) => Ok(DialogReply::Run((question.parse)(argument)?)),
        None => Ok(DialogReply::run_or_ask(command, number::parse(argument)?)),
    }
}
