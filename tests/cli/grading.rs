//! `grade`.

use std::io::{Cursor, Write};

use serde_json::Value;
use tempfile::TempDir;

use zip::write::SimpleFileOptions;

use crate::{command, folder_with, out, piped, run_in};

const FOUR: &[u8] = b"2 4 1 3\n3 1 4 2\n";

/// Runs `grade`, and returns the values of `fields` in each row, and the exit status.
fn grade(folder: &TempDir, arguments: &str, fields: &[&str]) -> (Vec<String>, i32) {
    let run = run_in(folder.path(), "", &format!("grade {arguments} --format json"));
    let row = |row: &Value| {
        let values = fields.iter().map(|field| row[field].as_str().map_or(row[field].to_string(), str::to_owned));
        values.collect::<Vec<_>>().join(" ").replace('\\', "/")
    };
    (run.json_lines().iter().map(row).collect(), run.status)
}

#[test]
fn each_file_and_size_has_a_row_and_an_unreadable_file_stops_nothing() {
    let (four, five) = (out("list 4 --total"), out("list 5"));
    let folder = folder_with(&[
        ("class/a.bin", b"\0\x01\x02\x03"),
        ("class/b/out.txt", four.as_bytes()),
        ("class/c.txt", b"2 4 1 3\nTotal: 1"),
        ("class/d.txt", (four.clone() + &five).as_bytes()),
        ("class/e.txt", b"Total: 0"),
        ("class/.hidden", b""),
    ]);
    let fields = ["file", "size", "result", "solved", "missing", "total", "pattern"];
    let (rows, status) = grade(&folder, "class absent", &fields);
    let expected = [
        "class/a.bin null unreadable null null null null",
        "class/b/out.txt 4 pass 2 0 2 null",
        "class/c.txt 4 fail 1 1 1 first-only",
        "class/d.txt 4 pass 2 0 2 null",
        "class/d.txt 5 pass 10 0 null null",
        "class/e.txt null unreadable null null null null",
        "absent null unreadable null null null null",
    ];
    assert_eq!((rows, status), (expected.map(str::to_owned).to_vec(), 2));

    let (rows, status) = grade(&folder, "class/b class/e.txt --size 5", &["size", "result", "pattern"]);
    assert_eq!((rows.join(", "), status), ("4 pass null, 5 fail nothing, 5 fail nothing".to_owned(), 1));
    assert_eq!(grade(&folder, "class/b", &[]).1, 0);
}

#[test]
fn what_was_asked_for_decides_the_result() {
    let all = out("list 6");
    let folder = folder_with(&[
        ("1", all.as_bytes()),
        ("2", b"2 4 6 1 3 5"),
        ("3", b"There are 4 solutions."),
        ("4", b"5"),
        ("5", b"1 2 3 4 5 6\nTotal: 4"),
    ]);
    for (want, results) in [
        ("all", "pass fail fail fail fail"),
        ("one", "pass pass fail fail fail"),
        ("count", "fail fail pass fail undecided"),
    ] {
        assert_eq!(grade(&folder, &format!(". --size 6 --want {want}"), &["result"]).0.join(" "), results, "{want}");
    }
    let large = folder_with(&[("a", b"Total: 123456789")]);
    assert_eq!(grade(&large, ". --size 30 --want count", &["result"]), (vec!["undecided".to_owned()], 3));
}

