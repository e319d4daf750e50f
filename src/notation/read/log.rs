//! A program's log of the queens that it places.

use super::text::Text;
use super::tokens::numbers;

/// A line with exactly two whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The line of the text, counted from 1.
    pub line: u32,
    /// The row, or the column in a search by columns.
    pub level: i64,
    /// The queen's place in that row or column.
    pub choice: i64,
}

/// The placements of a log, in order. Other lines are passed over.
pub fn read_placements<'a>(text: &'a Text) -> impl Iterator<Item = Placement> + 'a {
    text.as_str().lines().zip(1..).filter_map(|(text, line)| {
        let is_negative = |start: usize| {
            text[..start]
                .strip_suffix('-')
                .is_some_and(|before| !before.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '-'))
        };
        let whole = numbers(text).filter(|(_, place)| !text[place.clone()].contains('.'));
        let mut all =
            whole.map(|(value, place)| if is_negative(place.start) { -i64::from(value) } else { value.into() });
        let placement = Placement { line, level: all.next()?, choice: all.next()? };
        all.next().is_none().then_some(placement)
    })
}

/// Whether a text is more like a log than like boards with a line for each queen. Boards repeat all their levels,
/// while a log backtracks part of the way. Less evidence is needed if a log `is_expected`.
pub fn is_log(text: &Text, is_expected: bool) -> bool {
    /// The start of a log is enough to tell, even if it has millions of lines.
    const SAMPLE_SIZE: usize = 200;
    let sample: Vec<Placement> = read_placements(text).take(SAMPLE_SIZE).collect();
    let Some(first) = sample.first().filter(|first| (0..=1).contains(&first.level)) else { return false };
    let descents: Vec<&[Placement]> = sample.chunk_by(|above, below| below.level == above.level + 1).collect();
    let leaps = descents.windows(2).filter(|pair| pair[1][0].level > pair[0][pair[0].len() - 1].level).count();
    let backtracks = descents[1..].iter().filter(|descent| descent[0].level > first.level).count() - leaps;
    if is_expected {
        return backtracks > 0 || first.choice == first.level && descents.len() == 1;
    }
    backtracks > 1 && leaps == 0 && sample.iter().all(|placement| placement.level < sample.len() as i64 - 2)
}
