//! The board for screen readers: every square in view has a name that gives its state.

use eframe::egui::{Response, Role, Sense, Ui, UiBuilder, WidgetInfo, accesskit};
use nqueens::Square;
use nqueens::board::Unit;

use super::geometry::Geometry;
use crate::gui::action::Action;
use crate::gui::game::{BoardAction, Edit};
use crate::gui::shell::Pass;
use crate::i18n::Catalog;
use crate::picture::{Picture, QueenStyle};

/// With more squares in view, only the one under the cursor is described.
const MOST_SQUARES: usize = 33 * 33;

/// `b4: queen`. On Linux a screen reader gets nothing of a square but its name, so that holds the state too.
pub fn name(words: &Catalog, picture: &Picture, square: Square) -> String {
    let (name, state) = (picture.labels.square(square), state(words, picture, square));
    match picture.regions.and_then(|map| map.region(square)).map(Unit::Region) {
        Some(region) => words.square_in_region(name, state, words.unit(region, picture.labels)),
        None => words.square_with_state(name, state),
    }
}

/// `queen, in conflict`, `blocked`, `empty, 18 completions`.
fn state(words: &Catalog, picture: &Picture, square: Square) -> String {
    let is_in_conflict = || picture.shows_conflicts && picture.attacks.is_in_conflict(square);
    let completions = picture.heat.and_then(|heat| heat.counts().get(&square).copied());
    match picture.queen(square) {
        Some(QueenStyle::Player) if is_in_conflict() => words.square_queen_in_conflict(),
        Some(QueenStyle::Player) => words.square_queen(),
        Some(QueenStyle::Given) if is_in_conflict() => words.square_given_queen_in_conflict(),
        Some(QueenStyle::Given) => words.square_given_queen(),
        Some(QueenStyle::Solver) => words.square_solvers_queen(),
        None if picture.has_faded_queen(square) => words.square_faded_queen(),
        None if picture.position.is_blocked(square) => words.square_blocked(),
        None if picture.marks.contains(&square) => {
            completions.map_or_else(|| words.square_marked(), |count| words.square_marked_counted(count))
        }
        None if picture.shows_attacked && picture.attacks.reach(square) => words.square_attacked(),
        None => completions.map_or_else(|| words.square_empty(), |count| words.square_empty_counted(count)),
    }
}

pub fn describe(
    ui: &mut Ui,
    board: &Response,
    geometry: &Geometry,
    picture: &Picture,
    cursor: Square,
    pass: &mut Pass,
) {
    board.widget_info(|| WidgetInfo::labeled(Role::Grid, true, pass.words.board_name(geometry.size)));
    let id_of = |square: Square| board.id.with(square);
    let is_heard =
        ui.ctx().accesskit_node_builder(board.id, |node| node.set_active_descendant(id_of(cursor).accesskit_id()));
    if is_heard.is_none() {
        return;
    }
    let [rows, columns] = geometry.visible();
    let in_view =
        (rows.len() * columns.len() <= MOST_SQUARES).then(|| geometry.layout().squares()).into_iter().flatten();
    let mut squares: Vec<Square> = in_view.collect();
    squares.extend((!squares.contains(&cursor)).then_some(cursor));
    let cells = ui.new_child(UiBuilder::new().max_rect(geometry.frame).accessibility_parent(board.id));
    for square in squares {
        let response = cells.interact(geometry.rect(square), id_of(square), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, name(pass.words, picture, square)));
        ui.ctx().accesskit_node_builder(response.id, |node| node.add_action(accesskit::Action::Click));
        let is_pressed = ui.input(|input| input.has_accesskit_action_request(response.id, accesskit::Action::Click));
        pass.act_if(is_pressed, Action::Board(BoardAction::Edit(Edit::Toggle(square))));
    }
}
