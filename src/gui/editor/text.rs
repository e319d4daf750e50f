//! Where a draft stands.

use std::collections::BTreeMap;

use nqueens::Square;
use nqueens::board::Unit;
use nqueens::puzzle::Reassignment;

use super::draft::Draft;
use super::state::{DraftVerdict, Editor, Gaps, Proposal};
use crate::gui::message::Message;
use crate::gui::puzzles::selector;
use crate::i18n::{BoardNames, Catalog};

impl Catalog {
    pub fn draft_standing(&self, editor: &Editor, names: BoardNames) -> Message {
        let draft = editor.draft();
        let message = match (editor.proposal(), editor.verdict()) {
            (Some(Proposal::Found(handovers)), _) => return Message::hint(self.proposal(handovers, names)),
            (Some(Proposal::NoneFound), _) => Message::plain(self.editor_no_proposal()),
            (_, DraftVerdict::Unfinished(gaps)) => Message::plain(self.gaps(*gaps, draft)),
            (_, DraftVerdict::Searching) => Message::plain(self.check_running()),
            (_, DraftVerdict::Impossible(problem)) => {
                Message::bad(self.editor_impossible(self.problem_cause(problem, names)))
            }
            (_, DraftVerdict::Several(..)) => Message::plain(self.rule_several()),
            (_, DraftVerdict::Unique(round)) => {
                Message::good(self.editor_unique(round.puzzle.level().map_or("none", selector)))
            }
            (_, DraftVerdict::Undecided(_)) => Message::plain(self.rule_undecided()),
        };
        let doubtful = Vec::from_iter(draft.doubtful.iter().copied());
        let doubt = draft.doubt.map(|doubt| self.sentence(&self.doubt(doubt, draft.size(), &doubtful)));
        let advice = (!doubtful.is_empty()).then(|| self.editor_doubtful());
        if doubt.is_none() && advice.is_none() {
            let is_ready = draft.excerpt.is_some() && editor.verdict().round().is_some();
            return Message {
                text: self.paragraph([message.text].into_iter().chain(is_ready.then(|| self.editor_compare()))),
                ..message
            };
        }
        // The doubt has said how many colours there are.
        let verdict =
            Some(message.text).filter(|_| doubt.is_none() || !matches!(editor.verdict(), DraftVerdict::Unfinished(_)));
        Message::hint(self.paragraph([doubt, advice, verdict].into_iter().flatten()))
    }

    fn gaps(&self, Gaps { unpainted, regions }: Gaps, draft: &Draft) -> String {
        if regions == 0 {
            return self.editor_begin();
        }
        let of_regions = match draft.size().as_usize().checked_sub(regions) {
            Some(0) => None,
            Some(missing) => Some(self.editor_missing(missing)),
            None => Some(self.regions_count(regions, draft.size())),
        };
        self.paragraph((unpainted > 0).then(|| self.editor_unpainted(unpainted)).into_iter().chain(of_regions))
    }

    fn proposal(&self, handovers: &[Reassignment], names: BoardNames) -> String {
        let mut by_region: BTreeMap<u32, Vec<Square>> = BTreeMap::new();
        for handover in handovers {
            by_region.entry(handover.region).or_default().push(handover.square);
        }
        let part = |(region, squares): (u32, Vec<Square>)| {
            self.editor_handover(self.squares(&squares, names.labels), self.unit(Unit::Region(region), names))
        };
        self.editor_proposal(
            by_region.into_iter().map(part).reduce(|first, next| self.clauses(first, next)).unwrap_or_default(),
        )
    }
}
