//! Assembles and installs a seccomp filter, since seccompiler cannot hand a call to a listener.

use std::{
    io,
    mem::offset_of,
    os::fd::{FromRawFd, OwnedFd},
};

use libc::*;

use super::sys::check;

const LOAD: u32 = BPF_LD | BPF_W | BPF_ABS;
const AND: u32 = BPF_ALU | BPF_AND | BPF_K;
const COMPARE: u32 = BPF_JMP | BPF_JEQ | BPF_K;
const RETURN: u32 = BPF_RET | BPF_K;
/// Load, mask, compare and return.
const INSTRUCTIONS_PER_TEST: usize = 4;

/// What becomes of a system call.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Allow,
    /// The gate decides.
    Ask,
    /// Report success, and do nothing.
    Pretend,
    Fail(c_int),
    Kill,
}

impl Action {
    pub(super) fn code(self) -> u32 {
        match self {
            Self::Allow => SECCOMP_RET_ALLOW,
            Self::Ask => SECCOMP_RET_USER_NOTIF,
            Self::Pretend => SECCOMP_RET_ERRNO,
            Self::Fail(errno) => SECCOMP_RET_ERRNO | errno as u32,
            Self::Kill => SECCOMP_RET_KILL_PROCESS,
        }
    }
}

/// The low 32 bits of one of a call's arguments, or some of them.
#[derive(Clone, Copy)]
pub(super) struct Argument {
    position: usize,
    mask: u32,
}

impl Argument {
    pub(super) fn at(position: usize) -> Self {
        let mask = u32::MAX;
        Self { position, mask }
    }

    pub(super) fn masked(self, mask: c_int) -> Self {
        let mask = mask as u32;
        Self { mask, ..self }
    }

    /// `action` applies when the argument has this value.
    pub(super) fn is(self, value: impl TryInto<u32>, action: Action) -> Test {
        Test {
            argument: self,
            value: value.try_into().unwrap_or(u32::MAX),
            action,
        }
    }
}

pub(super) struct Test {
    argument: Argument,
    value: u32,
    action: Action,
}

/// A list of rules. The first that names a call decides it.
pub(super) struct Filter(Vec<sock_filter>);

impl Filter {
    /// Call numbers differ between architectures, so a call in any other kills the process.
    pub(super) fn for_architecture(architecture: u32) -> Self {
        let mut filter = Self(Vec::new());
        filter.load(offset_of!(seccomp_data, arch));
        filter.skip_if_equal(architecture, 1);
        filter.decide(Action::Kill);
        filter.load(offset_of!(seccomp_data, nr));
        filter
    }

    /// The first test that holds decides the call; if none does, `otherwise`.
    pub(super) fn rule<const N: usize>(
        &mut self,
        call: c_long,
        tests: &[Test; N],
        otherwise: Action,
    ) {
        let rest_of_rule = const {
            let length = INSTRUCTIONS_PER_TEST * N + 1;
            assert!(length <= u8::MAX as usize, "no jump can pass this rule");
            length as u8
        };
        self.skip_unless_equal(call as u32, rest_of_rule);
        for test in tests {
            self.load(offset_of!(seccomp_data, args) + size_of::<u64>() * test.argument.position);
            self.push(AND, test.argument.mask);
            self.skip_unless_equal(test.value, 1);
            self.decide(test.action);
        }
        self.decide(otherwise);
    }

    /// Decides these calls whatever their arguments.
    pub(super) fn always(&mut self, calls: &[c_long], action: Action) {
        for &call in calls {
            self.rule(call, &[], action);
        }
    }

    /// Decides every call that no rule has named.
    pub(super) fn otherwise(&mut self, action: Action) {
        self.decide(action);
    }

    /// Puts this process under the filter, and returns the listener.
    pub(super) fn install_with_listener(mut self) -> io::Result<OwnedFd> {
        let flags = SECCOMP_FILTER_FLAG_NEW_LISTENER;
        // Older kernels do not know the extra flag.
        let listener = self
            .install_with(flags | SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV)
            .or_else(|_| self.install_with(flags))?;
        // SAFETY: the kernel has just made this descriptor.
        Ok(unsafe { OwnedFd::from_raw_fd(listener as i32) })
    }

    /// Puts this process under a filter that never asks.
    pub(super) fn install(mut self) -> io::Result<()> {
        self.install_with(0).map(drop)
    }

    fn install_with(&mut self, flags: c_ulong) -> io::Result<c_long> {
        let flags = flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        let program = sock_fprog {
            len: self.0.len().try_into().map_err(io::Error::other)?,
            filter: self.0.as_mut_ptr(),
        };
        let program = &raw const program;
        // SAFETY: the program outlives the call.
        check(unsafe { syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, program) })
    }

    fn load(&mut self, offset: usize) {
        self.push(LOAD, offset as u32);
    }

    fn decide(&mut self, action: Action) {
        self.push(RETURN, action.code());
    }

    fn skip_if_equal(&mut self, value: u32, instructions: u8) {
        self.0.push(sock_filter {
            jt: instructions,
            ..instruction(COMPARE, value)
        });
    }

    fn skip_unless_equal(&mut self, value: u32, instructions: u8) {
        self.0.push(sock_filter {
            jf: instructions,
            ..instruction(COMPARE, value)
        });
    }

    fn push(&mut self, code: u32, operand: u32) {
        self.0.push(instruction(code, operand));
    }
}

fn instruction(code: u32, operand: u32) -> sock_filter {
    sock_filter {
        code: code as u16,
        jt: 0,
        jf: 0,
        k: operand,
    }
}

#[cfg(test)]
impl Filter {
    /// Runs the filter as the kernel would, and returns the code of its action.
    pub(super) fn interpret(&self, architecture: u32, call: c_long, arguments: &[u64]) -> u32 {
        const INSTRUCTION_POINTER: [u32; 2] = [0; 2];
        let mut words = vec![call as u32, architecture];
        words.extend(INSTRUCTION_POINTER);
        for &argument in arguments {
            words.extend([argument as u32, (argument >> u32::BITS) as u32]);
        }
        words.resize(size_of::<seccomp_data>() / size_of::<u32>(), 0);

        assert!(self.0.len() <= BPF_MAXINSNS as usize);
        let mut value = 0;
        let mut next = 0;
        loop {
            let sock_filter { code, jt, jf, k } = self.0[next];
            next += 1;
            match u32::from(code) {
                LOAD => value = words[k as usize / size_of::<u32>()],
                AND => value &= k,
                COMPARE => next += usize::from(if value == k { jt } else { jf }),
                RETURN => return k,
                unknown => panic!("unknown instruction {unknown}"),
            }
        }
    }
}
