//! Every action that there is, for the random test.

use std::path::Path;

use chrono::Days;
use nqueens::learn::{Algorithm, Knob};
use nqueens::puzzle::{Level, PuzzleKind, PuzzleSpec};
use nqueens::solver::{Axis, Direction, Random};
use nqueens::{Format, Size, Square};

use super::driver::{PUZZLE_CODE, REGION_LETTERS};
use crate::grading::Assignment;
use crate::gui::action::{Action, Answer};
use crate::gui::app::App;
use crate::gui::editor::EditorAction;
use crate::gui::files::{ExportFormat, ExportRequest, FileRequest, Subject};
use crate::gui::game::{BoardAction, Edit, GesturePhase, Tool};
use crate::gui::homework::{ClassAction, ListAction, SortColumn};
use crate::gui::learn::{CodeLanguage, LearnAction, LearnPane, LearnPart, Speed};
use crate::gui::play::{Browse, PlayAction};
use crate::gui::puzzles::PuzzleAction;
use crate::gui::screen::{Screen, Tab};
use crate::gui::settings::{Settings, TextScale, Theme};
use crate::i18n::Language;
use crate::picture::PictureFormat;

pub const TEXTS: [&str; 17] = [
    "b4 d5",
    "a8 b6 c4",
    "2 4 1 3",
    "2 4 1 3\n1 1 1 1\n3 1",
    ".*..\n...*\n*...\n..*.",
    "no board",
    "N = 3\nTotal: 0",
    "N = 6\nTotal: 0",
    "2 4 1 3\n1 2 3 4 5\nTotal: 7",
    "0 0\n1 2\n1 3\n2 1\n2 2\n3 9",
    "Qx.\n.x.\n..Q",
    PUZZLE_CODE,
    "NQ1-00",
    REGION_LETTERS,
    "AAAA/BBBB/CCCC/DDDD",
    "ABCD/DDDD/DDDD/DDDD",
    "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou",
];
/// Sizes whose counts take either a moment or far too long, so that no result depends on the machine's speed.
const SIZES: [u32; 15] = [1, 2, 3, 4, 4, 6, 6, 8, 8, 8, 10, 26, 32, 60, 1000];
const NUMBERS: [&str; 7] = ["0", "1", "7", "93", "1,000", "-1", "many"];

pub fn one_of<T: Clone>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len())].clone()
}

fn either(random: &mut Random) -> bool {
    random.below(2) == 0
}

/// One of each, always in the same order, with random details. Quitting is left to the end of a sitting.
pub fn every_action(app: &App, file: &Path, random: &mut Random) -> Vec<Action> {
    let mut actions = general(file, random);
    actions.push(Action::ShowCalendar(app.puzzles().today()));
    actions.push(Action::SetSettings(settings(app, random)));
    actions.extend(at_board(app, random).into_iter().map(Action::Board));
    actions.extend(in_puzzles(app, random).map(Action::Puzzle));
    actions.extend(browsing(random).map(|browse| Action::Play(PlayAction::Browse(browse))));
    actions.extend(in_learn(app, random).map(Action::Learn));
    actions.extend(in_list(app, random).map(Action::List));
    actions.extend(exports(random));
    actions
}

fn general(file: &Path, random: &mut Random) -> Vec<Action> {
    let mut actions = vec![
        Action::ShowHelp,
        Action::ChoosePuzzle(PuzzleSpec::nearest(PuzzleKind::Regions, Size::CHESS, Level::Medium)),
        Action::Resize(Size::clamped(one_of(&SIZES, random))),
        Action::TypeSize(one_of(&NUMBERS, random).to_owned()),
        Action::Gesture(GesturePhase::Begin),
        Action::Gesture(GesturePhase::End),
        Action::Gesture(GesturePhase::Cancel),
        Action::Stop,
        Action::Play(PlayAction::BackToOwnQueens),
        Action::LearnFromPlay,
        Action::TypeSeed(one_of(&NUMBERS, random).to_owned()),
        Action::Solve,
        Action::UseSelectedBoard,
        Action::ReturnToList,
        Action::CloseList,
        Action::Paste(one_of(&TEXTS, random).to_owned()),
        Action::PasteClipboard,
        Action::OpenEditor,
        Action::EditPuzzle,
        Action::Editor(EditorAction::Brush(random.below(9) as u32)),
        Action::Editor(EditorAction::MakeUnique),
        Action::Editor(EditorAction::Play),
        Action::Editor(EditorAction::Close),
        Action::Open(vec![file.to_owned(); 1 + random.below(2)]),
        Action::AskForOutput,
        Action::ChooseExport(Subject::Board, ExportFormat::Notation(one_of(Format::ALL, random))),
        Action::Class(ClassAction::Select(random.below(2))),
        Action::Class(ClassAction::OpenSelected),
        Action::Class(ClassAction::Sort(one_of(&[SortColumn::Student, SortColumn::Result, SortColumn::Size], random))),
        Action::Class(ClassAction::Regrade(
            one_of(&[Assignment::All, Assignment::One, Assignment::Count], random),
            None,
        )),
        Action::AskPath(FileRequest::Open),
        Action::AskPath(FileRequest::OpenFolder),
        Action::Answer(Answer::Confirm),
        Action::Answer(Answer::Reading(random.below(3))),
    ];
    actions.extend(Tab::ALL.map(Action::ShowTab));
    actions
}

