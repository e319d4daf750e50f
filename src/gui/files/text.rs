//! Formats, files, and what came of writing.

use nqueens::notation::{How, Loss};
use nqueens::{Format, Star, WriteError};

use super::read::{Interpretation, ReadFailure, Unreadable};
use super::request::FilePurpose;
use super::write::{LargeExport, WriteFailure, WriteOutcome};
use crate::gui::message::Message;
use crate::gui::task::{Alert, Flaw};
use crate::i18n::Catalog;

impl Catalog {
    pub fn file_title(&self, purpose: FilePurpose) -> String {
        match purpose {
            FilePurpose::Open => self.file_title_open(),
            FilePurpose::OpenFolder => self.file_title_folder(),
            FilePurpose::Table => self.file_title_table(),
            FilePurpose::Save(format) => self.file_title_save(self.format(format)),
            FilePurpose::Export(format) => self.file_title_export(self.format(format)),
            FilePurpose::Picture(kind, _) | FilePurpose::Diagram(kind) | FilePurpose::Sheet(kind) => {
                self.file_title_picture(kind.ending().to_uppercase())
            }
            FilePurpose::Worksheet(_) => self.menu_save_worksheet(),
            FilePurpose::Report => self.file_title_report(),
        }
    }

    pub fn suggested_name(&self, purpose: FilePurpose) -> String {
        let ending = |format| if format == Format::Json { "json" } else { "txt" };
        match purpose {
            FilePurpose::Open | FilePurpose::OpenFolder => String::new(),
            FilePurpose::Table => format!("{}.csv", self.file_name_table()),
            FilePurpose::Save(format) => format!("{}.{}", self.file_name_board(), ending(format)),
            FilePurpose::Export(format) => format!("{}.{}", self.file_name_solutions(), ending(format)),
            FilePurpose::Picture(kind, _) => format!("{}.{}", self.file_name_board(), kind.ending()),
            FilePurpose::Sheet(kind) => format!("{}.{}", self.file_name_solutions(), kind.ending()),
            FilePurpose::Worksheet(kind) => format!("{}.{}", self.file_name_worksheet(), kind.ending()),
            FilePurpose::Diagram(kind) => format!("{}.{}", self.file_name_diagram(), kind.ending()),
            FilePurpose::Report => format!("{}.txt", self.file_name_report()),
        }
    }

    pub fn outcome(&self, outcome: &WriteOutcome) -> Message {
        match outcome {
            WriteOutcome::Copied(format, loss) => {
                self.with_loss(self.copied_text(self.format(*format)), *format, *loss)
            }
            WriteOutcome::CopiedCode => Message::good(self.copied_code()),
            WriteOutcome::CopiedProgram => Message::good(self.copied_program()),
            WriteOutcome::CopiedResult => Message::good(self.copied_result()),
            WriteOutcome::CopiedPicture => Message::good(self.copied_picture()),
            WriteOutcome::CopiedReport => Message::good(self.copied_report()),
            WriteOutcome::Saved(path, format, loss) => self.with_loss(self.saved_file(path), *format, *loss),
            WriteOutcome::SavedFile(path) => Message::good(self.saved_file(path)),
            WriteOutcome::Exported { export, path, count, loss } if export.completions.is_one_per_family => {
                self.with_loss(self.exported_families(*count, path), export.format, *loss)
            }
            WriteOutcome::Exported { export, path, count, loss } => {
                self.with_loss(self.exported_solutions(*count, path), export.format, *loss)
            }
            WriteOutcome::Held(export) => Message::plain(self.large_export(export)),
            WriteOutcome::Stopped => Message::plain(self.write_stopped()),
            WriteOutcome::Failed(failure) => Message::bad(self.write_failure(failure)),
        }
    }

    pub fn large_export(&self, export: &LargeExport) -> String {
        match export.bulk {
            Some(bulk) => self.export_bulk(bulk.boards, bulk.gigabytes),
            None => self.export_uncounted(),
        }
    }

    pub fn alert(&self, alert: &Alert) -> String {
        self.paragraph(match alert {
            Alert::JobFailed(cause) => vec![self.alert_job_failed(cause.as_str())],
            Alert::StateSetAside(flaw, path) => vec![self.flaw(*flaw), self.alert_set_aside(path)],
            Alert::StateStuck(flaw) => vec![self.flaw(*flaw), self.alert_stuck(), self.alert_not_saved()],
            Alert::CannotSave(path, error) => {
                vec![self.alert_not_saved(), self.write_failed(path), self.file_error(error)]
            }
        })
    }

    fn flaw(&self, flaw: Flaw) -> String {
        match flaw {
            Flaw::Unreadable => self.state_unreadable(),
            Flaw::Damaged => self.state_damaged(),
            Flaw::PartlyDamaged => self.state_partly_damaged(),
            Flaw::LastSaveLost => self.state_last_save_lost(),
            Flaw::Newer => self.state_newer(),
        }
    }

    /// What was done, and what the format left out.
    fn with_loss(&self, done: String, format: Format, loss: Option<Loss>) -> Message {
        match loss {
            None => Message::good(done),
            Some(loss) => Message::plain(self.sentences(done, self.sentence(&self.loss(format, loss)))),
        }
    }

    fn write_failure(&self, failure: &WriteFailure) -> String {
        match failure {
            WriteFailure::EmptySheet => self.write_empty_sheet(),
            WriteFailure::Clipboard => self.write_no_clipboard(),
            WriteFailure::Format(WriteError::TooLarge(error)) | WriteFailure::TooLargeToExport(error) => {
                self.write_too_large(error.limit(), error.size())
            }
            WriteFailure::Format(_) => self.write_two_in_row(),
            WriteFailure::File(path, error) => self.sentences(self.write_failed(path), self.file_error(error)),
            WriteFailure::Exists(path) => self.write_exists(path),
        }
    }
}

impl Catalog {
    pub fn reading(&self, how: &How) -> String {
        self.paragraph(
            [self.how(how)].into_iter().chain(self.passed_over(&how.unexplained)).map(|clause| self.sentence(&clause)),
        )
    }

    pub fn interpretation(&self, interpretation: Interpretation) -> String {
        match interpretation {
            Interpretation::Base(base) => self.ambiguity_counted_from(base as u32),
            Interpretation::Star(Star::Queen) => self.ambiguity_queens(),
            Interpretation::Star(Star::Blocked) => self.ambiguity_blocked(),
            Interpretation::Regions(true) => self.kind_regions(),
            Interpretation::Regions(false) => self.ambiguity_queens(),
        }
    }

    pub fn read_failure(&self, failure: &ReadFailure) -> String {
        let cause = match &failure.cause {
            Unreadable::Picture(error) => self.sentence(&self.picture_error(*error)),
            Unreadable::File(error) => self.file_error(error),
            Unreadable::NoBoard(_) => self.unread_no_board(),
            Unreadable::Class(error) => self.class_error(*error),
            Unreadable::Text(error) => self.read_error(error),
            Unreadable::TooLarge(error) => self.unread_too_large(error.limit(), error.size()),
        };
        match &failure.path {
            Some(path) => self.sentences(self.unread_file(path), cause),
            None => cause,
        }
    }
}
