//! The prompt: a line of text with a list of choices above it.
//!
//! A prompt is either the command palette, or the question for one command's argument. The gallery
//! and the other pickers are such questions.

mod answer;
pub mod choice;
mod completion;
pub mod field;
mod file_preview;
mod library;
mod listing;
mod palette;
mod rules;

use lifelens::internal::UserLibrary;

use super::list::{List, RowKeys};
use super::preview::Preview;
use super::reply::DialogReply;
use crate::app::commands::command::Command;
use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::invocation::{CommandId, Invocation};
use crate::app::commands::questions::{ChoiceSource, Question, QuestionContext};
use crate::app::input::click::ListRow;
use crate::app::input::key::{Direction, Key};
use crate::app::jobs::files::rule::RuleContext;
use crate::app::patterns::gallery::{ListDirection, Section};
use crate::app::tools::brush::Brush;
use crate::files::dropped;
use choice::Choice;
use field::TextField;
use file_preview::RequestedPreview;
use library::Subject;
pub use listing::HeldInput;
use listing::RequestedListing;

/// The choices that PageUp and PageDown move by.
const PAGE: u16 = 8;

/// The most characters that one paste inserts.
const MAX_PASTE_LENGTH: usize = 4096;

/// The open prompt.
pub struct Prompt {
    kind: PromptKind,
    field: TextField,
    /// What was wrong with the text when Enter was last pressed.
    error: Option<String>,
    choices: Vec<Choice>,
    list: List,
    /// The part of the library that is listed while nothing is typed.
    section: Section,
    user_library: UserLibrary,
    /// Whether the user's library is still being indexed.
    awaits_user_library: bool,
    /// The world's rule, and the state that is drawn.
    brush: Option<Brush>,
    rule_context: Option<RuleContext>,
    preview: Option<Preview<Subject>>,
    file_preview: Option<RequestedPreview>,
    listing: Option<RequestedListing>,
    /// A key that cannot act until the listing arrives, and the input that came after it.
    held_input: Vec<HeldInput>,
}

#[derive(Clone, Copy)]
pub enum PromptKind {
    Palette,
    Argument(&'static Command),
}

impl Prompt {
    pub fn palette() -> Self {
        Self::new(PromptKind::Palette, "")
    }

    /// The prompt that asks for the argument of `command`.
    pub fn asking_for(command: &'static Command, context: &QuestionContext) -> Self {
        let suggestion = command.question().map(|question| (question.suggest)(context));
        Self::new(PromptKind::Argument(command), &suggestion.unwrap_or_default())
    }

    fn new(kind: PromptKind, suggestion: &str) -> Self {
        let mut prompt = Self {
            kind,
            field: TextField::with_suggestion(suggestion),
            error: None,
            choices: Vec::new(),
            list: List::new(PAGE),
            section: Section::All,
            user_library: UserLibrary::default(),
            awaits_user_library: false,
            brush: None,
            rule_context: None,
            preview: None,
            file_preview: None,
            listing: None,
            held_input: Vec::new(),
        };
        prompt.refresh_choices();
        prompt
    }

    pub fn kind(&self) -> PromptKind {
        self.kind
    }

    pub fn field(&self) -> &TextField {
        &self.field
    }

    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The index of the selected choice. No completion of a path is selected until the user picks one.
    pub fn selected(&self) -> Option<usize> {
        let initial = match self.choice_source() {
            ChoiceSource::Files | ChoiceSource::FilesAndPatterns => None,
            ChoiceSource::Rules => self.initial_rule_row(),
            ChoiceSource::States => Some(self.initial_state_row()),
            _ => Some(0),
        };
        self.list.moves().row(initial, self.choices.len())
    }

    pub fn list(&self) -> &List {
        &self.list
    }

    /// Whether the prompt shows a preview of the selected choice beside its list.
    pub fn is_picker(&self) -> bool {
        !matches!(
            self.choice_source(),
            ChoiceSource::None | ChoiceSource::Files | ChoiceSource::States
        )
    }

    pub fn choice_source(&self) -> ChoiceSource {
        match self.kind {
            PromptKind::Argument(command) => {
                command.question().map_or(ChoiceSource::None, |question| question.choices)
            }
            PromptKind::Palette => ChoiceSource::None,
        }
    }

    /// Says what the argument should be. The palette says so once a space follows the command.
    pub fn explanation(&self, context: &QuestionContext) -> Option<String> {
        if self.choice_source() == ChoiceSource::Autosaves
            && self.listed().is_some_and(<[_]>::is_empty)
        {
            return Some("Nothing has been autosaved yet".into());
        }
        if let Some(explanation) = self.section().and_then(Section::explanation) {
            return Some(explanation.into());
        }
        if matches!(self.kind, PromptKind::Palette) && !self.field.text().contains(' ') {
            return None;
        }
        Some((self.question()?.explain)(context))
    }

    pub(super) fn claims(key: Key) -> bool {
        TextField::handles(key) || Self::moves_selection(key)
    }

    pub(super) fn press(&mut self, key: Key) -> DialogReply {
        if self.must_hold(key) {
            self.held_input.push(HeldInput::Key(key));
            return DialogReply::StayOpen;
        }
        self.error = None;
        match key {
            Key::Esc => return DialogReply::Close,
            Key::Enter => return self.enter(),
            Key::Tab => self.complete(),
            Key::ShiftTab => self.list.move_by(-1),
            Key::Arrow(Direction::Left) if self.section().is_some() => {
                self.change_section(ListDirection::Previous)
            }
            Key::Arrow(Direction::Right) if self.section().is_some() => {
                self.change_section(ListDirection::Next)
            }
            _ if self.list.press(key, RowKeys::CtrlPAndN) => {}
            _ => {
                if self.field.press(key) {
                    self.text_changed();
                }
            }
        }
        DialogReply::StayOpen
    }

