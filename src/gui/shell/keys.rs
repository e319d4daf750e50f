//! The keyboard, the clipboard and dropped files. What an action does not apply to, the application ignores.

use eframe::egui::{Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup, Ui, ViewportCommand};
use image::RgbaImage;

use super::context::UiContext;
use super::theme::fitting_text_scale;
use crate::gui::action::Action;
use crate::gui::app::App;
use crate::gui::board::{BoardView, Zoom};
use crate::gui::editor::EditorAction;
use crate::gui::files::{ExportFormat, ExportRequest, FileRequest, Subject};
use crate::gui::game::{BoardAction, Tool};
use crate::gui::learn::{LearnAction, Part};
use crate::gui::notice::Dialog;
use crate::gui::play::{Browse, PlayAction};
use crate::gui::puzzles::PuzzleAction;
use crate::gui::screen::{Screen, Tab};
use crate::gui::settings::{Settings, TextScale};

pub const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub const fn alt(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::ALT, key)
}

pub const OPEN: KeyboardShortcut = command(Key::O);
pub const SAVE: KeyboardShortcut = command(Key::S);
pub const QUIT: KeyboardShortcut = command(Key::Q);
pub const UNDO: KeyboardShortcut = command(Key::Z);
pub const REDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);
pub const HELP: KeyboardShortcut = KeyboardShortcut::new(Modifiers::NONE, Key::F1);
pub const MENUS: KeyboardShortcut = KeyboardShortcut::new(Modifiers::NONE, Key::F10);
pub const FULL_SCREEN: KeyboardShortcut = KeyboardShortcut::new(Modifiers::NONE, Key::F11);

const BACK_TO_OWN_QUEENS: Action = Action::Play(PlayAction::BackToOwnQueens);

/// With Shift, an arrow moves the cursor this many squares.
const LEAP: i32 = 10;
const LONGEST_IN_A_BOX: usize = 50_000;

pub fn handle(ui: &Ui, cx: &mut UiContext, board: &mut BoardView) {
    let dropped: Vec<_> = ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    cx.act_if(!dropped.is_empty(), Action::Open(dropped));
    let mut events = ui.input_mut(|input| std::mem::take(&mut input.events));
    for event in &events {
        board.watch(event);
    }
    events.retain(|event| !take(event, ui, cx, board));
    ui.input_mut(|input| input.events = events);
}

