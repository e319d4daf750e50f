//! The drawings that a board starts from. Each divides it into zones, whose borders the regions keep to.

use crate::board::{Size, Square, Symmetry};
use crate::solver::Random;

/// Rows are parted by `/`, and each letter is one region. These may be turned, and may run off the board.
const PATTERNS: [&str; 24] = [
    // Rings
    "aaaa/a..a/a..a/aaaa",
    "aaaaa/a...a/a...a/a...a/aaaaa",
    "aaaaaa/abbbba/ab..ba/abbbba/aaaaaa",
    "aaaaaaaa/abbbbbba/abccccba/abc..cba/abc..cba/abccccba/abbbbbba/aaaaaaaa",
    "..aa../.aaaa./aa..aa/aa..aa/.aaaa./..aa..",
    "aaaaaa/abbbba/ab..ba/ab..ba",
    "aaaaa/abbbb/abccc/abc../abc..",
    // Spirals
    "aaaaa/....a/aaa.a/a...a/aaaaa",
    "aaaaaaa/......a/aaaaa.a/a...a.a/a.aaa.a/a.....a/aaaaaaa",
    "aaaaaa/bbbbba/baaaba/babbba/baaaaa/bbbbbb",
    "aaab/c..b/c..b/cddd",
    // Stairs
    "aa..../baa.../bbaa../.bbaa./..bbaa/...bba",
    "abbcc...../aabbcc..../.aabbcc.../..aabbcc../...aabbcc./....aabbcc/.....aabbc",
    "aaa..../bba..../.baaa../.bbba../...baaa/...bbb.",
    "...a.../..aaa../.aabaa./aabbbaa",
    // Corridors
    "aaaaa/a..../aaaaa/....a/aaaaa",
    "aaa.aaa/a.a.a.a/a.a.a.a/a.aaa.a",
    "aaaaaa/ababab/ababab/bbbbbb",
    "aaaa../a...../a.bbbb/aaaa.b/.....b/..bbbb",
    // Crosses
    "..a../..a../aaaaa/..a../..a..",
    "...a.../...a.../...a.../aaaaaaa/...a.../...a.../...a...",
    "..aaa../..aba../aaabaaa/abbbbba/aaabaaa/..aba../..aaa..",
    ".a.../aaa../.a.b./..bbb/...b.",
    ".a...b./aaa.bbb/.a.c.b./..ccc../...c...",
];

/// These stand upright in the middle.
const FIGURES: [&str; 14] = [
    ".a.a./aaaaa/aaaaa/.aaa./..a..",                   // heart
    "a.a.a/aaaaa/.aaa.",                               // crown
    "..a../.aaa./aaaaa/.bbb./.b.b.",                   // house
    "..a../.aaa./aaaaa/..a../..a..",                   // arrow
    "a...a/aaaaa/aaaaa/.aaa.",                         // cat
    "aaaaa/.aaa./..a../..a../.aaa.",                   // goblet
    "aaaa./a..a./a..a./aaaaa/...aa",                   // Q
    "..a../..aa./..aaa/..a../bbbbb/.bbb.",             // boat
    ".aaaa./aaaaaa/..bb../..bb..",                     // mushroom
    ".aa.aa./aaaaaaa/aaaaaaa/.aaaaa./..aaa../...a...", // large heart
    "a..a..a/aa.a.aa/aaaaaaa/.aaaaa./.bbbbb.",         // large crown
    "...a.../..aaa../...a.../a..a..a/aaaaaaa/..aaa..", // anchor
    "..aaa../.aaaaa./aaaaaaa/...b.../...b.../..bb...", // umbrella
    "aa...bb/aaacbbb/.aacbb./aaacbbb/aa...bb",         // butterfly
];

#[derive(Clone, Copy)]
pub enum Motif {
    Pattern(&'static str),
    Figure(&'static str),
    Blank,
}

impl Motif {
    /// A board that `is_tight` seldom gets a drawing. A symmetry is a design by itself, and may do without one too.
    pub fn choose(size: Size, symmetry: Symmetry, is_tight: bool, random: &mut Random) -> Self {
        if is_tight && random.below(4) > 0 {
            return Self::Blank;
        }
        // A small drawing would be lost on a large board.
        let fits =
            |drawing: &&str| (size.get() / 2..=size.get()).contains(&extent(drawing).into_iter().fold(0, u32::max));
        let mut motifs: Vec<Self> = PATTERNS.into_iter().filter(fits).map(Self::Pattern).collect();
        match symmetry {
            Symmetry::Identity => motifs.extend(FIGURES.into_iter().filter(fits).map(Self::Figure)),
            _ => motifs.extend([Self::Blank; 10]),
        }
        motifs[random.below(motifs.len())]
    }

    pub fn zones(self, size: Size, symmetry: Symmetry, random: &mut Random) -> Zones {
        let (drawing, turn) = match self {
            Self::Pattern(drawing) => (drawing, Symmetry::ALL[random.below(Symmetry::ALL.len())]),
            Self::Figure(drawing) => (drawing, Symmetry::Identity),
            Self::Blank => ("", Symmetry::Identity),
        };
        let [top, left] = extent(drawing).map(|length| {
            let spare = (size.get() - length) as usize;
            match self {
                Self::Pattern(_) if random.below(2) == 0 => random.below(spare + 3) as i32 - 1,
                _ => (spare + random.below(2)) as i32 / 2,
            }
        });
        let rows: Vec<&[u8]> = drawing.split('/').map(str::as_bytes).collect();
        let drawn = |square: Square| {
            let Square { row, column } = turn.apply(square, size);
            let row = rows.get(row.checked_add_signed(-top)? as usize)?;
            row.get(column.checked_add_signed(-left)? as usize).filter(|sign| sign.is_ascii_alphabetic())
        };
        let letter = |square| orbit(square, symmetry, size).filter_map(drawn).min();

        let of_square = size.pieces(|a, b| letter(a) != letter(b));
        let mut room = vec![1; of_square.iter().max().map_or(0, |&last| last as usize + 1)];
        for square in size.squares().filter(|&square| letter(square).is_none()) {
            let zone = of_square[size.index(square)];
            room[zone as usize] = of_square.iter().filter(|&&other| other == zone).count().div_ceil(3);
        }
        Zones { size, of_square, room }
    }
}

/// The height and the width.
fn extent(drawing: &str) -> [u32; 2] {
    [drawing.split('/').count(), drawing.find('/').unwrap_or(0)].map(|length| length as u32)
}

/// Where regions may go.
pub struct Zones {
    size: Size,
    /// Row by row.
    of_square: Vec<u32>,
    /// For each zone, the most regions that may share it.
    room: Vec<usize>,
}

impl Zones {
    pub fn of(&self, square: Square) -> u32 {
        self.of_square[self.size.index(square)]
    }

    /// Whether no zone has too many of `queens`, and there are enough left for those that have none.
    pub fn can_hold(&self, queens: &[Square]) -> bool {
        let held = |zone: usize| queens.iter().filter(|&&queen| self.of(queen) as usize == zone).count();
        let zones = || 0..self.room.len();
        zones().all(|zone| held(zone) <= self.room[zone])
            && queens.len() + zones().filter(|&zone| held(zone) == 0).count() <= self.size.as_usize()
    }
}

/// `square`, and the others that `symmetry` takes it to.
pub fn orbit(square: Square, symmetry: Symmetry, size: Size) -> impl Iterator<Item = Square> + Clone {
    std::iter::successors(Some(square), move |&last| Some(symmetry.apply(last, size)).filter(|&next| next != square))
}
