use super::*;

#[test]
fn check_answers_in_plain_words() {
    let mut user = User::new();
    user.click("b4, d5, Check");
    user.sees("You can still finish: 2 ways.");
    user.click("h1");
    assert!(!user.can_see("You can still finish"), "an old answer does not outlive its position");
    user.click("Show, Check every move");
    user.sees("Conflict: d5 and h1 share a diagonal. Lift h1");
    user.click("h1, a1");
    user.sees("Lift a1, and the rest can be completed.");
    user.click("Lift 1 queen");
    user.sees("2 ways");
    user.click("e8, a7, h6, g3, c2, f1");
    user.sees("Solution 48 of 92.");
    assert!(!user.can_see("collected"), "no collection has been shown yet");
    user.click("Show, Check every move, Clear, a8, e7, h6, f5, c4, g3, b2, d1");
    user.click("Clear, Hint, b4, d5, e8, a7, h6, g3, c2, f1");
    user.sees("Solution 48 of 92. Only solutions that you find alone");
}

#[test]
fn a_hint_says_where_to_look_then_why_and_on_a_dead_end_which_queen_to_lift() {
    let mut user = User::new();
    user.click("b4, d5, e8, a7, h6, Hint");
    user.sees("Look at row 3: which of its squares are free?");
    user.click("Hint");
    user.sees("The only free square of row 3 is g3, so its queen goes there.");
    user.click("Place g3, a1, Hint, Hint");
    user.sees("Conflict: a7 and a1 share a column. Lift the queen on a1.");
}

#[test]
fn the_overlay_counts_each_square_or_says_that_it_cannot() {
    let mut user = User::new();
    user.click("Show, Completions per square");
    user.sees("18 completions");
    assert_eq!([user.state_of("a1"), user.state_of("d1")], ["empty, 4 completions", "empty, 18 completions"]);
    user.resize(24);
    user.sees("too open to count");
}

#[test]
fn blocked_squares_count() {
    let mut user = User::new();
    user.click("Block, c6, f3, g3, d2, Queen, c6");
    user.sees("c6 is blocked");
    user.click("Solve");
    user.sees("Solution 1 of 65");
    user.click("Play, Block");
    user.drag(PointerButton::Primary, &["a8", "b8", "h8"].map(|square| user.centre(square)));
    user.click("Check");
    user.sees("row 8 has no free square left");
    user.paste("..xxxxxx\n........\n........\n..xxxxxx\n........\n........\n..xxxxxx\n........");
    user.click("Hint");
    user.sees("rows 2, 5 and 8 have free squares only in columns a and b");
}
