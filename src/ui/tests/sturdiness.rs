use nqueens::solver::Random;

use super::*;
use crate::app::{Answer, BoardAction, Dialog, Tab};

const TEXTS: [&str; 10] = [
    "b4 d5",
    "2 4 1 3\n1 1 1 1\n3 1",
    ".*..\n...*\n*...\n..*.",
    "no board",
    "Qx.\n.x.\n..Q",
    CODE,
    "NQ1-00",
    LETTERS,
    "AAAA/BBBB/CCCC/DDDD",
    "ABCD/DDDD/DDDD/DDDD",
];
const KEYS: [Key; 25] = {
    use Key::*;
    [
        S, S, C, H, H, X, B, N, R, M, P, G, Space, Space, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, PageUp, PageDown,
        Home, End, Escape, Plus, Minus,
    ]
};

fn act_at_random(user: &mut User, random: &mut Random) {
    let mut pick = |bound| random.below(bound);
    let mut point = || Pos2::new(pick(USUAL[0] as usize) as f32, 40.0 + pick(USUAL[1] as usize - 40) as f32);
    let path = [point(), point(), point()];
    match pick(20) {
        0..=3 => user.drag(PointerButton::Primary, &path[..1]),
        4 => user.drag([PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle][pick(3)], &path),
        5..=9 => {
            // The menus have Quit.
            let is_control = |node: &Node| node.rect().top() > 30.0 || node.accesskit_node().role() == Role::Tab;
            let roles = [Role::Button, Role::CheckBox, Role::Tab, Role::RadioButton];
            let controls: Vec<Node> =
                user.harness.query_all_by(move |node| roles.contains(&node.role())).filter(is_control).collect();
            controls[pick(controls.len())].click();
        }
        10..=15 => user.harness.key_press(KEYS[pick(KEYS.len())]),
        16 => user.harness.key_press_modifiers(Modifiers::COMMAND, [Key::Z, Key::Z, Key::Y][pick(3)]),
        17 => user.harness.event(Event::Paste(TEXTS[pick(TEXTS.len())].to_owned())),
        18 => user
            .app_mut()
            .apply(Action::TypeSize([1, 2, 3, 4, 6, 8, 8, 8, 12, 13, 19, 27, 32, 60, 1000][pick(15)].to_string())),
        _ => user.app_mut().apply(Action::Answer(Answer::Dismiss)),
    }
    user.step();
}

fn assert_consistent(app: &App) {
    let own = app.play().game().position();
    if let Some(solutions) = app.solutions() {
        assert!(solutions.position() == own || *solutions.position() == Position::empty(own.size()));
        let mut shown = solutions.page().map(|(.., solution)| solution).chain(solutions.solution());
        assert!(shown.all(|solution| solution.completes(solutions.position())));
    }
    assert!(app.play().queens_to_lift().iter().all(|&queen| own.has_queen(queen)));
    let is_free = |square| {
        own.size().contains(square)
            && !own.is_blocked(square)
            && own.queens().iter().all(|&queen| nqueens::Line::between(queen, square).is_none())
    };
    assert!(app.play().heat().iter().flat_map(|heat| heat.map().counts().keys()).all(|&square| is_free(square)));
    assert!(!matches!(app.dialog(), Some(Dialog::Alert(_))), "a worker has failed");
    assert!(app.workers().running() < 30, "workers are piling up");
}

#[test]
fn thousands_of_random_actions_break_nothing_and_can_all_be_undone() {
    for seed in 0..3 {
        let language = Language::all().cycle().nth(seed as usize).unwrap();
        let mut user = User::speaking(language, Restored::default(), USUAL);
        let mut random = Random::new(seed);
        let start = user.game().clone();
        for _ in 0..1000 {
            act_at_random(&mut user, &mut random);
            assert_consistent(user.app());
        }
        while user.app().dialog().is_some() {
            user.app_mut().apply(Action::Answer(Answer::Dismiss));
        }
        for action in [Action::Stop, Action::CloseList, Action::Show(Tab::Play)] {
            user.app_mut().apply(action);
        }
        while user.app().play().history().past().next().is_some() {
            user.app_mut().apply(Action::Board(BoardAction::Undo));
        }
        user.settle();
        assert_eq!(*user.game(), start);
    }
}

#[test]
fn a_worker_that_panics_becomes_a_message() {
    let mut user = User::new();
    let mut job = user.app().workers().spawn::<()>(|_| panic!("a fault"));
    user.sees("A background job failed: a fault.");
    assert!(job.messages().is_empty() && !job.is_running());
}
