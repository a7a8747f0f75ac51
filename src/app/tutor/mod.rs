//! The tutor: short lessons in which the user acts, and the program notices.

mod goal;
pub mod lessons;

use lifelens::Grid;

use super::commands::invocation::CommandId;
use super::tab::Tab;
use super::tab::speed::Speed;
use super::tab::view::tracking::Tracking;
use crate::files::storage::{OpenedPattern, PatternOrigin};
use lessons::{Lesson, LessonStep};

/// How far the user has come in the lessons.
#[derive(Default)]
pub struct Tutor {
    /// The index of the lesson that is open, or that the user left.
    lesson: usize,
    /// The step under way. `None` while the tutor is closed.
    step: Option<StepUnderWay>,
}

#[derive(Default)]
struct StepUnderWay {
    index: usize,
    /// The commands that have been given since the step began, each once.
    used: Vec<CommandId>,
}

/// The lesson and the step that are on the screen.
#[derive(Clone, Copy)]
pub struct LessonPlace {
    pub lesson_index: usize,
    pub step_index: usize,
}

impl LessonPlace {
    pub fn lesson(self) -> &'static Lesson {
        &lessons::all()[self.lesson_index]
    }

    pub fn step(self) -> &'static LessonStep {
        &self.lesson().steps()[self.step_index]
    }

    pub fn is_lesson_done(self) -> bool {
        self.step_index + 1 == self.lesson().steps().len()
    }

    pub fn is_last_lesson(self) -> bool {
        self.lesson_index + 1 == lessons::all().len()
    }
}

impl Tutor {
    pub fn place(&self) -> Option<LessonPlace> {
        let step = self.step.as_ref()?;
        Some(LessonPlace { lesson_index: self.lesson, step_index: step.index })
    }

    pub fn is_open(&self) -> bool {
        self.step.is_some()
    }

    /// The index of the lesson with which the tutor opens, unless another is asked for.
    pub fn lesson_to_resume(&self) -> usize {
        self.lesson
    }

    /// Goes to the first step of a lesson. An index past the end gives the last lesson.
    pub fn open(&mut self, lesson: usize) {
        self.lesson = lesson.min(lessons::all().len() - 1);
        self.step = Some(StepUnderWay::default());
    }

    /// Closes the tutor. It reopens at this lesson, or at the next if this one is done.
    pub fn close(&mut self) {
        if self.place().is_some_and(LessonPlace::is_lesson_done) {
            self.lesson = (self.lesson + 1) % lessons::all().len();
        }
        self.step = None;
    }

    /// Gives the tab the world that the lesson starts with.
    pub fn set_up(&self, tab: &mut Tab) {
        let lesson = &lessons::all()[self.lesson];
        let world = lesson.world();
        let is_endless = world.grid() == Grid::Endless;
        let opened = OpenedPattern::without_file(world.into(), self.world_origin());
        if is_endless {
            tab.load_showing(opened, lesson.size().rect(), Tracking::Automatic);
        } else {
            tab.load(opened);
        }
        tab.place_cursor(lesson.cursor());
        tab.tools_mut().put_away();
        tab.set_speed(Speed::default());
    }

    /// Whether the tab still has the lesson's world, and not one that the user has opened since.
    pub fn has_set_up(&self, tab: &Tab) -> bool {
        *tab.document().origin() == self.world_origin()
    }

    fn world_origin(&self) -> PatternOrigin {
        PatternOrigin::Named(format!("lesson-{}", self.lesson + 1))
    }

    pub fn note_command(&mut self, command: CommandId) {
        if let Some(step) = &mut self.step
            && !step.used.contains(&command)
        {
            step.used.push(command);
        }
    }

    /// Goes on to the next step if the goals of this one are met.
    pub fn check(&mut self, tab: &mut Tab) {
        let (Some(place), Some(step)) = (self.place(), &mut self.step) else { return };
        let is_met = place.step().goals().iter().all(|goal| goal.is_met(tab, &step.used));
        if is_met && !place.is_lesson_done() {
            *step = StepUnderWay { index: step.index + 1, used: Vec::new() };
            if place.lesson().steps()[step.index].keeps_world_still() {
                tab.stop_playing();
            }
        }
    }
}
