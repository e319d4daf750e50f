//! Routes each action to the part that it is for.

use std::sync::Arc;

use nqueens::{ReadOptions, Size};

use super::state::App;
use crate::app::action::Action;
use crate::app::game::Game;
use crate::app::learn::LearnAction;
use crate::app::news::{Dialog, Notice};
use crate::app::play::PlayAction;
use crate::app::settings::Setting;
use crate::app::sight::{Sight, Tab};
use crate::app::transfer::{FilePurpose, FileTask, Input, Outcome, ReadFailure, Transfers, Unreadable};

impl App {
    pub fn apply(&mut self, action: Action) {
        if !self.offers(&action) || self.is_kept_out_by_dialog(&action) {
            return;
        }
        if !action.is_incidental() {
            self.notice = None;
        }
        if self.would_spoil_puzzle(&action) {
            self.dialogs.push(Dialog::Spoiler(action));
            return;
        }
        // These are about the board in sight, so a pasted one first becomes the player's own.
        if matches!(self.sight, Sight::List(_)) && matches!(action, Action::Solve | Action::Board(_)) {
            self.change(Self::use_shown);
        }
        self.change(|app| app.perform(action));
        self.save();
    }

    fn is_kept_out_by_dialog(&self, action: &Action) -> bool {
        match (self.dialog(), action) {
            (None, _) | (_, Action::Answer(_) | Action::Quit) => false,
            (Some(Dialog::SystemFile(_)), Action::AskTypedPath(_)) => false,
            (Some(Dialog::Unread(_)), Action::Paste(_) | Action::Open(_)) => false,
            _ => !action.is_incidental(),
        }
    }

    fn would_spoil_puzzle(&self, action: &Action) -> bool {
        let gives_it_away = match action {
            Action::Solve
            | Action::LearnFromPlay
            | Action::AskPath(FilePurpose::Export(_) | FilePurpose::Sheet(..)) => true,
            Action::Show(Tab::Solutions) => self.solutions.is_none(),
            Action::Play(PlayAction::SetAids(aids)) => aids.shows_completions && !self.play.aids().shows_completions,
            _ => false,
        };
        // These two are about Play's position, whatever is in sight.
        let is_about_play = self.shows_own_position() || matches!(action, Action::Show(_) | Action::LearnFromPlay);
        gives_it_away && is_about_play && self.play.has_unsolved_puzzle()
    }

    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Show(tab) if tab == self.sight.tab() => {}
            Action::Show(Tab::Solutions) if self.solutions.is_none() => self.solve(Arc::clone(self.play.game())),
            Action::Show(tab) => self.look_at(Sight::of(tab)),
            Action::ShowHelp => self.dialogs.push(Dialog::Help),
            Action::Set(setting) => self.set(setting),
            Action::Resize(size) => self.resize(Some(size)),
            Action::TypeSize(text) => self.resize(text.parse().ok()),
            Action::BeginGesture => self.play.begin_gesture(),
            Action::EndGesture => self.play.end_gesture(),
            Action::Stop => self.stop(),
            Action::Quit => self.quit(),

            Action::Board(action) => {
                self.look_at(Sight::Play);
                self.notice = self.play.apply_at_board(action).err().map(Notice::Refused);
            }
            Action::Play(action) => self.notice = self.play.apply(action).err().map(Notice::Refused),
            Action::Browse(browse) => {
                if let Some(solutions) = &mut self.solutions {
                    self.notice = solutions.apply(browse).err().map(Notice::BadNumber);
                }
            }
            Action::Learn(action) => self.learn.apply(action),
            Action::LearnFromPlay => {
                if let Some(setup) = self.learn.setup_from(self.play.game().position()) {
                    self.play.note_aid();
                    self.learn.watch(setup);
                }
            }
            Action::TypeSeed(text) => match text.trim().parse() {
                Ok(seed) => self.learn.apply(LearnAction::Seed(seed)),
                Err(_) => self.notice = Some(Notice::BadSeed),
            },
            Action::List(action) => {
                if let Sight::List(list) = &mut self.sight {
                    list.apply(action);
                }
            }

