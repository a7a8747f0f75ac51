//! Whether the view moves by itself as the generations pass.

use lifelens::Velocity;

use super::follow::Follow;

/// How the view keeps up with the pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tracking {
    /// A magnified view widens when the pattern outgrows it, and a running spaceship is followed
    /// once it is about to leave the view.
    #[default]
    Automatic,
    /// The view stays where it is, because the user has put it there.
    Off,
    /// The view follows a spaceship without having been asked to.
    FollowingSpaceship(Velocity),
    /// The view follows what the user has asked it to.
    Following(Follow),
    /// The view zooms out as far as it must to show every live cell.
    Fitting,
}

impl Tracking {
    pub fn follow(self) -> Option<Follow> {
        match self {
            Self::FollowingSpaceship(velocity) => Some(Follow::Velocity(velocity)),
            Self::Following(follow) => Some(follow),
            Self::Automatic | Self::Off | Self::Fitting => None,
        }
    }

    /// The tracking once the user has scrolled the view.
    pub fn after_scroll(self) -> Self {
        if let Self::Following(_) = self { self } else { Self::Off }
    }

    /// The tracking once the user has zoomed.
    pub fn after_zoom(self) -> Self {
        if self == Self::Fitting { Self::Automatic } else { self }
    }

    /// The tracking once the cells have been edited or the view has been fitted to them. Only what
    /// the user has asked for goes on.
    pub fn restarted(self) -> Self {
        if let Self::Following(_) | Self::Fitting = self { self } else { Self::Automatic }
    }
}
