//! Decodes bytes to text, and replaces look-alike characters with their ASCII forms.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::notation::error::ReadError;

/// The encoding is guessed from this many bytes after the first that is not ASCII, so that a long list stays quick.
const SAMPLE_BYTES: usize = 1 << 16;

/// A text that is ready to be read. Look-alikes have become ASCII, lines end with `\n`, and a terminal's colors are
/// gone. The symbols of a grid stay as they are, but for the chess queens, so that a message can name them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text<'a>(Cow<'a, str>);

impl<'a> Text<'a> {
    /// Decodes bytes in any usual encoding. `country` is as for [`detect_encoding`].
    pub fn decode(bytes: &'a [u8], country: Option<&str>) -> Result<Self, ReadError> {
        // A byte-order mark, which is what identifies UTF-16, overrides the detected encoding.
        let (text, ..) = detect_encoding(bytes, country).decode(bytes);
        if has_control_codes(text.as_bytes()) { Err(ReadError::Binary) } else { Ok(Self::normalize(text)) }
    }

    /// Like [`decode`](Self::decode), but reuses the buffer where it can.
    pub fn decode_owned(bytes: Vec<u8>, country: Option<&str>) -> Result<Text<'static>, ReadError> {
        match Text::decode(&bytes, country)?.0 {
            Cow::Borrowed(text) if text.len() == bytes.len() => {
                String::from_utf8(bytes).map(|text| Text(text.into())).map_err(|_| ReadError::Binary)
            }
            text => Ok(Text(text.into_owned().into())),
        }
    }

    /// The whole text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn normalize(mut text: Cow<'a, str>) -> Self {
        if text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
            return Self(text);
        }
        if text.contains('\x1b') {
            text = anstream::adapter::strip_str(&text).collect::<String>().into();
        }
        let mut plain = String::with_capacity(text.len());
        let mut characters = text.chars().peekable();
        while let Some(character) = characters.next() {
            match character {
                '\r' if characters.peek() == Some(&'\n') => {}
                '\x1a' | '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' => {}
                '\x08' if plain.ends_with('\n') => {}
                '\x08' => drop(plain.pop()),
                '…' => plain.push_str("..."),
                _ => plain.push(to_ascii_look_alike(character)),
            }
        }
        Self(plain.into())
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        Self::normalize(text.into())
    }
}

impl From<String> for Text<'static> {
    fn from(text: String) -> Self {
        Self::normalize(text.into())
    }
}

/// Guesses the encoding of `bytes`. `country` is a hint at where they were written, as two letters such as `cn`.
pub fn detect_encoding(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A last character that is not ASCII may be cut in half, so then the detector is not told that the text ends.
    detector.feed(sample, sample.len() == bytes.len() && bytes.last().is_none_or(u8::is_ascii));
    let country = country.filter(|country| country.bytes().all(|byte| byte.is_ascii_lowercase()));
    detector.guess(country.map(str::as_bytes), Utf8Detection::Allow)
}

/// Whether there is a control code other than a tab, a line or page end, DOS's end-of-file mark, a bell, a backspace or
/// an escape.
fn has_control_codes(bytes: &[u8]) -> bool {
    bytes.iter().fold(false, |found, byte| found | matches!(byte, 0..=6 | 14..=25 | 28..=31))
}

fn to_ascii_look_alike(character: char) -> char {
    let shifted =
        |from: char, to: char| char::from_u32(character as u32 - from as u32 + to as u32).unwrap_or(character);
    match character {
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\0'..='~' => character,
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
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
