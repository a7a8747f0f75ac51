//! B/S notation: the conditions of birth and of survival, with Hensel letters or a final H or V.

use super::{BinaryRule, CENTRE, FULL, Neighbourhood, RING, hensel};
use crate::rule::error::RuleErrorKind;

/// Which of the eight surrounding cells count as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lattice {
    /// All eight.
    Moore,
    /// The four that share an edge with the cell.
    VonNeumann,
    /// All but north-east and south-west.
    Hexagonal,
}

impl Lattice {
    /// Splits the lattice's final letter off a rule in lower case.
    pub fn split(text: &str) -> (&str, Self) {
        let ending = |letter, lattice| text.strip_suffix(letter).map(|rest| (rest, lattice));
        let marked = ending('v', Self::VonNeumann).or(ending('h', Self::Hexagonal));
        marked.unwrap_or((text, Self::Moore))
    }

    /// The letter that ends a rule on this lattice.
    pub fn letter(self) -> &'static str {
        match self {
            Self::Moore => "",
            Self::VonNeumann => "V",
            Self::Hexagonal => "H",
        }
    }

    /// The mask of the cells that count as neighbours.
    pub fn neighbour_mask(self) -> Neighbourhood {
        match self {
            Self::Moore => RING,
            Self::VonNeumann => 0b010_101_010,
            Self::Hexagonal => 0b110_101_011,
        }
    }

    /// A neighbourhood's number of neighbours, and the bit that stands for their arrangement.
    fn classify(self, neighbourhood: Neighbourhood) -> (usize, u16) {
        let index = if self == Self::Moore { hensel::letter_index(neighbourhood) } else { 0 };
        ((neighbourhood & self.neighbour_mask()).count_ones() as usize, 1 << index)
    }

    /// The Hensel letters that may follow `count`. Only the Moore lattice has any.
    fn letters(self, count: u32) -> impl ExactSizeIterator<Item = char> + Clone {
        hensel::letters(if self == Self::Moore { count } else { 0 })
    }

    /// The bits of all the arrangements of `count` neighbours.
    fn every_arrangement(self, count: u32) -> u16 {
        // A count without letters has a single arrangement.
        (1 << self.letters(count).len().max(1)) - 1
    }
}

/// The birth or the survival half of a rule. For each number of neighbours, one bit is set for each
/// arrangement that gives a live cell.
type ConditionSet = [u16; 9];

/// A rule in the form that B/S notation describes.
pub(in crate::rule) struct Conditions {
    lattice: Lattice,
    /// Birth, then survival, so that the index is the state of the centre cell.
    halves: [ConditionSet; 2],
}

impl Conditions {
    /// Parses a rule in lower case, without its lattice's letter.
    pub fn parse(text: &str, lattice: Lattice) -> Result<Self, RuleErrorKind> {
        let (birth, survival) = split_halves(text).ok_or(RuleErrorKind::Notation)?;
        Ok(Self { lattice, halves: [parse_half(birth, lattice)?, parse_half(survival, lattice)?] })
    }

    /// The conditions that express `rule` on this lattice, if any do.
    pub fn from_rule(rule: &BinaryRule, lattice: Lattice) -> Option<Self> {
        let conditions = Self::covering(rule, lattice);
        if conditions.rule() == *rule { Some(conditions) } else { None }
    }

    /// The fewest conditions on this lattice that give a live cell wherever `rule` does.
    pub fn covering(rule: &BinaryRule, lattice: Lattice) -> Self {
        let mut halves = [ConditionSet::default(); 2];
        for neighbourhood in (0..=FULL).filter(|&neighbourhood| rule.lives(neighbourhood)) {
            let (count, arrangement) = lattice.classify(neighbourhood);
            halves[usize::from(neighbourhood & CENTRE != 0)][count] |= arrangement;
        }
        Self { lattice, halves }
    }

    /// Expands the conditions into the rule's full table.
    pub fn rule(&self) -> BinaryRule {
        BinaryRule::from_fn(|neighbourhood| {
            let (count, arrangement) = self.lattice.classify(neighbourhood);
            self.halves[usize::from(neighbourhood & CENTRE != 0)][count] & arrangement != 0
        })
    }

    /// The canonical B/S notation, such as `B2-a/S12`.
    pub fn notation(&self) -> String {
        let [birth, survival] = self.halves_notation();
        format!("B{birth}/S{survival}{}", self.lattice.letter())
    }

