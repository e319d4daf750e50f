//! `grade`.

use serde_json::Value;
use tempfile::TempDir;

use crate::{folder_with, out, run_in};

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
        ("count", "fail fail pass fail pass"),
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
