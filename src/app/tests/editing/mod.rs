//! Tests of the commands that change a world.

mod areas;
mod drawing;
mod notes;
mod pasting;
mod shapes;
mod stamp_verdict;
mod stamps;
mod symmetry;
mod undo;
mod world;

use super::*;
