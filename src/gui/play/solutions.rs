//! The list of solutions for the player's position, and the one of them that is on the board.

use std::sync::Arc;

use nqueens::solver::{Direction, Obstacle};
use nqueens::{Position, Solution, Square};

use super::check::{Finding, find_number};
use super::count::{Count, CountState};
use super::pager::Pager;
use super::search::{SearchEvent, Source, find_closest};
use crate::gui::game::Game;
use crate::gui::task::{Activity, Job, Progress, Workers};

/// What the user can do with the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Browse {
    First,
    Previous,
    Next,
    Last,
    /// Goes to the start of the next page, or of the one before.
    Page(Direction),
    /// Goes to a number on the current page.
    To(u128),
    /// Goes to a number as it was typed.
    Typed(String),
    /// Sets whether rotations and reflections are skipped.
    DistinctOnly(bool),
    /// Starts or resumes a long count.
    CountAll,
    StopCounting,
}

/// How the listed solutions relate to the player's queens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Each solution keeps all of the player's queens, if there are any.
    KeepsAll,
    /// No solution keeps them all. `is_proved` says that none keeps more than the listed ones do.
    Closest { is_proved: bool },
    /// The player has solved the board, so all its solutions are listed.
    AlreadySolved,
}

/// Why a typed solution number is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadNumber {
    NotANumber,
    PastTheEnd { length: u128 },
    OutOfReach { reach: u128 },
}

pub struct SolutionBrowser {
    /// The player's game, which Solve leaves as it is.
    own: Arc<Game>,
    /// The position whose completions are listed.
    position: Arc<Position>,
    scope: Scope,
    is_distinct_only: bool,
    source: Source,
    pager: Pager<Arc<Solution>>,
    /// Whether the number asked for last was typed. If it is past the end, it is then refused rather than wrapped.
    is_number_typed: bool,
    search: Job<SearchEvent>,
    search_progress: Progress,
    obstacle: Option<Obstacle>,
    /// The solution on the board, as the game that an edit would adopt.
    shown: Option<Arc<Game>>,
    /// Whether `shown` is the player's own solution, whose number in the list is not known.
    shows_unnumbered: bool,
    count: Count,
    /// A long count of another position, kept in case the user comes back to that.
    other_count: Option<Count>,
    workers: Workers,
}

impl SolutionBrowser {
    /// Starts the search. `long_count` is what [`close`](Self::close) returned last time.
    pub fn start(own: Arc<Game>, long_count: Option<Count>, workers: &Workers) -> Self {
        let own_solution = Solution::from_position(own.position());
        let is_solved = own_solution.is_some();
        let position = Arc::new(if is_solved { own.position().without_queens() } else { own.position().clone() });
        let source = Source::new(&position, false);
        let mut solutions = Self {
            shown: is_solved.then(|| Arc::clone(&own)),
            shows_unnumbered: is_solved,
            own,
            count: Count::new(Arc::clone(&position)),
            other_count: long_count,
            position: Arc::clone(&position),
            scope: if is_solved { Scope::AlreadySolved } else { Scope::KeepsAll },
            is_distinct_only: false,
            pager: Pager::new(source.reach()),
            source,
            is_number_typed: false,
            search: Job::default(),
            search_progress: Progress::default(),
            obstacle: None,
            workers: workers.clone(),
        };
        match own_solution {
            Some(solution) => {
                solutions.search = workers.spawn(move |reporter| {
                    reporter.send(SearchEvent::OwnNumber(find_number(&solution, &position, &reporter.limit)));
                });
            }
            None => solutions.go(1),
        }
        solutions
    }

