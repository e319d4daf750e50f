//! The editor's status message: the verdict on the draft, and any doubt about the picture that it came from.

use std::collections::BTreeMap;

use nqueens::Square;
use nqueens::board::Unit;
use nqueens::puzzle::Reassignment;

use super::draft::Draft;
use super::state::{DraftVerdict, Editor, Gaps};
use crate::gui::message::{Message, StatusText, Tone};
use crate::gui::puzzles::level_selector;
use crate::i18n::{BoardNames, Catalog};

impl Catalog {
    pub fn draft_status(&self, editor: &Editor, names: BoardNames) -> StatusText {
        let draft = editor.draft();
        let (headline, message) = self.draft_verdict(editor, names);
        if draft.doubt.is_none() && draft.doubtful.is_empty() {
            let mut sentences = vec![message.text];
            if !editor.changes().is_empty() {
                sentences.insert(0, self.changes_made(editor.changes(), names));
            } else if draft.excerpt.is_some() && editor.verdict().round().is_some() {
                sentences.push(self.editor_compare());
            }
            return StatusText::new(message.tone, headline, self.paragraph(sentences));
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
        StatusText::new(Tone::Hint, self.headline_doubt(), self.paragraph(sentences))
    }

    /// The headline and the sentence for what is known of the draft's solutions.
    fn draft_verdict(&self, editor: &Editor, names: BoardNames) -> (String, Message) {
        match editor.verdict() {
            DraftVerdict::Unfinished(gaps) => (self.puzzle_draw(), Message::plain(self.gaps(*gaps, editor.draft()))),
            DraftVerdict::Searching => (self.check_running(), Message::plain(String::new())),
            DraftVerdict::Impossible(problem) => {
                (self.headline_no_solution(), Message::bad(self.sentence(&self.problem_cause(problem, names))))
            }
            DraftVerdict::Several(..) if editor.has_failed_to_make_unique() => {
                (self.editor_title_several(), Message::plain(self.editor_not_made_unique()))
            }
            DraftVerdict::Several(..) => (self.editor_title_several(), Message::plain(self.editor_several())),
            DraftVerdict::Unique(round) => {
                let level = round.puzzle.level().map_or("none", level_selector);
                (self.editor_title_unique(), Message::good(self.editor_unique(level)))
            }
            DraftVerdict::Undecided(_) => (self.headline_undecided(), Message::plain(self.rule_undecided())),
        }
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

    fn changes_made(&self, changes: &[Reassignment], names: BoardNames) -> String {
        let mut by_region: BTreeMap<u32, Vec<Square>> = BTreeMap::new();
        for change in changes {
            by_region.entry(change.region).or_default().push(change.square);
        }
        let to_clause = |(region, squares): (u32, Vec<Square>)| {
            self.editor_handover(self.squares(&squares, names.labels), self.unit(Unit::Region(region), names))
        };
        let clauses = by_region.into_iter().map(to_clause).reduce(|first, next| self.clauses(first, next));
        self.editor_made_unique(clauses.unwrap_or_default())
    }
}
