//! Whole outputs of programs, with their headings, tables and faults.

use nqueens::notation::read_all;
use nqueens::{Format, Position, ReadOptions, Solution};

use crate::reading::{all_solutions, assert_all_read_as, assert_read};

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/reading/{name}")).unwrap()
}

fn solutions(size: u32, format: Format) -> String {
    let mut writer = nqueens::notation::BoardWriter::new(Vec::new(), format);
    for solution in all_solutions(size) {
        writer.write(&solution.to_position()).unwrap();
    }
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

#[test]
fn every_sample_output_is_read_as_solved_boards_or_refused_with_its_cause() {
    let refusals = [
        ("blocked-list-param.txt", "line 2 lists blocked squares"),
        ("broken-first-row.csv", "line 1 has \"NaN\""),
        ("broken-last-row.csv", "line 5 has \"n\""),
        ("elided-list.txt", "line 1 has \"...\""),
    ];
    let several = [
        ("flat-matrix.txt", 2),
        ("side-by-side.txt", 2),
        ("side-by-side-boxed.txt", 2),
        ("side-by-side-square.txt", 5),
    ];
    let files = std::fs::read_dir("tests/fixtures/reading").unwrap();
    let names: Vec<String> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(names.len(), 32);
    for name in &names {
        let boards = nqueens::read(sample(name), &ReadOptions::default());
        match refusals.iter().find(|(refused, _)| refused == name) {
            Some((_, cause)) => {
                let error = boards.expect_err(name).to_string();
                assert!(error.starts_with(cause), "{name}: {error}");
            }
            None => {
                let count = several.iter().find(|(file, _)| file == name).map_or(1, |(_, count)| *count);
                let boards = boards.unwrap_or_else(|error| panic!("{name}: {error}"));
                assert_eq!(boards.len(), count, "{name}");
                for board in boards {
                    assert!(board.is_solved(), "{name}: {board:?}");
                    assert!(board.size().get() > 3, "{name}: {board:?}");
                }
            }
        }
    }
}

#[test]
fn grids_are_known_by_their_structure() {
    assert_all_read_as(
        "2 4 1 3",
        &[
            ".X..\n...X\nX...\n..X.",
            "□■□□\n□□□■\n■□□□\n□□■□",
            "*Q**\n***Q\nQ***\n**Q*",
            "oxoo\nooox\nxooo\nooxo",
            "! Q ! !\n! ! ! Q\nQ ! ! !\n! ! Q !",
            "空 后 空 空\n空 空 空 后\n后 空 空 空\n空 空 后 空",
            "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
            "\t0 X 0 0 4\n\t0 0 0 X 3\n\tX 0 0 0 2\n\t0 0 X 0 1\n\ta b c d",
            "|   |(@)|   |   |\n|   |   |   |(@)|\n|(@)|   |   |   |\n|   |   |(@)|   |",
            "['[ ]', '[X]', '[ ]', '[ ]']\n['[ ]', '[ ]', '[ ]', '[X]']\n['[X]', '[ ]', '[ ]', '[ ]']\n['[ ]', '[ ]', '[X]', '[ ]']",
            "[ , Q,  ,  ]\n[ ,  ,  , Q]\n[Q,  ,  ,  ]\n[ ,  , Q,  ]",
            "     [,1] [,2] [,3] [,4]\n[1,] 0 1 0 0\n[2,] 0 0 0 1\n[3,] 1 0 0 0\n[4,] 0 0 1 0",
            "Enter the size: . Q . .\n. . . Q\nQ . . .\n. . Q .",
            "How many queens? . Q . .\n. . . Q\nQ . . .\n. . Q .",
            "Row 1: . Q . .\nRow 2: . . . Q\nRow 3: Q . . .\nRow 4: . . Q .",
            "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######",
            "    *\n          *\n *\n       *",
            "|___|_Q_|___|___|\n|___|___|___|_Q_|\n|_Q_|___|___|___|\n|___|___|_Q_|___|",
            "----1----\n-Q--\n---Q\nQ---\n--Q-\n----",
            "[1, 3, 0, 2]\n..Q.\nQ...\n...Q\n.Q..",
        ],
    );
    assert_all_read_as(
        "2 4 1 3; 3 1 4 2",
        &[
            ". Q . .   . . Q .\n. . . Q   Q . . .\nQ . . .   . . . Q\n. . Q .   . Q . .",
            "1 .Q..  1 ..Q.\n2 ...Q  2 Q...\n3 Q...  3 ...Q\n4 ..Q.  4 .Q..",
            "0100000110000010\n0010100000010100",
        ],
    );
    // The top half of a board is not two boards side by side.
    assert_read(&[("Q.......\n....Q...\n.......Q\n..Q.....", "line 1 starts a board of 4 rows with 8 columns")]);
}

#[test]
fn pairs_are_known_by_their_repeating_spelling() {
    assert_all_read_as(
        "2 4 1 3",
        &[
            "L(L(1,2),L(2,4),L(3,1),L(4,3))",
            "1:2 2:4 3:1 4:3",
            "Queen 1 -> column 2\nQueen 2 -> column 4\nQueen 3 -> column 1\nQueen 4 -> column 3",
            "Queen 1 placed at (0, 1)\nQueen 2 placed at (1, 3)\nQueen 3 placed at (2, 0)\nQueen 4 placed at (3, 2)",
            "[\n  [ 0, 1 ], [ 1, 3 ],\n  [ 2, 0 ], [ 3, 2 ]\n]",
            "(0, 1) (1, 3)\n(2, 0) (3, 2)",
            "b4 d3\na2 c1",
            "b4d3a2c1",
            "Queen at: 2\nQueen at: 4\nQueen at: 1\nQueen at: 3",
            "b4 d3 a2\nc1",
            "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
        ],
    );
    assert_read(&[("(1, 2) (2, 5)", ". 3 6 . . . . .")]);
}

#[test]
fn what_spreadsheets_add_changes_no_board() {
    assert_all_read_as(
        "2 4 1 3",
        &[
            "Results,\n,\n0,1\n1,3\n,\n2,0\n3,2",
            "0 1\n\n1 3\n\n2 0\n\n3 2",
            "0.0E+00,1.0E+00\n1.0E+00,3.0E+00\n2,0\n3,2",
        ],
    );
    assert_read(&[
        (";1;;\n;;;1\n;;1;\n;;;", "2 4 3 ."),
        ("about 0,1\n1,3\n2,0\n3,2", "line 1 has \"about\" among its squares"),
        ("Results,\n,\nrow,col", "no board"),
    ]);
}

#[test]
fn tables_logs_and_punctuation_are_no_boards() {
    assert_all_read_as(
        "no board",
        &[
            "1 1\n2 0\n3 0\n4 2\n5 10\n6 4\n7 40\n8 92",
            "1 : 1\n2 : 0\n3 : 0\n4 : 2",
            "{4: 2, 5: 10, 6: 4, 7: 40}",
            "1\n0\n0\n2\n10\n4\n40\n92\n352\n724\n2680\n14200",
            "Step 1: 3 conflicts\nStep 2: 2 conflicts\nStep 3: 1 conflicts\nStep 4: 1 conflicts",
            "Found 1 of 2",
            ".",
            "-",
            "x",
            "*\n*\n*\n*",
        ],
    );
}

#[test]
fn a_reading_does_not_depend_on_where_a_board_stands_or_on_its_size() {
    let long_list = solutions(10, Format::Array);
    let diagonal = format!("{{{}}}\n", (1..=10).map(|row| format!("{row}: {row}")).collect::<Vec<_>>().join(", "));
    for text in [format!("{long_list}{diagonal}"), format!("{diagonal}{long_list}")] {
        let boards = nqueens::read(text, &ReadOptions::default()).unwrap();
        assert_eq!(boards.len(), 725);
        assert_eq!(boards.iter().filter(|board| board.is_solved()).count(), 724);
    }

    let solution = Solution::new((0..1000).map(|row| (2 * row + 1) % 1001).collect()).unwrap();
    let lines: String =
        solution.columns().iter().enumerate().map(|(row, column)| format!("x[{row}] = {column}\n")).collect();
    assert_eq!(nqueens::read(lines, &ReadOptions::default()), Ok(vec![solution.to_position()]));
}

#[test]
fn a_time_a_heading_or_a_remark_is_no_board() {
    assert_all_read_as(
        "2 4 1 3",
        &[
            "2 4 1 3\nElapsed ms: 1234",
            "2 4 1 3\nScore: 4321",
            "2 4 1 3\n用时：1234",
            "行： 1 2 3 4\n列： 2 4 1 3",
            "Column 1 2 3 4\nRow 3 1 4 2",
            "rows: 3 1 4 2\ncols: 1 2 3 4",
            "Column;Row\n\n2;1\n4;2\n1;3\n3;4",
            "(col, row): (1, 0) (3, 1) (0, 2) (2, 3)",
            "第2列第1行\n第4列第2行\n第1列第3行\n第3列第4行",
            "1 3 0 2 | steps 5",
            "1 3 0 2 steps 26",
            "Block #7: (0,1) (1,3) (2,0) (3,2)",
            "Solution\nXQXX\nXXXQ\nQXXX\nXXQX\nDone",
            "Name\nDate\nTask\nDone\n2 4 1 3",
            "fail\nfail\nfail\nfail\n2 4 1 3",
            "col| 1 2 3 4\n1 | - Q - -\n2 | - - - Q\n3 | Q - - -\n4 | - - Q -",
            "| |X| | | |\n| | | |X| |\n|X| | | | |\n| | |X| | |",
        ],
    );
    assert_all_read_as("no board", &["Elapsed ms: 1234"]);
}

#[test]
fn no_board_among_others_is_lost() {
    assert_read(&[
        (
            "(1,2) (2,4) (3,1) (4,3)\n(1,1) (2,0) (3,0) (4,2)\n(1,3) (2,1) (3,4) (4,2)",
            "2 4 1 3; line 2 has (2, 0), which is off a board of size 4; 3 1 4 2",
        ),
        ("2 4 3 1\nNQ1-0R0H4696", "2 4 3 1; . . . 1 . ."),
        ("2 4 1 3\nNQ1-1011CF8WX44G", "2 4 1 3; line 2 has a puzzle code with a wrong or missing character"),
        ("2 4 3 1\nABBB/ABCC/DDDC/DDDD", "2 4 3 1; ABBB/ABCC/DDDC/DDDD"),
        ("2 4 1 3\n3 1 4 2\n1 3 5 2 4", "2 4 1 3; 3 1 4 2; 1 3 5 2 4"),
        ("2 4 1 3\n3 1 4 2\n1 3 5 4 2", "2 4 1 3; 3 1 4 2; line 3 has 5 numbers, not 4"),
        ("b4 d3 a2 c1\nc4 a3 d2 b1\na5 c4 e3 b2 d1", "2 4 1 3; 3 1 4 2; 1 3 5 2 4"),
    ]);
}

#[test]
fn a_long_list_reads_the_same_however_its_lines_fall() {
    let expected: Vec<Position> = all_solutions(12).map(|solution| solution.to_position()).collect();
    let json = solutions(12, Format::Json);
    let pairs = solutions(12, Format::Pairs);
    for text in [
        json.replace('"', "'").replace(',', ", "),
        json,
        solutions(12, Format::Grid).replace("\n\n", "\n"),
        format!("[[{}]]", pairs.trim().replace(") (", "), (").replace('\n', "], [")),
        pairs.replace(") (", ")\n("),
    ] {
        assert!(nqueens::read(&text, &ReadOptions::default()) == Ok(expected.clone()), "{}", &text[..100]);
    }
}

#[test]
fn a_text_past_the_limit_on_boards_or_on_their_squares_is_refused() {
    let mut options = ReadOptions::default();
    options.max_boards = Some(100);
    assert_eq!(nqueens::read("2413\n".repeat(100), &options).map(|boards| boards.len()), Ok(100));
    let crowded = format!("{}\n", "Q".repeat(40)).repeat(40);
    for text in ["2413\n".repeat(101), "(0,1) (1,3) (2,0) (3,2)\n".repeat(101), "[1,3,0,2],".repeat(101), crowded] {
        assert!(nqueens::read(text, &options).unwrap_err().to_string().contains("past the limit of 100 boards"));
    }
}

#[test]
fn lines_with_digits_or_symbols_that_are_no_boards_are_reported() {
    let text = "N-Queens\nn = 4\nrun 7\n\n2 4 1 3\n-------\nsee Q.Q\n3 1 4 2\nDone.\nTotal: 2";
    let passed_over = read_all(&text.into(), &ReadOptions::default()).unwrap().detected.passed_over;
    assert_eq!(passed_over.stretches().collect::<Vec<_>>(), [2..=3, 7..=7, 10..=10]);
}

#[test]
fn with_a_format_given_no_other_is_read_and_no_line_is_passed_over() {
    for &format in Format::ALL {
        let mut options = ReadOptions::default();
        options.format = Some(format);
        // A list of one square does not tell its size.
        for size in if matches!(format, Format::Pairs | Format::Chess) { [4, 6] } else { [1, 6] } {
            let own = solutions(size, format);
            assert_eq!(
                nqueens::read(&own, &options),
                nqueens::read(solutions(size, Format::Json), &ReadOptions::default()),
                "{own}"
            );
        }
        for &other in Format::ALL.iter().filter(|&&other| other != format) {
            let boards = nqueens::read(solutions(6, other), &options);
            assert!(!boards.is_ok_and(|boards| boards.iter().any(Position::is_solved)), "{other} as {format}");
        }
        let own = solutions(6, format);
        for extra in ["Solutions", "4", "14200"] {
            let error = nqueens::read(format!("{own}\n{extra}"), &options).unwrap_err().to_string();
            assert!(error.starts_with(&format!("line {} ", own.lines().count() + 2)), "{format}: {error}");
        }
    }
}
