//! Tests of the grid, by topic.

mod editing;
mod sharing;
mod topology;
mod tree;
