//! A line of text being typed, with choices: a command after `:`, or one command's argument.

pub mod choice;
pub mod field;
pub mod palette;
pub mod preview;
pub mod submission;

use std::time::Duration;
use std::{mem, ptr};

use tui_input::{Input, InputRequest};

use crate::app::action::Ticket;
use crate::app::commands::command::{Command, Group, Question};
use crate::app::dialogs::prompt::choice::{Choice, Menu, Source};
use crate::app::dialogs::prompt::field::{request, scroll};
pub use crate::app::dialogs::prompt::preview::Preview;
pub use crate::app::dialogs::prompt::submission::Submission;
use crate::app::input::key::Key;
use crate::text::message;

pub struct Prompt {
    pub topic: Topic,
    pub input: Input,
    /// Whether the text is still the suggestion, which typing replaces.
    pub suggested: bool,
    /// What was wrong with the text when it was last entered.
    pub error: Option<String>,
    pub choices: Vec<Choice>,
    pub selected: Option<usize>,
    pub preview: Option<Preview>,
    listing: Option<(Source, Listing)>,
    /// A key that needs the listing, and those typed after it.
    held: Vec<Key>,
}

#[derive(Clone, Copy)]
pub enum Topic {
    Palette(&'static [Group]),
    Argument(&'static Command),
}

enum Listing {
    Awaited(Ticket),
    Known(Vec<Choice>),
}

impl Prompt {
    pub fn new(topic: Topic, suggestion: &str) -> Self {
        let mut prompt = Self {
            topic,
            suggested: !suggestion.is_empty(),
            input: suggestion.into(),
            error: None,
            choices: Vec::new(),
            selected: None,
            preview: None,
            listing: None,
            held: Vec::new(),
        };
        prompt.refresh();
        prompt
    }

    pub fn menu(&self) -> Menu {
        match self.topic {
            Topic::Argument(command) => command.question().map_or(Menu::None, |asked| asked.menu),
            Topic::Palette(_) => Menu::None,
        }
    }

    /// The question that the text answers. In the palette there is one once an argument is due.
    pub fn question(&self) -> Option<&'static Question> {
        let is_due = matches!(self.topic, Topic::Argument(_)) || self.input.value().contains(' ');
        self.command().and_then(Command::question).filter(|_| is_due)
    }

    /// Whether the autosaves have been listed, and there are none.
    pub fn lacks_autosaves(&self) -> bool {
        self.menu() == Menu::Autosaves && self.listed().is_some_and(<[_]>::is_empty)
    }

    /// The command that Enter would run.
    fn command(&self) -> Option<&'static Command> {
        match (self.topic, self.choice()) {
            (Topic::Argument(command), _) | (_, Some(&Choice::Command(command))) => Some(command),
            _ => None,
        }
    }

    pub fn has_a_use_for(key: Key) -> bool {
        request(key).is_some() || scroll(key).is_some()
    }

    /// Returns what it has come to, if this key ends it.
    pub fn press(&mut self, key: Key) -> Option<Submission> {
        if self.must_hold(key) {
            self.held.push(key);
            return None;
        }
        self.error = None;
        match key {
            Key::Esc => return Some(Submission::Nothing),
            Key::Enter => return self.enter(),
            Key::Tab => self.complete(),
            _ if let Some(distance) = scroll(key) => self.select(distance),
            _ => request(key).into_iter().for_each(|request| self.edit(request)),
        }
        None
    }

    /// Inserts the first line of pasted text.
    pub fn paste(&mut self, text: &str) {
        const LONGEST: usize = 4096;
        let line = text.trim().split(['\n', '\r']).next().unwrap_or_default();
        line.chars().take(LONGEST).for_each(|c| drop(self.press(Key::Char(c))));
    }

    /// The list that its choices need, and that has not been asked for.
    pub fn wanted(&self) -> Option<Source> {
        self.source().filter(|source| self.listing.as_ref().is_none_or(|(had, _)| had != source))
    }

