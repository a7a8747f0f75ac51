//! What a step of a lesson waits for.

use lifelens::Fate;
use lifelens::internal::{CellForecast, Transition};
use lifelens::library::LibraryEntry;
use serde::Deserialize;

use crate::app::commands::invocation::CommandId;
use crate::app::commands::table;
use crate::app::tab::Tab;
use crate::app::tools::Tool;

/// A condition on the world, or on what the user has done during the step.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LessonGoal {
    /// The user has given the command of this name.
    Used(String),
    /// The cursor is on a dead cell that comes alive in the next generation.
    CursorOnBirth,
    /// The world is the library pattern of this name, in any place, phase and orientation.
    Pattern(String),
    /// Exactly this many cells live.
    Live(u32),
    /// The world has run for at least this many generations since its latest edit.
    Stepped(u32),
    /// The world is at its latest edit.
    Rewound,
    Paused,
    /// The world's edges are joined.
    Wraps,
    /// The user holds a stamp.
    Stamp,
    /// The user holds no stamp, pen or selection.
    NoTool,
    /// The world is in a file.
    Saved,
}

impl LessonGoal {
    /// `used` lists the commands that have been given during the step.
    pub fn is_met(&self, tab: &Tab, used: &[CommandId]) -> bool {
        let world = tab.world();
        match self {
            Self::Used(name) => used.iter().any(|&command| table::by_id(command).name == name),
            Self::CursorOnBirth => {
                CellForecast::of(world, tab.cursor()).transition == Transition::Born
            }
            Self::Pattern(name) => library_entry(tab).is_some_and(|entry| entry.name() == name),
            Self::Live(count) => world.live() == u128::from(*count),
            Self::Stepped(count) => {
                let start = tab.history().start().generation();
                world.generation().saturating_sub(start) >= u128::from(*count)
            }
            Self::Rewound => !tab.history().has_stepped(),
            Self::Paused => tab.playback().is_paused(),
            Self::Wraps => world.grid().is_joined(),
            Self::Stamp => tab.tools().stamp().is_some(),
            Self::NoTool => matches!(tab.tools().current(), Tool::None),
            Self::Saved => tab.document().file().is_some() && !tab.is_unsaved(),
        }
    }
}

/// The library's entry for the world that is shown, if that world repeats.
fn library_entry(tab: &Tab) -> Option<&'static LibraryEntry> {
    tab.phase()?;
    match &tab.identity(None).description()?.identity.fate {
        Fate::Repeats { cycle, .. } => cycle.entry,
        _ => None,
    }
}
