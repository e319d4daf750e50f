//! Pages through a list that is too long to keep. The pager holds one page and says which one it needs next; its owner
//! finds the items and hands them in. Items are numbered from 1.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use nqueens::solver::Direction;

/// The number of items on a full page.
pub const PAGE_LENGTH: u128 = 16;

/// A page to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fetch<T> {
    pub numbers: RangeInclusive<u128>,
    /// The order in which to find the items. Backward with no `after` starts at the end of the list.
    pub direction: Direction,
    /// The item just before the first one to find, in that order. Going on from it is cheaper than going by number.
    pub after: Option<T>,
}

#[derive(Debug)]
pub struct Pager<T> {
    page: BTreeMap<u128, T>,
    shown: Option<(u128, T)>,
    /// The number that was asked for, until its item arrives.
    wanted: Option<u128>,
    /// The page that is being fetched. The old page stays until the first new item arrives.
    fetching: Option<RangeInclusive<u128>>,
    /// The length of the list, once it is proved.
    length: Option<u128>,
    /// No more than this many items can be browsed, however long the list is.
    reach: Option<u128>,
}

impl<T: Clone> Pager<T> {
    pub fn new(reach: Option<u128>) -> Self {
        Self { page: BTreeMap::new(), shown: None, wanted: None, fetching: None, length: None, reach }
    }

    pub fn shown(&self) -> Option<(u128, &T)> {
        self.shown.as_ref().map(|(number, item)| (*number, item))
    }

    pub fn wanted(&self) -> Option<u128> {
        self.wanted
    }

    pub fn length(&self) -> Option<u128> {
        self.length
    }

    pub fn set_length(&mut self, length: u128) {
        self.length = Some(length);
    }

    pub fn is_fetching(&self) -> bool {
        self.fetching.is_some()
    }

    /// The items of the page that have arrived, each with its number.
    pub fn page(&self) -> impl Iterator<Item = (u128, &T)> {
        self.page.iter().map(|(&number, item)| (number, item))
    }

    /// The highest number that can be browsed, if that is known.
    pub fn last_number(&self) -> Option<u128> {
        self.length.into_iter().chain(self.reach).min()
    }

    /// The number of the list's last item, if that is known and within reach.
    pub fn last_of_list(&self) -> Option<u128> {
        self.length.filter(|&length| self.reach.is_none_or(|reach| length <= reach))
    }

    /// The number next to the one that was asked for last. The list wraps around where its end is known.
    pub fn beside(&self, direction: Direction) -> Option<u128> {
        let current = self.current()?;
        let number = match direction {
            Direction::Forward if Some(current) == self.last_number() => 1,
            Direction::Forward => current + 1,
            Direction::Backward if current == 1 => self.last_of_list()?,
            Direction::Backward => current - 1,
        };
        (number != current).then_some(number)
    }

    /// The first number of the page next to the current one, if the list may have that page.
    pub fn page_beside(&self, direction: Direction) -> Option<u128> {
        let first = *self.page_of(self.current()?).start();
        let number = match direction {
            Direction::Forward => first + PAGE_LENGTH,
            Direction::Backward => first.checked_sub(PAGE_LENGTH)?,
        };
        self.last_number().is_none_or(|last| number <= last).then_some(number)
    }

    /// The number that browsing goes on from. There is none before the first item is shown.
    fn current(&self) -> Option<u128> {
        let (shown, _) = self.shown()?;
        Some(self.wanted.unwrap_or(shown))
    }

    fn page_of(&self, number: u128) -> RangeInclusive<u128> {
        let first = (number - 1) / PAGE_LENGTH * PAGE_LENGTH + 1;
        first..=(first + PAGE_LENGTH - 1).min(self.last_number().unwrap_or(u128::MAX))
    }

    /// Shows the item with this number, or returns the page to fetch for it, which replaces any earlier fetch.
    #[must_use]
    pub fn go(&mut self, number: u128) -> Option<Fetch<T>> {
        let is_in_fetch = self.fetching.as_ref().is_some_and(|fetching| fetching.contains(&number));
        if let Some(item) = self.page.get(&number) {
            self.shown = Some((number, item.clone()));
            self.wanted = None;
            if !is_in_fetch {
                self.fetching = None;
            }
            return None;
        }
        self.wanted = Some(number);
        if is_in_fetch {
            return None;
        }
        self.fetching = Some(self.page_of(number));
        Some(self.cheapest_fetch(self.page_of(number)))
    }

    /// Goes on from a neighbouring page, or back from the end of the list, or else by number.
    fn cheapest_fetch(&self, numbers: RangeInclusive<u128>) -> Fetch<T> {
        let (first, last) = (*numbers.start(), *numbers.end());
        let (direction, after) = if let Some(preceding) = self.page.get(&(first - 1)) {
            (Direction::Forward, Some(preceding.clone()))
        } else if let Some(following) = self.page.get(&(last + 1)) {
            (Direction::Backward, Some(following.clone()))
        } else if first > 1 && Some(last) == self.length {
            (Direction::Backward, None)
        } else {
            (Direction::Forward, None)
        };
        Fetch { numbers, direction, after }
    }

    /// Takes in an item of the page that is being fetched.
    pub fn receive(&mut self, number: u128, item: T) {
        let Some(fetching) = &self.fetching else { return };
        self.page.retain(|number, _| fetching.contains(number));
        if self.wanted == Some(number) {
            self.wanted = None;
            self.shown = Some((number, item.clone()));
        }
        self.page.insert(number, item);
    }

    /// Ends the fetch, whether it is complete or was stopped. Returns a wanted number that is past the list's end.
    pub fn end_fetch(&mut self) -> Option<u128> {
        self.fetching = None;
        let wanted = self.wanted.take()?;
        (wanted > self.length?).then_some(wanted)
    }
}
