//! How far the view moves to follow a pattern from one generation to another.

use lifelens::{Point, Velocity, World};

/// What the view follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Follow {
    /// A spaceship or a puffer. The view moves at its mean speed, so that its phases cause no shake.
    Velocity(Velocity),
    /// The centre of the live cells, for a pattern in which nothing is known to travel.
    Centre,
}

impl Follow {
    /// How far the followed thing has moved between two worlds. `None` if it is missing from one.
    pub fn displacement(self, from: &World, to: &World) -> Option<Point> {
        match self {
            Self::Velocity(velocity) => Some(displacement_since(velocity, from.generation(), to)),
            Self::Centre => {
                let old = from.bounds()?.centre();
                let new = to.bounds()?.centre();
                Some(new.offset(-old.x, -old.y))
            }
        }
    }
}

/// How far something with this velocity has moved between `generation` and the generation of `world`.
///
/// Whole laps of a torus are left out, since they can add up to more cells than an `i64` holds.
pub fn displacement_since(velocity: Velocity, generation: u128, world: &World) -> Point {
    let grid = world.grid();
    match grid.size() {
        Some(size) if grid.is_joined() => {
            // After rows × columns periods, anything has gone round whole laps along both axes.
            let generations_to_return = size.rect().area() * u128::from(velocity.period);
            velocity.displacement(
                generation % generations_to_return,
                world.generation() % generations_to_return,
            )
        }
        _ => velocity.displacement(generation, world.generation()),
    }
}
