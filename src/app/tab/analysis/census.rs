//! Where the objects of a census are in the generation that is shown.

use lifelens::CensusObject;
use lifelens::{Census, Point, Rect, Species, World};

use crate::app::tab::view::follow::displacement_since;
use crate::text::description::Description;

/// A census with the world that is shown, in which its spaceships may have flown on.
#[derive(Clone, Copy)]
pub struct ShownCensus<'a> {
    census: &'a Census,
    /// The generation in which the census was taken.
    taken_at: u128,
    world: &'a World,
}

/// One object of a census.
#[derive(Clone, Copy)]
pub struct CensusIndex {
    /// The index of the object's species, which is its row in the report.
    pub row: usize,
    /// The index of the object among those of its species.
    pub object: usize,
}

impl<'a> ShownCensus<'a> {
    /// Returns `None` if there is no census, or if its objects have not yet formed in `world`.
    pub(in crate::app::tab) fn new(description: Description<'a>, world: &'a World) -> Option<Self> {
        let Description { identity, first_generation } = description;
        let census = identity.fate.census()?;
        let steps_to_form = identity.fate.since()?;
        if world.generation() - first_generation < steps_to_form.into() {
            return None;
        }
        let taken_at = first_generation.saturating_add(census.generation.into());
        Some(Self { census, taken_at, world })
    }

    pub fn species(self) -> &'a [Species] {
        &self.census.species
    }

    /// The bounding box of `object`, moved to where the object is now.
    pub fn bounds(self, object: &CensusObject) -> Rect {
        let then = object.bounds.centre();
        let displacement = displacement_since(object.velocity, self.taken_at, self.world);
        let now = self.world.grid().moved(then, displacement);
        object.bounds.offset(-then.x, -then.y).offset(now.x, now.y)
    }

    /// The smallest object whose bounding box holds `cell`, or else the smallest beside it.
    pub fn index_at(self, cell: Point) -> Option<CensusIndex> {
        let objects = self.species().iter().enumerate().flat_map(|(row, species)| {
            let indexed = species.objects.iter().enumerate();
            indexed.map(move |(object, found)| (self.bounds(found), CensusIndex { row, object }))
        });
        // The phase that is shown may reach a little further than the one in the census.
        let is_near = |bounds: Rect| bounds.grown(1).is_some_and(|grown| grown.contains(cell));
        objects
            .filter(|&(bounds, _)| is_near(bounds))
            .min_by_key(|(bounds, _)| (!bounds.contains(cell), bounds.area()))
            .map(|(_, index)| index)
    }
}
