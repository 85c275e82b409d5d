"""A program's syntax tree, and the values of its expressions while it runs."""

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType
    from typing import Any

LONGEST_VALUE = 60
MOST_ITEMS_SHOWN = 20
# Looking at these changes nothing. `len(...)` is the one call that is allowed.
HARMLESS = {
    *("Name", "Constant", "Attribute", "Subscript", "Index", "Slice", "Tuple", "List", "Load"),
    *("BinOp", "Add", "Sub", "Mult", "Div", "FloorDiv", "Mod", "UnaryOp", "USub"),
}


class Unknown:
    """The value of an expression that cannot be looked at."""


UNKNOWN = Unknown()


def kind_of(node: "Any") -> str:
    return type(node).__name__


def children(node: "Any") -> "Iterator[Any]":
    for name in node._fields:
        field = getattr(node, name, None)
        for child in field if isinstance(field, list) else [field]:
            if isinstance(child, _ast.AST):
                yield child


def walk(node: "Any") -> "Iterator[Any]":
    """The parts of a node come before the node itself, as they do when Python computes it."""
    for child in children(node):
        yield from walk(child)
    yield node


def header_of(statement: "Any") -> "list[Any]":
    """Its own parts, without the statements inside it."""
    return [child for child in children(statement) if isinstance(child, (_ast.expr, _ast.withitem))]


def is_harmless(node: "Any") -> bool:
    if kind_of(node) == "Call":
        return getattr(node.func, "id", None) == "len" and len(node.args) == 1 and is_harmless(node.args[0])
    return kind_of(node) in HARMLESS and all(is_harmless(child) for child in children(node))


def shown(value: "Any", depth: int = 0) -> str:
    """A short repr, which costs little however large the value is."""
    kind = type(value)
    try:
        if kind in (list, tuple, set, dict) and (len(value) > MOST_ITEMS_SHOWN or depth > 2):
            first = next(iter(value), "")
            return f"{kind.__name__}({shown(first, depth + 1) if depth < 2 else '…'}, …)"
        if kind in (list, tuple):
            items = ", ".join(shown(item, depth + 1) for item in value)
            text = f"[{items}]" if kind is list else f"({items}{',' if len(value) == 1 else ''})"
        else:
            text = repr(value[:LONGEST_VALUE] if kind is str else value)
    except Exception:
        return "…"
    text = text.replace("__program__.", "").replace("__main__.", "")
    if text.startswith("<") and " at 0x" in text:
        text = text.partition(" at 0x")[0] + ">"
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def is_data(value: "Any") -> bool:
    return value is not UNKNOWN and not callable(value) and not isinstance(value, type(sys))


class Source:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self.bytes = file.read()
        self.path = path
        self.lines = self.bytes.splitlines()
        self.tree: Any = compile(self.bytes, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        self.compiled: dict[int, Any] = {}

    def line(self, number: int) -> str:
        inside = 0 < number <= len(self.lines)
        return self.lines[number - 1].decode("utf-8", "replace").strip() if inside else ""

    def text(self, node: "Any") -> str:
        line: bytes = self.lines[node.lineno - 1]
        if node.end_lineno != node.lineno:
            return line[node.col_offset :].decode("utf-8", "replace") + "…"
        return line[node.col_offset : node.end_col_offset].decode("utf-8", "replace")

    def statements_at(self, line: int) -> "list[Any]":
        """Those whose own parts lie on this line."""
        found = []
        for node in walk(self.tree):
            if isinstance(node, _ast.stmt):
                ends = [getattr(part, "end_lineno", 0) for part in header_of(node)]
                if node.lineno <= line <= max([node.lineno, *ends]):
                    found.append(node)
        return found

    def value(self, node: "Any", frame: "FrameType") -> "Any":
        if id(node) not in self.compiled:
            self.compiled[id(node)] = self.compile_if_harmless(node)
        code = self.compiled[id(node)]
        try:
            return UNKNOWN if code is None else eval(code, frame.f_globals, frame.f_locals)
        except Exception:
            return UNKNOWN

    def compile_if_harmless(self, node: "Any") -> "Any":
        if kind_of(node) == "Index":
            node = node.value
        if not isinstance(node, _ast.expr):
            return None
        try:
            # From its text, since the target of an assignment cannot be evaluated as it is.
            tree: Any = compile(f"({self.text(node)})", "<value>", "eval", _ast.PyCF_ONLY_AST)
            return compile(tree, "<value>", "eval") if is_harmless(tree.body) else None
        except (SyntaxError, ValueError):
            return None
