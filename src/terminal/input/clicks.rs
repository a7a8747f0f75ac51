//! Tells a click on a hint or a list from the mouse's work in the world.

use std::time::{Duration, Instant};

use crate::app::Action;
use crate::app::input::click::ClickTarget;
use crate::app::input::mouse::{Gesture, MouseInput};
use crate::ui::ClickAreas;

/// The longest time between the two presses of a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);

/// Turns the mouse's input into actions.
///
/// A click on a list can close its dialog, and leave the pointer over the world. The rest of that
/// click, and the second half of a double click, must not draw there.
#[derive(Default)]
pub struct ClickFilter {
    /// Where and when a hint or a row was last clicked.
    last_click: Option<((i64, i64), Instant)>,
    /// Whether the left button is down for a press that the world did not get.
    is_click_held: bool,
}

/// Who gets something that the mouse did.
#[derive(Debug, PartialEq, Eq)]
enum Route {
    Click(ClickTarget),
    World,
    Nowhere,
}

impl ClickFilter {
    /// The action for `mouse`, if it has one. `areas` are those of the frame that the user sees.
    pub fn action_for(&mut self, mouse: MouseInput, areas: &ClickAreas) -> Option<Action> {
        let target = areas.target_at(mouse.position);
        match self.route(mouse.gesture, mouse.position, target, Instant::now()) {
            Route::Click(target) => Some(Action::Click(target)),
            Route::World => Some(Action::Mouse(mouse)),
            Route::Nowhere => None,
        }
    }

    /// Decides who gets a `gesture` at `position`. `target` is what the last frame has there.
    fn route(
        &mut self,
        gesture: Gesture,
        position: (i64, i64),
        target: Option<ClickTarget>,
        now: Instant,
    ) -> Route {
        match (gesture, target) {
            (Gesture::Press, Some(target)) => {
                self.last_click = Some((position, now));
                self.is_click_held = true;
                Route::Click(target)
            }
            (Gesture::Press, None) => {
                let is_double = |(place, time)| place == position && now - time < DOUBLE_CLICK_TIME;
                self.is_click_held = self.last_click.take().is_some_and(is_double);
                if self.is_click_held { Route::Nowhere } else { Route::World }
            }
            (Gesture::Drag, _) if self.is_click_held => Route::Nowhere,
            _ => Route::World,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::key::Key;

    #[test]
    fn the_rest_of_a_click_or_a_double_click_does_not_reach_the_world() {
        let target = ClickTarget::Key(Key::Enter);
        let start = Instant::now();
        let mut filter = ClickFilter::default();
        for (millis, gesture, target, expected) in [
            (0, Gesture::Press, Some(target), Route::Click(target)),
            (10, Gesture::Drag, None, Route::Nowhere),
            (200, Gesture::Press, None, Route::Nowhere),
            (210, Gesture::Drag, None, Route::Nowhere),
            (1000, Gesture::Press, Some(target), Route::Click(target)),
            (2000, Gesture::Press, None, Route::World),
            (2010, Gesture::Drag, Some(target), Route::World),
        ] {
            let now = start + Duration::from_millis(millis);
            assert_eq!(filter.route(gesture, (3, 4), target, now), expected, "at {millis}");
        }
    }
}
