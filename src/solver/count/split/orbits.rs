//! Symmetry for the empty boards that the join cannot fold by itself: those of odd size, and the very large.

use crate::board::{Line, Square, Symmetry};
use crate::solver::masks::Masks;

/// Some queens, standing for `weight` placements that are rotations or reflections of them.
pub(super) struct Orbit {
    pub queens: Vec<Square>,
    pub weight: u8,
}

/// The ways to give a queen to the rows and columns with these indices, one for each orbit under the symmetries.
/// The board and the set of indices must be symmetric.
pub(super) fn orbits(masks: &Masks, indices: &[u32]) -> Vec<Orbit> {
    let lines: Vec<_> = [Line::Row, Line::Column]
        .into_iter()
        .flat_map(|line| indices.iter().map(move |&index| (line, index)))
        .collect();
    let mut found = Vec::new();
    extend(masks, &lines, &mut Vec::new(), &mut found);
    found
}

fn extend(masks: &Masks, lines: &[(Line, u32)], queens: &mut Vec<Square>, found: &mut Vec<Orbit>) {
    let Some((&(line, index), later)) = lines.split_first() else {
        found.extend(weight(masks, queens).map(|weight| Orbit { queens: queens.clone(), weight }));
        return;
    };
    if queens.iter().any(|&queen| line.index(queen, masks.size) == index as usize) {
        return extend(masks, later, queens, found);
    }
    for at in 0..masks.size.get() {
        let square = line.square(index, at);
        if masks.is_free(square) && queens.iter().all(|&queen| Line::between(queen, square).is_none()) {
            queens.push(square);
            extend(masks, later, queens, found);
            queens.pop();
        }
    }
}

/// The size of the orbit, if these queens are its least member.
fn weight(masks: &Masks, queens: &[Square]) -> Option<u8> {
    let image = |symmetry: Symmetry| {
        let mut image = [Square::new(u32::MAX, 0); 4];
        image.iter_mut().zip(queens).for_each(|(image, &queen)| *image = symmetry.apply(queen, masks.size));
        image.sort_unstable();
        image
    };
    let (own, mut fixing) = (image(Symmetry::Identity), 0);
    for other in Symmetry::ALL.into_iter().map(image) {
        if other < own {
            return None;
        }
        fixing += u8::from(other == own);
    }
    Some(8 / fixing)
}
