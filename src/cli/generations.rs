//! The generations that `run`, `report` and `prompt` show.

use std::io::{self, IsTerminal};
use std::iter;

use anyhow::{Context, Result};
use lifelens::{Engine, World};

use crate::message;

/// The steps from the start that `-g` and `--every` ask for: 0, each `every`-th, and the last.
pub fn schedule(last: u128, every: u128) -> impl Iterator<Item = u128> {
    iter::successors(Some(0), move |&done: &u128| {
        (done < last).then(|| done.saturating_add(every).min(last))
    })
}

/// A world going forward, which says so once when a wall interferes.
pub struct Generations {
    start: World,
    /// Made at the first step, since merely converting a pattern needs none.
    engine: Option<Engine>,
}

impl Generations {
    pub fn new(start: World) -> Self {
        Self { start, engine: None }
    }

    /// The world this many steps from the start. Calls must not go backwards.
    pub fn after(&mut self, steps: u128) -> Result<World> {
        if steps == 0 {
            return Ok(self.start.clone());
        }
        let engine = match &mut self.engine {
            Some(engine) => engine,
            none => none.insert(Engine::new(&self.start)?),
        };
        let (done, already_told) =
            (engine.generation() - self.start.generation(), engine.wall_hit().is_some());
        engine
            .advance(steps - done)
            .with_context(|| format!("stopped at generation {}", engine.generation()))?;
        if let Some(generation) =
            engine.wall_hit().filter(|_| !already_told && io::stderr().is_terminal())
        {
            message::tell(format_args!(
                "a wall changed generation {generation}; --edges wrap or endless runs without walls"
            ));
        }
        Ok(engine.world())
    }
}
