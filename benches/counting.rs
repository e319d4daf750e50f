//! Times the counter against the textbook solver, and checks every answer:
//! `cargo bench --bench counting [-- SIZE...]`.
//!
//! `-- units SIZE` tells how busy the units of that count would keep many threads.

#[path = "../tests/engine/published.rs"]
mod published;
mod timing;

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, ensure};
use nqueens::solver::{Axis, Backend, CountProgress, Counter, Listing, Plan, Shard};
use nqueens::{Limit, Position, Size};
use timing::timed;

const ROUNDS: usize = 3;
/// Above this size, the textbook solver takes minutes.
const MAX_TEXTBOOK_SIZE: u32 = 16;
/// Above this size, only the best back end runs, once and on all cores.
const MAX_COMPARED_SIZE: u32 = 18;
const SIMULATED_THREADS: usize = 64;

/// Counts by backtracking on bit masks, with half of the top row left to the mirror symmetry.
fn count_by_textbook(side: u32) -> u128 {
    fn count_below(all: u32, columns: u32, left: u32, right: u32, mut untried: u32) -> u64 {
        let mut found = u64::from(columns == all);
        while untried != 0 {
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            let (columns, left, right) = (columns | queen, (left | queen) << 1, (right | queen) >> 1);
            found += count_below(all, columns, left, right, all & !(columns | left | right));
        }
        found
    }
    let (all, half) = ((1 << side) - 1, 1 << (side / 2));
    u128::from(2 * count_below(all, 0, 0, 0, half - 1) + count_below(all, 0, 0, 0, half * (side % 2)))
}

/// Hands the measured units to simulated threads as the counter does: each goes to the thread that is free first.
fn report_thread_usage(size: Size) -> Result<()> {
    let times = Plan::new(&Position::empty(size), Shard::WHOLE)?.time_units();
    let mut threads = [Duration::ZERO; SIMULATED_THREADS];
    for &time in &times {
        threads.sort();
        threads[0] += time;
    }
    let total: Duration = times.iter().sum();
    let end = threads.into_iter().max().unwrap_or_default();
    let busy = 100.0 * total.div_duration_f64(end) / SIMULATED_THREADS as f64;
    println!("size {size}: {} units in {total:.2?} keep {SIMULATED_THREADS} threads {busy:.1}% busy", times.len());
    Ok(())
}

fn main() -> Result<()> {
    if let [job, side] = &timing::arguments()[..]
        && job == "units"
    {
        return report_thread_usage(side.parse()?);
    }
    let mut sizes = timing::arguments().iter().map(|size| size.parse()).collect::<Result<Vec<Size>, _>>()?;
    if sizes.is_empty() {
        sizes = [14, 15, 16, 17, 18, 19, 20].map(Size::clamped).to_vec();
    }
    for size in sizes {
        let is_long = size.get() > MAX_COMPARED_SIZE;
        let backends = if is_long { Vec::new() } else { Backend::available() };
        let on_one_thread = backends.into_iter().map(|backend| Counter { threads: NonZeroUsize::MIN, backend });
        let counters: Vec<Counter> = on_one_thread.chain([Counter::default()]).collect();
        let (mut best, mut textbook_time) = (vec![Duration::MAX; counters.len()], None::<Duration>);
        let check = |count| {
            let published = published::COUNTS.get(size.as_usize() - 1).map(|counts| counts.0);
            ensure!(published.is_none_or(|published| published == count), "size {size} gave {count}");
            Ok(())
        };
        // The contenders take turns, and each keeps its best time, so that a busy moment favours none of them.
        for _ in 0..if is_long { 1 } else { ROUNDS } {
            for (counter, best) in counters.iter().zip(&mut best) {
                let plan = || Plan::new(&Position::empty(size), Shard::WHOLE);
                let (count, time) =
                    timed(|| anyhow::Ok(counter.run(&plan()?, CountProgress::default(), &Limit::none(), |_| ())?));
                check(count?)?;
                *best = time.min(*best);
            }
            if size.get() <= MAX_TEXTBOOK_SIZE {
                let (count, time) = timed(|| count_by_textbook(size.get()));
                check(count)?;
                textbook_time = Some(textbook_time.map_or(time, |best| best.min(time)));
            }
        }
        println!("size {size}{}", textbook_time.map(|time| format!(": textbook {time:.3?}")).unwrap_or_default());
        for (counter, time) in counters.iter().zip(best) {
            let speedup =
                textbook_time.map(|slow| format!(", {:.0} times the textbook's speed", slow.div_duration_f64(time)));
            println!(
                "  {}, {} thread(s): {time:.3?}{}",
                counter.backend.name(),
                counter.threads,
                speedup.unwrap_or_default()
            );
        }
    }

    let listing = Listing::new(&Position::empty(Size::clamped(16)), Axis::Row)?;
    let (found, time) = timed(|| listing.nth(9_999_999, &Limit::none(), |_| ()));
    ensure!(found?.is_ok(), "size 16 has a solution number 10,000,000");
    println!("solution 10,000,000 of size 16: {time:.3?}");
    Ok(())
}
