//! Undo and Redo.

use std::collections::VecDeque;
use std::sync::Arc;

use nqueens::Size;

use super::state::Game;
use crate::picture::Color;

/// The oldest steps go once all of them weigh this many squares: hundreds of thousands of moves on a chessboard.
const MOST_WEIGHT: usize = 20_000_000;

/// Of the Undo steps and of the Redo steps, this many are saved, or as many as weigh this much.
const MOST_STEPS_SAVED: usize = 200;
const MOST_WEIGHT_SAVED: usize = 1_100_000;

/// What Undo restores.
pub trait Step: PartialEq {
    /// About how many squares it takes to store.
    fn weight(&self) -> usize;
}

/// Whether changes are being merged into one step, as during a drag.
#[derive(Clone, Debug, Default)]
enum Gesture<T> {
    #[default]
    None,
    Begun,
    /// It has made a step, and replaced this Redo list.
    Stepped(Vec<Arc<T>>),
}

#[derive(Clone, Debug)]
pub struct History<T = Game> {
    /// Oldest first.
    past: VecDeque<Arc<T>>,
    present: Arc<T>,
    /// The next Redo last.
    future: Vec<Arc<T>>,
    past_weight: usize,
    gesture: Gesture<T>,
}

impl<T: Step> History<T> {
    /// The steps of `past` and of `future` are nearest first.
    pub fn new(past: Vec<Arc<T>>, present: Arc<T>, future: Vec<Arc<T>>) -> Self {
        Self {
            past_weight: past.iter().map(|step| step.weight()).sum(),
            past: past.into_iter().rev().collect(),
            present,
            future: future.into_iter().rev().collect(),
            gesture: Gesture::None,
        }
    }

    pub fn starting_at(step: T) -> Self {
        Self::new(Vec::new(), Arc::new(step), Vec::new())
    }

    pub fn present(&self) -> &Arc<T> {
        &self.present
    }

    /// What Undo goes through, nearest first.
    pub fn past(&self) -> impl Iterator<Item = &Arc<T>> {
        self.past.iter().rev()
    }

    /// What Redo goes through, nearest first.
    pub fn future(&self) -> impl Iterator<Item = &Arc<T>> {
        self.future.iter().rev()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The state before the gesture under way, or else the present one.
    pub fn before_gesture(&self) -> &Arc<T> {
        self.past.back().filter(|_| matches!(self.gesture, Gesture::Stepped(_))).unwrap_or(&self.present)
    }

    pub fn begin_gesture(&mut self) {
        self.end_gesture();
        self.gesture = Gesture::Begun;
    }

    /// A gesture that ends where it began leaves no step.
    pub fn end_gesture(&mut self) {
        if let Gesture::Stepped(future) = std::mem::take(&mut self.gesture)
            && self.past.back() == Some(&self.present)
        {
            self.pop_past();
            self.future = future;
        }
    }

    /// Returns to the state before the gesture under way, as if that had never begun.
    pub fn cancel_gesture(&mut self) {
        self.present = Arc::clone(self.before_gesture());
        self.end_gesture();
    }

    pub fn push(&mut self, step: T) {
        if step == *self.present {
            return;
        }
        let before = std::mem::replace(&mut self.present, Arc::new(step));
        let future = std::mem::take(&mut self.future);
        match self.gesture {
            Gesture::Stepped(_) => return,
            Gesture::Begun => self.gesture = Gesture::Stepped(future),
            Gesture::None => {}
        }
        self.push_past(before);
        while self.past_weight > MOST_WEIGHT && self.past.len() > 1 {
            self.past_weight -= self.past.pop_front().map_or(0, |step| step.weight());
        }
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(step) = self.pop_past() {
            self.future.push(std::mem::replace(&mut self.present, step));
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(step) = self.future.pop() {
            let before = std::mem::replace(&mut self.present, step);
            self.push_past(before);
        }
    }

    fn push_past(&mut self, step: Arc<T>) {
        self.past_weight += step.weight();
        self.past.push_back(step);
    }

    fn pop_past(&mut self) -> Option<Arc<T>> {
        self.past.pop_back().inspect(|step| self.past_weight -= step.weight())
    }
}

impl History {
    /// Every step, the farthest from the present first.
    pub fn steps(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.future.iter().chain(&self.past).chain([&self.present])
    }

    /// As much of it as is saved.
    pub fn shortened(&self) -> Self {
        Self::new(recent(self.past()), Arc::clone(&self.present), recent(self.future()))
    }

    /// The same steps of a puzzle, in other colours.
    pub fn in_colors(&self, colors: &Arc<[Color]>) -> Self {
        let painted = |game: &Arc<Game>| game.in_colors(colors).map_or_else(|| Arc::clone(game), Arc::new);
        Self::new(self.past().map(painted).collect(), painted(&self.present), self.future().map(painted).collect())
    }

    /// The steps that are to be kept. The nearest of them is the present, for choice a past one.
    pub fn only(&self, keep: impl Fn(&Game) -> bool) -> Self {
        let kept = |games: &mut dyn Iterator<Item = &Arc<Game>>| {
            let mut games: Vec<Arc<Game>> = games.filter(|game| keep(game)).cloned().collect();
            games.dedup();
            games
        };
        let mut past = kept(&mut [&self.present].into_iter().chain(self.past()));
        let mut future = kept(&mut self.future());
        let nearest = [&mut past, &mut future].into_iter().find(|steps| !steps.is_empty());
        let present = nearest.map_or_else(|| Arc::new(Game::empty(Size::CHESS)), |steps| steps.remove(0));
        Self::new(past, present, future)
    }
}

fn recent<'a>(games: impl Iterator<Item = &'a Arc<Game>>) -> Vec<Arc<Game>> {
    let mut weight = 0;
    let fits = |game: &&Arc<Game>| {
        weight += game.weight();
        weight <= MOST_WEIGHT_SAVED
    };
    games.take(MOST_STEPS_SAVED).take_while(fits).cloned().collect()
}
