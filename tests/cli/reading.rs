//! Texts that are easily misread, and `convert`.

use crate::{Run, out, piped};

fn sample(name: &str, arguments: &str) -> Run {
    piped(std::fs::read(format!("tests/fixtures/texts/{name}")).unwrap(), arguments)
}

#[test]
fn each_sample_has_its_verdicts() {
    for (name, flags, status, verdicts, error) in [
        ("blocked-diagonal.txt", "", 0, "completable", "--star queen"),
        ("heading-word.txt", "", 0, "solved", ""),
        ("heading-three-words.txt", "", 0, "solved", ""),
        ("two-sizes.txt", "", 0, "solved solved solved", ""),
        ("time-like-a-board.txt", "", 0, "solved", ""),
        ("label-block.txt", "", 0, "solved", ""),
        ("steps-after-a-bar.txt", "", 0, "solved", ""),
        ("row-and-column-lines.txt", "", 0, "solved", ""),
        ("row-and-column-lines-zh.txt", "", 0, "solved", ""),
        ("squares-gbk.txt", "--all", 0, "solved solved", "■ as a queen"),
        ("arrays-gbk.txt", "--all", 0, "solved solved", ""),
        ("prompt-on-last-row.txt", "", 2, "", "line 4 "),
        ("wrong-pairs-between.txt", "--all", 2, "solved solved", "line 2 "),
        ("x-for-empty.txt", "--all", 1, "solved", ""),
        ("board-and-code.txt", "", 1, "conflict completable", ""),
        ("cut-off.json", "--all --input json", 2, "", "not JSON"),
        ("stray-number.txt", "--input pairs", 2, "", "\"7\""),
    ] {
        let run = sample(name, &format!("check - --json {flags}"));
        let lines = run.json_lines();
        let found: Vec<&str> = lines.iter().filter_map(|line| line["verdict"].as_str()).collect();
        assert_eq!(run.status, status, "{name}: {run:?}");
        assert_eq!(found.join(" "), verdicts, "{name}");
        assert!(run.err.contains(error), "{name}: {run:?}");
    }
    assert_eq!(sample("columns-first.csv", "convert - --format array").out, "1 3 5 2 4\n");
    assert!(sample("x-for-empty.txt", "check - --all").out.contains("1 solution is missing:"));
}

#[test]
fn each_sample_of_regions_converts_to_the_same_letters() {
    let files = std::fs::read_dir("tests/fixtures/texts").unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.starts_with("regions-")).collect();
    assert_eq!(names.len(), 10);
    for (name, flags) in names.iter().flat_map(|name| [(name, ""), (name, "--input regions")]) {
        assert_eq!(sample(name, &format!("convert - {flags}")).out, "ABBB\nABCC\nDDDC\nDDDD\n", "{name} {flags}");
    }
}

#[test]
fn numbers_that_nearly_make_regions_are_asked_about() {
    let text = "Monday\n1 2 2 1\n1 2 3 3\n4 4 4 3\n4 4 4 4\n";
    piped(text, "convert -").assert_refused("--input regions");
    assert_eq!(piped(text, "convert - --input regions").out, "ABBA\nABCC\nDDDC\nDDDD\n");
    assert_eq!(piped(".--.\n.-**\n###*\n####", "convert - --input regions").out, "ABBA\nABCC\nDDDC\nDDDD\n");
    assert!(piped("2 4 1 3", "convert - --input regions").err.contains("no region board"));
}

#[test]
fn convert_prints_every_board_and_says_what_a_format_leaves_out() {
    assert_eq!(piped("[1, 3, 0, 2]\n[2, 0, 3, 1]", "convert - --format chess").out, "b4 d3 a2 c1\nc4 a3 d2 b1\n");
    assert_eq!(
        piped("zzyz/zyyy/cccy/dddd\na4 d3", "convert -").out,
        "AABA\nABBB\nCCCB\nDDDD\n\nQ...\n...Q\n....\n....\n"
    );
    piped("Qx..\n....\n....\n....", "convert - --format fen").assert_err_has("does not hold the blocked squares");
    assert_eq!(piped("ABBB/ABCC/DDDC/DDDD", "convert - --format array").status, 2);
}

#[test]
fn spaced_crosses_that_are_no_solution_are_blocked_unless_they_are_to_be_judged() {
    let diagonal = std::fs::read_to_string("tests/fixtures/texts/blocked-diagonal.txt").unwrap();
    let spaced = diagonal.replace('.', ". ").replace('x', "x ");
    assert_eq!([diagonal, spaced.clone()].map(|text| piped(text, "count -").out), ["28\n", "28\n"]);
    piped(spaced, "check -").assert_refused("--star");
    assert!(piped(".x..\n...x\nx...\n..x.", "check - --star queen").out.starts_with("Solved"));
}

#[test]
fn blocked_squares_that_narrow_what_is_missing_are_named() {
    let list = piped(".x..\n....\n....\n....", "list - --format grid").out;
    let run = piped(list, "check - --all");
    run.assert_status(0).assert_out_has("No solution is missing, of those that avoid the blocked square.");
}

#[test]
fn input_takes_our_own_total_and_no_other_number() {
    for format in ["grid", "array", "matrix", "pairs", "chess", "fen"] {
        let list = out(&format!("list 6 --format {format} --total"));
        assert_eq!(piped(list, &format!("check - --all --input {format}")).status, 0, "{format}");
    }
    for (text, format) in [
        ("[1, 3, 0, 2] 7", "array"),
        ("[[1, 3, 0, 2], [2, 0, 3, 1]", "array"),
        ("0,1 1,3 2,0 3,2 7", "pairs"),
        ("[(0, 1), (1, 3), 7, (2, 0), (3, 2)]", "pairs"),
        ("[b4, d3, a2, c1] 7", "chess"),
        (r#"[[".Q..","...Q","Q...","..Q."], 7]"#, "json"),
    ] {
        assert_eq!(piped(text, &format!("check - --input {format}")).status, 2, "{text}");
    }
}
