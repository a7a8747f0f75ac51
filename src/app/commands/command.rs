//! What one row of the table of commands holds.

use super::invocation::{CommandId, Invocation};
use super::questions::Question;
use super::timing::Timing;
use crate::app::input::count::Count;
use crate::app::input::key::Key;

/// The commands under one heading of the help.
pub struct CommandGroup {
    pub title: &'static str,
    pub level: Level,
    pub commands: &'static [Command],
}

/// Whether a beginner needs a group. The help puts the advanced groups below all the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Basic,
    Advanced,
}

/// A command's names, default keys and argument.
#[derive(Debug)]
pub struct Command {
    /// What to type after `:`, and what the config binds keys to.
    pub name: &'static str,
    /// Another word that finds the command in the palette, such as the one that its hint uses.
    pub synonym: Option<&'static str>,
    /// The keys that the command has unless the user binds others.
    pub default_keys: &'static [Key],
    pub summary: &'static str,
    /// The command's line in the help. Neighbours with the same text share one line.
    pub help_line: &'static str,
    pub timing: Timing,
    pub parameter: Parameter,
    /// Whether a Ctrl key that is bound to the command also works in dialogs, as it would in a shell.
    pub works_in_dialogs: bool,
}

/// What a command takes, and how that becomes an [`Invocation`].
#[derive(Debug)]
pub enum Parameter {
    /// The command takes nothing.
    Plain(Invocation),
    /// The command takes the count that was typed before it.
    Counted(fn(Count) -> Invocation),
    /// The command needs an argument, and asks for one if it has none.
    Required(CommandId, Question),
    /// The command can take an argument. Without one, it does the given invocation.
    Optional(Invocation, Question),
    /// The command can take an argument. Without one, it takes the count that was typed before it.
    CountedOrOptional(fn(Count) -> Invocation, Question),
}

impl Command {
    pub const fn new(
        name: &'static str,
        default_keys: &'static [Key],
        summary: &'static str,
        timing: Timing,
        parameter: Parameter,
    ) -> Self {
        Self {
            name,
            synonym: None,
            default_keys,
            summary,
            help_line: summary,
            timing,
            parameter,
            works_in_dialogs: false,
        }
    }

    /// Puts the command on a line of the help that it shares with its neighbours.
    pub const fn in_help(mut self, line: &'static str) -> Self {
        self.help_line = line;
        self
    }

    pub const fn also_called(mut self, synonym: &'static str) -> Self {
        self.synonym = Some(synonym);
        self
    }

    pub const fn also_in_dialogs(mut self) -> Self {
        self.works_in_dialogs = true;
        self
    }

    pub fn id(&self) -> CommandId {
        match &self.parameter {
            Parameter::Plain(invocation) | Parameter::Optional(invocation, _) => invocation.id(),
            Parameter::Counted(invocation) | Parameter::CountedOrOptional(invocation, _) => {
                invocation(1).id()
            }
            Parameter::Required(id, _) => *id,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.parameter {
            Parameter::Plain(_) | Parameter::Counted(_) => None,
            Parameter::Required(_, question)
            | Parameter::Optional(_, question)
            | Parameter::CountedOrOptional(_, question) => Some(question),
        }
    }

    /// The command's name and its argument, such as `goto N`.
    pub fn usage(&self) -> String {
        let argument = self.question().map_or("", |question| question.usage);
        format!("{} {argument}", self.name).trim_end().into()
    }

    /// What the command does when it is given no argument. `None` if it needs one.
    pub fn invoke(&self, count: Count) -> Option<Invocation> {
        match &self.parameter {
            Parameter::Plain(invocation) | Parameter::Optional(invocation, _) => {
                Some(invocation.clone())
            }
            Parameter::Counted(invocation) | Parameter::CountedOrOptional(invocation, _) => {
                Some(invocation(count))
            }
            Parameter::Required(..) => None,
        }
    }
}
