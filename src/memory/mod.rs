//! The process's memory: how much the system allows, and how freed memory goes back to the system.

pub mod allocator;
pub mod limits;
