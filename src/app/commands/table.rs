//! The one table of commands. The keymap, the help, the palette and docs/keys.md come from it.

use lifelens::internal::Density;

use super::command::Level::{Advanced, Basic};
use super::command::Parameter::{Counted, CountedOrOptional, Optional, Plain, Required};
use super::command::{Command, CommandGroup};
use super::invocation::Invocation::*;
use super::invocation::{ColouringChoice, CommandId};
use super::questions;
use super::timing::Timing;
use super::timing::Timing::{AtOnce, InTurn, InTurnWithView};
use crate::app::input::key::Direction::{Down, Left, Right, Up};
use crate::app::input::key::Key::{self, Arrow, Char, Ctrl, ShiftArrow};

pub static GROUPS: &[CommandGroup] = &[
    CommandGroup { title: "Time", level: Basic, commands: TIME },
    CommandGroup { title: "Draw", level: Basic, commands: DRAW },
    CommandGroup { title: "Worlds and files", level: Basic, commands: WORLDS_AND_FILES },
    CommandGroup { title: "Program", level: Basic, commands: PROGRAM },
    CommandGroup { title: "Learn", level: Basic, commands: LEARN },
    CommandGroup { title: "Watch", level: Basic, commands: WATCH },
    CommandGroup { title: "Cursor and view", level: Basic, commands: CURSOR_AND_VIEW },
    CommandGroup { title: "Select and stamp", level: Basic, commands: SELECT_AND_STAMP },
    CommandGroup { title: "Draw faster", level: Advanced, commands: DRAW_FASTER },
    CommandGroup { title: "With a selection", level: Advanced, commands: WITH_A_SELECTION },
    CommandGroup { title: "States and marks", level: Advanced, commands: STATES_AND_MARKS },
    CommandGroup { title: "Discover", level: Advanced, commands: DISCOVER },
    CommandGroup { title: "Tabs", level: Advanced, commands: TABS },
];

/// Every command, in the order of the help.
pub fn all() -> impl Iterator<Item = &'static Command> + Clone {
    GROUPS.iter().flat_map(|group| group.commands)
}

pub fn by_id(id: CommandId) -> &'static Command {
    all().find(|command| command.id() == id).expect("a test checks that every command has a row")
}

pub fn by_name(name: &str) -> Option<&'static Command> {
    all().find(|command| command.name == name)
}

#[rustfmt::skip]
static TIME: &[Command] = &[
    Command::new("next", &[Char('g'), Char('G')], "next generation", Timing::Forward, Counted(StepForward)).in_help("next, previous"),
    Command::new("back", &[Char('b')], "previous generation", Timing::Backward, Counted(StepBack)).in_help("next, previous"),
    Command::new("play", &[Key::Enter], "run or pause", InTurn, Plain(PlayOrPause)).also_called("run"),
    Command::new("faster", &[Char('+'), Char('=')], "run faster", AtOnce, Counted(Faster)).in_help("faster, slower"),
    Command::new("slower", &[Char('-')], "run slower", AtOnce, Counted(Slower)).in_help("faster, slower"),
    Command::new("start", &[Char('r')], "rewind to last edit", InTurn, Plain(Rewind)).also_called("rewind"),
    Command::new("goto", &[], "go to a generation", InTurn, Required(CommandId::GoToGeneration, questions::GENERATION)),
    Command::new("speed", &[], "generations a second", AtOnce, Required(CommandId::SetSpeed, questions::SPEED)),
    Command::new("step", &[], "generations a frame", AtOnce, Required(CommandId::SetStep, questions::STEP)),
];

#[rustfmt::skip]
static DRAW: &[Command] = &[
    Command::new("toggle", &[Char(' ')], "draw or erase a cell", InTurn, Plain(Toggle)),
    Command::new("pen", &[Char('d')], "pen: draw, erase", InTurn, Plain(CyclePen)),
    Command::new("undo", &[Char('u')], "undo", InTurnWithView, Counted(Undo)).in_help("undo, redo"),
    Command::new("redo", &[Char('U'), Ctrl('r')], "redo", InTurnWithView, Counted(Redo)).in_help("undo, redo"),
    Command::new("erase", &[Key::Backspace], "erase the selection or the cell", InTurn, Plain(Erase)).in_help("erase a cell"),
    Command::new("clear", &[Key::Delete], "clear the selection or everything", InTurn, Plain(Clear)).in_help("erase everything"),
    Command::new("random", &[Char('R')], "fill at random", InTurnWithView, Optional(FillAtRandom(Density::HALF), questions::DENSITY)),
];

