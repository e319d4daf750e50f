//! Boards in and out of the window: paste, open, copy and export.

mod dialog;
mod preview;
mod read;
mod request;
#[cfg(test)]
mod tests;
mod text;
mod transfers;
mod write;

pub use dialog::export_dialog;
pub use preview::ExportChoice;
pub use read::{Ambiguity, Input, ReadContext, ReadFailure, ReadFailureCause, ReadOutcome};
pub use request::{
    ClipboardError, Content, Desktop, Destination, Export, ExportFormat, ExportRequest, FileChoice, FileRequest,
    SolutionList, Subject,
};
pub use transfers::{TransferEvent, Transfers};
pub use write::{LargeExport, WriteFailure, WriteOutcome, check_content};
