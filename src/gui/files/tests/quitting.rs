use std::fs;
use std::path::Path;
use std::time::Duration;

use nqueens::{Format, Size};

use crate::gui::action::{Action, Answer};
use crate::gui::app::App;
use crate::gui::files::request::{ExportFormat, ExportRequest, Subject};
use crate::gui::files::write::{WriteFailure, WriteOutcome};
use crate::gui::notice::{Dialog, Notice};
use crate::gui::tests::Driver;

impl Driver {
    /// Starts writing, and does not wait for it.
    fn start_writing(&mut self, request: ExportRequest, path: &Path) {
        self.act(Action::Export(request));
        self.app.apply(Action::Answer(Answer::Path(path.display().to_string())));
    }
}

#[test]
fn with_nothing_to_write_it_quits_at_once() {
    let mut driver = Driver::new();
    driver.app.apply(Action::ShowHelp);
    driver.app.apply(Action::Quit);
    assert!(driver.app.has_quit());
}

/// A pipe is a disk that takes nothing until it is read.
#[cfg(unix)]
#[test]
fn quitting_waits_for_a_save_on_a_slow_disk() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    driver.toggle("b4");
    driver.start_writing(ExportRequest::save(Subject::Board, ExportFormat::Notation(Format::Chess)), &pipe);
    driver.app.apply(Action::Quit);
    driver.app.poll(driver.now + Duration::from_secs(3600), true);
    assert!(!driver.app.has_quit() && matches!(driver.app.dialog(), Some(Dialog::Quitting)));

    assert_eq!(fs::read_to_string(pipe).unwrap(), "b4\n");
    driver.wait(App::has_quit);
}

#[test]
fn a_close_that_was_not_asked_for_still_finishes_a_save() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.act(Action::Resize(Size::MAX_DRAWN));
    driver.start_writing(
        ExportRequest::save(Subject::Board, ExportFormat::Notation(Format::Grid)),
        &folder.path().join("board"),
    );
    driver.app.close();
    assert_eq!(fs::read_to_string(folder.path().join("board")).unwrap().lines().count(), 1000);
}

#[test]
fn a_save_that_fails_calls_quitting_off() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.start_writing(
        ExportRequest::save(Subject::Board, ExportFormat::Notation(Format::Grid)),
        &folder.path().join("no/board"),
    );
    driver.act(Action::Quit);
    assert!(!driver.app.has_quit() && driver.app.dialog().is_none());
    assert!(matches!(driver.app.notice(), Some(Notice::Written(WriteOutcome::Failed(WriteFailure::File(..))))));
}

#[test]
fn giving_up_on_an_export_leaves_no_file() {
    let (mut driver, folder) = (Driver::new(), tempfile::tempdir().unwrap());
    driver.act(Action::Resize(Size::clamped(20)));
    driver.write(
        ExportRequest::save(Subject::Solutions, ExportFormat::Notation(Format::Array)),
        &folder.path().join("all"),
    );
    driver.app.apply(Action::Answer(Answer::Confirm));
    driver.wait(|_| folder.path().read_dir().unwrap().count() > 0);
    driver.app.apply(Action::Quit);
    driver.app.apply(Action::Answer(Answer::Confirm));
    assert!(driver.app.has_quit());
    driver.app.close();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
