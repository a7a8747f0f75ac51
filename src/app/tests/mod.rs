//! The reducer, driven by actions alone.

mod binding;
mod dialogs;
mod drawing;
mod keeping;
mod learning;
mod looking;
mod properties;
mod shaping;
mod stamping;
mod stepping;
mod undoing;

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use lifelens::{Point, Rect};

use super::budget::Budget;
use super::harness::{Harness, opened};
use super::player::Motion;
use super::*;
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
