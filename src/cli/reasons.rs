//! The command line's English for units, and for why a board is a dead end.

use nqueens::board::Unit;
use nqueens::deduce::{Chain, Crowding, Reason, Within};
use nqueens::words::{counted, grouped};

use crate::common::labels::Labels;

const UNITS_NAMED: usize = 8;

/// `a, b and c`, or `a, b and 5 more` when `items` are only the first of `total`.
pub fn listed(items: impl IntoIterator<Item = String>, total: usize) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    if total > items.len() {
        items.push(format!("{} more", grouped(total - items.len())));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn kind(unit: Unit) -> &'static str {
    match unit {
        Unit::Row(_) => "row",
        Unit::Column(_) => "column",
        Unit::Region(_) => "region",
    }
}

/// `row 5` or `column c`.
pub fn unit(unit: Unit, labels: Labels) -> String {
    format!("{} {}", kind(unit), labels.unit(unit))
}

/// `rows 2, 5 and 7`, of units of one kind.
fn units(units: &[Unit], labels: Labels) -> String {
    let sorted = labels.in_order(units);
    let kind = kind(sorted[0]);
    let names = sorted.iter().take(UNITS_NAMED).map(|&unit| labels.unit(unit));
    format!("{kind}{} {}", if units.len() == 1 { "" } else { "s" }, listed(names, units.len()))
}

pub fn reason(reason: &Reason, labels: Labels) -> String {
    match reason {
        Reason::Chain(chain) => {
            let starved = format!("{} has no free square left", unit(chain.starved, labels));
            let mut queens = chain
                .forced
                .iter()
                .map(|forced| format!("{} in {}", labels.square(forced.square), unit(forced.unit, labels)));
            let Some(first) = queens.next() else { return starved };
            format!(
                "{first} is forced, {}and {starved}",
                queens.map(|next| format!("then {next}, ")).collect::<String>()
            )
        }
        Reason::Crowding(crowd) => crowding(crowd, labels),
        Reason::Cases { unit: own, cases } => {
            let cases: Vec<String> = cases
                .iter()
                .map(|(queen, chain)| format!("{} {}", labels.square(*queen), outcome(chain, labels)))
                .collect();
            format!("no free square of {} works: {}", unit(*own, labels), cases.join("; "))
        }
    }
}

/// `forces b2, which leaves row 1 none`.
fn outcome(chain: &Chain, labels: Labels) -> String {
    let starves = format!("leaves {} none", unit(chain.starved, labels));
    let forced = listed(chain.forced.iter().map(|forced| labels.square(forced.square)), 0);
    if chain.forced.is_empty() { starves } else { format!("forces {forced}, which {starves}") }
}

fn crowding(crowding: &Crowding, labels: Labels) -> String {
    let own = units(&crowding.units, labels);
    let crowd = match &crowding.within {
        _ if crowding.units.len() == 1 => format!("{own} has no free square left"),
        Within::Units(within) => format!("{own} have free squares only in {}", units(within, labels)),
        Within::Diagonals(within) => format!("{own} have free squares on only {}", counted(within.len(), "diagonal")),
    };
    if crowding.follows_others {
        format!("once the squares that other lines use up are ruled out, {crowd}")
    } else {
        crowd
    }
}
