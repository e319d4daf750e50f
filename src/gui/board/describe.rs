//! Describes the board to screen readers: every visible square has a name that includes its state.

use eframe::egui::{Response, Role, Sense, Ui, UiBuilder, WidgetInfo, accesskit};
use nqueens::Square;
use nqueens::board::Unit;

use super::geometry::Geometry;
use crate::gui::action::Action;
use crate::gui::game::{BoardAction, Edit};
use crate::gui::shell::UiContext;
use crate::i18n::Catalog;
use crate::picture::{Picture, QueenStyle};

/// With more squares in view, only the one under the cursor is described.
const MAX_DESCRIBED_SQUARES: usize = 33 * 33;

/// Names a square, as in `b4: queen`. The name includes the state because on Linux a screen reader gets nothing else.
pub fn square_name(catalog: &Catalog, picture: &Picture, square: Square) -> String {
    let (name, state) = (picture.labels.square(square), square_state(catalog, picture, square));
    match picture.regions.and_then(|map| map.region(square)).map(Unit::Region) {
        Some(region) => catalog.square_in_region(name, state, catalog.unit(region, picture.labels)),
        None => catalog.square_with_state(name, state),
    }
}

/// Describes what is on a square, as in `queen, in conflict`, `blocked` or `empty, 18 completions`.
fn square_state(catalog: &Catalog, picture: &Picture, square: Square) -> String {
    let is_in_conflict = || picture.shows_conflicts && picture.attacks.is_in_conflict(square);
    let completions = picture.heat.and_then(|heat| heat.counts().get(&square).copied());
    match picture.queen(square) {
        Some(QueenStyle::Player) if is_in_conflict() => catalog.square_queen_in_conflict(),
        Some(QueenStyle::Player) => catalog.square_queen(),
        Some(QueenStyle::Given) if is_in_conflict() => catalog.square_given_queen_in_conflict(),
        Some(QueenStyle::Given) => catalog.square_given_queen(),
        Some(QueenStyle::Solver) => catalog.square_solvers_queen(),
        None if picture.has_faded_queen(square) => catalog.square_faded_queen(),
        None if picture.position.is_blocked(square) => catalog.square_blocked(),
        None if picture.marks.contains(&square) => {
            completions.map_or_else(|| catalog.square_marked(), |count| catalog.square_marked_counted(count))
        }
        None if picture.shows_attacked && picture.attacks.is_attacked(square) => catalog.square_attacked(),
        None => completions.map_or_else(|| catalog.square_empty(), |count| catalog.square_empty_counted(count)),
    }
}

/// Adds an accessibility node for each visible square, and handles a screen reader's clicks on them.
pub fn describe_board(
    ui: &mut Ui,
    board: &Response,
    geometry: &Geometry,
    picture: &Picture,
    cursor: Square,
    cx: &mut UiContext,
) {
    board.widget_info(|| WidgetInfo::labeled(Role::Grid, true, cx.catalog.board_name(picture.size())));
    let id_of = |square: Square| board.id.with(square);
    let node =
        ui.ctx().accesskit_node_builder(board.id, |node| node.set_active_descendant(id_of(cursor).accesskit_id()));
    if node.is_none() {
        // No screen reader is listening.
        return;
    }
    let layout = &geometry.layout;
    let mut squares = Vec::new();
    if layout.rows.len() * layout.columns.len() <= MAX_DESCRIBED_SQUARES {
        squares.extend(layout.squares());
    }
    if !squares.contains(&cursor) {
        squares.push(cursor);
    }
    let cells = ui.new_child(UiBuilder::new().max_rect(geometry.view).accessibility_parent(board.id));
    for square in squares {
        let response = cells.interact(layout.area(square), id_of(square), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, square_name(cx.catalog, picture, square)));
        ui.ctx().accesskit_node_builder(response.id, |node| node.add_action(accesskit::Action::Click));
        let is_pressed = ui.input(|input| input.has_accesskit_action_request(response.id, accesskit::Action::Click));
        cx.act_if(is_pressed, Action::Board(BoardAction::Edit(Edit::Toggle(square))));
    }
}