    /// Ends every search, and returns the count that the user last waited for, so that it can be resumed.
    pub fn close(mut self) -> Option<Count> {
        self.count.stop();
        if self.count.was_requested() { Some(self.count) } else { self.other_count }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn scope(&self) -> Scope {
        self.scope
    }

    pub fn is_distinct_only(&self) -> bool {
        self.is_distinct_only
    }

    pub fn is_ordered(&self) -> bool {
        matches!(self.source, Source::Ordered(_))
    }

    /// The solution on the board. There is none until the first one arrives.
    pub fn shown(&self) -> Option<&Arc<Game>> {
        self.shown.as_ref()
    }

    /// Whether the solution on the board is the one that the player has made.
    pub fn shows_own(&self) -> bool {
        self.shown().is_some_and(|shown| Arc::ptr_eq(shown, &self.own))
    }

    pub fn has_own_queens(&self) -> bool {
        !self.own.position().queens().is_empty()
    }

    /// The player's queens that the board compares the solution with.
    pub fn compared_queens(&self) -> &[Square] {
        if self.scope == Scope::AlreadySolved && !self.shows_own() { &[] } else { self.own.position().queens() }
    }

    /// The number of the solution on the board.
    pub fn number(&self) -> Option<u128> {
        if self.shows_unnumbered { None } else { self.pager.shown().map(|(number, _)| number) }
    }

    /// The length of the list, once it is proved.
    pub fn total(&self) -> Option<u128> {
        self.pager.length()
    }

    /// How many solutions are known to be in the list while its count is unfinished.
    pub fn total_so_far(&self) -> Option<u128> {
        let (CountState::Running(part, _) | CountState::Stopped(part)) = self.count.state() else { return None };
        // The count cannot tell the distinct solutions from the others before it ends.
        if self.is_distinct_only {
            return None;
        }
        self.page().map(|(number, _)| number).chain(self.number()).chain([part.counted.solutions]).max()
    }

    pub fn count(&self) -> CountState {
        self.count.state()
    }

    /// The solutions of the current page that have arrived, each with its number.
    pub fn page(&self) -> impl Iterator<Item = (u128, &Solution)> {
        self.pager.page().map(|(number, solution)| (number, solution.as_ref()))
    }

    /// Why Solve has ended with nothing to show, if it has.
    pub fn failure(&self) -> Option<Finding> {
        if self.shown.is_some() || self.search.is_running() {
            return None;
        }
        Some(self.obstacle.clone().map_or(Finding::Undecided, Finding::NoSolution))
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        if self.search.is_running() {
            let number = self.pager.wanted().filter(|&number| number > 1);
            return Some((Activity::Solving { number }, self.search_progress));
        }
        let CountState::Running(_, progress) = self.count.state() else { return None };
        Some((Activity::Counting, progress))
    }

    pub fn is_enabled(&self, browse: &Browse) -> bool {
        if self.shown.is_none() {
            return false;
        }
        match browse {
            Browse::DistinctOnly(_) => {
                self.position.is_empty() && self.is_ordered() && !matches!(self.scope, Scope::Closest { .. })
            }
            Browse::CountAll => self.count.can_be_requested(),
            Browse::StopCounting => matches!(self.count.state(), CountState::Running(..)),
            Browse::Typed(_) => true,
            _ => self.destination(browse).is_some(),
        }
    }

    pub fn apply(&mut self, browse: Browse) -> Result<(), BadNumber> {
        match browse {
            Browse::DistinctOnly(is_on) => {
                self.is_distinct_only = is_on;
                self.restart_list();
            }
            Browse::CountAll => self.count.request(&self.workers),
            Browse::StopCounting => self.count.stop(),
            Browse::Typed(text) => {
                self.go(self.parse_number(&text)?);
                self.is_number_typed = true;
            }
            _ => {
                if let Some(number) = self.destination(&browse) {
                    self.go(number);
                }
            }
        }
        self.update_shown();
        Ok(())
    }

    pub fn stop(&mut self) {
        self.search.stop();
        self.count.stop();
        self.pager.end_fetch();
    }

    /// Takes in what the workers have sent. Fails if a typed number has turned out to be past the end.
    pub fn poll(&mut self) -> Result<(), BadNumber> {
        for event in self.search.take_messages() {
            self.receive(event);
        }
        self.poll_count();
        if !self.search.is_running()
            && let Some(number) = self.pager.end_fetch()
            && let Some(length @ 1..) = self.pager.length()
        {
            if self.is_number_typed {
                return Err(BadNumber::PastTheEnd { length });
            }
            // Next was pressed faster than the end of the list could be found.
            self.go((number - 1) % length + 1);
        }
        self.update_shown();
        Ok(())
    }

    /// The number that a browsing action leads to.
    fn destination(&self, browse: &Browse) -> Option<u128> {
        match *browse {
            Browse::First => Some(1),
            Browse::Next if self.shows_unnumbered => Some(1),
            Browse::Next => self.pager.beside(Direction::Forward),
            Browse::Previous if !self.shows_unnumbered => self.pager.beside(Direction::Backward),
            Browse::Last => self.pager.last_of_list(),
            Browse::Page(direction) => self.pager.page_beside(direction),
            Browse::To(wanted) => self.page().map(|(number, _)| number).find(|&number| number == wanted),
            _ => None,
        }
    }

    fn parse_number(&self, text: &str) -> Result<u128, BadNumber> {
        let number = text.replace([',', '_', ' '], "").parse::<u64>().map(u128::from);
        match (number, self.pager.last_number()) {
            (Ok(0) | Err(_), _) => Err(BadNumber::NotANumber),
            (Ok(number), Some(last)) if number > last => Err(match self.pager.last_of_list() {
                Some(length) => BadNumber::PastTheEnd { length },
                None => BadNumber::OutOfReach { reach: last },
            }),
            (Ok(number), _) => Ok(number),
        }
    }

    fn receive(&mut self, event: SearchEvent) {
        match event {
            SearchEvent::Found(number, solution) => self.pager.receive(number, solution),
            SearchEvent::Discovered(solution) => {
                if let Source::Unordered(known) = &mut self.source {
                    known.push(solution);
                }
            }
            SearchEvent::Skipping(progress) => self.search_progress = progress,
            SearchEvent::Length(0) => self.widen_search(),
            SearchEvent::Length(length) => self.pager.set_length(length),
            SearchEvent::OwnNumber(number) => self.fetch(number.unwrap_or(1)),
            SearchEvent::Closest { kept, is_proved } => {
                self.scope = Scope::Closest { is_proved };
                self.position = Arc::new(kept);
                self.count = Count::new(Arc::clone(&self.position));
                self.restart_list();
            }
            SearchEvent::NoSolution(obstacle) => self.obstacle = Some(obstacle),
        }
    }

    /// The list is empty. Looks for the closest solution, or for what is to blame if there are no queens to give up.
    fn widen_search(&mut self) {
        let own = Arc::clone(&self.own);
        self.search = if self.position.queens().is_empty() {
            self.workers.spawn(move |reporter| {
                reporter.send(SearchEvent::NoSolution(own.board().explain_unsolvable(&reporter.limit)));
            })
        } else {
            self.workers.spawn(move |reporter| find_closest(&own, reporter))
        };
    }

    fn poll_count(&mut self) {
        // The count starts after the first solution, so that it cannot hold that up.
        if self.count.state() == CountState::NotStarted && self.pager.shown().is_some() {
            match self.other_count.take_if(|count| *count.position() == *self.position) {
                Some(earlier) => self.count = earlier,
                None => self.count.start(&self.workers),
            }
        }
        self.count.poll();
        if let CountState::Complete { solutions, distinct, .. } = self.count.state()
            && let Some(length) = if self.is_distinct_only { distinct } else { Some(solutions) }
        {
            self.pager.set_length(length);
        }
    }

    /// Puts the pager's solution on the board.
    fn update_shown(&mut self) {
        let Some((_, solution)) = self.pager.shown() else { return };
        let is_on = |game: &Game| solution.queens().eq(game.position().queens().iter().copied());
        if is_on(&self.own) {
            self.shows_unnumbered = false;
            self.shown = Some(Arc::clone(&self.own));
        } else if !self.shows_unnumbered && !self.shown.as_deref().is_some_and(is_on) {
            self.shown = Some(Arc::new(Game::from_board(solution.to_position_on(&self.position))));
        }
    }

    fn restart_list(&mut self) {
        self.source = Source::new(&self.position, self.is_distinct_only);
        self.pager = Pager::new(self.source.reach());
        self.go(1);
    }

    /// Shows the solution with this number, as soon as it has been found.
    fn go(&mut self, number: u128) {
        self.shows_unnumbered = false;
        self.is_number_typed = false;
        self.fetch(number);
    }

    fn fetch(&mut self, number: u128) {
        if let Some(fetch) = self.pager.go(number) {
            let (position, source) = (Arc::clone(&self.position), self.source.clone());
            self.search_progress = Progress::default();
            self.search = self.workers.spawn(move |reporter| source.find_page(&position, &fetch, reporter));
        } else if !self.pager.is_fetching() {
            self.search.stop();
        }
    }
}
