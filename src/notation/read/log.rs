//! A program's log of the queens that it places. The log may also have a title and a footer, and lines for the squares
//! that it tries or takes back. Those are worded differently, so the lines are grouped by their letters.

use super::text::Text;
use super::tokens::numbers;

/// The start of a log is enough to tell its wordings and its shape, even if it has millions of lines.
const SAMPLE_SIZE: usize = 400;
/// A log words its steps in at most this many ways: trying, rejecting, placing, removing, and a few more.
const MAX_WORDINGS: usize = 6;

/// The two numbers of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The line of the text, counted from 1.
    pub line: u32,
    /// The row, or the column in a search by columns.
    pub level: i64,
    /// The queen's place in that row or column.
    pub choice: i64,
}

impl Placement {
    /// The placement with its two numbers exchanged, if `is_swapped`.
    pub fn swapped_if(self, is_swapped: bool) -> Self {
        if is_swapped { Self { level: self.choice, choice: self.level, ..self } } else { self }
    }
}

/// One way to pick a log's placements from a text.
#[derive(Clone, Debug)]
pub struct Log<'a> {
    text: &'a str,
    /// The letters that the lines have. `None` takes every line with exactly two whole numbers.
    letters: Option<String>,
}

impl<'a> Log<'a> {
    /// The ways to read `text` as a log: by each of its commonest wordings, and then by all lines. There is at least one.
    pub fn candidates(text: &'a Text) -> Vec<Self> {
        let text = text.as_str();
        let mut counts: Vec<(String, usize)> = Vec::new();
        for line in text.lines().filter(|line| parse_step(line, true).is_some()).take(SAMPLE_SIZE) {
            match counts.iter_mut().find(|(letters, _)| letters_of(line).eq(letters.chars())) {
                Some((_, count)) => *count += 1,
                None => counts.push((letters_of(line).collect(), 1)),
            }
        }
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let wordings = counts.into_iter().take(MAX_WORDINGS).map(|(letters, _)| Some(letters));
        wordings.chain([None]).map(|letters| Self { text, letters }).collect()
    }

    /// The placements, in order.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.text.lines().zip(1..).filter_map(|(text, line)| {
            let [level, choice] = parse_step(text, self.has_words())?;
            let is_worded_so = self.letters.as_ref().is_none_or(|letters| letters_of(text).eq(letters.chars()));
            is_worded_so.then_some(Placement { line, level, choice })
        })
    }

    /// Whether the placements stand among words, rather than as bare numbers.
    pub fn has_words(&self) -> bool {
        self.letters.as_ref().is_some_and(|letters| !letters.is_empty())
    }

    /// Whether `text` is more like a log than like boards with a line for each queen. Less evidence is needed if a log
    /// `is_expected`.
    pub fn is_in(text: &Text, is_expected: bool) -> bool {
        Log::candidates(text).iter().any(|log| log.backtracks(is_expected) || is_expected && log.only_descends())
    }

    /// Whether the log goes back part of the way, whereas boards repeat all their levels.
    fn backtracks(&self, is_expected: bool) -> bool {
        let sample: Vec<Placement> = self.placements().take(SAMPLE_SIZE).collect();
        let Some(first) = sample.first().filter(|first| (0..=1).contains(&first.level)) else { return false };
        let breaks = || sample.windows(2).filter(|pair| pair[1].level != pair[0].level + 1);
        let backtracks = breaks().filter(|pair| (first.level + 1..=pair[0].level).contains(&pair[1].level)).count();
        let leaps = breaks().any(|pair| pair[1].level > pair[0].level);
        let is_shallow = sample.iter().all(|placement| placement.level < sample.len() as i64 - 2);
        if is_expected { backtracks > 0 } else { backtracks > 1 && !leaps && is_shallow }
    }

    /// Whether the log starts in the corner, and goes one level deeper at every step.
    fn only_descends(&self) -> bool {
        let sample: Vec<Placement> = self.placements().take(SAMPLE_SIZE).collect();
        self.letters.is_none()
            && sample.first().is_some_and(|first| (0..=1).contains(&first.level) && first.choice == first.level)
            && sample.is_sorted_by(|above, below| below.level == above.level + 1)
    }
}

fn letters_of(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|symbol| symbol.is_alphabetic())
}

/// The two whole numbers of a line. If it `may_be_numbered`, they may follow a third, as in `Step 7: place (1, 2)`.
fn parse_step(line: &str, may_be_numbered: bool) -> Option<[i64; 2]> {
    let is_negative = |start: usize| {
        let before = line[..start].strip_suffix('-');
        before.is_some_and(|before| !before.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '-'))
    };
    let whole = numbers(line).filter(|(_, place)| !line[place.clone()].contains('.'));
    let mut all = whole.map(|(value, place)| if is_negative(place.start) { -i64::from(value) } else { value.into() });
    match [all.next()?, all.next()?] {
        [_, level] if let Some(choice) = all.next() => {
            (may_be_numbered && all.next().is_none()).then_some([level, choice])
        }
        step => Some(step),
    }
}
