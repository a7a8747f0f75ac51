//! The subcommands, which need no full screen. Each module has its arguments and a function to run.
//!
//! To add a subcommand, write a module here, give it a variant of `CliCommand` in the parent
//! module, and put its examples in `cli/examples.rs`.

pub mod check;
pub mod completions;
pub mod convert;
pub mod find;
pub mod identify;
pub mod manual;
pub mod parent;
pub mod patterns;
pub mod prompt;
pub mod render;
pub mod report;
pub mod run;
pub mod search;
mod user_library;
