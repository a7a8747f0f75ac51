//! Tests of the reducer. They give it named commands through a [`Simulator`].

mod analysis;
mod anatomy;
mod browsing;
mod dialogs;
mod editing;
mod files;
mod jobs;
mod keys;
mod properties;
mod searching;
mod stepping;
mod tabs;
mod tutor;
mod view;
mod watching;

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use lifelens::{Point, Rect, World};

use super::commands::invocation::CommandId::{self, *};
use super::dialogs::Dialog;
use super::dialogs::confirm::Confirm;
use super::input::key::Key;
use super::input::mouse::Gesture;
use super::tab::view::viewport::Viewport;
use super::testing::UserInput::{self, Answer, Press, Repeat, Run, Type};
use super::testing::{Simulator, opened};
use super::{Action, Setup};
use crate::files::storage::{OpenedPattern, PatternOrigin};

/// A glider that meets a wall in generation 13.
const GLIDER_IN_WALLS: &str = "x = 6, y = 6, rule = B3/S23:P6,6\nbo$2bo$3o!";

/// A macrocell file of 2^66 live cells.
const HUGE_POPULATION: &str = include_str!("../../../tests/cases/faults/huge-population.mc");

impl Simulator {
    /// Starts from `world`, with only this many bytes of memory.
    fn with_memory(world: World, memory: u64) -> Self {
        Self::new(
            OpenedPattern::without_file(world.into(), PatternOrigin::New),
            Setup { memory, ..Self::setup() },
        )
    }

    /// Draws this many cells in a row with the pen, and puts the pen away.
    fn draw_line(&mut self, cells: u128) -> &mut Self {
        self.run(CyclePen).run_times(cells - 1, MoveRight).run(Cancel)
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.act(Action::Resize(Viewport::text(columns, rows)))
    }

    fn asks_before_quitting(&self) -> bool {
        matches!(self.dialog(), Some(Dialog::Confirm(Confirm::QuitWithoutSaving)))
    }
}