    /// The conditions of birth and those of survival, without their letters.
    pub fn halves_notation(&self) -> [String; 2] {
        self.halves.map(|half| {
            (0..).zip(half).map(|(count, chosen)| self.count_notation(count, chosen)).collect()
        })
    }

    /// The notation for one neighbour count. As in Golly, the letters that are left out are listed
    /// where that is shorter. `chosen` has a bit for each arrangement that gives a live cell.
    fn count_notation(&self, count: u32, chosen: u16) -> String {
        let letters = |set: u16| -> String {
            let indices = self.lattice.letters(count).zip(0..);
            indices.filter(|(_, index)| set >> index & 1 == 1).map(|(letter, _)| letter).collect()
        };
        if chosen == 0 {
            return String::new();
        }
        let included = letters(chosen);
        let excluded = letters(!chosen);
        if excluded.is_empty() {
            count.to_string()
        } else if excluded.len() + 1 < included.len() {
            format!("{count}-{excluded}")
        } else {
            format!("{count}{included}")
        }
    }
}

/// Splits a rule into its birth and survival halves, without their `b` and `s`. If the rule has
/// neither letter, survival is written first.
fn split_halves(text: &str) -> Option<(&str, &str)> {
    let (first, second) = match text.split_once(['/', '_']) {
        Some(halves) => halves,
        // With no separator, as in `b3s23`, the last `b` or `s` starts the second half.
        None => match text.rfind(['b', 's'])? {
            0 => (text, ""),
            second_start => text.split_at(second_start),
        },
    };
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    Some((birth.strip_prefix('b').unwrap_or(birth), survival.strip_prefix('s').unwrap_or(survival)))
}

/// Parses one half of a rule, such as `2-a34q`.
fn parse_half(text: &str, lattice: Lattice) -> Result<ConditionSet, RuleErrorKind> {
    let mut half = ConditionSet::default();
    // How each count has been written so far.
    let mut forms = [None; 9];
    // The pieces between digits are the letters of each count. Nothing may precede the first count.
    let mut after_digits = text.split(|c: char| c.is_ascii_digit());
    if after_digits.next() != Some("") {
        return Err(RuleErrorKind::Notation);
    }
    for (count, letters) in text.chars().filter_map(|c| c.to_digit(10)).zip(after_digits) {
        let chosen = parse_count(count, letters, lattice)?;
        // A count may come twice, but not as in `22a` or `2-a2-c`: programs read those differently.
        let form = match letters.chars().next() {
            None => CountForm::Bare,
            Some('-') => CountForm::Excluding,
            Some(_) => CountForm::Including,
        };
        if let Some(earlier) = forms[count as usize].replace(form)
            && (earlier != form || form == CountForm::Excluding)
        {
            return Err(RuleErrorKind::Notation);
        }
        half[count as usize] |= chosen;
    }
    Ok(half)
}

/// The ways to write one neighbour count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CountForm {
    /// A count without letters, as in `2`.
    Bare,
    /// A count and the arrangements that are included, as in `2ak`.
    Including,
    /// A count and the arrangements that are left out, as in `2-ak`.
    Excluding,
}

/// Parses the letters after one count into the bits of the chosen arrangements.
fn parse_count(count: u32, letters: &str, lattice: Lattice) -> Result<u16, RuleErrorKind> {
    let most = lattice.neighbour_mask().count_ones();
    if count > most {
        return Err(RuleErrorKind::Count { count, most });
    }
    let add_letter = |set: u16, letter| match lattice
        .letters(count)
        .position(|known| known == letter)
    {
        Some(index) => Ok(set | 1 << index),
        // Four neighbours have every letter, so this is a real letter after the wrong count.
        None if hensel::letters(4).any(|known| known == letter) && lattice == Lattice::Moore => {
            Err(RuleErrorKind::Letter { count, letter })
        }
        None => Err(RuleErrorKind::Notation),
    };
    if letters.is_empty() {
        Ok(lattice.every_arrangement(count))
    } else if let Some(left_out) = letters.strip_prefix('-') {
        Ok(lattice.every_arrangement(count) & !left_out.chars().try_fold(0, add_letter)?)
    } else {
        letters.chars().try_fold(0, add_letter)
    }
}
