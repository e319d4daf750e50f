//! The code. The line that decided the last step is lit, and the lines that the step ran through are marked.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    Align, Align2, Button, FontId, Layout, Rect, RichText, Role, ScrollArea, Sense, TextStyle, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::program::{CodeLanguage, Program, visited};
use crate::gui::action::Action;
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::shell::theme::RADIUS;
use crate::gui::shell::{UiContext, widgets};

/// In points. Rather than in smaller type, the code scrolls, and follows its lit line.
const SMALLEST_TYPE: f32 = 14.0;
/// As multiples of the type's size. Lines close up only if that spares the scrolling.
const CLOSEST_SPACING: f32 = 1.05;
const USUAL_SPACING: f32 = 1.45;
const MENU_HEIGHT: f32 = 20.0;
const PADDING: Vec2 = vec2(10.0, 4.0);

/// It fills `ui`.
pub fn show(ui: &mut Ui, cx: &mut UiContext) {
    let (learn, catalog, colors) = (cx.app.learn(), cx.catalog, cx.colors);
    let mut visited = visited(learn.setup(), learn.run());
    let lines = match cx.app.program() {
        Some(program) => {
            visited = visited.into_iter().map(|line| program.line_for(line)).collect();
            program.shown()
        }
        None => catalog.code(learn.setup()).lines().map(str::to_owned).collect(),
    };
    let lit = visited.last().copied();

    let room = ui.max_rect();
    let inner = room.shrink2(PADDING);
    let height_of_one = (inner.height() / lines.len() as f32).floor();
    let fitting = |line: &String| widgets::fitting_font(ui, line, TextStyle::Monospace, inner.width()).size;
    let size = lines.iter().map(fitting).fold(height_of_one / 1.25, f32::min).floor().max(SMALLEST_TYPE);
    let usual = (USUAL_SPACING * size).floor();
    let height = if height_of_one >= CLOSEST_SPACING * size { height_of_one.min(usual) } else { usual };
    ui.painter().rect_filled(room, RADIUS, colors.well);
    ScrollArea::vertical().id_salt("code").auto_shrink(false).show(ui, |ui| {
        let extent = vec2(room.width(), height * lines.len() as f32 + 2.0 * PADDING.y);
        let (rect, response) = ui.allocate_exact_size(extent, Sense::hover());
        response.widget_info(|| {
            let name = lit.map_or_else(|| catalog.code_finished(), |lit| catalog.code_current_line(lines[lit].trim()));
            WidgetInfo::labeled(Role::Label, true, name)
        });
        let lit_before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(response.id), lit));
        for (index, text) in lines.iter().enumerate() {
            let line =
                Rect::from_min_size(rect.min + vec2(0.0, PADDING.y + index as f32 * height), vec2(extent.x, height));
            let is_lit = lit == Some(index);
            if visited.contains(&index) {
                let fill = if is_lit { colors.selected } else { colors.well.lerp_to_gamma(colors.selected, 0.3) };
                ui.painter().rect_filled(line, 0.0, fill);
                ui.painter().rect_filled(
                    line.with_max_x(line.left() + if is_lit { 5.0 } else { 2.0 }),
                    0.0,
                    colors.accent_ink,
                );
            }
            if is_lit && lit != lit_before {
                ui.scroll_to_rect_animation(line, None, ScrollAnimation::none());
            }
            let ink = if visited.contains(&index) { colors.text } else { colors.quiet };
            ui.painter().text(
                line.left_center() + vec2(PADDING.x, 0.0),
                Align2::LEFT_CENTER,
                text,
                FontId::monospace(size),
                ink,
            );
        }
    });
    if Program::of(learn.setup(), CodeLanguage::Python).is_some() {
        languages(ui, cx, room.shrink(2.0));
    }
}

/// A menu in the corner of `room`, where the first lines are short.
fn languages(ui: &mut Ui, cx: &mut UiContext, room: Rect) {
    let (chosen, catalog) = (cx.app.settings().learn_code, cx.catalog);
    let name = |language| match language {
        CodeLanguage::Pseudocode => catalog.code_pseudocode(),
        CodeLanguage::Python => "Python".to_owned(),
        CodeLanguage::C => "C".to_owned(),
    };
    let mut corner = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::right_to_left(Align::Min)));
    corner.spacing_mut().button_padding = vec2(6.0, 0.0);
    corner.spacing_mut().interact_size.y = MENU_HEIGHT;
    let text = RichText::new(name(chosen)).size(SMALLEST_TYPE);
    MenuButton::from_button(widgets::menu_button(text).min_size(vec2(0.0, MENU_HEIGHT))).ui(&mut corner, |ui| {
        for language in [CodeLanguage::Pseudocode, CodeLanguage::Python, CodeLanguage::C] {
            if ui.radio(language == chosen, name(language)).clicked() {
                cx.change_settings(|settings| settings.learn_code = language);
            }
        }
        ui.separator();
        cx.control(
            ui,
            Button::new(catalog.code_copy()),
            Action::Export(ExportRequest::copy(Subject::Program, ExportFormat::Text)),
        );
    });
}
