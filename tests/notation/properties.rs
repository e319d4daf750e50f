//! Properties of random positions and texts: each format reads back, and no input causes a panic.

use nqueens::notation::Loss;
use nqueens::{Format, Position, ReadError, ReadOptions, Size, Square, WriteError};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn positions() -> impl Strategy<Value = Position> {
    prop_oneof![3 => 1..10_u32, 1 => 10..60_u32].prop_flat_map(|side| {
        let squares = |max: u32| {
            prop::collection::vec(
                (0..side, 0..side).prop_map(|(row, column)| Square::new(row, column)),
                0..=max as usize,
            )
        };
        let one_per_row =
            prop::collection::vec(prop::option::weighted(0.8, 0..side), side as usize).prop_map(|columns| {
                (0..).zip(columns).filter_map(|(row, column)| Some(Square::new(row, column?))).collect()
            });
        let queens = prop_oneof![squares(0), squares(2 * side), one_per_row];
        (queens, prop_oneof![squares(0), squares(side * side), patterns(side)]).prop_map(
            move |(queens, mut blocked)| {
                blocked.retain(|square| !queens.contains(square));
                Position::new(Size::new(side).unwrap(), queens, blocked).unwrap()
            },
        )
    })
}

/// Blocked squares that could pass for queens, shading, a frame, a rule or the empty squares.
fn patterns(side: u32) -> impl Strategy<Value = Vec<Square>> {
    let last = side - 1;
    (0..9, 0..side, any::<bool>()).prop_map(move |(pattern, at, is_inverted)| {
        let is_blocked = |&Square { row, column }: &Square| match pattern {
            0 => true,
            1 => row == column,
            2 => (2 * row + 1) % (side | 1) == column,
            3 => (row + column) % 2 == 0,
            4 => row == at,
            5 => column == at,
            6 => row % 2 == at % 2,
            7 => column == 0 || column == last,
            _ => [row, column].contains(&0) || [row, column].contains(&last),
        };
        Size::new(side).unwrap().squares().filter(|square| is_blocked(square) != is_inverted).collect()
    })
}

/// Texts made of what boards are made of, which get much further into the reader than random bytes do.
fn board_like_text() -> impl Strategy<Value = String> {
    let pieces = "0,1,2,3,8,-1,10,4294967295,99999999999,Q,q,x,X,*,.,_,-,#,|,/,;,:,=,(,),[,],{,},\", , , ,\t,\n,\n,\n\n,a,b4,h8,zzzzz9,row,col,♛,３,NQ1-";
    prop::collection::vec(select(pieces.split(',').chain([","]).collect::<Vec<_>>()), 0..60)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6000, rng_seed: RngSeed::Fixed(1850), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_format_reads_back_what_it_wrote_or_says_what_it_lost(position in positions(), format in select(Format::ALL)) {
        let text = match nqueens::write(&position, format) {
            Err(WriteError::TwoInRow) => return Ok(()),
            text => text.unwrap(),
        };
        let (loss, mut options) = (format.loss(&position), ReadOptions::default());
        options.size = matches!(loss, Some(Loss::Size | Loss::BlockedSquaresAndSize)).then_some(position.size());
        let loses_blocks = matches!(loss, Some(Loss::BlockedSquares | Loss::BlockedSquaresAndSize));
        let blocked = if loses_blocks { Vec::new() } else { position.blocked().to_vec() };
        let expected = Position::new(position.size(), position.queens().to_vec(), blocked).unwrap();
        if text.trim().is_empty() {
            prop_assert_eq!(nqueens::read(&text, &options), Err(ReadError::NoBoard));
            return Ok(());
        }
        // As a matrix and in FEN, the empty 1×1 board is a bare number, which needs its format to be given.
        if position.size().get() > 1 || !["0\n", "1\n"].contains(&text.as_str()) || !position.queens().is_empty() {
            prop_assert_eq!(nqueens::read(&text, &options), Ok(vec![expected.clone()]), "{}", text);
            let mut judging = options;
            judging.expects_queens = true;
            prop_assert_eq!(nqueens::read(&text, &judging), Ok(vec![expected.clone()]), "{}", text);
        }
        options.format = Some(format);
        if position.queens().len() > 1 || matches!(format, Format::Grid | Format::Json | Format::Matrix | Format::Fen) {
            prop_assert_eq!(nqueens::read(&text, &options), Ok(vec![expected]), "{}", text);
        }
    }

    #[test]
    fn no_bytes_cause_a_panic(bytes in prop::collection::vec(any::<u8>(), 0..200), text in board_like_text()) {
        for input in [&bytes, text.as_bytes()] {
            prop_assert_ne!(nqueens::read(input, &ReadOptions::default()), Ok(Vec::new()));
        }
        prop_assert_eq!(nqueens::puzzle::Puzzle::from_code(&text), None);
    }

    #[test]
    fn no_typo_in_a_board_causes_a_panic(position in positions(), format in select(Format::ALL), at in any::<prop::sample::Index>(), typo in board_like_text()) {
        let mut text = nqueens::write(&position, format).unwrap_or_else(|_| "\n".to_owned());
        let at = at.index(text.len());
        text.replace_range(at..=at, &typo.chars().take(3).collect::<String>());
        prop_assert_ne!(nqueens::read(&text, &ReadOptions::default()), Ok(Vec::new()));
    }
}
