//! Bytes to text, and the many ways to write a sign to one plain way.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::notation::error::ReadError;

/// The encoding is told from so many bytes beyond the ASCII at the start.
const SAMPLE: usize = 1 << 16;

/// A text that is ready to be read. Look-alikes have become ASCII, lines end with `\n`, and a terminal's colours are
/// gone. The signs of a grid stay as they are, but for the chess queens, so that a message can name them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text<'a>(Cow<'a, str>);

impl<'a> Text<'a> {
    /// From bytes in any usual encoding.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let (text, ..) = unmarked_utf16(bytes).unwrap_or_else(|| detected(bytes)).decode(bytes);
        if has_control_codes(text.as_bytes()) { Err(ReadError::Binary) } else { Ok(Self::simplified(text)) }
    }

    /// The same, but with no copy left over.
    pub fn decode_owned(bytes: Vec<u8>) -> Result<Text<'static>, ReadError> {
        match Text::decode(&bytes)?.0 {
            Cow::Borrowed(text) if text.len() == bytes.len() => {
                String::from_utf8(bytes).map(|text| Text(text.into())).map_err(|_| ReadError::Binary)
            }
            text => Ok(Text(text.into_owned().into())),
        }
    }

    /// All of it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn simplified(mut text: Cow<'a, str>) -> Self {
        if text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
            return Self(text);
        }
        if text.contains('\x1b') {
            text = anstream::adapter::strip_str(&text).collect::<String>().into();
        }
        let mut plain = String::with_capacity(text.len());
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            match letter {
                '\r' if letters.peek() == Some(&'\n') => {}
                '\x1a' | '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' => {}
                '…' => plain.push_str("..."),
                _ => plain.push(look_alike(letter)),
            }
        }
        Self(plain.into())
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        Self::simplified(text.into())
    }
}

impl From<String> for Text<'static> {
    fn from(text: String) -> Self {
        Self::simplified(text.into())
    }
}

fn detected(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// No crate detects UTF-16 that has no byte-order mark. Every other byte of it is 0, as boards are mostly ASCII.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(SAMPLE)];
    let zeros_at = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let is_wide = |parity: usize| zeros_at(parity) > start.len() / 4 && zeros_at(1 - parity) < zeros_at(parity) / 4 + 1;
    [UTF_16BE, UTF_16LE].into_iter().enumerate().find_map(|(parity, encoding)| is_wide(parity).then_some(encoding))
}

/// Tabs, line and page ends, the end-of-file mark of DOS and a terminal's bell and escape may all be in a text.
fn has_control_codes(bytes: &[u8]) -> bool {
    bytes.iter().fold(false, |found, byte| found | matches!(byte, 0..=6 | 8 | 14..=25 | 28..=31))
}

fn look_alike(letter: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(letter as u32 - from as u32 + to as u32).unwrap_or(letter);
    match letter {
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\0'..='~' => letter,
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '०'..='९' => shifted('०', '0'),
        '♛' | '♕' | '👑' | '👸' => 'Q',
        '‐'..='―' | '−' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '┌'..='╬' => '+',
        '、' | '،' => ',',
        '【' | '〔' | '「' | '〈' | '⟨' => '[',
        '】' | '〕' | '」' | '〉' | '⟩' => ']',
        '‘' | '’' | '“' | '”' | '„' => '"',
        '→' | '⇒' => '>',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}