fn settings(app: &App, random: &mut Random) -> Settings {
    let languages: Vec<Language> = Language::all().collect();
    Settings {
        theme: one_of(&[Theme::System, Theme::Light, Theme::Dark], random),
        language: Some(one_of(&languages, random).tag.to_owned()),
        text_scale: TextScale::from_percent(one_of(&[100, 100, 90, 150], random)),
        is_animated: either(random),
        shows_conflicts: either(random),
        shows_attacked: either(random),
        shows_completions: either(random),
        checks_every_move: either(random),
        shows_ruled_out: either(random),
        shows_letters: either(random),
        shows_clock: either(random),
        places_in_one_click: either(random),
        learn_code: one_of(&[CodeLanguage::Pseudocode, CodeLanguage::Python, CodeLanguage::C], random),
        learn_dividers: [random.below(256) as u8, random.below(256) as u8],
        learn_by: one_of(&[Axis::Row, Axis::Column], random),
        learn_speed: Speed::from_notch(random.below(Speed::MAX_NOTCH as usize + 1) as u32),
        ..app.settings().clone()
    }
}

fn at_board(app: &App, random: &mut Random) -> Vec<BoardAction> {
    // A square may be off the board, as input can be meant for one that has just gone.
    let side = app.size().as_usize() + 1;
    let [square, other] = [(); 2].map(|()| Square::new(random.below(side) as u32, random.below(side) as u32));
    let queen = app.scene().game.moves().last().copied();
    let edits = [
        Edit::Toggle(square),
        queen.map_or(Edit::Toggle(square), |from| Edit::Move { from, to: other }),
        Edit::Remove(queen.into_iter().collect()),
        Edit::Mark(vec![square, other]),
        Edit::Unmark(vec![square]),
        Edit::Block(vec![square, other]),
        Edit::Unblock(vec![square]),
        Edit::Paint(vec![square, other]),
        Edit::Fill(square),
        Edit::Clear,
    ];
    let mut actions = vec![
        BoardAction::Undo,
        BoardAction::Redo,
        BoardAction::SelectTool(one_of(&[Tool::Queen, Tool::Mark, Tool::Block], random)),
        BoardAction::Check,
        BoardAction::Hint,
        BoardAction::FollowHint,
    ];
    actions.extend(edits.map(BoardAction::Edit));
    actions
}

fn in_puzzles(app: &App, random: &mut Random) -> [PuzzleAction; 8] {
    let size = Size::clamped(6 + random.below(3) as u32);
    let recipe = PuzzleSpec::nearest(one_of(&PuzzleKind::ALL, random), size, one_of(&Level::ALL, random));
    let past = app.puzzles().past().nth(random.below(4)).map_or(PUZZLE_CODE.into(), |played| played.code.clone());
    [
        PuzzleAction::Start,
        PuzzleAction::Pause,
        PuzzleAction::New(recipe),
        PuzzleAction::Day(app.puzzles().today() - Days::new(7 * random.below(2) as u64)),
        PuzzleAction::Open(past),
        PuzzleAction::Bookmark,
        PuzzleAction::BackToBookmark,
        PuzzleAction::ShowSolution,
    ]
}

fn browsing(random: &mut Random) -> [Browse; 9] {
    [
        Browse::First,
        Browse::Previous,
        Browse::Next,
        Browse::Last,
        Browse::Page(one_of(&[Direction::Forward, Direction::Backward], random)),
        Browse::To(1 + random.below(4) as u128),
        Browse::Typed(one_of(&NUMBERS, random).to_owned()),
        Browse::DistinctOnly(either(random)),
        Browse::CountAll,
    ]
}

fn in_learn(app: &App, random: &mut Random) -> [LearnAction; 19] {
    let (last_step, _) = app.learn().timeline_extent();
    [
        LearnAction::PlayOrPause,
        LearnAction::Forward,
        LearnAction::Back,
        LearnAction::ToNextSolution,
        LearnAction::ToNextSetback,
        LearnAction::ToStep(random.below(last_step as usize + 1) as u64),
        LearnAction::Restart,
        LearnAction::Choose(one_of(&Algorithm::ALL, random)),
        LearnAction::Seed(random.below(100) as u64),
        LearnAction::Tune(one_of(&Knob::ALL, random), random.below(100) as u32),
        LearnAction::Enlarge(one_of(&[None, None, Some(LearnPart::Board), Some(LearnPart::Pane)], random)),
        LearnAction::WholeTree(either(random)),
        LearnAction::RejectedSquares(either(random)),
        LearnAction::Unfold(app.learn().tree().nodes.iter().find(|node| !node.is_open).map_or(1, |node| node.step)),
        LearnAction::YourTurn(either(random)),
        LearnAction::Guess(either(random).then_some(Square::new(0, 0))),
        LearnAction::StartEmpty,
        LearnAction::Show(one_of(
            &[LearnPane::Diagram, LearnPane::Code, LearnPane::Memory, LearnPane::Compare],
            random,
        )),
        LearnAction::Compare { finds_all: either(random) },
    ]
}

fn in_list(app: &App, random: &mut Random) -> [ListAction; 2] {
    let row = match app.screen() {
        Screen::List(list) if !list.listed().is_empty() => one_of(list.listed(), random),
        _ => 0,
    };
    [ListAction::Select(row), ListAction::OnlyProblems(either(random))]
}

fn exports(random: &mut Random) -> Vec<Action> {
    let mut actions = Vec::new();
    for subject in Subject::ALL {
        let format = match one_of(&subject.formats(), random) {
            // A large bitmap would take most of the test's time.
            ExportFormat::Picture(_) => ExportFormat::Picture(PictureFormat::Svg),
            format => format,
        };
        actions.push(Action::Export(ExportRequest::save(subject, format)));
        if subject != Subject::Solutions {
            actions.push(Action::Export(ExportRequest::copy(subject, format)));
        }
    }
    actions
}
