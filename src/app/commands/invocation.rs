//! Every command, with the type of its argument.

use std::path::PathBuf;

use lifelens::internal::{AnyEntry, Density, Edges, Goal, RuleSpec, Symmetry};
use lifelens::{Grid, Size, Velocity};
use strum::EnumDiscriminants;

use crate::app::input::count::Count;
use crate::app::jobs::files::save::Overwrite;
use crate::app::patterns::gallery::GalleryPlace;
use crate::app::tools::typed_rows::TypedRows;
use crate::render::colouring::Colouring;
use crate::render::theme::Theme;

/// A command together with its argument, ready to be carried out.
///
/// [`CommandId`] is derived from this type, and has the same variants without their arguments.
#[derive(Clone, Debug, EnumDiscriminants)]
#[strum_discriminants(name(CommandId), derive(Hash), cfg_attr(test, derive(strum::EnumIter)))]
pub enum Invocation {
    // Time
    StepForward(Count),
    StepBack(Count),
    PlayOrPause,
    Faster(Count),
    Slower(Count),
    Rewind,
    GoToGeneration(u128),
    /// The argument is in generations a second.
    SetSpeed(u128),
    SetStep(u128),

    // Drawing
    Toggle,
    CyclePen,
    Undo(Count),
    Redo(Count),
    Erase,
    Clear,
    FillAtRandom(Density),

    // Worlds and files
    NewWorld(NewGrid),
    Open(PathBuf),
    Save(PathBuf, Overwrite),
    /// Without an argument, goes on to the next kind of edges.
    SetEdges(Option<Edges>),
    SetRule(RuleChoice),
    SetSize(Size),
    ShowNotes,
    Resume(PathBuf),

    // The program
    ShowPalette,
    ShowHelp,
    Cancel,
    /// Without an argument, goes on to the next theme.
    SetTheme(Option<&'static Theme>),
    ToggleMouse,
    Redraw,
    Suspend,
    Quit,

    // Learning and analysis
    /// Starts the lesson with this index. Without one, opens or leaves the tutor.
    Tutor(Option<usize>),
    ShowReport,
    Settle,
    CycleColouring(ColouringChoice),
    ToggleSidebar,

    // Watching
    OpenFromGallery(GalleryPlace),
    NextPattern,
    PreviousPattern,
    Watch,
    ToggleFollow,
    ToggleKeepFitted,

    // The cursor and the view
    MoveLeft(Count),
    MoveDown(Count),
    MoveUp(Count),
    MoveRight(Count),
    MoveFarLeft(Count),
    MoveFarDown(Count),
    MoveFarUp(Count),
    MoveFarRight(Count),
    PageUp(Count),
    PageDown(Count),
    PageLeft(Count),
    PageRight(Count),
    /// The coordinates are a row and a column on a finite grid, and otherwise x and y.
    GoToCell(i64, i64),
    ZoomOut(Count),
    ZoomIn(Count),
    Fit,

    // The selection and the stamp
    /// Picks up the library pattern of this name as a stamp.
    PickPattern(AnyEntry),
    Select,
    SelectAll,
    CopyCells,
    Cut,
    Paste,
    FlipX(Count),
    FlipY(Count),
    TurnLeft(Count),
    TurnRight(Count),
    PreviousPhase(Count),
    NextPhase(Count),
    CyclePasteMode,
    AdoptRule,
    OpenStamp,

    // Faster drawing
    SetSymmetry(Symmetry),
    DrawLine,
    DrawBox,
    WriteRows(TypedRows),
    MoveUpLeft(Count),
    MoveUpRight(Count),
    MoveDownLeft(Count),
    MoveDownRight(Count),
    ToggleMovesByCell,
    ToggleOrigin,
    ToggleGhost,
    SetGeneration(u128),

    // The selected area
    Crop,
    Shrink,
    Invert,
    FitSelection,
    AdvanceInside(Count),
    AdvanceOutside(Count),
    /// Saves the selection in the user's library under this name.
    AddToLibrary(String),

    // States and marks
    /// The text is a state's number or name. It is looked up in turn, when the rule is certain.
    SetState(String),
    NextState(Count),
    PickState,
    ToggleEnvelope,
    Mark,
    Unmark,
    ClearEnvelope,

    // Searches
    /// Without an argument, goes on with the latest search in the world's rule, or starts one.
    SearchSoups(Option<Symmetry>),
    FindParent,
    Find(Velocity),
    FindNext,
    /// The text is the goal's name.
    TryPlacements(Box<Goal>, String),

    // Tabs, whose positions count from 0
    NewTab,
    DuplicateTab,
    NextTab,
    PreviousTab,
    ShowTab(usize),
    CloseTab,
    /// Without an argument, stops comparing, or else compares with the tab that was shown last.
    Compare(Option<usize>),
}

/// The grid of a new world, as the user described it.
#[derive(Clone, Copy, Debug)]
pub enum NewGrid {
    Exactly(Grid),
    /// A finite grid of this size, with the edges that the user prefers.
    OfSize(Size),
}

/// The rule to change to.
#[derive(Clone, Debug)]
pub enum RuleChoice {
    Parsed(RuleSpec),
    /// A text that names a rule file, which a job must find.
    InFile(String),
}

/// The colouring to change to.
#[derive(Clone, Copy, Debug)]
pub enum ColouringChoice {
    /// The one that comes this many places later in the cycle.
    Later(Count),
    Named(Colouring),
}

impl Invocation {
    pub fn id(&self) -> CommandId {
        self.into()
    }
}
