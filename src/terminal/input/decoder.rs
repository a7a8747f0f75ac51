//! Splits the bytes from a Unix terminal into characters, escape sequences and bracketed pastes.
//!
//! The Esc key sends the byte that also starts every sequence, and a network can cut a sequence
//! anywhere. Only the timing tells them apart.

use std::mem;
use std::time::Duration;

use lifelens::internal::MAX_BYTES;

use super::sequence::{self, ESC, Extent};
use super::translate::translate;
use super::{Input, Token};
use crate::app::input::key::Key;

/// How long a lone Esc waits before it acts as the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(10);
/// How long a key such as `[` waits, after an Esc that has acted, in case more of a sequence comes.
const TYPED_KEY_WAIT: Duration = Duration::from_millis(50);
/// How long after its start the tail of a sequence may come.
const TAIL_WAIT: Duration = Duration::from_millis(500);
/// The silence that ends a paste, or a sequence that cannot be keys, whose end never comes.
const GIVE_UP_WAIT: Duration = Duration::from_secs(2);

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence, of a character or of a paste's end marker.
    pending: Vec<u8>,
    /// What has become of the Esc at the start of `pending`.
    esc: PendingEsc,
    /// The text of the paste that is arriving.
    paste: Option<Vec<u8>>,
    last_arrival: Duration,
    tokens: Vec<Token>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum PendingEsc {
    #[default]
    Held,
    /// The Esc has acted as a key, and the bytes since then have come one at a time, as keys do.
    ActedBeforeSingleBytes,
    /// The Esc has acted as a key, and then several bytes came together.
    ActedBeforeTail,
}

impl Decoder {
    /// Decodes the bytes of one read, which arrived at the time `now`.
    pub fn feed(&mut self, mut bytes: &[u8], now: Duration) -> Vec<Token> {
        // Acknowledgements keep coming while a pattern runs, so they must neither separate an Esc
        // from its tail nor count as a break in a silence.
        while let Some(report) = sequence::find_device_attributes(bytes) {
            self.decode(&bytes[..report.start], now);
            self.acknowledge(&bytes[report.clone()]);
            bytes = &bytes[report.end..];
        }
        self.decode(bytes, now);
        mem::take(&mut self.tokens)
    }

    /// When [`Self::expire`] should be called, if no bytes have come by then.
    pub fn deadline(&self) -> Option<Duration> {
        let wait = match self.pending[..] {
            _ if self.paste.is_some() => GIVE_UP_WAIT,
            [] => return None,
            [ESC] if self.esc == PendingEsc::Held => ESC_WAIT,
            [ESC] => TAIL_WAIT,
            _ if self.looks_typed(&self.pending) => TYPED_KEY_WAIT,
            _ if sequence::is_unmistakable(&self.pending) => GIVE_UP_WAIT,
            _ => TAIL_WAIT,
        };
        Some(self.last_arrival + wait)
    }

    /// Stops waiting for the rest of whatever is incomplete.
    pub fn expire(&mut self) -> Vec<Token> {
        let pending = mem::take(&mut self.pending);
        match pending[..] {
            _ if self.paste.is_some() => {
                self.add_to_paste(pending.split(|&byte| byte == ESC).next().unwrap_or_default());
                self.finish_paste();
            }
            // The Esc stays pending, because its tail may still come.
            [ESC] if self.esc == PendingEsc::Held => {
                self.tokens.push(Token::Input(Input::Key(Key::Esc)));
                self.esc = PendingEsc::ActedBeforeSingleBytes;
                self.pending = pending;
            }
            [ESC, ..] => {
                let used = self.abandon_sequence(&pending);
                self.esc = PendingEsc::Held;
                self.pending = pending[used..].to_vec();
                self.decode_pending();
            }
            // Half of a character is no key.
            _ => {}
        }
        mem::take(&mut self.tokens)
    }

    fn decode(&mut self, bytes: &[u8], now: Duration) {
        if bytes.is_empty() {
            return;
        }
        if bytes.len() > 1 && self.esc == PendingEsc::ActedBeforeSingleBytes {
            self.esc = PendingEsc::ActedBeforeTail;
        }
        self.last_arrival = now;
        self.pending.extend(bytes);
        self.decode_pending();
    }

