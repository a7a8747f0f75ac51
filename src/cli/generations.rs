//! The generations that `run`, `report` and `prompt` show.

use std::io::{self, IsTerminal};
use std::iter;
use std::sync::Once;

use anyhow::{Result, anyhow};
use lifelens::{Engine, Settings, World};

use super::progress::ProgressReporter;
use crate::text::message;

/// The steps from the start that `-g` and `--every` ask for: 0, each `every`-th, and the last.
pub fn schedule(last: u128, every: u128) -> impl Iterator<Item = u128> {
    iter::successors(Some(0), move |&done: &u128| {
        (done < last).then(|| done.saturating_add(every).min(last))
    })
}

/// A world going forward, which shows its progress and says so once when a wall interferes.
pub struct GenerationRunner {
    engine: Engine,
    first_generation: u128,
    progress: Option<ProgressReporter>,
}

impl GenerationRunner {
    /// `last` is the most steps that will be asked for. Without it there is no progress to show.
    pub fn new(start: &World, settings: Settings, last: Option<u128>) -> Self {
        let engine = Engine::with_settings(start, settings);
        Self {
            engine,
            first_generation: start.generation(),
            progress: last.and_then(ProgressReporter::new),
        }
    }

    /// The world this many steps from the start. Calls must not go backwards.
    pub fn after(&mut self, steps: u128) -> Result<World> {
        let Self { engine, first_generation, progress } = self;
        let had_hit_wall = engine.wall_hit().is_some();
        let outcome =
            engine.advance_while(steps - (engine.generation() - *first_generation), |generation| {
                if let Some(progress) = progress {
                    progress.show(generation - *first_generation);
                }
                true
            });
        let is_new_hit = !had_hit_wall && engine.wall_hit().is_some();
        match progress {
            Some(progress) if is_new_hit || io::stdout().is_terminal() => progress.hide(),
            Some(progress) => progress.show(engine.generation() - *first_generation),
            None => {}
        }
        outcome.map_err(|error| anyhow!(message::engine_stopped(error, engine.generation())))?;
        engine.wall_hit().into_iter().for_each(report_wall_hit);
        Ok(engine.world())
    }
}

/// Once, even where `render` goes over the generations twice.
fn report_wall_hit(generation: u128) {
    static REPORTED: Once = Once::new();
    REPORTED.call_once(|| {
        if io::stderr().is_terminal() {
            let remedy = "--edges wrap or endless runs without walls";
            message::print_stderr(format_args!("a wall changed generation {generation}; {remedy}"));
        }
    });
}
