//! Boards as people and programs really write them.

use nqueens::{Position, ReadError, ReadOptions, Solution};

use crate::reading::{all_solutions, assert_all_read_as, assert_read};

/// Built without the reader, so that a broken reader cannot agree with itself.
fn solved(columns: &[u32]) -> Result<Vec<Position>, ReadError> {
    Ok(vec![Solution::new(columns.to_vec()).unwrap().to_position()])
}

#[test]
fn every_sample_file_holds_the_same_board() {
    let expected = solved(&[2, 5, 3, 1, 7, 4, 6, 0]);
    let files: Vec<_> =
        std::fs::read_dir("tests/fixtures/notation").unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() > 10);
    for path in files {
        assert_eq!(nqueens::read(std::fs::read(&path).unwrap(), &ReadOptions::default()), expected, "{path:?}");
    }
}

fn utf16(to_bytes: fn(u16) -> [u8; 2], text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn utf16_without_a_byte_order_mark_is_not_text() {
    for to_bytes in [u16::to_be_bytes, u16::to_le_bytes] {
        assert_eq!(nqueens::read(utf16(to_bytes, "2 4 1 3\r\n"), &ReadOptions::default()), Err(ReadError::Binary));
    }
}

#[test]
fn encodings_are_recognised() {
    let texts = [
        utf16(u16::to_be_bytes, "\u{feff}2 4 1 3"),
        utf16(u16::to_le_bytes, "\u{feff}2 4 1 3\r\n"),
        b"L\xf6sung: 2 4 1 3\x1a".to_vec(),
        b"\xb7Q\xb7\xb7\n\xb7\xb7\xb7Q\nQ\xb7\xb7\xb7\n\xb7\xb7Q\xb7\n".to_vec(),
        b"\xb7 Q \xb7 \xb7\n\xb7 \xb7 \xb7 Q\nQ \xb7 \xb7 \xb7\n\xb7 \xb7 Q \xb7\n".to_vec(),
        b"2\xa04\xa01\xa03".to_vec(),
        // `解：２ ４ １ ３` in GBK.
        b"\xbd\xe2\xa3\xba\xa3\xb2 \xa3\xb4 \xa3\xb1 \xa3\xb3".to_vec(),
        // A grid of `□` and `■` in GBK, with nothing else to go by.
        "0100\n0001\n1000\n0010\n"
            .bytes()
            .flat_map(|symbol| if symbol == b'\n' { vec![symbol] } else { vec![0xa1, 0xf5 + (symbol - b'0')] })
            .collect(),
        b"\x1b]0;title 7\x07\x1b[1;32m2 4\x1b[0m 1 3".to_vec(),
    ];
    for bytes in texts {
        assert_eq!(nqueens::read(&bytes, &ReadOptions::default()), solved(&[1, 3, 0, 2]), "{}", bytes.escape_ascii());
    }
}

#[test]
fn lists_are_read_with_any_brackets_separators_and_words() {
    assert_all_read_as(
        "2 4 1 3",
        &[
            "{2; 4; 1; 3}",
            "(1, 3, 0, 2)",
            "2\t4\t1\t3",
            "2-4-1-3",
            "2/4/1/3",
            "２、４、１、３",
            "1302",
            "2\n4\n1\n3",
            "array([1., 3., 0., 2.])",
            "Solution #1: 2 4 1 3",
            "1. 2 4 1 3",
            "1) 2 4 1 3",
            "The answer is 2, 4, 1, 3.",
            "[\n  1,\n  3,\n  0,\n  2\n]",
            "2026-01-05 12:30:45\nN = 4\nboard = [2, 4, 1, 3]\nFound 1 of 2 in 0.003 s",
            "\x1b[32m2 4 1 3\x1b[0m",
            "[(0, 1), (1, 3), (2, 0), (3, 2)]",
            "[[1,2],[2,4],[3,1],[4,3]]",
            "(0,1)\n(1,3)\n(2,0)\n(3,2)",
            "row,col\n0,1\n1,3\n2,0\n3,2",
            "Queen 1: row 1, column 2\nQueen 2: row 2, column 4\nQueen 3: row 3, column 1\nQueen 4: row 4, column 3",
            "Qb4 Qd3 Qa2 Qc1",
            "♛b4 ♛d3 ♛a2 ♛c1",
            "B4\nD3\nA2\nC1",
            "Queens on b4, d3, a2 and c1.",
            "1q2/3q/q3/2q1 b - - 0 1",
        ],
    );
}

#[test]
fn grids_are_read_with_any_symbols_borders_and_labels() {
    assert_all_read_as(
        "2 4 1 3",
        &[
            "-Q--\n---Q\nQ---\n--Q-",
            "X Q X X\nX X X Q\nQ X X X\nX X Q X",
            "⬜♕⬜⬛\n⬛⬜⬛♕\n♕⬛⬜⬛\n⬛⬜♕⬜",
            ".Q.. ...Q Q... ..Q.",
            ".Q../...Q/Q.../..Q.",
            ".Q..\n\n...Q\n\nQ...\n\n..Q.",
            "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
            "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
            "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
            "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
            "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
            "  a b c d\n4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d",
            "|   | a | b | c | d |\n|---|---|---|---|---|\n| 4 |   | Q |   |   |\n| 3 |   |   |   | Q |\n| 2 | Q |   |   |   |\n| 1 |   |   | Q |   |",
            "┌────┐\n│.Q..│\n│...Q│\n│Q...│\n│..Q.│\n└────┘",
            "Board,,,\n,Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n",
            "Solving...\n--------\n.Q..\n...Q\nQ...\n..Q.\n--------\nTotal: 1",
            "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.",
        ],
    );
}

#[test]
fn a_list_of_grids_reads_the_same_in_any_symbols_with_or_without_gaps_between_its_boards() {
    let symbols = [("Q", "."), ("q", "_"), ("♛", "·"), ("♕", "□"), ("1", "0")];
    let settings = [["", "", ""], ["", "  ", ""], ["", "\t", ""], ["['", "', '", "']"], ["| ", " | ", " |"]];
    let solutions: Vec<Solution> = all_solutions(6).collect();
    let expected: Vec<Position> = solutions.iter().map(Solution::to_position).collect();
    for (queen, empty) in symbols {
        for [before, between, after] in settings {
            let row = |&column: &u32| {
                let squares: Vec<&str> = (0..6).map(|at| if at == column { queen } else { empty }).collect();
                format!("{before}{}{after}\n", squares.join(between))
            };
            let boards: Vec<String> = solutions.iter().map(|board| board.columns().iter().map(row).collect()).collect();
            for separator in ["", "\n", "solution 2\n", "No. 1000\n"] {
                let text = boards.join(separator);
                assert_eq!(nqueens::read(&text, &ReadOptions::default()).as_ref(), Ok(&expected), "{text}");
            }
        }
    }
}

#[test]
fn several_boards_are_told_from_their_headings_and_totals() {
    assert_all_read_as(
        "2 4 1 3; 3 1 4 2",
        &[
            "[[1,3,0,2],[2,0,3,1]]",
            "2413\n3142\n2",
            "n,q1,q2,q3,q4\n1,2,4,1,3\n2,3,1,4,2",
            "4\n2 4 1 3\n3 1 4 2\n2",
            "[[(0,1),(1,3),(2,0),(3,2)],[(0,2),(1,0),(2,3),(3,1)]]",
            ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
            "#1\n0100\n0001\n1000\n0010\n#2\n0010\n1000\n0001\n0100\n2",
            "[\n [\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n ],\n [\n  \"..Q.\",\n  \"Q...\",\n  \"...Q\",\n  \".Q..\"\n ]\n]",
        ],
    );
}

#[test]
fn a_board_with_a_mistake_is_read_as_it_is() {
    assert_read(&[
        ("1 2 3 4", "1 2 3 4"),
        ("2 2 3 3", "2 2 3 3"),
        ("1 1 1 1", "1 1 1 1"),
        ("QQ..\n....\n....\n....", "QQ../..../..../...."),
        ("2 . . 3", "2 . . 3"),
        ("[1, -1, -1, 2]", "2 . . 3"),
        ("2 4 0 0", "2 4 . ."),
        (".Q*.\n....\n....\n....", ".Qx./..../..../...."),
        ("2 4 1 3\n1 1 1 1\n1 1 1 2\n3 1 4 2", "2 4 1 3; 1 1 1 1; 1 1 1 2; 3 1 4 2"),
        ("b4 d5", ". . . 4 2 . . ."),
    ]);
}

#[test]
fn damage_is_reported_with_its_line_and_two_readings_are_not_guessed() {
    assert_read(&[
        ("2 4 1 3\n3 1 ? 2 x 5\n", "2 4 1 3; line 2 has \"x\" among its squares"),
        ("2 4 1 3\n3 1 4 2x", "2 4 1 3; line 2 has \"2x\" among its squares"),
        ("1 5 8 6 3 7 2", "line 1 has column 8, but its 7 numbers make a board of size 7"),
        ("...\n...Q\nQ...\n..Q.", "line 1 has 3 squares, not 4"),
        (".Q..\n...Q\nQ...", "line 1 starts a board of 3 rows with 4 columns"),
        ("1Q2/3Q/Q4/2Q1", "line 1 has 5 squares on rank 2, not 4"),
        ("a1 b3 a1", "line 1 names the square a1 twice"),
        ("Hello, world", "no board"),
        ("8", "no board"),
        ("(1,2) (2,5)", "Base?"),
        ("0 0 0 4 2 0 0 0", "Base?"),
        (".*..\n...*\n*...\n..*.", "Star('*')?"),
        (". x . .\n. x . .\nx . . .\n. . x .", "Star('x')?"),
        ("○●○○\n○○○○\n○○○○\n○○○○", "Star('●')?"),
    ]);
}

#[test]
fn crosses_are_blocked_squares_as_we_write_them_and_queens_if_they_are_spaced_as_a_solution() {
    assert_all_read_as(".x../...x/x.../..x.", &[".x..\n...x\nx...\n..x.", r#"[[".x..","...x","x...","..x."]]"#]);
    assert_all_read_as("x.x./.x.x/x.x./.x.x", &["x . x .\n. x . x\nx . x .\n. x . x"]);
    assert_all_read_as("2 4 1 3", &[". x . .\n. . . x\nx . . .\n. . x ."]);
    assert_all_read_as(
        "2 4 1 3; 1 2 3 4",
        &[". x . .\n. . . x\nx . . .\n. . x .\n\nx . . .\n. x . .\n. . x .\n. . . x"],
    );
}

#[test]
fn the_idioms_of_languages_and_forums_are_understood() {
    assert_all_read_as(
        "2 4 1 3",
        &[
            "0.0,1.0,0.0,0.0\n0.0,0.0,0.0,1.0\n1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0",
            "- 2 4 1 3",
            "2 - 4 - 1 - 3",
            "2 -> 4 -> 1 -> 3",
            "1 -> 2\n2 -> 4\n3 -> 1\n4 -> 3",
            "Solution 1 - 2 4 1 3",
            "Solution 1\t2 4 1 3",
            "0,1 1,3 2,0 3,2",
            "1,2; 2,4; 3,1; 4,3",
            "x[1] = 2\nx[2] = 4\nx[3] = 1\nx[4] = 3",
            "{0: 1, 1: 3, 2: 0, 3: 2}",
            "Q1=2 Q2=4 Q3=1 Q4=3",
            "4\n2\n4\n1\n3",
            "Row: 1 2 3 4\nColumn: 2 4 1 3",
            "[(0, 1), (1, 3),\n (2, 0), (3, 2)]",
            r#"[{"row":0,"col":1},{"row":1,"col":3},{"row":2,"col":0},{"row":3,"col":2}]"#,
            "Column 0, row 2\nColumn 1, row 0\nColumn 2, row 3\nColumn 3, row 1",
            "[Some(1), Some(3), Some(0), Some(2)]",
            "QB4 QD3 QA2 QC1",
            "+ Q + +\n+ + + Q\nQ + + +\n+ + Q +",
            ".Q..\n…Q\nQ…\n..Q.",
            ";1.0;;\n;;;1\n1;;;\n;;1;",
            "[Queen { row: 0, col: 1 }, Queen { row: 1, col: 3 }, Queen { row: 2, col: 0 }, Queen { row: 3, col: 2 }]",
            "1. Qb4 2. Qd3 3. Qa2 4. Qc1",
            "b4-d3-a2-c1",
            "2 4 1 3 is a solution for 4 queens",
            "2 4 1 3: valid",
            "[1 3\n 0 2]",
            " Q  \n   Q\nQ\n  Q ",
            "4,,Q,,\n3,,,,Q\n2,Q,,,\n1,,,Q,",
            ",Q,,,\n,,,Q,\nQ,,,,\n,,Q,,",
            " |Q| | |\n | | |Q|\nQ| | | |\n | |Q| |",
            "1. . Q . .\n2. . . . Q\n3. Q . . .\n4. . . Q .",
            "// . Q . .\n// . . . Q\n// Q . . .\n// . . Q .",
            "1-\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "False True False False\nFalse False False True\nTrue False False False\nFalse False True False",
            "CS101 HW2\n.Q..\n...Q\nQ...\n..Q.",
            "Python 3.11 on win32, x64\n2 4 1 3",
            "Solution: 2413\nIterations: 1234567",
        ],
    );
    assert_all_read_as(
        "2 4 1 3; 3 1 4 2",
        &[",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1", "1 2 4 1 3\n3 3 1 4 2", "2 4 1 3\n3142"],
    );
    assert_all_read_as(
        "2 4 1 3; 3 1 4 2",
        &[
            "#   1 2 3 4\n\n1   2 4 1 3\n2   3 1 4 2",
            "Solution\t1\t2\t3\t4\n1\t2\t4\t1\t3\n2\t3\t1\t4\t2",
            "   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1",
            ",0,1,2,3\n0,1,3,0,2\n\n,0,1,2,3\n1,2,0,3,1",
            "# 1 2 3 4\n1 2 4 1 3\n# 1 2 3 4\n2 3 1 4 2",
        ],
    );
    assert_all_read_as("2 4 1 3", &[",0,1,2,3\n0,1,3,0,2", "# 1 2 3 4\n1 2 4 1 3"]);
    assert_all_read_as("1 2 3 4; 1 3 5 2 4", &["1 2 3 4\n1 3 5 2 4"]);
    assert_all_read_as("no board", &["Solution Total Count: 0", "Solutions: 2\nN: 4\nTime: 0\nErrors: 0"]);
    assert_read(&[
        ("I put queens on b4 and d5. Can it be finished?", ". . . 4 2 . . ."),
        ("[1, 3, None, None]", "Base?"),
    ]);
}

#[test]
fn a_damaged_line_is_never_taken_for_a_heading() {
    let stray = |line: u32, token: &str| format!("line {line} has \"{token}\" among its squares");
    for (second, error) in [
        ("3 1 4", "line 2 has 3 numbers, not 4".to_owned()),
        ("Solution 2: 3 1", "line 2 has 2 numbers, not 4".to_owned()),
        ("3 1 42", "line 2 has 3 numbers, not 4".to_owned()),
        ("3 1 4 x", stray(2, "x")),
        ("3 1 4 NaN", stray(2, "NaN")),
        ("l 3 4 2", stray(2, "l")),
        ("3 l 4 Z", stray(2, "l")),
        ("3.1 4 2", stray(2, "3.1")),
        ("3.1 4 2 1", stray(2, "3.1")),
    ] {
        assert_read(&[(&format!("2 4 1 3\n{second}"), &format!("2 4 1 3; {error}"))]);
    }
    assert_read(&[
        ("15863724\n1683742S", &format!("1 5 8 6 3 7 2 4; {}", stray(2, "1683742S"))),
        ("(0,1) (1,3) (2,0) (3,x)", &stray(1, "3,x")),
        ("(0,1) (1,3) (2,0) (3,)", &stray(1, "3,")),
        ("al b7 c5 d8 e2 f4 g6 h3", &stray(1, "al")),
        ("a1 b7 c5 d8 e2 f4 g6 h", &stray(1, "h")),
        ("Queens: b4, d5; blocked: c6, f3", "line 1 lists blocked squares, which only a grid can hold"),
        (";1;;\n;;;1\nN;;;\n;;1;", &stray(3, "N")),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0 0 1 0", "2 4 1 3; line 6 starts a board of 1 row with 4 columns"),
    ]);
}
