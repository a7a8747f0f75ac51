//! Checks where finite grids lie, and how a rule's suffix names them.

use crate::grid::*;

#[test]
fn a_finite_world_lies_where_golly_puts_it() {
    let size = Size::new(9, 10).unwrap();
    assert_eq!(size.rect(), Rect { left: -5, top: -4, right: 4, bottom: 4 });
    assert_eq!(size.cell(0, 9), Ok(Point::new(4, -4)));
    assert!(size.cell(9, 0).is_err() && size.cell(0, -1).is_err());
}

#[test]
fn suffixes_name_grids() {
    let grid = |text: &str| text.parse::<RuleSpec>().map(|spec| spec.grid);
    let size = |rows, cols| Size::new(rows, cols).unwrap();
    assert_eq!(grid("B3/S23"), Ok(None));
    assert_eq!(grid("B3/S23:P10,8"), Ok(Some(Grid::Walls(size(8, 10)))));
    assert_eq!(grid("B3/S23:t10"), Ok(Some(Grid::Wrap(size(10, 10)))));
    assert_eq!(grid("B3/S23:T0,0"), Ok(Some(Grid::Endless)));
    assert_eq!(
        grid("B3/S23:T2000000001,1"),
        Err(topology::GridError::Size(LimitError::LongSide).into())
    );
}

#[test]
fn a_suffix_is_printed_as_golly_prints_it() {
    let spellings = [
        ("k10", ":K10,10*"),
        ("K10*-3,8", ":K10*+1,8"),
        ("K9*+1,8", ":K9*,8"),
        ("T10+13,8", ":T10+3,8"),
        ("T10, 8-10", ":T10,8-2"),
        ("T10+10,8", ":T10,8"),
        ("T,5", ":T0,5"),
        ("P5,0", ":P5,0"),
        ("c4,3", ":C4,3"),
        ("S7", ":S7"),
        ("", ""),
    ];
    for (typed, printed) in spellings {
        let spec: RuleSpec = format!("B3/S23:{typed}").parse().unwrap();
        assert_eq!(spec.to_string(), format!("B3/S23{printed}"));
    }
}

#[test]
fn an_impossible_suffix_is_refused_with_the_reason() {
    let refusals = [
        ("T10+1,8+1", "only one side"),
        ("K10*,8*", "only one side"),
        ("K10+1,8", "the side with the *"),
        ("T10*,8", "only K"),
        ("P10+1,8", "only T and K"),
        ("T10+1,0", "side of 0"),
        ("K0,8", "side of 0"),
        ("S10,8", "one size"),
        ("Q10,8", "write P, T"),
        ("T10x8", "write P, T"),
        ("é", "write P, T"),
    ];
    for (suffix, reason) in refusals {
        let message = format!("B3/S23:{suffix}").parse::<RuleSpec>().unwrap_err().to_string();
        assert!(message.contains(suffix) && message.contains(reason), "{message}");
    }
}
