"""Python imports this before any judged program. It handles prompts and the random seed."""

import builtins
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType


def _hand_over() -> None:
    """Leave the search path, and let the installation's own sitecustomize run."""
    sys.path.remove(os.path.dirname(__file__))
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        pass
    finally:
        sys.modules[__name__] = ours
        # Ubuntu's hook would file a crash report for a student's exception.
        sys.excepthook = sys.__excepthook__


def _drop_prompts() -> None:
    read_line = builtins.input

    def input(__prompt: object = "") -> str:
        return read_line()

    def report(kind: "type[BaseException]", error: BaseException, entry: "TracebackType | None") -> None:
        if kind is EOFError:
            _note_pause(entry)
        sys.__excepthook__(kind, error, entry)

    builtins.input = input
    sys.excepthook = report


def _note_pause(entry: "TracebackType | None") -> None:
    """Tell the judge if the program ended on an input() that only waits for Enter."""
    search_path = sys.path
    # A file of the program may have the name of a module that this needs.
    sys.path = [os.path.dirname(__file__), os.path.dirname(os.__file__), *search_path]
    try:
        if __import__("judge_pause").is_pause(entry, __file__):
            os.write(2, f'  File "{__file__}", pause\n'.encode())
    except (ImportError, AttributeError, OSError):
        pass
    finally:
        sys.path = search_path


def _print_prompts_as_lines() -> None:
    read_line = builtins.input

    def input(__prompt: object = "") -> str:
        if __prompt != "":
            print(__prompt)
        return read_line()

    builtins.input = input


_hand_over()
if os.environ.get("JUDGE_PROMPTS") == "ignore":
    _drop_prompts()
elif os.environ.get("JUDGE_PROMPTS") == "line":
    _print_prompts_as_lines()
if "JUDGE_RANDOM_SEED" in os.environ:
    __import__("random").seed(int(os.environ["JUDGE_RANDOM_SEED"]))
