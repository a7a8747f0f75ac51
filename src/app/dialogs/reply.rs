//! What a dialog asks of the reducer after a key or a click.

use crate::app::commands::command::Command;
use crate::app::commands::invocation::{CommandId, Invocation};
use crate::app::commands::keymap::Keymap;
use crate::app::commands::request::Request;
use crate::app::input::count::Count;
use crate::app::input::key::Key;
use crate::app::jobs::files::save::SaveConflict;

/// Every reply closes the dialog, unless its name says otherwise.
#[must_use]
pub enum DialogReply {
    StayOpen,
    Close,
    /// The dialog has no use for the input, which then does what it does in the world.
    CloseAndPassOn,
    /// Quits without waiting for anything.
    QuitNow,
    /// Says that the save did not replace this file.
    KeepFile(SaveConflict),
    Run(Invocation),
    /// Opens the prompt for the command's argument.
    AskFor(&'static Command),
    /// Submits a request that is no command.
    Submit(Request),
    SubmitAndStayOpen(Request),
}

impl DialogReply {
    /// The reply that lets the key for quitting work in a dialog that ignores other keys.
    pub fn for_quit_key(key: Key, keymap: &Keymap) -> Option<Self> {
        keymap.is_bound(key, CommandId::Quit).then_some(Self::CloseAndPassOn)
    }

    /// The reply that runs a command without an argument, or asks for one if the command needs it.
    pub fn run_or_ask(command: &'static Command, count: Count) -> Self {
        command.invoke(count).map_or(Self::AskFor(command), Self::Run)
    }
}
