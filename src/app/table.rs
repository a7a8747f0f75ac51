//! The one table of commands. The keymap, the help, the palette and the hints' keys come from it.

use lifelens::Density;
use lifelens::Turn::{Anticlockwise, Clockwise, FlipX, FlipY};

use super::command::{Command, Stride};
use super::key::Direction::{Down, Left, Right, Up};
use super::key::Key::{self, Arrow, Char, Ctrl, ShiftArrow};
use super::question::{self, Question};
use Command::{Move, Turn};
use Form::{Asks, Either, Plain};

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
}

#[derive(Debug)]
pub enum Form {
    Plain(Command),
    /// It needs an argument, and asks if it has none.
    Asks(Question),
    /// It does without its argument.
    Either(Command, Question),
}

impl Entry {
    const fn new(
        name: &'static str,
        keys: &'static [Key],
        summary: &'static str,
        form: Form,
    ) -> Self {
        Self { name, keys, summary, help: summary, form }
    }

    const fn under(mut self, help: &'static str) -> Self {
        self.help = help;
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
            Some(question) => format!("{} {}", self.name, question.usage).trim_end().into(),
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

pub fn named(name: &str) -> Option<&'static Entry> {
    entries().find(|entry| entry.name == name)
}

pub static GROUPS: [Group; 7] = [
    Group { title: "Time", entries: &TIME },
    Group { title: "Draw", entries: &DRAW },
    Group { title: "Worlds and files", entries: &WORLD },
    Group { title: "Program", entries: &PROGRAM },
    Group { title: "Learn", entries: &LEARN },
    Group { title: "Select and stamp", entries: &CLIP },
    Group { title: "Cursor and view", entries: &VIEW },
];

#[rustfmt::skip]
static TIME: [Entry; 8] = [
    Entry::new("next", &[Char('g'), Char('G')], "next generation", Plain(Command::Next)).under("next, previous"),
    Entry::new("back", &[Char('b')], "previous generation", Plain(Command::Back)).under("next, previous"),
    Entry::new("play", &[Key::Enter], "run or pause", Plain(Command::PlayOrPause)),
    Entry::new("faster", &[Char('+'), Char('=')], "run faster", Plain(Command::Faster)).under("faster, slower"),
    Entry::new("slower", &[Char('-')], "run slower", Plain(Command::Slower)).under("faster, slower"),
    Entry::new("start", &[Char('r')], "rewind to the start", Plain(Command::Rewind)),
    Entry::new("goto", &[], "go to a generation", Asks(question::GOTO)),
    Entry::new("step", &[], "generations a frame", Asks(question::STEP)),
];

#[rustfmt::skip]
static DRAW: [Entry; 7] = [
    Entry::new("toggle", &[Char(' ')], "toggle, or stamp", Plain(Command::Mark)),
    Entry::new("pen", &[Char('d')], "pen: draw, erase", Plain(Command::Pen)),
    Entry::new("undo", &[Char('u')], "undo", Plain(Command::Undo)).under("undo, redo"),
    Entry::new("redo", &[Char('U'), Ctrl('r')], "redo", Plain(Command::Redo)).under("undo, redo"),
    Entry::new("erase", &[Key::Backspace], "erase the selection or the cell", Plain(Command::Erase)).under("erase a cell, or all"),
    Entry::new("clear", &[Key::Delete], "clear the selection or everything", Plain(Command::Clear)).under("erase a cell, or all"),
    Entry::new("random", &[Char('R')], "fill at random", Either(Command::Fill(Density::HALF), question::DENSITY)),
];

#[rustfmt::skip]
static LEARN: [Entry; 5] = [
    Entry::new("identify", &[Char('i')], "report and census", Plain(Command::Identify)),
    Entry::new("settle", &[], "run until it repeats", Plain(Command::Settle)),
    Entry::new("colours", &[Char('e')], "age, next, trail", Plain(Command::NextColouring)),
    Entry::new("follow", &[Char('t')], "follow a spaceship", Plain(Command::Follow)),
    Entry::new("sidebar", &[Char('S')], "sidebar on or off", Plain(Command::ToggleSidebar)),
];

#[rustfmt::skip]
static CLIP: [Entry; 14] = [
    Entry::new("patterns", &[Char('p')], "pattern library", Asks(question::PATTERN)),
    Entry::new("select", &[Char('v')], "select from the cursor", Plain(Command::Select)).under("select, select all"),
    Entry::new("select-all", &[Char('a')], "select everything", Plain(Command::SelectAll)).under("select, select all"),
    Entry::new("copy", &[Char('c')], "copy, also as RLE", Plain(Command::Copy)).under("copy, move, paste"),
    Entry::new("cut", &[Char('X')], "cut, to move it", Plain(Command::Cut)).under("copy, move, paste"),
    Entry::new("paste", &[Char('P')], "paste as a stamp", Plain(Command::Paste)).under("copy, move, paste"),
    Entry::new("flip-x", &[Char('x')], "mirror left and right", Plain(Turn(FlipX))).under("flip, turn"),
    Entry::new("flip-y", &[Char('y')], "mirror top and bottom", Plain(Turn(FlipY))).under("flip, turn"),
    Entry::new("turn-left", &[Char('<')], "rotate anticlockwise", Plain(Turn(Anticlockwise))).under("flip, turn"),
    Entry::new("turn-right", &[Char('>')], "rotate clockwise", Plain(Turn(Clockwise))).under("flip, turn"),
    Entry::new("phase-back", &[Char(',')], "the stamp's previous phase", Plain(Command::Phase(-1))).under("the stamp's phase"),
    Entry::new("phase-on", &[Char('.')], "the stamp's next phase", Plain(Command::Phase(1))).under("the stamp's phase"),
    Entry::new("mode", &[Char('m')], "stamp: or, copy, xor", Plain(Command::NextBlend)),
    Entry::new("adopt", &[Char('A')], "use the stamp's rule", Plain(Command::AdoptRule)),
];

#[rustfmt::skip]
static WORLD: [Entry; 7] = [
    Entry::new("new", &[Char('n')], "new world", Asks(question::NEW)),
    Entry::new("open", &[Char('o')], "open a pattern", Asks(question::OPEN)).under("open, save"),
    Entry::new("save", &[Char('s')], "save the world", Asks(question::SAVE)).under("open, save"),
    Entry::new("edges", &[Char('w')], "walls, wrap, endless", Either(Command::NextEdges, question::EDGES)),
    Entry::new("rule", &[], "change the rule", Asks(question::RULE)),
    Entry::new("size", &[], "resize the world", Asks(question::SIZE)),
    Entry::new("resume", &[], "open an autosave", Asks(question::RESUME)),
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
    Entry::new("fit", &[Char('f')], "fit the pattern", Plain(Command::Fit)),
];

#[rustfmt::skip]
static PROGRAM: [Entry; 7] = [
    Entry::new("commands", &[Char(':')], "find a command", Plain(Command::Palette)),
    Entry::new("help", &[Char('?'), Key::Function(1)], "show the keys", Plain(Command::Help)),
    Entry::new("cancel", &[Key::Esc], "stop or cancel", Plain(Command::Cancel)),
    Entry::new("mouse", &[Char('M')], "mouse on or off", Plain(Command::ToggleMouse)),
    Entry::new("redraw", &[Ctrl('l')], "redraw the screen", Plain(Command::Redraw)).under("redraw, suspend"),
    Entry::new("suspend", &[Ctrl('z')], "go to the shell", Plain(Command::Suspend)).under("redraw, suspend"),
    Entry::new("quit", &[Char('q'), Char('Q'), Ctrl('c')], "quit", Plain(Command::Quit)),
];