    /// Passes on a report of the device attributes, which may also say that the terminal has sixel.
    fn acknowledge(&mut self, report: &[u8]) {
        self.tokens.extend(translate(report).map(Token::Input));
        self.tokens.push(Token::Input(Input::Acknowledgement));
    }

    fn decode_pending(&mut self) {
        let mut pending = mem::take(&mut self.pending);
        let mut start = 0;
        while start < pending.len() {
            let rest = &pending[start..];
            let used = if self.paste.is_some() {
                self.decode_paste(rest)
            } else if rest[0] == ESC {
                self.decode_sequence(rest)
            } else {
                self.decode_character(rest)
            };
            if used == 0 {
                break;
            }
            self.esc = PendingEsc::Held;
            start += used;
        }
        pending.drain(..start);
        // The middle of a long string is of no use, but its last byte may be half of its end.
        if pending.len() > sequence::LONG_STRING {
            pending.drain(sequence::LONG_STRING..pending.len() - 1);
        }
        self.pending = pending;
    }

    /// Decodes the first character. Like the next two methods, this returns the number of bytes
    /// that it has used, which is 0 if it needs more.
    fn decode_character(&mut self, bytes: &[u8]) -> usize {
        let first_bytes = &bytes[..bytes.len().min(char::MAX_LEN_UTF8)];
        let Some(chunk) = first_bytes.utf8_chunks().next() else { return 0 };
        if let Some(character) = chunk.valid().chars().next() {
            self.tokens.push(Token::Char(character));
            return character.len_utf8();
        }
        let is_cut_short = str::from_utf8(first_bytes).is_err_and(|e| e.error_len().is_none());
        if is_cut_short { 0 } else { chunk.invalid().len() }
    }

    fn decode_sequence(&mut self, bytes: &[u8]) -> usize {
        let sequence = match sequence::extent(bytes) {
            Extent::Incomplete => return 0,
            Extent::Broken(length) => return self.abandon_sequence(&bytes[..length]),
            Extent::Complete(length) => &bytes[..length],
        };
        if sequence == PASTE_START {
            self.paste = Some(Vec::new());
        } else if sequence == PASTE_END {
            self.tokens.push(Token::LatePasteEnd);
        } else if sequence::find_device_attributes(sequence).is_some() {
            self.acknowledge(sequence);
        } else if let Some(input) = translate(sequence) {
            self.tokens.push(Token::Input(input));
        } else if self.looks_typed(sequence) {
            return self.abandon_sequence(sequence);
        }
        sequence.len()
    }

    fn decode_paste(&mut self, bytes: &[u8]) -> usize {
        if let Some(length) = memchr::memmem::find(bytes, PASTE_END) {
            self.add_to_paste(&bytes[..length]);
            self.finish_paste();
            return length + PASTE_END.len();
        }
        // The last few bytes may be the start of the end marker.
        let length = bytes.len().saturating_sub(PASTE_END.len() - 1);
        self.add_to_paste(&bytes[..length]);
        length
    }

    fn add_to_paste(&mut self, bytes: &[u8]) {
        // A paste that is over the limit will be refused, so the rest of it need not be kept.
        if let Some(paste) = &mut self.paste
            && paste.len() as u64 <= MAX_BYTES
        {
            paste.extend(bytes);
        }
    }

    fn finish_paste(&mut self) {
        let mut bytes = self.paste.take().unwrap_or_default();
        // An acknowledgement that was cut in two has not been taken out yet.
        while let Some(report) = sequence::find_device_attributes(&bytes) {
            self.acknowledge(bytes.drain(report).as_slice());
        }
        self.tokens.push(Token::Input(Input::Paste(String::from_utf8_lossy(&bytes).into_owned())));
    }

    /// Deals with bytes that began like a sequence but are none. They are dropped if they cannot
    /// be keys, and otherwise only the Esc is used. Returns the number of bytes used.
    fn abandon_sequence(&mut self, start: &[u8]) -> usize {
        if sequence::is_unmistakable(start) && !self.looks_typed(start) {
            return start.len();
        }
        if self.esc == PendingEsc::Held {
            self.tokens.push(Token::Input(Input::Key(Key::Esc)));
        }
        1
    }

    /// Whether these bytes came as a person types them: Esc, a pause, and then single keys.
    fn looks_typed(&self, bytes: &[u8]) -> bool {
        self.esc == PendingEsc::ActedBeforeSingleBytes && !sequence::has_marks_of_reply(bytes)
    }
}
