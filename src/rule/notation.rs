//! B/S notation.

use std::fmt;
use std::str::FromStr;

use super::{Counts, Rule};

/// Why a text is not a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The notation is not one that lifelens reads.
    #[error("the rule {0:?} is not supported; write births and survivals as in B3/S23")]
    Unknown(String),
    /// It asks for nine neighbours.
    #[error("the rule {0:?} counts 9 neighbours, but a cell has only 8")]
    NineNeighbours(String),
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let unknown = || RuleError::Unknown(text.to_owned());
        let lower = text.trim().to_ascii_lowercase();
        let (birth, survival) = halves(&lower).ok_or_else(unknown)?;
        let fates = |digits: &str| {
            digits.chars().try_fold(0, |fates, digit| match digit.to_digit(10) {
                Some(9) => Err(RuleError::NineNeighbours(text.to_owned())),
                Some(neighbours) => Ok(fates | 1 << neighbours),
                None => Err(unknown()),
            })
        };
        Ok(Counts { birth: fates(birth)?, survival: fates(survival)? }.into())
    }
}

/// The birth and survival halves, without their letters. With no letters, survival comes first.
fn halves(text: &str) -> Option<(&str, &str)> {
    let (first, second) = match text.split_once('/') {
        Some(halves) => halves,
        None => match text.rfind(['b', 's'])? {
            0 => (text, ""),
            letter => text.split_at(letter),
        },
    };
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    Some((birth.strip_prefix('b').unwrap_or(birth), survival.strip_prefix('s').unwrap_or(survival)))
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = |fates: u16| -> String {
            (0..=8).filter(|n| fates >> n & 1 == 1).map(|n| char::from(b'0' + n)).collect()
        };
        let Counts { birth, survival } = self.counts();
        write!(f, "B{}/S{}", digits(birth), digits(survival))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_counts, seeded};

    #[test]
    fn every_spelling_has_one_canonical_form() {
        let spellings = [
            ("B3/S23", &["b3s23", "S23/B3", "s23b3", "B3/23", "23/B3", "23/3", "B33/S32"][..]),
            ("B2/S", &["B2", "/2", "b2s"]),
            ("B/S", &["/", "B/S"]),
            ("B03/S012345678", &["B30/S876543210"]),
        ];
        for (canonical, others) in spellings {
            for other in others {
                assert_eq!(other.parse::<Rule>().unwrap().to_string(), canonical, "{other}");
            }
        }
    }

    #[test]
    fn other_texts_are_refused() {
        for text in ["", "23", "B3/B3", "S2/S3", "B3_S23", "345/2/4", "bees", "B3/S2é"] {
            assert_eq!(text.parse::<Rule>(), Err(RuleError::Unknown(text.into())));
        }
        assert_eq!("B39/S23".parse::<Rule>(), Err(RuleError::NineNeighbours("B39/S23".into())));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_rule_survives_printing_and_parsing(counts in any_counts()) {
            let rule = Rule::from(counts);
            prop_assert_eq!(rule.counts(), counts);
            prop_assert_eq!(rule.to_string().parse(), Ok(rule));
        }
    }
}
