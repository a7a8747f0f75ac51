//! Steps a world that is small enough for the reducer to wait for.

use std::iter;
use std::num::NonZero;

use lifelens::{Algorithm, Engine, Settings, World};

/// `first` and the generations after it, computed on this thread.
pub fn from(first: &World) -> impl Iterator<Item = World> + use<> {
    let mut settings = Settings::default();
    settings.algorithm = Algorithm::Tiles;
    settings.threads = NonZero::<usize>::MIN;
    let mut engine = Engine::with_settings(first, settings);
    iter::successors(Some(first.clone()), move |_| {
        engine.advance(1).ok()?;
        Some(engine.world())
    })
}
