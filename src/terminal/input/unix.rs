//! The thread that reads the bytes of a Unix terminal.

use std::fs::File;
use std::io::{self, IsTerminal, PipeReader, PipeWriter, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, pollfd};
use rustix::termios::{QueueSelector, tcflush};

use super::Input;
use super::parser::InputParser;

/// Reads the terminal until it is dropped. It must be dropped before the shell gets the terminal
/// back, or it would take what is typed there.
pub struct InputThread {
    /// Closing this pipe tells the thread to end.
    stop: Option<PipeWriter>,
    thread: Option<JoinHandle<()>>,
}

impl InputThread {
    /// Starts the thread. An error, such as the terminal's going away, is the last that it sends.
    pub fn start(send: impl Fn(io::Result<Input>) + Send + 'static) -> io::Result<Self> {
        let terminal = if io::stdin().is_terminal() {
            File::from(io::stdin().as_fd().try_clone_to_owned()?)
        } else {
            File::open("/dev/tty")?
        };
        let (stopped, stop) = io::pipe()?;
        let thread = thread::spawn(move || {
            if let Err(error) = read_until_stopped(terminal, &stopped, &send) {
                send(Err(error));
            }
        });
        Ok(Self { stop: Some(stop), thread: Some(thread) })
    }
}

impl Drop for InputThread {
    fn drop(&mut self) {
        self.stop = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn read_until_stopped(
    mut terminal: File,
    stopped: &PipeReader,
    send: &impl Fn(io::Result<Input>),
) -> io::Result<()> {
    let start = Instant::now();
    let mut parser = InputParser::default();
    let mut buffer = vec![0; 1 << 16];
    loop {
        // `poll` counts whole milliseconds, and would spin if the last one were rounded away.
        let timeout = parser
            .deadline()
            .map(|due| due.saturating_sub(start.elapsed()) + Duration::from_micros(999));
        let mut sources = [terminal.as_raw_fd(), stopped.as_raw_fd()].map(|fd| pollfd {
            fd,
            events: POLLIN,
            revents: 0,
        });
        // This crate's `poll` works on macOS too, where the system's cannot wait for a terminal.
        match filedescriptor::poll(&mut sources, timeout) {
            Ok(_) => {}
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == io::ErrorKind::Interrupted =>
            {
                continue;
            }
            Err(error) => return Err(io::Error::other(error)),
        }
        let [has_input, is_stopped] = sources.map(|source| source.revents != 0);
        if is_stopped {
            return Ok(());
        }
        // A wait expires only if no bytes are there. On a busy machine this thread may run late,
        // and that must not look like a gap in the input.
        let inputs = if has_input {
            match terminal.read(&mut buffer) {
                Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Ok(length) => parser.feed(&buffer[..length], start.elapsed()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            }
        } else {
            parser.expire(start.elapsed())
        };
        for input in inputs {
            send(Ok(input));
        }
    }
}

/// Throws away the input that has not been read, so that the shell does not get it.
pub fn discard_unread() {
    let _ = tcflush(io::stdout(), QueueSelector::IFlush);
}
