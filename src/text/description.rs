//! An identity in words, for `lifelens identify` and for the screen.

use itertools::Itertools;
use lifelens::library::LibraryEntry;
use lifelens::{Census, Cycle, Fate, Growth, Identity, Species, Velocity};

use crate::text::number::{self, grouped};

/// An identity, with the generation that it is of.
#[derive(Clone, Copy)]
pub struct Description<'a> {
    pub identity: &'a Identity,
    pub first_generation: u128,
}

impl Description<'_> {
    /// What the world is called to begin with.
    pub fn title(self) -> Option<&'static str> {
        self.entry().map(LibraryEntry::title)
    }

    pub fn entry(self) -> Option<&'static LibraryEntry> {
        let Identity { entry, fate, .. } = self.identity;
        let own = fate.cycle().filter(|_| fate.since() == Some(0)).and_then(|cycle| cycle.entry);
        entry.or(own)
    }

    /// What it is or becomes, and of what. It names about this many sorts of object.
    pub fn sentence(self, max_species: usize) -> String {
        match self.parts(max_species).split_last() {
            None => self.verdict(),
            Some((only, [])) => format!("{} {only}", self.verdict()),
            Some((last, most)) => format!("{} {} and {last}", self.verdict(), most.join(", ")),
        }
    }

    /// The sentence as far as its [`parts`](Self::parts).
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
                    .map(|it| format!(" ({it})"))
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

    /// `8 blocks`, `a boat`, `12 others`: no more than this many of them.
    pub fn parts(self, most: usize) -> Vec<String> {
        let census = self.identity.fate.census().filter(|census| has_several_objects(census));
        let species = census.map_or(&[][..], |census| &census.species);
        let (named, rest) =
            species.split_at(if species.len() > most { most.max(1) - 1 } else { species.len() });
        let others: u128 = rest.iter().map(|species| species.objects.len() as u128).sum();
        let others = (others > 0)
            .then(|| number::counted(others, if named.is_empty() { "object" } else { "other" }));
        named.iter().map(species_count).chain(others).collect()
    }

    /// Whether the search could not even begin.
    pub fn is_too_large(self) -> bool {
        self.identity.live_after(0).is_none()
    }

    /// The figures that the verdict leaves out, each after its label.
    pub fn facts(self) -> Vec<(&'static str, String)> {
        let Identity { fate, looked, .. } = self.identity;
        let mut facts = Vec::from_iter(fate.velocity().and_then(movement).map(|it| ("Moves", it)));
        match fate {
            Fate::Repeats { cycle, .. } => facts.extend(cycle_facts(cycle)),
            Fate::Grows(Growth { since, .. }) => {
                let (since, last) = (self.generation(*since), self.generation(*looked));
                facts.push((
                    "Seen",
                    format!("from generation {since} to {last}, which is no proof"),
                ));
            }
            Fate::Unknown if *looked > 0 => {
                let live = [0, *looked].map(|at| self.identity.live_after(at.into()).map(grouped));
                facts.push(("Population", live.into_iter().flatten().join(" at first, then ")));
            }
            _ => {}
        }
        if fate.census().is_some_and(|census| !census.is_split) {
            facts.push(("Census", "too large to split into objects".into()));
        }
        facts
    }

    fn generation(self, steps: u32) -> String {
        grouped(self.first_generation.saturating_add(steps.into()))
    }
}

fn cycle_facts(cycle: &Cycle) -> Vec<(&'static str, String)> {
    let live = [cycle.live_min, cycle.live_max].into_iter().dedup();
    let changes = cycle.heat > 0.0;
    let cycle_facts = [
        ("Population", Some(live.map(|live| grouped(live.into())).join(" to "))),
        ("Heat", changes.then(|| rounded(cycle.heat) + " cells change in a generation")),
        (
            "Volatility",
            cycle
                .volatility
                .filter(|_| changes)
                .map(|it| rounded(it) + " of its cells ever change"),
        ),
        ("apgcode", cycle.apgcode.clone()),
    ];
    cycle_facts.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
}

