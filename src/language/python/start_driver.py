"""Loads a student's program with no input and no output, and runs the driver with its names."""

from __future__ import annotations

import io
import os
import sys
import traceback
import types

PROGRAM, DRIVER = ["PROGRAM", "DRIVER"]
HERE = os.path.dirname(os.path.abspath(__file__))


def compiled(path: str, shown_as: str) -> types.CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), shown_as, "exec")


def load(module: types.ModuleType, path: str) -> BaseException | None:
    """Returns the error that ended the loading. What was defined before it can be called."""
    code = compiled(path, path)
    streams = sys.stdin, sys.stdout
    kept = [os.dup(0), os.dup(1)]
    with open(os.devnull, "r+b") as nothing:
        os.dup2(nothing.fileno(), 0)
        os.dup2(nothing.fileno(), 1)
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        return error
    finally:
        sys.stdin, sys.stdout = streams
        sys.stdout.flush()
        os.dup2(kept[0], 0)
        os.dup2(kept[1], 1)
        # The built-in `exit` closes the input.
        if sys.stdin.closed:
            sys.stdin = io.TextIOWrapper(os.fdopen(0, "rb"), encoding="utf-8")
    return None


def show(error: BaseException) -> None:
    if isinstance(error, SyntaxError) and error.filename == "<driver>":
        error.text = None
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith((HERE, "<driver>"))]
    sys.stderr.writelines(traceback.format_list(own))
    sys.stderr.writelines(traceback.format_exception_only(type(error), error))


def main() -> None:
    module = sys.modules["solution"] = types.ModuleType("solution")
    path = module.__file__ = os.path.join(os.path.dirname(HERE), PROGRAM)
    sys.path.append(os.path.dirname(path))
    loading_error = None
    try:
        loading_error = load(module, path)
        names = dict(vars(module), __name__="__main__")
        # The student's own `input` or `list` is not the one that the driver means.
        for name in vars(sys.modules["builtins"]):
            if not name.startswith("_") and not isinstance(names.get(name), types.FunctionType):
                names.pop(name, None)
        exec(compiled(os.path.join(HERE, DRIVER), "<driver>"), names)
    except Exception as error:
        if loading_error and isinstance(error, (NameError, ImportError)):
            show(loading_error)
        show(error)
        sys.exit(1)


main()
