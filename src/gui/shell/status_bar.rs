//! The status bar. Shows the latest notice, or else the running job with its progress, or else a tip.

use std::time::Duration;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Button, Label, Layout, TextStyle, Ui, Vec2, vec2};

use super::context::UiContext;
use super::widgets;
use crate::gui::action::Action;
use crate::gui::app::App;
use crate::gui::game::Tool;
use crate::gui::message::{Message, Tone};
use crate::gui::notice::Notice;
use crate::gui::screen::{Screen, Tab};
use crate::gui::task::{Activity, Progress};
use crate::i18n::Catalog;

/// In a window narrower than this, the message has two lines.
const WIDE_WINDOW: f32 = 900.0;
/// A job is shown only after running this long, so that short jobs do not flicker.
const ACTIVITY_DELAY: Duration = Duration::from_millis(150);

fn is_wide(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= WIDE_WINDOW
}

pub fn height(ui: &Ui) -> f32 {
    if is_wide(ui) { 34.0 } else { 42.0 }
}

pub fn show(ui: &mut Ui, cx: &mut UiContext) {
    let (app, catalog) = (cx.app, cx.catalog);
    let activity = visible_activity(ui, cx);
    widgets::align_right(ui, |ui| {
        if let Some((_, progress)) = activity {
            cx.control(ui, Button::new(catalog.stop()), Action::Stop);
            progress_bar(ui, cx, progress);
        }
        if let Some(Notice::NoFileChosen(request)) = app.notice() {
            cx.control(ui, Button::new(catalog.file_type_instead()), Action::AskTypedPath(request.clone()));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let message = match (app.notice(), activity) {
                (Some(notice), _) => catalog.notice(notice, app),
                (None, Some((activity, _))) => Message::plain(catalog.activity(activity)),
                (None, None) => Message::plain(catalog.tip(app)),
            };
            if app.notice().is_some() {
                let (_, rect) = ui.allocate_space(Vec2::splat(18.0));
                cx.paint_tone(ui, message.tone, rect);
            }
            message_label(ui, cx, message);
        });
    });
}

fn message_label(ui: &mut Ui, cx: &UiContext, message: Message) {
    let ink = if message.tone == Tone::Plain { cx.colors.text } else { cx.colors.tone(message.tone) };
    let (style, lines) = if is_wide(ui) { (TextStyle::Body, 1) } else { (TextStyle::Small, 2) };
    let mut job = LayoutJob::simple(message.text, style.resolve(ui.style()), ink, ui.available_width());
    job.wrap.max_rows = lines;
    let label = ui.add(Label::new(ui.painter().layout_job(job)));
    // Tips and progress change too often to be spoken.
    if cx.app.notice().is_some() {
        widgets::announce(&label);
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

fn progress_bar(ui: &mut Ui, cx: &UiContext, progress: Progress) {
    const FIGURES_WIDTH: f32 = 130.0;
    if let Some(figures) = cx.catalog.progress(progress) {
        ui.allocate_ui_with_layout(vec2(FIGURES_WIDTH, 20.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(FIGURES_WIDTH);
            widgets::caption(ui, figures);
        });
    }
    cx.progress_bar(ui, progress, if is_wide(ui) { 150.0 } else { 80.0 });
}

impl Catalog {
    pub fn tab(&self, tab: Tab) -> String {
        match tab {
            Tab::Play => self.tab_play(),
            Tab::Puzzles => self.tab_puzzles(),
            Tab::Learn => self.tab_learn(),
        }
    }

    pub fn notice(&self, notice: &Notice, app: &App) -> Message {
        match notice {
            Notice::Refused(refusal) => Message::plain(self.refusal(*refusal, app.scene().labels)),
            Notice::BadSize(sizes) => Message::bad(self.size_refused(*sizes.end(), *sizes.start())),
            Notice::BadSeed => Message::bad(self.seed_refused()),
            Notice::PuzzleSetAside => Message::plain(self.puzzle_set_aside()),
            Notice::BookmarkSet => Message::plain(self.bookmark_set()),
            Notice::BadNumber(number) => Message::bad(self.bad_number(*number)),
            Notice::Read(format) => Message::plain(self.read_summary(format)),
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

    /// A tip on what to do next, shown when there is no notice.
    fn tip(&self, app: &App) -> String {
        let game = app.play().game();
        match app.screen() {
            Screen::Play if app.play().solutions().is_some() => self.status_browsing(),
            Screen::Play if game.is_solved() => self.status_solved(),
            Screen::Play if game.position().queens().is_empty() => self.status_empty(),
            Screen::Play => self.status_playing(),
            Screen::Puzzles if app.puzzles().is_covered() || app.puzzles().game().is_solved() => {
                self.status_paste_puzzle()
            }
            Screen::Puzzles if app.tool() == Tool::Cycle => self.status_cycle(),
            Screen::Puzzles => self.status_puzzle(),
            Screen::List(list) if list.row(0).is_none() => self.status_list_empty(),
            Screen::List(_) => self.status_list(),
            Screen::Editor => self.status_editor(),
            Screen::Class => self.status_class(),
            // An enlarged diagram hides the card that otherwise shows this text.
            Screen::Learn if app.learn().enlarged().is_some() => self.learn_status(app.learn()).text,
            Screen::Learn if app.learn().quiz().is_some() => self.quiz_question(),
            Screen::Learn => self.status_learn(),
        }
    }
}
