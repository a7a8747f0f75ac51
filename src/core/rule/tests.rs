//! Tests of parsing and printing rules.

use proptest::prelude::*;

use super::*;
use crate::testing::{any_rule, any_state_rule, seeded_config};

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
        ("B3/S23", &["life", "Conway's Life"]),
        ("LifeHistory", &["lifehistory", "B3/S23History", "23/3HISTORY"]),
        ("B36/S23Super", &["b36s23super", "HighLifeSuper"]),
        ("B/SHInvestigator", &["/hinvestigator"]),
        ("345/2/4", &["B2/S345/4", "B2/S345/C4", "g4b2s345", "B2S345C4", "b2s345g4", "Star Wars"]),
        ("/2/3", &["B2/S/G3", "Brian's Brain"]),
        ("12/2a/3", &["B2a/S12/3"]),
        ("12/2/3H", &["b2/s12/3h"]),
        ("W30", &["w30", "W030"]),
        ("R5,C0,M1,S34..58,B34..45,NM", &["5,34,45,34,58", "r5,c2,m1,s34..58,b34..45,nm", "Bugs"]),
        ("R2,C0,S6-9,12,B7", &["R2,C2,S12,6-7,8,9,B7,NM"]),
        ("R1,C3,S,B2,N@a5L", &["r1,c3,s,b2-2,n@A5l"]),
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
        ("no rule file", &["Langtons-Loops", "Turmite_0N21", "Bang", "Maple", "4-Colours"]),
        ("compiled into Golly", &["JvN29", "Nobili32", "Hutton32"]),
        ("did you mean WireWorld?", &["WireWord", "Wire Word"]),
        ("9 neighbours, but a cell has only 8", &["B39/S23"]),
        ("7 neighbours, but a cell has only 6", &["B2/S7H"]),
        ("5 neighbours, but a cell has only 4", &["B5/SV"]),
        ("no arrangement", &["B1a", "B0c", "B3/S2z"]),
        ("base64", &["MAPAAAAA", "MAPAAA?AA", "MAPAAAAé"]),
        ("B0", &["23/03/4", "B0/S23History", "R2,C3,S1,B0", "R2,C0,M1,S1..2,B0..1,NM"]),
        ("256 states", &["23/3/1", "23/3/257", "23/3/99999999999", "R2,C257,S1,B2"]),
        ("more than two states", &["345/2/4History"]),
        ("even number", &["W31", "W256"]),
        ("range from 1 to 500", &["R0,C2,S1,B2", "R501,C2,S1,B2", "R99999999999,C2,S1,B2"]),
        ("range from 1 to 50", &["R51,C2,S1,B2,NG"]),
        ("at most 24", &["R2,C2,S25,B2", "R2,C0,M0,S1..2,B3..25,NM"]),
        ("wrong order", &["R2,C2,S9-6,B2"]),
        ("S0 with M1", &["R2,C0,M1,S0..2,B3..4,NM"]),
        ("names no neighbourhood", &["R2,C2,S1,B2,NQ", "R2,C2,S1,B2,N", "R2,C2,S1,B2,NMH"]),
        (
            "hexadecimal digit",
            &["R1,C2,S1,B2,N@fff", "R1,C2,S1,B2,NW1", "R1,C2,S1,B2,NW111101111,0"],
        ),
        ("weight to state 0", &["R1,C2,S1,B2,NW111101111,11"]),
        ("Larger than Life as in", &["R2,C2", "R2,C2,S1..2,B3", "R2,C2,M2,S1..2,B3..4"]),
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
        let rule = rule(text).binary().unwrap();
        (0..=FULL).filter(|&neighbourhood| rule.lives(neighbourhood)).collect::<Vec<_>>()
    };
    assert_eq!(births("B2i"), [0b000_101_000, 0b010_000_010]);
    assert_eq!(births("B6i"), [0b101_101_101, 0b111_000_111]);
    assert_eq!(births("B3y").len(), 4);
}

#[test]
fn a_short_map_is_indexed_as_quicklife_indexes_it() {
    // Each map copies the first cell of its index: the north one, or for hexagons the south one.
    assert_eq!(rule("MAPAAD//w"), BinaryRule::from_fn(|cells| cells & 128 != 0).into());
    assert_eq!(
        rule("MAPAAAAAAAAAAD//////////w"),
        BinaryRule::from_fn(|cells| cells & 2 != 0).into()
    );
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn a_rule_survives_printing_and_parsing(rule in prop_oneof![any_rule(), any_state_rule()]) {
        prop_assert_eq!(rule.to_string().parse(), Ok(rule));
    }
}
