//! The chart of a local search. A click on it leads to that step.

use eframe::egui::{Role, Sense, TextStyle, Ui, WidgetInfo};

use crate::app::{Action, LearnAction};
use crate::picture::Chart;
use crate::ui::figures;
use crate::ui::pass::Pass;

pub fn show(ui: &mut Ui, pass: &mut Pass) {
    let (words, room) = (pass.words, ui.max_rect());
    let type_size = TextStyle::Small.resolve(ui.style()).size;
    let Some(chart) = Chart::of(pass.app.learn().run(), words.costs_title(), figures::area(room), type_size) else {
        return;
    };
    figures::paint(ui, pass.art, chart.figures(pass.colors.board), room, None);

    let response = ui.interact(room, ui.scope_id().with("costs"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words.costs_title()));
    let Some(pointer) = response.hover_pos() else { return };
    let distance = |sample: &(u64, u32)| (chart.point(*sample)[0] - pointer.x).abs();
    if let Some(&(step, cost)) = chart.samples.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        pass.act_if(response.clicked(), Action::Learn(LearnAction::ToStep(step)));
        response.on_hover_text_at_pointer(words.costs_sample(cost, step));
    }
}
