//! The words and symbols to which the reader gives a meaning. The separators and brackets, which only cut a line up,
//! belong to [`tokens`](super::tokens), and the words of totals and times to [`remarks`](super::remarks).

// Stems match the start of a word, in either case: see `tokens::mentions`.
pub(super) const ROW_STEMS: &[&str] = &["row", "rank", "行", "fila", "zeile", "ligne", "linha"];
pub(super) const COLUMN_STEMS: &[&str] = &["col", "file", "列", "spalte"];
/// Labels for a line of the queens' numbers, which may head an array.
pub(super) const INDEX_STEMS: &[&str] = &["index", "queen", "皇后", "下标", "序号"];
/// Labels for a board.
pub(super) const BOARD_STEMS: &[&str] =
    &["sol", "board", "answer", "case", "result", "queen", "解", "方案", "结果", "第", "皇后"];
/// Labels for a count or a measurement.
#[rustfmt::skip]
pub(super) const AMOUNT_STEMS: &[&str] = &[
    "total", "count", "number", "step", "iter", "node", "call", "seed", "generation", "time", "elapsed", "took",
    "duration", "ms", "milli", "micro", "nano", "sec", "用时", "耗时", "时间", "次数", "步数", "总", "共",
];
/// Labels for one entry of an array that has a line for each: `Queen at: 2`.
pub(super) const ENTRY_STEMS: &[&str] = &["queen", "col", "pos"];
/// Words that make two numbers a square, unless the line has one of the [`RESULT_STEMS`] too.
pub(super) const PLACEMENT_STEMS: &[&str] = &["queen", "pos"];
pub(super) const RESULT_STEMS: &[&str] = &["solution", "sec", "way"];

/// What stands before the number in a board's heading, in either case.
pub(super) const HEADING_PREFIXES: &[&str] = &["solution ", "no. "];
/// Words that lead up to a list, and are so short that they would pass for a typo in it.
pub(super) const LEAD_INS: &[&str] = &["on", "at", "Q"];
/// The letters before the two numbers of a square: `R1 C2`.
pub(super) const AXIS_INITIALS: &[[&str; 2]] = &[["R", "C"], ["R", "F"], ["r", "c"], ["x", "y"], ["X", "Y"]];
/// What joins the numbers of a chain: `2 -> 4 -> 1 -> 3`.
pub(super) const CHAIN_LINKS: &[&str] = &["-", "->", "=>", ">", "/"];
/// An empty row in an array, as people write it.
pub(super) const GAP_TOKENS: &[&str] = &[".", "_", "-", "?"];
/// An empty row in an array, as programming languages print it.
pub(super) const NULL_TOKENS: &[&str] = &["None", "null", "nil"];
/// An empty square in a grid, in either case.
pub(super) const EMPTY_SQUARE_TOKENS: &[&str] = &["none", "null", "nil", "empty"];

/// The queen, the empty square and the blocked square of the grid format.
pub(super) const GRID_FORMAT_SYMBOLS: &[u8] = b".Qx";
/// The symbols beyond ASCII that stand for an empty square.
pub(super) const EMPTY_SYMBOLS: &str = "·•∙⋅・。□■▢☐◻◼◽◾⬜⬛░▒▓";
/// Symbols that are empty squares in a grid with queens, and may be the queens in one without.
pub(super) const LIGHT_SYMBOLS: &str = "oO○〇+~";
/// Symbols that are blocked squares in a grid with queens, and may be the queens in one without.
pub(super) const MARK_SYMBOLS: &str = "*X#@×✕✖✗✘❌★☆∗●";
/// The symbols with which players rule out a square of a region board.
pub(super) const RULED_OUT_SYMBOLS: &str = "xX*";
/// The ASCII symbols that may be the queens of a grid whose empty squares are spaces.
pub(super) const SPARSE_QUEEN_SYMBOLS: &str = "QqXxOo*#@";
/// The ASCII symbols that suggest a grid in lines that could not be read.
pub(super) const DRAWING_SYMBOLS: &str = "Qq*#@Xx";
/// The only letters that grids use.
pub(super) const GRID_LETTERS: &str = "QqXxOo";
/// What a rule above, below or between the rows of a grid consists of.
pub(super) const RULE_SYMBOLS: &[u8] = b"+-=:~_| \t";
/// Borders and punctuation, for which alone a line is not reported as passed over.
pub(super) const DECORATION_SYMBOLS: &str = " \t+-=|:[](){},\"";
pub(super) const FEN_PIECES: &[u8] = b"QqKkRrBbNnPp";
