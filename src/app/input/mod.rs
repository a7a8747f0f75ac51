//! What the user types and clicks, in a form that does not depend on the terminal.

pub mod click;
pub mod count;
pub mod key;
pub mod list_moves;
pub mod mouse;
