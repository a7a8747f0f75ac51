//! The measurements that the engine gives to the selector.

use crate::engine::meter::{Pace, Seconds};
use crate::engine::steppers::StepperKind;

/// The look of a world before it runs, counted in 32×32 tiles, and the length of its job.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct WorldStats {
    /// The tiles that it takes to cover the whole grid.
    pub grid_tiles: u128,
    /// The tiles that hold a live cell.
    pub occupied_tiles: u128,
    /// The occupied tiles, with those in a repeated part of the quadtree counted only once.
    pub stored_tiles: u128,
    /// The cells that are not in state 0.
    pub occupied_cells: u128,
    /// The generations until the end of the job.
    pub generations_left: u128,
}

/// The state of the stepper that has the job.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct ActiveStats {
    pub kind: StepperKind,
    pub pace: Pace,
    /// The generations between this stepper and the end of the job.
    pub generations_left: u128,
    /// The time that the stepper has worked.
    pub elapsed: Seconds,
    /// Whether the stepper has enough work to keep several threads busy.
    pub uses_threads: bool,
    /// The memory that the stepper holds.
    pub bytes: usize,
    /// Whether a trial is under way.
    pub has_challenger: bool,
}

/// The state of HashLife during a trial.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct ChallengerStats {
    pub pace: Pace,
    /// The generations between the challenger and the end of the job.
    pub generations_left: u128,
    /// The time that the challenger has worked in this trial, including before any restart.
    pub elapsed: Seconds,
}

/// How a rival did in a race.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct RaceResult {
    pub kind: StepperKind,
    /// The rival's pace, or `None` if it failed to start or to run.
    pub pace: Option<Pace>,
    /// The tiles that a switch to the rival would have to convert.
    pub tiles: u128,
    /// The time that the race took.
    pub cost: Seconds,
}
