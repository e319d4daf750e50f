//! Tests of Learn, through the window and through its actions.

use eframe::egui::epaint::Shape;
use eframe::egui::{Event, Key, PointerButton, Pos2, Rect, Role, Vec2};
use egui_kittest::kittest::Queryable;
use nqueens::Size;
use nqueens::learn::{Algorithm, Run, Setup};
use nqueens::solver::Axis;

use super::program::CodeLanguage;
use super::state::{LearnAction, LearnPane};
use crate::gui::action::Action;
use crate::gui::screen::Tab;
use crate::gui::storage::Restored;
use crate::gui::task::Activity;
use crate::gui::tests::{DEFAULT_WINDOW_SIZE, Driver, PUZZLE_CODE, User, chessboard, painted_texts, solved};
use crate::i18n::Language;
use crate::picture::Palette;

const PROJECTOR: Vec2 = Vec2::new(1280.0, 720.0);

/// Opens the menu of algorithms, whose button shows the current one, and picks `name`.
fn choose_algorithm(user: &mut User, name: &str) {
    let setup = user.app().learn().setup();
    let current = user.app().catalog().algorithm_in_form(setup.algorithm, setup.axis);
    for name in [&current, name] {
        user.find(name).click();
        user.step();
    }
}

#[test]
fn each_step_is_explained_in_both_forms() {
    let mut user = User::new();
    user.click("b4, Learn, Step");
    user.assert_sees("Place (0, 0)");
    user.press_keys(&[Key::ArrowRight, Key::PageDown]);
    user.assert_sees("Reject (1, 1): row − column is 0 for both (0, 0) and (1, 1).");
    user.assert_sees("Current line: if r-c = row-col: return true");
    user.press_keys(&[Key::PageUp]);
    user.assert_sees("Reject (1, 0): the column is 0");
    choose_algorithm(&mut user, "Backtracking by columns, with an array");
    user.click("Step, Step");
    user.assert_sees("Reject (0, 1): rows[0] is 0 too.");
    user.resize(4);
    user.press_ctrl(Key::Num1);
    assert_eq!(*user.position(), chessboard("b4"));
}

#[test]
fn the_search_runs_to_a_backtrack_to_a_solution_and_to_the_end() {
    let mut user = User::new();
    user.click("Learn");
    user.press_keys(&[Key::B]);
    user.assert_sees("Backtrack: all that can follow (4, 3)");
    user.press_keys(&[Key::N]);
    for text in ["Solution 1: every row has a queen.", "Tried: 876", "Placed: 113"] {
        user.assert_sees(text);
    }
    user.press_keys(&[Key::ArrowUp; 25]);
    user.press_keys(&[Key::Space]);
    for text in ["found 92 solutions", "Tried: 15,720", "Placed: 2,056", "10,000,000 steps/s"] {
        user.assert_sees(text);
    }
    user.assert_sees("(0, 3): 271 queens placed from here, and 18 solutions");
}

#[test]
fn a_node_of_the_tree_and_the_timeline_lead_to_their_steps() {
    let mut user = User::new();
    user.resize(4);
    user.click("Learn");
    user.settle();
    let timeline = user.find("Timeline").rect();
    user.drag(PointerButton::Primary, &[timeline.center(), timeline.right_center()]);
    user.assert_sees("found 2 solutions");
    assert_eq!(user.harness.query_all_by_role(Role::TreeItem).count(), 16);
    user.find("(3, 2): a solution").click();
    user.step();
    user.assert_sees("Place (3, 2)");
    assert_eq!(*user.app().scene().game.position(), solved([2, 4, 1, 3]));
}

#[test]
fn pause_keeps_exactly_the_step_that_is_shown() {
    let mut user = User::new();
    user.click("Learn");
    user.resize(32);
    user.press_keys(&[Key::N]);
    user.wait_until(|user| user.app().learn().run().counters().tried > 100_000);
    user.click("Pause");
    let paused = user.app().learn().run().steps();
    user.settle();
    assert_eq!(user.app().learn().run().steps(), paused);
}

