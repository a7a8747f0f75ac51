//! `MAP` notation, which gives a rule's whole table in base64.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::{BinaryRule, FULL, Lattice, Neighbourhood};
use crate::rule::error::RuleErrorKind;

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// The number of base64 characters in the map of each lattice.
const LENGTHS: [(Lattice, usize); 3] =
    [(Lattice::Moore, 86), (Lattice::Hexagonal, 22), (Lattice::VonNeumann, 6)];

/// Golly's algorithms disagree on the order of the cells in a hexagonal map.
#[derive(Clone, Copy)]
pub(in crate::rule) enum HexagonalOrder {
    /// The order for two-state rules.
    QuickLife,
    /// The order for every family with more states.
    Generations,
}

/// The cells that form the index of an outcome, most significant first.
fn cell_order(lattice: Lattice, hexagonal: HexagonalOrder) -> &'static [Neighbourhood] {
    match (lattice, hexagonal) {
        (Lattice::Moore, _) => &[256, 128, 64, 32, 16, 8, 4, 2, 1],
        (Lattice::VonNeumann, _) => &[128, 32, 16, 8, 2],
        (Lattice::Hexagonal, HexagonalOrder::QuickLife) => &[2, 1, 32, 16, 8, 256, 128],
        (Lattice::Hexagonal, HexagonalOrder::Generations) => &[256, 128, 32, 16, 8, 2, 1],
    }
}

/// Parses the text after `MAP` into the rule, its lattice and its number of states. `hexagonal` is
/// the order of a map that does not give a number of states.
pub(in crate::rule) fn parse(
    text: &str,
    hexagonal: HexagonalOrder,
) -> Result<(BinaryRule, Lattice, u32), RuleErrorKind> {
    let (lattice, (map, states)) = LENGTHS
        .into_iter()
        .find_map(|(lattice, length)| Some((lattice, split_states(text, length)?)))
        .ok_or(RuleErrorKind::Map)?;
    let bytes = BASE64.decode(map).map_err(|_| RuleErrorKind::Map)?;
    let hexagonal = if states.is_some() { HexagonalOrder::Generations } else { hexagonal };
    let order = cell_order(lattice, hexagonal);
    let rule = BinaryRule::from_fn(|neighbourhood| {
        let (byte, bit) = bit_position(neighbourhood, order);
        bytes.get(byte).is_some_and(|byte| byte & bit != 0)
    });
    Ok((rule, lattice, states.unwrap_or(2)))
}

/// The index of the byte, and the mask of the bit, that hold a neighbourhood's outcome in a map.
fn bit_position(neighbourhood: Neighbourhood, order: &[Neighbourhood]) -> (usize, u8) {
    let index =
        order.iter().fold(0, |index, cell| index * 2 + usize::from(neighbourhood & cell != 0));
    (index / 8, 0x80 >> (index % 8))
}

/// Splits a text into a map of the given length and any number of states. A map may contain `/`, so
/// only the length shows where the map ends.
fn split_states(text: &str, length: usize) -> Option<(&str, Option<u32>)> {
    let (map, rest) = text.split_at_checked(length)?;
    let states = match rest.strip_prefix("==").unwrap_or(rest) {
        "" => None,
        rest => Some(rest.strip_prefix('/')?.parse().ok()?),
    };
    Some((map, states))
}

/// The `MAP` notation of a rule that depends only on the cells of this lattice.
pub(in crate::rule) fn notation(
    rule: &BinaryRule,
    lattice: Lattice,
    hexagonal: HexagonalOrder,
) -> String {
    let order = cell_order(lattice, hexagonal);
    let outcomes = 1 << order.len();
    let mut bytes = vec![0; outcomes / 8];
    for neighbourhood in (0..=FULL).filter(|&neighbourhood| rule.lives(neighbourhood)) {
        let (byte, bit) = bit_position(neighbourhood, order);
        bytes[byte] |= bit;
    }
    format!("MAP{}", BASE64.encode(bytes))
}
