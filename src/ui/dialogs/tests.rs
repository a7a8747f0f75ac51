//! Tests of what surrounds a dialog, of the highlight bar, of clicks, and of the chart's scale.

use itertools::{Itertools, iproduct};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::{Backdrop, dimming};
use crate::app::commands::invocation::CommandId::*;
use crate::app::preferences::Preferences;
use crate::app::testing::{Simulator, opened};
use crate::app::{Action, Setup};
use crate::render::colour::{ColourDepth, Rgb};
use crate::ui::styles::Styles;
use crate::ui::{self, ClickAreas};

/// A simulator whose screen can be read and clicked.
struct ClickableScreen {
    simulator: Simulator,
    size: Size,
}

impl ClickableScreen {
    fn of(source: &str, width: u16, height: u16) -> Self {
        let size = Size::new(width, height);
        let setup = Setup { full_viewport: ui::full_viewport(size), ..Simulator::setup() };
        Self { simulator: Simulator::new(opened(source).unwrap(), setup), size }
    }

    fn draw(&mut self) -> (Buffer, ClickAreas) {
        let mut buffer = Buffer::empty(self.size.into());
        let frame = ui::draw(self.simulator.finish_analysis().prepare_frame(), &mut buffer);
        (buffer, frame.clicks)
    }

    fn lines(&mut self) -> Vec<String> {
        let (buffer, _) = self.draw();
        let rows = buffer.content.chunks(self.size.width.into());
        rows.map(|row| row.iter().map(Cell::symbol).collect()).collect()
    }

    /// Where `text` starts, on the lowest line that has it.
    fn find(&mut self, text: &str) -> Position {
        let lines = self.lines();
        let y = lines.iter().rposition(|line| line.contains(text));
        let y = y.unwrap_or_else(|| panic!("no {text:?} in\n{}", lines.join("\n")));
        let x = lines[y].split(text).next().unwrap().chars().count();
        Position::new(x as u16, y as u16)
    }

    fn click(&mut self, text: &str) {
        let Position { x, y } = self.find(text);
        let target = self.draw().1.target_at(ui::viewport_position(x, y)).unwrap();
        self.simulator.act(Action::Click(target));
    }
}

/// A blank cell, a cell of background colour, and a half block of two colours, once dimmed.
fn dimmed(depth: ColourDepth, terminal_background: Option<Rgb>) -> [Cell; 3] {
    let preferences = Preferences { depth, terminal_background, ..Preferences::default() };
    let mut buffer = Buffer::with_lines(["  ▀"]);
    buffer[(0, 0)].modifier = Modifier::HIDDEN;
    if depth != ColourDepth::None {
        buffer[(1, 0)].set_bg(Color::Rgb(200, 0, 0));
        buffer[(2, 0)].set_fg(Color::Rgb(0, 200, 0)).set_bg(Color::Rgb(0, 0, 200));
    }
    let blank = buffer[(0, 0)].clone();
    let backdrop = Backdrop { world: buffer.area, sidebar: Rect::ZERO };
    dimming::dim(backdrop, &Styles::new(&preferences), &mut buffer);
    assert_eq!(buffer[(0, 0)], blank);
    buffer.content.try_into().unwrap()
}

#[test]
fn dimming_blends_colours_into_a_known_background() {
    let [_, space, half] = dimmed(ColourDepth::True, Some(Rgb([0, 0, 0])));
    assert_eq!((space.symbol(), space.bg), (" ", Color::Rgb(60, 0, 0)));
    assert_eq!(
        (half.symbol(), half.fg, half.bg),
        ("▀", Color::Rgb(0, 60, 0), Color::Rgb(0, 0, 60))
    );
}

#[test]
fn dimming_uses_dots_or_the_dim_modifier_where_it_cannot_blend() {
    for (depth, background) in
        [(ColourDepth::True, None), (ColourDepth::Sixteen, Some(Rgb([0; 3])))]
    {
        let [_, space, half] = dimmed(depth, background);
        assert_eq!((space.symbol(), space.bg), ("⣿", Color::Reset));
        assert_eq!(space, half);
    }
    let [_, _, half] = dimmed(ColourDepth::None, None);
    assert_eq!((half.symbol(), half.fg, half.modifier), ("▀", Color::Reset, Modifier::DIM));
}

