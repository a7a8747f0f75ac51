//! Tests of whole screens, mostly by snapshot. `INSTA_UPDATE=always cargo test` records them anew.

mod dialogs;
mod editor;
mod panels;
mod searching;
mod states;
mod terminals;
mod world;

use insta::assert_snapshot;
use itertools::{Itertools, iproduct};
use lifelens::{Pattern, Rule};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::*;
use crate::app::commands::invocation::CommandId::*;
use crate::app::input::key::Key;
use crate::app::patterns::welcome;
use crate::app::testing::UserInput::{self, Answer, Press, Repeat, Run, Type};
use crate::app::testing::{Simulator, opened};
use crate::app::{Action, Setup};
use crate::files::storage::{OpenedPattern, PatternOrigin};
use crate::render::colour::ColourDepth;
use crate::render::colouring::Colouring;
use crate::render::theme::Theme;

/// A glider that meets a wall in generation 13.
const WALLED_GLIDER: &str = "x = 6, y = 6, rule = B3/S23:P6,6\nbo$2bo$3o!";

/// A simulator on a terminal of a given size.
struct TestScreen {
    simulator: Simulator,
    size: Size,
}

impl TestScreen {
    fn new(opened: OpenedPattern, width: u16, height: u16) -> Self {
        let size = Size::new(width, height);
        let mut setup = Setup { full_viewport: full_viewport(size), ..Simulator::setup() };
        // A snapshot holds only characters, and with colour a live cell is a coloured space.
        setup.preferences.depth = ColourDepth::None;
        setup.preferences.colouring = Colouring::Plain;
        Self { simulator: Simulator::new(opened, setup), size }
    }

    /// Starts from a library name, or from the text of a pattern.
    fn of(source: &str, width: u16, height: u16) -> Self {
        Self::new(opened(source).unwrap(), width, height)
    }

    /// Like [`Self::of`], but without the large cells that a small pattern opens with.
    fn standard(source: &str, width: u16, height: u16) -> Self {
        let Self { simulator, size } = Self::of(source, width, height);
        Self { simulator: simulator.at_standard_zoom(), size }
    }

    /// Starts with the world that greets a user who gives no arguments.
    fn welcome(width: u16, height: u16) -> Self {
        let cells = full_viewport(Size::new(width, height)).for_world(true).size_in_cells();
        let pattern = welcome::pattern(cells, Rule::default());
        let mut screen =
            Self::new(OpenedPattern::without_file(pattern, PatternOrigin::New), width, height);
        screen.simulator.app.show_welcome();
        screen
    }

    /// The text on the screen after these inputs.
    fn after(&mut self, inputs: &[UserInput]) -> String {
        self.simulator.perform(inputs);
        self.text()
    }

    /// The text on the screen after these inputs, once the analysis in the background is done.
    fn analysed_after(&mut self, inputs: &[UserInput]) -> String {
        self.simulator.perform(inputs).finish_analysis();
        self.text()
    }

    fn text(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(buffer.area.width.into());
        rows.map(|row| row.iter().map(Cell::symbol).join("").trim_end().to_owned()).join("\n")
    }

    fn buffer(&mut self) -> Buffer {
        let app = self.simulator.prepare_frame();
        let mut buffer = Buffer::empty(self.size.into());
        draw(app, &mut buffer);
        buffer
    }
}
