//! The text for file dialogs, for the outcomes of reading and writing, and for alerts.

use nqueens::notation::DetectedFormat;
use nqueens::{Star, WriteError};

use super::preview::{ExportChoice, Preview};
use super::read::{Interpretation, ReadFailure, ReadFailureCause};
use super::request::{Content, Export, ExportFormat, ExportRequest, FileRequest, Subject};
use super::write::{FormatLoss, LargeExport, WriteFailure, WriteOutcome};
use crate::gui::app::App;
use crate::gui::message::Message;
use crate::gui::task::{Alert, StateFlaw};
use crate::i18n::Catalog;

impl Catalog {
    pub fn file_title(&self, request: &FileRequest) -> String {
        match request {
            FileRequest::Open => self.file_title_open(),
            FileRequest::OpenFolder => self.file_title_folder(),
            FileRequest::Save(export) => self.file_title_save(export.request.subject.key()),
        }
    }

    pub fn suggested_name(&self, request: &FileRequest) -> String {
        let FileRequest::Save(Export { request, .. }) = request else { return String::new() };
        format!("{}.{}", self.file_name(request.subject.key()), request.file_extension())
    }

    pub fn write_outcome(&self, outcome: &WriteOutcome) -> Message {
        match outcome {
            WriteOutcome::Copied(request, loss) => self.with_loss(self.copied(*request), *loss),
            WriteOutcome::Saved(path, loss) => self.with_loss(self.saved_file(path), *loss),
            WriteOutcome::Exported { path, count, is_distinct_only: true, loss } => {
                self.with_loss(self.exported_families(*count, path), *loss)
            }
            WriteOutcome::Exported { path, count, loss, .. } => {
                self.with_loss(self.exported_solutions(*count, path), *loss)
            }
            WriteOutcome::NeedsConfirmation(export) => Message::plain(self.large_export(export)),
            WriteOutcome::Failed(WriteFailure::Stopped) => Message::plain(self.write_stopped()),
            WriteOutcome::Failed(failure) => Message::bad(self.write_failure(failure)),
        }
    }

    pub fn subject_name(&self, subject: Subject, app: &App) -> String {
        let is_chart = subject == Subject::Diagram && !app.learn().algorithm().is_systematic();
        self.export_subject(if is_chart { "chart" } else { subject.key() })
    }

    pub fn export_format(&self, subject: Subject, format: ExportFormat) -> String {
        match format {
            ExportFormat::Notation(format) => self.format(format),
            ExportFormat::Picture(format) => format.extension().to_uppercase(),
            ExportFormat::Text if subject == Subject::Table => "CSV".to_owned(),
            ExportFormat::Text => self.format_text(),
        }
    }

    /// The line under the preview: what the format leaves out, or how the export differs from its preview.
    pub fn preview_note(&self, choice: &ExportChoice) -> String {
        match (choice.preview.value(), &choice.export.content) {
            (Some(Ok(Preview::Text(_, Some((format, loss))))), _) => self.sentence(&self.loss(*format, *loss)),
            (Some(Ok(Preview::Picture(_, pages @ 2..))), _) => self.export_first_page(*pages),
            (_, Content::Solutions(..)) => self.export_only_start(),
            _ => String::new(),
        }
    }

    pub fn large_export(&self, export: &LargeExport) -> String {
        match export.size {
            Some(size) => self.export_bulk(size.boards, size.gigabytes),
            None => self.export_uncounted(),
        }
    }

    pub fn alert(&self, alert: &Alert) -> String {
        self.paragraph(match alert {
            Alert::JobFailed(cause) => vec![self.alert_job_failed(cause.as_str())],
            Alert::StateSetAside(flaw, path) => vec![self.flaw(*flaw), self.alert_set_aside(path)],
            Alert::CannotSetStateAside(flaw) => vec![self.flaw(*flaw), self.alert_stuck(), self.alert_not_saved()],
            Alert::CannotSave(path, error) => {
                vec![self.alert_not_saved(), self.write_failed(path), self.file_error(error)]
            }
        })
    }

    fn flaw(&self, flaw: StateFlaw) -> String {
        match flaw {
            StateFlaw::Unreadable => self.state_unreadable(),
            StateFlaw::Damaged => self.state_damaged(),
            StateFlaw::PartlyDamaged => self.state_partly_damaged(),
            StateFlaw::LastSaveLost => self.state_last_save_lost(),
            StateFlaw::Newer => self.state_newer(),
        }
    }

    fn copied(&self, request: ExportRequest) -> String {
        match request.format {
            ExportFormat::Notation(format) => self.copied_text(self.format(format)),
            ExportFormat::Picture(_) => self.copied_picture(),
            ExportFormat::Text => self.copied_subject(request.subject.key()),
        }
    }

    /// What was done, and what the format left out.
    fn with_loss(&self, done: String, loss: Option<FormatLoss>) -> Message {
        match loss {
            None => Message::good(done),
            Some((format, loss)) => Message::plain(self.sentences(done, self.sentence(&self.loss(format, loss)))),
        }
    }

    pub fn write_failure(&self, failure: &WriteFailure) -> String {
        match failure {
            WriteFailure::EmptySheet => self.write_empty_sheet(),
            WriteFailure::Clipboard => self.write_no_clipboard(),
            WriteFailure::Format(WriteError::TooLarge(error)) | WriteFailure::TooLargeToExport(error) => {
                self.write_too_large(error.limit(), error.size())
            }
            WriteFailure::Format(_) => self.write_two_in_row(),
            WriteFailure::File(path, error) => self.sentences(self.write_failed(path), self.file_error(error)),
            WriteFailure::Stopped => self.write_stopped(),
            WriteFailure::Misnamed(path, extension) => self.write_misnamed(*extension, path),
            WriteFailure::Exists(path) => self.write_exists(path),
        }
    }

    /// Says how a text was read, and which of its lines were skipped.
    pub fn read_summary(&self, format: &DetectedFormat) -> String {
        let clauses = std::iter::once(self.detected_format(format)).chain(self.passed_over(&format.unexplained));
        self.paragraph(clauses.map(|clause| self.sentence(&clause)))
    }

    pub fn interpretation(&self, interpretation: Interpretation) -> String {
        match interpretation {
            Interpretation::Base(base) => self.ambiguity_counted_from(base as u32),
            Interpretation::Star(Star::Queen) | Interpretation::Regions(false) => self.ambiguity_queens(),
            Interpretation::Star(Star::Blocked) => self.ambiguity_blocked(),
            Interpretation::Regions(true) => self.kind_regions(),
        }
    }

    pub fn read_failure(&self, failure: &ReadFailure) -> String {
        let cause = match &failure.cause {
            ReadFailureCause::EmptyClipboard => self.read_failed_clipboard(),
            ReadFailureCause::Picture(error) => self.sentence(&self.picture_error(*error)),
            ReadFailureCause::File(error) => self.file_error(error),
            ReadFailureCause::NoBoard(_) => self.read_failed_no_board(),
            ReadFailureCause::Class(error) => self.class_error(error),
            ReadFailureCause::Text(error) => self.read_error(error),
            ReadFailureCause::TooLarge(error) => self.read_failed_too_large(error.limit(), error.size()),
        };
        match &failure.path {
            Some(path) => self.sentences(self.read_failed_file(path), cause),
            None => cause,
        }
    }
}
