//! The full report, and where the objects of its census are now.

use lifelens::internal::CensusObject;
use lifelens::{Census, Point, Rect, World};

use crate::app::tab::view::follow::travel;
use crate::text::description::Description;

/// The moves up and down a census. They may be typed before it is known, so they are kept as moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report(pub(in crate::app) Vec<isize>);

impl Report {
    /// The row that they lead to from that of the object at the cursor.
    pub fn row(&self, account: Description, world: &World, cursor: Point) -> usize {
        let last = account.identity.fate.census().map_or(0, |census| census.species.len() - 1);
        let here = Whereabouts::of(account, world).and_then(|it| it.at(cursor));
        let first = here.map_or(0, |(row, _)| row);
        self.0.iter().fold(first, |row, &by| row.saturating_add_signed(by).min(last))
    }
}

/// A census, seen from the generation that is shown.
#[derive(Clone, Copy)]
pub struct Whereabouts<'a> {
    pub census: &'a Census,
    taken: u128,
    world: &'a World,
}

impl<'a> Whereabouts<'a> {
    /// `None` unless the objects have formed.
    pub fn of(
        Description { identity, first_generation: first }: Description<'a>,
        world: &'a World,
    ) -> Option<Self> {
        let (census, since) = identity.fate.census().zip(identity.fate.since())?;
        let taken = first.saturating_add(census.generation.into());
        (world.generation() - first >= since.into()).then_some(Self { census, taken, world })
    }

    pub fn bounds(self, object: &CensusObject) -> Rect {
        let (then, way) = (object.bounds.centre(), travel(object.velocity, self.taken, self.world));
        let now = self.world.grid().moved(then, way);
        object.bounds.offset(-then.x, -then.y).offset(now.x, now.y)
    }

    /// The row of the census, and the number within it, of the smallest object around `cell`.
    pub fn at(self, cell: Point) -> Option<(usize, usize)> {
        let rows = self.census.species.iter().enumerate();
        let objects = rows.flat_map(|(row, species)| {
            species.objects.iter().enumerate().map(move |(nth, it)| (self.bounds(it), (row, nth)))
        });
        // Another phase may reach a little further.
        let is_near = |bounds: Rect| bounds.grown(1).is_some_and(|it| it.contains(cell));
        let near = objects.filter(|&(bounds, _)| is_near(bounds));
        near.min_by_key(|(bounds, _)| (!bounds.contains(cell), bounds.area()))
            .map(|(_, place)| place)
    }
}
