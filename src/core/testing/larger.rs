//! The oracle's own description of a Larger than Life rule, which shares no code with the real one.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::states::generations_state;
use crate::rule::Rule;

/// A Larger than Life rule, as the parts of its notation.
#[derive(Clone, Debug)]
pub struct NaiveLarger {
    range: i64,
    states: u16,
    /// The `M` part, which HROT notation does not have.
    counts_itself: Option<bool>,
    /// The character after `N`.
    kind: char,
    /// For `@` and `W`, the weight of each cell of the square in reading order.
    weights: Vec<i64>,
    /// For `W`, the weight of each state, if the rule gives those.
    state_weights: Option<Vec<i64>>,
    is_triangular: bool,
    birth: Vec<i64>,
    survival: Vec<i64>,
}

impl NaiveLarger {
    /// The real rule, made by writing the notation and parsing it.
    pub fn rule(&self) -> Rule {
        let Self { range, states, kind, birth, survival, .. } = self;
        let counts = match self.counts_itself.map(u8::from) {
            None => format!("S{},B{}", survival.iter().join(","), birth.iter().join(",")),
            Some(middle) => {
                let span = |counts: &[i64]| format!("{}..{}", counts[0], counts[counts.len() - 1]);
                format!("M{middle},S{},B{}", span(survival), span(birth))
            }
        };
        let mut digits = String::new();
        if *kind == '@' {
            let mut bits = self.weights.clone();
            bits.remove(bits.len() / 2);
            let digit = |bits: &[i64]| bits.iter().fold(0, |digit, bit| 2 * digit + bit);
            digits = bits.chunks(4).map(|bits| format!("{:x}", digit(bits))).join("");
        } else if *kind == 'W' {
            let with_sign = |weight: i64| weight.abs() + if weight < 0 { 0x80 } else { 0 };
            digits =
                self.weights.iter().map(|&weight| format!("{:02x}", with_sign(weight))).join("");
            if let Some(weights) = &self.state_weights {
                digits +=
                    &format!(",{}", weights.iter().map(|weight| format!("{weight:x}")).join(""));
            }
        }
        let end = if self.is_triangular && *kind != 'L' { "L" } else { "" };
        let text = format!("R{range},C{states},{counts},N{kind}{digits}{end}");
        text.parse().unwrap_or_else(|error| panic!("{error}"))
    }

    /// The weight of the cell at this offset.
    fn weight(&self, x: i64, y: i64) -> i64 {
        let r = self.range;
        let middle = i64::from((x, y) == (0, 0) && self.counts_itself == Some(true));
        let listed = || self.weights[((y + r) * (2 * r + 1) + x + r) as usize];
        let is_neighbour = match self.kind {
            'L' => x.abs() <= if y >= 0 { 2 * r - y } else { 2 * r + 1 + y },
            _ if x.abs() > r => false,
            'W' => return listed(),
            'G' => return (r + 1 - x.abs()) * (r + 1 - y.abs()) + middle,
            '@' => listed() == 1,
            'M' => true,
            'N' => x.abs() + y.abs() <= r,
            'C' => x * x + y * y <= r * r + r,
            '2' => x * x + y * y <= r * r,
            'B' => (x + y) & 1 == 1,
            'D' => (x + y) & 1 == 0,
            '+' => x * y == 0,
            'X' => x.abs() == y.abs(),
            '*' => x * y == 0 || x.abs() == y.abs(),
            '#' => x.abs() == 1 || y.abs() == 1,
            'H' => (x - y).abs() <= r,
            'A' => x * y == 0 || x == y,
            _ => (x == 0 && y < 0) || (y == 0 && x < 0) || (x == y && x > 0),
        };
        if (x, y) == (0, 0) { middle } else { is_neighbour.into() }
    }

    fn offsets(&self) -> impl Iterator<Item = (i64, i64)> {
        iproduct!(-2 * self.range..=2 * self.range, -self.range..=self.range)
    }

