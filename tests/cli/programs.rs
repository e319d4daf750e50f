//! Backtracking as students write it, with the faults that they make. It shares no code with `nqueens`.

/// A queen as (level, choice): its row and column in a search by rows, and the reverse in one by columns.
pub type Queen = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoStraightTest,
    NoDifferenceTest,
    NoSumTest,
    TestSkipsFirstLevel,
    TestSkipsLevelBefore,
    DiagonalsOfLevelBeforeOnly,
    ScanStopsBeforeEdge,
    FirstLoopFromOne,
    FirstLoopToHalf,
    LoopToSize,
    OneLevelShort,
    NoWayBack,
    StopsAtFirst,
    PrintsTwice,
    NoCopy,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub size: i32,
    pub faults: Vec<Fault>,
}

#[derive(Default)]
pub struct Printed {
    pub boards: Vec<Vec<Queen>>,
    pub placements: Vec<Queen>,
}

impl Fault {
    pub const ALL: [Self; 15] = [
        Self::NoStraightTest,
        Self::NoDifferenceTest,
        Self::NoSumTest,
        Self::TestSkipsFirstLevel,
        Self::TestSkipsLevelBefore,
        Self::DiagonalsOfLevelBeforeOnly,
        Self::ScanStopsBeforeEdge,
        Self::FirstLoopFromOne,
        Self::FirstLoopToHalf,
        Self::LoopToSize,
        Self::OneLevelShort,
        Self::NoWayBack,
        Self::StopsAtFirst,
        Self::PrintsTwice,
        Self::NoCopy,
    ];
}

impl Program {
    pub fn new(size: i32, faults: &[Fault]) -> Self {
        Self { size, faults: faults.to_vec() }
    }

    pub fn run(&self) -> Printed {
        let mut printed = Printed::default();
        self.place(&mut Vec::new(), &mut printed);
        if self.has(Fault::NoCopy)
            && let Some(last) = printed.boards.last().cloned()
        {
            printed.boards.fill(last);
        }
        printed
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn finds_attack(&self, (level, choice): Queen, (own_level, own_choice): Queen) -> bool {
        let is_previous_level = level + 1 == own_level;
        let is_skipped = self.has(Fault::TestSkipsFirstLevel) && level == 0
            || self.has(Fault::TestSkipsLevelBefore) && is_previous_level;
        let is_scanned = !(self.has(Fault::ScanStopsBeforeEdge) && choice == 0);
        let by_difference =
            !self.has(Fault::NoDifferenceTest) && is_scanned && level - choice == own_level - own_choice;
        let by_sum = !self.has(Fault::NoSumTest) && level + choice == own_level + own_choice;
        let on_a_diagonal =
            (by_difference || by_sum) && (is_previous_level || !self.has(Fault::DiagonalsOfLevelBeforeOnly));
        !is_skipped && (on_a_diagonal || !self.has(Fault::NoStraightTest) && choice == own_choice)
    }

    /// The recursive search. Returns whether the program ends here.
    fn place(&self, queens: &mut Vec<Queen>, printed: &mut Printed) -> bool {
        let level = queens.len() as i32;
        if level == self.size - i32::from(self.has(Fault::OneLevelShort)) {
            printed.boards.extend(vec![queens.clone(); 1 + usize::from(self.has(Fault::PrintsTwice))]);
            return self.has(Fault::StopsAtFirst) || self.has(Fault::NoWayBack);
        }
        let first = i32::from(level == 0 && self.has(Fault::FirstLoopFromOne));
        let end = if level == 0 && self.has(Fault::FirstLoopToHalf) { self.size / 2 } else { self.size };
        for choice in first..end + i32::from(self.has(Fault::LoopToSize)) {
            if !queens.iter().any(|&queen| self.finds_attack(queen, (level, choice))) {
                queens.push((level, choice));
                printed.placements.push((level, choice));
                if self.place(queens, printed) {
                    return true;
                }
                queens.pop();
            }
        }
        if self.has(Fault::NoWayBack) {
            printed.boards.push(queens.clone());
        }
        self.has(Fault::NoWayBack)
    }
}
