//! Undo and Redo, and the merging of two windows' histories.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

/// The oldest Undo steps are dropped beyond this total weight: hundreds of thousands of moves on a chessboard.
const MAX_WEIGHT: usize = 20_000_000;
/// The limits on the number and the total weight of the saved Undo steps, and likewise of the saved Redo steps.
const MAX_SAVED_STEPS: usize = 200;
const MAX_SAVED_WEIGHT: usize = 1_100_000;

/// What Undo restores.
pub trait Step: PartialEq {
    /// About how many squares' worth of memory the step takes.
    fn weight(&self) -> usize;
    /// Whether the step holds none of the user's work.
    fn is_blank(&self) -> bool;
}

/// When something was last edited, in microseconds since 1970. The default means never, or not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EditTime(u64);

impl EditTime {
    /// Records an edit. The time always advances, even if the system's clock has been set back.
    pub fn touch(&mut self) {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        self.0 = now.max(self.0.saturating_add(1));
    }

    pub fn is_unknown(&self) -> bool {
        *self == Self::default()
    }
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
    pub edited: EditTime,
    /// The steps that other windows ended with. A merge keeps these within reach, however many other steps there are.
    pub merged: Vec<Arc<T>>,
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
            edited: EditTime::default(),
            merged: Vec::new(),
        }
    }

    /// This history with other Undo and Redo steps, each nearest first.
    fn with_steps(&self, past: Vec<Arc<T>>, future: Vec<Arc<T>>) -> Self {
        let mut history = Self { edited: self.edited, ..Self::new(past, Arc::clone(&self.present), future) };
        history.merged = self.merged.iter().filter(|step| history.contains(step)).cloned().collect();
        history
    }

    /// The part of the history that is saved between runs.
    pub fn shortened(&self) -> Self {
        self.with_steps(steps_to_save(self.past()), steps_to_save(self.future()))
    }

    /// The history without the steps of this window.
    pub fn with_merged_steps_only(&self) -> Self {
        self.with_steps(self.merged.iter().filter(|&step| *step != self.present).cloned().collect(), Vec::new())
    }

    /// Adds the steps of `older` that this history lacks. The boards that windows ended with become the nearest Undo
    /// steps, and the other steps become the farthest.
    pub fn merged_with(&self, older: &Self) -> Self {
        let is_missing = |step: &&Arc<T>| !step.is_blank() && !self.contains(step);
        let mut nearest: Vec<_> = [&older.present].into_iter().chain(&older.merged).filter(is_missing).collect();
        nearest.dedup();
        let farthest = older.past().chain(older.future()).filter(is_missing).filter(|step| !nearest.contains(step));
        let past = nearest.iter().copied().chain(self.past()).chain(farthest).cloned().collect();
        let mut history = self.with_steps(past, self.future().cloned().collect());
        history.merged.extend(nearest.into_iter().cloned());
        history
    }

    /// Keeps the more recently edited board, or this one if there is a tie, and puts the other one Undo away.
    pub fn merged_by_time(&self, other: &Self) -> Self {
        if self.edited < other.edited { other.merged_with(self) } else { self.merged_with(other) }
    }

    /// The same history with `change` applied to every step.
    pub fn map(&self, change: impl Fn(&Arc<T>) -> Arc<T>) -> Self {
        let (past, future) = (self.past().map(&change).collect(), self.future().map(&change).collect());
        let merged = self.merged.iter().map(&change).collect();
        Self { edited: self.edited, merged, ..Self::new(past, change(&self.present), future) }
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

    /// The present step, and then those that Undo leads to.
    pub fn backward(&self) -> impl Iterator<Item = &Arc<T>> {
        [&self.present].into_iter().chain(self.past())
    }

    pub fn contains(&self, step: &Arc<T>) -> bool {
        self.steps().any(|own| own == step)
    }

    /// The nearest step that `is_wanted` accepts, if only blank steps have followed it. This is how a change back to
    /// an earlier size restores the board that was left there.
    pub fn last_work(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        let nearest = self.backward().map(Arc::as_ref).find(|step| is_wanted(step) || !step.is_blank())?;
        is_wanted(nearest).then_some(nearest)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Makes a change, and returns the former present step if the change has replaced it.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) -> Option<Arc<T>> {
        let before = Arc::clone(&self.present);
        change(self);
        (!Arc::ptr_eq(&before, &self.present)).then_some(before)
    }

    pub fn gesture(&mut self, phase: GesturePhase) {
        if phase == GesturePhase::Cancel
            && let Gesture::Stepped(_) = self.gesture
            && let Some(before) = self.past.back()
        {
            self.present = Arc::clone(before);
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
        self.edited.touch();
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
            self.edited.touch();
            self.future.push(std::mem::replace(&mut self.present, step));
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(step) = self.future.pop() {
            self.edited.touch();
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

fn steps_to_save<'a, T: Step + 'a>(steps: impl Iterator<Item = &'a Arc<T>>) -> Vec<Arc<T>> {
    let mut weight = 0;
    let fits = |step: &&Arc<T>| {
        weight += step.weight();
        weight <= MAX_SAVED_WEIGHT
    };
    steps.take(MAX_SAVED_STEPS).take_while(fits).cloned().collect()
}
