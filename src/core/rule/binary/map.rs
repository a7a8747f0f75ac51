//! `MAP` notation, which gives a rule's whole table in base64.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::{FULL, Neighbourhood, Rule};
use crate::rule::error::{RuleErrorKind, UnsupportedFamily};

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// The form of a map for one lattice.
#[derive(Clone, Copy)]
struct MapLayout {
    /// The number of base64 characters.
    length: usize,
    /// The cells that form the index of an outcome, most significant first.
    order: &'static [Neighbourhood],
}

/// The Moore, hexagonal and von Neumann maps.
///
/// Golly's algorithms disagree on the hexagonal order. This table follows QuickLife and HashLife.
const LAYOUTS: [MapLayout; 3] = [
    MapLayout { length: 86, order: &[256, 128, 64, 32, 16, 8, 4, 2, 1] },
    MapLayout { length: 22, order: &[2, 1, 32, 16, 8, 256, 128] },
    MapLayout { length: 6, order: &[128, 32, 16, 8, 2] },
];

/// Parses the text after `MAP`.
pub(in crate::rule) fn parse(text: &str) -> Result<Rule, RuleErrorKind> {
    let (layout, (map, states)) = LAYOUTS
        .into_iter()
        .find_map(|layout| Some((layout, split_states(text, layout.length)?)))
        .ok_or(RuleErrorKind::Map)?;
    if states != 2 {
        return Err(RuleErrorKind::Unsupported(UnsupportedFamily::Generations));
    }
    let bytes = BASE64.decode(map).map_err(|_| RuleErrorKind::Map)?;
    Ok(decode_table(&bytes, layout.order))
}

/// The rule that a map's bytes describe, when indexed by the cells in `order`.
fn decode_table(bytes: &[u8], order: &[Neighbourhood]) -> Rule {
    Rule::from_fn(|neighbourhood| {
        let (byte, bit) = bit_position(neighbourhood, order);
        bytes.get(byte).is_some_and(|byte| byte & bit != 0)
    })
}

/// The index of the byte, and the mask of the bit, that hold a neighbourhood's outcome in a map.
fn bit_position(neighbourhood: Neighbourhood, order: &[Neighbourhood]) -> (usize, u8) {
    let index =
        order.iter().fold(0, |index, cell| index * 2 + usize::from(neighbourhood & cell != 0));
    (index / 8, 0x80 >> (index % 8))
}

/// Splits a text into a map of the given length and the number of states, which is 2 by default. A
/// map may contain `/`, so only the length shows where the map ends.
fn split_states(text: &str, length: usize) -> Option<(&str, u32)> {
    let (map, rest) = text.split_at_checked(length)?;
    let states = match rest.strip_prefix("==").unwrap_or(rest) {
        "" => 2,
        rest => rest.strip_prefix('/')?.parse().ok()?,
    };
    Some((map, states))
}

/// The shortest `MAP` notation that expresses the rule.
pub(in crate::rule) fn notation(rule: &Rule) -> String {
    // The Moore layout, which is tried last, can express every rule.
    let shortest = LAYOUTS.iter().rev().find_map(|layout| encode_table(rule, layout.order));
    format!("MAP{}", BASE64.encode(shortest.unwrap_or_default()))
}

/// The bytes of a map that is indexed by the cells in `order`, unless the rule depends on other
/// cells too.
fn encode_table(rule: &Rule, order: &[Neighbourhood]) -> Option<Vec<u8>> {
    let outcomes = 1 << order.len();
    let mut bytes = vec![0; outcomes / 8];
    for neighbourhood in (0..=FULL).filter(|&neighbourhood| rule.lives(neighbourhood)) {
        let (byte, bit) = bit_position(neighbourhood, order);
        bytes[byte] |= bit;
    }
    (decode_table(&bytes, order) == *rule).then_some(bytes)
}
