//! Tests of the catalogs, the fonts, and the window in each language. The harness panics on a glyph that no font has.

use std::time::Duration;

use eframe::egui::{FontId, Role};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};
use nqueens::learn::Algorithm;
use nqueens::puzzle::{Level, PuzzleKind, PuzzleSpec};
use nqueens::{Format, Size};

use crate::gui::action::{Action, Answer};
use crate::gui::editor::EditorAction;
use crate::gui::files::{Desktop, ExportFormat, FileRequest, Input, Subject};
use crate::gui::game::BoardAction;
use crate::gui::homework::ClassAction;
use crate::gui::learn::{LearnAction, LearnPane, Speed};
use crate::gui::play::{Browse, PlayAction};
use crate::gui::puzzles::PuzzleAction;
use crate::gui::screen::Tab;
use crate::gui::settings::Settings;
use crate::gui::shell::scale::MIN_WINDOW_SIZE;
use crate::gui::shell::theme;
use crate::gui::storage::Restored;
use crate::gui::tests::{
    DEFAULT_WINDOW_SIZE, PUZZLE_CODE, REGION_LETTERS, TestDesktop, User, painted_texts, screenshot,
};
use crate::i18n::{Catalog, Language};

fn chinese() -> Language {
    Language::from_tag("zh-Hans").unwrap()
}

