//! The table of commands. The keyboard, the menus, the buttons that stand for commands and the help dialog all read it,
//! so a new command needs only its entry here and its action.

use eframe::egui::Key::{self, *};
use eframe::egui::{KeyboardShortcut, Modifiers};

use super::action::Action;
use super::app::App;
use super::screen::Tab;
use super::settings::TextScale;
use crate::gui::board::Zoom;
use crate::gui::files::{Destination, ExportFormat, ExportRequest, FileRequest, Subject};
use crate::gui::game::{BoardAction, Edit};
use crate::gui::learn::{LearnAction, Speed};
use crate::gui::play::{Browse, PlayAction};
use crate::gui::puzzles::PuzzleAction;
use crate::i18n::Catalog;

/// Something that the user can ask for by name or by key.
pub struct Command {
    pub label: fn(&Catalog) -> String,
    pub effect: fn(&App) -> Effect,
    /// The first shortcut is shown in menus.
    pub shortcuts: &'static [KeyboardShortcut],
    pub group: Option<MenuGroup>,
}

/// What a command does. Most apply an action; the others concern only the window.
pub enum Effect {
    Apply(Action),
    Zoom(Zoom),
    ScaleText(fn(TextScale) -> TextScale),
    ToggleFullScreen,
    CloseWindow,
}

/// The commands that stand together in a menu, between two separators.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuGroup {
    Open,
    Save,
    Quit,
    History,
    Clipboard,
    Zoom,
    Window,
    Help,
    Bookmark,
    Puzzle,
}

/// The commands whose keys work on one tab, or on all tabs if `tab` is `None`.
pub struct Section {
    pub tab: Option<Tab>,
    pub commands: &'static [Command],
}

// These commands have names because code outside the table uses them too.
pub const COPY: Command = Command::new(Catalog::help_copy, |app| export_board(app, Destination::Clipboard))
    .keys(&[ctrl(C)])
    .menu(MenuGroup::Clipboard);
pub const QUIT: Command =
    Command::new(Catalog::menu_quit, |_| Effect::CloseWindow).keys(QUIT_KEYS).menu(MenuGroup::Quit);
pub const FULL_SCREEN: Command =
    Command::new(Catalog::menu_full_screen, |_| Effect::ToggleFullScreen).keys(&[plain(F11)]).menu(MenuGroup::Window);
pub const RESTART: Command = Command::new(Catalog::learn_restart, |_| learn(LearnAction::Restart)).keys(&[plain(R)]);

const QUIT_KEYS: &[KeyboardShortcut] = if cfg!(target_os = "macos") { &[ctrl(Q), ctrl(W)] } else { &[ctrl(Q)] };

/// Where several commands have the same key, the first one that is enabled gets it.
pub const SECTIONS: [Section; 4] = [
    Section { tab: Some(Tab::Play), commands: PLAY },
    Section { tab: Some(Tab::Puzzles), commands: PUZZLES },
    Section { tab: Some(Tab::Learn), commands: LEARN },
    Section { tab: None, commands: EVERYWHERE },
];

const PLAY: &[Command] = &[
    Command::new(Catalog::solve, |_| Effect::Apply(Action::Solve)).keys(&[plain(S)]),
    Command::new(Catalog::help_previous, |_| browse(Browse::Previous)).keys(&[plain(PageUp)]),
    Command::new(Catalog::solve_next, |_| browse(Browse::Next)).keys(&[plain(PageDown)]),
    Command::new(Catalog::help_first, |_| browse(Browse::First)).keys(&[plain(Home)]),
    Command::new(Catalog::help_last, |_| browse(Browse::Last)).keys(&[plain(End)]),
    Command::new(Catalog::browse_back, |_| play(PlayAction::BackToOwnQueens)).keys(&[plain(Escape)]),
];

const PUZZLES: &[Command] = &[
    Command::new(Catalog::puzzle_new, choose_puzzle).keys(&[plain(N)]),
    Command::new(Catalog::puzzle_pause, |_| puzzle(PuzzleAction::Pause)).keys(&[plain(P)]),
    Command::new(Catalog::puzzle_resume, |_| puzzle(PuzzleAction::Start)).keys(&[plain(P), plain(Space), plain(Enter)]),
    Command::new(Catalog::puzzle_bookmark, |_| puzzle(PuzzleAction::Bookmark))
        .keys(&[plain(B)])
        .menu(MenuGroup::Bookmark),
    Command::new(Catalog::puzzle_back, |_| puzzle(PuzzleAction::BackToBookmark))
        .keys(&[plain(G)])
        .menu(MenuGroup::Bookmark),
    Command::new(Catalog::puzzle_show_solution, |_| puzzle(PuzzleAction::ShowSolution))
        .keys(&[plain(S)])
        .menu(MenuGroup::Puzzle),
    Command::new(Catalog::puzzle_copy_code, copy_puzzle_code).menu(MenuGroup::Puzzle),
    Command::new(Catalog::puzzle_edit, |_| Effect::Apply(Action::EditPuzzle)).menu(MenuGroup::Puzzle),
];

