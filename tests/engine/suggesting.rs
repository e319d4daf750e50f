//! The squares that Play's Hint suggests, and the reasons given for them.

use nqueens::board::Unit;
use nqueens::solver::{Suggestion, SuggestionReason, suggest};
use nqueens::{Limit, Square};

use crate::{empty, plain, random_positions, read};

#[test]
fn a_suggested_square_leads_to_a_solution_and_its_reason_is_true() {
    for position in random_positions(600, 9) {
        let completions = plain::completions(&position);
        let marks: Vec<Square> = position.size().squares().step_by(3).collect();
        let suggestion = suggest(&position, &marks, &Limit::none()).unwrap();
        assert_eq!(suggestion.is_some(), !completions.is_empty() && !position.is_solved(), "{position:?}");
        let Some(Suggestion { square, reason }) = suggestion else { continue };

        let using = completions.iter().filter(|columns| columns[square.row as usize] == square.column).count();
        assert!(using > 0, "{square} in {position:?}");
        assert!(!position.has_queen(square), "{square} in {position:?}");
        match reason {
            SuggestionReason::OnlyFreeSquare(unit) => {
                let free: Vec<Square> = (position.size().squares())
                    .filter(|other| [Unit::Row(other.row), Unit::Column(other.column)].contains(&unit))
                    .filter(|&other| plain::is_safe(position.queens(), other) && !position.is_blocked(other))
                    .collect();
                assert_eq!(free, [square], "{position:?}");
            }
            SuggestionReason::Counted { through, total } => {
                assert_eq!((through, total), (using as u128, completions.len() as u128), "{position:?}");
            }
            SuggestionReason::Completable => {}
        }
    }
}

#[test]
fn a_suggestion_prefers_a_square_that_every_completion_uses_and_avoids_marks() {
    let suggestion = suggest(&read("b4 d5"), &[], &Limit::none()).unwrap().unwrap();
    assert_eq!(suggestion.square, Square::new(0, 4));
    assert_eq!(suggestion.reason, SuggestionReason::Counted { through: 2, total: 2 });

    let first = suggest(&empty(8), &[], &Limit::none()).unwrap().unwrap().square;
    assert_ne!(suggest(&empty(8), &[first], &Limit::none()).unwrap().unwrap().square, first);
}