#[rustfmt::skip]
static WORLDS_AND_FILES: &[Command] = &[
    Command::new("new", &[Char('n')], "new world", InTurnWithView, Required(CommandId::NewWorld, questions::NEW_WORLD)),
    Command::new("open", &[Char('o')], "open a pattern", InTurnWithView, Required(CommandId::Open, questions::FILE_TO_OPEN)).in_help("open, save"),
    Command::new("save", &[Char('s')], "save the world", InTurn, Required(CommandId::Save, questions::FILE_TO_SAVE)).in_help("open, save"),
    Command::new("edges", &[Char('w')], "walls, wrap, endless", InTurnWithView, Optional(SetEdges(None), questions::EDGES)),
    Command::new("rule", &[], "change the rule", InTurn, Required(CommandId::SetRule, questions::RULE)),
    Command::new("size", &[], "resize the world", InTurnWithView, Required(CommandId::SetSize, questions::SIZE)),
    Command::new("notes", &[Char('C')], "name and comments", AtOnce, Plain(ShowNotes)),
    Command::new("resume", &[], "open an autosave", InTurnWithView, Required(CommandId::Resume, questions::AUTOSAVE)),
];

#[rustfmt::skip]
static PROGRAM: &[Command] = &[
    Command::new("commands", &[Char(':')], "find a command", AtOnce, Plain(ShowPalette)),
    Command::new("help", &[Char('?'), Key::Function(1)], "show the keys", AtOnce, Plain(ShowHelp)),
    Command::new("cancel", &[Key::Esc], "stop or cancel", Timing::Interrupt, Plain(Cancel)),
    Command::new("theme", &[Char('T')], "next theme", AtOnce, Optional(SetTheme(None), questions::THEME)),
    Command::new("mouse", &[Char('M')], "mouse on or off", AtOnce, Plain(ToggleMouse)),
    Command::new("redraw", &[Ctrl('l')], "redraw the screen", AtOnce, Plain(Redraw)).in_help("redraw, suspend").also_in_dialogs(),
    Command::new("suspend", &[Ctrl('z')], "go to the shell", AtOnce, Plain(Suspend)).in_help("redraw, suspend").also_in_dialogs(),
    Command::new("quit", &[Char('q'), Char('Q'), Ctrl('c')], "quit", AtOnce, Plain(Quit)).also_in_dialogs(),
];

#[rustfmt::skip]
static LEARN: &[Command] = &[
    Command::new("tutor", &[Char('z')], "tutor on or off", InTurnWithView, Optional(Tutor(None), questions::LESSON)).also_called("lessons"),
    Command::new("identify", &[Char('i')], "identify: what it is", AtOnce, Plain(ShowReport)).also_called("report"),
    Command::new("settle", &[], "run until it repeats", InTurn, Plain(Settle)),
    Command::new("colours", &[Char('e')], "change the colours", AtOnce, CountedOrOptional(|count| CycleColouring(ColouringChoice::Later(count)), questions::COLOURING)),
    Command::new("sidebar", &[Char('S')], "sidebar on or off", Timing::Zoom, Plain(ToggleSidebar)),
];

#[rustfmt::skip]
static WATCH: &[Command] = &[
    Command::new("gallery", &[Char('/')], "gallery of patterns", InTurnWithView, Required(CommandId::OpenFromGallery, questions::GALLERY)).also_called("library"),
    Command::new("next-pattern", &[Key::Tab, Char('N')], "next pattern or lesson", InTurnWithView, Plain(NextPattern)).in_help("next, previous one"),
    Command::new("previous-pattern", &[Key::ShiftTab, Char('B')], "previous pattern or lesson", InTurnWithView, Plain(PreviousPattern)).in_help("next, previous one"),
    Command::new("watch", &[Char('W')], "show only the cells", Timing::Zoom, Plain(Watch)),
    Command::new("follow", &[Char('t')], "follow a spaceship", InTurnWithView, Plain(ToggleFollow)),
    Command::new("keep-fitted", &[Char('F')], "zoom out as it grows", InTurnWithView, Plain(ToggleKeepFitted)),
];

