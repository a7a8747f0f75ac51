//! Tests of the commands that change a world.

mod areas;
mod drawing;
mod marks;
mod notes;
mod pasting;
mod rules;
mod shapes;
mod stamp_verdict;
mod stamps;
mod states;
mod symmetry;
mod undo;
mod world;

use super::*;
