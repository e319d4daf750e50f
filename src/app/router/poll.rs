//! Takes in what the workers have sent, and moves the clock on.

use std::sync::Arc;
use std::time::Instant;

use super::state::App;
use crate::app::editor::Editor;
use crate::app::news::{Dialog, Notice};
use crate::app::play::Question;
use crate::app::sight::Sight;
use crate::app::transfer::{Arrival, ReadFailure, TransferNews, WriteOutcome};

/// The puzzle's clock is saved each time that it passes a multiple of this.
const SECONDS_BETWEEN_SAVES: u64 = 5;

impl App {
    /// `is_watched` says that the window is visible and has the focus. Gives the time at which it must be called
    /// again, if no input or worker wakes the window before.
    pub fn poll(&mut self, now: Instant, is_watched: bool) -> Option<Instant> {
        for event in self.transfers.poll() {
            match event {
                TransferNews::Chosen(task, choice) => self.take_file_choice(task, choice),
                TransferNews::Read(arrival) => self.change(|app| app.receive(*arrival)),
                TransferNews::Written(outcome) => self.report(outcome),
            }
        }
        self.quit_once_written();
        self.change(|app| {
            if let Err(number) = app.play.poll() {
                app.notice = Some(Notice::BadNumber(number));
            }
        });
        self.editor.iter_mut().for_each(Editor::poll);
        self.change_puzzle(|app| app.puzzles.poll(app.transfers.today()));
        self.learn.poll(matches!(self.sight, Sight::Learn));
        self.dialogs.extend(self.workers.take_alert().map(Dialog::Alert));
        self.tick(now, is_watched)
    }

    fn tick(&mut self, now: Instant, is_watched: bool) -> Option<Instant> {
        let period = |app: &Self| app.puzzles.attempt().map(|attempt| attempt.time.as_secs() / SECONDS_BETWEEN_SAVES);
        let before = period(self);
        let is_in_view = is_watched && matches!(self.sight, Sight::Puzzles) && self.dialogs.is_empty();
        let next_second = self.puzzles.tick(now, is_in_view);
        if period(self) != before {
            self.save();
        }
        next_second
    }

    /// Makes a change that may bring another puzzle to the board.
    pub(super) fn change_puzzle(&mut self, change: impl FnOnce(&mut Self)) {
        let before = Arc::clone(self.puzzles.game());
        let was_under_way = !before.is_clear() && self.puzzles.attempt().is_some_and(|attempt| !attempt.is_solved);
        change(self);
        if Arc::ptr_eq(&before, self.puzzles.game()) {
            return;
        }
        self.notice.take_if(|notice| notice.is_about_the_board());
        if was_under_way && before.round() != self.puzzles.game().round() {
            self.notice = Some(Notice::PuzzleSetAside);
        }
        // Its question was about the puzzle that has gone.
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Spoiler));
        self.save();
    }

    fn report(&mut self, outcome: WriteOutcome) {
        if let WriteOutcome::Held(_) | WriteOutcome::Failed(_) = outcome {
            self.stay_open();
        }
        match outcome {
            WriteOutcome::Held(export) => self.dialogs.push(Dialog::LargeExport(export)),
            outcome => self.notice = Some(Notice::Written(outcome)),
        }
    }

    fn receive(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Board(game, how) => {
                self.look_at(Sight::Play);
                self.play.replace_game(game);
                self.play.ask(Question::Check);
                self.notice = Some(Notice::Read(how));
            }
            Arrival::Puzzle(round, notes) => {
                self.look_at(Sight::Puzzles);
                self.change_puzzle(|app| app.puzzles.open(round, notes));
            }
            Arrival::Draft(draft) => self.open_editor(Some(draft)),
            Arrival::List(list) => {
                self.notice = list.how().notations.first().map(|_| Notice::Read(list.how().clone()));
                self.look_at(Sight::List(Box::new(list)));
                self.shelved_list = None;
            }
            Arrival::Class(class) => {
                self.look_at(Sight::Class);
                self.class = Some(class);
                self.shelved_list = None;
            }
            Arrival::Log(text) => {
                self.look_at(Sight::Learn);
                self.learn.open_log(text);
            }
            Arrival::Ambiguous(ambiguity) => self.dialogs.push(Dialog::Ambiguity(Box::new(ambiguity))),
            Arrival::Failed(failure) => self.refuse_input(failure),
        }
    }

    /// No earlier verdict stays up, as it could be taken for the answer.
    fn refuse_input(&mut self, failure: ReadFailure) {
        if let Sight::List(_) = self.sight {
            self.look_at(Sight::Play);
        }
        self.play.withdraw_verdict();
        self.dialogs.push(Dialog::Unread(failure));
    }
}
