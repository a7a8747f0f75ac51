//! The reducer, driven by actions alone.

mod analysis;
mod autosaving;
mod dialogs;
mod drawing;
mod keys;
mod properties;
mod stamps;
mod stepping;
mod undo;
mod view;
mod world;

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use lifelens::{Point, Rect};

use super::*;
use crate::app::tab::budget::Budget;
use crate::app::tab::playback::Motion;
use crate::app::testing::{Harness, opened};
use crate::files::storage::{OpenedPattern, Origin};

const GLIDER_IN_WALLS: &str = "x = 6, y = 6, rule = B3/S23:P6,6\nbo$2bo$3o!";

fn grid(harness: &Harness) -> String {
    harness.app.world().grid().to_string()
}

fn point(it: &mut Harness, events: &[(Mouse, i64, i64)]) {
    for &(mouse, column, row) in events {
        it.act(Action::Mouse(mouse, (column, row))).settle();
    }
}
