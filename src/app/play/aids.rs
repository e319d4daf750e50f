//! The options that keep the solver's help switched on from move to move.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub checks_every_move: bool,
    pub shows_completions: bool,
}
