//! Where the things that can be clicked have been drawn.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::app::input::click::{ClickTarget, ListRow};

/// The parts of one frame that can be clicked, each with what it stands for.
#[derive(Default)]
pub struct ClickAreas(Vec<(Rect, ClickTarget)>);

impl ClickAreas {
    /// What is drawn at `position`, which is counted from the viewport as the mouse's is.
    pub fn target_at(&self, position: (i64, i64)) -> Option<ClickTarget> {
        let holds_position = |area: Rect| {
            area.positions().any(|place| super::viewport_position(place.x, place.y) == position)
        };
        self.0.iter().find(|&&(area, _)| holds_position(area)).map(|&(_, target)| target)
    }

    pub(super) fn add(&mut self, area: Rect, target: ClickTarget) {
        self.0.push((area, target));
    }

    /// Adds the `visible` rows of a list, which take one line each from the top of `area`.
    pub(super) fn add_rows(&mut self, area: Rect, visible: Range<usize>) {
        let first_visible = visible.start;
        for (line, index) in area.rows().zip(visible) {
            self.add(line, ClickTarget::Row(ListRow { index, first_visible }));
        }
    }
}
