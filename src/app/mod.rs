//! The simulator's state, and the pure reducer that changes it.
//!
//! The reducer uses no clock, thread, file or randomness. Whatever happens outside arrives as an
//! [`Action`], and work that grows with the world leaves as an [`Effect`].
//!
//! Each module imports only from its own group and from the groups that are listed before it.

// Values that stand alone.
pub mod generations;
pub mod input;
pub mod notice;
pub mod preferences;
pub mod tools;

// The patterns that the program offers.
pub mod patterns;

// Work that runs outside the reducer.
pub mod jobs;

// The user's own patterns.
pub mod library;

// One world, and everything that belongs to it.
pub mod tab;

// Several worlds at once.
pub mod tabs;

// What goes into the reducer, and what comes out.
mod action;

// What the user can ask for.
pub mod commands;

// The boxes that take over the keyboard, and the lessons.
pub mod dialogs;
pub mod tutor;

// The whole state.
mod state;

// The code that reads or changes the whole state.
pub mod hints;
mod reducer;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use action::{Action, Effect};
pub use reducer::update;
pub use state::{Activity, App, Setup};
