//! Hensel's letters, which tell apart the arrangements of a number of neighbours.

use std::sync::LazyLock;

use super::{CENTRE, Neighbourhood, RING};

/// For 0 to 4 neighbours: each letter, and one of its arrangements. An arrangement of 5 to 8
/// neighbours takes the letter of its dead cells.
#[rustfmt::skip]
const ARRANGEMENTS: [&[(char, Neighbourhood)]; 5] = [
    &[],
    &[('c', 256), ('e', 128)],
    &[('a', 384), ('c', 320), ('e', 160), ('i', 130), ('k', 264), ('n', 257)],
    &[
        ('a', 416), ('c', 324), ('e', 168), ('i', 448), ('j', 392), ('k', 266), ('n', 388),
        ('q', 385), ('r', 386), ('y', 322),
    ],
    &[
        ('a', 480), ('c', 325), ('e', 170), ('i', 390), ('j', 394), ('k', 396), ('n', 452),
        ('q', 417), ('r', 424), ('t', 450), ('w', 393), ('y', 389), ('z', 387),
    ],
];

/// The letters that may follow a count of 0 to 8, in alphabetical order.
pub(super) fn letters(count: u32) -> impl ExactSizeIterator<Item = char> + Clone {
    ARRANGEMENTS[count.min(8 - count) as usize].iter().map(|&(letter, _)| letter)
}

/// The index of a neighbourhood's letter among the [`letters`] of its count, or 0 if the count has
/// no letters.
pub(super) fn letter_index(neighbourhood: Neighbourhood) -> usize {
    static INDICES: LazyLock<[u8; 512]> = LazyLock::new(|| {
        let mut indices = [0; 512];
        for arrangements in ARRANGEMENTS {
            for (index, &(_, arrangement)) in (0..).zip(arrangements) {
                images(arrangement).for_each(|image| indices[usize::from(image)] = index);
            }
        }
        indices
    });
    // A count above four has the letters of the dead neighbours.
    let ring = neighbourhood & !CENTRE;
    let ring = if ring.count_ones() > 4 { ring ^ RING } else { ring };
    INDICES[usize::from(ring)].into()
}

/// The eight rotations and reflections of a neighbourhood, made by applying two reflections
/// alternately.
fn images(neighbourhood: Neighbourhood) -> impl Iterator<Item = Neighbourhood> {
    // Each reflection lists the new position of each of the nine bits.
    const TRANSPOSE: [u16; 9] = [0, 3, 6, 1, 4, 7, 2, 5, 8];
    const FLIP: [u16; 9] = [6, 7, 8, 3, 4, 5, 0, 1, 2];
    [TRANSPOSE, FLIP].repeat(4).into_iter().scan(neighbourhood, |image, reflection| {
        *image = (0..9).zip(reflection).map(|(from, to)| (*image >> from & 1) << to).sum();
        Some(*image)
    })
}