#[test]
fn hill_climbing_starts_from_the_textbooks_board() {
    let mut user = User::new();
    user.paste("a4 b3 c2 d5 e4 f3 g2 h3");
    user.click("Learn");
    choose_algorithm(&mut user, "Hill climbing");
    user.click("Options, Start from Play's board");
    user.assert_sees("Cost h: 17");
    user.click("Step");
    user.assert_sees("h goes from 17 to 12.");
    user.click("Options");
    user.enter_text("Seed", "many");
    user.assert_sees("A seed is a whole number");
}

#[test]
fn every_algorithm_plays_to_a_solution_with_every_pane() {
    let mut user = User::from_restored(Restored::default(), PROJECTOR);
    user.resize(6);
    user.click("Learn");
    for algorithm in Algorithm::ALL {
        user.app_mut().apply(Action::Learn(LearnAction::Choose(algorithm)));
        for pane in [LearnPane::Diagram, LearnPane::Memory] {
            user.app_mut().apply(Action::Learn(LearnAction::Show(pane)));
            user.press_keys(&[Key::ArrowRight; 3]);
        }
        user.press_keys(&[Key::N]);
        user.settle();
        assert!(user.app().scene().game.position().is_solved(), "{algorithm:?}");
    }
    user.click("Compare");
    user.assert_sees("Boards evaluated for a solution");
    user.assert_sees(" generations when solved");
    for algorithm in Algorithm::ALL {
        assert!(user.app().learn().comparison().unwrap().result(algorithm).is_some(), "{algorithm:?}");
    }
}

#[test]
fn the_panel_and_the_keys_leave_the_hidden_board_alone() {
    let mut user = User::new();
    user.paste(PUZZLE_CODE);
    user.click("Learn");
    for name in ["Solve", "Check", "Hint", "Undo"] {
        assert!(!user.texts().contains(&name.to_string()), "{name}");
    }
    user.press_keys(&[Key::H, Key::C, Key::S]);
    user.press_ctrl(Key::Z);
    user.assert_sees("Backtracking fills one row after another");
    user.press_ctrl(Key::Num2);
    user.assert_sees("No best time yet");
}

#[test]
fn the_options_menu_changes_the_population() {
    let mut user = User::new();
    user.click("Learn");
    choose_algorithm(&mut user, "Genetic algorithm");
    user.click("Options");
    user.find("Population").focus();
    user.step();
    user.press_keys(&[Key::ArrowRight]);
    user.assert_sees("17 boards, of which");
}

#[test]
fn the_highlighted_line_decides_the_step_in_python_and_in_c() {
    // A placement, the three rejections, a backtrack and a solution, at size 4.
    let steps = [1, 2, 3, 6, 9, 31];
    let forms = [
        (
            Axis::Row,
            ["board[row][col] = 1", "c == col", "r-c == row-col", "r+c == row+col", "board[row][col] = 0", "row == N"],
        ),
        (Axis::Column, ["rows[col] = row", "r == row", "abs(r-row)", "abs(r-row)", "rows[col] = ", "col == N"]),
    ];
    let mut user = User::new();
    user.resize(4);
    user.click("Learn");
    for (language, (axis, lines)) in
        [CodeLanguage::Python, CodeLanguage::C].into_iter().flat_map(|language| forms.map(|form| (language, form)))
    {
        user.change_settings(|settings| settings.learn_code = language);
        user.change_settings(|settings| settings.learn_by = axis);
        user.step();
        for (step, line) in steps.into_iter().zip(lines) {
            user.settle();
            user.app_mut().apply(Action::Learn(LearnAction::ToStep(step)));
            user.settle();
            let current = user.texts().into_iter().find(|text| text.starts_with("Current line")).unwrap();
            assert!(current.contains(line), "{language:?}, step {step}: {current}");
        }
    }
    user.click("C, Copy the program");
    user.assert_sees("Copied the whole program");
    assert!(user.desktop.copied_text().contains("#define N 4"));
    assert!(user.desktop.copied_text().contains("int main"));
}

