//! Writes the lines of JSON that the subcommands print.

use std::io::{self, Write};

use nqueens::Square;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::i18n::is_terminal_control;

/// A square as `[row, column]`, counted from 0.
pub fn square(square: Square) -> [u32; 2] {
    [square.row, square.column]
}

/// Writes `object` as one line.
pub fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    write(out, object, b"{", b"}\n")
}

/// Writes the first fields of a line, so that they can be flushed before the rest is worked out.
pub fn start_line(out: &mut impl Write, first_fields: &impl Serialize) -> io::Result<()> {
    write(out, first_fields, b"{", b"")
}

/// Writes the remaining fields of the line that [`start_line`] began.
pub fn finish_line(out: &mut impl Write, last_fields: &impl Serialize) -> io::Result<()> {
    write(out, last_fields, b",", b"}\n")
}

fn write(out: &mut impl Write, object: &impl Serialize, start: &[u8], end: &[u8]) -> io::Result<()> {
    Ok(object.serialize(&mut Serializer::with_formatter(out, LineFormatter { start, end, depth: 0 }))?)
}

/// Compact JSON, with two decimals in every float and an escape for each character that a terminal would act on.
struct LineFormatter<'a> {
    /// `start` and `end` take the place of the braces of the outermost object.
    start: &'a [u8],
    end: &'a [u8],
    depth: u32,
}

impl Formatter for LineFormatter<'_> {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(if self.depth == 1 { self.start } else { b"{" })
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { self.end } else { b"}" })
    }

    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        write!(out, "{value:.2}")
    }

    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        let mut rest = fragment;
        while let Some((index, control)) = rest.char_indices().find(|&(_, character)| is_terminal_control(character)) {
            write!(out, "{}\\u{:04x}", &rest[..index], u32::from(control))?;
            rest = &rest[index + control.len_utf8()..];
        }
        out.write_all(rest.as_bytes())
    }
}
