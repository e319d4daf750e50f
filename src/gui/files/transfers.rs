//! The reads, writes and file dialogs that are under way.

use std::path::PathBuf;
use std::sync::Arc;

use chrono::NaiveDate;

use super::read::{self, Arrival, Expectation, Input, ReadEvent};
use super::request::{Content, Desktop, Export, FileChoice, FileRequest};
use super::write::{self, LargeExport, WriteEvent, WriteOutcome, Written};
use crate::gui::task::{Activity, Job, Progress, Reporter, Workers};
use crate::i18n::Catalog;

/// Something that has ended since the last poll.
pub enum TransferEvent {
    Chosen(FileRequest, FileChoice),
    Read(Box<Arrival>),
    Written(WriteOutcome),
}

pub struct Transfers {
    /// Only the latest text matters, while every write has to finish.
    reading: Job<ReadEvent>,
    reading_progress: Progress,
    writes: Vec<Write>,
    choosing: Job<(FileRequest, FileChoice)>,
    desktop: Arc<dyn Desktop>,
    workers: Workers,
}

struct Write {
    job: Job<WriteEvent>,
    activity: Activity,
    progress: Progress,
}

impl Transfers {
    pub fn new(desktop: Arc<dyn Desktop>, workers: &Workers) -> Self {
        Self {
            reading: Job::default(),
            reading_progress: Progress::default(),
            writes: Vec::new(),
            choosing: Job::default(),
            desktop,
            workers: workers.clone(),
        }
    }

    pub fn activity(&self) -> Option<(Activity, Progress)> {
        if self.reading.is_running() {
            return Some((Activity::Reading, self.reading_progress));
        }
        self.writes.first().map(|write| (write.activity, write.progress))
    }

    pub fn is_writing(&self) -> bool {
        !self.writes.is_empty()
    }

    /// Whether the system's file dialog has yet to answer.
    pub fn is_choosing(&self) -> bool {
        self.choosing.is_running()
    }

    pub fn read(&mut self, input: Input, expectation: Expectation) {
        self.reading_progress = Progress::default();
        self.reading = self.workers.spawn(move |reporter| read::read(input, expectation, reporter));
    }

    pub fn today(&self) -> NaiveDate {
        self.desktop.today()
    }

    pub fn copy(&mut self, export: Export) {
        self.write(Activity::Writing, move |desktop, _| write::copy(&export, desktop));
    }

    pub fn choose_file(&mut self, request: FileRequest, catalog: Arc<Catalog>) {
        let desktop = Arc::clone(&self.desktop);
        self.choosing = self.workers.spawn(move |reporter| {
            let choice = desktop.choose_file(&request, &catalog);
            reporter.send((request, choice));
        });
    }

    pub fn save(&mut self, export: Export, path: PathBuf) {
        let activity = match export.content {
            Content::Solutions(..) => Activity::Exporting { written: 0 },
            Content::Worksheet(..) => Activity::MakingPuzzle,
            _ => Activity::Writing,
        };
        self.write(activity, move |_, reporter| write::save(export.content, path, reporter));
    }

    pub fn export_anyway(&mut self, LargeExport { list, format, path, bulk }: LargeExport) {
        let total = bulk.map(|bulk| bulk.boards);
        self.write(Activity::Exporting { written: 0 }, move |_, reporter| {
            write::export_all(&list, format, path, total, reporter)
        });
    }

    /// A write may be past stopping, so each stays to report what really came of it.
    pub fn stop(&mut self) {
        self.reading.stop();
        for write in &self.writes {
            write.job.cancel();
        }
    }

    /// Waits for every write to end. An export may take for ever, so it is stopped.
    pub fn finish(&mut self) {
        for write in &self.writes {
            if let Activity::Exporting { .. } = write.activity {
                write.job.cancel();
            }
        }
        for write in self.writes.drain(..) {
            write.job.wait();
        }
    }

    pub fn poll(&mut self) -> Vec<TransferEvent> {
        let mut events = Vec::new();
        if let Some((request, choice)) = self.choosing.messages().pop() {
            self.choosing.stop();
            events.push(TransferEvent::Chosen(request, choice));
        }
        for news in self.reading.messages() {
            match news {
                ReadEvent::Progress(progress) => self.reading_progress = progress,
                ReadEvent::Done(arrival) => events.push(TransferEvent::Read(arrival)),
            }
        }
        for write in &mut self.writes {
            events.extend(write.poll().map(TransferEvent::Written));
        }
        self.writes.retain(|write| write.job.is_running());
        events
    }

    fn write(
        &mut self,
        activity: Activity,
        work: impl FnOnce(&dyn Desktop, &Reporter<WriteEvent>) -> Written + Send + 'static,
    ) {
        let desktop = Arc::clone(&self.desktop);
        let job = self.workers.spawn(move |reporter| {
            let outcome = work(desktop.as_ref(), reporter).unwrap_or_else(WriteOutcome::Failed);
            reporter.send(WriteEvent::Done(outcome));
        });
        self.writes.push(Write { job, activity, progress: Progress::default() });
    }
}

impl Write {
    fn poll(&mut self) -> Option<WriteOutcome> {
        match self.job.messages().pop()? {
            WriteEvent::Exporting { written, progress } => {
                self.activity = Activity::Exporting { written };
                self.progress = progress;
                None
            }
            WriteEvent::Done(outcome) => {
                self.job.stop();
                Some(outcome)
            }
        }
    }
}
