//! Computes the generations that `run`, `report`, `prompt` and `render` show.

use std::io::{self, IsTerminal};
use std::iter;
use std::sync::Once;

use anyhow::{Result, anyhow};
use lifelens::{Engine, Settings, World};

use super::progress::ProgressReporter;
use crate::text::message;

/// The steps from the start that `-g` and `--every` ask for: 0, each multiple of `every`, and
/// `last`.
pub fn schedule(last: u128, every: u128) -> impl Iterator<Item = u128> {
    iter::successors(Some(0), move |&done: &u128| {
        if done < last { Some(done.saturating_add(every).min(last)) } else { None }
    })
}

/// Advances a world for a subcommand, shows the progress, and reports when a wall first changes the
/// result.
pub struct GenerationRunner {
    engine: Engine,
    first_generation: u128,
    progress: Option<ProgressReporter>,
    /// Whether the caller prints each generation on the terminal that the progress bar is on.
    prints_on_terminal: bool,
}

impl GenerationRunner {
    /// Starts from `start`. `last` is the most steps that will be asked for; without it, no
    /// progress is shown.
    pub fn new(start: &World, settings: Settings, last: Option<u128>) -> Self {
        let engine = Engine::with_settings(start, settings);
        Self {
            engine,
            first_generation: start.generation(),
            progress: last.and_then(ProgressReporter::new),
            prints_on_terminal: io::stdout().is_terminal(),
        }
    }

    /// Like [`new`](Self::new), for a caller that prints nothing between the generations.
    pub fn without_output(start: &World, settings: Settings, last: u128) -> Self {
        Self { prints_on_terminal: false, ..Self::new(start, settings, Some(last)) }
    }

    /// Returns the world that is `steps` generations after the start. `steps` must not be less than
    /// in the previous call.
    pub fn after(&mut self, steps: u128) -> Result<World> {
        let Self { engine, first_generation, progress, prints_on_terminal } = self;
        let had_hit_wall = engine.wall_hit().is_some();
        let remaining = steps - (engine.generation() - *first_generation);
        let result = engine.advance_while(remaining, |generation| {
            if let Some(progress) = progress {
                progress.show(generation - *first_generation);
            }
            true
        });
        if let Some(progress) = progress {
            // The bar must not share a line with the wall's message, or with the caller's output.
            let is_new_hit = !had_hit_wall && engine.wall_hit().is_some();
            if is_new_hit || *prints_on_terminal {
                progress.hide();
            } else {
                progress.show(engine.generation() - *first_generation);
            }
        }
        result.map_err(|error| anyhow!(message::engine_stopped(error, engine.generation())))?;
        if let Some(generation) = engine.wall_hit() {
            report_wall_hit(generation);
        }
        Ok(engine.world())
    }
}

/// Tells a user at a terminal that a wall changed `generation`. The message is printed once in a
/// process, because `render` can compute the same generations twice.
fn report_wall_hit(generation: u128) {
    static REPORTED: Once = Once::new();
    REPORTED.call_once(|| {
        if io::stderr().is_terminal() {
            let remedy = "--edges wrap or endless runs without walls";
            message::print_stderr(format_args!("a wall changed generation {generation}; {remedy}"));
        }
    });
}
