//! Copying to the system's clipboard by way of the terminal, which works over SSH too.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, thread};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::capabilities::Multiplexer;

/// GNU screen shows a string as text once it passes 768 bytes, and older versions at 256.
const SCREEN_PIECE_BYTES: usize = 240;

/// The escape codes that ask the terminal to copy `text`.
pub fn request(text: &str, multiplexer: Option<Multiplexer>) -> Vec<u8> {
    let request = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text)).into_bytes();
    if multiplexer == Some(Multiplexer::GnuScreen) {
        passed_through_screen(&request)
    } else {
        request
    }
}

/// Wraps `request` in the short strings that GNU screen hands on to its own terminal unread.
fn passed_through_screen(request: &[u8]) -> Vec<u8> {
    let pieces = request.chunks(SCREEN_PIECE_BYTES);
    pieces.flat_map(|piece| [b"\x1bP", piece, b"\x1b\\"].concat()).collect()
}

/// Asks tmux to copy the text, if the program runs inside it. tmux ignores [`request`] unless its
/// user has allowed that. A failure has no remedy, and is ignored.
pub fn copy_with_tmux(text: String) {
    if env::var_os("TMUX").is_none() {
        return;
    }
    let mut command = Command::new("tmux");
    command.args(["load-buffer", "-w", "-"]);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    if let Ok(mut tmux) = command.spawn() {
        thread::spawn(move || {
            if let Some(mut input) = tmux.stdin.take() {
                let _ = input.write_all(text.as_bytes());
            }
            tmux.wait()
        });
    }
}
