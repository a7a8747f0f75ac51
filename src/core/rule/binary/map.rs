//! `MAP` notation, which gives a rule's whole table in base64.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::{FULL, Neighbourhood, Rule};
use crate::rule::error::{RuleErrorKind, UnsupportedFamily};

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// The Moore, hexagonal and von Neumann maps: the length of each in characters, and the cells that
/// form its index, most significant first.
///
/// Golly's algorithms disagree on the hexagonal order. This table follows QuickLife and HashLife.
const LAYOUTS: [(usize, &[Neighbourhood]); 3] = [
    (86, &[256, 128, 64, 32, 16, 8, 4, 2, 1]),
    (22, &[2, 1, 32, 16, 8, 256, 128]),
    (6, &[128, 32, 16, 8, 2]),
];

/// Parses the text after `MAP`.
pub(in crate::rule) fn parse(text: &str) -> Result<Rule, RuleErrorKind> {
    let (map, order, states) = LAYOUTS
        .into_iter()
        .find_map(|layout| split_states(text, layout))
        .ok_or(RuleErrorKind::Map)?;
    if states != 2 {
        return Err(RuleErrorKind::Unsupported(UnsupportedFamily::Generations));
    }
    let bytes = BASE64.decode(map).map_err(|_| RuleErrorKind::Map)?;
    Ok(decode_table(&bytes, order))
}

/// The rule that a map's bytes describe, when indexed by the cells in `order`.
fn decode_table(bytes: &[u8], order: &[Neighbourhood]) -> Rule {
    Rule::from_fn(|block| {
        let (byte, bit) = bit_position(block, order);
        bytes.get(byte).is_some_and(|byte| byte & bit != 0)
    })
}

/// The index of the byte, and the mask of the bit, that hold a block's outcome in a map.
fn bit_position(block: Neighbourhood, order: &[Neighbourhood]) -> (usize, u8) {
    let index = order.iter().fold(0, |index, cell| index * 2 + usize::from(block & cell != 0));
    (index / 8, 0x80 >> (index % 8))
}

/// Splits a text into a map of the given length and the number of states, which is 2 by default. A
/// map may contain `/`, so only the length shows where the map ends.
fn split_states<T>(text: &str, (length, order): (usize, T)) -> Option<(&str, T, u32)> {
    let (map, rest) = text.split_at_checked(length)?;
    let states = match rest.strip_prefix("==").unwrap_or(rest) {
        "" => 2,
        rest => rest.strip_prefix('/')?.parse().ok()?,
    };
    Some((map, order, states))
}

/// The shortest `MAP` notation that expresses the rule.
pub(in crate::rule) fn notation(rule: &Rule) -> String {
    let maps = LAYOUTS.iter().rev().map(|&(_, order)| {
        let mut bytes = vec![0; 1 << (order.len() - 3)];
        for block in (0..=FULL).filter(|&block| rule.lives(block)) {
            let (byte, bit) = bit_position(block, order);
            bytes[byte] |= bit;
        }
        (decode_table(&bytes, order) == *rule).then_some(bytes)
    });
    format!("MAP{}", BASE64.encode(maps.flatten().next().unwrap_or_default()))
}
