//! How a text was read, and what a format leaves out.

use nqueens::Format;
use nqueens::notation::{How, Loss, Meaning, Notation, PassedOver};

use super::catalog::Catalog;

const STRETCHES_NAMED: usize = 8;

impl Catalog {
    /// `read as 8×8, columns counted from 0`
    pub fn how(&self, how: &How) -> String {
        let mut parts = vec![match how.size {
            Some(size) if how.is_size_assumed => self.read_size_assumed(self.read_boards(how.boards, size)),
            Some(size) => self.read_boards(how.boards, size),
            None => self.read_boards_of_several_sizes(how.boards),
        }];
        parts.extend(how.notations.iter().map(|&notation| match notation {
            Notation::Position(Format::Array, base) => self.read_as_array(base as u32),
            Notation::Position(Format::Pairs, base) => self.read_as_pairs(base as u32),
            Notation::Position(Format::Chess, _) => self.read_as_chess(),
            Notation::Position(Format::Fen, _) => self.format_fen(),
            Notation::Position(Format::Matrix, _) => self.read_as_matrix(),
            Notation::Position(..) => self.read_as_grid(),
            Notation::Regions => self.read_as_regions(),
            Notation::Code => self.read_as_code(),
        }));
        parts.extend(how.signs.iter().map(|(sign, meaning)| match meaning {
            Meaning::Empty => self.read_sign_empty(sign.to_string()),
            Meaning::Queen => self.read_sign_queen(sign.to_string()),
            Meaning::Blocked => self.read_sign_blocked(sign.to_string()),
        }));
        if how.shown_twice > 0 {
            parts.push(self.read_shown_twice(how.shown_twice));
        }
        parts.into_iter().reduce(|first, second| self.parts(first, second)).unwrap_or_default()
    }

    /// `passed over lines 1 and 5–7, which …`
    pub fn passed_over(&self, lines: &PassedOver) -> Option<String> {
        let name =
            |[first, last]: [u32; 2]| if first == last { first.to_string() } else { format!("{first}–{last}") };
        let named = lines.stretches().take(STRETCHES_NAMED).map(|lines| name([*lines.start(), *lines.end()]));
        let more = lines.count() - lines.stretches().take(STRETCHES_NAMED).map(Iterator::count).sum::<usize>();
        (lines.count() > 0).then(|| self.read_passed_over(lines.count(), self.list(named.collect(), more)))
    }

    pub fn format(&self, format: Format) -> String {
        match format {
            Format::Grid => self.format_grid(),
            Format::Array => self.format_array(),
            Format::Matrix => self.format_matrix(),
            Format::Pairs => self.format_pairs(),
            Format::Chess => self.format_chess(),
            Format::Fen => self.format_fen(),
            _ => self.format_json(),
        }
    }

    /// `the array format does not hold the blocked squares`
    pub fn loss(&self, format: Format, loss: Loss) -> String {
        match loss {
            Loss::BlockedSquares => self.loss_blocked(self.format(format)),
            Loss::Size => self.loss_size(self.format(format)),
            Loss::BlockedSquaresAndSize => self.loss_blocked_and_size(self.format(format)),
        }
    }
}
