//! What a command is made of. The commands themselves are in `table.rs`.

use anyhow::Result;

use super::choice::Menu;
use super::key::Key;
use super::state::App;

pub struct Group {
    pub title: &'static str,
    pub commands: &'static [Command],
}

#[derive(Debug)]
pub struct Command {
    /// What to type after `:`, and to bind keys to.
    pub name: &'static str,
    /// Those that it has unless the user binds others.
    pub keys: &'static [Key],
    pub summary: &'static str,
    /// Its line in the help, which neighbours may share.
    pub help: &'static str,
    pub timing: Timing,
    pub form: Form,
}

#[derive(Debug)]
pub enum Form {
    Once(fn(&mut App)),
    /// It takes the count that was typed before it.
    Counted(fn(&mut App, Count)),
    /// It needs an argument, and asks if it has none.
    Asks(Question),
    /// It does without its argument.
    Either(fn(&mut App), Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count(pub u128);

#[derive(Debug)]
pub struct Question {
    /// The argument, as the help and the palette name it.
    pub usage: &'static str,
    pub menu: Menu,
    pub explain: fn(&App) -> String,
    /// The answer that stands in the field until something is typed.
    pub suggest: fn(&App) -> String,
    pub parse: fn(&str) -> Result<Deed>,
}

pub type Deed = Box<dyn FnOnce(&mut App)>;

/// A command with its argument, ready for its turn.
pub struct Order {
    pub timing: Timing,
    pub deed: Deed,
}

/// What an order waits for, so that typing fast gives the same world as typing slowly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// For everything before it. That is always safe, unless it reads or sets the view.
    InTurn,
    /// The same, and no later zoom overtakes it.
    WithView,
    /// The same, and quitting waits for it.
    Save,
    /// For nothing: it leaves the world, the cursor and the view alone.
    AtOnce,
    /// The same, and with Ctrl it reaches the program from any dialog, as from a shell.
    Anywhere,
    /// For orders that involve the view, but not for a step.
    Zoom,
    /// The same; but once it has had to wait, it waits for the step too.
    Aim,
    /// It only adds to a step that goes the same way.
    Forward,
    Backward,
    /// The cursor moves during a step, unless it draws.
    Walk,
    /// It jumps during a step, unless it follows a spaceship.
    Jump,
    /// For an order that is too fresh for anyone to have wanted to stop it.
    Cancel,
}

impl Command {
    pub const fn new(
        name: &'static str,
        keys: &'static [Key],
        summary: &'static str,
        timing: Timing,
        form: Form,
    ) -> Self {
        Self { name, keys, summary, help: summary, timing, form }
    }

    pub const fn under(mut self, help: &'static str) -> Self {
        self.help = help;
        self
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.form {
            Form::Once(_) | Form::Counted(_) => None,
            Form::Asks(question) | Form::Either(_, question) => Some(question),
        }
    }

    /// Its name and argument.
    pub fn usage(&self) -> String {
        let argument = self.question().map_or("", |question| question.usage);
        format!("{} {argument}", self.name).trim_end().into()
    }

    /// What it does without an argument, unless it needs one.
    pub fn order(&self, count: Count) -> Option<Order> {
        match self.form {
            Form::Once(deed) | Form::Either(deed, _) => Some(Order::new(self.timing, deed)),
            Form::Counted(deed) => Some(Order::new(self.timing, move |app| deed(app, count))),
            Form::Asks(_) => None,
        }
    }
}

impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Count {
    pub const ONE: Self = Self(1);

    /// Far more than any distance or number of repeats can use.
    pub fn times(self) -> i64 {
        self.0.try_into().unwrap_or(i64::MAX)
    }
}

impl Order {
    pub fn new(timing: Timing, deed: impl FnOnce(&mut App) + 'static) -> Self {
        Self { timing, deed: Box::new(deed) }
    }
}

impl Timing {
    pub fn involves_view(self) -> bool {
        matches!(self, Self::WithView | Self::Zoom | Self::Aim | Self::Walk)
    }
}

pub fn all_in(groups: &'static [Group]) -> impl Iterator<Item = &'static Command> + Clone {
    groups.iter().flat_map(|group| group.commands)
}
