use crate::grading::Mark;
use crate::signals::INTERRUPTED;

/// How a command came out. Over several boards, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Yes,
    Undecided,
    No,
    BadInput,
    Interrupted,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::Undecided => 3,
            Self::Interrupted => INTERRUPTED,
        }
    }
}

impl From<Mark> for Status {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Pass => Self::Yes,
            Mark::Undecided => Self::Undecided,
            Mark::Fail => Self::No,
            Mark::Unreadable => Self::BadInput,
        }
    }
}