fn run_to_the_end(user: &mut User) {
    user.settle();
    let (last, _) = user.app().learn().timeline_extent();
    user.app_mut().apply(Action::Learn(LearnAction::ToStep(last)));
    user.settle();
}

fn board_width(user: &User) -> f32 {
    user.harness.get_by_role(Role::Grid).rect().width()
}

#[test]
fn on_a_projector_no_text_is_small_and_the_board_can_be_large() {
    for language in Language::all() {
        let mut user = User::with_language(language, Restored::default(), PROJECTOR);
        user.app_mut().apply(Action::ShowTab(Tab::Learn));
        for algorithm in Algorithm::ALL {
            user.app_mut().apply(Action::Learn(LearnAction::Choose(algorithm)));
            for pane in [LearnPane::Diagram, LearnPane::Memory] {
                user.app_mut().apply(Action::Learn(LearnAction::Show(pane)));
                user.step();
                for shape in &user.harness.output().shapes {
                    let Shape::Text(text) = &shape.shape else { continue };
                    // The board's coordinates grow with the board.
                    if text.galley.text().len() == 1 {
                        continue;
                    }
                    let is_large = text.galley.job.sections.iter().all(|section| section.format.font_id.size >= 14.0);
                    assert!(is_large, "{algorithm:?}: {}", text.galley.text());
                }
                user.press_keys(&[Key::ArrowRight; 5]);
            }
        }
        assert!(board_width(&user) >= 300.0, "{}", board_width(&user));
        user.press_keys(&[Key::F]);
        assert!(board_width(&user) >= 520.0, "{}", board_width(&user));
    }
}

#[test]
fn a_divider_is_dragged_and_remembered_and_one_key_enlarges_each_part() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::from_restored(Restored::from_folder(folder.path()), PROJECTOR);
    user.click("Learn, Step");
    user.drag(PointerButton::Primary, &[463.0, 400.0, 280.0].map(|x| Pos2::new(x, 200.0)));
    let narrow = board_width(&user);
    assert!(narrow < 250.0);
    user.press_keys(&[Key::F]);
    assert!(board_width(&user) > 480.0);
    assert!(!user.can_see("on the board now"));
    assert!(user.can_see("Place (0, 0)"));
    user.press_keys(&[Key::F]);
    assert!(user.harness.query_by_role(Role::Grid).is_none());
    assert!(user.can_see("on the board now"));
    user.app_mut().close();

    let mut later = User::from_restored(Restored::from_folder(folder.path()), PROJECTOR);
    later.click("Learn");
    assert_eq!(board_width(&later), narrow);
}

#[test]
fn every_node_has_its_number_in_the_trees_of_size_4_and_6() {
    // The tree of size 4 also shows the rejected squares, as the classic figure does.
    for (size, window, labels) in [(4, PROJECTOR, 60), (6, DEFAULT_WINDOW_SIZE, 152)] {
        let mut user = User::from_restored(Restored::default(), window);
        user.resize(size);
        user.click("Learn");
        run_to_the_end(&mut user);
        let (top, right) = (user.find("Tree").rect().bottom(), user.find("Restart").rect().left());
        let is_a_node =
            |(text, rect, _): &&(String, Rect, _)| text.len() == 1 && rect.right() < right && rect.top() > top;
        assert_eq!(painted_texts(&user).iter().filter(is_a_node).count(), labels);
    }
}

