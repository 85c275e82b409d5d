"""Starts programs in a browser, where a snapshot of the memory does what a fork does elsewhere.

The worker takes one snapshot after importing this file, and another after `prepare`.
practice/browser/python.rs writes the calls.
"""

import dis
import gc
import io
import os
import sys

import judge_script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType

# An import takes longer than a case does. Python needs these to print a traceback.
FOR_TRACEBACKS = ("traceback", "ast", "unicodedata", "_suggestions", "judge_pause")
# Importing these shows.
NOISY = ("this", "antigravity", "idlelib", "__hello__", "__phello__")
# The worker's command, `start` and judge_script.run.
OWN_FRAMES = 3


def import_early(names: "tuple[str, ...] | list[str]") -> None:
    for name in names:
        try:
            __import__(name)
        except Exception:
            # The program finds that out for itself.
            pass


def imported_by(code: "CodeType") -> "list[str]":
    names = [step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME"]
    for inner in code.co_consts:
        if isinstance(inner, type(code)):
            names += imported_by(inner)
    return names


def is_quiet_and_standard(name: str, script: str) -> bool:
    package = name.partition(".")[0]
    is_shadowed = os.path.basename(script) == package + ".py"
    is_noisy = package in NOISY or name.endswith("__main__")
    return package in sys.stdlib_module_names and not is_shadowed and not is_noisy


def prepare(script: str, variables: "dict[str, str]") -> "Callable[[list[str]], None]":
    """Do what all the cases share. The result runs the program with a case's arguments."""
    os.environ.update(variables)
    code, warnings = judge_script.load(script)
    if not isinstance(code, Exception):
        import_early([name for name in imported_by(code) if is_quiet_and_standard(name, script)])
    run_program = judge_script.runner()
    # It takes the judge's folder off the search path.
    __import__("sitecustomize")
    sys.path.insert(0, os.path.dirname(script))
    judge_script.hide_frames(OWN_FRAMES)

    def start(arguments: "list[str]") -> None:
        sys.argv = [script, *arguments]
        if "random" in sys.modules and "JUDGE_RANDOM_SEED" not in variables:
            sys.modules["random"].seed()
        sys.stderr.write(warnings)
        status = run_program(code, script)
        judge_script.leave_quickly(status)
        sys.exit(status)  # type: ignore[arg-type]

    gc.freeze()
    return start


def print_at_once() -> None:
    """For a student who watches the output come."""
    stdout = io.TextIOWrapper(io.FileIO(1, "w", closefd=False), encoding="utf-8", write_through=True)
    sys.stdout = sys.__stdout__ = stdout  # type: ignore[misc]


def check_syntax(script: str) -> None:
    code, _ = judge_script.load(script)
    if isinstance(code, Exception):
        sys.__excepthook__(type(code), code, None)
        judge_script.leave_quickly(1)
        sys.exit(1)


def read_code(arguments: "list[str]") -> None:
    sys.argv = ["read_code.py", *arguments]
    __import__("read_code")
    sys.stdout.flush()


# Recursion through the cache that is written in C soon fills a browser's stack. Without that one,
# functools has its own in Python.
del __import__("_functools")._lru_cache_wrapper
import_early(FOR_TRACEBACKS)
