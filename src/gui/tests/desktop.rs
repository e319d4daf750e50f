//! A desktop that the tests control.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::Result;
use chrono::{NaiveDate, TimeDelta};

use crate::gui::files::{ClipboardError, Desktop, FileChoice, FileRequest, Input};
use crate::i18n::Catalog;
use crate::picture::Bitmap;

/// A stand-in for the operating system. By default it has a clipboard, and no file dialog.
#[derive(Default)]
pub struct TestDesktop {
    days_passed: AtomicI64,
    seeds_given: AtomicU64,
    clipboard: Mutex<Option<Input>>,
    is_clipboard_broken: AtomicBool,
    next_dialog: Mutex<Option<Receiver<FileChoice>>>,
}

impl TestDesktop {
    pub fn copied_text(&self) -> String {
        if let Some(Input::Pasted(text)) = self.paste() { text } else { String::new() }
    }

    pub fn set_clipboard(&self, contents: Input) {
        *self.clipboard.lock().unwrap() = Some(contents);
    }

    pub fn advance_days(&self, days: i64) {
        self.days_passed.fetch_add(days, Ordering::Relaxed);
    }

    pub fn break_clipboard(&self) {
        self.is_clipboard_broken.store(true, Ordering::Relaxed);
    }

    /// Lets the next file dialog open. It stays open until its answer is sent through the returned sender.
    pub fn expect_file_dialog(&self) -> Sender<FileChoice> {
        let (sender, receiver) = mpsc::channel();
        *self.next_dialog.lock().unwrap() = Some(receiver);
        sender
    }

    fn check_clipboard(&self) -> Result<(), ClipboardError> {
        if self.is_clipboard_broken.load(Ordering::Relaxed) { Err(ClipboardError) } else { Ok(()) }
    }
}

impl Desktop for TestDesktop {
    /// Every test starts on the same Monday.
    fn today(&self) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 1, 4).unwrap() + TimeDelta::days(self.days_passed.load(Ordering::Relaxed))
    }

    /// The seeds count up from 0, so that a test gets the same puzzles on every run.
    fn random_seed(&self) -> u64 {
        self.seeds_given.fetch_add(1, Ordering::Relaxed)
    }

    fn choose_file(&self, _: &FileRequest, _: &Catalog) -> FileChoice {
        let dialog = self.next_dialog.lock().unwrap().take();
        dialog.map_or(FileChoice::NoDialog, |answer| answer.recv().unwrap_or(FileChoice::Nothing))
    }

    fn copy_text(&self, text: String) -> Result<(), ClipboardError> {
        self.check_clipboard()?;
        self.set_clipboard(Input::Pasted(text));
        Ok(())
    }

    fn copy_picture(&self, _: Bitmap) -> Result<(), ClipboardError> {
        self.check_clipboard()
    }

    fn paste(&self) -> Option<Input> {
        self.clipboard.lock().unwrap().clone()
    }
}
