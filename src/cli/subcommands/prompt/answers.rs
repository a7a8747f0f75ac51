//! The answers of a dialogue, word by word from standard input.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use lifelens::Location;
use lifelens::internal::split_words;

use crate::text::message;

/// No dialogue has longer lines; an endless one must not fill the memory.
const MAX_LINE_BYTES: u64 = 1 << 26;

#[derive(Default)]
pub struct AnswerReader {
    /// What is left of the latest line, with the column of each word.
    words: VecDeque<(usize, String)>,
    line: usize,
    /// The column of the latest word.
    column: usize,
    ended: bool,
}

impl AnswerReader {
    pub fn print(text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Says a line only to someone who is typing. A transcript stays as the exercise has it.
    pub fn print_if_interactive(line: &str) -> io::Result<()> {
        if io::stdin().is_terminal() { Self::print(&format!("{line}\n")) } else { Ok(()) }
    }

    /// The same, and the rest of what they typed is dropped.
    pub fn reject_line(&mut self, line: &str) -> io::Result<()> {
        self.words.retain(|_| !io::stdin().is_terminal());
        Self::print_if_interactive(line)
    }

    pub fn ask<T>(&mut self, question: &str, read: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        Self::print(question)?;
        self.read_until_valid(question, read)
    }

    /// At a terminal a bad answer is explained and asked for `again`; from a pipe it is an error.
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

    pub fn number<N: FromStr>(&mut self, what: &str) -> Result<N> {
        loop {
            let word = self.word()?.with_context(|| format!("it ends where {what} should be"))?;
            if !word.is_empty() {
                return word.parse().map_err(|_| anyhow!("expected {what}, but found {word:?}"));
            }
        }
    }

    /// The next word, until the input ends. At a terminal a blank line is an empty word.
    pub fn word(&mut self) -> Result<Option<String>> {
        while self.words.is_empty() && !self.ended {
            self.read_line()?;
        }
        Ok(self.words.pop_front().map(|(column, word)| {
            self.column = column;
            word
        }))
    }

    fn read_line(&mut self) -> Result<()> {
        let mut bytes = Vec::new();
        // Until a line has come, a failure counts as the end: asking again would not mend it.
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
