//! The figures of an identification, each with the words that say what it means.

use itertools::Itertools;
use lifelens::internal::{Anatomy, BoxSize, RuleRange};
use lifelens::{Census, Cycle, Fate, Growth, Velocity};

use super::description::{self, Description};
use super::number::{self, grouped};

/// The columns that the labels take, with the gap after them.
pub const LABEL_WIDTH: usize = 12;

/// One figure under the field's own term.
pub struct Fact {
    pub label: &'static str,
    pub value: String,
    pub meaning: Meaning,
}

/// The words that explain a fact to someone who does not know its term.
#[derive(Clone, Copy)]
pub enum Meaning {
    /// Words that continue the value as a phrase, as in `24` `cells stay alive all the time`.
    Phrase(&'static str),
    /// A remark on a value that is a code. People copy a code, so it must stand apart.
    OfCode(&'static str),
}

impl Fact {
    fn phrase(label: &'static str, value: String, words: &'static str) -> Self {
        Self { label, value, meaning: Meaning::Phrase(words) }
    }

    /// A count, with the words for one and the words for any other number.
    fn count(label: &'static str, count: u64, [one, several]: [&'static str; 2]) -> Self {
        Self::phrase(label, grouped(count.into()), if count == 1 { one } else { several })
    }

    fn code(label: &'static str, code: impl ToString, remark: &'static str) -> Self {
        Self { label, value: code.to_string(), meaning: Meaning::OfCode(remark) }
    }
}

/// The figures of a world, with the simplest first. Those of the `anatomy` are left out while it is
/// not known.
pub fn of(description: Description, anatomy: Option<&Anatomy>) -> Vec<Fact> {
    let identity = description.identity;
    let mut facts = match &identity.fate {
        Fate::Repeats { cycle, .. } => of_cycle(cycle, anatomy.unwrap_or(&Anatomy::default())),
        Fate::Grows(growth) => of_growth(growth, description),
        Fate::Unknown if identity.looked > 0 => {
            let live = [0, identity.looked].map(|steps| identity.live_after(steps.into()));
            let live = live.into_iter().flatten().map(grouped).join(" at first, then ");
            vec![Fact::phrase("Population", live, "live cells")]
        }
        _ => Vec::new(),
    };
    if identity.fate.census().is_some_and(Census::is_too_large_to_split) {
        facts.push(Fact::phrase("Census", "too large".into(), "to split into objects"));
    }
    facts
}

fn of_cycle(cycle: &Cycle, anatomy: &Anatomy) -> Vec<Fact> {
    let is_still_life = cycle.velocity.period == 1 && !cycle.velocity.is_moving();
    let mut facts = Vec::new();
    if !is_still_life {
        let words = ["generation until it repeats", "generations until it repeats"];
        facts.push(Fact::count("Period", cycle.velocity.period.into(), words));
    }
    facts.extend(of_movement(cycle.velocity));

    let range = [cycle.live_min, cycle.live_max].into_iter().dedup();
    let range = range.map(|live| grouped(live.into())).join(" to ");
    let words = if cycle.live_max == 1 { "live cell" } else { "live cells" };
    facts.push(Fact::phrase("Population", range, words));
    if let Some(BoxSize { width, height }) = anatomy.size {
        let size = format!("{} by {}", grouped(width.into()), grouped(height.into()));
        let words = match cycle.velocity {
            _ if is_still_life => "cells, width by height",
            velocity if velocity.is_moving() => "cells, width by height, at its largest",
            _ => "cells, width by height, over a whole period",
        };
        facts.push(Fact::phrase("Size", size, words));
    }
    if !is_still_life {
        facts.extend(of_change(cycle, anatomy));
    }

    if let Some(apgcode) = &cycle.apgcode {
        facts.push(Fact::code("apgcode", apgcode, "its name in Catagolue, the online census"));
    }
    if let Some(RuleRange { min, max }) = anatomy.rules {
        facts.push(Fact::code("Min rule", min, "the fewest births and survivals it needs"));
        facts.push(Fact::code("Max rule", max, "the most births and survivals it allows"));
    }
    facts
}

/// The figures that say how an oscillator or a spaceship changes.
fn of_change(cycle: &Cycle, anatomy: &Anatomy) -> Vec<Fact> {
    let mut facts = vec![Fact::phrase("Heat", rounded(cycle.heat), "cells change in a generation")];
    if let Some(rotor) = cycle.rotor {
        let words = ["cell switches on and off", "cells switch on and off"];
        facts.push(Fact::count("Rotor", rotor, words));
    }
    if let Some(stator) = cycle.stator {
        let words = ["cell stays alive all the time", "cells stay alive all the time"];
        facts.push(Fact::count("Stator", stator, words));
    }
    if let Some(share) = cycle.volatility {
        facts.push(Fact::phrase("Volatility", rounded(share), "of its cells ever change"));
    }
    if let Some(share) = anatomy.strict_volatility {
        let words = "of its cells take the full period to repeat";
        facts.push(Fact::phrase("Strict vol.", rounded(share), words));
    }
    if let Some(modulus) = anatomy.modulus {
        let words = [
            "generation until its shape is back in any orientation",
            "generations until its shape is back in any orientation",
        ];
        facts.push(Fact::count("Mod", modulus.into(), words));
    }
    facts
}

fn of_growth(growth: &Growth, description: Description) -> Vec<Fact> {
    let words = ["generation until its growth repeats", "generations until its growth repeats"];
    let mut facts = vec![Fact::count("Period", growth.period.into(), words)];
    facts.extend(growth.source.into_iter().flat_map(of_movement));
    if let Some(output) = &description.identity.output {
        let label = if growth.source.is_some_and(Velocity::is_moving) { "Leaves" } else { "Fires" };
        facts.push(Fact::phrase(label, description::listed(output), "in each period, for ever"));
        return facts;
    }
    let since = description.generation(growth.since);
    let last = description.generation(growth.seen_until);
    let span = format!("from generation {since} to {last},");
    facts.push(Fact::phrase("Seen", span, "which is no proof"));
    facts
}

/// How far and how fast an object moves. There are no such facts if it stays put.
fn of_movement(velocity: Velocity) -> Vec<Fact> {
    if !velocity.is_moving() {
        return Vec::new();
    }
    let distance = number::displacement(velocity.dx.into(), velocity.dy.into());
    vec![
        Fact::phrase("Moves", distance, "in a period"),
        Fact::phrase("Speed", format!("{velocity},"), "where c is one cell a generation"),
    ]
}

/// Formats a number with at most two decimals, and no trailing zeros.
fn rounded(number: f64) -> String {
    format!("{number:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
