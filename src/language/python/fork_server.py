"""Starts Python once for a program, and forks it for each case.

The parent compiles the program but never runs it, and never reads a case's pipes.
process/linux/protocol.rs describes the protocol.
"""

import _socket
import _thread
import atexit
import builtins
import gc
import io
import os
import resource  # noqa: F401 - os.wait4 imports it, which should not happen between cases
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

CONTROL = 3
LONGEST_REQUEST = 4096
# A request carries three descriptors of four bytes each.
DESCRIPTOR_BYTES = 12
# Linux's __WALL, which the os module does not name.
ALL_CHILDREN = 0x40000000
LARGEST_C_INT = 2**31 - 1
# With more live objects than this, looking them over costs more than a real shutdown.
MOST_OBJECTS_INSPECTED = 5000


def load(script: str) -> "tuple[CodeType | Exception, str]":
    """The program's code or its syntax error, and the compiler's warnings."""
    stderr = sys.stderr
    sys.stderr = warnings = io.StringIO()
    try:
        with open(script, "rb") as source:
            return compile(source.read(), script, "exec", dont_inherit=True), warnings.getvalue()
    except (SyntaxError, ValueError) as error:
        return error.with_traceback(None), warnings.getvalue()
    finally:
        sys.stderr = stderr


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


def hide_frames(depth: int) -> None:
    """Give the program the recursion depth that it would have without this file under it."""
    get_limit = sys.getrecursionlimit
    set_limit = sys.setrecursionlimit
    set_limit(get_limit() + depth)
    sys.getrecursionlimit = lambda: get_limit() - depth
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + depth, LARGEST_C_INT))


def run(code: "CodeType | Exception", script: str) -> object:
    """Run the code as __main__, and return what sys.exit takes."""
    module = type(sys)("__main__")
    vars(module).update(
        __file__=script,
        __cached__=None,
        __loader__=type(__loader__)("__main__", script),  # type: ignore[name-defined]
        __builtins__=builtins,
        __annotations__={},
    )
    sys.modules["__main__"] = module
    try:
        if isinstance(code, Exception):
            raise code
        exec(code, vars(module))
    except SystemExit as leaving:
        return leaving.code
    except KeyboardInterrupt:
        # The interpreter ends by a signal then.
        raise
    except BaseException as error:
        # The traceback's first entry is this function.
        theirs = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(theirs), theirs)
        return 1
    return 0


def leave_quickly(status: object) -> None:
    """Skip the interpreter's shutdown, which costs more than most cases, if nobody could tell."""
    # Any other status is a message, which the interpreter prints.
    if not (status is None or isinstance(status, int)):
        return
    # Threads may still be at work, and C code may have buffers of its own to flush.
    if _thread._count() or "_ctypes" in sys.modules:
        return
    atexit._run_exitfuncs()
    made = gc.get_objects()
    if len(made) > MOST_OBJECTS_INSPECTED:
        return
    # A finalizer may print, or flush a file.
    if any(hasattr(kind, "__del__") for kind in set(map(type, made))):
        return
    try:
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            stream.flush()  # type: ignore[union-attr]
    except (AttributeError, OSError, ValueError):
        return
    os._exit((status or 0) & 0xFF)


def main() -> object:
    script = sys.argv[1]
    code, warnings = load(script)
    folder = os.path.dirname(script)
    run_program = run
    if os.environ.get("JUDGE_CALLS") == "explaining":
        import judge_explain

        run_program = judge_explain.run
    elif "JUDGE_CALLS" in os.environ:
        import judge_calls

        run_program = judge_calls.run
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
