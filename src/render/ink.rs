//! What a dot or a pixel shows. Each back end decides how that looks.

use std::cmp::Reverse;

use lifelens::Rule;

/// An index into a palette.
///
/// The inks of states come last, so that a two-state world needs only a short palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ink(u8);

impl Ink {
    pub const DEAD: Self = Self(0);
    /// What lies outside a finite world, and in the gaps between large cells.
    pub const OUTSIDE: Self = Self(1);
    pub const GRID_LINE: Self = Self(2);
    /// Every fifth or tenth grid line.
    pub const STRONG_GRID_LINE: Self = Self(3);
    /// A dead cell on an axis of the symmetry.
    pub const AXIS: Self = Self(4);
    /// Cells that died one, two and three generations ago.
    pub const FADING: [Self; 3] = [Self(7), Self(6), Self(5)];
    /// The long trail, from the most recent deaths to the earliest.
    pub const TRAIL: [Self; 3] = [Self(10), Self(9), Self(8)];
    pub const TO_BE_BORN: Self = Self(11);
    /// Cells of a rotor while they are dead, in the order of [`Self::ROTOR`].
    pub const DEAD_ROTOR: [Self; 6] = [Self(12), Self(13), Self(14), Self(15), Self(16), Self(17)];
    /// A dead cell that is alive in the tab that this one is compared with.
    pub const ONLY_THERE: Self = Self(18);
    /// A dead cell that would be alive in the end, if the stamp were placed.
    pub const GHOST: Self = Self(19);
    /// A cell that the stamp would clear, because the stamp replaces its whole rectangle.
    pub const STAMP_CLEARS: Self = Self(20);
    pub const SELECTED_DEAD: Self = Self(21);

    /// This ink and those after it show a live cell or a stamp's cell.
    pub const LIVE: Self = Self(22);
    /// Live cells from the youngest to the oldest, or from the most crowded to the least.
    pub const AGES: [Self; 5] = [Self(27), Self(26), Self(25), Self(24), Self(23)];
    /// A cell that is alive in every phase.
    pub const STATOR: Self = Self(28);
    /// Live cells of a rotor, from the shortest period to the longest.
    pub const ROTOR: [Self; 6] = [Self(29), Self(30), Self(31), Self(32), Self(33), Self(34)];
    /// A cell of a spaceship among oscillators. Such a cell has no period.
    pub const SPACESHIP: Self = Self(35);
    pub const NEWBORN: Self = Self(36);
    pub const TO_DIE: Self = Self(37);
    /// A live cell that is dead in the tab that this one is compared with.
    pub const ONLY_HERE: Self = Self(38);
    pub const SELECTED_LIVE: Self = Self(39);
    /// A live cell that the stamp would toggle.
    pub const STAMP_KILLS: Self = Self(40);
    pub const STAMP: Self = Self(41);
    pub const STAMP_ON_LIVE: Self = Self(42);
    /// A stamp's cell that would fall outside the world.
    pub const STAMP_OUTSIDE: Self = Self(43);

    // The next inks are for lines and digits, which only pixels can show.
    pub const WALL: Self = Self(44);
    pub const JOINED_EDGE: Self = Self(45);
    pub const NEIGHBOUR: Self = Self(46);
    pub const COUNT_ON_DEAD: Self = Self(47);
    pub const COUNT_ON_LIVE: Self = Self(48);
    pub const CURSOR: Self = Self(49);

    /// The first of the inks for the dead states of History and Super, which are the even ones.
    pub const ENVELOPE: Self = Self(50);
    /// The first of the inks for the live states of a rule with more than two states.
    const FIRST_LIVE_STATE: Self = Self(62);
    /// The number of inks for live states. A GIF has 256 colours, and needs four for itself.
    const LIVE_STATE_INKS: u16 = 190;

    /// The inks that can show a world under `rule`, in the order of their indices.
    pub fn all_for(rule: Rule) -> impl Iterator<Item = Self> {
        let last = match rule.states() {
            2 => Self::CURSOR.0,
            states => Self::FIRST_LIVE_STATE.0 + (states - 2).min(Self::LIVE_STATE_INKS - 1) as u8,
        };
        (0..=last).map(Self)
    }

    /// Every ink that any rule can have, in the order of their indices.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::FIRST_LIVE_STATE.0 + Self::LIVE_STATE_INKS as u8).map(Self)
    }

    /// The ink of a state. If the rule has more states than there are inks, some pairs of
    /// neighbouring states share one.
    pub fn of_state(rule: Rule, state: u8) -> Self {
        let live_states = rule.states() - 1;
        match state {
            0 => Self::DEAD,
            _ if live_states == 1 => Self::LIVE,
            _ if !rule.is_live(state) => Self(Self::ENVELOPE.0 + state / 2 - 1),
            _ => {
                let inks = live_states.min(Self::LIVE_STATE_INKS);
                // Rounding up keeps state 1 apart from state 2.
                let nth = (u16::from(state - 1) * (inks - 1)).div_ceil(live_states - 1);
                Self(Self::FIRST_LIVE_STATE.0 + nth as u8)
            }
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Whether the ink shows a live cell or a stamp's cell.
    pub fn is_lit(self) -> bool {
        self >= Self::LIVE && !self.is_dead_state()
    }

    /// Whether the ink shows a dead cell that History or Super has marked.
    pub fn is_dead_state(self) -> bool {
        (Self::ENVELOPE..Self::FIRST_LIVE_STATE).contains(&self)
    }

    /// Where one character must stand for several dots, the ink of the highest priority wins.
    /// Among live states that is the lowest, as it is within a dot.
    pub fn priority(self) -> impl Ord {
        match self {
            _ if self.is_dead_state() => (Self::DEAD, Reverse(u8::MAX - self.0)),
            _ if self >= Self::FIRST_LIVE_STATE => (Self::LIVE, Reverse(self.0)),
            _ => (self, Reverse(u8::MAX)),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn each_state_has_an_ink_of_its_own_as_far_as_the_inks_go() {
        for (rule, distinct) in [("Life", 2), ("LifeSuper", 26), ("/2/191", 191), ("/2/256", 191)] {
            let rule: Rule = rule.parse().unwrap();
            let states = (0..rule.states()).map(|state| state as u8);
            let inks = states.clone().map(|state| Ink::of_state(rule, state)).collect_vec();
            assert_eq!(inks.iter().unique().count(), distinct, "{rule}");
            assert!(inks[..inks.len().min(3)].iter().all_unique());
            for (state, ink) in states.zip(inks) {
                assert!(Ink::all_for(rule).contains(&ink));
                assert_eq!(ink.is_lit(), rule.is_live(state));
            }
        }
    }
}
