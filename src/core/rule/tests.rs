//! Tests of parsing and printing rules.

use proptest::prelude::*;

use super::*;
use crate::testing::{any_rule, seeded_config};

const LIFE_MAP: &str =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

fn rule(text: &str) -> Rule {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn every_spelling_has_one_canonical_form() {
    let spellings = [
        ("B3/S23", &["b3s23", "S23/B3", "s23b3", "B3/23", "23/B3", "23/3", "B33/S32"][..]),
        ("B3/S23", &["B3_S23", "B3 / S2,3", "23/3/2", "B3/S2-3", "B3/S2aceikn3", LIFE_MAP]),
        ("B3/S23", &["life", "Conway's Life", "LifeHistory", "LIFESUPER", "B3/S23History"]),
        ("B3678/S34678", &["Day & Night", "day-and-night"]),
        ("B2/S", &["B2", "/2", "b2s", "Seeds"]),
        ("B/S", &["/", "B/S", "B/SH", "MAPAAAAAA=="]),
        ("B03/S012345678", &["B30/S876543210"]),
        ("B2-a/S12", &["b2ceikns12", "B2-A_S12", "12/2-a", "B2c2eikn/S21"]),
        ("B2/S34c5", &["b2s34c5", "B2/S34C5"]),
        ("B4aceijkn/S4-aceij", &["B4-qrtwyz/S4knqrtwyz"]),
        ("B2/S34H", &["34/2h", "b2s34h"]),
        ("MAPAAD//w", &["MAPAAD//w==", "MAPVVVVVVVVVVVVVVVVVVVVVQ"]),
        ("B013/S012V", &["012/013v"]),
    ];
    for (canonical, others) in spellings {
        for other in others {
            assert_eq!(rule(other).to_string(), canonical, "{other}");
        }
    }
}

#[test]
fn an_error_names_the_rule_and_the_cause() {
    let cases = [
        (
            "not understood",
            &[
                "",
                "23",
                "B3/B3",
                "B3/S2é",
                "B2a-c",
                "B2-a2a",
                "B22a",
                "B3/S23 Life",
                "B2a/S3H",
                "B3/S/",
            ][..],
        ),
        ("rule tables", &["WireWorld", "Langtons-Loops", "JvN29", "Turmite_0N21", "Bang"]),
        ("9 neighbours, but a cell has only 8", &["B39/S23"]),
        ("7 neighbours, but a cell has only 6", &["B2/S7H"]),
        ("5 neighbours, but a cell has only 4", &["B5/SV"]),
        ("no arrangement", &["B1a", "B0c", "B3/S2z"]),
        ("base64", &["MAPAAAAA", "MAPAAA?AA", "MAPAAAAé"]),
        ("Generations", &["345/2/4", "/2/3", "B2/S345/C4", "B2/S/G3", "g4b2s345", "12/2a/3"]),
        ("Generations", &["B2S345C4", "b2s345c4", "B3S4c2", "b2s34g5", "12/2/3H", "MAPAAAAAA/3"]),
        ("Larger than Life", &["R1,C0,M0,S2..3,B3..3,NM", "R2,C2,S6-9,B7-8"]),
        ("Wolfram", &["W30"]),
        ("triangular", &["B45/S34L", "B4/S34LV"]),
    ];
    for (cause, texts) in cases {
        for text in texts {
            let message = text.parse::<Rule>().expect_err(text).to_string();
            assert!(message.contains(cause) && message.contains(text), "{message}");
        }
    }
}

#[test]
fn hensel_letters_pick_an_arrangement_in_every_orientation() {
    let births = |text| {
        (0..=FULL).filter(|&neighbourhood| rule(text).lives(neighbourhood)).collect::<Vec<_>>()
    };
    assert_eq!(births("B2i"), [0b000_101_000, 0b010_000_010]);
    assert_eq!(births("B6i"), [0b101_101_101, 0b111_000_111]);
    assert_eq!(births("B3y").len(), 4);
}

#[test]
fn a_short_map_is_indexed_as_quicklife_indexes_it() {
    // Each map copies the first cell of its index: the north one, or for hexagons the south one.
    assert_eq!(rule("MAPAAD//w"), Rule::from_fn(|neighbourhood| neighbourhood & 128 != 0));
    assert_eq!(
        rule("MAPAAAAAAAAAAD//////////w"),
        Rule::from_fn(|neighbourhood| neighbourhood & 2 != 0)
    );
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn a_rule_survives_printing_and_parsing(rule in any_rule()) {
        prop_assert_eq!(rule.to_string().parse(), Ok(rule));
    }
}
