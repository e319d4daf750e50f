//! The pseudocode, with the line of the last step lit.

use eframe::egui::{Align2, Rect, Role, Sense, TextStyle, Ui, WidgetInfo, vec2};
use nqueens::solver::{By, Step, Stepper};

use crate::ui::theme::{Colors, RADIUS};

const BY_ROWS: [&str; 7] = [
    "solve(row):",
    "  if row = N: report; return",
    "  for col in 0 to N-1:",
    "    if attacked(row, col): skip",
    "    board[row][col] = 1",
    "    solve(row + 1)",
    "    board[row][col] = 0",
];

const BY_COLUMNS: [&str; 7] = [
    "solve(col):",
    "  if col = N: report; return",
    "  for row in 0 to N-1:",
    "    if attacked(row, col): skip",
    "    rows[col] = row",
    "    solve(col + 1)",
    "    rows[col] = none",
];

pub fn show(ui: &mut Ui, stepper: &Stepper) {
    let (colors, lines) = (Colors::of(ui), if stepper.by() == By::Row { BY_ROWS } else { BY_COLUMNS });
    let lit = match stepper.last() {
        _ if stepper.is_finished() => None,
        None => Some(0),
        Some(Step::Solution) => Some(1),
        Some(Step::Reject(_)) => Some(3),
        Some(Step::Place(_)) => Some(4),
        Some(Step::Backtrack(_)) => Some(6),
    };
    let mut font = TextStyle::Monospace.resolve(ui.style());
    font.size = font.size.min(((ui.available_width() - 20.0) / (0.61 * 31.0)).floor());
    let height = (1.3 * font.size).round();
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height * lines.len() as f32 + 10.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("Current line: {}", lit.map_or("none", |lit| lines[lit].trim())))
    });
    ui.painter().rect_filled(rect, RADIUS, colors.well);
    for (index, text) in lines.into_iter().enumerate() {
        let line = Rect::from_min_size(rect.min + vec2(0.0, 5.0 + index as f32 * height), vec2(rect.width(), height));
        if lit == Some(index) {
            ui.painter().rect_filled(line, 0.0, colors.selected);
            ui.painter().rect_filled(line.with_max_x(line.left() + 4.0), 0.0, colors.accent_ink);
        }
        let ink = if lit == Some(index) { colors.text } else { colors.quiet };
        ui.painter().text(line.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, text, font.clone(), ink);
    }
}
