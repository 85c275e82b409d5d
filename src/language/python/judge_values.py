"""Writes a value as a literal, without asking it whether it equals anything."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# In characters.
LONGEST = 1 << 20
MOST_BITS = 200_000
DEEPEST = 100
# What a default repr has beside the type's name.
MODULES = ("__program__.", "__main__.")
ADDRESS = " at 0x"


class Unshowable(Exception):
    """Its message is `cyclic`, `huge` or `unprintable`."""


class Writer:
    """A subclass counts as its base, whose own methods are used on it."""

    def __init__(self) -> None:
        self.room = LONGEST
        self.open: list[int] = []

    def literal(self, value: "Any") -> str:
        kind = type(value)
        if issubclass(kind, (list, tuple, set, frozenset, dict)):
            return self.collection(value)
        if value is None or kind is bool:
            text = repr(value)
        elif issubclass(kind, int):
            text = digits(value)
        elif issubclass(kind, float):
            text = float.__repr__(value)
        elif issubclass(kind, (str, bytes)):
            base: Any = str if issubclass(kind, str) else bytes
            self.spend(base.__len__(value), keep=False)
            text = base.__repr__(value)
        elif kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
            return self.literal(value.item())
        else:
            text = f"object({description(value)!r})"
        self.spend(len(text) + 2)
        return text

    def spend(self, characters: int, keep: bool = True) -> None:
        if characters > self.room:
            raise Unshowable("huge")
        if keep:
            self.room -= characters

    def collection(self, value: "Any") -> str:
        if id(value) in self.open:
            raise Unshowable("cyclic")
        if len(self.open) == DEEPEST:
            raise Unshowable("huge")
        self.spend(4)
        self.open.append(id(value))
        text = self.items(value)
        self.open.pop()
        return text

    def items(self, value: "Any") -> str:
        kind = type(value)
        if issubclass(kind, dict):
            pairs = dict.items(value)
            written = [f"{self.literal(key)}: {self.literal(item)}" for key, item in pairs]
            return "{" + ", ".join(written) + "}"
        base: Any = next(it for it in (list, tuple, set, frozenset) if issubclass(kind, it))
        written = [self.literal(item) for item in base.__iter__(value)]
        if base is list:
            return "[" + ", ".join(written) + "]"
        if base is tuple:
            return "(" + "".join(item + "," for item in written) + ")"
        if not written:
            return f"{base.__name__}()"
        # In order, so that an expected.txt is the same on every machine.
        braced = "{" + ", ".join(sorted(written, key=lambda item: (len(item), item))) + "}"
        return braced if base is set else f"frozenset({braced})"


def digits(number: int) -> str:
    if int.bit_length(number) > MOST_BITS:
        raise Unshowable("huge")
    try:
        return int.__repr__(number)
    except ValueError:
        limit = sys.get_int_max_str_digits()
        sys.set_int_max_str_digits(0)
        text = int.__repr__(number)
        sys.set_int_max_str_digits(limit)
        return text


def description(value: "Any") -> str:
    """The repr, without what differs from run to run."""
    text = str.__str__(repr(value))
    if len(text) > LONGEST:
        raise Unshowable("huge")
    for module in MODULES:
        text = text.replace(module, "")
    first, *others = text.split(ADDRESS)
    return first + "".join(other.lstrip("0123456789abcdefABCDEF") for other in others)


def literal(value: "Any") -> str:
    try:
        return Writer().literal(value)
    except (Unshowable, MemoryError):
        raise
    except BaseException:
        raise Unshowable("unprintable") from None
