//! The two short forms that share a puzzle: its code, and a puzz.link address such as `…starbattle/6/6/1/4ilbhgdnmhou`.
//! Both hold the clues themselves, so nothing is fetched. `docs/formats.md` gives the layout.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::error::Cause;
use crate::board::{Board, Position, Regions, Rules, Size, Square};

/// The game's name in an address, which may also say whether it opens for editing or playing.
const ADDRESS_PREFIXES: [&str; 3] = ["starbattle/", "starbattle_edit/", "starbattle_play/"];
const PREFIX: &str = "NQ";
const CLASSIC_VERSION: u32 = 1;
const REGIONS_VERSION: u32 = 2;
/// A square's index has to fit in a byte.
const CLASSIC_SIZES: RangeInclusive<u32> = 6..=16;
/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// No code has fewer digits.
const MIN_DIGITS: usize = 8;

impl Board {
    /// The code of a puzzle's clues, such as `NQ1-1011CF8WF44G`. That of a region board holds only its regions.
    pub fn code(&self) -> String {
        let (version, mut bytes) = match self.rules() {
            Rules::Chess => (CLASSIC_VERSION, encode_classic(self.position())),
            Rules::Regions(regions) => (REGIONS_VERSION, encode_regions(regions)),
        };
        bytes.extend(checksum(&bytes));
        let digits = regroup_bits(&bytes, 8, 5).into_iter().map(|digit| char::from(ALPHABET[usize::from(digit)]));
        format!("{PREFIX}{version}-{}", digits.collect::<String>())
    }
}

/// A word that is written like a code, in upper or lower case.
pub(super) struct Code {
    version: u32,
    digits: String,
}

impl Code {
    pub fn find_all(text: &str) -> impl Iterator<Item = Self> {
        text.split(|character: char| !character.is_ascii_alphanumeric() && character != '-').filter_map(|word| {
            let (prefix, rest) = word.split_at_checked(PREFIX.len())?;
            if !prefix.eq_ignore_ascii_case(PREFIX) {
                return None;
            }
            let (version, digits) = rest.split_once('-')?;
            Some(Self { version: version.parse().ok()?, digits: digits.to_ascii_uppercase() })
        })
    }

    /// Whether the word can be nothing but a code. A heading such as `nq4-solver` only looks like one.
    pub fn is_unmistakable(&self) -> bool {
        let is_long = self.digits.len() >= MIN_DIGITS && !self.digits.contains('-');
        is_long && self.digits.starts_with(|digit: char| digit.is_ascii_digit())
    }

    pub fn decode(&self) -> Result<Board, Cause> {
        let decode_clues = match self.version {
            CLASSIC_VERSION => decode_classic,
            REGIONS_VERSION => decode_regions,
            _ => return Err(Cause::NewerCode),
        };
        decode_digits(&self.digits).and_then(|bytes| decode_clues(&bytes)).ok_or(Cause::DamagedCode)
    }
}

/// The bytes before the checksum, or `None` if the checksum is wrong.
fn decode_digits(digits: &str) -> Option<Vec<u8>> {
    let digits = digits.replace('-', "").replace('O', "0").replace(['I', 'L'], "1");
    let value = |digit| ALPHABET.iter().position(|&known| known == digit).map(|value| value as u8);
    let digits: Vec<u8> = digits.bytes().map(value).collect::<Option<_>>()?;
    let mut bytes = regroup_bits(&digits, 5, 8);
    bytes.truncate(digits.len() * 5 / 8);
    let (body, sum) = bytes.split_last_chunk()?;
    (checksum(body) == *sum).then(|| body.to_vec())
}

fn encode_classic(clues: &Position) -> Vec<u8> {
    let mut bytes = vec![clues.size().get() as u8, clues.queens().len() as u8];
    bytes.extend(clues.queens().iter().chain(clues.blocked()).map(|&square| clues.size().index(square) as u8));
    bytes
}

fn decode_classic(bytes: &[u8]) -> Option<Board> {
    let (&[side, queens], squares) = bytes.split_first_chunk()?;
    let size = Size::new(side.into()).ok().filter(|size| CLASSIC_SIZES.contains(&size.get()))?;
    let (queens, blocked) = squares.split_at_checked(queens.into())?;
    let square = |&index: &u8| Square::new((index / side).into(), (index % side).into());
    Position::new(size, queens.iter().map(square), blocked.iter().map(square)).ok().map(Board::from)
}

