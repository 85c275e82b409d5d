"""A check from a Dodona exercise. It follows what it needs of TESTed."""

import sys as _sys
import types as _types


class _Message:
    def __init__(self, description, format="text", permission=None):
        self.description = description
        self.permission = permission


class _Result:
    def __init__(
        self, result, readable_expected=None, readable_actual=None, messages=(), *_rest, **_shown
    ):
        self.result = result
        self.messages = list(messages)


_utilities = _sys.modules["evaluation_utils"] = _types.ModuleType("evaluation_utils")
vars(_utilities).update(EvaluationResult=_Result, Message=_Message, ConvertedOracleContext=object)


def accepts(actual, expected, check, *arguments):
    """Return True if the check accepts the value, or else say what is wrong."""
    context = _types.SimpleNamespace(actual=actual, expected=expected)
    outcome = check(context, *arguments)
    if outcome.result:
        return True
    messages = [_Message(it) if isinstance(it, str) else it for it in outcome.messages]
    shown = [it.description for it in messages if it.permission in (None, "student")]
    return " ".join(shown) or f"{actual!r} is not right"


def _judge_output(check, *arguments):
    """Act as a checker."""
    with open(_sys.argv[2], encoding="utf-8") as answer:
        expected = answer.read()
    output = _sys.stdin.buffer.read().decode("utf-8", "replace").replace("\r\n", "\n")
    try:
        verdict = accepts(output, expected, check, *arguments)
    except (ValueError, IndexError):
        # Output of the wrong shape is the student's fault, unless the expected output has it too.
        accepts(expected, expected, check, *arguments)
        _sys.exit(43)
    if verdict is True:
        _sys.exit(42)
    with open(_sys.argv[3] + "teammessage.txt", "w", encoding="utf-8") as message:
        message.write(verdict)
    _sys.exit(43)