#[test]
fn the_language_follows_the_system_as_nearly_as_it_can() {
    for (locales, tag) in [
        (&["zh-CN"][..], "zh-Hans"),
        (&["zh-Hant-TW", "en-US"], "en"),
        (&["zh-Hant-TW"], "zh-Hans"),
        (&["zh-Hans-HK", "en-HK"], "zh-Hans"),
        (&["fr-FR", "zh-SG", "en-GB"], "zh-Hans"),
        (&["en-GB", "zh-CN"], "en"),
        (&["C", "zh-CN"], "en"),
        (&["fr-FR"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(Language::from_locales(locales).tag, tag, "{locales:?}");
    }
    User::with_language(chinese(), Restored::default(), DEFAULT_WINDOW_SIZE).assert_sees("放置 8 个皇后");
}

#[test]
fn environment_variables_have_the_same_priority_as_in_gettext() {
    for (variables, tag) in [
        ("LC_ALL=de_DE LANG=zh_CN", "en"),
        ("LC_ALL= LANG=zh_CN.UTF-8", "zh-Hans"),
        ("LC_MESSAGES=zh_CN LANG=en_US", "zh-Hans"),
        ("LANGUAGE=zh_TW:en LANG=zh_TW", "en"),
        ("LANGUAGE=fr:zh_CN LANG=en_US", "zh-Hans"),
        ("LANG=zh_TW", "zh-Hans"),
        ("LC_ALL=C LANGUAGE=zh_CN LANG=zh_CN", "en"),
        ("LANG=POSIX LANGUAGE=zh_CN", "en"),
        ("LANGUAGE=zh_CN", "en"),
        ("", "en"),
    ] {
        let value = |name: &str| variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        assert_eq!(Language::from_env(|name| value(name).map(str::to_owned)).tag, tag, "{variables}");
    }
}

#[test]
fn switching_the_language_translates_the_screen_and_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::from_restored(Restored::from_folder(folder.path()), DEFAULT_WINDOW_SIZE);
    user.paste("b4 d5");
    user.assert_sees("There are 2 ways to do it.");
    user.click("View, Language / 语言, 简体中文");
    user.assert_sees("一共有 2 种摆法。");
    user.assert_sees("读取了 1 个 8×8 的棋盘");
    assert_eq!(user.square_state("b4"), "皇后");
    user.app_mut().close();

    let mut later = User::from_restored(Restored::from_folder(folder.path()), DEFAULT_WINDOW_SIZE);
    later.assert_sees("已放 2/8 个皇后");
    later.click("视图, 语言 / Language, 跟随系统");
    later.assert_sees("2 of 8 queens");
    assert_eq!(Language::english().overridden_by(Some("tlh")), Language::english());
}

#[test]
fn the_fonts_have_every_character_of_every_catalog() {
    let user = User::new();
    for language in Language::all() {
        let messages = language.source.lines().filter(|line| !line.starts_with('#'));
        let is_missing = |&character: &char| {
            let fonts = [FontId::proportional(15.0), FontId::monospace(13.0), theme::bold(15.0)];
            user.harness.ctx.fonts_mut(|all| !fonts.iter().all(|font| all.has_glyph(font, character)))
        };
        let missing: String = messages.flat_map(str::chars).filter(is_missing).collect();
        assert_eq!(missing, "", "{} needs them; assets/fonts/subset makes the font anew", language.tag);
    }
}

#[test]
fn the_window_uses_none_of_the_solvers_jargon() {
    let messages = Language::english().source.lines().filter(|line| !line.starts_with('#'));
    for line in messages {
        let text = line.split_once(" = ").map_or(line, |(_, text)| text).to_lowercase();
        for word in text.split(|character: char| !character.is_alphabetic() && character != '$') {
            let is_jargon = ["completion", "completable", "famil", "lift"].iter().any(|stem| word.starts_with(stem));
            assert!(!is_jargon, "{line}");
            assert!(!["her", "she", "unit", "units"].contains(&word), "{line}");
        }
    }
}

#[test]
fn numbers_are_grouped_exactly_and_pick_their_plural() {
    let catalog = Catalog::new(Language::english());
    assert_eq!(catalog.check_ways(1_u32), "There is 1 way to do it.");
    assert_eq!(catalog.check_ways(14_772_512_u32), "There are 14,772,512 ways to do it.");
    assert_eq!(catalog.solution_title(234_907_967_154_122_529_u128), "Solution 234,907,967,154,122,529");
    assert_eq!(catalog.list(vec!["a".into(), "b".into(), "c".into()], 0), "a, b and c");
    assert_eq!(catalog.list(vec!["a".into(), "b".into()], 5), "a, b and 5 more");
    assert_eq!(catalog.elapsed_time(Duration::from_secs(312)), "5 min 12 s");
}

/// Actions that visit every screen when applied in order.
fn tour() -> Vec<Action> {
    let paste = |text: &str| Action::Paste(text.to_owned());
    let today = TestDesktop::default().today();
    let dismiss = Action::Answer(Answer::Dismiss);
    vec![
        Action::Solve,
        Action::Play(PlayAction::Browse(Browse::DistinctOnly(true))),
        Action::ChooseExport(Subject::Solutions, ExportFormat::Notation(Format::Grid)),
        dismiss.clone(),
        Action::Board(BoardAction::Hint),
        paste("a8 c7 e6 b5 d4"),
        Action::Board(BoardAction::Hint),
        paste("2 4 1 3"),
        Action::Resize(Size::clamped(3)),
        Action::Resize(Size::clamped(24)),
        Action::Solve,
        Action::Resize(Size::clamped(60)),
        Action::ShowTab(Tab::Learn),
        Action::Learn(LearnAction::YourTurn(true)),
        Action::Learn(LearnAction::Guess(None)),
        Action::Learn(LearnAction::YourTurn(false)),
        Action::Learn(LearnAction::Show(LearnPane::Memory)),
        Action::Resize(Size::clamped(4)),
        Action::SetSettings(Settings { learn_speed: Speed::from_notch(Speed::MAX_NOTCH), ..Settings::default() }),
        Action::Learn(LearnAction::Show(LearnPane::Compare)),
        Action::Learn(LearnAction::Show(LearnPane::Memory)),
        Action::Resize(Size::CHESS),
        Action::Learn(LearnAction::Choose(Algorithm::Mrv)),
        Action::Learn(LearnAction::Choose(Algorithm::Annealing)),
        Action::Learn(LearnAction::Choose(Algorithm::Genetic)),
        paste("a1 b2 c3 d4 e5 f6 g7 h8 a8 b8 c8 d8"),
        Action::Solve,
        paste("2 4 1 3\n2 4 1 3\n3 1 4\n3 . . ."),
        paste("N = 8\nTotal: 0"),
        paste(include_str!("../../../../tests/fixtures/homework/one-diagonal.txt")),
        Action::Open(vec![concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/homework").into()]),
        Action::Class(ClassAction::Select(2)),
        Action::AskForOutput,
        paste("0 0\n1 2\n1 3\n2 1\n0 1\n1 3\n2 0\n2 1"),
        paste(".*..\n...*\n*...\n..*."),
        dismiss.clone(),
        paste(PUZZLE_CODE),
        Action::Board(BoardAction::Hint),
        Action::Board(BoardAction::Hint),
        Action::Puzzle(PuzzleAction::ShowSolution),
        Action::Answer(Answer::Confirm),
        Action::ChoosePuzzle(PuzzleSpec::nearest(PuzzleKind::Regions, Size::CHESS, Level::Expert)),
        Action::Puzzle(PuzzleAction::New(PuzzleSpec::nearest(PuzzleKind::Regions, Size::CHESS, Level::Medium))),
        Action::Puzzle(PuzzleAction::Day(today)),
        Action::Puzzle(PuzzleAction::Pause),
        Action::ShowCalendar(today),
        dismiss.clone(),
        Action::OpenEditor,
        Action::Resize(Size::clamped(16)),
        Action::PasteClipboard,
        paste("AAAA/BBBB/CCCC/DDDD"),
        Action::EditPuzzle,
        Action::Editor(EditorAction::MakeUnique),
        Action::AskPath(FileRequest::Open),
        dismiss.clone(),
        paste("no board"),
        dismiss,
        Action::ShowHelp,
    ]
}

#[test]
fn every_control_fits_its_text_and_the_window_in_every_language() {
    for (language, size) in
        Language::all().flat_map(|language| [(language, MIN_WINDOW_SIZE), (language, DEFAULT_WINDOW_SIZE)])
    {
        let mut user = User::with_language(language, Restored::default(), size);
        user.desktop.set_clipboard(Input::Pixels(screenshot(&REGION_LETTERS.replacen('E', "G", 1)).into()));
        for action in tour() {
            let place = format!("in {} at {size}, after {action:?}", language.tag);
            user.app_mut().apply(action);
            user.settle();
            let texts = painted_texts(&user);
            for (text, rect, clip) in &texts {
                assert!(clip.left() <= rect.left(), "{text} is cut on the left {place}");
                assert!(rect.right() <= clip.right().min(size.x), "{text} is cut on the right {place}");
            }
            if user.app().dialog().is_some() {
                continue;
            }
            let roles = [Role::Button, Role::CheckBox, Role::Tab, Role::RadioButton];
            let mut controls: Vec<Node> = user.harness.query_all_by(move |node| roles.contains(&node.role())).collect();
            // The rows of a list, which are named "Board 1: Solved", scroll out of sight under the footer.
            controls.retain(|control| !control.accesskit_node().label().unwrap().contains([':', '：']));
            for (index, control) in controls.iter().enumerate() {
                let (name, bounds) = (control.accesskit_node().label().unwrap(), control.rect());
                for (_, rect, _) in
                    texts.iter().filter(|(text, rect, _)| *text == name && bounds.contains(rect.center()))
                {
                    assert!(bounds.expand(1.0).contains_rect(*rect), "{name} overflows {place}");
                }
                let overlaps = |other: &Node| other.rect().shrink(0.5).intersects(bounds.shrink(0.5));
                assert!(!controls[..index].iter().any(overlaps), "{name} covers another control {place}");
            }
        }
    }
}