    /// The greatest count.
    fn full_count(&self) -> i64 {
        let heaviest_state = self.state_weights.iter().flatten().copied().max().unwrap_or(1);
        heaviest_state * self.offsets().map(|(x, y)| self.weight(x, y).max(0)).sum::<i64>()
    }

    /// Whether the endless background is alive in this generation.
    fn background(&self, generation: u128) -> bool {
        self.birth.contains(&0)
            && (self.survival.contains(&self.full_count()) || generation % 2 == 1)
    }

    /// The next stored state of a cell, given the stored state at each offset from it. Under B0 a
    /// cell is stored if it differs from the background.
    pub fn next_state(
        &self,
        stored_at: impl Fn(i64, i64) -> u8,
        is_flipped: bool,
        generation: u128,
    ) -> u8 {
        let background = u8::from(self.background(generation));
        let y_sign = if is_flipped && self.is_triangular { -1 } else { 1 };
        let weighted =
            self.offsets().map(|(x, y)| (x, y, self.weight(x, y))).filter(|cell| cell.2 != 0);
        let count: i64 = weighted
            .map(|(x, y, weight)| {
                match (stored_at(x, y * y_sign) ^ background, &self.state_weights) {
                    (state, Some(weights)) => weight * weights[usize::from(state)],
                    (state, None) => weight * i64::from(state == 1),
                }
            })
            .sum();
        let state = stored_at(0, 0) ^ background;
        let lives = if state == 0 { &self.birth } else { &self.survival }.contains(&count);
        generations_state(state, lives, self.states) ^ u8::from(self.background(generation + 1))
    }
}

/// Generates rules with every neighbourhood and notation. Some of them have B0.
pub fn any_larger() -> impl Strategy<Value = NaiveLarger> {
    let kind = prop::sample::select("MMMNC2BD+X*#HA3LG@WW".chars().collect_vec());
    let states = prop_oneof![4 => Just(2), 3 => 3..=6_u16, 1 => Just(256)];
    let picks = prop::collection::vec(0..1000_i64, 400);
    (kind, prop_oneof![8 => 1..=5_i64, 1 => 7..=8_i64], states, any::<Option<bool>>(), picks)
        .prop_map(|(kind, range, states, counts_itself, picks)| {
            let mut picks = picks.into_iter().cycle();
            let mut below = |bound: i64| picks.next().unwrap() % bound;
            let range = if kind == 'L' { range.min(3) } else { range };
            let has_b0 = states == 2 && counts_itself != Some(true) && below(3) == 0;
            // The complement of a B0 rule is exact only if no weight is negative.
            let (weight_count, least_weight) = match kind {
                'W' if has_b0 => (9, 0),
                'W' => (12, -3),
                _ => (2, 0),
            };
            let weights =
                (0..(2 * range + 1).pow(2)).map(|_| least_weight + below(weight_count)).collect();
            let state_weights = (kind == 'W' && below(2) == 0)
                .then(|| (0..states).map(|state| if state == 0 { 0 } else { below(4) }).collect());
            let is_triangular = kind == 'L' || (matches!(kind, '@' | 'W') && below(2) == 0);
            let mut rule = NaiveLarger {
                range,
                states,
                counts_itself,
                kind,
                weights,
                state_weights,
                is_triangular,
                birth: Vec::new(),
                survival: Vec::new(),
            };

            let most = rule.full_count();
            let mut counts = |least: i64| -> Vec<i64> {
                let first = least + below(most / 3 + 1);
                let last = (first + below(most + 1)).min(most);
                (first..=last).filter(|_| counts_itself.is_some() || below(3) != 0).collect()
            };
            rule.birth = counts(1);
            rule.survival = counts(1);
            if rule.birth.is_empty() || rule.survival.is_empty() {
                rule.counts_itself = None;
                rule.birth.clear();
                rule.survival.clear();
            } else if has_b0 {
                let first_birth = rule.birth[0];
                rule.birth.splice(..0, 0..first_birth);
            }
            rule
        })
}
