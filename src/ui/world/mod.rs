//! Draws the world in layers: the cells, their colouring, the border, the tool and the cursor.

pub mod border;
pub mod canvas;
pub mod cells;
pub mod colouring;
pub mod overlay;