/// Acts on `event`, unless it is for a control. Says whether it did.
fn take(event: &Event, ui: &Ui, cx: &mut UiContext, board: &mut BoardView) -> bool {
    let is_covered = cx.app.dialog().is_some() || Popup::is_any_open(ui.ctx());
    match *event {
        Event::Key { key, pressed: true, modifiers, .. }
            if modifiers.command && key == Key::Q || modifiers.mac_cmd && key == Key::W =>
        {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
        Event::Key { key: Key::F11, pressed: true, repeat: false, .. } => toggle_full_screen(ui),
        Event::Key { key: Key::F10, .. } => return false,
        Event::Key { key: Key::Escape, pressed: true, .. } if board.cancel_drag(cx) => {}
        // Laying so much out in the box would hold the window up.
        Event::Paste(ref text) if text.len() > LONGEST_IN_A_BOX && matches!(cx.app.dialog(), Some(Dialog::Output)) => {
            cx.act(Action::Paste(text.clone()));
        }
        _ if ui.ctx().text_edit_focused() => return false,
        Event::Paste(ref text) => cx.act(Action::Paste(text.clone())),
        Event::PasteImage(ref pixels) => {
            let picture = RgbaImage::from_raw(pixels.width() as u32, pixels.height() as u32, pixels.as_raw().to_vec());
            cx.actions.extend(picture.map(|picture| Action::PastePicture(picture.into())));
        }
        _ if is_covered => return false,
        Event::Copy => {
            cx.act(Action::Export(ExportRequest::copy(Subject::Board, ExportFormat::Notation(cx.app.format()))))
        }
        Event::Key { key, physical_key, pressed: true, modifiers, .. } if modifiers.command => {
            // On AZERTY, the keys of the digits type other signs.
            let digit = physical_key.filter(|key| matches!(key.name().as_bytes(), [b'0'..=b'9']));
            let action = |key| with_command(key, modifiers.shift, ui, cx.app);
            let Some(action) = action(key).or_else(|| action(digit?)) else { return false };
            cx.act(action);
        }
        Event::Key { key, pressed: true, modifiers, repeat, .. } if !modifiers.alt && !modifiers.ctrl => {
            if is_for_a_control(key, ui) {
                // Esc leaves the control, and with the same press a solution too.
                cx.act_if(key == Key::Escape && cx.app.is_enabled(&BACK_TO_OWN_QUEENS), BACK_TO_OWN_QUEENS);
                return false;
            }
            if is_steering(key) {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
            if !repeat || may_repeat(key) {
                plain(key, modifiers.shift, ui, cx, board);
            }
        }
        _ => return false,
    }
    true
}

pub fn toggle_full_screen(ui: &Ui) {
    let is_full = ui.input(|input| input.viewport().fullscreen == Some(true));
    ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
}

fn is_steering(key: Key) -> bool {
    matches!(key, Key::Space | Key::Enter) || arrow(key).is_some()
}

/// Arrows and Space belong to whichever control has the keyboard, and otherwise to the board.
fn is_for_a_control(key: Key, ui: &Ui) -> bool {
    let control_has_keyboard = ui.memory(|memory| memory.focused()).is_some_and(|id| id != BoardView::id());
    key == Key::Tab || control_has_keyboard && (is_steering(key) || key == Key::Escape)
}

fn may_repeat(key: Key) -> bool {
    arrow(key).is_some() || matches!(key, Key::PageUp | Key::PageDown | Key::Plus | Key::Equals | Key::Minus)
}

/// The step of an arrow key, in rows and columns.
fn arrow(key: Key) -> Option<[i32; 2]> {
    match key {
        Key::ArrowUp => Some([-1, 0]),
        Key::ArrowDown => Some([1, 0]),
        Key::ArrowLeft => Some([0, -1]),
        Key::ArrowRight => Some([0, 1]),
        _ => None,
    }
}

fn with_command(key: Key, is_shifted: bool, ui: &Ui, app: &App) -> Option<Action> {
    let text_scale = fitting_text_scale(ui.ctx(), app.settings().text_scale);
    Some(match key {
        Key::Z if !is_shifted => Action::Board(BoardAction::Undo),
        Key::Z | Key::Y => Action::Board(BoardAction::Redo),
        Key::O => Action::AskPath(FileRequest::Open),
        Key::S => Action::Export(ExportRequest::save(Subject::Board, ExportFormat::Notation(app.format()))),
        Key::Plus | Key::Equals => {
            Action::SetSettings(Settings { text_scale: text_scale.larger(), ..app.settings().clone() })
        }
        Key::Minus => Action::SetSettings(Settings { text_scale: text_scale.smaller(), ..app.settings().clone() }),
        Key::Num0 => Action::SetSettings(Settings { text_scale: TextScale::DEFAULT, ..app.settings().clone() }),
        Key::Num1 => Action::Show(Tab::Play),
        Key::Num2 => Action::Show(Tab::Puzzles),
        Key::Num3 => Action::Show(Tab::Learn),
        _ => return None,
    })
}

fn plain(key: Key, is_shifted: bool, ui: &Ui, cx: &mut UiContext, board: &mut BoardView) {
    let app = cx.app;
    if let Some(zoom) = Zoom::of(key) {
        return board.zoom(zoom);
    }
    let is_guessing = matches!(app.screen(), Screen::Learn) && app.learn().quiz().is_some();
    let has_cursor = is_guessing || matches!(app.screen(), Screen::Play | Screen::Puzzles | Screen::Editor);
    if let Some(step) = arrow(key).filter(|_| has_cursor) {
        let squares = if is_shifted { LEAP } else { 1 };
        return board.move_cursor(ui.ctx(), step.map(|step| step * squares), app.size());
    }
    let action = in_editor(key, app, board).or_else(|| everywhere(key, app)).or_else(|| match app.screen() {
        Screen::Play => in_play(key, app, board),
        Screen::List(_) | Screen::Class | Screen::Editor => None,
        Screen::Puzzles => in_puzzles(key, app, board),
        Screen::Learn if is_guessing && key == Key::B => Some(Action::Learn(LearnAction::Guess(None))),
        Screen::Learn if is_guessing && is_steering(key) => at_cursor(key, app, board),
        Screen::Learn => in_learn(key, app),
    });
    cx.actions.extend(action);
}

fn everywhere(key: Key, app: &App) -> Option<Action> {
    Some(match key {
        Key::F1 => Action::ShowHelp,
        Key::Escape if is_enlarged_and_idle(app) => Action::Learn(LearnAction::Enlarge(None)),
        Key::Escape if app.is_enabled(&BACK_TO_OWN_QUEENS) => BACK_TO_OWN_QUEENS,
        Key::Escape => Action::Stop,
        Key::S if app.is_enabled(&Action::Solve) => Action::Solve,
        Key::C => Action::Board(BoardAction::Check),
        Key::H => Action::Board(BoardAction::Hint),
        Key::M => Action::Board(BoardAction::FollowHint),
        _ => return None,
    })
}

fn is_enlarged_and_idle(app: &App) -> bool {
    let is_idle = !app.learn().is_running() && app.activity().is_none();
    matches!(app.screen(), Screen::Learn) && app.learn().enlarged().is_some() && is_idle
}

fn in_play(key: Key, app: &App, board: &mut BoardView) -> Option<Action> {
    Some(Action::Play(PlayAction::Browse(match key {
        Key::PageUp => Browse::Previous,
        Key::PageDown => Browse::Next,
        Key::Home => Browse::First,
        Key::End => Browse::Last,
        _ => return at_cursor(key, app, board),
    })))
}

/// A letter takes up the colour that has it.
fn in_editor(key: Key, app: &App, board: &mut BoardView) -> Option<Action> {
    let editor = app.editor()?;
    let tool = match (key, key.name().as_bytes()) {
        (Key::Space, _) => Tool::Paint,
        (Key::Enter, _) => Tool::Fill,
        (_, &[letter @ b'A'..=b'Z']) => return Some(Action::Editor(EditorAction::Brush((letter - b'A').into()))),
        _ => return None,
    };
    Some(Action::Board(BoardAction::Edit(tool.click(board.reveal_cursor(app.size()), editor.game()))))
}

fn in_puzzles(key: Key, app: &App, board: &mut BoardView) -> Option<Action> {
    Some(Action::Puzzle(match key {
        Key::Space | Key::Enter | Key::P if app.puzzles().is_covered() => PuzzleAction::Start,
        Key::P => PuzzleAction::Pause,
        Key::N => return Some(Action::ChoosePuzzle(app.puzzles().suggested_recipe(app.settings()))),
        Key::B => PuzzleAction::Bookmark,
        Key::G => PuzzleAction::BackToBookmark,
        Key::S => PuzzleAction::ShowSolution,
        _ => return at_cursor(key, app, board),
    }))
}

fn at_cursor(key: Key, app: &App, board: &mut BoardView) -> Option<Action> {
    let tool = match key {
        Key::Space | Key::Enter => Tool::Queen,
        Key::X => Tool::Mark,
        Key::B => Tool::Block,
        _ => return None,
    };
    let square = board.reveal_cursor(app.size());
    Some(Action::Board(BoardAction::Edit(tool.click(square, &app.scene().game))))
}

fn in_learn(key: Key, app: &App) -> Option<Action> {
    let speed = app.settings().learn_speed;
    Some(match key {
        Key::Space => Action::Learn(LearnAction::PlayOrPause),
        // A presenter's clicker sends the page keys.
        Key::ArrowRight | Key::PageDown => Action::Learn(LearnAction::Forward),
        Key::ArrowLeft | Key::PageUp => Action::Learn(LearnAction::Back),
        Key::N => Action::Learn(LearnAction::ToNextSolution),
        Key::B => Action::Learn(LearnAction::ToNextSetback),
        Key::R => Action::Learn(LearnAction::Restart),
        Key::F => Action::Learn(LearnAction::Enlarge(match app.learn().enlarged() {
            None => Some(Part::Board),
            Some(Part::Board) => Some(Part::Pane),
            Some(Part::Pane) => None,
        })),
        Key::ArrowUp => Action::SetSettings(Settings { learn_speed: speed.faster(), ..app.settings().clone() }),
        Key::ArrowDown => Action::SetSettings(Settings { learn_speed: speed.slower(), ..app.settings().clone() }),
        _ => return None,
    })
}
