//! The patterns in `assets/patterns`, built into the program.

use include_dir::{Dir, File, include_dir};
use itertools::Itertools;

use crate::format::{self, Format, Pattern};

static PATTERNS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/patterns");

/// The name of every pattern, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    PATTERNS.files().map(name_of).sorted()
}

/// The pattern of this name. Case, spaces and hyphens do not matter.
pub fn find(name: &str) -> Option<Pattern> {
    let wanted = letters(name);
    let file = PATTERNS.files().find(|file| letters(name_of(file)) == wanted)?;
    format::read(file.contents(), Some(Format::Rle)).ok().map(|reading| reading.pattern)
}

/// Up to three names that someone who typed `name` may have meant, the nearest first.
pub fn nearest(name: &str) -> Vec<&'static str> {
    const NEAR_ENOUGH: f64 = 0.5;
    let typed = letters(name);
    let likeness = |name: &str| {
        let name = letters(name);
        let is_part = typed.len() >= 3 && (name.contains(&typed) || typed.contains(&name));
        let bonus = if is_part { NEAR_ENOUGH } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&typed, &name) + bonus
    };
    names()
        .map(|name| (likeness(name), name))
        .filter(|&(likeness, _)| likeness >= NEAR_ENOUGH)
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, name)| name)
        .take(3)
        .collect()
}

fn name_of(file: &File<'static>) -> &'static str {
    file.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn letters(name: &str) -> String {
    name.replace([' ', '-', '_', '\''], "").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, Point, World};

    fn after(name: &str, generations: u128) -> World {
        let mut engine = Engine::new(&find(name).unwrap().world);
        engine.advance(generations).unwrap();
        engine.world()
    }

    #[test]
    fn every_pattern_opens_at_the_origin_with_a_name_and_a_description() {
        for name in names() {
            let Pattern { world, notes } = find(name).expect(name);
            assert_eq!(world.bounds().unwrap().top_left(), Point::default(), "{name}");
            assert!(notes.name().is_some() && notes.comments().count() > 0, "{name}");
        }
    }

    #[test]
    fn periodic_patterns_have_their_least_period_and_displacement() {
        let claims = [
            ("block", 1, 0, 0),
            ("beehive", 1, 0, 0),
            ("blinker", 2, 0, 0),
            ("toad", 2, 0, 0),
            ("beacon", 2, 0, 0),
            ("pulsar", 3, 0, 0),
            ("octagon-2", 5, 0, 0),
            ("figure-eight", 8, 0, 0),
            ("koks-galaxy", 8, 0, 0),
            ("pentadecathlon", 15, 0, 0),
            ("glider", 4, 1, 1),
            ("lightweight-spaceship", 4, -2, 0),
        ];
        for (name, period, dx, dy) in claims {
            let moved = after(name, 0).cells.shifted(dx, dy);
            assert_eq!(
                (1..=period).find(|&n| after(name, n).cells == moved),
                Some(period),
                "{name}"
            );
        }
    }

    #[test]
    fn the_others_end_as_they_are_known_to() {
        assert_eq!(after("r-pentomino", 1103).live(), 116);
        assert_eq!(after("acorn", 5206).live(), 633);
        assert_eq!((after("diehard", 129).live(), after("diehard", 130).live()), (2, 0));
        assert_eq!(after("gosper-glider-gun", 300).live(), 36 + 10 * 5);
    }

    #[test]
    fn names_forgive_case_spaces_and_hyphens() {
        assert_eq!(find("Gosper Glider_gun"), find("gosper-glider-gun"));
        assert!(find("RPentomino").is_some() && find("Kok's galaxy").is_some());
        assert_eq!(find("glider.rle"), None);
    }

    #[test]
    fn a_slip_suggests_the_nearest_names() {
        assert_eq!(nearest("glidr"), ["glider"]);
        assert_eq!(nearest("plusar"), ["pulsar"]);
        assert_eq!(nearest("gun"), ["gosper-glider-gun"]);
        assert!(nearest("homework.txt").is_empty());
    }
}
