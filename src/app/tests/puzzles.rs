use nqueens::puzzle::Level;

use super::*;

const EVERY_MOVE: Aids = Aids { checks_every_move: true, shows_completions: false };

impl Driver {
    /// Lets so many seconds pass, one at a time.
    fn pass_time(&mut self, seconds: u64, is_watched: bool) {
        self.app.poll(self.now, is_watched);
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.app.poll(self.now, is_watched);
        }
    }

    fn seconds_on_clock(&self) -> u64 {
        self.app.play().attempt().unwrap().time.as_secs()
    }

    fn finish_puzzle(&mut self) {
        for queen in self.app.play().game().puzzle().unwrap().solution().unwrap().queens().to_vec() {
            if !self.position().has_queen(queen) {
                self.board(BoardAction::Edit(Edit::Toggle(queen)));
            }
        }
    }
}

#[test]
fn undoing_through_a_puzzle_leaves_check_every_move_on() {
    let mut driver = Driver::new();
    driver.paste(CODE);
    driver.play(PlayAction::LeavePuzzle);
    driver.play(PlayAction::SetAids(EVERY_MOVE));

    driver.board(BoardAction::Undo);
    assert_eq!(driver.coaching(), Coaching::RuleOfPuzzle);
    assert!(!driver.app.play().attempt().unwrap().is_aided);
    driver.board(BoardAction::Redo);
    assert_eq!(driver.app.play().aids(), EVERY_MOVE);
    assert_eq!(driver.coaching(), Coaching::Finding(&Finding::Completable(Ways::Counted(92))));
}

#[test]
fn an_aid_in_one_puzzle_does_not_spoil_the_next() {
    let mut driver = Driver::new();
    driver.paste(CODE);
    driver.play(PlayAction::SetAids(EVERY_MOVE));
    assert!(driver.app.play().attempt().unwrap().is_aided);
    driver.play(PlayAction::NewPuzzle(Level::Easy));
    assert!(!driver.app.play().attempt().unwrap().is_aided && driver.app.play().aids() == Aids::default());
}

#[test]
fn the_block_tool_rests_during_a_puzzle() {
    let mut driver = Driver::new();
    driver.board(BoardAction::Choose(Tool::Block));
    driver.paste(CODE);
    assert_eq!(driver.app.play().tool(), Tool::Queen);
    driver.board(BoardAction::Undo);
    assert_eq!(driver.app.play().tool(), Tool::Block);
}

#[test]
fn the_clock_runs_only_while_the_puzzle_is_watched() {
    let mut driver = Driver::new();
    driver.paste(CODE);
    driver.pass_time(7, true);
    driver.pass_time(100, false);
    driver.act(Action::Show(Tab::Learn));
    driver.pass_time(100, true);
    driver.paste("2 4 1 3\n3 1 4 2");
    driver.pass_time(100, true);
    driver.act(Action::CloseList);
    assert_eq!(driver.seconds_on_clock(), 7);

    driver.now += Duration::from_secs(3600);
    driver.settle();
    assert_eq!(driver.seconds_on_clock(), 10, "the machine slept");
}

#[test]
fn only_an_unaided_first_round_sets_a_best_time() {
    let mut driver = Driver::new();
    driver.paste(CODE);
    driver.pass_time(40, true);
    driver.finish_puzzle();
    driver.pass_time(5, true);
    assert_eq!(driver.coaching(), Coaching::PuzzleSolved(Praise::BestTime, Duration::from_secs(40)));

    driver.board(BoardAction::Edit(Edit::Clear));
    driver.pass_time(2, true);
    driver.finish_puzzle();
    assert_eq!(driver.coaching(), Coaching::PuzzleSolved(Praise::Again, Duration::from_secs(2)));
    assert_eq!(driver.app.play().records().best_times[&(8, Level::Medium)], Duration::from_secs(40));
}

#[test]
fn whatever_gives_the_solution_away_asks_first() {
    let overlay = PlayAction::SetAids(Aids { shows_completions: true, ..Aids::default() });
    for action in [Action::Solve, Action::Play(overlay), Action::AskPath(FilePurpose::Export(nqueens::Format::Grid))] {
        let mut driver = Driver::new();
        driver.paste(CODE);
        for (answer, is_aided) in [(Answer::Dismiss, false), (Answer::Confirm, true)] {
            driver.act(action.clone());
            assert!(matches!(driver.app.dialog(), Some(Dialog::Spoiler(_))), "{action:?}");
            driver.answer(answer);
            assert_eq!(driver.app.play().attempt().unwrap().is_aided, is_aided);
        }
    }
}
