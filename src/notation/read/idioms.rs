//! Rewrites the idioms of programming languages and forums as the plain lists that the rest of the reader knows.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// An idiom that does not occur in this many first bytes is not looked for further, so long texts stay fast.
const SAMPLE: usize = 4096;

/// Each idiom: signs of which a text must hold one, a pattern for a whole line, a pattern for the items in such a
/// line, and what each item becomes.
const IDIOMS: [(&[&str], &str, &str, &str); 16] = [
    // Comment signs, quote signs and bullets before a line, and the end of a LaTeX row.
    (&["//", "\\"], r".*", r"^\s*//|\\\\\s*(?:\\hline)?\s*$", ""),
    (&["- ", "* "], r"\s*[-*] +\d+(?:[ ,]+\d+){3,}\s*", r"^\s*[-*]", ""),
    // Whole numbers written as floats: `0. 1. 0.`
    (&["0.", "1."], r".*(?:\d\.0*(?:e\+00)?[\s,;]+-?\d*){2}\d\.0*(?:e\+00)?[\s,;\])]*", r"\.0*(?:e\+00)?", ""),
    (&["1.0"], r"[\s,;]*[,;]1\.0+(?:[eE]\+?0+)?[\s,;]*", r"\.0+(?:[eE]\+?0+)?", ""),
    // Signs for an empty square that also draw borders, in a row that has a queen.
    (&["+", "~"], r"[+~ ]*Q[+~ Q]*", r"[+~]", "."),
    // Truth values and options.
    (&["rue", "RUE"], r"(?i)\W*(?:(?:true|false)\W*){3,}", r"(?i)true", "1"),
    (&["alse", "ALSE"], r"(?i)\W*(?:(?:1|false)\W*){3,}", r"(?i)false", "0"),
    (&["Some(", "**", "<Q>"], r".*", r"Some\((\d+)\)|\*\*(Q)\*\*|<(Q)>", "$1$2$3"),
    // A label that ends in a dash, a tab or a full stop rather than a colon.
    (&[" - ", "\t"], r"\s*[A-Za-z]{2,}\.? #?\d+(?: - |\t).*", r"^([^-\t]*)[-\t]", "$1:"),
    (&[". "], r"\s*\d+\. +\S.*", r"(?:^|\s)\d+\. ", " "),
    // Dashes and arrows between numbers or squares: `2 -> 4 -> 1 -> 3`.
    (&["-"], r".*\d(?: ?->? ?[A-Za-z]?\d+){3,}\s*", r"(\d) ?->? ?", "$1 "),
    // A mapping from rows to columns: `x[1] = 2`, `{0: 1, 1: 3}`, `Q1=2`, `1 -> 2`.
    (
        &["=", ":", "->"],
        r"[\s{]*(?:\w*?\[?\d+\]? *(?:=>?|:|->) *\d{1,3}\b[\s,;}]*)+",
        r"\w*?\[?(\d+)\]? *(?:=>?|:|->) *(\d+)",
        "($1, $2)",
    ),
    // Pairs without brackets: `0,1 1,3 2,0`.
    (&[","], r"\s*\d+,\d+(?:(?:; *| +)\d+,\d+){2,};?\s*", r"(\d+),(\d+)", "($1, $2)"),
    // Pairs in words, in either order.
    (
        &["ow", "OW"],
        r"(?i).*\brow\W*\d+\W+(?:and )?col.*",
        r"(?i)(?:\{ *)?\W?\brow\W*(\d+)\W+(?:and )?col[a-z]*\W*(\d+)(?: *\})?",
        "($1, $2)",
    ),
    (
        &["ow", "OW"],
        r"(?i).*\bcol[a-z]*\W*\d+\W+(?:and )?row.*",
        r"(?i)(?:\{ *)?\W?\bcol[a-z]*\W*(\d+)\W+(?:and )?row\W*(\d+)(?: *\})?",
        "($2, $1)",
    ),
    // The numbers of the rows, above the columns of their queens.
    (&["ow", "OW"], r"(?i)\s*rows?\W+(?:0\W+)?1\W+2\W+3\b[\W\d]*", r".+", "rows"),
];

static PATTERNS: LazyLock<[[Regex; 2]; IDIOMS.len()]> = LazyLock::new(|| {
    let compile = |pattern: &str| Regex::new(pattern).expect("the patterns are valid");
    IDIOMS.map(|(_, line, item, _)| [compile(&format!("(?m)^(?:{})$", within_a_line(line))), compile(item)])
});

fn within_a_line(pattern: &str) -> String {
    pattern
        .replace(r"[\s", r"[ \t")
        .replace(r"\s", r"[ \t]")
        .replace(r"[\W\d]", r"[^A-Za-z\n]")
        .replace(r"\W", r"[^\w\n]")
}

/// Every line keeps its number.
pub(super) fn rewrite(mut text: Cow<'_, str>) -> Cow<'_, str> {
    for (index, (signs, _, _, replacement)) in IDIOMS.into_iter().enumerate() {
        let sample = &text[..text.floor_char_boundary(SAMPLE)];
        if !signs.iter().any(|sign| sample.contains(sign)) {
            continue;
        }
        let [line, item] = &PATTERNS[index];
        if line.find_iter(sample).any(|line| item.is_match(line.as_str())) {
            let rewritten =
                line.replace_all(&text, |line: &Captures| item.replace_all(&line[0], replacement).into_owned());
            text = Cow::Owned(rewritten.into_owned());
        }
    }
    text
}
