//! What a pattern does when it runs.

use std::fmt;

use itertools::Itertools;

use crate::grid::Velocity;

/// What a pattern does when it runs. Every period is the least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Behaviour {
    /// The pattern never changes.
    Still,
    /// The pattern comes back in the same place, with this period.
    Oscillates(u32),
    /// The pattern comes back somewhere else.
    Moves(Velocity),
    /// The pattern comes back in the same place with this period, and has fired spaceships.
    Fires(u32),
    /// The pattern's front comes back somewhere else, and its trail has grown.
    Puffs(Velocity),
    /// The population eventually gains the same amount in each period of this length.
    Grows(u32),
    /// The population's gain eventually rises by the same amount in each period of this length.
    GrowsQuadratically(u32),
    /// The population goes on rising, with no period.
    GrowsIrregularly,
    /// After this many generations there are two copies of the pattern.
    Replicates(u32),
    /// The pattern includes a glider, which a reflector sends in another direction.
    Reflects {
        /// The period of the reflector alone.
        period: u32,
        /// How far the glider is turned: 90 or 180.
        degrees: u16,
    },
    /// The pattern includes a signal, which comes out of a conduit as a Herschel at this generation.
    Conducts(u32),
    /// The cells repeat from this generation on. If spaceships escape, only the population repeats.
    Settles(u32),
    /// Nothing is alive from this generation on.
    Dies(u32),
}

impl Behaviour {
    /// Parses the wording that a pattern's file uses, which docs/library.md lists.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let words = text.split([' ', ',']).filter(|word| !word.is_empty()).collect_vec();
        Some(match words[..] {
            ["still"] => Self::Still,
            ["grows", "irregularly"] => Self::GrowsIrregularly,
            ["settles", "at", generation] => Self::Settles(generation.parse().ok()?),
            ["dies", "at", generation] => Self::Dies(generation.parse().ok()?),
            ["Herschel", "at", generation] => Self::Conducts(generation.parse().ok()?),
            ["period", period, ref action @ ..] => {
                Self::parse_periodic(period.parse().ok()?, action)?
            }
            _ => return None,
        })
    }

    /// Parses the words after `period N`.
    fn parse_periodic(period: u32, action: &[&str]) -> Option<Self> {
        let velocity = |dx: &str, dy: &str| {
            Some(Velocity { period, dx: dx.parse().ok()?, dy: dy.parse().ok()? })
        };
        Some(match action {
            [] => Self::Oscillates(period),
            ["moves", dx, dy] => Self::Moves(velocity(dx, dy)?),
            ["fires"] => Self::Fires(period),
            ["moves", dx, dy, "grows"] => Self::Puffs(velocity(dx, dy)?),
            ["grows"] => Self::Grows(period),
            ["grows", "quadratically"] => Self::GrowsQuadratically(period),
            ["replicates"] => Self::Replicates(period),
            ["turns", degrees] => Self::Reflects { period, degrees: degrees.parse().ok()? },
            _ => return None,
        })
    }

    /// The generations in one cycle, which is 1 for a still life. `None` for a conduit, and for a
    /// pattern that settles, dies or grows irregularly.
    pub fn period(self) -> Option<u32> {
        match self {
            Self::Still => Some(1),
            Self::Oscillates(period)
            | Self::Moves(Velocity { period, .. })
            | Self::Fires(period)
            | Self::Puffs(Velocity { period, .. })
            | Self::Grows(period)
            | Self::GrowsQuadratically(period)
            | Self::Replicates(period)
            | Self::Reflects { period, .. } => Some(period),
            Self::GrowsIrregularly | Self::Conducts(_) | Self::Settles(_) | Self::Dies(_) => None,
        }
    }

    /// How a spaceship or a puffer travels.
    pub fn velocity(self) -> Option<Velocity> {
        match self {
            Self::Moves(velocity) | Self::Puffs(velocity) => Some(velocity),
            _ => None,
        }
    }

    /// The generation at which the pattern settles or dies.
    pub fn lifespan(self) -> Option<u32> {
        match self {
            Self::Settles(generation) | Self::Dies(generation) => Some(generation),
            _ => None,
        }
    }

    /// Whether the whole pattern comes back, moved or not.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Still | Self::Oscillates(_) | Self::Moves(_))
    }
}

impl fmt::Display for Behaviour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match *self {
            Self::Still => "still".to_owned(),
            Self::Oscillates(period) | Self::Fires(period) => format!("period {period}"),
            Self::Moves(velocity) | Self::Puffs(velocity) => {
                format!("period {}, {velocity}", velocity.period)
            }
            Self::Grows(_) => "grows linearly".to_owned(),
            Self::GrowsQuadratically(_) => "grows quadratically".to_owned(),
            Self::GrowsIrregularly => "grows irregularly".to_owned(),
            Self::Replicates(period) => format!("doubles at {period}"),
            Self::Reflects { period: 1, degrees } => format!("stable, turns {degrees}°"),
            Self::Reflects { period, degrees } => format!("period {period}, turns {degrees}°"),
            Self::Conducts(generation) => format!("Herschel at {generation}"),
            Self::Settles(generation) => format!("settles at {generation}"),
            Self::Dies(generation) => format!("dies at {generation}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_file_states_is_shown_in_the_usual_terms() {
        for (parse, shown) in [
            ("still", "still"),
            ("period 3", "period 3"),
            ("period 2, moves 0,0", "period 2, stationary"),
            ("period 4, moves 1,1", "period 4, c/4 diagonal"),
            ("period 4, moves -2,0", "period 4, c/2 orthogonal"),
            ("period 7, moves 0,-2", "period 7, 2c/7 orthogonal"),
            ("period 1, moves 0,1", "period 1, c orthogonal"),
            ("period 6, moves -1,-2", "period 6, (2,1)c/6 oblique"),
            ("period 288, moves 24,24, grows", "period 288, c/12 diagonal"),
            ("period 1, turns 90", "stable, turns 90°"),
            ("Herschel at 64", "Herschel at 64"),
            ("settles at 1103", "settles at 1103"),
            ("dies at 130", "dies at 130"),
        ] {
            assert_eq!(Behaviour::parse(parse).unwrap().to_string(), shown);
        }
    }

    #[test]
    fn any_other_wording_is_refused() {
        for text in ["", "period", "period three", "period 4, moves 1", "still, grows"] {
            assert_eq!(Behaviour::parse(text), None, "{text}");
        }
    }
}
