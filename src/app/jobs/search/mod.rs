//! The jobs that search for patterns.
//!
//! A search for a parent or for a periodic pattern is one job, which runs until it has an answer. A
//! search that fills a list is a series of short jobs, each of which hands the search back.

pub mod constraints;
pub mod latest;
pub mod placements;
pub mod soups;
