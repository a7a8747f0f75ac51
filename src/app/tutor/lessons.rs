//! The tutor's lessons, as `assets/lessons.toml` gives them. That file explains its own format.

use std::ops::Range;
use std::sync::LazyLock;

use lifelens::{Grid, Point, Size, World};
use serde::Deserialize;

use super::goal::LessonGoal;
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::table;
use crate::app::input::key::Key;

#[derive(Deserialize)]
struct LessonFile {
    lesson: Vec<Lesson>,
}

/// A world, and the steps that the user takes in it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    title: String,
    /// A picture of the first view: `O` is a live cell, and `+` is the cursor on a dead one.
    world: String,
    /// Whether walls stand around the picture. Otherwise it lies on the endless plane.
    #[serde(default)]
    walls: bool,
    #[serde(rename = "step")]
    steps: Vec<LessonStep>,
}

/// Something to read, and what the user must then bring about.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    text: String,
    /// The rows of a pattern to copy.
    #[serde(default)]
    picture: Vec<String>,
    /// What to say to a user who runs the world too early.
    hint: Option<String>,
    /// The step ends once all of these hold. The last step of a lesson has none.
    #[serde(default)]
    until: Vec<LessonGoal>,
}

/// A step's text, with the user's own keys in it.
pub struct Instructions {
    pub text: String,
    /// The bytes of `text` that name keys.
    pub keys: Vec<Range<usize>>,
}

pub fn all() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let file: LessonFile = toml::from_str(include_str!("../../../assets/lessons.toml"))
            .expect("the tests read the built-in lessons");
        file.lesson
    });
    &LESSONS
}

impl Lesson {
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn steps(&self) -> &[LessonStep] {
        &self.steps
    }

    /// The size of the picture of the world.
    pub fn size(&self) -> Size {
        let rows = self.world.lines().count();
        let cols = self.world.lines().map(str::len).max().unwrap_or(0);
        Size::new(rows as u64, cols as u64).unwrap_or(Size::ONE_CELL)
    }

    pub fn world(&self) -> World {
        let mut world =
            World::new(if self.walls { Grid::Walls(self.size()) } else { Grid::Endless });
        for cell in self.cells_drawn_as('O') {
            world.set(cell, true);
        }
        world
    }

    pub fn cursor(&self) -> Point {
        self.cells_drawn_as('+').next().unwrap_or_default()
    }

    fn cells_drawn_as(&self, symbol: char) -> impl Iterator<Item = Point> {
        let corner = self.size().rect().top_left();
        self.world.lines().zip(0..).flat_map(move |(line, row)| {
            line.match_indices(symbol).map(move |(col, _)| corner.offset(col as i64, row))
        })
    }
}

impl LessonStep {
    pub fn picture(&self) -> &[String] {
        &self.picture
    }

    pub fn goals(&self) -> &[LessonGoal] {
        &self.until
    }

    pub fn instructions(&self, keymap: &Keymap) -> Instructions {
        Instructions::new(&self.text, keymap)
    }

    pub fn keeps_world_still(&self) -> bool {
        self.hint.is_some()
    }

    /// What to say in place of carrying out `command`, if that would spoil the step.
    pub fn objection_to(&self, command: CommandId, keymap: &Keymap) -> Option<String> {
        let lets_time_pass = matches!(command, CommandId::PlayOrPause | CommandId::StepForward);
        let is_asked_for = self.text.contains(&format!("{{{}}}", table::by_id(command).name));
        if !lets_time_pass || is_asked_for {
            return None;
        }
        Some(Instructions::new(self.hint.as_ref()?, keymap).text)
    }
}

impl Instructions {
    fn new(template: &str, keymap: &Keymap) -> Self {
        let mut text = String::new();
        let mut keys = Vec::new();
        // Braces come in pairs, so every second piece is the name of a command.
        for (index, piece) in template.split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                text += piece;
            } else {
                let start = text.len();
                text += &keys_for(piece, keymap);
                keys.push(start..text.len());
            }
        }
        Self { text, keys }
    }
}

/// What to type for the command of this name. `move` stands for the four moves of the cursor.
fn keys_for(name: &str, keymap: &Keymap) -> String {
    if name == "move" {
        return keymap.move_label();
    }
    let Some(command) = table::by_name(name) else { return format!("{{{name}}}") };
    match keymap.keys(command.id()).next() {
        // A lone capital is easily taken for the small letter.
        Some(Key::Char(letter)) if letter.is_uppercase() => format!("{letter} (with Shift)"),
        Some(key) => key.to_string(),
        None => format!(":{name} Enter"),
    }
}
