//! Wolfram's one-dimensional rules, such as `W30`. Each row is born from the row above it and never
//! dies, so the generations pile up downwards.

use super::{BinaryRule, CENTRE};

/// The position of the three cells above in a neighbourhood.
const ROW_ABOVE: u32 = 6;

/// The rule with this number.
pub(in crate::rule) fn rule(number: u8) -> BinaryRule {
    BinaryRule::from_fn(|cells| cells & CENTRE != 0 || number >> (cells >> ROW_ABOVE) & 1 == 1)
}

/// The number of `candidate`, if it is one of Wolfram's rules that leave empty space empty.
pub(in crate::rule) fn number(candidate: &BinaryRule) -> Option<u8> {
    let number = (1..8).map(|above| u8::from(candidate.lives(above << ROW_ABOVE)) << above).sum();
    (rule(number) == *candidate).then_some(number)
}
