//! How a text was read, why a file, a text or a picture cannot be read, and what a format leaves out.

use std::io::ErrorKind;

use nqueens::board::{Labels, RegionsError};
use nqueens::notation::{Cause, DetectedFormat, Loss, Meaning, Notation, PassedOver};
use nqueens::screenshot::{Doubt, MAX_PIXELS, PictureError};
use nqueens::{Damage, Format, Question, ReadError, Size, Square};

use super::catalog::Catalog;
use crate::files::{FileError, MEBIBYTE};

const MAX_RANGES_NAMED: usize = 8;

impl Catalog {
    /// `read as 8×8, columns counted from 0`
    pub fn detected_format(&self, detected: &DetectedFormat) -> String {
        let mut parts = vec![match detected.size {
            Some(size) if detected.is_size_assumed => self.read_size_assumed(self.read_boards(detected.boards, size)),
            Some(size) => self.read_boards(detected.boards, size),
            None => self.read_boards_of_several_sizes(detected.boards),
        }];
        parts.extend(detected.notations.iter().map(|&notation| match notation {
            Notation::Position(Format::Array, base) => self.read_as_array(base as u32),
            Notation::Position(Format::Pairs, base) => self.read_as_pairs(base as u32),
            Notation::Position(Format::Chess, _) => self.read_as_chess(),
            Notation::Position(Format::Fen, _) => self.format_fen(),
            Notation::Position(Format::Matrix, _) => self.read_as_matrix(),
            Notation::Position(..) => self.read_as_grid(),
            Notation::Regions => self.read_as_regions(),
            Notation::Code => self.read_as_code(),
        }));
        parts.extend(detected.symbols.iter().map(|(symbol, meaning)| match meaning {
            Meaning::Empty => self.read_sign_empty(symbol.to_string()),
            Meaning::Queen => self.read_sign_queen(symbol.to_string()),
            Meaning::Blocked => self.read_sign_blocked(symbol.to_string()),
        }));
        if detected.shown_twice > 0 {
            parts.push(self.read_shown_twice(detected.shown_twice));
        }
        parts.into_iter().reduce(|first, second| self.parts(first, second)).unwrap_or_default()
    }

    /// `passed over lines 1 and 5–7, which …`
    pub fn passed_over(&self, lines: &PassedOver) -> Option<String> {
        let name =
            |[first, last]: [u32; 2]| if first == last { first.to_string() } else { format!("{first}–{last}") };
        let named = lines.stretches().take(MAX_RANGES_NAMED).map(|lines| name([*lines.start(), *lines.end()]));
        let more = lines.count() - lines.stretches().take(MAX_RANGES_NAMED).map(Iterator::count).sum::<usize>();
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

    pub fn file_error(&self, error: &FileError) -> String {
        match error {
            FileError::System { kind, text } => match kind {
                ErrorKind::NotFound | ErrorKind::NotADirectory => self.file_not_found(),
                ErrorKind::PermissionDenied => self.file_denied(),
                ErrorKind::IsADirectory => self.file_is_folder(),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.file_disk_full(),
                ErrorKind::ReadOnlyFilesystem => self.file_read_only(),
                _ => self.file_other(text.as_str()),
            },
            FileError::ReadOnly => self.file_read_only(),
            FileError::TooLong { limit } => self.file_too_long(limit / MEBIBYTE),
            FileError::NotText => self.file_not_text(),
            FileError::NotAPictureName => self.file_not_picture_name(),
        }
    }

    /// A clause on why a picture has no readable board.
    pub fn picture_error(&self, error: PictureError) -> String {
        match error {
            PictureError::Damaged => self.picture_damaged(),
            PictureError::Unsupported(format) => self.picture_unsupported(format),
            PictureError::TooLarge([width, height]) => self.picture_too_large(height, MAX_PIXELS, width),
            PictureError::NoBoard => self.picture_no_board(),
            PictureError::CutOff => self.picture_cut_off(),
            PictureError::Size(side) => self.picture_size(side),
            PictureError::Several => self.picture_several(),
            PictureError::OtherPieces => self.picture_other_pieces(),
            PictureError::TwoStars => self.picture_two_stars(),
        }
    }

    /// A clause on why a picture's board may be wrong, at these `squares`.
    pub fn doubt(&self, doubt: Doubt, size: Size, squares: &[Square]) -> String {
        let squares = self.squares(squares, Labels::for_size(size));
        match doubt {
            Doubt::Covered => self.doubt_covered(squares),
            Doubt::ColorCount(count) if count == size.as_usize() => self.doubt_alike(),
            Doubt::ColorCount(count) => self.doubt_colors(count, size),
            Doubt::UnknownSymbols => self.doubt_signs(squares),
            Doubt::MayBeCutOff => self.doubt_cut_off(),
            Doubt::NoQueens => self.doubt_no_queens(),
        }
    }

    pub fn question(&self, question: Question) -> String {
        match question {
            Question::Star(symbol) => self.ambiguity_sign(symbol.to_string()),
            Question::Regions => self.ambiguity_regions(),
            _ => self.ambiguity_base(),
        }
    }

    pub fn read_error(&self, error: &ReadError) -> String {
        match error {
            ReadError::Binary => self.file_not_text(),
            ReadError::Ambiguous(question) => self.question(*question),
            ReadError::Damaged(damage) => self.damage(damage),
            _ => self.read_failed_no_board(),
        }
    }

    pub fn damage(&self, damage: &Damage) -> String {
        let line = damage.line();
        match *damage.cause() {
            Cause::RowLength { found, expected } => self.damage_row_length(expected, found, line),
            Cause::RankLength { rank, found, expected } => self.damage_rank_length(expected, found, line, rank),
            Cause::ArrayLength { found, expected } => self.damage_array_length(expected, found, line),
            Cause::NotSquare { rows, columns } => self.damage_not_square(columns, line, rows),
            Cause::DamagedToken(ref text) => self.damage_token(line, text.as_ref()),
            Cause::OffBoard { ref what, size } => self.damage_off_board(line, size, what.as_ref()),
            Cause::ColumnTooLarge { ref column, size } => self.damage_column(column.as_ref(), line, size),
            Cause::Repeated(ref square) => self.damage_repeated(line, square.as_ref()),
            Cause::OtherSize { found, expected } => self.damage_other_size(expected, found, line),
            Cause::TooLarge(largest) => self.damage_too_large(largest, line),
            Cause::BlockedList => self.damage_blocked_list(line),
            Cause::Incomplete => self.damage_incomplete(line),
            Cause::Unrecognized => self.damage_unrecognised(line),
            Cause::NotInFormat(format) => self.damage_not_in_format(self.format(format), line),
            Cause::CutOff(_) => self.damage_cut_off(line),
            Cause::TooManyOtherLines(limit) => self.damage_too_many_lines(limit, line),
            Cause::TooMany(limit) => self.damage_too_many(limit, line),
            Cause::Regions(RegionsError::Size(size)) => self.regions_size(size),
            Cause::Regions(RegionsError::Count { size, regions }) => self.regions_count(regions, size),
            Cause::RegionRow { found, rows } => self.regions_row_length(found, line, rows),
            Cause::HasRegions => self.sentence(&self.read_as_regions()),
            Cause::DamagedCode => self.code_damaged(),
            Cause::NewerCode => self.code_newer(),
            Cause::DamagedAddress => self.address_damaged(),
            Cause::OtherGame => self.address_other_game(),
        }
    }
}
