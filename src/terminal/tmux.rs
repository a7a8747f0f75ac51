//! Copying inside tmux, which ignores a program's own request to set the clipboard unless its user
//! has allowed that.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, thread};

/// Asks tmux to copy the text, if the program runs inside it. A failure has no remedy, and is ignored.
pub fn copy(text: String) {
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
