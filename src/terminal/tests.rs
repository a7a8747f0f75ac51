//! What a panic leaves behind. No input makes lifelens panic, so the test runs a copy of itself in a
//! pseudo-terminal, and that copy panics on purpose.

use std::io::Read;
use std::sync::mpsc;
use std::{env, thread};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::autosaver::Autosaver;
use super::event::Event;
use super::screen::{self, Screen};
use crate::app::commands::invocation::CommandId;
use crate::app::preferences::Preferences;
use crate::app::testing::Simulator;
use crate::files::autosave::{self, AutosaveWriter};

#[test]
fn a_panic_on_any_thread_gives_the_terminal_back_and_autosaves() {
    /// The variable that is set only in the copy that panics.
    const AUTOSAVE_FOLDER: &str = "LIFELENS_TEST_PANICS";
    if let Some(folder) = env::var_os(AUTOSAVE_FOLDER) {
        let autosaver = Autosaver::new(Ok(AutosaveWriter::new(folder.into())));
        autosaver.set_panic_draft(Simulator::of("glider").run(CommandId::Toggle).tab().draft());
        screen::restore_terminal_on_panic(move || autosaver.write_after_panic());
        let (events, received) = mpsc::channel();
        let mut screen = Screen::new(events, &Preferences::default());
        screen.take_over().unwrap();
        assert!(matches!(received.recv(), Ok(Event::OutputProgressed)));
        let _ = thread::spawn(|| panic!("on purpose")).join();
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_on_any_thread"]);
    command.env(AUTOSAVE_FOLDER, folder.path());
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    let mut output = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
    let mut terminal = vt100::Parser::default();
    terminal.process(&output);
    let screen = terminal.screen();
    assert_eq!(child.wait().unwrap().exit_code(), 101);
    assert!(screen.contents().contains("on purpose"));
    assert!(!screen.alternate_screen() && !screen.bracketed_paste());
    assert_eq!(pty.master.get_termios(), modes);
    assert_eq!(autosave::newest(folder.path()).unwrap().opened.reading.pattern.world.live(), 6);
}
