//! Feeds mutated rules and rule files to the library, which must accept or refuse each without a
//! panic.
//!
//! `FUZZ_CASES` sets the number of cases and `FUZZ_SEED` chooses them. A rule is kept for the life
//! of its process, so a long run should be many processes with different seeds.

use std::path::Path;
use std::{env, fs, panic};

use lifelens::internal::RuleSpec;
use lifelens::{Format, Rule};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

#[rustfmt::skip]
const RULES: &[&str] = &[
    "B3/S23", "23/36:T40+5,30", "B2-a/S12:K10*+1,8", "B2/S34H", "B013/S012V:S9", "W30", "MAPAAD//w",
    "MAPAAAAAAAAAAD//////////w/5", "345/2/4:C7,7", "g4b2s345", "B2S345C4", "12/2/3H", "LifeHistory",
    "B36/S23Super:P9,0", "B2/S3VInvestigator", "R5,C0,M1,S34..58,B34..45,NM:T30,30",
    "5,34,45,34,58", "R2,C2,S6-9,12,B7,NN", "R1,C3,S,B2,N@a5L", "R1,C3,S1-4,B2,NW121292121,012",
    "R3,C0,S0-9,B0,NL", "R2,C2,S40,B9,NG", "Brian's Brain", "WireWorld:P4,4", "JvN29",
];

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "0", "1", "2", "8", "9", "255", "256", "500", "4294967296", "99999999999999999999", "-", "+",
    ",", "/", ":", "*", "..", "=", "#", "@", "{", "}", " ", "\t", "\n", "\r", "é", "\x1b", "\u{202e}",
    "B", "S", "C", "H", "V", "L", "N", "W", "M", "T", "a", "f", "MAP", "History", "```", "[code]",
    "[/code]", "any1", "any2,any2", "\nvar 1={2,1}\n", "\nvar on={1,200,255}\n", "\n@TABLE\n",
    "\n@TREE\n", "\n@COLORS\n1 2 3 4 5 6\n", "\n@NAMES\n1 a\n", "\n@RULE x\n",
    "\nsymmetries:permute\n", "\nsymmetries:rotate8reflect\n",
];

/// Makes small random changes to texts.
struct Mutator(Pcg64);

impl Mutator {
    fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    /// One of the `samples`, with a few stretches replaced by fragments or by parts of a sample.
    fn mutant(&mut self, samples: &[String]) -> String {
        let mut text = samples[self.below(samples.len())].clone();
        for _ in 0..=self.below(4) {
            let source = &samples[self.below(samples.len())];
            let inserted = match self.below(5) {
                0 => "",
                1 => &source[self.stretch(source, 60)],
                2 => source.split_inclusive('\n').nth(self.below(40)).unwrap_or_default(),
                _ => FRAGMENTS[self.below(FRAGMENTS.len())],
            };
            text.replace_range(self.stretch(&text, 3), inserted);
        }
        text
    }

    fn stretch(&mut self, text: &str, max_length: usize) -> std::ops::Range<usize> {
        let start = text.floor_char_boundary(self.below(text.len() + 1));
        start..text.floor_char_boundary(start + self.below(max_length))
    }
}

/// Calls `check` on mutants of the samples. It returns whether the mutant was accepted.
fn fuzz(samples: &[String], check: fn(&str) -> bool) {
    let setting = |name, default| env::var(name).map_or(default, |value| value.parse().unwrap());
    let cases = setting("FUZZ_CASES", 3000);
    let mut mutator = Mutator(Pcg64::seed_from_u64(setting("FUZZ_SEED", 1970)));
    let mut accepted = 0;
    for _ in 0..cases {
        let text = mutator.mutant(samples);
        let outcome = panic::catch_unwind(|| check(&text));
        accepted += u64::from(outcome.unwrap_or_else(|_| panic!("the input was {text:?}")));
    }
    println!("{accepted} of {cases} accepted");
    assert!(accepted > 0 && accepted < cases);
}

fn assert_printable(error: impl ToString) {
    let message = error.to_string();
    assert!(!message.contains(char::is_control), "{message:?}");
}

#[test]
fn a_mutated_rule_is_refused_or_survives_printing() {
    fuzz(&Vec::from_iter(RULES.iter().map(ToString::to_string)), |text| {
        if let Ok(rule) = text.parse::<Rule>() {
            assert_eq!(rule.to_string().parse(), Ok(rule));
        }
        let Ok(spec) = text.parse::<RuleSpec>().map_err(assert_printable) else { return false };
        let again: RuleSpec = spec.to_string().parse().unwrap();
        assert_eq!(
            (again.rule, again.grid.unwrap_or_default()),
            (spec.rule, spec.grid.unwrap_or_default())
        );
        true
    });
}

/// Each rule file among the cases, inside a small pattern. Each table also comes with 256 states.
fn patterns_with_rule_files() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/states");
    let mut patterns = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        if let Some((_, rule)) = text.split_once("@RULE ") {
            let name = rule.lines().next().unwrap();
            let pattern = format!("x = 2, y = 1, rule = {name}\nAB!\n@RULE {rule}");
            patterns.extend([pattern.replace("n_states:4", "n_states:256"), pattern]);
        }
    }
    patterns.sort();
    patterns
}

#[test]
fn a_mutated_rule_file_is_refused_or_is_written_back() {
    fuzz(&patterns_with_rule_files(), |text| {
        let Ok(reading) = lifelens::read(text.as_bytes(), None).map_err(assert_printable) else {
            return false;
        };
        let mut written = Vec::new();
        Format::Rle.write(&reading.pattern, &mut written).unwrap();
        assert_eq!(lifelens::read(&written, None).unwrap().pattern.world, reading.pattern.world);
        true
    });
}
