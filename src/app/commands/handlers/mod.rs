//! What the commands do, in a file for each topic.
//!
//! A handler takes only the parts of the state that it needs, most often the tab. It returns a
//! [`Response`](super::response::Response) for the notice to show and the job to start.

pub mod analysis;
pub mod area;
pub mod browsing;
pub mod cancel;
pub mod cursor;
pub mod drawing;
pub mod files;
pub mod history;
pub mod mouse;
pub mod preferences;
pub mod search;
pub mod selection;
pub mod sharing;
pub mod stamp;
pub mod states;
pub mod time;
pub mod world;