#[test]
fn a_triangle_opens_on_a_click_also_where_the_run_has_dropped_its_children() {
    for (size, children) in [(8, 6), (9, 7)] {
        let mut user = User::new();
        user.resize(size);
        user.click("Learn");
        run_to_the_end(&mut user);
        user.harness.query_all_by_role(Role::TreeItem).next().unwrap().click();
        user.step();
        user.settle();
        let nodes = user.app().learn().tree().nodes;
        assert_eq!(nodes.len(), size as usize + children);
        assert_eq!(nodes[1..=children].iter().map(|node| node.nodes).sum::<u64>() + 1, nodes[0].nodes);
    }
}

#[test]
fn the_whole_tree_of_size_8_is_shown_and_zoomed() {
    let mut user = User::new();
    user.click("Learn, Options, The whole tree");
    run_to_the_end(&mut user);
    assert_eq!(user.app().learn().tree().nodes.len(), 2056);
    let texts = painted_texts(&user).len();
    user.press_keys(&[Key::Plus; 5]);
    assert!(painted_texts(&user).len() > texts + 20, "the nodes get their numbers");
}

#[test]
fn the_tree_and_the_chart_are_copied_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.resize(4);
    user.click("Learn");
    run_to_the_end(&mut user);
    user.click("File, Export… Ctrl+E, The tree, Copy");
    user.assert_sees("Copied the picture");
    user.click("File, Export… Ctrl+E, The tree, SVG, Save…");
    user.enter_path(&folder.path().join("tree").display().to_string());
    user.assert_sees("Saved");
    let svg = std::fs::read_to_string(folder.path().join("tree.svg")).unwrap();
    assert!(svg.contains("<title>Backtracking, 4×4, step "));
    // The root, 16 nodes, and a solution and a dead end in the legend.
    assert_eq!(svg.matches("<circle").count(), 19);
    // Text is a path of one color: 60 nodes and stubs, 2 headings, and 3 entries of the legend.
    assert_eq!(svg.matches("<path fill=").count(), 65);
    for color in [Palette::LIGHT.good_ink, Palette::LIGHT.bad_ink] {
        assert!(svg.contains(&color.to_string()), "{color}");
    }

    choose_algorithm(&mut user, "Simulated annealing");
    user.click("File, Export… Ctrl+E, The chart, PDF, Save…");
    user.enter_path(&folder.path().join("chart").display().to_string());
    user.assert_sees("Saved");
    assert!(std::fs::read(folder.path().join("chart.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn pointing_at_a_square_in_the_quiz_shows_no_attacks() {
    let lines = |user: &mut User, square: &str| {
        user.harness.event(Event::PointerMoved(user.center(square)));
        user.step();
        let board = user.harness.get_by_role(Role::Grid).rect();
        let is_line = |shape: &Shape| matches!(shape, Shape::LineSegment { points, .. } if board.contains(points[0]));
        user.harness.output().shapes.iter().filter(|clipped| is_line(&clipped.shape)).count()
    };
    let mut user = User::new();
    assert_eq!(lines(&mut user, "d4"), 8);
    user.click("Learn, Your turn");
    assert_eq!(lines(&mut user, "(3, 3)"), 0);
}

#[test]
fn a_student_takes_turns_with_the_search_and_a_wrong_answer_gets_the_steps_reason() {
    let mut user = User::new();
    user.resize(4);
    user.click("Learn, Compare, Your turn");
    user.assert_sees("Click where the algorithm places");
    for (guess, reply) in [
        ("(0, 0)", "Right. Place (0, 0)"),
        ("(1, 1)", "No. Reject (1, 1): row − column is 0 for both (0, 0) and (1, 1).\nPlace (1, 2)"),
        ("It backtracks", "Right. Backtrack"),
        ("It backtracks", "No.\nPlace (1, 3): no earlier queen attacks it."),
        ("(3, 3)", "No. It fills row 2 next.\nPlace (2, 1)"),
    ] {
        user.find(guess).click();
        user.step();
        user.assert_sees(reply);
    }
    user.assert_sees("2 of 5 right");
    choose_algorithm(&mut user, "Fewest left (MRV)");
    user.find("(0, 2)").click();
    user.step();
    user.assert_sees("No. It tries each square once, in order.\nPlace (0, 0): row 0 had the fewest");
    user.assert_sees("0 of 1 right");
}

fn open_learn(algorithm: Algorithm, side: u32) -> Driver {
    let mut driver = Driver::new();
    driver.act(Action::ShowTab(Tab::Learn));
    driver.act(Action::Learn(LearnAction::Choose(algorithm)));
    driver.act(Action::Resize(Size::new(side).unwrap()));
    driver
}

#[test]
fn any_step_is_restored_exactly() {
    for algorithm in Algorithm::ALL {
        let mut driver = open_learn(algorithm, 12);
        let (last, _) = driver.app.learn().timeline_extent();
        for step in [last, last / 2 + 1, last / 2, 0, last / 3] {
            driver.act(Action::Learn(LearnAction::ToStep(step)));
            driver.act(Action::Learn(LearnAction::Back));
            let mut plain = Run::new(&Setup::new(algorithm, Size::new(12).unwrap())).unwrap();
            while plain.steps() + 1 < step && plain.forward() {}
            let run = driver.app.learn().run();
            assert_eq!(run.steps(), plain.steps(), "{algorithm:?}");
            assert_eq!(run.event(), plain.event(), "{algorithm:?}");
            assert_eq!(run.queens(), plain.queens(), "{algorithm:?}");
            assert_eq!(run.detail(), plain.detail(), "{algorithm:?}");
            assert_eq!(run.counters(), plain.counters(), "{algorithm:?}");
            assert_eq!(run.tree(), plain.tree(), "{algorithm:?}");
            assert_eq!(run.costs(), plain.costs(), "{algorithm:?}");
        }
    }
}

#[test]
fn the_snapshots_for_going_back_stay_few() {
    let mut driver = open_learn(Algorithm::Backtracking, 32);
    driver.app.apply(Action::Learn(LearnAction::ToNextSolution));
    driver.wait_until(|app| app.learn().run().steps() > 20_000_000);
    driver.act(Action::Stop);
    let count = driver.app.learn().snapshot_count();
    assert!((10..120).contains(&count), "{count}");
}

#[test]
fn a_systematic_search_starts_from_plays_position() {
    let mut driver = Driver::new();
    driver.toggle("b4 d5");
    driver.act(Action::ShowTab(Tab::Learn));
    driver.act(Action::LearnFromPlay);
    assert_eq!(driver.app.learn().solution_steps().len(), 2);
    // Two queens are no start for a local search.
    driver.act(Action::Learn(LearnAction::Choose(Algorithm::Annealing)));
    assert!(driver.app.learn().setup().start.is_empty());
    assert!(!driver.app.is_enabled(&Action::LearnFromPlay));
}

#[test]
fn a_comparison_can_be_stopped_and_follows_the_size() {
    let mut driver = open_learn(Algorithm::MinConflicts, 30);
    driver.app.apply(Action::Learn(LearnAction::Show(LearnPane::Compare)));
    driver.wait_until(|app| matches!(app.activity(), Some((Activity::Comparing, _))));
    driver.act(Action::Stop);
    assert!(driver.app.learn().comparison().unwrap().is_stopped());
    driver.act(Action::Resize(Size::new(120).unwrap()));
    let comparison = driver.app.learn().comparison().unwrap();
    assert!(comparison.result(Algorithm::MinConflicts).is_some());
    assert!(!comparison.supports(Algorithm::Mrv));
    assert!(!comparison.is_stopped());
}

#[test]
fn hill_climbing_shows_its_attacking_pairs_at_a_local_minimum() {
    let mut driver = open_learn(Algorithm::HillClimbing, 8);
    driver.act(Action::Learn(LearnAction::ToNextSetback));
    let scene = driver.app.scene();
    assert!(scene.shows_conflicts);
    assert!(scene.game.attacks().pair_count() > 0);
}
