//! The streams that are open before the program starts: standard input, and the descriptors that
//! names such as `/dev/stdout` lead to.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal};
use std::path::Path;

/// Opens `path` for writing if it is the name of an open descriptor, such as `/dev/fd/3`.
///
/// The shell has already emptied the file behind the descriptor, or else wants it added to.
#[cfg(unix)]
pub(super) fn open_descriptor(path: &Path) -> Option<io::Result<File>> {
    use std::fs;
    use std::os::fd::AsFd;

    let folder = fs::canonicalize(path.parent()?.join(".")).ok()?;
    let is_own = ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"]
        .into_iter()
        .any(|own| fs::canonicalize(own).is_ok_and(|own| own == folder));
    let is_of_any_process = folder.starts_with("/proc") && folder.ends_with("fd");
    if !is_own && !is_of_any_process {
        return None;
    }
    // A duplicate shares its position with the shell, so that later output goes after this one.
    // Safe Rust can duplicate only the standard streams.
    Some(match path.file_name()?.to_str() {
        Some("1") if is_own => io::stdout().as_fd().try_clone_to_owned().map(File::from),
        Some("2") if is_own => io::stderr().as_fd().try_clone_to_owned().map(File::from),
        _ => File::options().append(true).open(path),
    })
}

#[cfg(not(unix))]
pub(super) fn open_descriptor(_: &Path) -> Option<io::Result<File>> {
    None
}

/// Adds to `pattern` the `#` lines and blank lines that follow it on standard input, and any rule
/// file after those.
///
/// A typed pattern ends at once, and so does one in a pipe whose writer is waiting for an answer.
pub(super) fn read_trailing_comments(
    stdin: &mut impl BufRead,
    pattern: &mut Vec<u8>,
) -> io::Result<()> {
    if io::stdin().is_terminal() {
        return Ok(());
    }
    let mut is_below_comment = false;
    while is_stdin_ready() {
        match stdin.fill_buf()?.first() {
            Some(b'#') => is_below_comment = true,
            Some(b'\r' | b'\n') => is_below_comment = false,
            // A rule file runs to the end of the input.
            Some(b'@') => return stdin.read_to_end(pattern).map(drop),
            // The parser needs the header of a second pattern, to tell whose comments these are.
            Some(b'x') if is_below_comment => is_below_comment = false,
            _ => break,
        }
        stdin.read_until(b'\n', pattern)?;
    }
    Ok(())
}

/// Whether standard input has more to read or has ended, if need be after a short wait.
#[cfg(unix)]
fn is_stdin_ready() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    const WAIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };
    poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], Some(&WAIT)).is_ok_and(|ready| ready > 0)
}

/// Without `poll`, a read might wait for ever.
#[cfg(not(unix))]
fn is_stdin_ready() -> bool {
    false
}
