//! Numbers, messages, descriptions and searches, in words for people.

pub mod description;
pub mod fuzzy;
pub mod message;
pub mod number;
