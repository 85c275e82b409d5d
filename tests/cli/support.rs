//! A temporary folder to write a course in and to run the judge from.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::Value;

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).expect(relative)
    }

    /// An exercise whose cases are named 1, 2, ...
    pub fn exercise(&self, id: &str, settings: &str, cases: &[(&str, &str)]) -> &Self {
        self.write(&format!("cases/{id}/exercise.toml"), settings);
        for (number, (input, expected)) in (1..).zip(cases) {
            self.write(&format!("cases/{id}/{number}/input.txt"), input);
            self.write(&format!("cases/{id}/{number}/expected.txt"), expected);
        }
        self
    }

    /// The judge, in English, with a build cache that all tests share.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env_remove("LANGUAGE")
            .env("LC_ALL", "C");
        command
            .env_remove("GITHUB_ACTIONS")
            .env_remove("GITHUB_WORKSPACE")
            .env_remove("GITHUB_STEP_SUMMARY");
        command.env(
            "JUDGE_CACHE_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"),
        );
        command
    }

    pub fn judge(&self, arguments: &[&str]) -> Ran {
        self.command(arguments).output().unwrap().into()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the judge prints UTF-8");
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(
            self.status,
            Some(status),
            "\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// Whether a test that needs `what` can run. A skip is said aloud, and is a failure in CI.
pub fn available(what: &str, is_there: bool) -> bool {
    if !is_there {
        assert!(std::env::var_os("CI").is_none(), "{what} is required in CI");
        // Written directly, since the test harness swallows `eprintln!`.
        std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped: needs {what}\n").as_bytes(),
        )
        .unwrap();
    }
    is_there
}

pub fn installed(program: &str) -> bool {
    available(program, which::which(program).is_ok())
}
