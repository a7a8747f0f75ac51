//! Turns the bytes of an output into the lines that a terminal would have shown one after another.

use std::mem;

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use lifelens::internal::decode_text;

use super::error::{MAX_LINES, MAX_OUTPUT_BYTES, OutputError};

/// The characters that print as empty space.
pub const BLANKS: [char; 2] = [' ', '\t'];

/// The text of the line that stands for a clearing of the screen. No row can contain a form feed,
/// so this line ends a board.
const CLEARED_SCREEN: &str = "\x0c";

/// A line without its escape sequences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The number of the line in the file, counted from 1.
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub fn lines(output: &[u8]) -> Result<Vec<Line>, OutputError> {
    if output.len() > MAX_OUTPUT_BYTES {
        return Err(OutputError::TooLarge);
    }
    let text = decode_text(output)?;
    let mut parser = Parser::<DefaultCharAccumulator>::new();
    let mut screen = LineCollector { lines: Vec::new(), current: String::new(), number: 1 };
    for byte in text.trim_end().bytes().chain(trailing_blanks(output)) {
        // A line break ends any escape sequence, so that a broken one cannot hide the later boards.
        if byte == b'\n' {
            parser = Parser::default();
            screen.end_line();
            screen.number += 1;
        } else {
            parser.advance(&mut screen, byte);
        }
        if screen.lines.len() > MAX_LINES {
            return Err(OutputError::TooManyLines);
        }
    }
    screen.end_started_line();
    Ok(screen.lines)
}

/// The white space at the end of the output. Decoding may drop it, but it can be dead cells.
fn trailing_blanks(output: &[u8]) -> impl Iterator<Item = u8> {
    // In UTF-16, each of these characters comes with a zero byte.
    let length = output.iter().rev().take_while(|byte| b" \t\r\n\0".contains(byte)).count();
    output[output.len() - length..].iter().copied().filter(|byte| !b"\r\0".contains(byte))
}

/// Collects the lines as the parser of escape sequences reports their characters.
struct LineCollector {
    lines: Vec<Line>,
    current: String,
    /// The number of the current line in the file.
    number: usize,
}

impl LineCollector {
    fn end_line(&mut self) {
        self.lines.push(Line { number: self.number, text: mem::take(&mut self.current) });
    }

    fn end_started_line(&mut self) {
        if !self.current.is_empty() {
            self.end_line();
        }
    }

    fn clear(&mut self) {
        self.end_started_line();
        self.current.push_str(CLEARED_SCREEN);
        self.end_line();
    }
}

impl Perform for LineCollector {
    fn print(&mut self, character: char) {
        self.current.push(character);
    }

    fn execute(&mut self, control: u8) {
        match control {
            b'\t' => self.current.push('\t'),
            b'\x0c' => self.clear(),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: u8) {
        let row = params.iter().flatten().next().copied().unwrap_or(1);
        match action {
            // These move the cursor to a row below the first.
            b'H' | b'f' if row > 1 => self.end_started_line(),
            // These erase the screen, or move the cursor up to draw over the previous board.
            b'J' | b'H' | b'f' | b'A' | b'F' => self.clear(),
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, action: u8) {
        // `ESC c` resets the terminal.
        if action == b'c' {
            self.clear();
        }
    }
}
