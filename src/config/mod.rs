//! The user's `config.toml`, as checked settings. A mistake is noted, and the rest still applies.

mod file;
mod parse;
mod settings;
mod starting_preferences;

#[cfg(test)]
mod tests;

pub use file::{load, path, rule_folders};
pub use settings::Config;
