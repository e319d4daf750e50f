use super::*;

fn shown(user: &User) -> Position {
    user.app().scene().whole_board().into_position()
}

#[test]
fn solutions_are_browsed_in_order() {
    let mut user = User::new();
    user.click("Solve");
    user.sees("92 solutions in 12 families.");
    assert!(!user.can_see("Hint"));
    assert_eq!(shown(&user), solved([1, 5, 8, 6, 3, 7, 2, 4]));
    for (control, number) in
        [("Last", 92), ("Previous", 91), ("Solution 85", 85), ("Previous", 84), ("Next", 85), ("First", 1)]
    {
        user.click(control);
        user.sees(&format!("Solution {number} of 92"));
        let expected = nqueens::solutions(user.position(), &nqueens::Limit::none()).unwrap().nth(number - 1);
        assert_eq!(shown(&user), expected.unwrap().unwrap().to_position());
    }
    user.enter("Go to number", "36");
    user.settle();
    user.keys(&[Key::PageDown]);
    user.sees("Solution 37 of 92");
    user.enter("Go to number", "93");
    user.sees("the last solution is number 92");
    user.click("Autoplay");
    user.wait(|user| user.can_see("Solution 39 of 92"));
}

#[test]
fn completions_are_shown_over_the_position_and_never_overwrite_it() {
    let mut user = User::new();
    user.click("b4, d5, Solve");
    user.sees("Completion 1 of 2");
    assert_eq!([user.state_of("b4"), user.state_of("e8")], ["queen", "solver's queen"]);
    user.click("a1");
    assert!(*user.position() == chessboard("b4 d5") && user.can_see("2 of 8 queens"));
    user.click("Solutions, Next, Use this solution");
    assert_eq!(*user.position(), solved([5, 7, 1, 4, 2, 8, 6, 3]));
    user.click("Undo, Solutions");
    user.sees("Completion 1 of 2");
    assert_eq!(*user.position(), chessboard("b4 d5"));
}

#[test]
fn with_no_solution_it_says_why() {
    let mut user = User::new();
    user.click("a1, b2, Solutions");
    user.sees("b2 and a1 share a diagonal");
    user.click("Solve the empty board");
    user.sees("Solution 1 of 92");
    assert_eq!(*user.position(), chessboard("a1 b2"));
    for (size, text) in
        [(1, "Solution 1 of 1"), (2, "the 2×2 board has no solution"), (3, "the 3×3 board has no solution")]
    {
        user.resize(size);
        user.sees(text);
    }
}

#[test]
fn families_are_filtered_and_turned() {
    let mut user = User::new();
    user.click("Solve");
    user.settle();
    user.click("One per family");
    user.sees("Family 1 of 12");
    user.click("Reflect");
    assert_eq!(shown(&user), solved([8, 4, 1, 3, 6, 2, 7, 5]));
    user.click("Reflect, Rotate, Rotate, Rotate, Rotate, Family 10");
    user.sees("In a family of 4");
    assert_eq!(shown(&user), solved([3, 5, 2, 8, 1, 7, 4, 6]));
}

#[test]
fn a_long_count_waits_to_be_asked_and_a_part_is_never_called_the_total() {
    let mut user = User::new();
    user.resize(27);
    user.click("Solve");
    user.sees("The command line can share such a count among machines.");
    assert!(!user.can_see("Count all"));
    user.resize(21);
    user.sees("Not counted: that would take about");
    user.click("Last");
    user.sees("Last solution");
    user.keys(&[Key::PageUp]);
    user.sees("Solution 2 from the end");

    let offer = user.texts().into_iter().find(|text| text.starts_with("Count all (about")).unwrap();
    user.click(&offer);
    user.wait(|user| user.can_see("so far"));
    user.click("Stop");
    user.sees("The total is not known.");
    user.click("Resume the count");
    user.resize(8);
    user.sees("Solution 1 of 92");
}

#[test]
fn large_boards_get_distinct_solutions_in_no_particular_order() {
    let mut user = User::new();
    user.resize(1000);
    user.click("Solve");
    user.sees("no particular order");
    let mut seen = std::collections::HashSet::new();
    for _ in 0..14 {
        assert!(shown(&user).is_solved() && seen.insert(shown(&user)));
        user.keys(&[Key::PageDown]);
        user.settle();
    }
    user.click("First");
    user.settle();
    assert!(seen.contains(&shown(&user)));
}