const LEARN: &[Command] = &[
    Command::new(Catalog::help_run, |_| learn(LearnAction::PlayOrPause)).keys(&[plain(Space)]),
    // A presenter's clicker sends the page keys.
    Command::new(Catalog::learn_forward, |_| learn(LearnAction::Forward)).keys(&[plain(ArrowRight), plain(PageDown)]),
    Command::new(Catalog::learn_back, |_| learn(LearnAction::Back)).keys(&[plain(ArrowLeft), plain(PageUp)]),
    Command::new(Catalog::help_faster, |app| change_speed(app, Speed::faster)).keys(&[plain(ArrowUp)]),
    Command::new(Catalog::help_slower, |app| change_speed(app, Speed::slower)).keys(&[plain(ArrowDown)]),
    Command::new(Catalog::help_guess_backtrack, |_| learn(LearnAction::Guess(None))).keys(&[plain(B)]),
    Command::new(Catalog::learn_next_solution, |_| learn(LearnAction::ToNextSolution)).keys(&[plain(N)]),
    Command::new(Catalog::learn_next_setback, |_| learn(LearnAction::ToNextSetback)).keys(&[plain(B)]),
    RESTART,
    Command::new(Catalog::help_enlarge, |app| learn(app.learn().next_enlargement())).keys(&[plain(F)]),
];

const EVERYWHERE: &[Command] = &[
    Command::new(Catalog::hint, |_| board(BoardAction::Hint)).keys(&[plain(H)]),
    Command::new(Catalog::help_follow, |_| board(BoardAction::FollowHint)).keys(&[plain(M)]),
    Command::new(Catalog::check, |_| board(BoardAction::Check)).keys(&[plain(C)]),
    Command::new(Catalog::undo, |_| board(BoardAction::Undo)).keys(&[ctrl(Z)]).menu(MenuGroup::History),
    Command::new(Catalog::redo, |_| board(BoardAction::Redo)).keys(&[ctrl_shift(Z), ctrl(Y)]).menu(MenuGroup::History),
    Command::new(Catalog::clear, |_| board(BoardAction::Edit(Edit::Clear))).menu(MenuGroup::History),
    COPY,
    Command::new(Catalog::menu_paste, |_| Effect::Apply(Action::PasteClipboard))
        .keys(&[ctrl(V)])
        .menu(MenuGroup::Clipboard),
    Command::new(Catalog::menu_open, |_| Effect::Apply(Action::AskPath(FileRequest::Open)))
        .keys(&[ctrl(O)])
        .menu(MenuGroup::Open),
    Command::new(Catalog::menu_check_output, |_| Effect::Apply(Action::AskForOutput)).menu(MenuGroup::Open),
    Command::new(Catalog::menu_save_board, |app| export_board(app, Destination::File))
        .keys(&[ctrl(S)])
        .menu(MenuGroup::Save),
    Command::new(Catalog::menu_export, |app| Effect::Apply(app.default_export()))
        .keys(&[ctrl(E)])
        .menu(MenuGroup::Save),
    Command::new(Catalog::tab_play, |_| Effect::Apply(Action::ShowTab(Tab::Play))).keys(&[ctrl(Num1)]),
    Command::new(Catalog::tab_puzzles, |_| Effect::Apply(Action::ShowTab(Tab::Puzzles))).keys(&[ctrl(Num2)]),
    Command::new(Catalog::tab_learn, |_| Effect::Apply(Action::ShowTab(Tab::Learn))).keys(&[ctrl(Num3)]),
    Command::new(Catalog::zoom_in, |_| Effect::Zoom(Zoom::In)).keys(&[plain(Plus)]).menu(MenuGroup::Zoom),
    Command::new(Catalog::zoom_out, |_| Effect::Zoom(Zoom::Out)).keys(&[plain(Minus)]).menu(MenuGroup::Zoom),
    Command::new(Catalog::zoom_whole, |_| Effect::Zoom(Zoom::Whole)).keys(&[plain(Num0)]).menu(MenuGroup::Zoom),
    Command::new(Catalog::text_larger, |_| Effect::ScaleText(TextScale::larger))
        .keys(&[ctrl(Plus)])
        .menu(MenuGroup::Window),
    Command::new(Catalog::text_smaller, |_| Effect::ScaleText(TextScale::smaller))
        .keys(&[ctrl(Minus)])
        .menu(MenuGroup::Window),
    Command::new(Catalog::text_default, |_| Effect::ScaleText(|_| TextScale::DEFAULT)).keys(&[ctrl(Num0)]),
    FULL_SCREEN,
    Command::new(Catalog::help_title, |_| Effect::Apply(Action::ShowHelp)).keys(&[plain(F1)]).menu(MenuGroup::Help),
    QUIT,
    Command::new(Catalog::help_stop, stop).keys(&[plain(Escape)]),
];

