//! Turns key presses, clipboard events and dropped files into actions. `App` ignores an action that does not apply.

use eframe::egui::{Event, FocusDirection, Key, Modifiers, Popup, Ui, ViewportCommand};

use super::context::UiContext;
use crate::gui::action::Action;
use crate::gui::board::BoardView;
use crate::gui::command::{COPY, FULL_SCREEN, QUIT, commands_on};
use crate::gui::editor::EditorAction;
use crate::gui::game::{BoardAction, Tool};
use crate::gui::notice::Dialog;
use crate::gui::play::PlayAction;
use crate::gui::screen::Screen;

/// With Shift, an arrow moves the cursor this many squares.
const SHIFT_STEP: i32 = 10;
/// A paste of more bytes than this bypasses the output dialog's text box, where laying it out would stall the window.
const MAX_TEXT_BOX_PASTE: usize = 50_000;

/// Acts on this frame's input, and leaves in `ui` only the events that are meant for controls.
pub fn handle_input(ui: &Ui, cx: &mut UiContext, board: &mut BoardView) {
    let dropped: Vec<_> = ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    cx.act_if(!dropped.is_empty(), Action::Open(dropped));
    let mut events = ui.input_mut(|input| std::mem::take(&mut input.events));
    for event in &events {
        match *event {
            Event::Key { key, pressed: true, .. } if key == Key::Tab || is_navigation_key(key) => {
                board.uses_keyboard = true;
            }
            Event::PointerButton { pressed: true, .. } => board.uses_keyboard = false,
            _ => {}
        }
    }
    events.retain(|event| !handle_event(event, ui, cx, board));
    ui.input_mut(|input| input.events = events);
}

