"""Starts Python once for a program, and forks it for each case.

The parent compiles the program but never runs it, and never reads a case's pipes.
process/linux/protocol.rs describes the protocol.
"""

import _socket
import gc
import os
import resource  # noqa: F401 - os.wait4 imports it, which should not happen between cases
import sys

from judge_script import hide_frames, leave_quickly, load, runner

CONTROL = 3
LONGEST_REQUEST = 4096
# A request carries three descriptors of four bytes each.
DESCRIPTOR_BYTES = 12
# Linux's __WALL, which the os module does not name.
ALL_CHILDREN = 0x40000000


def reap_and_reply(control: _socket.socket, program: int) -> None:
    """Reap the program and every orphan. If some outlive it, an early reply has them killed."""
    status = cpu = peak = flags = 0
    while True:
        try:
            pid, ended, usage = os.wait4(-1, flags | ALL_CHILDREN)
        except ChildProcessError:
            control.send(b"%d %d %d 0" % (status, cpu, peak))
            return
        if pid == 0:
            control.send(b"%d %d %d 1" % (status, cpu, peak))
            flags = 0
            continue
        cpu += int((usage.ru_utime + usage.ru_stime) * 1e6)
        peak = max(peak, usage.ru_maxrss)
        if pid == program:
            status = ended
            flags = os.WNOHANG


def serve() -> bytes:
    """Return only in a child, with the request and with the case's pipes in place."""
    control = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, CONTROL)
    space = _socket.CMSG_SPACE(DESCRIPTOR_BYTES)
    # Frozen objects are not visited by the collector, so their pages stay shared.
    gc.freeze()
    while True:
        request, ancillary, _, _ = control.recvmsg(LONGEST_REQUEST, space)
        if not request:
            os._exit(0)
        _, _, descriptors = ancillary[0]
        pipes = memoryview(descriptors).cast("i").tolist()
        child = os.fork()
        if child == 0:
            control.close()
            for stream, pipe in enumerate(pipes):
                os.dup2(pipe, stream)
                os.close(pipe)
            return request
        for pipe in pipes:
            os.close(pipe)
        reap_and_reply(control, child)


def main() -> object:
    script = sys.argv[1]
    code, warnings = load(script)
    folder = os.path.dirname(script)
    run_program = runner()
    # Up to 3.11, the call to exec counts as a level too.
    hide_frames(3 if sys.version_info >= (3, 12) else 4)
    request = serve()
    sys.argv = [script, *request.decode().split("\0")[1:]]
    sys.path[0] = folder
    # The program may bring its own file of this name.
    del sys.modules["resource"]
    if warnings:
        sys.stderr.write(warnings)
    status = run_program(code, script)
    leave_quickly(status)
    return status


sys.exit(main())  # type: ignore[arg-type]
