//! The one table of commands. The keymap, the hints, the help and the palette are made from it.

use lifelens::Density;

use super::command::{Command, Stride};
use super::key::Direction::{Down, Left, Right, Up};
use super::key::Key::{self, Arrow, Char, Ctrl, ShiftArrow};
use super::question::{self, Question};
use Command::Move;
use Form::{Asks, Either, Plain};
use When::{Always, Paused, Pinned, Running};

pub struct Group {
    pub title: &'static str,
    pub entries: &'static [Entry],
}

#[derive(Debug)]
pub struct Entry {
    /// What to type after `:`.
    pub name: &'static str,
    pub keys: &'static [Key],
    pub summary: &'static str,
    /// Its line in the help, which neighbours may share.
    pub help: &'static str,
    pub form: Form,
    pub hints: &'static [(When, &'static str)],
}

#[derive(Debug)]
pub enum Form {
    Plain(Command),
    /// It needs an argument, and asks if it has none.
    Asks(Question),
    /// It does without its argument.
    Either(Command, Question),
}

/// When a key is named in the line of hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Paused,
    Running,
    /// As far as there is room.
    Always,
    /// Before all others, however little room there is.
    Pinned,
}

impl Entry {
    const fn new(
        name: &'static str,
        keys: &'static [Key],
        summary: &'static str,
        form: Form,
    ) -> Self {
        Self { name, keys, summary, help: summary, form, hints: &[] }
    }

    const fn under(mut self, help: &'static str) -> Self {
        self.help = help;
        self
    }

    const fn hint(mut self, hints: &'static [(When, &'static str)]) -> Self {
        self.hints = hints;
        self
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.form {
            Plain(_) => None,
            Asks(question) | Either(_, question) => Some(question),
        }
    }

    /// Its name and argument.
    pub fn usage(&self) -> String {
        match self.question() {
            Some(question) => format!("{} {}", self.name, question.usage),
            None => self.name.to_owned(),
        }
    }
}

pub fn entries() -> impl Iterator<Item = &'static Entry> + Clone {
    GROUPS.iter().flat_map(|group| group.entries)
}

pub fn bound_to(key: Key) -> Option<&'static Entry> {
    entries().find(|entry| entry.keys.contains(&key))
}

/// The commands whose names start with `typed`; an exact match, then those that have no key.
pub fn matching(typed: &str) -> Vec<&'static Entry> {
    let typed = typed.to_lowercase();
    let mut found: Vec<_> = entries().filter(|entry| entry.name.starts_with(&typed)).collect();
    found.sort_by_key(|entry| (entry.name != typed, !entry.keys.is_empty()));
    found
}

pub static GROUPS: [Group; 5] = [
    Group { title: "Time", entries: &TIME },
    Group { title: "Draw", entries: &DRAW },
    Group { title: "Files", entries: &FILES },
    Group { title: "Cursor and view", entries: &VIEW },
    Group { title: "Program", entries: &PROGRAM },
];

#[rustfmt::skip]
static TIME: [Entry; 6] = [
    Entry::new("next", &[Char('g'), Char('G')], "next generation", Plain(Command::Next))
        .hint(&[(Paused, "step")]),
    Entry::new("play", &[Key::Enter], "run or pause", Plain(Command::PlayOrPause))
        .hint(&[(Paused, "run"), (Running, "pause")]),
    Entry::new("faster", &[Char('+'), Char('=')], "run faster", Plain(Command::Faster)).under("faster, slower")
        .hint(&[(Running, "faster")]),
    Entry::new("slower", &[Char('-')], "run slower", Plain(Command::Slower)).under("faster, slower")
        .hint(&[(Running, "slower")]),
    Entry::new("goto", &[], "go to a generation", Asks(question::GOTO)),
    Entry::new("step", &[], "generations a frame", Asks(question::STEP)),
];

