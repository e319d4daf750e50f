//! The one table of the words that are understood in a program's remarks, and the messages that mean a crash.
//!
//! A word that is missing here does no harm: a number beside it stays unexplained, and a person looks at it.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::notation::read::tokens::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    Size,
    Queens,
    /// A noun for the solutions, in the plural or in a language that has none.
    Solutions,
    /// A noun for one solution, which a number after it labels.
    OneSolution,
    Total,
    /// Says that something is counted, but not what.
    Count,
    /// Describes solutions that may be counted up to symmetry.
    Distinct,
    /// Changes nothing in the label of a total.
    Filler,
    /// A unit, or something other than solutions that a program measures.
    Statistic,
    /// Makes a number count only some of the solutions.
    Subset,
    /// A row or a column.
    Coordinate,
    Prompt,
    Exit,
    Negation,
}

/// The words are separated by spaces. An ASCII word matches a whole word. Any other matches anywhere within one, as
/// Chinese has no spaces.
const WORDS: &[(Sense, &str)] = &[
    (Sense::Size, "n size order dimension 大小 规模"),
    (Sense::Queens, "queen queens reinas rainhas dames damen reines ферз 皇后 阶"),
    (Sense::Solutions, "solutions ways answers arrangements configurations possibilities 解 方案 摆法 放法 种"),
    (Sense::Solutions, "soluciones soluções lösungen решений"),
    (Sense::OneSolution, "solution board answer case result no solución solucion solução lösung решение 第"),
    (Sense::Total, "total 总 共 合计"),
    (Sense::Count, "count cnt num number nr 数"),
    (Sense::Distinct, "unique distinct fundamental basic canonical 本质 独立 基本 不同"),
    (
        Sense::Filler,
        "the a is are was were of for in on to with all there final grand found exist x board problem puzzle",
    ),
    (Sense::Filler, "valid possible different feasible correct legal de 为 是 有 的 个 组"),
    (
        Sense::Statistic,
        "s ms us µs ns sec secs second seconds millis milliseconds microseconds nanoseconds minutes kb mb",
    ),
    (
        Sense::Statistic,
        "time elapsed took duration runtime cpu real user sys memory seed tiempo tempo zeit врем 时 秒 시간",
    ),
    (
        Sense::Statistic,
        "step steps nodes states calls iteration iterations generation generations moves restarts 次 步 节点",
    ),
    (Sense::Statistic, "attempts tries tried checks checked tested visited explored expanded backtracks comparisons"),
    (Sense::Statistic, "cost fitness heuristic conflicts population temperature threads"),
    (
        Sense::Subset,
        "first last show showing shown displaying printing only remaining other more expected far max 第 前 余",
    ),
    (Sense::Coordinate, "row col column position fila columna linha coluna 行 列"),
    (
        Sense::Prompt,
        "enter input type choose please how ingrese introduce digite informe entrez eingeben введи 输入 입력",
    ),
    (Sense::Exit, "exit exited returned return"),
    (Sense::Negation, "no not none keine não aucune нет 无 没有 不存在"),
];

/// Parts of the headings, in lower case, of the board from which a search starts.
pub const START_HEADINGS: &[&str] =
    &["initial", "start", "before", "random", "original", "inicial", "начальн", "初始", "초기"];
/// Parts of the headings, in lower case, of the board at which a search ends.
pub const END_HEADINGS: &[&str] = &["final", "最终"];

/// Parts of the messages with which runtimes, shells and IDEs report a crash, in lower case.
const CRASH_MESSAGES: &[&str] = &[
    "traceback (most recent call last)",
    "keyboardinterrupt",
    "exception in thread",
    "unhandled exception",
    "uncaught ",
    "terminate called",
    "terminating due to",
    "segmentation fault",
    "bus error",
    "floating point exception",
    "illegal instruction",
    "core dumped",
    "abort trap",
    "stack smashing",
    "stack overflow",
    "double free",
    "free(): invalid",
    "malloc(): ",
    "assertion failed",
    "' failed.",
    "sanitizer:",
    "sigsegv",
    "sigabrt",
    "terminated by signal",
    "interrupted by signal",
    "has stopped working",
    "zsh: killed",
    "zsh: abort",
    "panicked at",
    "panic: ",
    "fatal error",
    "fatal runtime error",
    "段错误",
    "核心已转储",
];

static SENSES_BY_WORD: LazyLock<HashMap<&str, Senses>> = LazyLock::new(|| {
    let mut table: HashMap<&str, Senses> = HashMap::new();
    for &(sense, list) in WORDS {
        list.split(' ').for_each(|word| table.entry(word).or_default().0 |= 1 << sense as u16);
    }
    table
});

/// A set of senses.
#[derive(Clone, Copy, Default)]
pub(super) struct Senses(u16);

impl Senses {
    /// The senses of all words in `text`, which is in lower case.
    pub fn from_text(text: &str) -> Self {
        Self(words(text).fold(0, |all, word| all | Self::from_word(word).0))
    }

    pub fn from_word(word: &str) -> Self {
        if word.is_ascii() {
            return SENSES_BY_WORD.get(word).copied().unwrap_or_default();
        }
        let parts = SENSES_BY_WORD.iter().filter(|(part, _)| !part.is_ascii() && word.contains(**part));
        Self(parts.fold(0, |all, (_, senses)| all | senses.0))
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & 1 << sense as u16 != 0
    }

    pub fn has_any(self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.has(sense))
    }
}

/// Whether `line` reports a crash: by a known message, by the name of an exception, or as a shell's `Killed`.
pub(super) fn is_crash_message(line: &str) -> bool {
    let names_exception = |word: &str| {
        let name = word.strip_suffix(':').or(word.contains('.').then_some(word)).unwrap_or_default();
        ["Error", "Exception"].iter().any(|ending| name.strip_suffix(ending).is_some_and(|start| !start.is_empty()))
    };
    let lower_case = line.to_lowercase();
    CRASH_MESSAGES.iter().any(|message| lower_case.contains(message))
        || line.split_whitespace().next().is_some_and(names_exception)
        || line.split_whitespace().any(|word| word == "Killed" || word == "Aborted") && words(line).nth(5).is_none()
}

/// Whether `line` can only be a line of a program, which students sometimes paste in place of its output.
pub(super) fn is_source_code(line: &str) -> bool {
    ["#include", "public class ", "public static ", "int main(", "fn main("].iter().any(|start| line.starts_with(start))
        || ["def ", "function "].iter().any(|start| line.starts_with(start)) && line.contains('(')
}