fn encode_regions(regions: &Regions) -> Vec<u8> {
    let size = regions.size();
    let bits = border_bits(regions);
    let mut letters: Vec<u8> = Vec::new();
    for (square, piece) in size.squares().zip(label_pieces(size, &bits)) {
        if piece as usize == letters.len() {
            letters.push(regions.region_at(square) as u8);
        }
    }
    let mut bytes = vec![size.get() as u8];
    bytes.extend(regroup_bits(&bits, 1, 8));
    // The letters are left out if the pieces have them in alphabetical order.
    if !letters.iter().copied().eq(0..size.get() as u8) {
        bytes.extend(letters);
    }
    bytes
}

fn decode_regions(bytes: &[u8]) -> Option<Board> {
    let (&side, rest) = bytes.split_first()?;
    let size = Regions::checked_size(side.into()).ok()?;
    let (bits, letters) = rest.split_at_checked((2 * pairs_in_rows(size)).div_ceil(8))?;
    let mut regions = label_pieces(size, &regroup_bits(bits, 8, 1));
    if !letters.is_empty() {
        regions = regions.iter().map(|&piece| Some(u32::from(*letters.get(piece as usize)?))).collect::<Option<_>>()?;
    }
    Regions::new(size.get(), |square| regions[size.index(square)]).ok().map(Board::from)
}

/// Fletcher's checksum, which notices any one wrong character.
fn checksum(bytes: &[u8]) -> [u8; 2] {
    let step =
        |[sum, total]: [u16; 2], &byte: &u8| [(sum + u16::from(byte)) % 255, (total + sum + u16::from(byte)) % 255];
    bytes.iter().fold([0, 0], step).map(|part| part as u8)
}

/// The board of the first address in `text`. `None` if the text holds no address.
pub(super) fn find_address(text: &str) -> Option<Result<Board, Cause>> {
    let (_, rest) =
        ADDRESS_PREFIXES.iter().filter_map(|prefix| text.split_once(prefix)).min_by_key(|(before, _)| before.len())?;
    let address = rest.split(|character: char| !character.is_ascii_alphanumeric() && character != '/').next()?;
    Some(decode_address(address).map(Board::from))
}

fn decode_address(address: &str) -> Result<Regions, Cause> {
    let fields: Vec<&str> = address.trim_end_matches('/').split('/').collect();
    let [width, height, stars, digits] = fields[..] else { return Err(Cause::DamagedAddress) };
    let number = |field: &str| field.parse::<u32>().map_err(|_| Cause::DamagedAddress);
    if number(width)? != number(height)? || number(stars)? != 1 {
        return Err(Cause::OtherGame);
    }
    let size = Regions::checked_size(number(width)?)?;
    let pairs = pairs_in_rows(size);
    let digits: Option<Vec<u8>> = digits.chars().map(|digit| digit.to_digit(32).map(|value| value as u8)).collect();
    let digits = digits.filter(|digits| digits.len() == 2 * pairs.div_ceil(5)).ok_or(Cause::DamagedAddress)?;
    // Each of the two runs is padded to whole digits.
    let runs = digits.chunks(digits.len() / 2);
    let bits: Vec<u8> = runs.flat_map(|run| regroup_bits(run, 5, 1).into_iter().take(pairs)).collect();
    let pieces = label_pieces(size, &bits);
    Ok(Regions::new(size.get(), |square| pieces[size.index(square)])?)
}

/// A bit for each pair of neighbours, which is 1 where there is a border, in the order of [`Size::neighbor_pairs`].
fn border_bits(regions: &Regions) -> Vec<u8> {
    regions.size().neighbor_pairs().map(|[a, b]| u8::from(regions.region_at(a) != regions.region_at(b))).collect()
}

/// How many pairs of neighbours lie in rows. As many lie in columns.
fn pairs_in_rows(size: Size) -> usize {
    size.as_usize() * (size.as_usize() - 1)
}

/// For each square, row by row, the number of the piece that the borders put it in.
fn label_pieces(size: Size, bits: &[u8]) -> Vec<u32> {
    let pairs = size.neighbor_pairs().zip(bits);
    let borders: HashSet<[Square; 2]> = pairs.filter(|&(_, &bit)| bit == 1).map(|(pair, _)| pair).collect();
    size.connected_pieces(|a, b| borders.contains(&[a, b]))
}

/// Cuts a string of `from`-bit numbers into `to`-bit ones, high bits first, filling the last with zeros.
fn regroup_bits(numbers: &[u8], from: usize, to: usize) -> Vec<u8> {
    let bit = |index: usize| numbers.get(index / from).map_or(0, |number| number >> (from - 1 - index % from) & 1);
    let group = |group: usize| (0..to).fold(0, |number, offset| number << 1 | bit(group * to + offset));
    (0..(numbers.len() * from).div_ceil(to)).map(group).collect()
}