#[test]
fn names_stay_text_in_a_spreadsheet_and_line_up_in_a_table() {
    let names = ["=1+1.txt", "@a,b.txt", "007", "张三.txt"];
    let folder = folder_with(&names.map(|name| (name, &b"2 4 1 3\n3 1 4 2"[..])));
    let csv = run_in(folder.path(), "", &format!("grade {} --format csv", names.join(" "))).out;
    let starts = ["\u{feff}file,size,result,", "'=1+1.txt,4,pass,", "\"'@a,b.txt\",4,", "'007,4,", "张三.txt,4,"];
    assert_eq!(csv.lines().count(), 5, "{csv}");
    assert!(csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{csv}");
    let table = run_in(folder.path(), "", "grade 007 张三.txt");
    table.assert_out_has("\n007          4  pass").assert_out_has("\n张三.txt     4  pass");
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_send_control_characters_to_the_terminal() {
    let folder = folder_with(&[("a\x1b[2J\u{202e}\n.txt", b"2 4 1 3")]);
    let table = run_in(folder.path(), "", "grade .").out;
    assert_eq!(table.lines().count(), 2, "{table:?}");
    assert!(!table.contains(['\x1b', '\u{202e}']), "{table:?}");
}

#[test]
fn an_empty_folder_is_an_error() {
    run_in(folder_with(&[]).path(), "", "grade .").assert_refused("no file");
}

#[test]
fn each_kind_of_output_gets_the_result_that_it_deserves() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/grading");
    for line in std::fs::read_to_string(format!("{folder}/expected.tsv")).unwrap().lines().skip(1) {
        let [file, size, want, results, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        // Only on Linux do these variables set the locale, which is the hint for the encoding.
        if file.contains("gbk") && !cfg!(target_os = "linux") {
            continue;
        }
        let size = if size == "-" { String::new() } else { format!("--size {size}") };
        let locale = if file.contains("gbk") { "zh_CN.UTF-8" } else { "C" };
        let mut command = command(&format!("grade {file} {size} --want {want}"));
        let output = command.current_dir(folder).env_remove("LANGUAGE").env("LC_ALL", locale).output().unwrap();
        let result = ["pass", "fail", "unreadable", "undecided"][output.status.code().unwrap() as usize];
        assert!(results.contains(result), "{line}\n{}", String::from_utf8_lossy(&output.stdout));
    }
}

#[test]
fn an_undecided_result_quotes_its_line_also_in_check() {
    let text = "2 4 1 3\n3 1 4 2\nSe hallaron 5 tableros";
    let detail = "Line 3 has a number that is not the right total and was not understood: “Se hallaron 5 tableros”.";
    assert_eq!(grade(&folder_with(&[("a.txt", text.as_bytes())]), ".", &["detail"]), (vec![detail.to_owned()], 3));
    piped(text, "check - --all").assert_status(3).assert_out_has(detail);
    assert_eq!(piped(text, "check - --all --json").json_lines()[2]["summary"]["undecided"]["line"], 3);
    piped(text, "check -").assert_status(0);

    let crashed = piped("2 4 1 3\n3 1 4 2\nBus error", "check - --all --json");
    let pattern = &crashed.assert_status(1).json_lines()[2]["summary"]["patterns"][0];
    assert_eq!((&pattern["kind"], &pattern["line"]), (&"crashed".into(), &3.into()));
    let only_a_crash = folder_with(&[("a.txt", b"Segmentation fault")]);
    assert_eq!(grade(&only_a_crash, ".", &["result", "pattern"]), (vec!["fail crashed".to_owned()], 1));
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Overwrites each `from` in `bytes` with `to`, which is as long.
fn patched(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(start) = memchr::memmem::find(&bytes, from) {
        bytes[start..start + to.len()].copy_from_slice(to);
    }
    bytes
}

#[test]
fn a_download_from_moodle_or_canvas_gives_a_row_for_each_student() {
    let nested = zip_of(&[("hw/main.c", b"int main;"), ("hw/a.out", b"\x7fELF\0\0"), ("hw/out.txt", b"2 4 1 3")]);
    let moodle = zip_of(&[
        ("Ana Lopez_101_assignsubmission_file/output.txt", FOUR),
        ("Ana Lopez_101_assignsubmission_file/queens.py", b"print([1, 3, 0, 2])"),
        ("Bo Li_102_assignsubmission_file/hw.zip", &nested),
        ("Cy_103_assignsubmission_file/Queens.java", b""),
        ("Cy_103_assignsubmission_file/report.pdf", b"%PDF"),
        ("__MACOSX/Cy_103_assignsubmission_file/._report.pdf", b"\0"),
        ("Thumbs.db", b"\0"),
    ]);
    let canvas = zip_of(&[
        ("lopezana_11_2201_out.txt", FOUR),
        ("libo_LATE_12_2202_hw.zip", &nested),
        ("libo_LATE_12_2203_README.txt", b""),
    ]);
    let wrapped = zip_of(&[("hw3/ana/out.txt", FOUR), ("hw3/bo.zip", &nested), ("hw3/cy.txt", FOUR)]);
    let folder = folder_with(&[("moodle.zip", &moodle), ("download/canvas.ZIP", &canvas), ("wrapped.zip", &wrapped)]);
    let rows = |path| grade(&folder, path, &["student", "result"]).0;
    assert_eq!(rows("moodle.zip"), ["Ana Lopez pass", "Bo Li fail", "Cy unreadable"]);
    assert_eq!(rows("download"), ["libo fail", "lopezana pass"]);
    assert_eq!(rows("wrapped.zip"), ["ana pass", "bo fail", "cy pass"]);
    let table = run_in(folder.path(), "", "grade moodle.zip --format csv");
    table
        .assert_out_has(",detail,student\n")
        .assert_out_has("No output was handed in, only Queens.java and report.pdf.");
}

#[test]
fn names_in_a_zip_are_read_in_legacy_encodings() {
    for (stand_in, legacy, name) in [
        ("XXXXXXXXXXXXXX", &b"\xd5\xc5\xc8\xfd\xb5\xc4\xd7\xf7\xd2\xb5\xbd\xe1\xb9\xfb"[..], "张三的作业结果"),
        ("XXXXXXXXXXXXX", b"J\x81rgen M\x81ller", "Jürgen Müller"),
    ] {
        let zip = patched(zip_of(&[(&format!("{stand_in}/out.txt"), FOUR)]), stand_in.as_bytes(), legacy);
        assert_eq!(grade(&folder_with(&[("a.zip", &zip)]), "a.zip", &["student"]).0, [name]);
    }
}

#[test]
fn a_zip_past_a_limit_or_damaged_is_refused_by_name() {
    let deep =
        (0..4).fold(FOUR.to_vec(), |inner, level| zip_of(&[(if level == 0 { "out.txt" } else { "in.zip" }, &inner)]));
    let names: Vec<String> = (0..20_001).map(|index| format!("{index}.py")).collect();
    let many = zip_of(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>());
    // The entry says that it unpacks to 2 GiB.
    let huge = patched(zip_of(&[("out.txt", &[b' '; 0x12345])]), b"\x45\x23\x01\0", b"\0\0\0\x80");
    let folder = folder_with(&[("deep.zip", &deep), ("many.zip", &many), ("huge.zip", &huge), ("bad.zip", b"PK")]);
    run_in(folder.path(), "", "grade deep.zip").assert_status(2).assert_out_has("Zips are opened only 3 deep");
    run_in(folder.path(), "", "grade many.zip").assert_refused("limit of 20,000");
    run_in(folder.path(), "", "grade huge.zip")
        .assert_refused("out.txt, the zips unpack to more than the limit of 512 MiB");
    assert_eq!(grade(&folder, "bad.zip", &["student", "result"]), (vec!["bad unreadable".to_owned()], 2));
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_followed_or_reported() {
    let folder = folder_with(&[("elsewhere/out.txt", FOUR), ("class/bo.txt", FOUR)]);
    for (link, target) in [("ana", "../elsewhere"), ("broken", "../gone"), ("circle", ".")] {
        std::os::unix::fs::symlink(target, folder.path().join("class").join(link)).unwrap();
    }
    let (rows, _) = grade(&folder, "class", &["student", "result"]);
    assert_eq!(rows, ["ana pass", "bo pass", "broken unreadable", "circle unreadable"]);
}

#[test]
fn a_text_of_endless_remarks_is_refused() {
    piped("a\n".repeat(1_000_001), "check - --all --size 8").assert_refused("limit of 1,000,000 lines");
}

#[test]
fn a_piped_prompt_or_a_running_counter_changes_no_mark() {
    let counter = |last: u32| (1..=last).map(|count| format!("{count}\n")).collect::<String>();
    for (text, flags, result) in [
        (counter(92), "--size 8 --want count", "pass"),
        (counter(91), "--size 8 --want count", "fail"),
        ("Enter N (board size): 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0".to_owned(), "--want one", "pass"),
        ("Enter N (4 to 12): . Q . .\n. . . Q\nQ . . .\n. . Q .".to_owned(), "--want one", "pass"),
        ("请输入n:解 1\n2 4 1 3\n解 2\n3 1 4 2".to_owned(), "--want all", "pass"),
    ] {
        let folder = folder_with(&[("out.txt", text.as_bytes())]);
        assert_eq!(grade(&folder, &format!("out.txt {flags}"), &["result"]).0, [result], "{text}");
    }
}

#[test]
fn a_hyphen_may_join_a_number_to_a_word_in_any_script() {
    for title in ["4-皇后", "4-ферзя", "4--dames à placer"] {
        let folder = folder_with(&[("out.txt", format!("{title}\n2 4 1 3\n3 1 4 2\n").as_bytes())]);
        assert_eq!(grade(&folder, "out.txt", &["result"]).0, ["pass"], "{title}");
    }
}
