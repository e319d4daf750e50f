//! Undo and Redo.

use std::collections::VecDeque;
use std::sync::Arc;

use super::game::Game;

/// The oldest steps go once all of them weigh this many squares: hundreds of thousands of moves on a chessboard.
const MOST_WEIGHT: usize = 20_000_000;

/// Whether changes are being merged into one step, as during a drag.
#[derive(Clone, Debug, Default)]
enum Gesture {
    #[default]
    None,
    Begun,
    /// It has made a step, and replaced this Redo list.
    Stepped(Vec<Arc<Game>>),
}

#[derive(Clone, Debug)]
pub struct History {
    /// Oldest first.
    past: VecDeque<Arc<Game>>,
    present: Arc<Game>,
    /// The next Redo last.
    future: Vec<Arc<Game>>,
    past_weight: usize,
    gesture: Gesture,
}

impl History {
    /// The steps of `past` and of `future` are nearest first.
    pub fn new(past: Vec<Arc<Game>>, present: Arc<Game>, future: Vec<Arc<Game>>) -> Self {
        Self {
            past_weight: past.iter().map(|game| game.weight()).sum(),
            past: past.into_iter().rev().collect(),
            present,
            future: future.into_iter().rev().collect(),
            gesture: Gesture::None,
        }
    }

    pub fn starting_at(game: Game) -> Self {
        Self::new(Vec::new(), Arc::new(game), Vec::new())
    }

    pub fn present(&self) -> &Arc<Game> {
        &self.present
    }

    /// What Undo goes through, nearest first.
    pub fn past(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.past.iter().rev()
    }

    /// What Redo goes through, nearest first.
    pub fn future(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.future.iter().rev()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The game before the gesture under way, or else the present one.
    pub fn before_gesture(&self) -> &Arc<Game> {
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

    pub fn push(&mut self, game: Game) {
        if game == *self.present {
            return;
        }
        let before = std::mem::replace(&mut self.present, Arc::new(game));
        let future = std::mem::take(&mut self.future);
        match self.gesture {
            Gesture::Stepped(_) => return,
            Gesture::Begun => self.gesture = Gesture::Stepped(future),
            Gesture::None => {}
        }
        self.push_past(before);
        while self.past_weight > MOST_WEIGHT && self.past.len() > 1 {
            self.past_weight -= self.past.pop_front().map_or(0, |game| game.weight());
        }
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(game) = self.pop_past() {
            self.future.push(std::mem::replace(&mut self.present, game));
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(game) = self.future.pop() {
            let before = std::mem::replace(&mut self.present, game);
            self.push_past(before);
        }
    }

    fn push_past(&mut self, game: Arc<Game>) {
        self.past_weight += game.weight();
        self.past.push_back(game);
    }

    fn pop_past(&mut self) -> Option<Arc<Game>> {
        self.past.pop_back().inspect(|game| self.past_weight -= game.weight())
    }
}