/// Acts on `event`, unless it is meant for a control. Returns whether the event was consumed.
fn handle_event(event: &Event, ui: &Ui, cx: &mut UiContext, board: &mut BoardView) -> bool {
    let is_covered = cx.app.dialog().is_some() || Popup::is_any_open(ui.ctx());
    let is_typing = ui.ctx().text_edit_focused();
    match *event {
        // Quit and Full screen also work under a dialog and in a text box.
        Event::Key { key, pressed: true, modifiers, .. } if QUIT.matches_key(key, modifiers) => cx.run(ui, &QUIT),
        Event::Key { key, pressed: true, repeat: false, modifiers, .. } if FULL_SCREEN.matches_key(key, modifiers) => {
            cx.run(ui, &FULL_SCREEN);
        }
        // The menu bar handles F10.
        Event::Key { key: Key::F10, .. } => return false,
        Event::Key { key: Key::Escape, pressed: true, .. } if board.cancel_drag(cx) => {}
        Event::Paste(ref text)
            if text.len() > MAX_TEXT_BOX_PASTE && matches!(cx.app.dialog(), Some(Dialog::ProgramOutput)) =>
        {
            cx.act(Action::Paste(text.clone()));
        }
        Event::Key { key, pressed: true, modifiers, .. } if let Some(request) = clipboard_request(key, modifiers) => {
            match request {
                ViewportCommand::RequestPaste if !is_typing => cx.act(Action::PasteClipboard),
                ViewportCommand::RequestCopy if !is_typing && !is_covered => cx.run(ui, &COPY),
                // egui answers with the event that text boxes and selected labels act on.
                _ => ui.ctx().send_viewport_cmd(request),
            }
        }
        _ if is_typing => return false,
        Event::Paste(ref text) => cx.act(Action::Paste(text.clone())),
        _ if is_covered => return false,
        Event::Key { key, physical_key, pressed: true, modifiers, .. } if modifiers.command => {
            // On AZERTY, the keys of the digits type other characters.
            let digit = physical_key.filter(|key| matches!(key.name().as_bytes(), [b'0'..=b'9']));
            return run_command(key, modifiers, ui, cx) || digit.is_some_and(|key| run_command(key, modifiers, ui, cx));
        }
        Event::Key { key, pressed: true, modifiers, repeat, .. } if !modifiers.alt && !modifiers.ctrl => {
            if is_for_a_control(key, ui) {
                // One press of Esc leaves both the control and the solution that is being browsed.
                cx.act_if(key == Key::Escape, Action::Play(PlayAction::BackToOwnQueens));
                return false;
            }
            if is_navigation_key(key) {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
            if !repeat || may_repeat(key) {
                handle_plain_key(key, modifiers, ui, cx, board);
            }
        }
        _ => return false,
    }
    true
}

/// What a key asks of the clipboard. eframe is told to pass these keys on, as its own paste takes no files and gives no
/// sign when it finds nothing.
fn clipboard_request(key: Key, modifiers: Modifiers) -> Option<ViewportCommand> {
    match (key, modifiers.command_only(), modifiers.shift_only()) {
        (Key::Paste, ..) | (Key::V, true, _) | (Key::Insert, _, true) => Some(ViewportCommand::RequestPaste),
        (Key::Copy, ..) | (Key::C | Key::Insert, true, _) => Some(ViewportCommand::RequestCopy),
        (Key::Cut, ..) | (Key::X, true, _) | (Key::Delete, _, true) => Some(ViewportCommand::RequestCut),
        _ => None,
    }
}

fn is_navigation_key(key: Key) -> bool {
    matches!(key, Key::Space | Key::Enter) || arrow_step(key).is_some()
}

/// Tab always moves the focus. Arrows, Space, Enter and Esc go to the focused control, or else to the board.
fn is_for_a_control(key: Key, ui: &Ui) -> bool {
    let control_has_focus = ui.memory(|memory| memory.focused()).is_some_and(|id| id != BoardView::id());
    key == Key::Tab || control_has_focus && (is_navigation_key(key) || key == Key::Escape)
}

fn may_repeat(key: Key) -> bool {
    arrow_step(key).is_some() || matches!(key, Key::PageUp | Key::PageDown | Key::Plus | Key::Equals | Key::Minus)
}

/// The step of an arrow key, in rows and columns.
fn arrow_step(key: Key) -> Option<[i32; 2]> {
    match key {
        Key::ArrowUp => Some([-1, 0]),
        Key::ArrowDown => Some([1, 0]),
        Key::ArrowLeft => Some([0, -1]),
        Key::ArrowRight => Some([0, 1]),
        _ => None,
    }
}

/// Runs the first enabled command that has this key, and returns whether there was one.
fn run_command(key: Key, modifiers: Modifiers, ui: &Ui, cx: &mut UiContext) -> bool {
    let mut commands = commands_on(cx.app.screen().tab());
    let Some(command) = commands.find(|command| command.matches_key(key, modifiers) && cx.can_run(ui, command)) else {
        return false;
    };
    cx.run(ui, command);
    true
}

/// A key with no modifier but Shift moves the board's cursor, runs a command, or edits the square under the cursor.
fn handle_plain_key(key: Key, modifiers: Modifiers, ui: &Ui, cx: &mut UiContext, board: &mut BoardView) {
    let app = cx.app;
    let has_cursor = app.scene().is_editable;
    if has_cursor && let Some(step) = arrow_step(key) {
        let squares = if modifiers.shift { SHIFT_STEP } else { 1 };
        board.move_cursor(ui.ctx(), step.map(|step| step * squares), app.size());
    } else if let (Screen::Editor, &[letter @ b'A'..=b'Z']) = (app.screen(), key.name().as_bytes()) {
        cx.act(Action::Editor(EditorAction::Brush((letter - b'A').into())));
    } else if has_cursor && let Some(tool) = tool_for_key(key, app.screen()) {
        let edit = tool.click(board.reveal_cursor(app.size()), &app.scene().game);
        cx.act(Action::Board(BoardAction::Edit(edit)));
    } else {
        run_command(key, modifiers, ui, cx);
    }
}

/// The tool that a key uses on the square under the cursor.
fn tool_for_key(key: Key, screen: &Screen) -> Option<Tool> {
    match (key, screen) {
        (Key::Space, Screen::Editor) => Some(Tool::Paint),
        (Key::Enter, Screen::Editor) => Some(Tool::Fill),
        (Key::Space | Key::Enter, _) => Some(Tool::Queen),
        (Key::X, Screen::Play | Screen::Puzzles) => Some(Tool::Mark),
        (Key::B, Screen::Play) => Some(Tool::Block),
        _ => None,
    }
}
