//! The pane that shows the code. The line that decided the last step is highlighted, and the other lines that the step
//! ran through are marked.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    Align, Align2, Button, FontId, Layout, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, TextStyle, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::program::{CodeLanguage, SampleProgram, visited_lines};
use crate::gui::action::Action;
use crate::gui::files::{ExportFormat, ExportRequest, Subject};
use crate::gui::shell::theme::{GAP, MIN_PROJECTED_TEXT, RADIUS};
use crate::gui::shell::{UiContext, widgets};

/// Line heights, as multiples of the font size. Lines move closer together only if that avoids scrolling.
const MIN_LINE_SPACING: f32 = 1.05;
const DEFAULT_LINE_SPACING: f32 = 1.6;
const MENU_HEIGHT: f32 = 24.0;
const CODE_MARGIN: Vec2 = vec2(12.0, 6.0);

/// Fills `ui` with the code. Code that does not fit scrolls, and follows its highlighted line.
pub fn show(ui: &mut Ui, cx: &mut UiContext) {
    let (learn, catalog, colors) = (cx.app.learn(), cx.catalog, cx.colors);
    let mut visited = visited_lines(learn.setup(), learn.run());
    let lines = match cx.app.program() {
        Some(program) => {
            visited = visited.into_iter().map(|line| program.lines[line]).collect();
            program.shown_lines()
        }
        None => catalog.pseudocode(learn.setup()).lines().map(str::to_owned).collect(),
    };
    let current = visited.last().copied();

    let area = ui.max_rect();
    let inner = area.shrink2(CODE_MARGIN);
    let max_height = (inner.height() / lines.len() as f32).floor();
    let fitting = |line: &String| widgets::fitting_font(ui, line, TextStyle::Monospace, inner.width()).size;
    let size = lines.iter().map(fitting).fold(max_height / 1.25, f32::min).floor().max(MIN_PROJECTED_TEXT);
    let default_height = (DEFAULT_LINE_SPACING * size).floor();
    let height = if max_height >= MIN_LINE_SPACING * size { max_height.min(default_height) } else { default_height };
    ui.painter().rect(area, RADIUS, colors.panel, Stroke::new(1.0, colors.line), StrokeKind::Inside);
    ScrollArea::vertical().id_salt("code").auto_shrink(false).show(ui, |ui| {
        let extent = vec2(area.width(), height * lines.len() as f32 + 2.0 * CODE_MARGIN.y);
        let (rect, response) = ui.allocate_exact_size(extent, Sense::hover());
        response.widget_info(|| {
            let name = current.map_or_else(|| catalog.code_finished(), |i| catalog.code_current_line(lines[i].trim()));
            WidgetInfo::labeled(Role::Label, true, name)
        });
        let previous = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(response.id), current));
        for (index, text) in lines.iter().enumerate() {
            let corner = rect.min + vec2(0.0, CODE_MARGIN.y + index as f32 * height);
            let line = Rect::from_min_size(corner, vec2(extent.x, height));
            let is_current = current == Some(index);
            if visited.contains(&index) {
                let fill = if is_current { colors.selected } else { colors.panel.lerp_to_gamma(colors.selected, 0.35) };
                ui.painter().rect_filled(line, 0.0, fill);
                let marker_width = if is_current { 5.0 } else { 2.0 };
                ui.painter().rect_filled(line.with_max_x(line.left() + marker_width), 0.0, colors.accent_ink);
            }
            if is_current && current != previous {
                ui.scroll_to_rect_animation(line, None, ScrollAnimation::none());
            }
            let color = if visited.contains(&index) { colors.text } else { colors.weak_text };
            let start = line.left_center() + vec2(CODE_MARGIN.x, 0.0);
            ui.painter().text(start, Align2::LEFT_CENTER, text, FontId::monospace(size), color);
        }
    });
    if SampleProgram::new(learn.setup(), CodeLanguage::Python).is_some() {
        language_menu(ui, cx, area.shrink(GAP - 2.0));
    }
}

/// The menu of code languages, in the bottom right corner of `area`, where the last lines are short.
fn language_menu(ui: &mut Ui, cx: &mut UiContext, area: Rect) {
    let (chosen, catalog) = (cx.app.settings().learn_code, cx.catalog);
    let name = |language| match language {
        CodeLanguage::Pseudocode => catalog.code_pseudocode(),
        CodeLanguage::Python => "Python".to_owned(),
        CodeLanguage::C => "C".to_owned(),
    };
    let mut corner = ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::right_to_left(Align::Max)));
    corner.spacing_mut().button_padding = vec2(6.0, 0.0);
    corner.spacing_mut().interact_size.y = MENU_HEIGHT;
    let text = RichText::new(name(chosen)).size(MIN_PROJECTED_TEXT);
    MenuButton::from_button(widgets::menu_button(text).min_size(vec2(0.0, MENU_HEIGHT))).ui(&mut corner, |ui| {
        for language in [CodeLanguage::Pseudocode, CodeLanguage::Python, CodeLanguage::C] {
            if ui.radio(language == chosen, name(language)).clicked() {
                cx.change_settings(|settings| settings.learn_code = language);
            }
        }
        ui.separator();
        let request = ExportRequest::copy(Subject::Program, ExportFormat::Text);
        cx.control(ui, Button::new(catalog.code_copy()), Action::Export(request));
    });
}
