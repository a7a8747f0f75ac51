//! The well-known rules that the rule picker offers, each with a line about it.

use std::sync::LazyLock;

use lifelens::{Family, Rule};

/// A rule that is worth trying.
#[derive(Debug, PartialEq, Eq)]
pub struct KnownRule {
    pub name: &'static str,
    /// The rule as it prints.
    pub notation: &'static str,
    pub sample: Sample,
    pub summary: &'static str,
}

/// The cells that show a rule at its best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    /// A square of this side, in which this share of the cells lives.
    Soup { side: u64, percent: u8 },
    /// The library pattern of this name.
    Pattern(&'static str),
}

/// The rules in the order of the picker. One of each family comes first.
#[rustfmt::skip]
pub static ALL: &[KnownRule] = &[
    KnownRule::new("Life", "B3/S23", Sample::Soup { side: 96, percent: 35 },
        "Conway's rule: a cell is born on 3 neighbours and survives on 2 or 3."),
    KnownRule::new("Brian's Brain", "/2/3", Sample::Soup { side: 40, percent: 30 },
        "Every cell fires once and then rests. It swarms with spaceships."),
    KnownRule::new("Star Wars", "345/2/4", Sample::Soup { side: 40, percent: 40 },
        "Fast spaceships stream between structures that keep being rebuilt."),
    KnownRule::new("WireWorld", "WireWorld", Sample::Pattern("wireworld-xor-gate"),
        "Electrons run along wires, from which you can build logic circuits."),
    KnownRule::new("Bugs", "R5,C0,M1,S34..58,B34..45,NM", Sample::Soup { side: 96, percent: 50 },
        "A cell looks 5 cells far, and round blobs crawl about."),
    KnownRule::new("LifeHistory", "LifeHistory", Sample::Pattern("r-pentomino"),
        "Life with an envelope that shows where cells have lived, and with marks."),
    KnownRule::new("HighLife", "B36/S23", Sample::Pattern("highlife-replicator"),
        "Much like Life, but one small pattern makes copies of itself."),
    KnownRule::new("Day & Night", "B3678/S34678", Sample::Soup { side: 96, percent: 50 },
        "Live and dead regions behave alike, and their borders seethe."),
    KnownRule::new("Seeds", "B2/S", Sample::Soup { side: 6, percent: 40 },
        "Every cell dies at once, and yet nearly every pattern explodes."),
    KnownRule::new("Life without Death", "B3/S012345678", Sample::Soup { side: 8, percent: 40 },
        "No cell ever dies, so patterns spread like frost and grow ladders."),
    KnownRule::new("Maze", "B3/S12345", Sample::Soup { side: 10, percent: 50 },
        "A small soup grows into a maze of corridors."),
    KnownRule::new("Coral", "B3/S45678", Sample::Soup { side: 16, percent: 60 },
        "A blob grows slowly outwards, with a texture like coral."),
    KnownRule::new("Diamoeba", "B35678/S5678", Sample::Soup { side: 30, percent: 55 },
        "Solid diamonds form, with edges that never come to rest."),
    KnownRule::new("Anneal", "B4678/S35678", Sample::Soup { side: 96, percent: 50 },
        "Noise melts into smooth patches."),
    KnownRule::new("Replicator", "B1357/S1357", Sample::Pattern("glider"),
        "Every pattern makes copies of itself."),
    KnownRule::new("2x2", "B36/S125", Sample::Soup { side: 96, percent: 35 },
        "Patterns made of 2×2 blocks stay made of such blocks."),
    KnownRule::new("Morley", "B368/S245", Sample::Soup { side: 96, percent: 35 },
        "Soups calm down quickly, and leave slow spaceships and puffers."),
    KnownRule::new("Just Friends", "B2-a/S12", Sample::Soup { side: 96, percent: 15 },
        "A birth needs two neighbours that do not share a side."),
    KnownRule::new("Hexagonal Life", "B2/S34H", Sample::Soup { side: 96, percent: 30 },
        "Each cell has six neighbours, as it would on a honeycomb."),
    KnownRule::new("Rule 30", "W30", Sample::Soup { side: 1, percent: 100 },
        "Each row follows from the one above, and one cell makes chaos."),
    KnownRule::new("Rule 90", "W90", Sample::Soup { side: 1, percent: 100 },
        "Each row follows from the one above, and draws Sierpinski's triangle."),
    KnownRule::new("Rule 110", "W110", Sample::Soup { side: 1, percent: 100 },
        "Each row follows from the one above. This rule can compute anything."),
    KnownRule::new("Frogs", "12/34/3", Sample::Soup { side: 96, percent: 25 },
        "Small spaceships hop about in a restless soup."),
    KnownRule::new("Sticks", "3456/2/6", Sample::Soup { side: 40, percent: 40 },
        "Straight sticks grow, and sparks run along them."),
    KnownRule::new("Spirals", "2/234/5", Sample::Soup { side: 96, percent: 12 },
        "Waves curl into spirals that take over the world."),
    KnownRule::new("Lava", "12345/45678/8", Sample::Soup { side: 30, percent: 50 },
        "A crust forms, and glowing fronts flow along it."),
    KnownRule::new("Bombers", "345/24/25", Sample::Soup { side: 24, percent: 40 },
        "Spaceships draw long, fading trails."),
    KnownRule::new("Fireworks", "2/13/21", Sample::Soup { side: 96, percent: 1 },
        "Sparks burst and fade slowly."),
    KnownRule::new("Majority", "R4,C0,M1,S41..81,B41..81,NM", Sample::Soup { side: 96, percent: 50 },
        "Each cell follows the majority within 4 cells, which smooths all edges."),
    KnownRule::new("Waffle", "R7,C0,M1,S100..200,B75..170,NM", Sample::Soup { side: 24, percent: 60 },
        "A blob grows into a lattice like a waffle."),
    KnownRule::new("Modern Art", "R10,C255,M1,S2..3,B3..3,NM", Sample::Soup { side: 30, percent: 1 },
        "Cells look 10 cells far and die in 253 stages, which paints rectangles."),
    KnownRule::new("LifeSuper", "LifeSuper", Sample::Pattern("r-pentomino"),
        "LifeHistory with more kinds of marks, and colours that cells pass on."),
    KnownRule::new("LifeInvestigator", "LifeInvestigator", Sample::Pattern("r-pentomino"),
        "Life with fixed cells that kill, give birth or count as neighbours."),
];

