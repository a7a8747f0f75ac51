//! Moves the view and the cursor along with a pattern.

use lifelens::{Point, Rect, Velocity, World};

use crate::app::state::App;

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
            Self::Pace(velocity) => travel(velocity, from.generation(), to),
            Self::Middle => {
                let [from, to] = [from, to].map(|world| world.bounds().map(Rect::centre));
                to?.offset(-from?.x, -from?.y)
            }
        })
    }
}

/// How far something has come between a generation and this world's. Whole laps of a torus are
/// left out, since they may be more than any number of cells.
pub fn travel(velocity: Velocity, from: u128, to: &World) -> Point {
    let torus = to.grid().size().filter(|_| to.grid().is_joined());
    let lap = torus.map(|size| size.rect().area() * u128::from(velocity.period));
    let [from, to] = [from, to.generation()].map(|at| lap.map_or(at, |lap| at % lap));
    velocity.displacement(from, to)
}

impl App {
    /// Comes after another generation has taken the place of `before`.
    pub(in crate::app) fn keep_up(&mut self, before: &World) {
        let Some(way) = self.follow.and_then(|follow| follow.way(before, self.world())) else {
            return;
        };
        let grid = self.world().grid();
        let cell = grid.moved(self.cursor, way);
        self.view.carry(self.cursor, cell);
        self.view.confine(grid.limits());
        self.put_cursor(cell);
        // Going back can pass the time when the spaceship was made.
        let is_earlier = self.world().generation() < before.generation();
        if is_earlier && self.world().cropped(self.view.cells()).live() == 0 {
            self.follow = None;
            self.fit();
        }
    }
}
