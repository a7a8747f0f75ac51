//! What the rotor and period colourings can show of a world, and the inks that they show it in.

use lifelens::internal::{Anatomy, CellPeriods};
use lifelens::{Fate, World};

use super::colouring::Colouring;
use super::ink::Ink;
use crate::text::description::Description;

/// Whether the periods of the cells are known in one generation of a world.
#[derive(Clone)]
pub enum PeriodStatus<'a> {
    Pending,
    Known {
        periods: &'a CellPeriods,
        /// Whether there are also spaceships, whose cells have no period.
        has_spaceships: bool,
    },
    /// The cells have no periods to show, for the reason given.
    Unavailable(String),
}

/// The cells of one period, with the inks that show them.
pub struct PeriodLayer<'a> {
    pub period: u32,
    pub cells: &'a World,
    /// The ink of a cell while it is alive.
    pub live: Ink,
    /// The ink of a cell while it is dead.
    pub dead: Ink,
}

impl<'a> PeriodStatus<'a> {
    /// The status in `generation`. `anatomy` is `None` while it is being measured.
    pub fn of(description: Description, anatomy: Option<&'a Anatomy>, generation: u128) -> Self {
        let unavailable = |reason: &str| Self::Unavailable(reason.into());
        let fate = &description.identity.fate;
        let since = match fate {
            Fate::Repeats { cycle, .. } if cycle.velocity.is_moving() => {
                return unavailable("a spaceship does not repeat in place");
            }
            Fate::Repeats { since, .. } | Fate::Settles { since, .. } => *since,
            Fate::Dies { since: 0, .. } => return unavailable("nothing lives"),
            Fate::Dies { .. } => return unavailable("it dies and does not repeat"),
            Fate::Grows(_) => return unavailable("it is seen to grow, not to repeat"),
            _ => return unavailable("it is not known to repeat"),
        };
        if generation.saturating_sub(description.first_generation) < since.into() {
            let start = description.generation(since);
            return Self::Unavailable(format!("it does not repeat until generation {start}"));
        }
        match anatomy.map(|anatomy| &anatomy.cell_periods) {
            None => Self::Pending,
            Some(None) => unavailable("it is too large to measure"),
            Some(Some(periods)) => {
                Self::Known { periods, has_spaceships: matches!(fate, Fate::Settles { .. }) }
            }
        }
    }

    pub fn periods(&self) -> Option<&'a CellPeriods> {
        if let Self::Known { periods, .. } = self { Some(periods) } else { None }
    }
}

/// The layers from the shortest period to the longest.
///
/// The period colouring gives each period of the rotor the next ink, and the longest periods share
/// the last. The rotor colouring gives all of them the first.
pub fn layers(periods: &CellPeriods, colouring: Colouring) -> Vec<PeriodLayer<'_>> {
    let last_rank = if colouring == Colouring::Period { Ink::ROTOR.len() - 1 } else { 0 };
    let mut layers = Vec::new();
    let mut rank = 0;
    for (period, cells) in periods.groups() {
        if period == 1 {
            layers.push(PeriodLayer { period, cells, live: Ink::STATOR, dead: Ink::DEAD });
        } else {
            layers.push(PeriodLayer {
                period,
                cells,
                live: Ink::ROTOR[rank],
                dead: Ink::DEAD_ROTOR[rank],
            });
            rank = last_rank.min(rank + 1);
        }
    }
    layers
}
