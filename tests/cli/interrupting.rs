//! Signals, links and special files.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::run_in;

const LONG_COUNT: &str = "count 22 --threads 1 --checkpoint saved";

/// Starts `nqueens` from a shell that has run `preamble`.
fn start(folder: &Path, preamble: &str, arguments: &str) -> Child {
    let script = format!("{preamble}\nexec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_nqueens")]);
    shell.current_dir(folder).stderr(Stdio::null()).spawn().unwrap()
}

fn signal(child: &Child, names: &[&str]) {
    let script: String = names.iter().map(|name| format!("kill -{name} {}\n", child.id())).collect();
    Command::new("sh").args(["-c", &script]).stderr(Stdio::null()).status().unwrap();
}

/// Waits for `condition`, which must come true while the child runs.
fn wait_until(child: &mut Child, condition: impl Fn() -> bool) {
    while !condition() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn units_done(folder: &Path) -> Option<u64> {
    let text = fs::read_to_string(folder.join("saved")).ok()?;
    serde_json::from_str::<serde_json::Value>(&text).unwrap()["units_done"].as_u64()
}

#[test]
fn a_count_keeps_its_progress_through_a_kill_and_through_repeated_signals() {
    let folder = tempfile::tempdir().unwrap();
    for (signals, status) in [(&["KILL"][..], None), (&["TERM", "HUP", "TERM"], Some(130))] {
        let before = units_done(folder.path()).unwrap_or(0);
        let mut child = start(folder.path(), "exec 2>notes", LONG_COUNT);
        wait_until(&mut child, || units_done(folder.path()) > Some(before));
        signal(&child, signals);
        assert_eq!(child.wait().unwrap().code(), status);
        assert!(units_done(folder.path()) > Some(before));
    }
    assert!(fs::read_to_string(folder.path().join("notes")).unwrap().contains("the same command resumes"));
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = start(folder.path(), "trap '' HUP INT", LONG_COUNT);
    wait_until(&mut child, || units_done(folder.path()).is_some());
    signal(&child, &["HUP", "INT"]);
    // Two more saves show that the count has gone on, as an interrupted count saves only once more.
    for _ in 0..2 {
        let before = units_done(folder.path());
        wait_until(&mut child, || units_done(folder.path()) > before);
    }
    signal(&child, &["TERM"]);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn an_interrupted_render_leaves_no_temporary_file() {
    let folder = tempfile::tempdir().unwrap();
    let names = || folder.path().read_dir().unwrap().map(|file| file.unwrap().file_name()).collect::<Vec<_>>();
    let mut child = start(folder.path(), "", "render 1000 -o board.png");
    while names().is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    signal(&child, &["TERM"]);
    child.wait().unwrap();
    assert!(names().iter().all(|name| name == "board.png"), "{:?}", names());
}

#[test]
fn a_checkpoint_must_be_a_regular_file() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new("mkfifo").arg(folder.path().join("pipe")).status().unwrap().success());
    for path in ["pipe", "/dev/zero", "."] {
        run_in(folder.path(), "", &format!("count 8 --checkpoint {path}")).assert_refused("not a regular file");
    }
}

#[test]
fn writing_through_a_dangling_link_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("links")).unwrap();
    for (link, target) in
        [("links/first.svg", "second"), ("links/second", "../board.svg"), ("circle.svg", "circle.svg")]
    {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
    }
    assert_eq!(run_in(folder.path(), "", "render 4 -o links/first.svg").status, 0);
    assert_eq!(run_in(folder.path(), "", "render 4 -o circle.svg").status, 2);
    assert!(["links/first.svg", "links/second", "circle.svg"].iter().all(|link| path(link).is_symlink()));
    assert!(fs::read_to_string(path("board.svg")).unwrap().contains("<svg"));
}
