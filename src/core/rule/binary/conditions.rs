//! B/S notation: the conditions of birth and of survival, with Hensel letters or a final H or V.

use super::{CENTRE, FULL, Neighbourhood, RING, Rule, hensel};
use crate::rule::error::RuleErrorKind;

/// Which of the eight cells around count as neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::rule) enum Lattice {
    Moore,
    VonNeumann,
    /// All but north-east and south-west.
    Hexagonal,
}

impl Lattice {
    /// Takes the lattice's letter off a rule in lower case.
    pub fn split(text: &str) -> (&str, Self) {
        let ending = |letter, lattice| text.strip_suffix(letter).map(|rest| (rest, lattice));
        let marked = ending('v', Self::VonNeumann).or(ending('h', Self::Hexagonal));
        marked.unwrap_or((text, Self::Moore))
    }

    fn letter(self) -> &'static str {
        match self {
            Self::Moore => "",
            Self::VonNeumann => "V",
            Self::Hexagonal => "H",
        }
    }

    pub fn neighbours(self) -> Neighbourhood {
        match self {
            Self::Moore => RING,
            Self::VonNeumann => 0b010_101_010,
            Self::Hexagonal => 0b110_101_011,
        }
    }

    /// A block's number of neighbours, and the bit that stands for their arrangement.
    fn classify(self, block: Neighbourhood) -> (usize, u16) {
        let index = if self == Self::Moore { hensel::letter_index(block) } else { 0 };
        ((block & self.neighbours()).count_ones() as usize, 1 << index)
    }

    fn letters(self, count: u32) -> impl ExactSizeIterator<Item = char> + Clone {
        hensel::letters(if self == Self::Moore { count } else { 0 })
    }

    fn every_arrangement(self, count: u32) -> u16 {
        (1 << self.letters(count).len().max(1)) - 1
    }
}

/// Half of a rule. For each number of neighbours, a bit for each arrangement that gives life.
type ConditionSet = [u16; 9];

pub(in crate::rule) struct Conditions {
    lattice: Lattice,
    /// Birth, then survival.
    halves: [ConditionSet; 2],
}

impl Conditions {
    /// Reads a rule in lower case, without its lattice's letter.
    pub fn parse(text: &str, lattice: Lattice) -> Result<Self, RuleErrorKind> {
        let (birth, survival) = split_halves(text).ok_or(RuleErrorKind::Notation)?;
        Ok(Self { lattice, halves: [parse_half(birth, lattice)?, parse_half(survival, lattice)?] })
    }

    /// The conditions that say `rule` on this lattice, if any do.
    pub fn from_rule(rule: &Rule, lattice: Lattice) -> Option<Self> {
        let mut halves = [ConditionSet::default(); 2];
        for block in (0..=FULL).filter(|&block| rule.lives(block)) {
            let (count, arrangement) = lattice.classify(block);
            halves[usize::from(block & CENTRE != 0)][count] |= arrangement;
        }
        Some(Self { lattice, halves }).filter(|conditions| conditions.rule() == *rule)
    }

    pub fn rule(&self) -> Rule {
        Rule::from_fn(|block| {
            let (count, arrangement) = self.lattice.classify(block);
            self.halves[usize::from(block & CENTRE != 0)][count] & arrangement != 0
        })
    }

    pub fn notation(&self) -> String {
        let [birth, survival] = self.halves.map(|half| -> String {
            (0..).zip(half).map(|(count, chosen)| self.count_notation(count, chosen)).collect()
        });
        format!("B{birth}/S{survival}{}", self.lattice.letter())
    }

    /// As in Golly, the letters that are left out are named where that is shorter.
    fn count_notation(&self, count: u32, chosen: u16) -> String {
        let letters = |set: u16| -> String {
            let indices = self.lattice.letters(count).zip(0..);
            indices.filter(|(_, index)| set >> index & 1 == 1).map(|(letter, _)| letter).collect()
        };
        match (letters(chosen), letters(!chosen)) {
            _ if chosen == 0 => String::new(),
            (_, others) if others.is_empty() => count.to_string(),
            (these, others) if others.len() + 1 < these.len() => format!("{count}-{others}"),
            (these, _) => format!("{count}{these}"),
        }
    }
}

/// The birth and survival halves, without their letters. With no letters, survival comes first.
fn split_halves(text: &str) -> Option<(&str, &str)> {
    let (first, second) = match text.split_once(['/', '_']) {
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

fn parse_half(text: &str, lattice: Lattice) -> Result<ConditionSet, RuleErrorKind> {
    let (mut half, mut forms) = (ConditionSet::default(), [None; 9]);
    let mut after_digits = text.split(|c: char| c.is_ascii_digit());
    if after_digits.next() != Some("") {
        return Err(RuleErrorKind::Notation);
    }
    for (count, letters) in text.chars().filter_map(|c| c.to_digit(10)).zip(after_digits) {
        let chosen = parse_count(count, letters, lattice)?;
        // A count may come twice, but not as in `22a` or `2-a2-c`: programs read those differently.
        let form = letters.chars().next().map(|first| first == '-');
        if forms[count as usize].replace(form).is_some_and(|it| it != form || it == Some(true)) {
            return Err(RuleErrorKind::Notation);
        }
        half[count as usize] |= chosen;
    }
    Ok(half)
}

fn parse_count(count: u32, letters: &str, lattice: Lattice) -> Result<u16, RuleErrorKind> {
    let most = lattice.neighbours().count_ones();
    if count > most {
        return Err(RuleErrorKind::Count { count, most });
    }
    let add = |set: u16, letter| match lattice.letters(count).position(|known| known == letter) {
        Some(index) => Ok(set | 1 << index),
        None if hensel::letters(4).any(|known| known == letter) && lattice == Lattice::Moore => {
            Err(RuleErrorKind::Letter { count, letter })
        }
        None => Err(RuleErrorKind::Notation),
    };
    match letters.strip_prefix('-').or(letters.is_empty().then_some("")) {
        Some(left_out) => {
            Ok(lattice.every_arrangement(count) & !left_out.chars().try_fold(0, add)?)
        }
        None => letters.chars().try_fold(0, add),
    }
}
