//! Asks the questions of `lifelens prompt`, and reads the answers word by word from standard input.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use lifelens::Location;
use lifelens::internal::split_words;

use crate::text::message;

/// The limit on the length of a line, so that an endless line cannot fill the memory.
const MAX_LINE_BYTES: u64 = 1 << 26;

/// The answer to a question that takes one character.
pub enum CharacterAnswer {
    Character(char),
    /// Someone pressed Enter at a terminal and typed nothing else.
    BlankLine,
    EndOfInput,
}

/// Reads words from standard input, and remembers their positions for error messages.
#[derive(Default)]
pub struct AnswerReader {
    /// The unread words of the latest line, each with its column.
    words: VecDeque<(usize, String)>,
    /// The unread characters of a word that is being read one character at a time.
    characters: VecDeque<char>,
    /// The number of the latest line, counted from 1.
    line: usize,
    /// The column of the latest word.
    column: usize,
    /// Whether the input has ended, or can no longer be read.
    ended: bool,
}

impl AnswerReader {
    /// Prints `text` at once, even if it does not end a line.
    pub fn print(text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Prints a line only if someone is typing the answers. With piped answers, the output must be
    /// exactly the transcript that the exercise specifies.
    pub fn print_if_interactive(line: &str) -> io::Result<()> {
        if io::stdin().is_terminal() { Self::print(&format!("{line}\n")) } else { Ok(()) }
    }

    /// If someone is typing the answers, drops the rest of the line that they typed and prints
    /// `explanation`.
    pub fn reject_line(&mut self, explanation: &str) -> io::Result<()> {
        if io::stdin().is_terminal() {
            self.words.clear();
            self.characters.clear();
        }
        Self::print_if_interactive(explanation)
    }

    /// Prints `question`, and reads its answer as [`Self::read_until_valid`] does.
    pub fn ask<T>(&mut self, question: &str, read: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        Self::print(question)?;
        self.read_until_valid(question, read)
    }

    /// Reads an answer with `read`. At a terminal, a bad answer is explained and followed by
    /// `retry_question`. From a pipe, a bad answer is an error.
    pub fn read_until_valid<T>(
        &mut self,
        retry_question: &str,
        read: impl Fn(&mut Self) -> Result<T>,
    ) -> Result<T> {
        loop {
            match read(self) {
                Ok(answer) => return Ok(answer),
                Err(error) if self.ended => return Err(error.context("standard input")),
                Err(error) if io::stdin().is_terminal() => {
                    self.words.clear();
                    Self::print(&format!(
                        "Sorry, {}.\n{retry_question}",
                        message::error_line(&error)
                    ))?;
                }
                Err(error) => {
                    let location = Location { line: self.line, column: self.column };
                    return Err(error.context(format!("standard input, {location}")));
                }
            }
        }
    }

    /// Reads the next word as a number, skipping blank lines. `what` names the number in an error.
    pub fn number<N: FromStr>(&mut self, what: &str) -> Result<N> {
        loop {
            let word = self.word()?.with_context(|| format!("it ends where {what} should be"))?;
            if !word.is_empty() {
                return word.parse().map_err(|_| anyhow!("expected {what}, but found {word:?}"));
            }
        }
    }

    /// Reads the next character that is not white space, as `cin >> c` does in C++.
    pub fn character(&mut self) -> Result<CharacterAnswer> {
        if self.characters.is_empty() {
            let Some(word) = self.word()? else { return Ok(CharacterAnswer::EndOfInput) };
            self.characters.extend(word.chars());
        }
        Ok(self
            .characters
            .pop_front()
            .map_or(CharacterAnswer::BlankLine, CharacterAnswer::Character))
    }

    /// Reads the next word, or `None` at the end of the input. At a terminal, a blank line counts
    /// as an empty word.
    fn word(&mut self) -> Result<Option<String>> {
        while self.words.is_empty() && !self.ended {
            self.read_line()?;
        }
        let Some((column, word)) = self.words.pop_front() else { return Ok(None) };
        self.column = column;
        Ok(Some(word))
    }

    /// Reads one line, and queues its words.
    fn read_line(&mut self) -> Result<()> {
        let mut bytes = Vec::new();
        // A failure to read counts as the end of the input, because asking again would not help.
        self.ended = true;
        let length = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        ensure!((length as u64) < MAX_LINE_BYTES, "a line is longer than the limit of 64 MiB");
        self.ended = length == 0;
        self.line += 1;

        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}');
        let column = |word: &str| word.as_ptr().addr() - line.as_ptr().addr() + 1;
        self.words.extend(split_words(line).map(|word| (column(word), word.to_owned())));
        if self.words.is_empty() && !self.ended && io::stdin().is_terminal() {
            self.words.push_back((1, String::new()));
        }
        Ok(())
    }
}
