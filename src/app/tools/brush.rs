//! The state that Space, the pen, the mouse, the shapes and a fill draw.

use lifelens::{Rule, World};

use super::patch::Patch;

/// A state of a rule, as something to draw with. Drawing with state 0 erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub rule: Rule,
    pub state: u8,
}

impl Brush {
    /// The brush that a rule starts with, which draws live cells.
    pub fn first_of(rule: Rule) -> Self {
        Self { rule, state: 1 }
    }

    /// `cells` in this brush's state.
    pub fn painted(self, cells: &World) -> World {
        if self.state == 1 {
            return cells.clone();
        }
        let mut painted = World::default();
        painted.set_rule(self.rule);
        painted.paint(cells, self.state);
        painted
    }

    /// The patch that gives `cells` this state.
    pub fn drawing(self, cells: World) -> Patch {
        if self.state == 0 { Patch::erasing(cells) } else { Patch::drawing(self.painted(&cells)) }
    }

    /// The patch that erases those of `cells` that have this state in `world`, and draws the others.
    pub fn toggling(self, cells: World, world: &World) -> Patch {
        let drawn = match self.rule.states() {
            2 => cells.without(world),
            _ => self.painted(&cells.without(&world.within(&cells).only_state(self.state))),
        };
        Patch::replacing(cells, drawn)
    }
}
