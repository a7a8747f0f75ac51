//! tmux ignores a program's own request to set the clipboard, unless its user has allowed that.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, thread};

/// Inside tmux, asks it to copy the text. Where that fails, nothing else can be done.
pub fn copy(text: String) {
    if env::var_os("TMUX").is_none() {
        return;
    }
    let mut command = Command::new("tmux");
    command.args(["load-buffer", "-w", "-"]);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    if let Ok(mut tmux) = command.spawn() {
        thread::spawn(move || {
            let _ = tmux.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
            tmux.wait()
        });
    }
}
