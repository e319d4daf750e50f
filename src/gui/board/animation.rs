//! The board's motion. `Animator` compares each frame's queens with the last frame's, so no feature has to announce a
//! change, and the game never waits for a motion to end.

use std::mem::Discriminant;

use eframe::egui::emath::easing;
use eframe::egui::{Vec2, vec2};
use nqueens::{Size, Square};

use super::scene::Scene;
use crate::gui::screen::Screen;
use crate::picture::Pose;

/// With more queens or rows than this, motion is only flicker.
const MAX_ANIMATED: usize = 64;
/// All times are in seconds.
const SETTLE_TIME: f64 = 0.14;
const SLIDE_TIME: f64 = 0.2;
/// The last of the queens that drop in starts this long after the first.
const DROP_SPREAD: f64 = 0.24;
const PULSE_TIME: f64 = 0.38;
const CELEBRATION_TIME: f64 = 0.45;
/// Changes that come faster than this, as from a held key or a running search, are shown at once.
const MIN_TIME_BETWEEN_CHANGES: f64 = 0.09;

#[derive(Default)]
pub struct Animator {
    /// `None` if the last frame had no board that could be animated.
    last: Option<Snapshot>,
    last_change: f64,
    motions: Vec<Motion>,
    celebration_start: Option<f64>,
}

/// What one frame showed.
struct Snapshot {
    screen: Discriminant<Screen>,
    size: Size,
    queens: Vec<Square>,
    in_conflict: Vec<Square>,
    shows_solution: bool,
    is_celebrated: bool,
    is_dragging: bool,
}

struct Motion {
    queen: Square,
    kind: MotionKind,
    start: f64,
}

#[derive(Clone, Copy)]
enum MotionKind {
    /// The queen comes down from this many squares above its own.
    Drop(f32),
    Slide(Square),
    Pulse,
}

impl Animator {
    /// Takes note of this frame's scene, and starts the motions that explain how it differs from the last one.
    pub fn observe(&mut self, screen: &Screen, scene: &Scene, is_dragging: bool, now: f64) {
        let Some(next) = Snapshot::new(screen, scene, is_dragging) else { return self.stop() };
        match self.last.take() {
            Some(last) if last.screen == next.screen && last.size == next.size => self.start(&last, &next, now),
            _ => self.stop(),
        }
        self.motions.retain(|motion| now < motion.start + motion.kind.duration());
        self.celebration_start.take_if(|start| !next.is_celebrated || now >= *start + CELEBRATION_TIME);
        self.last = Some(next);
    }

    /// Ends every motion, and forgets the last frame.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    pub fn is_moving(&self) -> bool {
        !self.motions.is_empty() || self.celebration_start.is_some()
    }

    pub fn poses(&self, now: f64) -> Vec<Pose> {
        self.motions.iter().map(|motion| motion.pose(now)).collect()
    }

    /// How far a celebration that is under way has come, from 0 to 1.
    pub fn celebration(&self, now: f64) -> Option<f32> {
        self.celebration_start.map(|start| ((now - start) / CELEBRATION_TIME) as f32)
    }

    fn start(&mut self, last: &Snapshot, next: &Snapshot, now: f64) {
        if last.queens != next.queens {
            self.motions.clear();
            if now - std::mem::replace(&mut self.last_change, now) < MIN_TIME_BETWEEN_CHANGES {
                return;
            }
            self.motions = arrivals(last, next, now);
        }
        let new_conflicts = next.in_conflict.iter().filter(|queen| !last.in_conflict.contains(queen));
        self.motions.extend(new_conflicts.map(|&queen| Motion { queen, kind: MotionKind::Pulse, start: now }));
        if next.is_celebrated && !last.is_celebrated {
            self.celebration_start = Some(now);
        }
    }
}

/// A motion for each queen that is new in `next`.
fn arrivals(last: &Snapshot, next: &Snapshot, now: f64) -> Vec<Motion> {
    let only_in = |a: &Snapshot, b: &Snapshot| -> Vec<Square> {
        a.queens.iter().copied().filter(|queen| !b.queens.contains(queen)).collect()
    };
    let (arrived, left) = (only_in(next, last), only_in(last, next));
    // A dragged queen is there already, and the player's queens stay in place, faded, under a first solution.
    let can_slide = !last.is_dragging && last.shows_solution == next.shows_solution;
    let source = |queen: Square| match left[..] {
        _ if !can_slide => None,
        [only] if arrived.len() == 1 => Some(only),
        _ => left.iter().copied().find(|other| other.row == queen.row),
    };
    let motion = |(index, &queen): (usize, &Square)| match source(queen) {
        Some(from) => Motion { queen, kind: MotionKind::Slide(from), start: now },
        None if arrived.len() == 1 => Motion { queen, kind: MotionKind::Drop(0.12), start: now },
        None => {
            let delay = DROP_SPREAD * index as f64 / (arrived.len() - 1) as f64;
            Motion { queen, kind: MotionKind::Drop(0.4), start: now + delay }
        }
    };
    arrived.iter().enumerate().map(motion).collect()
}

impl Snapshot {
    /// Returns `None` for a board that is too large or too crowded to animate.
    fn new(screen: &Screen, scene: &Scene, is_dragging: bool) -> Option<Self> {
        let (size, queens) = (scene.game.size(), scene.game.position().queens());
        if size.as_usize().max(queens.len()) > MAX_ANIMATED {
            return None;
        }
        let is_in_conflict = |&queen: &Square| scene.shows_conflicts && scene.game.attacks().is_in_conflict(queen);
        Some(Self {
            screen: std::mem::discriminant(screen),
            size,
            queens: queens.to_vec(),
            in_conflict: queens.iter().copied().filter(is_in_conflict).collect(),
            shows_solution: scene.players_queens.is_some(),
            is_celebrated: scene.is_celebrated,
            is_dragging,
        })
    }
}

impl MotionKind {
    fn duration(self) -> f64 {
        match self {
            Self::Drop(_) => SETTLE_TIME,
            Self::Slide(_) => SLIDE_TIME,
            Self::Pulse => PULSE_TIME,
        }
    }
}

impl Motion {
    fn pose(&self, now: f64) -> Pose {
        let progress = ((now - self.start) / self.kind.duration()).clamp(0.0, 1.0) as f32;
        let resting = Pose { queen: self.queen, offset: Vec2::ZERO, opacity: 1.0, pulse: None };
        match self.kind {
            MotionKind::Drop(height) => {
                let opacity = if now < self.start { 0.0 } else { (0.45 + 1.5 * progress).min(1.0) };
                Pose { offset: vec2(0.0, -height * (1.0 - easing::cubic_out(progress))), opacity, ..resting }
            }
            MotionKind::Slide(from) => {
                let point = |square: Square| vec2(square.column as f32, square.row as f32);
                Pose { offset: (point(from) - point(self.queen)) * (1.0 - easing::cubic_in_out(progress)), ..resting }
            }
            MotionKind::Pulse => Pose { pulse: Some(easing::quadratic_out(progress)), ..resting },
        }
    }
}
