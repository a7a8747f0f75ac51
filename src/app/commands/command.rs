//! What a command is made of. The commands themselves are in `table.rs`.

use anyhow::{Result, bail};

use crate::app::dialogs::prompt::choice::Menu;
use crate::app::input::key::Key;
use crate::app::state::App;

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
    /// It waits for everything before it.
    InTurn,
    /// In turn, and no later zoom overtakes it, since it reads or sets the view.
    WithView,
    /// In turn, and quitting waits for it. A run pauses while it asks for the name.
    Save,
    /// It never waits, since it leaves the world, the cursor and the view alone.
    AtOnce,
    /// At once, and its Ctrl key works in any dialog, as in a shell.
    Anywhere,
    /// It waits for orders that involve the view, but never for a step.
    Zoom,
    /// Like a zoom, but once it has had to wait, it waits for the step too.
    Aim,
    /// It adds to a step forward that is under way.
    Forward,
    /// It adds to a step back that is under way, unless the view follows, which may end on the way.
    Backward,
    /// The cursor moves during a step, unless it draws.
    Walk,
    /// The cursor jumps during a step, unless it follows a spaceship.
    Jump,
    /// It waits only for an order that is too fresh for anyone to have wanted to stop it.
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

impl Question {
    /// What a question has unless it says otherwise.
    pub const PLAIN: Self = Self {
        usage: "",
        menu: Menu::None,
        explain: |_| String::new(),
        suggest: |_| String::new(),
        parse: |text| bail!("nothing matches {text:?}"),
    };
}

/// What a question's `parse` gives.
pub fn with<T: 'static>(argument: T, deed: fn(&mut App, T)) -> Result<Deed> {
    Ok(Box::new(move |app| deed(app, argument)))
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
