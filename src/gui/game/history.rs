//! Undo and Redo.

use std::collections::VecDeque;
use std::sync::Arc;

/// The oldest Undo steps are dropped beyond this total weight: hundreds of thousands of moves on a chessboard.
const MAX_WEIGHT: usize = 20_000_000;

/// What Undo restores.
pub trait Step: PartialEq {
    /// About how many squares' worth of memory the step takes.
    fn weight(&self) -> usize;
}

/// A phase of a drag. All changes between its beginning and its end make one Undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GesturePhase {
    Begin,
    End,
    /// Takes the drag's changes back, and leaves no step.
    Cancel,
}

/// Whether changes are being merged into one step, as during a drag.
#[derive(Clone, Debug, Default)]
enum Gesture<T> {
    #[default]
    None,
    Begun,
    /// The gesture has made a step, which has replaced this Redo list.
    Stepped(Vec<Arc<T>>),
}

#[derive(Clone, Debug)]
pub struct History<T> {
    /// Oldest first.
    past: VecDeque<Arc<T>>,
    present: Arc<T>,
    /// The next step to redo is the last.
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

    /// Every step, the farthest from the present first.
    pub fn steps(&self) -> impl Iterator<Item = &Arc<T>> {
        self.future.iter().chain(&self.past).chain([&self.present])
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The state before the gesture under way, or else the present one.
    pub fn before_gesture(&self) -> &Arc<T> {
        match self.gesture {
            Gesture::Stepped(_) => self.past.back().unwrap_or(&self.present),
            Gesture::None | Gesture::Begun => &self.present,
        }
    }

    /// Makes a change, and returns the former present step if the change has replaced it.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) -> Option<Arc<T>> {
        let before = Arc::clone(&self.present);
        change(self);
        (!Arc::ptr_eq(&before, &self.present)).then_some(before)
    }

    pub fn gesture(&mut self, phase: GesturePhase) {
        if phase == GesturePhase::Cancel {
            self.present = Arc::clone(self.before_gesture());
        }
        self.end_gesture();
        if phase == GesturePhase::Begin {
            self.gesture = Gesture::Begun;
        }
    }

    /// A gesture that ends where it began leaves no step.
    fn end_gesture(&mut self) {
        if let Gesture::Stepped(future) = std::mem::take(&mut self.gesture)
            && self.past.back() == Some(&self.present)
        {
            self.pop_past();
            self.future = future;
        }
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
        while self.past_weight > MAX_WEIGHT && self.past.len() > 1 {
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
