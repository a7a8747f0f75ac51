//! The one table of commands. The keymap, the help, the palette and docs/keys.md come from it.

use lifelens::internal::Density;
use lifelens::internal::Transform::{Anticlockwise, Clockwise, FlipX, FlipY};

use crate::app::commands::command::Form::{Asks, Counted, Either, Once};
use crate::app::commands::command::Timing::*;
use crate::app::commands::command::{Command, Group};
use crate::app::commands::handlers::analysis;
use crate::app::commands::handlers::cursor;
use crate::app::commands::handlers::cursor::Stride;
use crate::app::commands::handlers::drawing;
use crate::app::commands::handlers::files;
use crate::app::commands::handlers::mouse;
use crate::app::commands::handlers::preferences;
use crate::app::commands::handlers::selection;
use crate::app::commands::handlers::time;
use crate::app::commands::handlers::world;
use crate::app::input::key::Direction::{Down, Left, Right, Up};
use crate::app::input::key::Key::{self, Arrow, Char, Ctrl, ShiftArrow};
use crate::app::reducer::quit;

pub static GROUPS: &[Group] = &[
    Group { title: "Time", commands: TIME },
    Group { title: "Draw", commands: DRAW },
    Group { title: "Worlds and files", commands: WORLD },
    Group { title: "Program", commands: PROGRAM },
    Group { title: "Learn", commands: LEARN },
    Group { title: "Select and stamp", commands: CLIP },
    Group { title: "Cursor and view", commands: VIEW },
];

#[rustfmt::skip]
pub static TIME: &[Command] = &[
    Command::new("next", &[Char('g'), Char('G')], "next generation", Forward, Counted(time::next)).under("next, previous"),
    Command::new("back", &[Char('b')], "previous generation", Backward, Counted(time::back)).under("next, previous"),
    Command::new("play", &[Key::Enter], "run or pause", InTurn, Once(time::play_or_pause)),
    Command::new("faster", &[Char('+'), Char('=')], "run faster", AtOnce, Counted(time::faster)).under("faster, slower"),
    Command::new("slower", &[Char('-')], "run slower", AtOnce, Counted(time::slower)).under("faster, slower"),
    Command::new("start", &[Char('r')], "rewind to the start", InTurn, Once(time::rewind)),
    Command::new("goto", &[], "go to a generation", InTurn, Asks(time::GOTO)),
    Command::new("step", &[], "generations a frame", AtOnce, Asks(time::STEP)),
];

#[rustfmt::skip]
static DRAW: &[Command] = &[
    Command::new("toggle", &[Char(' ')], "toggle, or stamp", InTurn, Once(drawing::mark)),
    Command::new("pen", &[Char('d')], "pen: draw, erase", InTurn, Once(drawing::next_pen)),
    Command::new("undo", &[Char('u')], "undo", WithView, Counted(time::undo)).under("undo, redo"),
    Command::new("redo", &[Char('U'), Ctrl('r')], "redo", WithView, Counted(time::redo)).under("undo, redo"),
    Command::new("erase", &[Key::Backspace], "erase the selection or the cell", InTurn, Once(drawing::erase)).under("erase a cell, or all"),
    Command::new("clear", &[Key::Delete], "clear the selection or everything", InTurn, Once(drawing::clear)).under("erase a cell, or all"),
    Command::new("random", &[Char('R')], "fill at random", WithView, Either(|app| drawing::fill(app, Density::HALF), drawing::DENSITY)),
];

#[rustfmt::skip]
static WORLD: &[Command] = &[
    Command::new("new", &[Char('n')], "new world", WithView, Asks(world::NEW)),
    Command::new("open", &[Char('o')], "open a pattern", WithView, Asks(files::OPEN)).under("open, save"),
    Command::new("save", &[Char('s')], "save the world", Save, Asks(files::SAVE)).under("open, save"),
    Command::new("edges", &[Char('w')], "walls, wrap, endless", WithView, Either(world::next_edges, world::EDGES)),
    Command::new("rule", &[], "change the rule", InTurn, Asks(world::RULE)),
    Command::new("size", &[], "resize the world", WithView, Asks(world::SIZE)),
    Command::new("resume", &[], "open an autosave", WithView, Asks(files::RESUME)),
];

#[rustfmt::skip]
static PROGRAM: &[Command] = &[
    Command::new("commands", &[Char(':')], "find a command", AtOnce, Once(preferences::open_palette)),
    Command::new("help", &[Char('?'), Key::Function(1)], "show the keys", AtOnce, Once(preferences::show_help)),
    Command::new("cancel", &[Key::Esc], "stop or cancel", Cancel, Once(preferences::cancel)),
    Command::new("theme", &[Char('T')], "next theme", AtOnce, Either(preferences::next_theme, preferences::THEME)),
    Command::new("mouse", &[Char('M')], "mouse on or off", AtOnce, Once(mouse::toggle)),
    Command::new("redraw", &[Ctrl('l')], "redraw the screen", Anywhere, Once(preferences::redraw)).under("redraw, suspend"),
    Command::new("suspend", &[Ctrl('z')], "go to the shell", Anywhere, Once(preferences::suspend)).under("redraw, suspend"),
    Command::new("quit", &[Char('q'), Char('Q'), Ctrl('c')], "quit", Anywhere, Once(quit::begin)),
];