impl KnownRule {
    const fn new(
        name: &'static str,
        notation: &'static str,
        sample: Sample,
        summary: &'static str,
    ) -> Self {
        Self { name, notation, sample, summary }
    }
}

/// The entry for `rule`, if it is a well-known one.
pub fn find(rule: Rule) -> Option<&'static KnownRule> {
    let notation = rule.to_string();
    ALL.iter().find(|known| known.notation == notation)
}

/// The family of each rule in [`ALL`], in a word or two.
pub fn family_of(known: &KnownRule) -> &'static str {
    static FAMILIES: LazyLock<Vec<Option<Family>>> = LazyLock::new(|| {
        ALL.iter().map(|known| known.notation.parse().ok().map(Rule::family)).collect()
    });
    let index = ALL.iter().position(|listed| listed == known);
    index.and_then(|index| FAMILIES[index]).map_or("", family_name)
}

pub fn family_name(family: Family) -> &'static str {
    match family {
        Family::TwoState => "two states",
        Family::Generations => "Generations",
        Family::History | Family::Super | Family::Investigator => "marks",
        Family::LargerThanLife => "Larger than Life",
        _ => "rule table",
    }
}

/// What to call a rule on the screen. People know a two-state rule by its notation, and most others
/// by their names.
pub fn label(rule: Rule) -> String {
    let known = if rule.family() == Family::TwoState { None } else { find(rule) };
    known.map_or_else(|| rule.to_string(), |known| known.name.into())
}

#[cfg(test)]
mod tests {
    use lifelens::library;

    use super::*;

    #[test]
    fn every_known_rule_is_found_by_its_name_and_its_notation_and_has_its_sample() {
        for known in ALL {
            for text in [known.name, known.notation] {
                assert_eq!(find(text.parse().unwrap()), Some(known), "{text}");
            }
            if let Sample::Pattern(name) = known.sample {
                assert!(library::find(name).is_some(), "{name}");
            }
        }
    }
}