    /// Selects and accepts a choice. A picker accepts only the choice whose preview it shows already.
    pub(super) fn click(&mut self, row: ListRow) -> DialogReply {
        // The choices may have changed since they were drawn.
        if row.index >= self.choices.len() || !self.held_input.is_empty() {
            return DialogReply::StayOpen;
        }
        let shows_preview_first = self.is_picker() && self.selected() != Some(row.index);
        self.list.select(row);
        if shows_preview_first { DialogReply::StayOpen } else { self.press(Key::Enter) }
    }

    /// Handles pasted text. A file that is dropped on the empty prompt of `open` opens at once. In
    /// any other prompt for a file, its path is typed without the terminal's quotes and escapes.
    pub(super) fn paste(&mut self, text: &str) -> DialogReply {
        if !self.held_input.is_empty() {
            self.held_input.push(HeldInput::Paste(text.to_owned()));
            return DialogReply::StayOpen;
        }
        match &dropped::paths(text)[..] {
            // A path without an extension may be a folder, after which the user types a name.
            [path] if self.awaits_file_to_open() && path.extension().is_some() => {
                return DialogReply::Run(Invocation::Open(path.clone()));
            }
            [path] if self.completes_paths() => self.type_first_line(&path.to_string_lossy()),
            _ => self.type_first_line(text),
        }
        DialogReply::StayOpen
    }

    fn awaits_file_to_open(&self) -> bool {
        matches!(self.kind, PromptKind::Argument(command) if command.id() == CommandId::Open)
            && self.field.text().is_empty()
    }

    fn type_first_line(&mut self, text: &str) {
        let line = text.trim().split(['\n', '\r']).next().unwrap_or_default();
        for character in line.chars().take(MAX_PASTE_LENGTH) {
            // A character never closes the prompt, so the reply says nothing new.
            let _ = self.press(Key::Char(character));
        }
    }

    pub(super) fn hints(&self) -> Hints {
        let complete = Hint::fixed(Key::Tab, "complete");
        let (optional, enter_label) = match (self.kind, self.choice_source()) {
            (PromptKind::Palette, _) | (_, ChoiceSource::Files) => {
                (vec![complete, List::hint()], "confirm")
            }
            (_, ChoiceSource::FilesAndPatterns) => (vec![complete, List::hint()], "open"),
            (_, ChoiceSource::Patterns) => (self.library_hints(), "pick up"),
            (_, ChoiceSource::Gallery) => (self.library_hints(), "open and run"),
            (_, ChoiceSource::Autosaves) => (vec![List::hint()], "open"),
            (_, ChoiceSource::Rules | ChoiceSource::States) => (vec![List::hint()], "confirm"),
            (_, ChoiceSource::None) => (Vec::new(), "confirm"),
        };
        let pinned = vec![Hint::fixed(Key::Enter, enter_label), Hint::fixed(Key::Esc, "cancel")];
        Hints { optional, pinned }
    }

    fn library_hints(&self) -> Vec<Hint> {
        let mut hints = vec![List::hint()];
        if self.section().is_some() {
            hints.push(Hint::left_and_right("kind"));
        }
        hints
    }

    fn moves_selection(key: Key) -> bool {
        RowKeys::CtrlPAndN.distance(key, PAGE).is_some()
    }

    fn completes_paths(&self) -> bool {
        choice::completes_paths(self.choice_source())
    }

    pub fn selected_choice(&self) -> Option<&Choice> {
        self.choices.get(self.selected()?)
    }

    /// The command that Enter would run.
    fn command(&self) -> Option<&'static Command> {
        match (self.kind, self.selected_choice()) {
            (PromptKind::Argument(command), _) | (_, Some(&Choice::Command(command))) => {
                Some(command)
            }
            _ => None,
        }
    }

    fn question(&self) -> Option<&'static Question> {
        self.command()?.question()
    }

    fn refresh_choices(&mut self) {
        let text = self.field.text();
        self.choices = match self.kind {
            PromptKind::Palette => {
                palette::matching_commands(text).into_iter().map(Choice::Command).collect()
            }
            PromptKind::Argument(_) if self.lists_rules() => self.rule_choices(),
            PromptKind::Argument(_) if self.lists_states() => self.state_choices(),
            PromptKind::Argument(_) => choice::matching(
                self.choice_source(),
                text,
                self.section,
                &self.user_library,
                self.listed().unwrap_or_default(),
            ),
        };
        self.list.reset();
    }

    fn set_text(&mut self, text: &str) {
        self.field = TextField::with_text(text);
        self.text_changed();
    }

    fn text_changed(&mut self) {
        self.refresh_choices();
        // Once the palette names a command that has choices of its own, it becomes that command's
        // prompt, so that `:open ` completes file names as `o` does.
        let text = self.field.text().trim_start().to_owned();
        if let PromptKind::Palette = self.kind
            && let Some(command) = self.command()
            && command.question().is_some_and(|question| question.choices != ChoiceSource::None)
            && let Some((_, argument)) = text.split_once(' ')
        {
            self.kind = PromptKind::Argument(command);
            self.set_text(argument);
        }
    }
}