impl Command {
    const fn new(label: fn(&Catalog) -> String, effect: fn(&App) -> Effect) -> Self {
        Self { label, effect, shortcuts: &[], group: None }
    }

    const fn keys(self, shortcuts: &'static [KeyboardShortcut]) -> Self {
        Self { shortcuts, ..self }
    }

    const fn menu(self, group: MenuGroup) -> Self {
        Self { group: Some(group), ..self }
    }

    /// Whether a key press triggers the command. Shift matters only between Undo and Redo, because many keyboards need
    /// it for digits and symbols.
    pub fn matches_key(&self, key: Key, modifiers: Modifiers) -> bool {
        // On many keyboards, + shares its key with =.
        let key = if key == Equals { Plus } else { key };
        let needs_exact_shift = modifiers.command && key == Z;
        self.shortcuts.iter().any(|shortcut| {
            shortcut.logical_key == key
                && shortcut.modifiers.command == modifiers.command
                && (modifiers.command || !modifiers.alt && !modifiers.ctrl)
                && (!needs_exact_shift || shortcut.modifiers.shift == modifiers.shift)
        })
    }
}

/// The commands whose keys work on `tab`, in their order of precedence.
pub fn commands_on(tab: Tab) -> impl Iterator<Item = &'static Command> {
    SECTIONS.iter().filter(move |section| section.tab.is_none_or(|own| own == tab)).flat_map(|section| section.commands)
}

pub fn commands_in(group: MenuGroup) -> impl Iterator<Item = &'static Command> {
    SECTIONS.iter().flat_map(|section| section.commands).filter(move |command| command.group == Some(group))
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// `key` with Ctrl, or with Cmd on a Mac.
const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

fn board(action: BoardAction) -> Effect {
    Effect::Apply(Action::Board(action))
}

fn play(action: PlayAction) -> Effect {
    Effect::Apply(Action::Play(action))
}

fn browse(browse: Browse) -> Effect {
    play(PlayAction::Browse(browse))
}

fn puzzle(action: PuzzleAction) -> Effect {
    Effect::Apply(Action::Puzzle(action))
}

fn learn(action: LearnAction) -> Effect {
    Effect::Apply(Action::Learn(action))
}

fn copy_puzzle_code(_: &App) -> Effect {
    Effect::Apply(Action::Export(ExportRequest::copy(Subject::PuzzleCode, ExportFormat::Text)))
}

fn export_board(app: &App, destination: Destination) -> Effect {
    let format = ExportFormat::Notation(app.format());
    Effect::Apply(Action::Export(ExportRequest { subject: Subject::Board, format, destination }))
}

fn choose_puzzle(app: &App) -> Effect {
    Effect::Apply(Action::ChoosePuzzle(app.puzzles().suggested_spec(app.settings())))
}

fn change_speed(app: &App, change: fn(Speed) -> Speed) -> Effect {
    Effect::Apply(app.settings_action(|settings| settings.learn_speed = change(settings.learn_speed)))
}

/// Stops the running jobs. With none running, returns Learn's enlarged pane to its normal size.
fn stop(app: &App) -> Effect {
    let is_idle = !app.learn().is_running() && app.activity().is_none();
    if app.screen().tab() == Tab::Learn && app.learn().enlarged().is_some() && is_idle {
        return learn(LearnAction::Enlarge(None));
    }
    Effect::Apply(Action::Stop)
}
