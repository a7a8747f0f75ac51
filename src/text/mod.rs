//! Text that people read or type: numbers, messages, descriptions of patterns, and search queries.

pub mod description;
pub mod facts;
pub mod fuzzy;
pub mod known_rules;
pub mod message;
pub mod number;
pub mod pattern_search;
pub mod searches;
pub mod state_names;
pub mod width;
