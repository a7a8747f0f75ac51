//! Describes the result of an identification in words, for `lifelens identify` and for the screen.

use itertools::Itertools;
use lifelens::library::LibraryEntry;
use lifelens::{Census, Cycle, Fate, Growth, Identity, Species, Velocity};

use crate::text::number::{self, grouped};

/// The result of an identification, ready to be put into words.
#[derive(Clone, Copy)]
pub struct Description<'a> {
    pub identity: &'a Identity,
    /// The generation of the world that was identified. The identity counts its steps from there.
    pub first_generation: u128,
}

impl Description<'_> {
    /// The library's title for the world in its first generation, if the library has it.
    pub fn title(self) -> Option<&'static str> {
        self.entry().map(LibraryEntry::title)
    }

    /// The library's entry for the world in its first generation, if there is one.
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
        match self.parts(max_species).split_last() {
            None => self.verdict(),
            Some((only, [])) => format!("{} {only}", self.verdict()),
            Some((last, most)) => format!("{} {} and {last}", self.verdict(), most.join(", ")),
        }
    }

    /// The start of the [`sentence`](Self::sentence), up to the list of [`parts`](Self::parts).
    pub fn verdict(self) -> String {
        let Identity { fate, looked, .. } = self.identity;
        let at = |since: &u32| format!("at generation {}", self.generation(*since));
        let colon = if fate.census().is_some_and(has_several_objects) { ":" } else { "" };
        match fate {
            Fate::Repeats { since: 0, cycle, .. } => kind_and_period(cycle.velocity) + colon,
            Fate::Repeats { since, cycle, .. } => {
                let thing = with_article(
                    &cycle.entry.map_or(kind(cycle.velocity).into(), name_in_sentence),
                );
                let pace = period_and_speed(cycle.velocity)
                    .map(|pace| format!(" ({pace})"))
                    .unwrap_or_default();
                format!("becomes {thing}{pace} {}{colon}", at(since))
            }
            Fate::Dies { since: 0, .. } => "nothing lives".into(),
            Fate::Dies { since, .. } => format!("dies {}", at(since)),
            Fate::Settles { since: 0, .. } => "drifts apart:".into(),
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
        let species = match self.identity.fate.census() {
            Some(census) if has_several_objects(census) => &census.species,
            _ => return Vec::new(),
        };
        let named_count =
            if species.len() > limit { limit.saturating_sub(1) } else { species.len() };
        let (named, rest) = species.split_at(named_count);
        let mut phrases = named.iter().map(species_count).collect_vec();
        let others: u128 = rest.iter().map(|species| species.objects.len() as u128).sum();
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

    /// The figures that the verdict leaves out, as pairs of a label and a value.
    pub fn facts(self) -> Vec<(&'static str, String)> {
        let Identity { fate, looked, .. } = self.identity;
        let mut facts = Vec::new();
        if let Some(movement) = fate.velocity().and_then(movement) {
            facts.push(("Moves", movement));
        }
        match fate {
            Fate::Repeats { cycle, .. } => facts.extend(cycle_facts(cycle)),
            Fate::Grows(Growth { since, .. }) => {
                let since = self.generation(*since);
                let last = self.generation(*looked);
                facts.push((
                    "Seen",
                    format!("from generation {since} to {last}, which is no proof"),
                ));
            }
            Fate::Unknown if *looked > 0 => {
                let live =
                    [0, *looked].map(|steps| self.identity.live_after(steps.into()).map(grouped));
                facts.push(("Population", live.into_iter().flatten().join(" at first, then ")));
            }
            _ => {}
        }
        if fate.census().is_some_and(|census| !census.is_split) {
            facts.push(("Census", "too large to split into objects".into()));
        }
        facts
    }

    /// Formats the number of the generation that is `steps` after the first.
    fn generation(self, steps: u32) -> String {
        grouped(self.first_generation.saturating_add(steps.into()))
    }
}

/// The labelled figures of a cycle. A still life has no heat or volatility to show.
fn cycle_facts(cycle: &Cycle) -> Vec<(&'static str, String)> {
    let range = [cycle.live_min, cycle.live_max].into_iter().dedup();
    let mut facts = vec![("Population", range.map(|live| grouped(live.into())).join(" to "))];
    if cycle.heat > 0.0 {
        facts.push(("Heat", rounded(cycle.heat) + " cells change in a generation"));
        if let Some(volatility) = cycle.volatility {
            facts.push(("Volatility", rounded(volatility) + " of its cells ever change"));
        }
    }
    if let Some(apgcode) = &cycle.apgcode {
        facts.push(("apgcode", apgcode.clone()));
    }
    facts
}

/// Formats a number with at most two decimals, and no trailing zeros.
fn rounded(number: f64) -> String {
    format!("{number:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The verdict on a pattern that grows: a puffer, a gun, or growth with no known source.
fn growth_verdict(&Growth { period, gain_min, gain_max, source, .. }: &Growth) -> String {
    let least = if gain_min < gain_max { format!("{gain_min} to ") } else { String::new() };
    let gain = least + &number::counted(gain_max.into(), "cell");
    match source {
        Some(source) if source.is_moving() => {
            format!("puffer, period {period}, {source}: grows by {gain} a period")
        }
        Some(_) => format!("gun, period {period}: grows by {gain} a period"),
        None => format!("grows with period {period}, by {gain} a period"),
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

/// How far an object moves, as in `1 right and 1 down in a period`. Returns `None` if it stays put.
fn movement(Velocity { dx, dy, .. }: Velocity) -> Option<String> {
    let mut distances = Vec::new();
    for (cells, negative, positive) in [(dx, "left", "right"), (dy, "up", "down")] {
        if cells != 0 {
            let direction = if cells < 0 { negative } else { positive };
            distances.push(format!("{} {direction}", cells.unsigned_abs()));
        }
    }
    if distances.is_empty() {
        return None;
    }
    Some(format!("{} in a period", distances.join(" and ")))
}

/// What to call an object: its library name, or else its apgcode if that is short, or else a phrase
/// such as `period-5 oscillator`.
pub fn object_name(cycle: &Cycle) -> String {
    const MAX_CODE_LENGTH: usize = 20;
    let code = cycle.apgcode.as_deref().filter(|code| code.len() <= MAX_CODE_LENGTH);
    match (cycle.entry.map(name_in_sentence).or(code.map(str::to_owned)), cycle.velocity.period) {
        (Some(name), _) => name,
        (None, 1) => format!("{}-cell {}", cycle.live_min, kind(cycle.velocity)),
        (None, period) => format!("period-{period} {}", kind(cycle.velocity)),
    }
}

/// An entry's title as it is written in the middle of a sentence: in lower case, unless it holds a
/// proper name.
pub fn name_in_sentence(entry: &LibraryEntry) -> String {
    const PROPER_NAMES: [&str; 9] =
        ["A for ", "Canada ", "Coe ", "Gray ", "Hertz ", "Move ", "Orion", "Schick ", "Seeds "];
    let title = entry.title();
    let is_proper_name = title.chars().skip(1).any(|mark| mark.is_uppercase() || mark == '\'')
        || PROPER_NAMES.iter().any(|name| title.starts_with(name));
    if is_proper_name { title.to_owned() } else { title.to_lowercase() }
}

/// Whether a census has at least two objects, and so says more than the verdict does.
pub fn has_several_objects(census: &Census) -> bool {
    census.species.iter().flat_map(|species| &species.objects).nth(1).is_some()
}

/// Counts the objects of one species, as in `a boat`, `8 blocks` or `2 × eater 1`.
fn species_count(Species { cycle, objects, .. }: &Species) -> String {
    let name = object_name(cycle);
    if objects.len() == 1 {
        return with_article(&name);
    }
    let count = grouped(objects.len() as u128);
    let is_apgcode = cycle.apgcode.as_ref() == Some(&name);
    match plural(&name) {
        Some(plural) if !is_apgcode => format!("{count} {plural}"),
        _ => format!("{count} × {name}"),
    }
}

/// Puts `a` or `an` before `noun`, according to how the names of objects are pronounced.
pub fn with_article(noun: &str) -> String {
    let is_vowel = noun.starts_with(['a', 'e', 'i', 'o', 'x', 'A', '8']) && !noun.starts_with("eu");
    format!("{} {noun}", if is_vowel { "an" } else { "a" })
}

/// The plural of `noun`, or `None` for a name that has no natural plural, such as `eater 1`.
fn plural(noun: &str) -> Option<String> {
    if let Some((head, rest)) = noun.split_once(" with ") {
        return Some(format!("{} with {rest}", plural(head)?));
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
    fn only_names_with_a_natural_plural_get_one() {
        let plurals =
            ["loaf", "tub with tail", "eater 1", "big S", "period-5 oscillator"].map(plural);
        let expected =
            [Some("loaves"), Some("tubs with tail"), None, None, Some("period-5 oscillators")];
        assert_eq!(plurals.each_ref().map(Option::as_deref), expected);
    }
}
