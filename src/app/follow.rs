//! Moves the view and the cursor along with a pattern.

use lifelens::library::Velocity;
use lifelens::{Point, Rect, World};

use super::state::App;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Follow {
    /// At a spaceship's mean speed, so that its phases do not shake the view.
    Pace(Velocity),
    /// The middle of the live cells, where nothing is known to travel.
    Middle,
}

impl Follow {
    fn way(self, from: &World, to: &World) -> Option<Point> {
        Some(match self {
            Self::Pace(velocity) => velocity.travel(from.generation(), to.generation()),
            Self::Middle => {
                let [from, to] = [from, to].map(|world| world.bounds().map(Rect::centre));
                to?.offset(-from?.x, -from?.y)
            }
        })
    }
}

impl App {
    /// Comes after another generation has taken the place of `before`.
    pub(super) fn keep_up(&mut self, before: &World) {
        let Some(way) = self.follow.and_then(|follow| follow.way(before, self.world())) else {
            return;
        };
        let grid = self.world().grid();
        let cell = grid.moved(self.cursor, way);
        self.view.carry(self.cursor, cell);
        self.view.confine(grid.limits());
        self.put_cursor(cell);
    }
}
