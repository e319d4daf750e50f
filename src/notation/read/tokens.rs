//! The kinds of character, and the tokens between separators.

/// A set of kinds of character.
pub(super) type Kinds = u16;

pub(super) const SPACE: Kinds = 1;
/// Sets cells or numbers apart, as a space does, but two in a row can enclose an empty cell.
pub(super) const DELIMITER: Kinds = 1 << 1;
pub(super) const BIT: Kinds = 1 << 2;
pub(super) const DIGIT: Kinds = 1 << 3;
/// Can stand for an empty row in an array, and for an empty square in a grid.
pub(super) const GAP: Kinds = 1 << 4;
/// Any other sign for a square in a grid.
pub(super) const SYMBOL: Kinds = 1 << 5;
pub(super) const SLASH: Kinds = 1 << 6;
/// Ends a segment of a line.
pub(super) const BRACKET: Kinds = 1 << 7;
pub(super) const OTHER: Kinds = 1 << 8;

pub(super) const SEPARATORS: Kinds = SPACE | DELIMITER;
pub(super) const CELLS: Kinds = BIT | GAP | SYMBOL;

const KINDS: [Kinds; 256] = {
    let (mut kinds, mut byte) = ([OTHER; 256], 0);
    while byte < 128 {
        kinds[byte] = match byte as u8 {
            b' ' | b'"' | b'\'' | b'`' | b'\n' => SPACE,
            b'|' | b'\t' | b';' | b',' | b'&' => DELIMITER,
            b'0' | b'1' => BIT,
            b'2'..=b'9' => DIGIT,
            b'.' | b'_' | b'-' => GAP,
            b'Q' | b'q' | b'x' | b'X' | b'*' | b'#' | b'o' | b'O' | b'@' => SYMBOL,
            b'/' => SLASH,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' | b':' | b'=' => BRACKET,
            _ => OTHER,
        };
        byte += 1;
    }
    kinds
};

#[inline]
pub(super) fn is(byte: u8, kinds: Kinds) -> bool {
    KINDS[usize::from(byte)] & kinds != 0
}

#[inline]
pub(super) fn kinds_in(text: &[u8]) -> Kinds {
    text.iter().fold(0, |kinds, &byte| kinds | KINDS[usize::from(byte)])
}

#[inline]
pub(super) fn only(text: &[u8], kinds: Kinds) -> bool {
    kinds_in(text) & !kinds == 0
}

/// `text` without the characters of `kinds` at either end.
pub(super) fn trim(text: &[u8], kinds: Kinds) -> &[u8] {
    let text = &text[text.iter().take_while(|&&byte| is(byte, kinds)).count()..];
    &text[..text.len() - text.iter().rev().take_while(|&&byte| is(byte, kinds)).count()]
}

#[inline]
pub(super) fn tokens(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> + Clone {
    text.split(|&byte| is(byte, SEPARATORS | BRACKET)).filter(|token| !token.is_empty())
}

/// Every run of digits in `text`, as a number.
#[inline]
pub(super) fn numbers(text: &[u8]) -> impl Iterator<Item = u32> + Clone {
    text.split(|byte| !byte.is_ascii_digit()).filter_map(number)
}

/// The value of a token of digits. One that is too large for any board becomes `u32::MAX`.
#[inline]
pub(super) fn number(token: &[u8]) -> Option<u32> {
    let digit = |value: u32, byte: &u8| {
        byte.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add((byte - b'0').into()))
    };
    token.iter().try_fold(0, digit).filter(|_| !token.is_empty())
}

/// What an array says of one row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Column(u32),
    /// The empty row of the array format, which counts from 1.
    Gap,
    /// The empty row of a program that may count from either number.
    Nothing,
    /// The empty row of a program that counts from 0.
    MinusOne,
}

#[inline]
pub(super) fn entry(token: &[u8]) -> Option<Entry> {
    number(token).map(Entry::Column).or(match token {
        b"-1" => Some(Entry::MinusOne),
        b"." | b"_" | b"-" | b"?" => Some(Entry::Gap),
        b"None" | b"null" | b"nil" => Some(Entry::Nothing),
        _ => None,
    })
}

/// The column, from 0, and the rank of a chess name such as `b4`, `AA27` or `Qb4`.
#[inline]
pub(super) fn chess_square(token: &[u8]) -> Option<[u32; 2]> {
    let token = match token {
        [b'Q', b'a'..=b'z', ..] | [b'Q', b'A'..=b'Z', b'0'..=b'9', ..] => &token[1..],
        _ => token,
    };
    let token = token.strip_suffix(b".").or(token.strip_suffix(b"?")).unwrap_or(token);
    let (file, rank) = token.split_at(token.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
    let is_one_case = file.iter().all(u8::is_ascii_lowercase) || file.iter().all(u8::is_ascii_uppercase);
    let letters = (is_one_case && file.len() <= 5).then_some(file)?;
    let column =
        letters.iter().fold(0, |column, letter| column * 26 + u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some([column.checked_sub(1)?, number(rank)?])
}
