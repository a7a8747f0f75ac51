//! Tests of the errors for invalid input.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded_config;

#[test]
fn an_error_names_the_location_and_the_cause() {
    let cases = [
        (" \n", "it is empty"),
        ("\0PNG", "it is binary data"),
        ("Dear all,\nsee you.", "it is no pattern"),
        ("x = 3, y = 3\nbo$2b?$3o!", "2:6 '?' means nothing here"),
        ("x = 3, y = 3\nbo$2", "2:5 it ends where the cell after"),
        ("x = 3, y = 3\n0o!", "2:1 '0' means nothing here"),
        ("x = 3, y = 3\npA!", "2:1 a cell has state 25"),
        ("x = 1, y = 1, rule = B39/S23\no!", "1:22 the rule \"B39/S23\" counts 9"),
        ("x = 1, y = 1\n4611686018427387905bo!", "2:21 a cell would lie past"),
        ("x = 1, y = 1\n2000000000o!", "2:11 the pattern is too large"),
        ("#CXRLE Gen=340282366920938463463374607431768211456\no!", "1:12 the generation would"),
        ("..x#\n..é#\n=", "2:3 'é' means nothing here"),
        ("3 4\n0 1 0 0\n0 1 0 0\n0 1 0\n", "a 3×4 matrix needs 12 values, but there are 11"),
        ("10 10\n0 1 0 1\n", "a 10×10 matrix needs 100 values, but there are 4"),
        ("2 2\n2 1\n0 1\n", "2:1 '2' means nothing here"),
        ("-3 3\n0 1 0\n", "1:1 -3 is negative"),
        ("3 3\n0 l 0\n0 1 0\n0 1 0\n", "2:3 'l' means nothing here"),
        ("3 3\n000\n11l\n000\n", "3:3 'l' means nothing here"),
        ("5 5\n2\n1 1\n2 2\nl 3\n", "5:1 the number of live cells is given as 2"),
        ("O,1,0\n0,1,0\n0,1,0\n", "1:1 \"O\" is not a cell"),
        ("1 1 0\n0 1 0\n0 1\n", "3:1 this row does not line up with the first, of 3"),
        ("0 1 0\n0 2 0\n", "2:3 '2' means nothing here"),
        ("0 3\n", "1:1 a world needs at least 1 row"),
        ("5 9\n2\n1 2\n5 3\n", "4:1 row 5, column 3 is outside"),
        ("5 9\n1\n5 3\n", "3:1 row 5, column 3 is outside"),
        ("5 9\n10\n1 2\n", "3:4 it ends where the row of a live cell"),
        ("5 9\n2\n1 2\n1 3\n1 4\n", "5:1 the number of live cells is given as 2"),
        ("5 9\n1 2\n2 4\n", "it is pairs of numbers"),
        ("3 2\n0 1\n1 1\n", "a 3×2 matrix needs 6 values"),
        ("NaN,1,0\n0,1,0\n", "1:1 \"NaN\" is not a cell"),
        ("#DIV/0!,1,0\n0,1,0\n", "1:1 \"#DIV/0!\" is not a cell"),
        ("0,1,0\nnone,1,0\n", "2:1 \"none\" is not a cell"),
        ("0.0,1.0,0.0\n0.0,1.5,0.0\n", "2:5 \"1.5\" is not a cell"),
        ("Glider: .O.\n        ..O", "1:1 \"G\" is not a cell"),
        (".O.\n..O\nOOO  <- this row", "3:4 this line may hold cells"),
        ("x = 3, y = 3\n[code]3o![/code]", "1:13 it ends where the cells"),
        ("rule = B36/S23\n.O.\n..O", "2:1 expected RLE, whose rows end with $"),
        (".x.\n..x\n=====", "3:1 '=' means nothing here"),
        ("#Life 1.06 0 0 1 0 2 0", "it is all on one line"),
        ("#Life 1.05\n *\n  *", "3:1 expected a row under the last"),
        ("PK\x03\x04", "it is a zip archive"),
        ("#C Only\n#C comments\n", "it is no pattern"),
        ("x = 3, y = 3\n.A.B!", "2:4 a cell has state 2"),
        ("x = 3, y = 3, rule = LifeHistory\nG!", "2:1 a cell has state 7"),
        ("x = 3, y = 3, rule = b3 s29\n3o!", "1:22 the rule \"b3 s29\" counts 9"),
        ("x = 3, y = 3, ruel = HighLife\n3o!", "1:15 expected x =, y = or rule ="),
        ("x = 3, y 3\nbo$2bo$3o!", "1:8 expected x =, y = or rule ="),
        ("b?$2bo$3o!", "1:2 '?' means nothing here"),
        (".Q.\n..O\nOOO", "1:2 'Q' means nothing here"),
        (".xc.#\n.x..#\n=", "1:3 'c' means nothing here"),
        ("!\n.O\n  O\nOOO", "3:1 ' ' means nothing here"),
        (".O\nwhat now\nOO", "2:1 'w' means nothing here"),
        ("#Life 1.05\n.*+", "2:3 '+' means nothing here"),
        ("#Life 1.06\nl 2\n1 3", "2:1 expected a whole number"),
        ("#Life 1.06\n1 2 3", "2:1 expected two numbers"),
        ("#Life 1.06\n4611686018427387905 0", "2:1 a cell would lie past"),
        ("[M2]\n........*$", "2:9 '*' means nothing here"),
        ("[M2]\n*$\n4 1 0 0", "3:1 expected a node"),
        ("[M2]\n*$\n4 2 0 0 0", "3:1 node 2 is used before"),
        ("[M2]\n*$\n5 1 0 0 0", "3:1 node 1 has level 3"),
        ("[M2]\n1 0 0 2 0", "2:1 a cell has state 2"),
        (&tiled_macrocell("*$", 3, 64), "a cell would lie past"),
        (&tiled_macrocell(&"********$".repeat(8), 3, 64), "a cell would lie past"),
        (&tiled_macrocell(&"********$".repeat(8), 3, 300), "a cell would lie past"),
        (
            "#MCell\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM\n#L A",
            "2:7 the rule \"R1/T3/C3/NM\" of MCell",
        ),
        ("#MCell\n#L A?", "2:5 '?' means nothing here"),
        ("xs5_33", "1:1 the apgcode promises 5 live cells, but draws 4"),
        ("xq4_15y", "1:8 it ends where the digit after y"),
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "1:1 this kind of apgcode holds no cells"),
    ];
    assert_errors(&cases);
}

