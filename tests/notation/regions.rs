//! Region boards as people store them.

use nqueens::notation::read_all;
use nqueens::puzzle::{Puzzle, PuzzleKind, PuzzleSpec};
use nqueens::{Format, Limit, ReadOptions};

use crate::reading::{assert_all_read_as, assert_read};

const LETTERS: &str = "AAABBB/ABBBCC/ADDEEC/FFDDEC/FEEEEC/FCCCCC";

#[test]
fn a_board_reads_the_same_in_any_symbols_and_any_setting() {
    let alphabets: [fn(u32) -> String; 6] = [
        |region| region.to_string(),
        |region| (region + 1).to_string(),
        |region| char::from(b"aAbBcCdDeEfF"[region as usize]).to_string(),
        |region| format!("#{:06x}", 0x10_2030 * (region + 1)),
        |region| char::from_u32(0x1f7e0 + region).unwrap().to_string(),
        |region| {
            ["red", "blue", "pink", "grey", "teal", "lime", "gold", "sand", "plum", "rose", "navy", "mint"]
                [region as usize]
                .to_owned()
        },
    ];
    // What stands before the board, between squares, between rows, and after the board.
    let settings = [
        ["", " ", "\n", ""],
        ["Puzzle 7\n\n", "\t", "\r\n", "\nDone"],
        ["Easy\n", ",", "\n\n", "\n,,,\n"],
        ["", ";", ";", ""],
        ["", " ", " / ", ""],
        ["{\"size\": 8, \"regions\": [[\"", "\", \"", "\"], [\"", "\"]],\n \"solution\": [1, 3, 0, 2]}"],
        ["[\n  [\n    \"", "\",\n    \"", "\"\n  ],\n  [\n    \"", "\"\n  ]\n]"],
        ["board = [[", ", ", "],\n         [", "]]"],
    ];
    for recipe in PuzzleSpec::all().filter(|recipe| recipe.kind() == PuzzleKind::Regions).step_by(3) {
        let board = Puzzle::generate(recipe, 1, &Limit::none()).unwrap().clues().clone();
        let letters = board.write(Format::Grid).unwrap();
        for (symbol, [before, square, row, after]) in
            alphabets.iter().flat_map(|symbol| settings.map(|setting| (symbol, setting)))
        {
            let symbols =
                |line: &str| line.bytes().map(|letter| symbol((letter - b'A').into())).collect::<Vec<_>>().join(square);
            let text = format!("{before}{}{after}", letters.lines().map(symbols).collect::<Vec<_>>().join(row));
            let reading = read_all(&text.as_str().into(), &ReadOptions::default()).expect(&text);
            let boards = reading.boards.into_iter().map(|found| found.expect(&text).board.lettered_in_order());
            assert_eq!(boards.collect::<Vec<_>>(), std::slice::from_ref(&board), "{text}");
        }
    }
}

#[test]
fn letters_an_address_and_a_code_give_the_same_board() {
    let rows = LETTERS.replace('/', "\n");
    assert_all_read_as(
        LETTERS,
        &[
            "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou",
            "https://puzz.link/p?starbattle_edit/6/6/1/4ilbhgdnmhou",
            "http://pzv.jp/p.html?starbattle_play/6/6/1/4ilbhgdnmhou",
            "Try this one: nq2-0rjane61pyt73r0evw!",
            &rows.to_lowercase(),
            &rows.replacen('A', "a", 1),
            &rows.replace('A', "A, "),
            &format!("Puzzle\n{rows}\nNQ2-0RJANE61PYT73R0EVW"),
            &format!("{rows}\n# Solution: 2 4 6 3 5 1"),
        ],
    );
    assert_all_read_as("ZZYZ/ZYYY/CCCY/DDDD", &["ZZYZ/ZYYY/CCCY/DDDD"]);
    assert_all_read_as("ABCD/BCDA/CDAB/DABC", &["ABCD\nBCDA\nCDAB\nDABC"]);
    assert_all_read_as(
        "ABBB/ABCC/DDDC/DDDD",
        &[
            "light blue,red,red,red\nlight blue,red,tan,tan\ndark red,dark red,dark red,tan\ndark red,dark red,dark red,dark red",
        ],
    );
    assert!(nqueens::read(rows, &ReadOptions::default()).unwrap_err().to_string().contains("region board"));
}