#[test]
fn a_dialog_cuts_no_word_of_the_border_or_the_sidebar() {
    let sizes =
        [(40, 12), (60, 20), (80, 24), (90, 19), (100, 30), (120, 36), (130, 40), (200, 55)];
    let dialogs = [ShowHelp, ShowReport, ShowPalette, PickPattern, NewWorld, Resume];
    for ((width, height), command) in iproduct!(sizes, dialogs) {
        let mut screen = ClickableScreen::of("pulsar", width, height);
        // Without colour, the modifier tells what is behind the dialog from the dialog itself.
        screen.simulator.preferences_mut().depth = ColourDepth::None;
        let before = screen.lines().join("\n");
        screen.simulator.run(command);
        let (buffer, _) = screen.draw();
        let is_behind = |cell: &Cell| cell.modifier.contains(Modifier::DIM);
        let symbols =
            buffer.content.iter().map(|cell| if is_behind(cell) { cell.symbol() } else { " " });
        let behind: String = symbols.collect();
        let words =
            |text: &str| text.split(|c: char| !c.is_alphabetic()).map(str::to_owned).collect_vec();
        let whole_words = words(&before);
        for word in words(&behind) {
            assert!(whole_words.contains(&word), "{word:?} at {width}×{height}, {command:?}");
        }
    }
}

#[test]
fn the_highlight_bar_is_as_wide_as_the_list() {
    let mut screen = ClickableScreen::of("glider", 40, 12);
    screen.simulator.run(ShowPalette).type_text("fit");
    let Position { y, .. } = screen.find("▸ fit");
    let (buffer, _) = screen.draw();
    let bar = (0..40).filter(|&x| buffer[(x, y)].modifier.contains(Modifier::REVERSED));
    assert_eq!(bar.collect_vec(), (2..38).collect_vec());
}

#[test]
fn a_click_accepts_a_command_a_completion_or_a_census_row() {
    let mut screen = ClickableScreen::of("glider", 80, 24);
    screen.simulator.run(ShowPalette);
    screen.click("goto N");
    assert_eq!(screen.simulator.enter("7").generation(), 7);

    screen.simulator.run(Open).type_text("r-pento");
    screen.click("r-pentomino");
    screen.click("▸ r-pentomino");
    screen.simulator.answer(GoToGeneration, "1103").run(ShowReport);
    screen.click("beehive");
    assert!(screen.simulator.dialog().is_none());
    screen.find("a beehive");
}

#[test]
fn a_picker_keeps_a_clicked_row_in_place_and_accepts_it_on_the_second_click() {
    let mut screen = ClickableScreen::of("9 9 0", 80, 15);
    screen.simulator.run(PickPattern);
    let place = screen.find("R-pentomino");
    screen.click("R-pentomino");
    assert_eq!(screen.find("▸ R-pentomino").y, place.y);
    screen.click("▸ R-pentomino");
    assert_eq!(screen.simulator.run(Toggle).live(), 5);
}

#[test]
fn each_key_of_a_hint_can_be_clicked_and_so_can_a_dialogs_hints() {
    let mut screen = ClickableScreen::of("glider", 120, 24);
    screen.click("run");
    screen.click("- speed");
    assert!(screen.simulator.tab().playback().speed().per_second() < 10);
    screen.click("commands");
    screen.click("↓ choose");
    assert_eq!(screen.simulator.prompt().unwrap().selected(), Some(1));
    screen.click("cancel");
    assert!(screen.simulator.dialog().is_none());
}

#[test]
fn the_chart_starts_at_zero_so_that_a_pulsar_never_seems_to_die() {
    let mut screen = ClickableScreen::of("pulsar", 80, 24);
    let top = screen.find("72│");
    let foot = screen.find(" 0│");
    assert!(top.x == foot.x && top.y < foot.y);
    let lines = screen.lines();
    assert!(!lines[usize::from(top.y)].trim_end().ends_with("72│"));
    assert!(lines[usize::from(foot.y)].trim_end().ends_with("0│"));
}

#[test]
fn a_colouring_is_chosen_by_name_or_by_a_count() {
    let mut simulator = Simulator::of("glider");
    let colouring = |simulator: &Simulator| simulator.app.preferences().colouring.name();
    assert_eq!(colouring(simulator.answer(CycleColouring, "age")), "age");
    assert_eq!(colouring(simulator.run_times(2, CycleColouring)), "trail");
    assert_eq!(colouring(simulator.answer(CycleColouring, "2")), "period");
    assert_eq!(colouring(simulator.run_times(2, CycleColouring)), "changes");
    let error = simulator.answer(CycleColouring, "plane").prompt().unwrap().error().unwrap();
    assert!(error.contains("the nearest is plain"), "{error}");
}
