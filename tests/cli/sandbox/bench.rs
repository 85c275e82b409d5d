//! A course with something to protect, judged at one Landlock ABI by one user.

use std::{
    ffi::OsStr,
    fmt, fs,
    os::unix::{
        fs::{MetadataExt, lchown},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

use serde_json::Value;

use crate::support::{Desk, Ran, available};

pub const OPEN: &[&str] = &["--no-sandbox"];
const NOBODY: u32 = 65534;
const ANY_ABI: u64 = 99;

pub struct Bench {
    pub desk: Desk,
    /// The highest that the judge may use.
    pub abi: u64,
    user: Option<u32>,
    /// The judge starts under a seccomp listener of the test's own.
    listener_is_taken: bool,
}

/// The kernel's ABI and those of Ubuntu 24.04 and 22.04; as this user and, if that is root, as an
/// ordinary one too.
pub fn benches() -> impl Iterator<Item = Bench> {
    let probe = Bench::new(ANY_ABI, None).run("task.py", "print('done')", &[]);
    let mut users = Vec::new();
    if available("Landlock", probe["protections"]["sandbox"] == true) {
        users.push(None);
        if is_root() {
            users.push(Some(NOBODY));
        }
    }
    users
        .into_iter()
        .flat_map(|user| [ANY_ABI, 4, 1].map(|abi| Bench::new(abi, user)))
}

/// The same, where the judge cannot have a listener.
pub fn benches_without_listener() -> impl Iterator<Item = Bench> {
    benches().map(|bench| Bench {
        listener_is_taken: true,
        ..bench
    })
}

/// Starts the command under a filter that allows everything, and keeps its listener open.
#[allow(unsafe_code)]
fn take_listener(command: &mut Command) {
    let install = || {
        let mut allow = libc::sock_filter {
            code: (libc::BPF_RET | libc::BPF_K) as u16,
            jt: 0,
            jf: 0,
            k: libc::SECCOMP_RET_ALLOW,
        };
        let program = libc::sock_fprog {
            len: 1,
            filter: &raw mut allow,
        };
        rustix::thread::set_no_new_privs(true)?;
        let (mode, flags) = (
            libc::SECCOMP_SET_MODE_FILTER,
            libc::SECCOMP_FILTER_FLAG_NEW_LISTENER,
        );
        // SAFETY: the program outlives the call, and `fcntl` reads no memory.
        let status = unsafe {
            let listener = libc::syscall(libc::SYS_seccomp, mode, flags, &raw const program);
            libc::fcntl(listener as i32, libc::F_SETFD, 0)
        };
        if status < 0 {
            return Err(std::io::Error::last_os_error());
        }
        Ok(())
    };
    // SAFETY: it only makes system calls.
    unsafe { command.pre_exec(install) };
}

/// As a user who runs nothing else, so that `ulimit -u` counts only this judge. It takes root.
pub fn bench_of_lone_user(user: u32) -> Option<Bench> {
    if !is_root() {
        eprintln!("skipped: needs root, to become a user without other processes");
        return None;
    }
    benches().next()?;
    Some(Bench::new(ANY_ABI, Some(user)))
}

fn is_root() -> bool {
    fs::metadata("/proc/self").unwrap().uid() == 0
}

pub fn refusals(result: &Value) -> Vec<&str> {
    let mut messages = Vec::new();
    for case in result["cases"].as_array().unwrap() {
        for hint in case["hints"].as_array().unwrap() {
            if hint["kind"] == "refused" {
                messages.push(hint["message"].as_str().unwrap());
            }
        }
    }
    messages
}

impl Bench {
    fn new(abi: u64, user: Option<u32>) -> Self {
        let bench = Self {
            desk: Desk::new(),
            abi,
            user,
            listener_is_taken: false,
        };
        bench
            .desk
            .exercise("task", "[limits]\ntime = \"10s\"\n", &[("", "done\n")]);
        for file in [
            "solutions/task/accepted/task.py",
            "class/other.py",
            "private/notes",
        ] {
            bench.write(file, "print('done')\n");
        }
        fs::create_dir(bench.desk.path("tmp")).unwrap();
        bench.hand_over("tmp");
        // The build folder may be closed to other users. A copy made by this process could be busy
        // when it is run.
        let built = env!("CARGO_BIN_EXE_judge");
        let own = bench.desk.path("judge");
        if fs::hard_link(built, &own).is_err() {
            let copied = Command::new("cp").arg(built).arg(own).status().unwrap();
            assert!(copied.success());
        }
        bench
    }

    /// Puts the desk's path in place of `DESK`.
    pub fn fill(&self, text: &str) -> String {
        text.replace(
            "DESK",
            self.desk.path("").canonicalize().unwrap().to_str().unwrap(),
        )
    }

    pub fn write(&self, file: &str, text: &str) {
        self.desk.write(file, self.fill(text));
        self.hand_over(file);
    }

    /// The judge's user owns the files, so that only the sandbox can stand in the way.
    pub fn hand_over(&self, file: &str) {
        for path in Path::new(file).ancestors() {
            lchown(self.desk.path(path.to_str().unwrap()), self.user, self.user).unwrap();
        }
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.desk.path(""))
            .env_remove("LANGUAGE")
            .env("LC_ALL", "C");
        command
            .env("TMPDIR", self.desk.path("tmp"))
            .env("JUDGE_CACHE_DIR", self.desk.path("cache"));
        command.env("JUDGE_LANDLOCK_ABI", self.abi.to_string());
        if let Some(user) = self.user {
            command
                .uid(user)
                .gid(user)
                .env("PATH", "/usr/local/bin:/usr/bin:/bin")
                .env("HOME", self.desk.path(""));
        }
        if self.listener_is_taken {
            take_listener(&mut command);
        }
        command
    }

    /// The ABI that the judge does use.
    pub fn abi_in_use(&self) -> u64 {
        let result = self.run("task.py", "print('done')", &[]);
        result["protections"]["landlock_abi"].as_u64().unwrap()
    }

    /// The program gets a judge error with these words, and no score.
    #[track_caller]
    pub fn cannot_judge(&self, name: &str, code: &str, words: &str) {
        let result = self.run(name, code, &[]);
        assert!(
            result["verdict"] == "judge_error"
                && result["score"].is_null()
                && result.to_string().contains(words),
            "{self}: {code}\n{result}"
        );
    }

    pub fn judge(&self, arguments: &[&str]) -> Ran {
        self.command(self.desk.path("judge"))
            .args(arguments)
            .output()
            .unwrap()
            .into()
    }

    pub fn result(&self, arguments: &[&str]) -> Value {
        self.judge(&[&["run", "-e", "task", "--format", "json"], arguments].concat())
            .json()["results"][0]
            .take()
    }

    pub fn run(&self, name: &str, code: &str, flags: &[&str]) -> Value {
        let file = format!("class/{name}");
        self.write(&file, code);
        self.result(&[flags, &[&file]].concat())
    }

    #[track_caller]
    pub fn accepts(&self, name: &str, code: &str, flags: &[&str]) {
        let result = self.run(name, code, flags);
        assert!(
            result["verdict"] == "accepted" && refusals(&result).is_empty(),
            "{self} {flags:?}: {code}\n{result}"
        );
    }

    #[track_caller]
    pub fn is_refused(&self, name: &str, code: &str, words: &str) {
        let result = self.run(name, code, &[]);
        let is_named = refusals(&result)
            .iter()
            .any(|refusal| refusal.contains(&self.fill(words)));
        assert!(
            result["verdict"] == "runtime_error" && is_named,
            "{self}: {code}\n{result}"
        );
    }

    /// The refusal and its control.
    #[track_caller]
    pub fn refuses(&self, name: &str, code: &str, words: &str) {
        self.is_refused(name, code, words);
        self.accepts(name, code, OPEN);
    }
}

impl fmt::Display for Bench {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "ABI up to {}, user {:?}", self.abi, self.user)
    }
}
