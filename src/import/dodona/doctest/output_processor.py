"""Checks from a Dodona exercise. They are at the end of this file, after what they build on."""

import builtins as _builtins


def accepts(call, processor, expected):
    """Return True if the processor accepts what the call returns, or else say what is wrong."""
    for name, value in call.__globals__.items():
        if not hasattr(_builtins, name):
            globals().setdefault(name, value)
    processor._call = call
    processor._messages = []
    processor._generated = call()
    processor._expected = expected()
    processor.evaluateReturn()
    if processor._is_right:
        return True
    return " ".join(processor._messages) or f"{processor._generated!r} is not right"


def _has_type(value, wanted):
    """`[int]` stands for a list of whole numbers."""
    if isinstance(wanted, type):
        return isinstance(value, wanted) and (wanted is not int or not isinstance(value, bool))
    if not isinstance(value, type(wanted)):
        return False
    if isinstance(wanted, (list, set)) and len(wanted) == 1:
        return all(_has_type(item, *wanted) for item in value)
    return True


def _is_same(expected, value, margin):
    if not _has_type(value, type(expected)):
        return False
    if isinstance(expected, float):
        return value == expected or abs(value - expected) < margin
    if isinstance(expected, (list, tuple)):
        return len(value) == len(expected) and all(
            _is_same(item, value[place], margin) for place, item in enumerate(expected)
        )
    if isinstance(expected, dict):
        return value.keys() == expected.keys() and all(
            _is_same(item, value[key], margin) for key, item in expected.items()
        )
    return expected == value


class OutputProcessor:
    """The part of Dodona's class of this name that decides on a returned value."""

    _parameters = None

    def __init__(self, **parameters):
        self._parameters = parameters

    def getParameter(self, name, default=None):
        return (self._parameters or {}).get(name, default)

    def addMessage(self, message, *_arguments, **_options):
        self._messages.append(str(message))

    def setExpectedOutput(self, channel, output, **_options):
        if channel == "return":
            self._expected = output

    def setGeneratedOutput(self, *_arguments, **_options):
        """This only changes what Dodona shows."""

    def setOutput(self, *_arguments, **_options):
        """This only changes what Dodona shows."""

    def executeStatement(self, expected_type=object, **_options):
        value = self._call()
        if not _has_type(value, expected_type):
            raise TypeError(f"{value!r} has the wrong type")
        return value

    def evaluateReturn(self):
        wanted = self.getParameter("expected_type", type(self._expected))
        self._is_right = _has_type(self._generated, wanted) and self.checkReturnValue(
            self._expected, self._generated, **(self._parameters or {})
        )

    def checkReturnValue(self, expected, generated, **_parameters):
        return _is_same(expected, generated, 10 ** -self.getParameter("precision", 2))
