//! A rectangle of inks, whose points are either a view's dots or a picture's pixels.

use lifelens::{Point, Rect};

use super::ink::Ink;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    area: Rect,
    /// The ink of each point of `area`, in reading order.
    inks: Vec<Ink>,
}

impl Bitmap {
    /// Takes `inks` as the points of `area` in reading order. Any that are missing are outside.
    pub fn new(area: Rect, mut inks: Vec<Ink>) -> Self {
        inks.resize(area.area() as usize, Ink::OUTSIDE);
        Self { area, inks }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn inks(&self) -> &[Ink] {
        &self.inks
    }

    pub fn inks_mut(&mut self) -> &mut [Ink] {
        &mut self.inks
    }

    /// The ink at `point`, which may lie off the bitmap.
    pub fn get(&self, point: Point) -> Ink {
        if self.area.contains(point) { self.inks[self.index_of(point)] } else { Ink::OUTSIDE }
    }

    /// The rows of the part of `area` that lies on the bitmap.
    pub fn rows(&self, area: Rect) -> impl Iterator<Item = &[Ink]> + Clone {
        self.area.intersection(area).into_iter().flat_map(move |area| {
            let start = move |y| self.index_of(Point::new(area.left, y));
            (area.top..=area.bottom).map(move |y| &self.inks[start(y)..][..area.width() as usize])
        })
    }

    /// The inks that occur in `area`, in ascending order.
    pub fn inks_in(&self, area: Rect) -> Vec<Ink> {
        let mut occurs = [false; 256];
        for row in self.rows(area) {
            for ink in row {
                occurs[ink.index()] = true;
            }
        }
        Ink::all().filter(|ink| occurs[ink.index()]).collect()
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.recolour(area, |_, _| ink);
    }

    /// Replaces each ink in `area` with what `change` makes of its point and its ink.
    pub fn recolour(&mut self, area: Rect, change: impl Fn(Point, Ink) -> Ink) {
        let Some(area) = self.area.intersection(area) else { return };
        for y in area.top..=area.bottom {
            let start = self.index_of(Point::new(area.left, y));
            let row = &mut self.inks[start..][..area.width() as usize];
            for (offset, ink) in row.iter_mut().enumerate() {
                *ink = change(Point::new(area.left + offset as i64, y), *ink);
            }
        }
    }

    fn index_of(&self, point: Point) -> usize {
        let col = point.x.abs_diff(self.area.left);
        let row = point.y.abs_diff(self.area.top);
        (row * self.area.width() + col) as usize
    }
}

/// The parts of `area` that lie above, left of, right of and below `hole`.
pub fn parts_around(area: Rect, hole: Rect) -> Vec<Rect> {
    let Some(hole) = area.intersection(hole) else { return vec![area] };
    let parts = [
        (hole.top > area.top).then(|| Rect { bottom: hole.top - 1, ..area }),
        (hole.left > area.left).then(|| Rect { left: area.left, right: hole.left - 1, ..hole }),
        (hole.right < area.right).then(|| Rect { left: hole.right + 1, right: area.right, ..hole }),
        (hole.bottom < area.bottom).then(|| Rect { top: hole.bottom + 1, ..area }),
    ];
    parts.into_iter().flatten().collect()
}
