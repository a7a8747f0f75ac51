//! Describes the result of an identification in words, for `lifelens identify` and for the screen.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use lifelens::internal::UserEntry;
use lifelens::library::LibraryEntry;
use lifelens::{Census, Cycle, Fate, Growth, Identity, Velocity};

use crate::text::number::{self, grouped};

/// The result of an identification, ready to be put into words.
#[derive(Clone, Copy)]
pub struct Description<'a> {
    pub identity: &'a Identity,
    /// The generation of the world that was identified. The identity counts its steps from there.
    pub first_generation: u128,
}

impl<'a> Description<'a> {
    /// The title of the world in its first generation, if either library has it.
    pub fn title(self) -> Option<&'a str> {
        self.entry().map(LibraryEntry::title).or(self.user_entry().map(UserEntry::title))
    }

    /// The user's entry for the world in its first generation, unless it has a built-in one.
    fn user_entry(self) -> Option<&'a UserEntry> {
        let Identity { user_entry, fate, .. } = self.identity;
        if self.entry().is_some() {
            return None;
        }
        // The cycle's entry is the best of the files that hold any phase, so it is tried first.
        let own_cycle = fate.cycle().filter(|_| fate.since() == Some(0));
        own_cycle.and_then(|cycle| cycle.user_entry.as_deref()).or(user_entry.as_deref())
    }

    /// The built-in library's entry for the world in its first generation, if there is one.
    pub fn entry(self) -> Option<&'static LibraryEntry> {
        let Identity { entry, fate, .. } = self.identity;
        match fate.cycle() {
            // A cycle that begins later is what the world becomes, and not what it is.
            Some(cycle) if fate.since() == Some(0) => entry.or(cycle.entry),
            _ => *entry,
        }
    }

    /// Says what the world is or becomes, and lists its objects in at most `max_species` phrases.
    pub fn sentence(self, max_species: usize) -> String {
        let sentence = format!("{} {}", self.verdict(), in_a_row(&self.parts(max_species)));
        sentence.trim_end().into()
    }

    /// The start of the [`sentence`](Self::sentence), up to the list of [`parts`](Self::parts).
    pub fn verdict(self) -> String {
        let Identity { fate, looked, .. } = self.identity;
        let at = |since: &u32| format!("at generation {}", self.generation(*since));
        let colon = if fate.census().is_some_and(has_several_objects) { ":" } else { "" };
        match fate {
            Fate::Repeats { since: 0, cycle, .. } => kind_and_period(cycle.velocity) + colon,
            Fate::Repeats { since, cycle, .. } => {
                let thing =
                    with_article(&name_in_sentence(cycle).unwrap_or(kind(cycle.velocity).into()));
                let pace = period_and_speed(cycle.velocity)
                    .map(|pace| format!(" ({pace})"))
                    .unwrap_or_default();
                format!("becomes {thing}{pace} {}{colon}", at(since))
            }
            Fate::Dies { since: 0, .. } => "nothing lives".into(),
            Fate::Dies { since, .. } => format!("dies {}", at(since)),
            Fate::Settles { since: 0, census, .. } => {
                let mut velocities = census.species.iter().map(|species| species.cycle.velocity);
                let has_spaceship = velocities.any(Velocity::is_moving);
                if has_spaceship { "drifts apart:" } else { "a collection of" }.into()
            }
            Fate::Settles { since, .. } => format!("settles {} into", at(since)),
            Fate::Grows(growth) => growth_verdict(growth),
            _ if self.is_too_large() => "unknown: too large to look ahead".into(),
            _ => {
                format!("unknown: not settled by generation {}", self.generation(*looked))
            }
        }
    }

    /// The objects of the census as at most `limit` phrases, such as `8 blocks` and `a boat`. If
    /// there are more species, the last phrase sums up the rest, as in `12 others`.
    pub fn parts(self, limit: usize) -> Vec<String> {
        let counts = match self.identity.fate.census() {
            Some(census) if has_several_objects(census) => counts_by_name(census),
            _ => return Vec::new(),
        };
        let named_count = if counts.len() > limit { limit.saturating_sub(1) } else { counts.len() };
        let (named, rest) = counts.split_at(named_count);
        let mut phrases =
            named.iter().map(|(name, count)| counted_objects(name, *count)).collect_vec();
        let others: u128 = rest.iter().map(|&(_, count)| count as u128).sum();
        if others > 0 {
            let noun = if named.is_empty() { "object" } else { "other" };
            phrases.push(number::counted(others, noun));
        }
        phrases
    }

    /// Whether the world was too large for the search to begin.
    pub fn is_too_large(self) -> bool {
        self.identity.live_after(0).is_none()
    }

    /// Who found the pattern and when, as far as the library knows, as in `Found in 1971`.
    pub fn credit(self) -> Option<String> {
        let Some(entry) = self.entry() else {
            return Some(format!("By {}", self.user_entry()?.author()?));
        };
        let preposition = if entry.finder().is_some() { "by" } else { "in" };
        Some(format!("Found {preposition} {}", entry.credit()?))
    }

    /// Formats the number of the generation that is `steps` after the first.
    pub fn generation(self, steps: u32) -> String {
        grouped(self.first_generation.saturating_add(steps.into()))
    }
}

