//! The line of text that is being typed in a prompt.

use tui_input::{Input, InputRequest};

use crate::app::input::key::{Direction, Key};

/// An editable line, which may start with a suggestion.
pub struct TextField {
    input: Input,
    /// Whether the text is still the suggestion, which the first typed character replaces.
    is_suggestion: bool,
}

impl TextField {
    pub(super) fn with_suggestion(suggestion: &str) -> Self {
        Self { input: suggestion.into(), is_suggestion: !suggestion.is_empty() }
    }

    pub fn with_text(text: &str) -> Self {
        Self { input: text.into(), is_suggestion: false }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_suggestion(&self) -> bool {
        self.is_suggestion
    }

    /// The column of the caret, counted from the start of the text.
    pub fn caret_column(&self) -> usize {
        self.input.visual_cursor()
    }

    /// The columns that must scroll off the left for the caret to stay within `width`.
    pub fn scroll_for(&self, width: usize) -> usize {
        self.input.visual_scroll(width)
    }

    pub(super) fn handles(key: Key) -> bool {
        edit_for(key).is_some()
    }

    /// Handles a key that edits the line or moves the caret. Returns whether the text changed.
    pub fn press(&mut self, key: Key) -> bool {
        let Some(edit) = edit_for(key) else { return false };
        if self.is_suggestion && matches!(edit, InputRequest::InsertChar(_)) {
            self.input.reset();
        }
        self.is_suggestion = false;
        self.input.handle(edit).is_some_and(|changed| changed.value)
    }
}

/// What a key does to the line. The Ctrl keys are those of a shell.
fn edit_for(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(c) if !c.is_control() => InputRequest::InsertChar(c),
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete | Key::ShiftDelete => InputRequest::DeleteNextChar,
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
