//! The drawings that a region puzzle starts from. Each divides the board into zones, whose borders the regions follow.

use crate::board::{Size, Square, Symmetry};
use crate::solver::Random;

/// Drawings that may be turned, and may run off the board. Rows are separated by `/`, and each letter is one region.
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

/// Drawings that stand upright in the middle of the board.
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
    /// Picks a random motif. A board that `is_tight` seldom gets a drawing, and a symmetric board may do without one
    /// too, as symmetry is a design by itself.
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

    /// Places the drawing on the board at random, repeats it by `symmetry`, and returns the zones that result.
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
            row.get(column.checked_add_signed(-left)? as usize).filter(|character| character.is_ascii_alphabetic())
        };
        let letter = |square| orbit(square, symmetry, size).filter_map(drawn).min();

        let zone_by_square = size.connected_pieces(|a, b| letter(a) != letter(b));
        let mut capacity = vec![1; zone_by_square.iter().max().map_or(0, |&last| last as usize + 1)];
        for square in size.squares().filter(|&square| letter(square).is_none()) {
            let zone = zone_by_square[size.index(square)];
            capacity[zone as usize] = zone_by_square.iter().filter(|&&other| other == zone).count().div_ceil(3);
        }
        Zones { size, zone_by_square, capacity }
    }
}

/// The height and the width of a drawing.
fn extent(drawing: &str) -> [u32; 2] {
    [drawing.split('/').count(), drawing.find('/').unwrap_or(0)].map(|length| length as u32)
}

/// The connected parts that a motif divides a board into. A region grows within the zone of its queen.
pub struct Zones {
    size: Size,
    /// The zone of each square, row by row.
    zone_by_square: Vec<u32>,
    /// For each zone, the most regions that may share it.
    capacity: Vec<usize>,
}

impl Zones {
    pub fn zone_at(&self, square: Square) -> u32 {
        self.zone_by_square[self.size.index(square)]
    }

    /// Whether no zone has too many of `queens`, and enough queens remain for the zones that have none yet.
    pub fn can_hold(&self, queens: &[Square]) -> bool {
        let queens_in = |zone: usize| queens.iter().filter(|&&queen| self.zone_at(queen) as usize == zone).count();
        let zones = || 0..self.capacity.len();
        zones().all(|zone| queens_in(zone) <= self.capacity[zone])
            && queens.len() + zones().filter(|&zone| queens_in(zone) == 0).count() <= self.size.as_usize()
    }
}

/// `square`, and the others that `symmetry` takes it to.
pub fn orbit(square: Square, symmetry: Symmetry, size: Size) -> impl Iterator<Item = Square> + Clone {
    std::iter::successors(Some(square), move |&last| Some(symmetry.apply(last, size)).filter(|&next| next != square))
}