fn rounded(number: f64) -> String {
    format!("{number:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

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

pub fn kind(velocity: Velocity) -> &'static str {
    match velocity.period {
        _ if velocity.is_moving() => "spaceship",
        1 => "still life",
        _ => "oscillator",
    }
}

/// `period 4, c/4 diagonal`. A still life has none.
fn period_and_speed(velocity: Velocity) -> Option<String> {
    let period = grouped(velocity.period.into());
    match velocity.is_moving() {
        true => Some(format!("period {period}, {velocity}")),
        false => (velocity.period > 1).then(|| format!("period {period}")),
    }
}

/// `oscillator, period 3`.
pub fn kind_and_period(velocity: Velocity) -> String {
    [kind(velocity).to_owned()].into_iter().chain(period_and_speed(velocity)).join(", ")
}

fn movement(Velocity { dx, dy, .. }: Velocity) -> Option<String> {
    let way = |cells: i32, [back, on]: [&str; 2]| {
        (cells != 0)
            .then(|| format!("{} {}", cells.unsigned_abs(), if cells < 0 { back } else { on }))
    };
    let ways =
        [way(dx, ["left", "right"]), way(dy, ["up", "down"])].into_iter().flatten().join(" and ");
    (!ways.is_empty()).then(|| format!("{ways} in a period"))
}

/// Its name, else a short code, else what it does.
pub fn object_name(cycle: &Cycle) -> String {
    const MAX_CODE_LENGTH: usize = 20;
    let code = cycle.apgcode.as_deref().filter(|code| code.len() <= MAX_CODE_LENGTH);
    match (cycle.entry.map(name_in_sentence).or(code.map(str::to_owned)), cycle.velocity.period) {
        (Some(name), _) => name,
        (None, 1) => format!("{}-cell {}", cycle.live_min, kind(cycle.velocity)),
        (None, period) => format!("period-{period} {}", kind(cycle.velocity)),
    }
}

/// Its title in the middle of a sentence.
pub fn name_in_sentence(entry: &LibraryEntry) -> String {
    const PROPER_NAMES: [&str; 5] = ["Canada ", "Coe ", "Move ", "Schick ", "Seeds "];
    let title = entry.title();
    let is_proper_name = title.chars().skip(1).any(|mark| mark.is_uppercase() || mark == '\'')
        || PROPER_NAMES.iter().any(|name| title.starts_with(name));
    if is_proper_name { title.to_owned() } else { title.to_lowercase() }
}

/// Whether a census says more than that the whole is one object.
pub fn has_several_objects(census: &Census) -> bool {
    census.species.iter().flat_map(|species| &species.objects).nth(1).is_some()
}

fn species_count(Species { cycle, objects, .. }: &Species) -> String {
    let (label, count) = (object_name(cycle), grouped(objects.len() as u128));
    let is_code = cycle.apgcode.as_ref() == Some(&label);
    match plural(&label).filter(|_| !is_code) {
        _ if objects.len() == 1 => with_article(&label),
        Some(plural) => format!("{count} {plural}"),
        None => format!("{count} × {label}"),
    }
}

/// With its article.
pub fn with_article(noun: &str) -> String {
    let is_vowel = noun.starts_with(['a', 'e', 'i', 'o', 'x', 'A', '8']) && !noun.starts_with("eu");
    format!("{} {noun}", if is_vowel { "an" } else { "a" })
}

/// `None` for a name that has no natural plural, such as `eater 1`.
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
    use crate::app::harness::opened;

    fn verdict(source: &str, max_species: usize) -> String {
        let world = opened(source).unwrap().reading.pattern.world;
        let identity = &lifelens::identify(&world).unwrap();
        Description { identity, first_generation: world.generation() }.sentence(max_species)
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
            assert_eq!(verdict(source, 9), expected);
        }
    }

    #[test]
    fn a_long_census_is_summed_up() {
        let start = "settles at generation 1103 into 8 blocks, 6 gliders";
        assert_eq!(verdict("r-pentomino", 3), format!("{start} and 11 others"));
        assert_eq!(
            verdict("r-pentomino", 7),
            format!("{start}, 4 beehives, 4 blinkers, a boat, a loaf and a ship")
        );
    }

    #[test]
    fn plurals() {
        let plurals =
            ["loaf", "tub with tail", "eater 1", "big S", "period-5 oscillator"].map(plural);
        let expected =
            [Some("loaves"), Some("tubs with tail"), None, None, Some("period-5 oscillators")];
        assert_eq!(plurals.each_ref().map(Option::as_deref), expected);
    }
}