#[test]
fn what_spreadsheets_add_changes_no_board() {
    assert_all_read_as(
        "ABBB/ABCC/DDDC/DDDD",
        &[
            "A,B,B,B,Remarks\nA,B,C,C,seen\nD,D,D,C,seen\nD,D,D,D,seen",
            ",1,2,3,4\n1,A,B,B,B\n2,A,B,C,C\n3,D,D,D,C\n4,D,D,D,D",
            ",0,1,2,3\n0,0,1,1,1\n1,0,1,2,2\n2,3,3,3,2\n3,3,3,3,3",
            "0,1,2,3\n0,1,1,1\n0,1,2,2\n3,3,3,2\n3,3,3,3",
            "1E+00;2.0;2;2\n1;2;3;3\n;;;\n4;4;4;3\n4;4;4;4",
            "--------\nA B B B\nA B C C\nD D D C\nD D D D\n--------",
            "|---|---|---|---|\n| A | B | B | B |\n| A | B | C | C |\n| D | D | D | C |\n| D | D | D | D |",
        ],
    );
}

#[test]
fn what_follows_a_board_is_its_queens() {
    assert_read(&[
        ("ABBB\nABCC\nDDDC\nDDDD\n\nQ.x.\n....\n....\n....", "ABBB/ABCC/DDDC/DDDD//Q.x./..../..../...."),
        ("ABBB\nABCC\nDDDC\nDDDD\n\n..*.\n....\n....\n....", "ABBB/ABCC/DDDC/DDDD//..x./..../..../...."),
        ("ABBB/ABCC/DDDC/DDDD\na4 c3", "ABBB/ABCC/DDDC/DDDD//Q.../..Q./..../...."),
        (&format!("{LETTERS}\n.Q..\n....\n....\n...."), &format!("{LETTERS}; line 2 has a board of size 4, not 6")),
    ]);
}

#[test]
fn numbers_are_regions_only_if_they_hang_together() {
    assert_read(&[
        ("2 4 1 3\n2 4 1 3\n2 4 1 3\n2 4 1 3", "2 4 1 3; 2 4 1 3; 2 4 1 3; 2 4 1 3"),
        ("1 4 2 2\n3 1 4 1\n2 3 3 4\n4 1 2 2", "1 4 2 2; 3 1 4 1; 2 3 3 4; 4 1 2 2"),
        ("1 2 2 1\n1 2 3 3\n4 4 4 3\n4 4 4 4", "Regions?"),
        ("0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", "2 4 1 3"),
    ]);
}

#[test]
fn what_is_wrong_with_a_board_is_named() {
    let rows = LETTERS.replace('/', "\n");
    let damaged_address = "line 1 has a puzz.link address with a wrong or missing character";
    assert_read(&[
        (&rows.replace("FFDD", "FDD"), "line 4 has 5 squares, but the region board has 6 rows"),
        ("AABBB\nAABBB\nCCDDB\nCCDDE\nCEEEE\nFFFFF", "line 1 has 5 squares, but the region board has 6 rows"),
        ("FFFFF\nAABBB\nAABBB\nCCDDB\nCCDDE\nCEEEE", "line 1 has 5 squares, but the region board has 6 rows"),
        ("AABBB\nAABBB\nCCDDB\nCCDDE\nCEEEE\nCEFFF", "line 1 has 5 squares, but the region board has 6 rows"),
        ("AABBBF\nAABBBF\nCCDDBF\nCCDDEF\nCEEEEF", "line 1 has 6 squares, but the region board has 5 rows"),
        (&rows.replace('F', "A"), "line 1 starts no region board: size 6 needs 6 regions, and it has 5"),
        ("ABC\nABC\nABC", "line 1 starts no region board: one has a size from 4 to 26, not 3"),
        ("starbattle/6/6/1/4ilbhgdnmho", damaged_address),
        ("starbattle/6/6/1/4ilbhgdnmhoz", damaged_address),
        (
            "starbattle/6/6/2/4ilbhgdnmhou",
            "line 1 has a puzz.link address that is not of a square board with one star in each region",
        ),
        ("starbattle/99/99/1/0", "line 1 starts no region board: one has a size from 4 to 26, not 99"),
        ("NQ3-1011", "line 1 has a puzzle code that needs a newer release of nqueens"),
    ]);
}

#[test]
fn a_board_on_one_line_that_lacks_a_square_is_damaged() {
    let text = "AAAABBBBCCCCDDDD\nAAAABBBBCCCCDDD".into();
    let reading = read_all(&text, &ReadOptions::default()).unwrap();
    let damage = reading.boards[1].as_ref().unwrap_err();
    assert_eq!(damage.to_string(), "line 2 has 3 squares, but the region board has 4 rows");
}
