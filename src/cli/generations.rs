//! The generations that `run`, `report` and `prompt` show.

use std::io::{self, IsTerminal};
use std::iter;
use std::sync::Once;

use anyhow::{Result, anyhow};
use lifelens::{Engine, Settings, World};

use super::progress::Progress;
use crate::text::message;

/// The steps from the start that `-g` and `--every` ask for: 0, each `every`-th, and the last.
pub fn schedule(last: u128, every: u128) -> impl Iterator<Item = u128> {
    iter::successors(Some(0), move |&done: &u128| {
        (done < last).then(|| done.saturating_add(every).min(last))
    })
}

/// A world going forward, which shows its progress and says so once when a wall interferes.
pub struct Generations {
    engine: Engine,
    first: u128,
    progress: Option<Progress>,
}

impl Generations {
    /// `last` is the most steps that will be asked for. Without it there is no progress to show.
    pub fn new(start: &World, settings: Settings, last: Option<u128>) -> Self {
        let engine = Engine::with_settings(start, settings);
        Self { engine, first: start.generation(), progress: last.and_then(Progress::new) }
    }

    /// The world this many steps from the start. Calls must not go backwards.
    pub fn after(&mut self, steps: u128) -> Result<World> {
        let Self { engine, first, progress } = self;
        let already_told = engine.wall_hit().is_some();
        let outcome = engine.advance_while(steps - (engine.generation() - *first), |generation| {
            if let Some(progress) = progress {
                progress.show(generation - *first);
            }
            true
        });
        let is_new_hit = !already_told && engine.wall_hit().is_some();
        match progress {
            Some(progress) if is_new_hit || io::stdout().is_terminal() => progress.give_way(),
            Some(progress) => progress.show(engine.generation() - *first),
            None => {}
        }
        outcome.map_err(|error| anyhow!(message::of_stop(error, engine.generation())))?;
        engine.wall_hit().into_iter().for_each(tell_of_wall);
        Ok(engine.world())
    }
}

/// Once, even where `render` goes over the generations twice.
fn tell_of_wall(generation: u128) {
    static TOLD: Once = Once::new();
    TOLD.call_once(|| {
        if io::stderr().is_terminal() {
            let remedy = "--edges wrap or endless runs without walls";
            message::tell(format_args!("a wall changed generation {generation}; {remedy}"));
        }
    });
}
