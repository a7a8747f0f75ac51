//! Drives the real binary in a pseudo-terminal, and reads its screen through a terminal emulator.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags, open};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action as FlowAction, tcflow};
use tempfile::TempDir;

/// How long any wait lasts before the test fails. A passing test never waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// How often a wait checks its condition when there is no output.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The question with which the program asks for an acknowledgement, and a terminal's answer.
const QUESTION: &[u8] = b"\x1b[c";
const ANSWER: &[u8] = b"\x1b[?62;22c";

/// The start and the end of a synchronised update, which the program sends around each frame.
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// A running process and the terminal that it runs in. Dropping the session kills the process.
pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    /// The bytes of a frame whose end has yet to come. A terminal shows a frame only when it is whole.
    partial_frame: Option<Vec<u8>>,
    /// The terminal's modes before the process started.
    modes_at_start: String,
    /// The working folder of the process, which is also its home.
    folder: Rc<TempDir>,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
    /// Every key that was sent, to print if the test fails.
    sent: String,
    /// The number of questions that have not been answered, while answers are held back.
    held_answers: Option<usize>,
    /// The other questions that this terminal knows, each with its reply.
    replies: &'static [(&'static str, &'static str)],
}

impl Session {
    /// Runs a shell command on an 80×24 screen, in an empty folder that is also its home. `$CASES`
    /// is the path of `tests/cases`.
    pub fn shell(line: &str) -> Self {
        Self::shell_in(tempfile::tempdir().unwrap().into(), line)
    }

