//! The message at the foot of the panel: the latest notice, and the running job with its progress. Most of the time
//! there is none.

use std::time::Duration;

use eframe::egui::{RichText, Stroke, StrokeKind, TextStyle, Ui, vec2};

use super::context::UiContext;
use super::status::card_height;
use super::theme::{GAP, RADIUS};
use super::widgets::{self, ROW_PITCH};
use crate::gui::action::Action;
use crate::gui::app::App;
use crate::gui::files::{FileRequest, Subject, WriteOutcome};
use crate::gui::message::{Message, Tone};
use crate::gui::notice::Notice;
use crate::gui::screen::Screen;
use crate::gui::task::{Activity, Progress};
use crate::i18n::Catalog;

/// A job is shown only after running this long, so that short jobs do not flicker.
const ACTIVITY_DELAY: Duration = Duration::from_millis(150);
const MAX_TEXT_HEIGHT: f32 = 130.0;

pub struct Banner {
    message: Message,
    message_height: f32,
    progress: Option<Progress>,
    /// What a typed path would be for, after the system's dialog has given none.
    unanswered: Option<FileRequest>,
}

impl Banner {
    /// The banner to show in a panel of this `width`, if there is anything to say.
    pub fn current(ui: &Ui, cx: &UiContext, width: f32) -> Option<Self> {
        let (app, catalog) = (cx.app, cx.catalog);
        let activity = visible_activity(ui, cx);
        let message = match app.notice() {
            Some(notice) => catalog.notice(notice, app),
            None => Message::plain(catalog.activity(activity?.0)),
        };
        Some(Self {
            message_height: card_height(ui, &message, width).min(MAX_TEXT_HEIGHT),
            message,
            progress: activity.map(|(_, progress)| progress),
            unanswered: if let Some(Notice::NoFileChosen(request)) = app.notice() {
                Some(request.clone())
            } else {
                None
            },
        })
    }

    /// The height that the banner takes, with the gaps above and below it.
    pub fn height(&self) -> f32 {
        let rows = usize::from(self.progress.is_some()) + usize::from(self.unanswered.is_some());
        self.message_height + rows as f32 * ROW_PITCH + 1.5 * GAP
    }

    pub fn show(self, ui: &mut Ui, cx: &mut UiContext) {
        let area = ui.max_rect().shrink2(vec2(0.0, GAP / 2.0)).with_max_y(ui.max_rect().bottom() - GAP);
        let edge = if self.message.tone == Tone::Plain { cx.colors.outline } else { cx.colors.tone(self.message.tone) };
        ui.painter().rect_filled(area, RADIUS, cx.colors.well);
        let card = cx.card(&mut widgets::child(ui, "message", area), &self.message, self.message_height);
        ui.painter().rect_stroke(area, RADIUS, Stroke::new(1.0, edge), StrokeKind::Inside);
        // Progress changes too often to be spoken.
        if cx.app.notice().is_some() {
            widgets::announce(&card);
        }

        let ui = &mut widgets::child(ui, "buttons", area.with_min_y(card.rect.bottom()).shrink2(vec2(GAP, 0.0)));
        if let Some(request) = self.unanswered {
            cx.button(ui, cx.catalog.file_type_instead(), Action::AskTypedPath(request));
        }
        if let Some(progress) = self.progress {
            widgets::row(ui, |ui| progress_row(ui, cx, progress, Action::Stop));
        }
    }
}

/// A Stop button that does `stop`, a bar, and the figures that are known.
pub fn progress_row(ui: &mut Ui, cx: &mut UiContext, progress: Progress, stop: Action) {
    cx.button(ui, cx.catalog.stop(), stop);
    let figures = cx.catalog.progress(progress);
    let share = if figures.is_some() { 0.3 } else { 1.0 };
    cx.progress_bar(ui, progress, (share * ui.available_width()).floor());
    if let Some(figures) = figures {
        let font = widgets::fitting_font(ui, &figures, TextStyle::Small, ui.available_width());
        ui.label(RichText::new(figures).font(font).weak());
    }
}

fn visible_activity(ui: &Ui, cx: &UiContext) -> Option<(Activity, Progress)> {
    let id = ui.scope_id().with("busy since");
    // Play's panel shows the progress of its count itself.
    let is_in_panel = |activity| activity == Activity::Counting && matches!(cx.app.screen(), Screen::Play);
    let Some(activity) = cx.app.activity().filter(|&(activity, _)| !is_in_panel(activity)) else {
        ui.data_mut(|data| data.remove::<f64>(id));
        return None;
    };
    let now = ui.input(|input| input.time);
    let busy_since = ui.data_mut(|data| *data.get_temp_mut_or(id, now));
    // Repainting also animates the bar of a job whose progress is unknown.
    ui.ctx().request_repaint_after(ACTIVITY_DELAY / 3);
    (now - busy_since >= ACTIVITY_DELAY.as_secs_f64()).then_some(activity)
}

impl Catalog {
    pub fn notice(&self, notice: &Notice, app: &App) -> Message {
        match notice {
            Notice::Refused(refusal) => Message::plain(self.refusal(*refusal, app.scene().labels)),
            Notice::BadSize(sizes) => Message::bad(self.size_refused(*sizes.end(), *sizes.start())),
            Notice::BadSeed => Message::bad(self.seed_refused()),
            Notice::PuzzleSetAside => Message::plain(self.puzzle_set_aside()),
            Notice::BookmarkSet => Message::plain(self.bookmark_set()),
            Notice::BadNumber(number) => Message::bad(self.bad_number(*number)),
            Notice::Read(format) => Message::plain(self.read_summary(format)),
            Notice::Written(outcome @ WriteOutcome::Copied(request, _))
                if request.subject == Subject::PuzzleCode
                    && let Some(flaw) = app.visible_round().and_then(|round| self.puzzle_flaw(&round.puzzle)) =>
            {
                Message::hint(self.sentences(self.write_outcome(outcome).text, flaw))
            }
            Notice::Written(outcome) => self.write_outcome(outcome),
            Notice::NoFileChosen(_) => Message::plain(self.file_none_chosen()),
        }
    }

    pub fn activity(&self, activity: Activity) -> String {
        match activity {
            Activity::Reading => self.busy_reading(),
            Activity::Writing => self.busy_writing(),
            Activity::Exporting { written } => self.busy_exporting(written),
            Activity::Solving { number: Some(number) } => self.solutions_seeking(number),
            Activity::Solving { number: None } => self.solutions_searching(),
            Activity::Counting => self.busy_counting(),
            Activity::Replaying => self.busy_replaying(),
            Activity::Comparing => self.busy_comparing(),
            Activity::Hinting => self.busy_hinting(),
            Activity::Checking => self.check_running(),
            Activity::CountingSquares => self.busy_counting_squares(),
            Activity::MakingPuzzle => self.busy_making_puzzle(),
        }
    }

    /// Formats progress as `37%, 12 min left`, leaving out what is unknown.
    pub fn progress(&self, progress: Progress) -> Option<String> {
        let percent = (100.0 * progress.done?) as u32;
        Some(match progress.seconds_left {
            Some(seconds) => self.progress_share_and_time(percent, self.estimated_time(seconds)),
            None => self.progress_share(percent),
        })
    }
}
