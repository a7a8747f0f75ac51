//! Reads the three notations of Larger than Life, and gives each rule its canonical spelling.
//!
//! - Larger than Life's own is `R5,C0,M1,S34..58,B34..45,NM`.
//! - Evans's is `5,34,45,34,58`: the range, the births and the survivals.
//! - HROT's is `R2,C2,S6-9,12,B7,NN`, with lists of counts.

use std::iter;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{CountSet, LargerRule, MAX_RANGE, Shape, Weights};
use crate::ascii::is_digits;

/// Why a text in one of these notations is not a rule. Each message completes a sentence that
/// starts with the quoted text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::rule) enum LargerError {
    #[error(
        "is not understood; write Larger than Life as in R5,C0,M1,S34..58,B34..45,NM or in \
         R2,C2,S6-9,B7-8"
    )]
    Notation,
    #[error("needs a range from 1 to {0}")]
    Range(u32),
    #[error("has more than 256 states")]
    States,
    #[error("has the count {count}, but its neighbourhood counts at most {most}")]
    Count { count: u32, most: u32 },
    #[error("has S0 with M1, but a live cell that counts itself has a count of at least 1")]
    SurvivalWithoutItself,
    #[error("has the counts from {0} to {1}, which are in the wrong order")]
    Reversed(u32, u32),
    #[error("names no neighbourhood; after N write one of M N C 2 B D + X * # H A 3 L G @ W")]
    Neighbourhood,
    #[error("needs {0} hexadecimal digits for its neighbourhood")]
    Digits(usize),
    #[error("needs one hexadecimal digit for the weight of each of its {0} states")]
    StateWeights(usize),
    #[error("gives a weight to state 0, so that empty space would count")]
    WeightOfEmptySpace,
    #[error("has B0, which needs two states and M0")]
    B0,
}

type Result<T> = std::result::Result<T, LargerError>;

/// Whether a text starts as one of these notations does, with a range and a comma.
pub(in crate::rule) fn is_larger(text: &str) -> bool {
    let fields = || text.split(',').map(str::trim);
    let has_range = text.contains(',')
        && fields().next().and_then(|range| range.strip_prefix(['R', 'r'])).is_some_and(is_digits);
    has_range || (fields().count() == 5 && fields().all(is_digits))
}

/// Parses any of the notations, in any case.
pub(in crate::rule) fn parse(text: &str) -> Result<LargerRule> {
    let text = text.replace([' ', '\t'], "").to_ascii_uppercase();
    if let Some((range, b_min, b_max, s_min, s_max)) = text.split(',').collect_tuple()
        && is_digits(range)
    {
        return parse(&format!("R{range},C0,M1,S{s_min}..{s_max},B{b_min}..{b_max},NM"));
    }
    let written = Written::split(&text).ok_or(LargerError::Notation)?;
    let range = number(written.range)?;
    let states = match number(written.states)? {
        0..=2 => 2,
        states @ 3..=256 => states as usize,
        _ => return Err(LargerError::States),
    };
    let neighbourhood = Neighbourhood::parse(written.neighbourhood, range, states)?;
    let survival = parse_counts(written.survival, written.middle)?;
    let birth = parse_counts(written.birth, written.middle)?;

    let counts_itself = written.middle == Some(true);
    let rule = LargerRule {
        notation: written.canonical(range, states, [&survival, &birth], &neighbourhood.notation),
        own_count: neighbourhood.own_count(counts_itself),
        full_count: neighbourhood.full_count(),
        birth,
        survival,
        weights: neighbourhood.weights,
        state_weights: neighbourhood.state_weights,
        is_triangular: neighbourhood.is_triangular,
    };
    check_counts(&rule, counts_itself)?;
    Ok(rule)
}

/// The parts of a rule as they are written, each without its letter.
struct Written<'a> {
    range: &'a str,
    states: &'a str,
    /// Whether the middle cell counts. HROT notation does not have this part.
    middle: Option<bool>,
    survival: &'a str,
    birth: &'a str,
    neighbourhood: &'a str,
}