#[rustfmt::skip]
static DRAW: [Entry; 6] = [
    Entry::new("toggle", &[Char(' ')], "toggle the cell", Plain(Command::Toggle))
        .hint(&[(Paused, "draw")]),
    Entry::new("random", &[Char('R')], "fill at random", Either(Command::Fill(Density::HALF), question::DENSITY))
        .hint(&[(Always, "random")]),
    Entry::new("new", &[Char('n')], "new world", Asks(question::NEW))
        .hint(&[(Paused, "new")]),
    Entry::new("edges", &[Char('w')], "walls, wrap, endless", Either(Command::NextEdges, question::EDGES)),
    Entry::new("size", &[], "resize the world", Asks(question::SIZE)),
    Entry::new("rule", &[], "change the rule", Asks(question::RULE)),
];

#[rustfmt::skip]
static FILES: [Entry; 2] = [
    Entry::new("open", &[Char('o')], "open a pattern", Asks(question::OPEN))
        .hint(&[(Paused, "open")]),
    Entry::new("save", &[Char('s')], "save the world", Asks(question::SAVE))
        .hint(&[(Paused, "save")]),
];

const ONE: Stride = Stride::Glyphs(1);
const EIGHT: Stride = Stride::Glyphs(8);

#[rustfmt::skip]
static VIEW: [Entry; 16] = [
    Entry::new("left", &[Arrow(Left), Char('h')], "move left", Plain(Move(Left, ONE))).under("move the cursor"),
    Entry::new("down", &[Arrow(Down), Char('j')], "move down", Plain(Move(Down, ONE))).under("move the cursor"),
    Entry::new("up", &[Arrow(Up), Char('k')], "move up", Plain(Move(Up, ONE))).under("move the cursor"),
    Entry::new("right", &[Arrow(Right), Char('l')], "move right", Plain(Move(Right, ONE))).under("move the cursor"),
    Entry::new("far-left", &[Char('H'), ShiftArrow(Left)], "move left by 8", Plain(Move(Left, EIGHT))).under("move by 8"),
    Entry::new("far-down", &[Char('J'), ShiftArrow(Down)], "move down by 8", Plain(Move(Down, EIGHT))).under("move by 8"),
    Entry::new("far-up", &[Char('K'), ShiftArrow(Up)], "move up by 8", Plain(Move(Up, EIGHT))).under("move by 8"),
    Entry::new("far-right", &[Char('L'), ShiftArrow(Right)], "move right by 8", Plain(Move(Right, EIGHT))).under("move by 8"),
    Entry::new("page-up", &[Key::PageUp], "a screen up", Plain(Move(Up, Stride::Screen))).under("a screen up, down"),
    Entry::new("page-down", &[Key::PageDown], "a screen down", Plain(Move(Down, Stride::Screen))).under("a screen up, down"),
    Entry::new("page-left", &[Key::Home], "a screen left", Plain(Move(Left, Stride::Screen))).under("a screen left, right"),
    Entry::new("page-right", &[Key::End], "a screen right", Plain(Move(Right, Stride::Screen))).under("a screen left, right"),
    Entry::new("at", &[], "move to a cell", Asks(question::AT)),
    Entry::new("zoom-out", &[Char('[')], "zoom out", Plain(Command::ZoomOut)).under("zoom out, in"),
    Entry::new("zoom-in", &[Char(']')], "zoom in", Plain(Command::ZoomIn)).under("zoom out, in"),
    Entry::new("fit", &[Char('f')], "fit the pattern", Plain(Command::Fit))
        .hint(&[(Always, "fit")]),
];

#[rustfmt::skip]
static PROGRAM: [Entry; 6] = [
    Entry::new("help", &[Char('?'), Key::Function(1)], "show the keys", Plain(Command::Help))
        .hint(&[(Pinned, "help")]),
    Entry::new("commands", &[Char(':')], "find a command", Plain(Command::Palette))
        .hint(&[(Always, "commands")]),
    Entry::new("cancel", &[Key::Esc], "stop or cancel", Plain(Command::Cancel)),
    Entry::new("redraw", &[Ctrl('l')], "redraw the screen", Plain(Command::Redraw)).under("redraw, suspend"),
    Entry::new("suspend", &[Ctrl('z')], "go to the shell", Plain(Command::Suspend)).under("redraw, suspend"),
    Entry::new("quit", &[Char('q'), Char('Q'), Ctrl('c')], "quit", Plain(Command::Quit))
        .hint(&[(Pinned, "quit")]),
];
