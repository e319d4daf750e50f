/// A set of squares that needs exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    /// Counted from the top, from 0.
    Row(u32),
    /// Counted from the left, from 0.
    Column(u32),
    /// By its letter, with 0 for A.
    Region(u32),
}

/// The name of a region.
pub fn region_letter(region: u32) -> char {
    char::from(b'A' + region as u8)
}
