//! Tests of the grid, by topic.

mod editing;
mod sharing;
mod states;
mod topology;
mod tree;