#[test]
fn damaged_gzip_is_refused() {
    let bytes = compressed(b"x = 3, y = 3\nbo$2bo$3o!");
    let message = |bytes| read(bytes, None).unwrap_err().to_string();
    assert!(message(&bytes[..bytes.len() - 9]).ends_with("it is cut short"));
    assert!(message(&[&bytes[..bytes.len() - 8], &[0; 8]].concat()).contains("damaged"));
}

/// Checks that input which is accepted survives being written, and that any error is safe to print
/// in a terminal.
fn check_read(bytes: &[u8], format: Option<Format>) -> Result<(), TestCaseError> {
    match read(bytes, format) {
        Ok(Reading { pattern, .. }) => {
            prop_assert_eq!(
                read_ok(&write_to_string(&pattern, Format::Macrocell)).pattern,
                pattern
            );
        }
        Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
    }
    Ok(())
}

fn any_format() -> impl Strategy<Value = Option<Format>> {
    prop::option::of(prop::sample::select(Format::ALL))
}

proptest! {
    #![proptest_config(seeded_config(5000))]

    #[test]
    fn no_bytes_make_a_reader_panic(bytes: Vec<u8>, format in any_format()) {
        check_read(&bytes, format)?;
    }

    #[test]
    fn no_mix_of_syntax_fragments_makes_a_reader_panic(
        pieces in prop::collection::vec(prop::sample::select(SYNTAX_FRAGMENTS), 0..14),
        format in any_format(),
    ) {
        check_read(pieces.concat().as_bytes(), format)?;
    }
}

/// Fragments of every format's syntax, which are mixed at random.
#[rustfmt::skip]
const SYNTAX_FRAGMENTS: &[&str] = &[
    "0", "1", "2", "-", "9223372036854775807", "99999999999999999999", " ", "\n", "\n", "\r", ",",
    "é", "\x1b", "\u{a0}", "²", "b", "o", "$", "!", "x", ".", "*", "O", "A", "p", "#", "=", "```",
    "[code]", "x = 1, y = 1", "rule = ", "B3/S23", "History", "MAP", ":T", ":K3,3", "#CXRLE ",
    "Pos=", "Gen=", "#r ", "#N", "1 1\n", "#Life 1.05\n", "#P ", "#R ", "[M2]\n", "4 1 0 0 1\n",
    "#G ", "#MCell\n", "#L ", "#BOARD 3x", "xq4_", "y", "/2/40", "WireWorld", "C", "1 3 0 0 1\n",
    "@RULE a\n",
];
