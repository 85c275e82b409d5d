//! Interprets the assembled filter.

use super::*;

const LAUNCHER: u32 = 4321;
/// Above every call's number.
const UNKNOWN_CALL: c_long = 1000;

fn filter_at(landlock_abi: u32, has_listener: bool) -> Filter {
    let level = Level {
        landlock_abi,
        has_listener,
    };
    assemble(level, LAUNCHER).unwrap()
}

fn every_filter() -> Vec<Filter> {
    let mut filters = Vec::new();
    for abi in 1..=7 {
        filters.extend([filter_at(abi, true), filter_at(abi, false)]);
    }
    filters
}

#[track_caller]
fn decides(filter: &Filter, call: c_long, arguments: &[c_int], action: Action) {
    let words: Vec<_> = arguments.iter().map(|&value| value as u64).collect();
    let code = filter.interpret(architecture().unwrap(), call, &words);
    assert_eq!(code, action.code(), "call {call} with {arguments:?}");
}

#[test]
fn harmless_calls_pass_and_unknown_ones_seem_not_to_exist() {
    const X32: c_long = 0x4000_0000;
    for filter in every_filter() {
        for &call in HARMLESS.iter().chain(HARMLESS_ON_THIS_PROCESSOR) {
            decides(&filter, call, &[], Allow);
        }
        for call in [
            SYS_clone3,
            SYS_openat2,
            SYS_io_uring_setup,
            SYS_seccomp,
            UNKNOWN_CALL,
            X32,
        ] {
            decides(&filter, call, &[], Fail(ENOSYS));
        }
    }
}

#[test]
fn a_call_of_another_architecture_kills() {
    const AUDIT_ARCH_I386: u32 = 0x4000_0003;
    for filter in every_filter() {
        assert_eq!(
            filter.interpret(AUDIT_ARCH_I386, SYS_read, &[]),
            Kill.code()
        );
    }
}

#[test]
fn arguments_decide_the_calls_with_many_uses() {
    for filter in every_filter() {
        decides(&filter, SYS_fcntl, &[0, F_GETFL], Allow);
        decides(&filter, SYS_fcntl, &[0, F_NOTIFY], Fail(EPERM));
        decides(&filter, SYS_ioctl, &[0, FIONREAD as c_int], Allow);
        decides(&filter, SYS_ioctl, &[0, TIOCSTI as c_int], Fail(ENOTTY));
        decides(&filter, SYS_prctl, &[PR_SET_VMA], Allow);
        decides(&filter, SYS_prctl, &[PR_SET_DUMPABLE], Fail(EINVAL));
        decides(
            &filter,
            SYS_socketpair,
            &[AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC],
            Allow,
        );
        decides(
            &filter,
            SYS_socketpair,
            &[AF_UNIX, SOCK_DGRAM],
            Fail(EACCES),
        );
        decides(&filter, SYS_socket, &[AF_NETLINK], Fail(EACCES));
        decides(&filter, SYS_prlimit64, &[0], Allow);
        decides(&filter, SYS_setsid, &[], Pretend);
        // The kernel ignores the upper half of an `int`, so it must hide nothing.
        let disguised = [0, 1 << u32::BITS | F_SETOWN as u64];
        let code = filter.interpret(architecture().unwrap(), SYS_fcntl, &disguised);
        assert_eq!(code, Fail(EPERM).code());
    }
}

#[test]
fn the_gate_is_asked_about_its_calls_only_where_there_is_one() {
    let arguments = [SIGCHLD as u64, 1];
    let (with, without) = (filter_at(1, true), filter_at(1, false));
    for call in 0..UNKNOWN_CALL {
        let asks = |filter: &Filter| {
            filter.interpret(architecture().unwrap(), call, &arguments) == Ask.code()
        };
        assert_eq!(asks(&with), Call::with_number(call).is_some(), "{call}");
        assert!(!asks(&without), "{call}");
    }
}

#[test]
fn without_a_gate_the_filter_refuses_by_itself() {
    let filter = filter_at(3, false);
    decides(&filter, SYS_socket, &[AF_INET, SOCK_STREAM], Fail(EACCES));
    decides(&filter, SYS_connect, &[], Fail(EACCES));
    decides(&filter, SYS_ptrace, &[], Fail(EPERM));
    decides(&filter, SYS_prlimit64, &[1], Fail(EPERM));
    decides(&filter, SYS_fchmodat, &[], Pretend);
    decides(&filter, SYS_clone, &[CLONE_VM | CLONE_THREAD], Allow);
    decides(&filter, SYS_clone, &[CLONE_NEWUSER | SIGCHLD], Fail(EPERM));
    for pid in [0, -1, -77, LAUNCHER as c_int] {
        decides(&filter, SYS_kill, &[pid], Fail(EPERM));
    }
    decides(&filter, SYS_kill, &[77], Allow);
}

#[test]
fn without_a_gate_the_filter_guards_truncation_where_landlock_does_not() {
    let (old, new) = (filter_at(2, false), filter_at(3, false));
    decides(&old, SYS_truncate, &[], Kill);
    decides(&new, SYS_truncate, &[], Allow);
    for mode in [O_RDONLY, O_ACCMODE] {
        decides(&old, SYS_openat, &[0, 0, O_TRUNC | mode], Fail(EACCES));
        decides(&new, SYS_openat, &[0, 0, O_TRUNC | mode], Allow);
    }
    decides(&old, SYS_openat, &[0, 0, O_TRUNC | O_WRONLY], Allow);
}