/// The verdict on a pattern that grows: a puffer, a gun, or growth that has only been observed.
fn growth_verdict(growth: &Growth) -> String {
    let &Growth { period, gain_min, gain_max, source, is_proved, .. } = growth;
    let least = if gain_min < gain_max { format!("{gain_min} to ") } else { String::new() };
    let gain = least + &number::counted(gain_max.into(), "cell");
    match source {
        Some(source) if is_proved && source.is_moving() => {
            format!("puffer, period {period}, {source}: grows by {gain} a period")
        }
        Some(_) if is_proved => format!("gun, period {period}: grows by {gain} a period"),
        _ => format!("observed to grow with period {period}, by {gain} a period"),
    }
}

/// Lists all the objects of a census, as in `2 gliders and a block`.
pub fn listed(census: &Census) -> String {
    let counts = counts_by_name(census);
    let phrases = counts.iter().map(|(name, count)| counted_objects(name, *count)).collect_vec();
    in_a_row(&phrases)
}

/// Joins phrases with commas, and the last with `and`.
fn in_a_row(phrases: &[String]) -> String {
    match phrases {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => phrases.concat(),
    }
}

/// Names the kind of object that has this velocity.
pub fn kind(velocity: Velocity) -> &'static str {
    match velocity.period {
        _ if velocity.is_moving() => "spaceship",
        1 => "still life",
        _ => "oscillator",
    }
}

/// The period and any speed, as in `period 4, c/4 diagonal`. Returns `None` for a still life.
fn period_and_speed(velocity: Velocity) -> Option<String> {
    let period = grouped(velocity.period.into());
    if velocity.is_moving() {
        Some(format!("period {period}, {velocity}"))
    } else if velocity.period > 1 {
        Some(format!("period {period}"))
    } else {
        None
    }
}

/// The kind of object with its period and any speed, as in `oscillator, period 3`.
pub fn kind_and_period(velocity: Velocity) -> String {
    [kind(velocity).to_owned()].into_iter().chain(period_and_speed(velocity)).join(", ")
}

/// What to call an object: its library name, or else a phrase such as `still life of 9 cells` or
/// `oscillator of period 5`.
pub fn object_name(cycle: &Cycle) -> String {
    if let Some(name) = name_in_sentence(cycle) {
        return name;
    }
    let velocity = cycle.velocity;
    if velocity.period == 1 && !velocity.is_moving() {
        format!("still life of {}", number::counted(cycle.live_min.into(), "cell"))
    } else {
        format!("{} of period {}", kind(velocity), grouped(velocity.period.into()))
    }
}

/// The title that either library has for an object, as it is written in the middle of a sentence: in
/// lower case, unless it holds a proper name.
pub fn name_in_sentence(cycle: &Cycle) -> Option<String> {
    const PROPER_NAMES: [&str; 9] =
        ["A for ", "Canada ", "Coe ", "Gray ", "Hertz ", "Move ", "Orion", "Schick ", "Seeds "];
    let user_title = cycle.user_entry.as_deref().map(UserEntry::title);
    let title = cycle.entry.map(LibraryEntry::title).or(user_title)?;
    let is_proper_name = title.chars().skip(1).any(|mark| mark.is_uppercase() || mark == '\'')
        || PROPER_NAMES.iter().any(|name| title.starts_with(name));
    Some(if is_proper_name { title.to_owned() } else { title.to_lowercase() })
}

/// Whether a census has at least two objects, and so says more than the verdict does.
pub fn has_several_objects(census: &Census) -> bool {
    census.species.iter().flat_map(|species| &species.objects).nth(1).is_some()
}

