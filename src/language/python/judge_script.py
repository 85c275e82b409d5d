"""Runs a program as Python would, in an interpreter that has already started."""

import _thread
import atexit
import builtins
import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType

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


def runner() -> "Callable[[CodeType | Exception, str], object]":
    """`run`, or that of the harness which the judge asks for."""
    if os.environ.get("JUDGE_CALLS") == "explaining":
        import judge_explain

        return judge_explain.run
    if "JUDGE_CALLS" in os.environ:
        import judge_calls

        return judge_calls.run
    return run
