//! The command line, run as a process.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod checking;
mod chessboards;
mod comparing;
mod counting;
mod grading;
#[cfg(unix)]
mod interrupting;
mod listing;
mod logs;
mod painter;
mod patterns;
mod pictures;
mod programs;
mod reading;
mod refusing;
mod regions;

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// What a run printed on standard output and standard error, and its exit status.
#[derive(Debug)]
struct Run {
    out: String,
    err: String,
    status: i32,
}

impl Run {
    #[track_caller]
    fn assert_status(&self, status: i32) -> &Self {
        assert_eq!(self.status, status, "{self:?}");
        self
    }

    #[track_caller]
    fn assert_out_has(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no {text:?} on standard output: {self:?}");
        self
    }

    #[track_caller]
    fn assert_err_has(&self, text: &str) -> &Self {
        assert!(self.err.contains(text), "no {text:?} on standard error: {self:?}");
        self
    }

    /// Asserts that the run failed with status 2, named `cause`, and printed no result.
    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        self.assert_status(2).assert_err_has(cause);
        assert_eq!(self.out, "");
    }

    fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs `nqueens` with the words of `arguments`, `input` on standard input, and no display.
fn piped(input: impl Into<Vec<u8>>, arguments: &str) -> Run {
    run_in(&std::env::temp_dir(), input, arguments)
}

fn run_in(folder: &Path, input: impl Into<Vec<u8>>, arguments: &str) -> Run {
    let mut command = assert_cmd::Command::from_std(command(arguments));
    let output = command.current_dir(folder).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { out: text(output.stdout), err: text(output.stderr), status: output.status.code().unwrap() }
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nqueens"));
    command.args(arguments.split_whitespace());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

fn run(arguments: &str) -> Run {
    piped("", arguments)
}

/// The standard output of a run that has to succeed.
fn out(arguments: &str) -> String {
    let run = run(arguments);
    assert_eq!(run.status, 0, "{arguments}: {run:?}");
    run.out
}

/// A temporary folder with these files, each a relative path and its contents.
fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}