/// The number of objects of each name, the most frequent first. Species that the library does not
/// know can share a name, and are then counted together.
fn counts_by_name(census: &Census) -> Vec<(String, usize)> {
    let mut counts: Vec<(String, usize)> = Vec::new();
    let mut index_by_name = HashMap::new();
    for species in &census.species {
        let index = *index_by_name.entry(object_name(&species.cycle)).or_insert_with_key(|name| {
            counts.push((name.clone(), 0));
            counts.len() - 1
        });
        counts[index].1 += species.count();
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// Counts objects of one name, as in `a boat`, `8 blocks` or `2 × eater 1`.
fn counted_objects(name: &str, count: usize) -> String {
    if count == 1 {
        return with_article(name);
    }
    let count = grouped(count as u128);
    match plural(name) {
        Some(plural) => format!("{count} {plural}"),
        None => format!("{count} × {name}"),
    }
}

/// Puts `a` or `an` before `noun`, according to how the names of objects are pronounced.
pub fn with_article(noun: &str) -> String {
    let is_vowel = noun.starts_with(['a', 'e', 'i', 'o', 'x', 'A', '8']) && !noun.starts_with("eu");
    format!("{} {noun}", if is_vowel { "an" } else { "a" })
}

/// The plural of `noun`, or `None` for a name that has no natural plural, such as `eater 1`.
fn plural(noun: &str) -> Option<String> {
    for preposition in [" with ", " of "] {
        if let Some((head, rest)) = noun.split_once(preposition) {
            return Some(format!("{}{preposition}{rest}", plural(head)?));
        }
    }
    let word = noun.rsplit(' ').next()?;
    match word.chars().next_back()? {
        _ if word.contains(|letter: char| letter.is_ascii_digit()) => None,
        'A'..='Z' | 's' | 'x' | 'y' | 'h' => None,
        'f' => Some(format!("{}ves", noun.strip_suffix('f')?)),
        _ => Some(format!("{noun}s")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Describes a library pattern, or a pattern given as text.
    fn sentence_for(source: &str, max_species: usize) -> String {
        let pattern = lifelens::library::find(source)
            .unwrap_or_else(|| lifelens::read(source.as_bytes(), None).unwrap().pattern);
        let identity = &lifelens::identify(&pattern.world).unwrap();
        Description { identity, first_generation: pattern.world.generation() }.sentence(max_species)
    }

    #[test]
    fn each_fate_is_a_sentence() {
        for (source, expected) in [
            ("block", "still life"),
            ("traffic-light", "oscillator, period 2: 4 blinkers"),
            ("half-bakery", "still life"),
            ("copperhead", "spaceship, period 10, c/10 orthogonal"),
            ("#CXRLE Gen=9\n2o$o!", "becomes a block at generation 10"),
            ("10o!", "becomes a pentadecathlon (period 15) at generation 2"),
            ("diehard", "dies at generation 130"),
            ("3 3 0", "nothing lives"),
            ("3o5bo$o8bo$bo5b3o!", "drifts apart: 2 gliders"),
            ("gosper-glider-gun", "gun, period 30: grows by 5 cells a period"),
        ] {
            assert_eq!(sentence_for(source, 9), expected);
        }
    }

    #[test]
    fn a_long_census_is_summed_up() {
        let start = "settles at generation 1103 into 8 blocks, 6 gliders";
        assert_eq!(sentence_for("r-pentomino", 3), format!("{start} and 11 others"));
        assert_eq!(
            sentence_for("r-pentomino", 7),
            format!("{start}, 4 beehives, 4 blinkers, a boat, a loaf and a ship")
        );
    }

    #[test]
    fn objects_without_a_name_are_described_and_counted_together() {
        // Under this rule, every live cell stays as it is.
        let source = "x = 22, y = 2, rule = B/S012345678\n3o6b2o9bo$9bo!";
        assert_eq!(
            sentence_for(source, 9),
            "still life: 2 still lifes of 3 cells and a still life of 1 cell"
        );
    }

    #[test]
    fn only_names_with_a_natural_plural_get_one() {
        let plurals =
            ["loaf", "tub with tail", "eater 1", "big S", "still life of 9 cells"].map(plural);
        let expected =
            [Some("loaves"), Some("tubs with tail"), None, None, Some("still lifes of 9 cells")];
        assert_eq!(plurals.each_ref().map(Option::as_deref), expected);
    }
}