#[rustfmt::skip]
static LEARN: &[Command] = &[
    Command::new("identify", &[Char('i')], "report and census", AtOnce, Once(analysis::show_report)),
    Command::new("settle", &[], "run until it repeats", InTurn, Once(analysis::settle)),
    Command::new("colours", &[Char('e')], "age, next, trail", AtOnce, Counted(analysis::next_colouring)),
    Command::new("follow", &[Char('t')], "follow a spaceship", WithView, Once(analysis::follow)),
    Command::new("sidebar", &[Char('S')], "sidebar on or off", Zoom, Once(analysis::toggle_sidebar)),
];

#[rustfmt::skip]
static CLIP: &[Command] = &[
    Command::new("patterns", &[Char('p')], "pattern library", InTurn, Asks(selection::PATTERN)),
    Command::new("select", &[Char('v')], "select from the cursor", InTurn, Once(selection::select)).under("select, select all"),
    Command::new("select-all", &[Char('a')], "select everything", InTurn, Once(selection::select_all)).under("select, select all"),
    Command::new("copy", &[Char('c')], "copy, also as RLE", InTurn, Once(selection::copy)).under("copy, move, paste"),
    Command::new("cut", &[Char('X')], "cut, to move it", InTurn, Once(selection::cut)).under("copy, move, paste"),
    Command::new("paste", &[Char('P')], "paste as a stamp", InTurn, Once(selection::paste)).under("copy, move, paste"),
    Command::new("flip-x", &[Char('x')], "mirror left and right", InTurn, Counted(|app, n| selection::turn(app, FlipX, n))).under("flip, turn"),
    Command::new("flip-y", &[Char('y')], "mirror top and bottom", InTurn, Counted(|app, n| selection::turn(app, FlipY, n))).under("flip, turn"),
    Command::new("turn-left", &[Char('<')], "rotate anticlockwise", InTurn, Counted(|app, n| selection::turn(app, Anticlockwise, n))).under("flip, turn"),
    Command::new("turn-right", &[Char('>')], "rotate clockwise", InTurn, Counted(|app, n| selection::turn(app, Clockwise, n))).under("flip, turn"),
    Command::new("phase-back", &[Char(',')], "the stamp's previous phase", InTurn, Counted(|app, n| selection::advance(app, -n.times()))).under("the stamp's phase"),
    Command::new("phase-on", &[Char('.')], "the stamp's next phase", InTurn, Counted(|app, n| selection::advance(app, n.times()))).under("the stamp's phase"),
    Command::new("mode", &[Char('m')], "stamp: or, copy, xor", InTurn, Once(selection::next_blend)),
    Command::new("adopt", &[Char('A')], "use the stamp's rule", InTurn, Once(selection::adopt_rule)),
];

const ONE: Stride = Stride::Glyphs(1);
const EIGHT: Stride = Stride::Glyphs(8);
const PAGE: Stride = Stride::Screen;

#[rustfmt::skip]
static VIEW: &[Command] = &[
    Command::new("left", &[Arrow(Left), Char('h')], "move left", Walk, Counted(|app, n| cursor::walk(app, Left, ONE, n))).under("move the cursor"),
    Command::new("down", &[Arrow(Down), Char('j')], "move down", Walk, Counted(|app, n| cursor::walk(app, Down, ONE, n))).under("move the cursor"),
    Command::new("up", &[Arrow(Up), Char('k')], "move up", Walk, Counted(|app, n| cursor::walk(app, Up, ONE, n))).under("move the cursor"),
    Command::new("right", &[Arrow(Right), Char('l')], "move right", Walk, Counted(|app, n| cursor::walk(app, Right, ONE, n))).under("move the cursor"),
    Command::new("far-left", &[Char('H'), ShiftArrow(Left)], "move left by 8", Walk, Counted(|app, n| cursor::walk(app, Left, EIGHT, n))).under("move by 8"),
    Command::new("far-down", &[Char('J'), ShiftArrow(Down)], "move down by 8", Walk, Counted(|app, n| cursor::walk(app, Down, EIGHT, n))).under("move by 8"),
    Command::new("far-up", &[Char('K'), ShiftArrow(Up)], "move up by 8", Walk, Counted(|app, n| cursor::walk(app, Up, EIGHT, n))).under("move by 8"),
    Command::new("far-right", &[Char('L'), ShiftArrow(Right)], "move right by 8", Walk, Counted(|app, n| cursor::walk(app, Right, EIGHT, n))).under("move by 8"),
    Command::new("page-up", &[Key::PageUp], "a screen up", Walk, Counted(|app, n| cursor::walk(app, Up, PAGE, n))).under("a screen up, down"),
    Command::new("page-down", &[Key::PageDown], "a screen down", Walk, Counted(|app, n| cursor::walk(app, Down, PAGE, n))).under("a screen up, down"),
    Command::new("page-left", &[Key::Home], "a screen left", Walk, Counted(|app, n| cursor::walk(app, Left, PAGE, n))).under("a screen left, right"),
    Command::new("page-right", &[Key::End], "a screen right", Walk, Counted(|app, n| cursor::walk(app, Right, PAGE, n))).under("a screen left, right"),
    Command::new("at", &[], "move to a cell", Jump, Asks(cursor::AT)),
    Command::new("zoom-out", &[Char('[')], "zoom out", Zoom, Counted(|app, n| cursor::zoom(app, n.times(), app.cursor))).under("zoom out, in"),
    Command::new("zoom-in", &[Char(']')], "zoom in", Zoom, Counted(|app, n| cursor::zoom(app, -n.times(), app.cursor))).under("zoom out, in"),
    Command::new("fit", &[Char('f')], "fit the pattern", Aim, Once(cursor::fit)),
];
