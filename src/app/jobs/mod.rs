//! Work that runs outside the reducer, because it grows with the world or needs the disk.
//!
//! The reducer describes a [`Job`](job::Job) and enters it in the [`JobTable`](table::JobTable).
//! The event loop runs the job on another thread, and its outcome comes back as an action.

pub mod advance;
pub mod anatomy;
pub mod edit;
pub mod engine_cache;
pub mod export;
pub mod files;
pub mod forum_post;
pub mod identify;
pub mod job;
pub mod library;
pub mod monitor;
pub mod replay;
pub mod search;
pub mod stamp_trial;
pub mod table;
