//! A line of text being typed: a command after `:`, or one command's argument.

use anyhow::{Context, Result};
use tui_input::{Input, InputRequest};

use super::command::Order;
use super::key::{Direction, Key};
use super::table::{self, Entry, Form};
use crate::number;

pub struct Prompt {
    pub topic: Topic,
    pub input: Input,
    /// Whether the text is still the suggestion, which typing replaces.
    pub suggested: bool,
    /// What was wrong with the text when it was last entered.
    pub error: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Topic {
    /// Any command; `selected` is an index into the matches.
    Palette {
        selected: usize,
    },
    Argument(&'static Entry),
}

/// What an entered line comes to.
pub enum Submission {
    Order(Order),
    /// A command was named without the argument that it needs.
    Ask(&'static Entry),
    Nothing,
}

impl Submission {
    /// What a command does when it is given no argument.
    pub fn of(entry: &'static Entry, count: u128) -> Self {
        match &entry.form {
            Form::Plain(command) | Form::Either(command, _) => {
                Self::Order(Order { command: command.clone(), count })
            }
            Form::Asks(_) => Self::Ask(entry),
        }
    }
}

impl Prompt {
    pub fn new(topic: Topic, suggestion: String) -> Self {
        Self {
            topic,
            suggested: !suggestion.is_empty(),
            input: Input::new(suggestion),
            error: None,
        }
    }

    /// The palette's text as a name and an argument.
    fn name_and_argument(&self) -> (&str, &str) {
        let text = self.input.value().trim();
        text.split_once(' ').map_or((text, ""), |(name, argument)| (name, argument.trim_start()))
    }

    /// The commands that the palette's text could name.
    pub fn matches(&self) -> Vec<&'static Entry> {
        table::matching(self.name_and_argument().0)
    }

    /// The command that Enter would run.
    pub fn entry(&self) -> Option<&'static Entry> {
        match self.topic {
            Topic::Palette { selected } => self.matches().get(selected).copied(),
            Topic::Argument(entry) => Some(entry),
        }
    }

    pub fn submit(&self) -> Result<Submission> {
        let (name, argument) = match self.topic {
            Topic::Palette { selected: 0 } if self.input.value().is_empty() => {
                return Ok(Submission::Nothing);
            }
            Topic::Palette { .. } => self.name_and_argument(),
            Topic::Argument(entry) => (entry.name, self.input.value().trim()),
        };
        let entry = self.entry().with_context(|| format!("there is no command {name:?}"))?;
        Ok(match (entry.question(), self.topic) {
            (_, Topic::Palette { .. }) if argument.is_empty() => Submission::of(entry, 1),
            (Some(question), _) => Submission::Order((question.parse)(argument)?.into()),
            (None, _) => Submission::of(entry, number::parse(argument)?),
        })
    }

    pub fn press(&mut self, key: Key) {
        self.error = None;
        let last = self.matches().len().saturating_sub(1);
        match (key, &mut self.topic) {
            (Key::Arrow(Direction::Down), Topic::Palette { selected }) => {
                *selected = last.min(*selected + 1)
            }
            (Key::Arrow(Direction::Up), Topic::Palette { selected }) => {
                *selected = selected.saturating_sub(1)
            }
            (Key::Tab, Topic::Palette { .. }) => self.complete(),
            _ => request(key).into_iter().for_each(|request| self.edit(request)),
        }
    }

    /// Inserts the first line of pasted text.
    pub fn paste(&mut self, text: &str) {
        const LONGEST: usize = 4096;
        let line = text.trim().split(['\n', '\r']).next().unwrap_or_default();
        line.chars().take(LONGEST).for_each(|c| self.press(Key::Char(c)));
    }

    fn complete(&mut self) {
        if let Some(entry) = self.entry() {
            let text = format!("{} {}", entry.name, self.name_and_argument().1);
            (self.input, self.topic) = (Input::new(text), Topic::Palette { selected: 0 });
        }
    }

    fn edit(&mut self, request: InputRequest) {
        if self.suggested && matches!(request, InputRequest::InsertChar(_)) {
            self.input.reset();
        }
        self.suggested = false;
        let name = self.name_and_argument().0.to_owned();
        self.input.handle(request);
        if matches!(self.topic, Topic::Palette { .. }) && name != self.name_and_argument().0 {
            self.topic = Topic::Palette { selected: 0 };
        }
    }
}

fn request(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(c) if !c.is_control() => InputRequest::InsertChar(c),
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Arrow(Direction::Left) => InputRequest::GoToPrevChar,
        Key::Arrow(Direction::Right) => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        _ => return None,
    })
}
