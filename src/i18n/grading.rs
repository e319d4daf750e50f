//! What is right and wrong with a list of boards as a whole.

use super::catalog::Catalog;
use crate::grading::{Coverage, Summary};

impl Catalog {
    /// `4 boards: 3 solved (1 duplicate) and 1 wrong. 2 solutions are missing`, without its last full stop. It names
    /// the size if the text has several.
    pub fn summary(&self, summary: &Summary, has_several_sizes: bool) -> String {
        let Summary { size, tally, .. } = *summary;
        if tally.boards == 0 {
            return summary.solutions().map_or_else(
                || self.summary_no_board_uncounted(size),
                |solutions| self.summary_no_board(size, solutions),
            );
        }
        let mut outcomes = vec![self.total_solved(tally.solved, tally.duplicates)];
        let others = [
            (tally.wrong, self.total_wrong(tally.wrong)),
            (tally.unfinished, self.total_unfinished(tally.unfinished)),
            (tally.undecided, self.total_undecided(tally.undecided)),
            (tally.unreadable, self.total_unreadable(tally.unreadable)),
        ];
        outcomes.extend(others.into_iter().filter(|&(count, _)| count > 0).map(|(_, text)| text));
        let outcomes = self.counts(outcomes);
        let boards = match has_several_sizes {
            true => self.list_totals_of_size(tally.boards, outcomes, size),
            false => self.list_totals(tally.boards, outcomes),
        };
        let families = summary.is_of_families.then(|| self.summary_families());
        self.paragraph([boards].into_iter().chain(families).chain([self.coverage(&summary.coverage)]))
    }

    /// Whether the total that the text claims is right.
    pub fn claimed_total(&self, summary: &Summary) -> Option<String> {
        let (count, line) = summary.total.map(|total| (total.count, total.line))?;
        Some(match (summary.is_total_right, summary.solutions()) {
            (Some(true), Some(solutions)) if count != solutions => self.claim_families(count, line),
            (Some(true), _) => self.claim_right(count, line),
            (_, Some(solutions)) => self.claim_wrong(count, line, solutions),
            (_, None) => self.claim_unchecked(count, line),
        })
    }

    /// `2 solutions are missing`, or why that is not known.
    fn coverage(&self, coverage: &Coverage) -> String {
        match coverage {
            Coverage::Counted(missing) if missing.blocked > 0 => {
                self.missing_narrowed(missing.blocked, self.missing_counted(missing.count))
            }
            Coverage::Counted(missing) => self.missing_counted(missing.count),
            Coverage::Regions => self.missing_regions(),
            Coverage::OutOfReach { .. } => self.missing_out_of_reach(),
        }
    }
}