#[rustfmt::skip]
static SELECT_AND_STAMP: &[Command] = &[
    Command::new("patterns", &[Char('p')], "pick a stamp", InTurn, Required(CommandId::PickPattern, questions::PATTERN)).also_called("stamp"),
    Command::new("select", &[Char('v')], "select from the cursor", InTurn, Plain(Select)).in_help("select, select all"),
    Command::new("select-all", &[Char('a')], "select everything", InTurn, Plain(SelectAll)).in_help("select, select all"),
    Command::new("copy", &[Char('c')], "copy, also as RLE", InTurn, Plain(CopyCells)).in_help("copy, move, paste"),
    Command::new("cut", &[Char('X')], "cut, to move it", InTurn, Plain(Cut)).also_called("move").in_help("copy, move, paste"),
    Command::new("paste", &[Char('P')], "paste as a stamp", InTurn, Plain(Paste)).in_help("copy, move, paste"),
    Command::new("flip-x", &[Char('x')], "mirror left and right", InTurn, Counted(FlipX)).in_help("flip, turn"),
    Command::new("flip-y", &[Char('y')], "mirror top and bottom", InTurn, Counted(FlipY)).in_help("flip, turn"),
    Command::new("turn-left", &[Char('<')], "rotate anticlockwise", InTurn, Counted(TurnLeft)).in_help("flip, turn"),
    Command::new("turn-right", &[Char('>')], "rotate clockwise", InTurn, Counted(TurnRight)).in_help("flip, turn"),
    Command::new("phase-back", &[Char(',')], "the stamp's previous phase", InTurn, Counted(PreviousPhase)).in_help("the stamp's phase"),
    Command::new("phase-on", &[Char('.')], "the stamp's next phase", InTurn, Counted(NextPhase)).in_help("the stamp's phase"),
    Command::new("mode", &[Char('m')], "add, replace, toggle", InTurn, Plain(CyclePasteMode)),
    Command::new("adopt", &[Char('A')], "use the stamp's rule", InTurn, Plain(AdoptRule)),
    Command::new("open-stamp", &[Char('O')], "open the stamp alone", InTurnWithView, Plain(OpenStamp)),
];

#[rustfmt::skip]
static CURSOR_AND_VIEW: &[Command] = &[
    Command::new("left", &[Arrow(Left), Char('h')], "move left", Timing::Move, Counted(MoveLeft)).in_help("move the cursor"),
    Command::new("down", &[Arrow(Down), Char('j')], "move down", Timing::Move, Counted(MoveDown)).in_help("move the cursor"),
    Command::new("up", &[Arrow(Up), Char('k')], "move up", Timing::Move, Counted(MoveUp)).in_help("move the cursor"),
    Command::new("right", &[Arrow(Right), Char('l')], "move right", Timing::Move, Counted(MoveRight)).in_help("move the cursor"),
    Command::new("far-left", &[Char('H'), ShiftArrow(Left)], "move left by 8", Timing::Move, Counted(MoveFarLeft)).in_help("move by 8"),
    Command::new("far-down", &[Char('J'), ShiftArrow(Down)], "move down by 8", Timing::Move, Counted(MoveFarDown)).in_help("move by 8"),
    Command::new("far-up", &[Char('K'), ShiftArrow(Up)], "move up by 8", Timing::Move, Counted(MoveFarUp)).in_help("move by 8"),
    Command::new("far-right", &[Char('L'), ShiftArrow(Right)], "move right by 8", Timing::Move, Counted(MoveFarRight)).in_help("move by 8"),
    Command::new("page-up", &[Key::PageUp], "a screen up", Timing::Move, Counted(PageUp)).in_help("a screen up, down"),
    Command::new("page-down", &[Key::PageDown], "a screen down", Timing::Move, Counted(PageDown)).in_help("a screen up, down"),
    Command::new("page-left", &[Key::Home], "a screen left", Timing::Move, Counted(PageLeft)).in_help("a screen left, right"),
    Command::new("page-right", &[Key::End], "a screen right", Timing::Move, Counted(PageRight)).in_help("a screen left, right"),
    Command::new("at", &[], "move to a cell", Timing::Jump, Required(CommandId::GoToCell, questions::CELL)),
    Command::new("zoom-out", &[Char('[')], "zoom out", Timing::Zoom, Counted(ZoomOut)).in_help("zoom out, in"),
    Command::new("zoom-in", &[Char(']')], "zoom in", Timing::Zoom, Counted(ZoomIn)).in_help("zoom out, in"),
    Command::new("fit", &[Char('f')], "fit the pattern", Timing::ZoomAtCells, Plain(Fit)),
];

