//! The sentences of the status line.

use super::message::Message;
use crate::app::{Activity, App, Notice, Progress, Sight, Tool};
use crate::i18n::Catalog;

impl Catalog {
    pub fn notice(&self, notice: &Notice, app: &App) -> Message {
        match notice {
            Notice::Refused(refusal) => Message::plain(self.refusal(*refusal, app.scene().labels)),
            Notice::BadSize(sizes) => Message::bad(self.size_refused(*sizes.end(), *sizes.start())),
            Notice::BadSeed => Message::bad(self.seed_refused()),
            Notice::PuzzleSetAside => Message::plain(self.puzzle_set_aside()),
            Notice::BookmarkSet => Message::plain(self.bookmark_set()),
            Notice::BadNumber(number) => Message::bad(self.bad_number(*number)),
            Notice::Read(how) => Message::plain(self.reading(how)),
            Notice::Written(outcome) => self.outcome(outcome),
            Notice::NoFileChosen(_) => Message::plain(self.file_none_chosen()),
        }
    }

    pub fn activity(&self, activity: Activity) -> String {
        match activity {
            Activity::Reading => self.busy_reading(),
            Activity::Writing => self.busy_writing(),
            Activity::Exporting { written } => self.busy_exporting(written),
            Activity::Solving { number: Some(number) } => self.solutions_seeking(number),
            Activity::Solving { number: None } => self.solutions_searching(),
            Activity::Counting => self.busy_counting(),
            Activity::Replaying => self.busy_replaying(),
            Activity::Comparing => self.busy_comparing(),
            Activity::Hinting => self.busy_hinting(),
            Activity::Checking => self.check_running(),
            Activity::CountingSquares => self.busy_counting_squares(),
            Activity::MakingPuzzle => self.busy_making_puzzle(),
        }
    }

    /// `37%, 12 min left`, as far as that is known.
    pub fn progress(&self, progress: Progress) -> Option<String> {
        let percent = (100.0 * progress.done?) as u32;
        Some(match progress.seconds_left {
            Some(seconds) => self.progress_share_and_time(percent, self.roughly(seconds)),
            None => self.progress_share(percent),
        })
    }

    /// How to go on, for when there is no news.
    pub fn tip(&self, app: &App) -> String {
        let game = app.play().game();
        match app.sight() {
            Sight::Play if app.play().solutions().is_some() => self.status_browsing(),
            Sight::Play if game.is_solved() => self.status_solved(),
            Sight::Play if game.position().queens().is_empty() => self.status_empty(),
            Sight::Play => self.status_playing(),
            Sight::Puzzles if app.puzzles().is_covered() || app.puzzles().game().is_solved() => {
                self.status_paste_puzzle()
            }
            Sight::Puzzles if app.tool() == Tool::Cycle => self.status_cycle(),
            Sight::Puzzles => self.status_puzzle(),
            Sight::List(list) if list.row(0).is_none() => self.status_list_empty(),
            Sight::List(_) => self.status_list(),
            Sight::Editor => self.status_editor(),
            Sight::Class => self.status_class(),
            // The card that has it is out of sight.
            Sight::Learn if app.learn().enlarged().is_some() => self.learn_standing(app.learn()).text,
            Sight::Learn if app.learn().quiz().is_some() => self.quiz_question(),
            Sight::Learn => self.status_learn(),
        }
    }
}
