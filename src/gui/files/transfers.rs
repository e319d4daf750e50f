//! The reads, writes and file dialogs that are under way.

use std::path::PathBuf;
use std::sync::Arc;

use super::read::{self, Input, ReadContext, ReadEvent, ReadOutcome};
use super::request::{Content, Desktop, Export, FileChoice, FileRequest};
use super::write::{self, LargeExport, WriteEvent, WriteOutcome, WriteResult};
use crate::gui::task::{Activity, Job, Progress, Reporter, Workers};
use crate::i18n::Catalog;

/// Something that has ended since the last poll.
pub enum TransferEvent {
    Chosen(FileRequest, FileChoice),
    Read(Box<ReadOutcome>),
    Written(WriteOutcome),
}

pub struct Transfers {
    /// A new read replaces the previous one, whereas every write has to finish.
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

    pub fn read(&mut self, input: Input, context: ReadContext) {
        self.reading_progress = Progress::default();
        let desktop = Arc::clone(&self.desktop);
        self.reading = self.workers.spawn(move |reporter| read::read(input, context, desktop.as_ref(), reporter));
    }

    pub fn copy(&mut self, export: Export) {
        self.write(Activity::Writing, move |desktop, reporter| write::copy(&export, desktop, &reporter.limit));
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
            Content::Worksheet { .. } => Activity::MakingPuzzle,
            _ => Activity::Writing,
        };
        self.write(activity, move |_, reporter| write::save(export.content, path, reporter));
    }

    pub fn export_anyway(&mut self, LargeExport { list, format, path, size }: LargeExport) {
        let total = size.map(|size| size.boards);
        self.write(Activity::Exporting { written: 0 }, move |_, reporter| {
            write::export_all(&list, format, path, total, reporter)
        });
    }

    /// Stops reading and cancels the writes. A write may finish all the same, so each is kept until it has reported.
    pub fn stop(&mut self) {
        self.reading.stop();
        for write in &self.writes {
            write.job.cancel();
        }
    }

    /// Waits for every write to end. An export of all solutions may never end, so it is cancelled first.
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
        if let Some((request, choice)) = self.choosing.take_messages().pop() {
            self.choosing.stop();
            events.push(TransferEvent::Chosen(request, choice));
        }
        for event in self.reading.take_messages() {
            match event {
                ReadEvent::Progress(progress) => self.reading_progress = progress,
                ReadEvent::Done(outcome) => events.push(TransferEvent::Read(outcome)),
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
        work: impl FnOnce(&dyn Desktop, &Reporter<WriteEvent>) -> WriteResult + Send + 'static,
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
        match self.job.take_messages().pop()? {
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
