//! Draws a motif, grows regions within it from the queens of a solution, and then moves their borders until the
//! level's rules solve the board. Each move is weighed against how much more ragged it makes the picture.

mod motif;
mod shortfall;
mod sketch;

use crate::board::{Board, Size, Symmetry};
use crate::deduce::Constraints;
use crate::puzzle::recipe::Level;
use crate::solver::Random;
use motif::Motif;
use shortfall::Shortfall;
use sketch::Sketch;

/// A design gets several tries, or only those that come easily would ever be seen.
const MOTIFS_PER_SYMMETRY: usize = 6;
const SKETCHES_PER_MOTIF: usize = 4;
/// The most that a move may add to the cost.
const LARGEST_SETBACK: usize = 5;
/// Times the size: the moves in a row that may fail to reach a new least cost.
const PATIENCE: usize = 200;

pub fn attempt(size: Size, level: Level, random: &mut Random) -> Option<Board> {
    let symmetry = symmetry(size, random);
    // Two hard steps take nearly all the freedom that a small board has.
    let is_tight = level == Level::Hard && size.get() < 8;
    (0..MOTIFS_PER_SYMMETRY).find_map(|_| {
        let motif = Motif::choose(size, symmetry, is_tight, random);
        (0..SKETCHES_PER_MOTIF).find_map(|_| {
            let zones = motif.zones(size, symmetry, random);
            let sketch = (0..size.get()).find_map(|_| Sketch::grow(size, symmetry, &zones, random))?;
            tune(sketch, level, random)
        })
    })
}

/// A board has one solution only if that has the board's symmetry too, which none has with a left-right mirror.
fn symmetry(size: Size, random: &mut Random) -> Symmetry {
    match random.below(18) {
        0 if size.get() % 4 < 2 => Symmetry::QuarterTurn,
        0..=3 => Symmetry::HalfTurn,
        4 | 5 => Symmetry::Transpose,
        6 | 7 => Symmetry::AntiTranspose,
        _ => Symmetry::Identity,
    }
}

/// Threshold accepting until the puzzle is good, and from then on only moves that keep it so and make it no uglier.
fn tune(mut sketch: Sketch, level: Level, random: &mut Random) -> Option<Board> {
    let mut constraints = Constraints::of_regions(&sketch.regions()?);
    let mut shortfall = Shortfall::of(&constraints, level, sketch.giveaways(level));
    let mut cost = sketch.raggedness() + shortfall.amount;
    let mut least = cost;
    let mut failures = 0;
    while failures < PATIENCE * constraints.size().as_usize() {
        failures += 1;
        let Some(next) = sketch.with_border_moved(&shortfall.undecided, random) else { continue };
        let raggedness = next.raggedness();
        let most_shortfall = match shortfall.amount {
            0 => (raggedness <= cost).then_some(0),
            _ => (cost + random.below(LARGEST_SETBACK + 1)).checked_sub(raggedness),
        };
        // Solving takes most of the time, so the shapes are judged first.
        let giveaways = next.giveaways(level);
        let Some(most_shortfall) = most_shortfall.filter(|&most| Shortfall::OF_A_GIVEAWAY * giveaways <= most) else {
            continue;
        };
        next.copy_to(&mut constraints);
        let left = Shortfall::of(&constraints, level, giveaways);
        if left.amount > most_shortfall {
            continue;
        }
        cost = raggedness + left.amount;
        if cost < least {
            least = cost;
            failures = 0;
        }
        sketch = next;
        shortfall = left;
    }
    sketch.regions().filter(|_| shortfall.amount == 0).map(|regions| regions.lettered_in_order().into())
}
