//! The dialog that shows and edits a pattern's name, author and comments.

use lifelens::Notes;

use super::list::RowKeys;
use super::prompt::field::TextField;
use super::reply::DialogReply;
use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::request::Request;
use crate::app::input::key::Key;
use crate::app::tab::document::{Document, Revision};

/// The index of the first comment among the lines. The name and the author come before it.
pub const FIRST_COMMENT: usize = 2;

/// The lines that PageUp and PageDown move by.
const PAGE: u16 = 8;

/// The most characters that one paste inserts.
const MAX_PASTE_LENGTH: usize = 4096;

/// The notes as they are being edited.
pub struct NotesEditor {
    /// The id of the document that the notes belong to.
    document: Revision,
    /// The name, the author and the comments. The last line is blank, for a new comment.
    lines: Vec<String>,
    /// The index of the line that `field` edits.
    current: usize,
    field: TextField,
    is_changed: bool,
}

impl NotesEditor {
    pub fn new(document: &Document) -> Self {
        let notes = document.notes();
        let heading = [notes.name(), notes.author()].map(Option::unwrap_or_default);
        let lines: Vec<_> =
            heading.into_iter().chain(notes.comments()).chain([""]).map(str::to_owned).collect();
        let field = TextField::with_text(&lines[0]);
        Self { document: document.id(), lines, current: 0, field, is_changed: false }
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn field(&self) -> &TextField {
        &self.field
    }

    pub(super) fn press(&mut self, key: Key) -> DialogReply {
        let is_blank_comment = self.current > FIRST_COMMENT && self.field.text().is_empty();
        match key {
            Key::Enter if self.is_changed => {
                return DialogReply::Submit(Request::SetNotes(self.document, self.notes()));
            }
            Key::Enter | Key::Esc => return DialogReply::Close,
            Key::Tab => self.move_by(1),
            Key::ShiftTab => self.move_by(-1),
            Key::Backspace if is_blank_comment => self.remove_blank_line(),
            _ => match RowKeys::CtrlPAndN.distance(key, PAGE) {
                Some(distance) => self.move_by(distance),
                None => self.edit(key),
            },
        }
        DialogReply::StayOpen
    }

    /// Types pasted text. Each line of it after the first becomes a new comment.
    pub(super) fn paste(&mut self, text: &str) {
        let text: String =
            text.trim().replace("\r\n", "\n").chars().take(MAX_PASTE_LENGTH).collect();
        for character in text.chars() {
            if matches!(character, '\n' | '\r') {
                let next = (self.current + 1).max(FIRST_COMMENT);
                self.lines.insert(next, String::new());
                self.go_to(next);
            } else {
                self.edit(Key::Char(character));
            }
        }
    }

    pub(super) fn hints() -> Hints {
        Hints {
            optional: vec![Hint::up_and_down("another line")],
            pinned: vec![Hint::fixed(Key::Enter, "confirm"), Hint::fixed(Key::Esc, "cancel")],
        }
    }

    fn edit(&mut self, key: Key) {
        if !self.field.press(key) {
            return;
        }
        self.is_changed = true;
        self.lines[self.current] = self.field.text().to_owned();
        if self.current + 1 == self.lines.len() {
            self.lines.push(String::new());
        }
    }

    fn remove_blank_line(&mut self) {
        if self.current + 1 < self.lines.len() {
            self.lines.remove(self.current);
            self.is_changed = true;
        }
        self.go_to(self.current - 1);
    }

    fn move_by(&mut self, distance: isize) {
        self.go_to(self.current.saturating_add_signed(distance).min(self.lines.len() - 1));
    }

    fn go_to(&mut self, line: usize) {
        self.current = line;
        self.field = TextField::with_text(&self.lines[line]);
    }

    fn notes(&self) -> Notes {
        let comments = &self.lines[FIRST_COMMENT..];
        let count =
            comments.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);
        Notes::new(&self.lines[0], &self.lines[1], comments[..count].iter().map(String::as_str))
    }
}
