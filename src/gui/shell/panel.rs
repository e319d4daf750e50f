//! The parts that every screen's panel is made of, from the top: the size or a title, the main buttons, the headline
//! (in `status.rs`), the next steps, and the footer.

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Frame, PopupCloseBehavior, RichText, Ui, Vec2, vec2};
use nqueens::Size;
use nqueens::numerals::grouped;

use super::context::UiContext;
use super::theme::{self, BODY_TEXT, CONTROL_HEIGHT, GAP, MAIN_BUTTON_HEIGHT};
use super::widgets;
use crate::gui::action::Action;
use crate::gui::command::{Command, MenuGroup, commands_in};
use crate::gui::game::GesturePhase;

const SIZE_BOX_WIDTH: f32 = 54.0;
/// The least share of the row that each of the buttons beside the first takes.
const SIDE_BUTTON_SHARE: f32 = 0.27;

/// One of the buttons at the top of a panel, or one of the next steps.
pub struct PanelButton {
    label: String,
    action: Action,
    tip: Option<String>,
    is_accented: bool,
}

impl PanelButton {
    pub fn new(label: String, action: Action) -> Self {
        Self { label, action, tip: None, is_accented: false }
    }

    /// Marks the one button of a screen that is the main thing to do.
    pub fn accented(self) -> Self {
        Self { is_accented: true, ..self }
    }

    pub fn with_tip(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    fn show(self, ui: &mut Ui, cx: &mut UiContext, size: Vec2) {
        let font = widgets::shrink_to_fit(ui, &self.label, theme::bold(BODY_TEXT), size.x - GAP);
        let text = RichText::new(self.label).font(font);
        let response = if self.is_accented {
            cx.accented_button(ui, text, size, self.action)
        } else {
            cx.control(ui, widgets::button(text).min_size(size), self.action)
        };
        if let Some(tip) = self.tip {
            response.on_hover_text(tip);
        }
    }

    fn natural_width(&self, ui: &Ui) -> f32 {
        widgets::text_width(ui, &self.label, theme::bold(BODY_TEXT)) + 2.0 * GAP
    }
}

/// Whether the panel has height to spare for tips and other extras.
pub fn is_tall_window(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() >= 650.0
}

/// The first row of a panel whose board has a size to choose: a label, a slider and a box.
pub fn size_row(ui: &mut Ui, cx: &mut UiContext) {
    let (size, catalog) = (cx.app.size(), cx.catalog);
    let sizes = *cx.app.allowed_sizes().start()..=Size::MAX_COUNTED.get().min(*cx.app.allowed_sizes().end());
    widgets::row(ui, |ui| {
        ui.label(RichText::new(catalog.size_label()).font(theme::bold(BODY_TEXT)));
        ui.spacing_mut().slider_width = ui.available_width() - SIZE_BOX_WIDTH - GAP;
        let mut side = size.get().clamp(*sizes.start(), *sizes.end());
        let slider = widgets::slider(ui, &catalog.size_slider(), &mut side, sizes);
        cx.act_if(slider.drag_started(), Action::Gesture(GesturePhase::Begin));
        cx.act_if(slider.changed(), Action::Resize(Size::clamped(side)));
        cx.act_if(slider.drag_stopped(), Action::Gesture(GesturePhase::End));
        if let Some(text) = widgets::number_box(ui, &catalog.size_box(), &grouped(size), SIZE_BOX_WIDTH) {
            cx.act(Action::TypeSize(text));
        }
    });
}

/// The second row of a panel, with a line under it. The first button takes the room that the others leave.
pub fn main_buttons<const N: usize>(ui: &mut Ui, cx: &mut UiContext, buttons: [PanelButton; N]) {
    let room = ui.available_width() - (N - 1) as f32 * GAP;
    let (narrowest, widest) = ((SIDE_BUTTON_SHARE * room).floor(), (room / N as f32).floor());
    let mut widths = buttons.each_ref().map(|button| button.natural_width(ui).clamp(narrowest, widest));
    widths[0] = room - widths[1..].iter().sum::<f32>();
    button_row(ui, cx, buttons.into_iter().zip(widths), MAIN_BUTTON_HEIGHT);
    ui.separator();
}

/// A row with at most two buttons, for what the headline leads to. It keeps its height when it is empty.
pub fn next_steps(ui: &mut Ui, cx: &mut UiContext, buttons: Vec<PanelButton>) {
    let room = ui.available_width();
    let half = ((room - GAP) / 2.0).floor();
    let width = match &buttons[..] {
        [only] => only.natural_width(ui).clamp(half, room),
        _ => half,
    };
    button_row(ui, cx, buttons.into_iter().map(|button| (button, width)), CONTROL_HEIGHT);
}

fn button_row(ui: &mut Ui, cx: &mut UiContext, buttons: impl Iterator<Item = (PanelButton, f32)>, height: f32) {
    widgets::slot(ui, height, |ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        ui.horizontal(|ui| buttons.for_each(|(button, width)| button.show(ui, cx, vec2(width, height))));
    });
}

/// A footer with Undo, Redo and Clear at the left, and the menu of `options` at the right.
pub fn history_footer(ui: &mut Ui, cx: &mut UiContext, options: fn(&mut Ui, &mut UiContext)) {
    for command in commands_in(MenuGroup::History) {
        footer_button(ui, cx, command);
    }
    options_menu(ui, cx, PopupCloseBehavior::CloseOnClick, options);
}

pub fn footer_button(ui: &mut Ui, cx: &mut UiContext, command: &Command) {
    cx.command_control(ui, widgets::button((command.label)(cx.catalog)).frame_when_inactive(false), command);
}

/// The menu at the right end of a footer.
pub fn options_menu(ui: &mut Ui, cx: &mut UiContext, closes: PopupCloseBehavior, options: fn(&mut Ui, &mut UiContext)) {
    widgets::align_right(ui, |ui| {
        let button = widgets::menu_button(cx.catalog.options()).frame_when_inactive(false);
        MenuButton::from_button(button).config(MenuConfig::new().close_behavior(closes)).ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            Frame::new().inner_margin(GAP / 2.0).show(ui, |ui| options(ui, cx));
        });
    });
}
