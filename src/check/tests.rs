//! Tests of whole checks, from the text of an output to its verdict.

use std::num::NonZero;

use itertools::Itertools;
use lifelens::internal::Edges;
use lifelens::{Engine, Grid, Size, World};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::board::Board;
use super::stepping::{BoardStepper, Update};
use super::{Assignment, OutputError, Verdict, check, explain};

/// A world of 6 rows and 7 columns, in which every slip gives different boards.
const SOUP: &str = "xx..x..# .x.xx.x# x...x.x# .xx...x# ...x.x.# xx..xx.# =";

fn world(pattern: &str) -> World {
    lifelens::read(pattern.as_bytes(), None).unwrap().pattern.world
}

fn assignment(world: &World) -> Assignment {
    Assignment::new(world, NonZero::<usize>::MIN).unwrap()
}

fn verdict(output: &str) -> Verdict {
    check(&assignment(&world(SOUP)), output.as_bytes()).unwrap()
}

/// The first generations of `world`, by the core's engine.
fn generations(world: &World, count: usize) -> Vec<Board> {
    let mut engine = Engine::new(world);
    let next = || {
        let board = Board::from_world(&engine.world(), world.extent().unwrap());
        engine.advance(1).unwrap();
        board
    };
    std::iter::repeat_with(next).take(count).collect()
}

/// How a test draws its boards.
#[derive(Clone, Debug)]
struct Style {
    /// The symbols for a dead and a live cell.
    symbols: [&'static str; 2],
    separator: &'static str,
    side: &'static str,
    /// The line above and below a board.
    border: &'static str,
    /// The text before each board, in which `N` stands for its number.
    prompt: &'static str,
    has_row_numbers: bool,
    is_trimmed: bool,
}

const PLAIN: Style = Style {
    symbols: [".", "*"],
    separator: "",
    side: "",
    border: "",
    prompt: "Generation N\n",
    has_row_numbers: false,
    is_trimmed: false,
};

impl Style {
    fn row(&self, board: &Board, row: usize) -> String {
        let symbol = |col| self.symbols[usize::from(board.is_alive(row, col))];
        let cells = (0..board.size().cols).map(symbol).join(self.separator);
        let label = if self.has_row_numbers { format!("{row:2} ") } else { String::new() };
        let line = format!("{label}{0}{cells}{0}", self.side);
        format!("{}\n", if self.is_trimmed { line.trim_end() } else { &line })
    }