impl<'a> Written<'a> {
    fn split(text: &'a str) -> Option<Self> {
        let (range, rest) = text.strip_prefix('R')?.split_once(",C")?;
        let (before_survival, rest) = rest.split_once(",S")?;
        let (survival, rest) = rest.split_once(",B")?;
        let (birth, neighbourhood) = rest.split_once(",N").unwrap_or((rest, "M"));
        let (states, middle) = match before_survival.split_once(",M") {
            None => (before_survival, None),
            Some((states, "0")) => (states, Some(false)),
            Some((states, "1")) => (states, Some(true)),
            Some(_) => return None,
        };
        Some(Self { range, states, middle, survival, birth, neighbourhood })
    }

    /// The spelling that Golly gives a rule that was written in this notation.
    fn canonical(
        &self,
        range: u32,
        states: usize,
        [survival, birth]: [&CountSet; 2],
        neighbourhood: &str,
    ) -> String {
        let states = if states == 2 { 0 } else { states };
        let Some(middle) = self.middle.map(u8::from) else {
            let end =
                if neighbourhood == "M" { String::new() } else { format!(",N{neighbourhood}") };
            return format!("R{range},C{states},S{survival},B{birth}{end}");
        };
        let [survival, birth] = [survival, birth].map(|counts| {
            counts.runs().iter().map(|run| format!("{}..{}", run.start(), run.end())).join(",")
        });
        format!("R{range},C{states},M{middle},S{survival},B{birth},N{neighbourhood}")
    }
}

/// Parses a whole number. One that is too large saturates, so that its limit is reported.
fn number(digits: &str) -> Result<u32> {
    if is_digits(digits) {
        Ok(digits.parse().unwrap_or(u32::MAX))
    } else {
        Err(LargerError::Notation)
    }
}

/// Parses `34..58` if the rule has a `middle` part, and otherwise a list such as `6-9,12`.
fn parse_counts(text: &str, middle: Option<bool>) -> Result<CountSet> {
    let run = |(first, last): (&str, &str)| -> Result<RangeInclusive<u32>> {
        let first = number(first)?;
        let last = number(last)?;
        if first <= last { Ok(first..=last) } else { Err(LargerError::Reversed(first, last)) }
    };
    if middle.is_some() {
        return iter::once(run(text.split_once("..").ok_or(LargerError::Notation)?)).collect();
    }
    let items = text.split_terminator(',');
    items.map(|item| run(item.split_once('-').unwrap_or((item, item)))).collect()
}

/// Refuses counts that cannot occur, and the kinds of B0 that cannot be stored as a complement.
fn check_counts(rule: &LargerRule, counts_itself: bool) -> Result<()> {
    let most = rule.full_count + u32::from(counts_itself);
    match rule.birth.greatest().max(rule.survival.greatest()) {
        Some(count) if count > most => Err(LargerError::Count { count, most }),
        _ if counts_itself && rule.survival.contains(0) => Err(LargerError::SurvivalWithoutItself),
        _ if rule.has_b0() && (counts_itself || rule.states() > 2) => Err(LargerError::B0),
        _ => Ok(()),
    }
}

/// Everything that the text after `N` says.
struct Neighbourhood {
    /// The canonical spelling.
    notation: String,
    weights: Weights,
    state_weights: Vec<u8>,
    is_triangular: bool,
}

