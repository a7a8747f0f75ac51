//! The world that greets someone who starts lifelens with no arguments.

use lifelens::{Fate, Grid, Limits, Pattern, Point, Rule, Size, World, library};

const LONGEST_PERIOD: u32 = 15;

struct Scene {
    /// The least rows and columns in which no oscillator touches a wall.
    room: (u64, u64),
    /// Each oscillator's name, and the x and y of its centre.
    cast: &'static [(&'static str, i64, i64)],
}

/// The richest first.
#[rustfmt::skip]
const SCENES: &[Scene] = &[
    Scene { room: (38, 68), cast: &[
        ("pulsar", 0, 0), ("pentadecathlon", -27, 0), ("pentadecathlon", 27, 0),
        ("koks-galaxy", -15, -11), ("figure-eight", 16, -11), ("figure-eight", -15, 12), ("octagon-2", 16, 12),
        ("blinker", -15, 0), ("blinker", 15, 0), ("beacon", 0, -14), ("toad", 0, 14),
    ] },
    Scene { room: (18, 50), cast: &[
        ("pulsar", 0, 0), ("pentadecathlon", 17, 0),
        ("blinker", -20, -4), ("beacon", -13, -4), ("toad", -20, 4), ("blinker", -13, 4),
    ] },
    Scene { room: (18, 37), cast: &[
        ("pulsar", 0, 0), ("pentadecathlon", 14, 0), ("blinker", -14, -6), ("beacon", -14, 0), ("toad", -14, 6),
    ] },
    Scene { room: (20, 27), cast: &[
        ("pulsar", 0, 0), ("beacon", -10, -7), ("blinker", 11, -8), ("blinker", -11, 7), ("toad", 11, 7),
    ] },
    Scene { room: (15, 27), cast: &[("pulsar", 0, 0), ("blinker", -11, 0), ("blinker", 11, 0)] },
    Scene { room: (4, 18), cast: &[("toad", -6, 0), ("blinker", 0, 0), ("beacon", 6, 0)] },
    Scene { room: (3, 3), cast: &[("blinker", 0, 0)] },
];

/// A walled world of this size, holding as many oscillators as have room to move.
pub fn pattern(size: Size, rule: Rule) -> Pattern {
    let mut world = World::new(Grid::Walls(size));
    world.set_rule(rule);
    let fits = |scene: &&Scene| size.rows() >= scene.room.0 && size.cols() >= scene.room.1;
    for &(name, x, y) in SCENES.iter().find(fits).map_or(&[][..], |scene| scene.cast) {
        let oscillator = library::find(name).unwrap_or_default().world;
        let centre = oscillator.bounds().map(|bounds| bounds.centre()).unwrap_or_default();
        if rule == oscillator.rule() || oscillates_under(rule, oscillator.clone()) {
            world.paste(&oscillator, Point::new(x - centre.x, y - centre.y));
        }
    }
    world.into()
}

fn oscillates_under(rule: Rule, mut world: World) -> bool {
    world.set_rule(rule);
    let mut limits = Limits::default();
    limits.generations = Some(LONGEST_PERIOD);
    lifelens::identify_while(&world, limits, |_| true)
        .is_ok_and(|it| matches!(it.fate, Fate::Repeats { since: 0, .. }))
}

#[cfg(test)]
mod tests {
    use lifelens::Engine;

    use super::*;

    #[test]
    fn under_another_rule_only_those_come_that_still_oscillate() {
        let live =
            |rule: &str| pattern(Size::new(20, 27).unwrap(), rule.parse().unwrap()).world.live();
        assert_eq!([live("Life"), live("HighLife"), live("Seeds")], [66, 18, 0]);
    }

    #[test]
    fn every_scene_is_whole_and_repeats_without_touching_a_wall() {
        for scene in SCENES {
            let world =
                pattern(Size::new(scene.room.0, scene.room.1).unwrap(), Rule::default()).world;
            let cells =
                scene.cast.iter().map(|(name, ..)| library::find(name).unwrap().world.live());
            assert_eq!(world.live(), cells.sum(), "{:?}", scene.room);

            let mut engine = Engine::new(&world);
            engine.advance(120).unwrap();
            let mut together = engine.world();
            together.paste(&world, Point::default());
            assert_eq!(
                (engine.world().live(), together.live()),
                (world.live(), world.live()),
                "{:?}",
                scene.room
            );
            assert_eq!(engine.wall_hit(), None, "{:?}", scene.room);
        }
    }
}
