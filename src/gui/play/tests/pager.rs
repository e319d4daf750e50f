//! The pager, on a list whose items are their own numbers.

use nqueens::solver::Direction::{Backward, Forward};
use nqueens::solver::Random;

use crate::gui::play::pager::{Fetch, PAGE_LENGTH, Pager};

/// Does what a worker would for a list of this length.
fn fill(pager: &mut Pager<u128>, fetch: &Fetch<u128>, length: u128) -> Option<u128> {
    for number in fetch.numbers.clone().filter(|&number| number <= length) {
        pager.receive(number, number);
    }
    if *fetch.numbers.end() >= length {
        pager.set_length(length);
    }
    pager.end_fetch()
}

fn go(pager: &mut Pager<u128>, number: u128, length: u128) -> Option<Fetch<u128>> {
    let fetch = pager.go(number)?;
    assert_eq!(fill(pager, &fetch, length), None);
    Some(fetch)
}

fn shown(pager: &Pager<u128>) -> u128 {
    *pager.shown().unwrap().1
}

#[test]
fn a_page_is_reached_the_cheapest_way() {
    let mut pager = Pager::new(None);
    pager.set_length(200);
    let mut way = |number| go(&mut pager, number, 200).map(|fetch| (fetch.numbers, fetch.direction, fetch.after));
    assert_eq!(way(1), Some((1..=16, Forward, None)));
    assert_eq!(way(16), None);
    assert_eq!(way(17), Some((17..=32, Forward, Some(16))));
    assert_eq!(way(70), Some((65..=80, Forward, None)));
    assert_eq!(way(64), Some((49..=64, Backward, Some(65))));
    assert_eq!(way(200), Some((193..=200, Backward, None)));
}

#[test]
fn the_old_item_stays_until_the_new_one_arrives_and_going_back_cancels_the_fetch() {
    let mut pager = Pager::new(None);
    go(&mut pager, 1, 100);
    assert!(pager.go(50).is_some());
    assert_eq!((shown(&pager), pager.wanted()), (1, Some(50)));
    assert_eq!(pager.go(2), None);
    assert_eq!((shown(&pager), pager.wanted(), pager.is_fetching()), (2, None, false));
}

#[test]
fn a_number_past_the_end_is_reported_and_changes_nothing() {
    let mut pager = Pager::new(None);
    go(&mut pager, 1, 40);
    let fetch = pager.go(500).unwrap();
    assert_eq!(fill(&mut pager, &fetch, 40), Some(500));
    assert_eq!((shown(&pager), pager.length()), (1, Some(40)));
}

#[test]
fn a_list_that_goes_beyond_reach_wraps_forward_only() {
    let mut pager = Pager::new(Some(32));
    go(&mut pager, 32, 100);
    assert_eq!(pager.beside(Forward), Some(1));
    go(&mut pager, 1, 100);
    assert_eq!(pager.beside(Backward), None);
}

#[test]
fn any_walk_shows_the_item_that_was_asked_for() {
    let mut random = Random::new(1850);
    for length in [2, 15, 16, 17, 32, 33, 92] {
        let mut pager = Pager::new(None);
        go(&mut pager, length, length);
        for _ in 0..500 {
            let here = shown(&pager);
            let any = 1 + random.below(length as usize) as u128;
            let (number, expected) = match random.below(12) {
                0 => (Some(any), any),
                1..=5 => (pager.beside(Backward), if here == 1 { length } else { here - 1 }),
                _ => (pager.beside(Forward), here % length + 1),
            };
            go(&mut pager, number.unwrap(), length);
            assert_eq!(shown(&pager), expected, "from {here} of {length}");
            assert!(pager.page().count() as u128 <= PAGE_LENGTH);
        }
    }
}
