//! What a terminal sends for special keys, pastes and the mouse.
//!
//! The tests write other keys as themselves, with `\r` for Enter and `\t` for Tab. A number before
//! a key is its count, so `4g` steps four generations. `docs/keys.md` lists every key.

pub const ESC: &str = "\x1b";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const DELETE: &str = "\x1b[3~";
pub const F10: &str = "\x1b[21~";
pub const CTRL_C: &str = "\x03";
pub const CTRL_Z: &str = "\x1a";

/// `text` as a bracketed paste.
pub fn paste(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// A press of the left button, a drag along `row`, and a release. Positions count from 1.
pub fn drag(row: u16, from_col: u16, to_col: u16) -> String {
    format!("\x1b[<0;{from_col};{row}M\x1b[<32;{to_col};{row}M\x1b[<0;{to_col};{row}m")
}

/// One notch of the mouse wheel, downwards.
pub fn wheel_down(row: u16, col: u16) -> String {
    format!("\x1b[<65;{col};{row}M")
}