    /// Runs a shell command as [`Self::shell`] does, but in `folder`.
    pub fn shell_in(folder: Rc<TempDir>, line: &str) -> Self {
        let binary = PathBuf::from(env!("CARGO_BIN_EXE_lifelens"));
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line]);
        command.cwd(folder.path());
        command.env(
            "PATH",
            format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap()),
        );
        command.env("CASES", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"));
        command.env("TERM", "xterm-256color");
        command.env("HOME", folder.path());
        for name in [
            "XDG_STATE_HOME",
            "XDG_CONFIG_HOME",
            "XDG_CACHE_HOME",
            "TMUX",
            "STY",
            "COLORTERM",
            "NO_COLOR",
        ] {
            command.env_remove(name);
        }
        command.env_remove("TERM_PROGRAM");
        command.env("LC_ALL", "C.UTF-8");

        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        let terminal = vt100::Parser::default();
        Self {
            child,
            master: pty.master,
            keyboard,
            output,
            terminal,
            partial_frame: None,
            modes_at_start,
            folder,
            written: Vec::new(),
            sent: String::new(),
            held_answers: None,
            replies: &[],
        }
    }

    /// Starts the simulator, and waits for its first screen.
    pub fn simulator(arguments: &str) -> Self {
        let mut session = Self::shell(&format!("exec lifelens {arguments}"));
        session.expect("q quit");
        session
    }

    /// Starts another simulator in the same home.
    pub fn another_simulator(&self, arguments: &str) -> Self {
        let mut session =
            Self::shell_in(self.folder.clone(), &format!("exec lifelens {arguments}"));
        session.expect("q quit");
        session
    }

    /// The text of each file in the state folder.
    pub fn autosaves(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path().join(".local/state/lifelens"));
        let visible = |entry: &fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let files = entries.into_iter().flatten().flatten().filter(visible);
        files.filter_map(|entry| fs::read_to_string(entry.path()).ok()).collect()
    }

    /// Feeds the program's output to the terminal emulator.
    fn process_output(&mut self, bytes: &[u8]) {
        // The bytes go in one at a time, because vt100 can otherwise lose the byte after a
        // character that a read cut in two.
        for byte in bytes.chunks(1) {
            self.written.extend(byte);
            match &mut self.partial_frame {
                Some(frame) => frame.extend(byte),
                None => self.terminal.process(byte),
            }
            if let Some(frame) = self.partial_frame.take_if(|frame| frame.ends_with(FRAME_END)) {
                self.terminal.process(&frame);
            } else if self.written.ends_with(FRAME_START) {
                self.partial_frame.get_or_insert_default();
            } else if self.written.ends_with(QUESTION) {
                self.answer();
            }
            for (question, reply) in self.replies {
                if self.written.ends_with(question.as_bytes()) {
                    let _ = self.keyboard.write_all(reply.as_bytes());
                }
            }
        }
    }

    /// Makes the terminal give these replies to these questions.
    pub fn with_replies(mut self, replies: &'static [(&'static str, &'static str)]) -> Self {
        self.replies = replies;
        self
    }

    fn answer(&mut self) {
        match &mut self.held_answers {
            Some(count) => *count += 1,
            // The program may have ended since it asked.
            None => drop(self.keyboard.write_all(ANSWER)),
        }
    }

    /// Makes the terminal leave the program's questions unanswered.
    pub fn hold_answers(&mut self) -> &mut Self {
        self.held_answers = Some(0);
        self
    }

    /// Answers the questions that were held back, and those to come.
    pub fn release_answers(&mut self) -> &mut Self {
        for _ in 0..self.held_answers.take().unwrap_or(0) {
            self.answer();
        }
        self
    }

    /// Makes every write to the terminal block, as it does when a connection has stalled.
    pub fn stop_reading(&mut self) -> &mut Self {
        let flags = OFlags::RDWR | OFlags::NOCTTY;
        let device = open(self.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
        tcflow(device, FlowAction::OOff).unwrap();
        self
    }

    /// The number of frames in `written`.
    pub fn frames(&self) -> usize {
        self.written.windows(FRAME_END.len()).filter(|bytes| *bytes == FRAME_END).count()
    }

    /// Whether the program is on the alternate screen.
    pub fn is_full_screen(&self) -> bool {
        self.terminal.screen().alternate_screen()
    }

    /// Whether the program has asked the terminal for mouse events.
    pub fn has_mouse(&self) -> bool {
        self.terminal.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    /// Types `keys`, without waiting for an answer.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.sent += keys;
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self.terminal.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap().cast_signed()).unwrap()
    }

    pub fn has_file(&self, name: &str) -> bool {
        self.folder.path().join(name).exists()
    }

    /// The text on the screen.
    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    /// The number that follows `label` on the screen, such as the generation after `Gen`.
    pub fn count(&self, label: &str) -> Option<u128> {
        let text = self.text();
        text.split_once(label)?.1.split_whitespace().next()?.replace(',', "").parse().ok()
    }

    /// The text of a file in the working folder.
    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// Waits until `text` is on the screen.
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |session| session.text().contains(text))
    }

    /// Processes output until `holds` is true. `what` names the condition if the test fails.
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !holds(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what:?}:\n{}", self.text());
            // Not every change comes with output, so the condition is also polled.
            match self.output.recv_timeout(POLL_INTERVAL) {
                Ok(bytes) => self.process_output(&bytes),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    assert!(holds(self), "it ended without {what:?}:\n{}", self.text());
                }
            }
        }
        self
    }

    /// Waits for the end of one more frame, and forgets what was written so far.
    #[cfg(target_os = "linux")]
    pub fn await_frame(&mut self) {
        let pending: Vec<_> = self.output.try_iter().collect();
        for bytes in &pending {
            self.process_output(bytes);
        }
        // The last bytes stay, because they may be the start of a question.
        self.written.drain(..self.written.len().saturating_sub(QUESTION.len() - 1));
        // Even in a dialog, Ctrl-L draws again. As an escape sequence it cannot join a paste.
        self.send("\x1b[108;5u").wait_until("a frame", |session| session.frames() > 0);
    }

    /// The most memory that the process has held, in MiB.
    #[cfg(target_os = "linux")]
    pub fn peak_mib(&self) -> u64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.pid().as_raw_pid())).unwrap();
        let peak =
            status.split_once("VmHWM:").unwrap_or_else(|| panic!("it ended:\n{}", self.text())).1;
        peak.split_whitespace().next().unwrap().parse::<u64>().unwrap().div_ceil(1024)
    }

    /// Whether the screen, the cursor, pasting, the mouse and the modes are as they were at the
    /// start.
    pub fn is_restored(&self) -> bool {
        let screen = self.terminal.screen();
        !(screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste()
            || self.has_mouse())
            && format!("{:?}", self.master.get_termios()) == self.modes_at_start
    }

    /// Waits for the process to end, and asserts that it restored the terminal.
    pub fn finish(&mut self) -> ExitStatus {
        let status = self.wait_for_exit();
        assert!(self.is_restored(), "the terminal was not restored");
        status
    }

    /// Waits for the process to end, in whatever state it leaves the terminal.
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        // The deadline covers the whole wait, because a program that goes on drawing is never silent.
        let deadline = Instant::now() + TIMEOUT;
        loop {
            assert!(Instant::now() < deadline, "the program did not end:\n{}", self.text());
            match self.output.recv_timeout(POLL_INTERVAL) {
                Ok(bytes) => self.process_output(&bytes),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait().unwrap() {
                    Some(status) => break status,
                    None => thread::sleep(POLL_INTERVAL),
                },
            }
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if thread::panicking() {
            let latest = self.sent.floor_char_boundary(self.sent.len().saturating_sub(600));
            eprintln!("the last that was sent: {:?}", &self.sent[latest..]);
            // A small terminal does not show the whole of a message.
            let written = String::from_utf8_lossy(&self.written);
            let latest = written.floor_char_boundary(written.len().saturating_sub(600));
            eprintln!("the last that was written: {:?}", &written[latest..]);
            eprintln!("the exit status: {:?}", self.child.try_wait());
        }
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