impl Neighbourhood {
    fn parse(text: &str, range: u32, states: usize) -> Result<Self> {
        let mut chars = text.chars();
        let kind = chars.next().ok_or(LargerError::Neighbourhood)?;
        let shape =
            Shape::LETTERS.iter().find(|(letter, _)| *letter == kind).map(|&(_, shape)| shape);
        let max_range = shape.map_or(MAX_RANGE, Shape::max_range);
        if !(1..=max_range).contains(&range) {
            return Err(LargerError::Range(max_range));
        }

        // A final `H` only asks Golly to draw hexagons.
        let rest = chars.as_str();
        let digits = rest.strip_suffix(['H', 'L']).unwrap_or(rest);
        let mut state_weights = vec![0; states];
        state_weights[1] = 1;
        let weights = match (kind, shape) {
            (_, Some(shape)) if rest.is_empty() => Weights::Shape(shape, range),
            ('@', _) => custom_weights(digits, range)?,
            ('W', _) => match digits.split_once(',') {
                Some((digits, state_digits)) => {
                    state_weights = parse_state_weights(state_digits, states)?;
                    listed_weights(digits, range)?
                }
                None => listed_weights(digits, range)?,
            },
            _ => return Err(LargerError::Neighbourhood),
        };
        Ok(Self {
            notation: format!("{kind}{}{}", digits.to_ascii_lowercase(), &rest[digits.len()..]),
            weights,
            state_weights,
            is_triangular: text.ends_with('L'),
        })
    }

    /// Whether the middle cell has a weight of its own, whatever `M` says.
    fn weighs_middle(&self) -> bool {
        self.notation.starts_with(['G', 'W'])
    }

    /// What a cell in state 1 adds to its own count.
    fn own_count(&self, counts_itself: bool) -> i32 {
        if self.notation.starts_with('W') {
            self.weights.at(0, 0) * i32::from(self.state_weights[1])
        } else if self.weighs_middle() {
            self.weights.at(0, 0) + i32::from(counts_itself)
        } else {
            counts_itself.into()
        }
    }

    /// The greatest count, before `M1` adds to it.
    fn full_count(&self) -> u32 {
        let counted =
            self.weights.cells().filter(|&(x, y, _)| (x, y) != (0, 0) || self.weighs_middle());
        let positive: u32 = counted.map(|(.., weight)| weight.max(0).cast_unsigned()).sum();
        positive * self.state_weights.iter().copied().max().map_or(0, u32::from)
    }
}

/// The number of cells in the square of this range.
fn square_area(range: u32) -> usize {
    (2 * range as usize + 1).pow(2)
}

fn hexadecimal_digits(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect()
}

/// Parses the text after `@`, which has one bit for each cell but the middle.
fn custom_weights(text: &str, range: u32) -> Result<Weights> {
    let length = (square_area(range) - 1) / 4;
    let digits = hexadecimal_digits(text).filter(|digits| digits.len() == length);
    let bits = |digit: u8| [3, 2, 1, 0].map(|bit| (digit >> bit & 1).cast_signed());
    let mut weights =
        digits.ok_or(LargerError::Digits(length))?.into_iter().flat_map(bits).collect_vec();
    weights.insert(weights.len() / 2, 0);
    Ok(Weights::Listed(weights))
}

/// Parses the text after `W`, which has one or two digits for each cell. The highest bit of a weight
/// is its sign.
fn listed_weights(text: &str, range: u32) -> Result<Weights> {
    let area = square_area(range);
    let signed = |value: u8, sign_bit: u8| {
        let size = (value & !sign_bit).cast_signed();
        if value & sign_bit == 0 { size } else { -size }
    };
    let weights = match hexadecimal_digits(text) {
        Some(digits) if digits.len() == area => {
            digits.iter().map(|&digit| signed(digit, 0x8)).collect()
        }
        Some(digits) if digits.len() == 2 * area => {
            digits.iter().tuples().map(|(high, low)| signed(high << 4 | low, 0x80)).collect()
        }
        _ => return Err(LargerError::Digits(area)),
    };
    Ok(Weights::Listed(weights))
}

fn parse_state_weights(text: &str, states: usize) -> Result<Vec<u8>> {
    match hexadecimal_digits(text).filter(|digits| digits.len() == states) {
        Some(weights) if weights[0] != 0 => Err(LargerError::WeightOfEmptySpace),
        Some(weights) => Ok(weights),
        None => Err(LargerError::StateWeights(states)),
    }
}
