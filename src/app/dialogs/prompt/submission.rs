//! What a prompt comes to when Enter is pressed.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::app::commands::command::{Command, Count, Order};
use crate::app::dialogs::prompt::choice::Choice;
use crate::app::dialogs::prompt::palette;
use crate::app::dialogs::prompt::{Prompt, Topic};
use crate::text::number;

pub enum Submission {
    Order(Order),
    Pattern(&'static str),
    Autosave(PathBuf),
    /// A command was named without the argument that it needs.
    Ask(&'static Command),
    Nothing,
}

impl Submission {
    /// What a command does when it is given no argument.
    pub fn of(command: &'static Command, count: Count) -> Self {
        command.order(count).map_or(Self::Ask(command), Self::Order)
    }

    /// A command that takes no argument takes a count.
    fn with(command: &'static Command, argument: &str) -> Result<Self> {
        Ok(match command.question() {
            Some(question) => {
                Self::Order(Order { timing: command.timing, deed: (question.parse)(argument)? })
            }
            None => Self::of(command, Count(number::parse(argument)?)),
        })
    }
}

impl Prompt {
    pub(in crate::app) fn submission(&self) -> Result<Submission> {
        let text = self.input.value().trim();
        match (self.topic, self.choice()) {
            (Topic::Palette(_), _) if text.is_empty() && self.selected == Some(0) => {
                Ok(Submission::Nothing)
            }
            (Topic::Palette(groups), _) => {
                match (self.command(), palette::name_and_argument(groups, text)) {
                    (Some(command), (_, "")) => Ok(Submission::of(command, Count::ONE)),
                    (Some(command), (_, argument)) => Submission::with(command, argument),
                    (None, (name, _)) => bail!("there is no command {name:?}"),
                }
            }
            (_, Some(Choice::Pattern(entry))) => Ok(Submission::Pattern(entry.name())),
            (_, Some(Choice::Autosave(summary))) => Ok(Submission::Autosave(summary.path.clone())),
            (Topic::Argument(command), _) => Submission::with(command, text),
        }
    }
}
