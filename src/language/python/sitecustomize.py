"""Python imports this before any judged program. It handles prompts and the random seed."""

import builtins
import os
import sys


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

    builtins.input = input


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
