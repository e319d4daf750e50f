//! Why a file or a text cannot be read.

use std::io::ErrorKind;

use nqueens::board::{Labels, RegionsError};
use nqueens::notation::Cause;
use nqueens::screenshot::{Doubt, MOST_PIXELS, PictureError};
use nqueens::{Damage, Question, ReadError, Size, Square};

use super::catalog::Catalog;
use crate::files::{FileError, MEBIBYTE};

impl Catalog {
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

    /// A clause.
    pub fn picture_error(&self, error: PictureError) -> String {
        match error {
            PictureError::Damaged => self.picture_damaged(),
            PictureError::TooLarge([width, height]) => self.picture_too_large(height, MOST_PIXELS, width),
            PictureError::NoBoard => self.picture_no_board(),
            PictureError::NotSquare([rows, columns]) => self.picture_not_square(columns, rows),
            PictureError::CutOff => self.picture_cut_off(),
            PictureError::Size(side) => self.picture_size(side),
            PictureError::Several => self.picture_several(),
        }
    }

    /// A clause on why a picture's board may be wrong, at these `squares`.
    pub fn doubt(&self, doubt: Doubt, size: Size, squares: &[Square]) -> String {
        let squares = self.squares(squares, Labels::for_size(size));
        match doubt {
            Doubt::Covered => self.doubt_covered(squares),
            Doubt::Colors(count) if count == size.as_usize() => self.doubt_alike(),
            Doubt::Colors(count) => self.doubt_colors(count, size),
            Doubt::Signs => self.doubt_signs(squares),
            Doubt::MayBeCutOff => self.doubt_cut_off(),
        }
    }

    pub fn question(&self, question: Question) -> String {
        match question {
            Question::Star(sign) => self.ambiguity_sign(sign.to_string()),
            Question::Regions => self.ambiguity_regions(),
            _ => self.ambiguity_base(),
        }
    }

    pub fn read_error(&self, error: &ReadError) -> String {
        match error {
            ReadError::Binary => self.file_not_text(),
            ReadError::Ambiguous(question) => self.question(*question),
            ReadError::Damaged(damage) => self.damage(damage),
            _ => self.unread_no_board(),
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
            Cause::Unrecognised => self.damage_unrecognised(line),
            Cause::NotInFormat(format) => self.damage_not_in_format(self.format(format), line),
            Cause::CutOff(_) => self.damage_cut_off(line),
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