    pub fn expect(&mut self, source: Source, ticket: Ticket) {
        self.listing = Some((source, Listing::Awaited(ticket)));
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self.listing, Some((_, Listing::Awaited(awaited))) if awaited == ticket)
    }

    /// Takes the list that it awaits, and returns the keys that were held for it.
    pub fn offer(&mut self, listed: Vec<Choice>) -> Vec<Key> {
        if let Some((_, listing)) = &mut self.listing {
            *listing = Listing::Known(listed);
        }
        self.refresh();
        mem::take(&mut self.held)
    }

    pub fn animate(&mut self, now: Duration) {
        let Some(&Choice::Pattern(entry)) = self.choice() else { return self.preview = None };
        match self.preview.as_mut().filter(|preview| ptr::eq(preview.entry, entry)) {
            Some(preview) => preview.animate(now),
            None => self.preview = Some(Preview::new(entry, now)),
        }
    }

    fn choice(&self) -> Option<&Choice> {
        self.choices.get(self.selected?)
    }

    fn source(&self) -> Option<Source> {
        self.menu().source(self.input.value())
    }

    fn listed(&self) -> Option<&[Choice]> {
        match (self.source(), &self.listing) {
            (None, _) => Some(&[]),
            (Some(source), Some((had, Listing::Known(listed)))) if source == *had => Some(listed),
            _ => None,
        }
    }

    /// Esc is never held, so that a stuck disk traps nobody.
    fn must_hold(&self, key: Key) -> bool {
        let picks = key == Key::Enter && !self.menu().completes();
        let needs_list = key == Key::Tab || scroll(key).is_some() || picks;
        key != Key::Esc && (!self.held.is_empty() || needs_list && self.listed().is_none())
    }

    fn refresh(&mut self) {
        self.choices = match self.topic {
            Topic::Palette(groups) => palette::commands(groups, self.input.value())
                .into_iter()
                .map(Choice::Command)
                .collect(),
            _ => self.menu().choices(self.input.value(), self.listed().unwrap_or_default()),
        };
        self.selected = (!self.menu().completes()).then_some(0);
    }

    fn select(&mut self, distance: isize) {
        let last = self.choices.len().checked_sub(1);
        let next = self.selected.map_or(0, |selected| selected.saturating_add_signed(distance));
        self.selected = last.map(|last| next.min(last));
    }

    fn edit(&mut self, request: InputRequest) {
        if self.suggested && matches!(request, InputRequest::InsertChar(_)) {
            self.input.reset();
        }
        self.suggested = false;
        if self.input.handle(request).is_some_and(|changed| changed.value) {
            self.refresh();
            self.hand_over();
        }
    }

    fn set_text(&mut self, text: &str) {
        (self.input, self.suggested) = (text.into(), false);
        self.refresh();
        self.hand_over();
    }

    /// Once a command with choices of its own is named, its prompt takes over from the palette.
    fn hand_over(&mut self) {
        let text = self.input.value().trim_start().to_owned();
        if let (Topic::Palette(_), Some(command)) = (self.topic, self.command())
            && command.question().is_some_and(|asked| asked.menu != Menu::None)
            && let Some((_, argument)) = text.split_once(' ')
        {
            self.topic = Topic::Argument(command);
            self.set_text(argument);
        }
    }

    fn complete(&mut self) {
        match (self.topic, self.choice()) {
            (Topic::Palette(groups), Some(Choice::Command(command))) => {
                let (_, argument) = palette::name_and_argument(groups, self.input.value());
                self.set_text(&format!("{} {argument}", command.name));
            }
            _ if self.menu().completes() => self.complete_name(),
            _ => self.select(1),
        }
    }

    /// As in a shell: as far as all choices agree, and then through them in turn.
    fn complete_name(&mut self) {
        let Some(common) = choice::common_start(&self.choices) else { return };
        let (folder, begun) = choice::split(self.input.value());
        if common.len() > begun.len() {
            self.set_text(&format!("{folder}{common}"));
        } else {
            self.selected = Some(self.selected.map_or(0, |at| (at + 1) % self.choices.len()));
        }
    }

    fn enter(&mut self) -> Option<Submission> {
        if let Some(Choice::Name(name)) = self.choice() {
            let path = format!("{}{name}", choice::split(self.input.value()).0);
            self.set_text(&path);
        }
        if self.menu().completes() && self.input.value().ends_with(std::path::is_separator) {
            return None;
        }
        self.submission().inspect_err(|error| self.error = Some(message::error_line(error))).ok()
    }
}
