//! The editor's status message: the verdict on the draft, and any doubt about the picture that it came from.

use std::collections::BTreeMap;

use nqueens::Square;
use nqueens::board::Unit;
use nqueens::puzzle::Reassignment;

use super::draft::Draft;
use super::state::{DraftVerdict, Editor, Gaps, Proposal};
use crate::gui::message::Message;
use crate::gui::puzzles::level_selector;
use crate::i18n::{BoardNames, Catalog};

impl Catalog {
    pub fn draft_status(&self, editor: &Editor, names: BoardNames) -> Message {
        let draft = editor.draft();
        let mut message = match (editor.proposal(), editor.verdict()) {
            (Some(Proposal::Found(changes)), _) => return Message::hint(self.proposal(changes, names)),
            (Some(Proposal::NoneFound), _) => Message::plain(self.editor_no_proposal()),
            (_, DraftVerdict::Unfinished(gaps)) => Message::plain(self.gaps(*gaps, draft)),
            (_, DraftVerdict::Searching) => Message::plain(self.check_running()),
            (_, DraftVerdict::Impossible(problem)) => {
                Message::bad(self.editor_impossible(self.problem_cause(problem, names)))
            }
            (_, DraftVerdict::Several(..)) => Message::plain(self.rule_several()),
            (_, DraftVerdict::Unique(round)) => {
                Message::good(self.editor_unique(round.puzzle.level().map_or("none", level_selector)))
            }
            (_, DraftVerdict::Undecided(_)) => Message::plain(self.rule_undecided()),
        };
        if draft.doubt.is_none() && draft.doubtful.is_empty() {
            let mut sentences = vec![message.text];
            if draft.excerpt.is_some() && editor.verdict().round().is_some() {
                sentences.push(self.editor_compare());
            }
            message.text = self.paragraph(sentences);
            return message;
        }
        let doubtful = Vec::from_iter(draft.doubtful.iter().copied());
        let mut sentences = Vec::new();
        if let Some(doubt) = draft.doubt {
            sentences.push(self.sentence(&self.doubt(doubt, draft.size(), &doubtful)));
        }
        if !doubtful.is_empty() {
            sentences.push(self.editor_doubtful());
        }
        // A doubt already says how many colors there are, which the verdict on an unfinished draft would repeat.
        if draft.doubt.is_none() || !matches!(editor.verdict(), DraftVerdict::Unfinished(_)) {
            sentences.push(message.text);
        }
        Message::hint(self.paragraph(sentences))
    }

    fn gaps(&self, Gaps { unpainted, regions }: Gaps, draft: &Draft) -> String {
        if regions == 0 {
            return self.editor_begin();
        }
        let about_regions = match draft.size().as_usize().checked_sub(regions) {
            Some(0) => None,
            Some(missing) => Some(self.editor_missing(missing)),
            None => Some(self.regions_count(regions, draft.size())),
        };
        self.paragraph((unpainted > 0).then(|| self.editor_unpainted(unpainted)).into_iter().chain(about_regions))
    }

    fn proposal(&self, changes: &[Reassignment], names: BoardNames) -> String {
        let mut by_region: BTreeMap<u32, Vec<Square>> = BTreeMap::new();
        for change in changes {
            by_region.entry(change.region).or_default().push(change.square);
        }
        let to_clause = |(region, squares): (u32, Vec<Square>)| {
            self.editor_handover(self.squares(&squares, names.labels), self.unit(Unit::Region(region), names))
        };
        let clauses = by_region.into_iter().map(to_clause).reduce(|first, next| self.clauses(first, next));
        self.editor_proposal(clauses.unwrap_or_default())
    }
}