#[rustfmt::skip]
static DRAW_FASTER: &[Command] = &[
    Command::new("symmetry", &[Char('|')], "mirror every edit", InTurn, Required(CommandId::SetSymmetry, questions::SYMMETRY)),
    Command::new("line", &[Char('\\')], "draw a line", InTurn, Plain(DrawLine)).in_help("a line, a box"),
    Command::new("box", &[Char('#')], "draw a box", InTurn, Plain(DrawBox)).in_help("a line, a box"),
    Command::new("row", &[Char('"')], "type a row of cells", InTurnWithView, Required(CommandId::WriteRows, questions::ROWS)),
    Command::new("up-left", &[Char('(')], "move up and left", Timing::Move, Counted(MoveUpLeft)).in_help("move diagonally"),
    Command::new("up-right", &[Char(')')], "move up and right", Timing::Move, Counted(MoveUpRight)).in_help("move diagonally"),
    Command::new("down-left", &[Char('{')], "move down and left", Timing::Move, Counted(MoveDownLeft)).in_help("move diagonally"),
    Command::new("down-right", &[Char('}')], "move down and right", Timing::Move, Counted(MoveDownRight)).in_help("move diagonally"),
    Command::new("by-cell", &[Char('\'')], "move by single cells", InTurn, Plain(ToggleMovesByCell)),
    Command::new("origin", &[Char('@')], "measure from here", InTurn, Plain(ToggleOrigin)),
    Command::new("ghost", &[Char(';')], "how a stamp will end", InTurn, Plain(ToggleGhost)),
    Command::new("generation", &[], "set the generation", InTurn, Required(CommandId::SetGeneration, questions::GENERATION_NUMBER)),
];

#[rustfmt::skip]
static WITH_A_SELECTION: &[Command] = &[
    Command::new("crop", &[], "clear all outside the selection", InTurn, Plain(Crop)).in_help("clear all outside it"),
    Command::new("shrink", &[], "fit the selection to its cells", InTurn, Plain(Shrink)).in_help("fit it to its cells"),
    Command::new("invert", &[Char('~')], "toggle every selected cell", InTurn, Plain(Invert)).in_help("toggle all its cells"),
    Command::new("fit-selection", &[Char('Z')], "zoom to the selection", InTurnWithView, Plain(FitSelection)).in_help("zoom to it"),
    Command::new("advance-inside", &[Char('I')], "step only the selection", InTurn, Counted(AdvanceInside)).in_help("step inside, outside"),
    Command::new("advance-outside", &[Char('E')], "step all but the selection", InTurn, Counted(AdvanceOutside)).in_help("step inside, outside"),
    Command::new("keep", &[], "add to your library", InTurn, Required(CommandId::AddToLibrary, questions::LIBRARY_NAME)),
];

#[rustfmt::skip]
static STATES_AND_MARKS: &[Command] = &[
    Command::new("state", &[Char('!')], "the state to draw", InTurn, Required(CommandId::SetState, questions::STATE)),
    Command::new("next-state", &[Char('$')], "draw the next state", InTurn, Counted(NextState)),
    Command::new("pick-state", &[Char('&')], "draw the state at the cursor", InTurn, Plain(PickState)).in_help("draw cursor's state"),
    Command::new("envelope", &[Char('Y')], "envelope on or off", InTurn, Plain(ToggleEnvelope)),
    Command::new("mark", &[Char('*')], "mark the live cells", InTurn, Plain(Mark)),
    Command::new("unmark", &[], "remove the marks", InTurn, Plain(Unmark)),
    Command::new("wipe", &[], "clear the envelope", InTurn, Plain(ClearEnvelope)),
];

#[rustfmt::skip]
static DISCOVER: &[Command] = &[
    Command::new("search", &[], "search random soups", InTurn, Optional(SearchSoups(None), questions::SOUP_SYMMETRY)),
    Command::new("parent", &[Char('^')], "find what came before", InTurn, Plain(FindParent)).in_help("find a parent"),
    Command::new("find", &[], "fill the selection so that it repeats", InTurnWithView, Required(CommandId::Find, questions::PERIOD)).in_help("find an oscillator"),
    Command::new("find-next", &[Char('%')], "find's next answer", InTurnWithView, Plain(FindNext)),
    Command::new("try", &[], "find where the stamp works", InTurn, Required(CommandId::TryPlacements, questions::GOAL)).in_help("try the stamp nearby"),
];

#[rustfmt::skip]
static TABS: &[Command] = &[
    Command::new("tab-new", &[Ctrl('t')], "open an empty tab", InTurnWithView, Plain(NewTab)),
    Command::new("tab-duplicate", &[Char('D')], "copy this tab", InTurnWithView, Plain(DuplicateTab)),
    Command::new("tab-next", &[Ctrl('n')], "next tab", InTurnWithView, Plain(NextTab)).in_help("next, previous tab"),
    Command::new("tab-previous", &[Ctrl('p')], "previous tab", InTurnWithView, Plain(PreviousTab)).in_help("next, previous tab"),
    Command::new("tab", &[], "go to a tab", InTurnWithView, Required(CommandId::ShowTab, questions::TAB)),
    Command::new("tab-close", &[Ctrl('w')], "close this tab", InTurnWithView, Plain(CloseTab)),
    Command::new("compare", &[Char('V')], "compare with a tab", InTurn, Optional(Compare(None), questions::TAB_TO_COMPARE)),
];