    fn draw(&self, boards: &[Board]) -> String {
        let draw = |(index, board): (usize, &Board)| {
            let rows = (0..board.size().rows).map(|row| self.row(board, row)).join("");
            let prompt = self.prompt.replace('N', &index.to_string());
            format!("{prompt}{0}{rows}{0}", self.border)
        };
        boards.iter().enumerate().map(draw).join("")
    }
}

#[test]
fn each_slip_is_named() {
    let assignment = assignment(&world(SOUP));
    let (start, right) = (assignment.start(), assignment.stepper());
    let size = start.size();
    let binary = |rule: &str| rule.parse::<lifelens::Rule>().unwrap().binary().unwrap();
    let with_rule = |rule: &str| BoardStepper::new(binary(rule), Edges::Walls);
    let programs = [
        ("in-place", start.clone(), right.with_update(Update::InPlace)),
        ("wraps", start.clone(), right.with_edges(Edges::Wrap)),
        ("counts-itself", start.clone(), with_rule("B3/S12")),
        ("frozen-edge", start.clone(), right.with_update(Update::InteriorOnly)),
        ("transposed", Board::from_fn(size.swapped(), |r, c| start.is_alive(c, r)), right.clone()),
        ("shifted", Board::from_fn(size, |r, c| start.is_alive(r + 1, c + 1)), right.clone()),
        ("other-rule", start.clone(), with_rule("B3/S234")),
    ];
    for (name, start, stepper) in programs {
        let boards = (0..4).map(|steps| stepper.advance(start.clone(), steps)).collect_vec();
        for first in [0, 1] {
            assert_eq!(verdict(&PLAIN.draw(&boards[first..])).cause(), Some(name), "from {first}");
        }
    }
}

#[test]
fn a_last_board_of_the_wrong_shape_does_not_pass() {
    let boards = generations(&world(SOUP), 3);
    let rows = (0..6).map(|row| PLAIN.row(&boards[2], row)).collect_vec();
    let misshapen = [
        rows[1..].concat(),
        rows[..5].concat(),
        rows.concat() + ".......\n",
        rows.concat().replace('\n', ".\n"),
        rows.concat().replacen('\n', ".\n", 1),
        rows.concat().replace('\n', "?\n"),
        "...\n".repeat(6),
    ];
    for last in misshapen {
        let verdict = verdict(&format!("{}Generation 2\n{last}", PLAIN.draw(&boards[..2])));
        assert_eq!((verdict.wrong_generation(), verdict.cause()), (Some(2), None), "{last}");
    }
}

#[test]
fn the_input_may_be_repeated_in_other_symbols_but_a_later_board_may_not() {
    let boards = generations(&world(SOUP), 3);
    let digits = Style { symbols: ["0", "1"], separator: " ", ..PLAIN };
    let verdict = verdict(&(digits.draw(&boards[..1]) + &PLAIN.draw(&boards[..1])));
    assert!(verdict.is_right());
    let output = PLAIN.draw(&boards) + &digits.draw(&boards[..1]);
    let result = check(&assignment(&world(SOUP)), output.as_bytes());
    assert!(matches!(result, Err(OutputError::MixedLayouts { line: 23 })), "{result:?}");
}

#[test]
fn counts_are_checked_above_and_below_the_boards() {
    let boards = generations(&world(SOUP), 3);
    let templates = [
        "BOARDThe number of live cells = LIVE\nDead: DEAD\nTotal cells = 42\n",
        "Generation 7, population LIVE\nBOARD",
        "Coordinates of live cells: 4 5\nBOARDAlive: LIVE\n",
        "BOARDLIVE live cells, DEAD dead\nTotal generations: 3\nMax population: 99\n",
    ];
    for template in templates {
        let output = |error: usize| {
            let draw = |(index, board): (usize, &Board)| {
                let live = board.live() + if index == 1 { error } else { 0 };
                let rows = (0..6).map(|row| PLAIN.row(board, row)).join("");
                let text = template.replace("BOARD", &rows).replace("LIVE", &live.to_string());
                text.replace("DEAD", &(42 - board.live()).to_string())
            };
            boards.iter().enumerate().map(draw).join("")
        };
        assert!(verdict(&output(0)).is_right(), "{template}");
        let wrong = verdict(&output(1));
        assert_eq!((wrong.wrong_generation(), wrong.wrong_cell()), (Some(1), None), "{template}");
    }
}

#[test]
fn an_output_in_utf_16_with_carriage_returns_is_read() {
    let text = PLAIN.draw(&generations(&world(SOUP), 3)).replace('\n', "\r\n");
    let bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let verdict = check(&assignment(&world(SOUP)), &bytes).unwrap();
    assert_eq!((verdict.boards(), verdict.is_right()), (3, true));
}

fn any_style() -> impl Strategy<Value = Style> {
    let symbols = select(vec![
        [".", "*"],
        ["-", "O"],
        ["0", "1"],
        [" ", "#"],
        ["  ", "██"],
        ["..", "[]"],
        ["false", "true"],
        ["⬜", "⬛"],
        ["  ", "🟩"],
        ["b", "a"],
    ]);
    let separators = select(vec!["", " ", ",", "\t", " | "]);
    let sides = select(vec!["", "|", "║"]);
    let borders = select(vec!["", "==========\n", "+--------+\n"]);
    let prompts = select(vec!["Generation N\n", "\n", "Next (g/q): ", "\x1b[2J\x1b[H", "\nN\n"]);
    (symbols, separators, sides, borders, prompts, any::<[bool; 2]>()).prop_map(
        |(symbols, separator, side, border, prompt, [has_row_numbers, is_trimmed])| Style {
            symbols,
            separator,
            side,
            border,
            prompt,
            has_row_numbers,
            is_trimmed,
        },
    )
}

fn any_world() -> impl Strategy<Value = World> {
    let cells = prop::collection::vec(prop::bool::weighted(0.4), 144);
    (6..=12_u64, 6..=12_u64, any::<bool>(), cells).prop_map(|(rows, cols, wraps, cells)| {
        let size = Size::new(rows, cols).unwrap();
        let mut world = World::new(if wraps { Grid::Wrap(size) } else { Grid::Walls(size) });
        for ((row, col), alive) in (0..rows).cartesian_product(0..cols).zip(cells) {
            world.set(size.cell(row as i64, col as i64).unwrap(), alive);
        }
        world
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 100,
        ..ProptestConfig::default()
    })]

    #[test]
    fn right_boards_pass_and_a_wrong_cell_is_found_in_any_style(
        world in any_world(),
        style in any_style(),
        first in 0..=1_usize,
        (row, col) in (0..6_usize, 0..6_usize),
    ) {
        let assignment = assignment(&world);
        let mut boards = generations(&world, 4);
        // Equal boards leave the first generation open, and empty ones can be mere empty lines.
        prop_assume!(boards[1] != boards[2] && boards[3].live() > 1);
        let output = style.draw(&boards[first..]);
        let verdict = check(&assignment, output.as_bytes()).unwrap();
        prop_assert!(verdict.is_right(), "{}\n{}", output, explain(&verdict, &assignment));
        prop_assert_eq!(verdict.boards(), 4 - first, "{}", output);

        let was_alive = boards[2].is_alive(row, col);
        boards[2].set(row, col, !was_alive);
        let output = style.draw(&boards[first..]);
        let verdict = check(&assignment, output.as_bytes()).unwrap();
        let found = (verdict.wrong_generation(), verdict.wrong_cell());
        prop_assert_eq!(found, (Some(2), Some((row, col))), "{}", output);
    }

    #[test]
    fn a_damaged_output_gives_an_error_or_plain_text(
        style in any_style(),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..8),
    ) {
        let world = world(SOUP);
        let mut output = style.draw(&generations(&world, 3)).into_bytes();
        for (index, byte) in damage {
            *index.get_mut(&mut output) = byte;
        }
        let assignment = assignment(&world);
        let text = match check(&assignment, &output) {
            Ok(verdict) => explain(&verdict, &assignment),
            Err(error) => error.to_string(),
        };
        prop_assert!(text.chars().all(|c| c == '\n' || !c.is_control()));
    }
}
