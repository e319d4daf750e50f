//! Boards in and out of the window: paste, open, copy and export.

mod read;
mod request;
#[cfg(test)]
mod tests;
mod text;
mod transfers;
mod write;

pub use read::{Ambiguity, Input, ReadContext, ReadFailure, ReadFailureCause, ReadOutcome};
pub use request::{
    ClipboardError, Content, Desktop, Destination, Export, ExportFormat, ExportRequest, FileChoice, FileRequest,
    SolutionList, Subject,
};
pub use transfers::{TransferEvent, Transfers};
pub use write::{LargeExport, WriteFailure, WriteOutcome, check_content};