            Action::Solve => self.solve(Arc::clone(self.play.game())),
            Action::SolveEmptyBoard => self.solve(Arc::new(Game::empty(self.play.game().size()))),
            Action::StopSolving => self.stop_solving(),
            Action::UseShown => self.use_shown(),
            Action::ReturnToList => {
                if let Some(list) = self.shelved_list.take() {
                    self.look_at(Sight::List(list));
                }
            }
            Action::CloseList => self.sight = Sight::Play,

            Action::Paste(text) => self.read(Input::Text(text.into()), ReadOptions::default()),
            Action::PastePicture => self.refuse_input(ReadFailure { path: None, cause: Unreadable::Picture }),
            Action::Open(path) => self.read(Input::File(path), ReadOptions::default()),
            Action::Copy(format) => {
                self.settings.format = format;
                self.transfers.copy(self.scene().whole_position(), format);
            }
            Action::CopyPicture(palette) => self.transfers.copy_picture(self.drawing(palette)),
            Action::CopyCode => {
                if let Some(puzzle) = self.play.game().puzzle() {
                    self.transfers.copy_code(puzzle.code());
                }
            }
            Action::CopyReport(report) => self.transfers.copy_report(report),
            Action::SaveReport(report) => self.ask_path(FileTask::Report(report)),
            Action::AskPath(purpose) => {
                if let Some(task) = self.file_task(purpose) {
                    self.ask_path(task);
                }
            }
            Action::AskTypedPath(task) => {
                self.close_system_file_dialog();
                self.dialogs.push(Dialog::TypedPath { task, replaces: None });
            }

            Action::Answer(answer) => self.answer(answer),
        }
    }

    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::LearnBy(by) => self.learn.search_by(by),
            Setting::LearnSpeed(speed) => self.learn.set_speed(speed),
            Setting::Level(level) if self.play.game().puzzle().is_some() => {
                self.notice = Some(Notice::NextLevel(level));
            }
            _ => {}
        }
        self.settings.set(setting);
    }

    fn resize(&mut self, size: Option<Size>) {
        let largest = self.largest_size();
        let Some(size) = size.filter(|&size| size <= largest) else {
            self.notice = Some(Notice::BadSize { largest });
            return;
        };
        if matches!(self.sight, Sight::Learn) {
            self.learn.resize(size);
        } else if size != self.size() {
            let had_puzzle = self.play.history().before_gesture().puzzle().is_some();
            self.play.resize(size);
            if had_puzzle && self.play.game().puzzle().is_none() {
                self.notice = Some(Notice::PuzzleLeftBySize);
            }
        }
    }

    fn stop_solving(&mut self) {
        if let Some(solutions) = &mut self.solutions {
            solutions.stop();
        }
    }

    fn stop(&mut self) {
        self.stop_solving();
        self.play.stop();
        self.learn.stop();
        self.transfers.stop();
    }

    /// A solution can finish a puzzle, while a pasted board is only a position.
    fn use_shown(&mut self) {
        let shown = self.scene().whole_position();
        let game = if self.shows_own_position() { self.play.game().showing(shown) } else { Game::of(shown) };
        self.look_at(Sight::Play);
        self.play.replace_game(game);
    }

    fn ask_path(&mut self, task: FileTask) {
        self.pause_autoplay();
        self.learn.pause();
        if let Err(failure) = Transfers::check(&task) {
            self.notice = Some(Notice::Written(Outcome::Failed(failure)));
        } else if self.transfers.is_choosing() {
            // The user has given up on a system dialog that never answered.
            self.dialogs.push(Dialog::TypedPath { task, replaces: None });
        } else {
            self.transfers.choose_file(task.clone(), self.settings.language.clone());
            self.dialogs.push(Dialog::SystemFile(task));
        }
    }
}
