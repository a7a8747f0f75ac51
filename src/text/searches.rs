//! Words for the results of the searches, for the command line and for the screen.

use lifelens::internal::{SoupCensus, SoupSpecies};
use lifelens::{Rule, Velocity, library};

use super::description;
use super::number::{self, counted};

/// What is said when a pattern is proved to have no parent.
pub const GARDEN_OF_EDEN: &str = "this is a Garden of Eden: no pattern at all becomes it";

/// What is said when hardly any soup settles.
pub const EXPLODES: &str =
    "this rule explodes: most soups never settle, so there is little to find";

/// The percentage of all objects that each common object makes up, in the census of Life's C1 soups
/// by Catagolue and its contributors (catagolue.hatsya.com).
const CATAGOLUE_SHARES: [(&str, f64); 21] = [
    ("xs4_33", 30.8876),
    ("xp2_7", 28.6847),
    ("xs6_696", 16.3687),
    ("xq4_153", 8.7816),
    ("xs7_2596", 4.8294),
    ("xs5_253", 4.4649),
    ("xs6_356", 3.0762),
    ("xs4_252", 0.9722),
    ("xs8_6996", 0.9457),
    ("xs7_25ac", 0.3132),
    ("xp2_7e", 0.2189),
    ("xs12_g8o653z11", 0.1589),
    ("xp2_318c", 0.0684),
    ("xs6_25a4", 0.0658),
    ("xs14_g88m952z121", 0.0538),
    ("xs8_69ic", 0.0242),
    ("xs7_178c", 0.0156),
    ("xq4_6frc", 0.0128),
    ("xs8_25ak8", 0.0088),
    ("xs6_39c", 0.0076),
    ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", 0.0071),
];

/// Says what a search for a parent has ruled out before it gave up.
pub fn no_parent_within(distance: u32) -> String {
    if distance == 0 {
        return "no parent was found within the limit on work, and none is ruled out".into();
    }
    let cells = counted(distance.into(), "cell");
    format!("no parent lies within {cells} of the live cells; a wider one is not ruled out")
}

/// Names what `find` looks for, as in `oscillator of period 3`.
pub fn sought(velocity: Velocity) -> String {
    let Velocity { period, dx, dy } = velocity;
    let kind = description::kind(velocity);
    match period {
        _ if velocity.is_moving() => format!("{kind} of period {period} that moves by {dx},{dy}"),
        1 => kind.into(),
        _ => format!("{kind} of period {period}"),
    }
}

/// The kind of object that an apgcode stands for, as in `oscillator of period 3`.
pub fn kind_of_apgcode(apgcode: &str) -> String {
    match prefix_of(apgcode) {
        Some(("xs", cells)) => format!("still life of {}", counted(cells.into(), "cell")),
        Some(("xp", period)) => format!("oscillator of period {period}"),
        Some(("xq", period)) => format!("spaceship of period {period}"),
        _ => "object".into(),
    }
}

pub fn period_of_apgcode(apgcode: &str) -> u32 {
    match prefix_of(apgcode) {
        Some(("xp" | "xq", period)) => period,
        _ => 1,
    }
}

/// The two letters and the number that an apgcode starts with.
fn prefix_of(apgcode: &str) -> Option<(&str, u32)> {
    let (kind, number) = apgcode.split('_').next()?.split_at_checked(2)?;
    Some((kind, number.parse().ok()?))
}

/// The library's title for a species, if it has one.
pub fn title(species: &SoupSpecies) -> Option<&'static str> {
    let name = species.name.as_deref()?;
    library::entries().iter().find(|entry| entry.name() == name).map(|entry| entry.title())
}

/// Sums up a census, as in `1000 soups, 21,342 objects of 31 kinds`.
pub fn summary(census: &SoupCensus) -> String {
    let soups = counted(census.soups().into(), "soup");
    let objects = counted(census.objects(), "object");
    let kinds = counted(census.species().len() as u128, "kind");
    let unsettled = match census.unsettled().len() {
        0 => String::new(),
        count => format!(", {} unsettled", number::grouped(count as u128)),
    };
    format!("{soups}, {objects} of {kinds}{unsettled}")
}

/// Says how rare a species is in this census, and in Catagolue's where that is comparable.
pub fn rarity(census: &SoupCensus, species: &SoupSpecies) -> String {
    let one_in = |objects: f64| match objects {
        ..10.0 => format!("1 in {objects:.1}"),
        _ => format!("1 in {}", number::grouped(objects.round() as u128)),
    };
    let here = one_in(census.objects() as f64 / species.count as f64) + " objects here";
    let kind = census.kind();
    let share = CATAGOLUE_SHARES.iter().find(|(apgcode, _)| *apgcode == species.apgcode);
    match share {
        Some((_, percent)) if kind.rule() == Rule::default() && kind.symmetry_name() == "C1" => {
            format!("{here}, and {} in Catagolue", one_in(100.0 / percent))
        }
        _ => here,
    }
}
