"""Finds the cause of an exception, by looking at the values on the failing line.

Each function gives a cause with its details, or None if it is not sure.
explain/python/crashes.rs has the words.
"""

import builtins

from judge_source import UNKNOWN, Source, children, header_of, kind_of, shown, walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType
    from typing import Any, Optional

    Cause = Optional[tuple[str, dict[str, str]]]

SEQUENCES = (list, tuple, str, range)
NUMBERS = (int, float)
MODULES = {"math", "random", "sys", "os", "time", "datetime", "string", "statistics", "itertools"}
FROM_MODULES = {"sqrt": "math", "pi": "math", "floor": "math", "ceil": "math", "randint": "random"}
METHODS_WITHOUT_RESULT = {"sort", "append", "reverse", "extend", "insert", "remove", "clear", "add"}
OPERATORS = {
    **{"Add": "+", "Sub": "-", "Mult": "*", "Div": "/", "FloorDiv": "//", "Mod": "%", "Pow": "**"},
    **{"Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">="},
}
FUNCTION_TYPES = {"builtin_function_or_method", "function", "method"}


class Crash:
    """An exception, with the program's innermost frame."""

    def __init__(self, error: BaseException, frame: "FrameType", line: int, source: Source) -> None:
        self.error = error
        self.words = str(error)
        self.quoted = self.words.split("'")[1::2]
        self.frame = frame
        self.line = line
        self.source = source
        self.statements = source.statements_at(line)

    def nodes(self, *kinds: str) -> "Iterator[Any]":
        for statement in self.statements:
            for part in header_of(statement):
                yield from (node for node in walk(part) if kind_of(node) in kinds)
            if kind_of(statement) in kinds:
                yield statement

    def value(self, node: "Any") -> "Any":
        return self.source.value(node, self.frame)

    def text(self, node: "Any") -> str:
        return self.source.text(node.value if kind_of(node) == "Index" else node)

    def type_of(self, node: "Any") -> str:
        return type(self.value(node)).__name__

    def first_of_type(self, nodes: "list[Any]", type_name: str) -> "Any":
        return next((node for node in nodes if self.type_of(node) == type_name), None)

    def misused(self, cause: str, nodes: "Iterator[Any]", type_name: str, **more: str) -> "Cause":
        """One of the nodes has a type that cannot be used in this way."""
        candidates = list(nodes)
        node = self.first_of_type(candidates, type_name)
        if node is None and len(candidates) == 1 and self.value(candidates[0]) is UNKNOWN:
            node = candidates[0]
        if node is None:
            return None
        what = self.text(node)
        if type_name == "NoneType":
            return self.none(node)
        if type_name in FUNCTION_TYPES:
            return self.function(node, "square_brackets" if cause == "not_indexable" else "not_called")
        return cause, {"what": what, "type": type_name, **more}

    def assigned_to(self, node: "Any") -> "Iterator[Any]":
        for other in walk(self.source.tree):
            if kind_of(other) == "Assign" and self.text(other.targets[0]) == self.text(node):
                yield other.value

    def function(self, node: "Any", cause: str) -> "Cause":
        """After `a = b.copy`, the brackets are missing on that line."""
        what = self.text(node)
        for value in self.assigned_to(node):
            if getattr(value, "attr", None) == getattr(self.value(node), "__name__", ""):
                return "holds_function", {"what": what, "function": self.text(value), "line": str(value.lineno)}
        return cause, {"what": what}

    def none(self, node: "Any") -> "Cause":
        what = self.text(node)
        method = self.method_that_gave(node)
        if method is not None:
            return "method_gives_none", {"what": what, "method": method}
        return "none_value", {"what": what}

    def method_that_gave(self, node: "Any") -> "str | None":
        """`a = a.sort()` leaves None in `a`."""
        for value in [node, *self.assigned_to(node)]:
            method = getattr(getattr(value, "func", None), "attr", None)
            if method in METHODS_WITHOUT_RESULT:
                return str(method)
        return None


def no_value_yet(crash: Crash, name: str) -> "Cause":
    if name in crash.frame.f_globals:
        return "global_variable", {"name": name}
    # A name that only ever stands before `+=` may be a slip for another.
    nodes = list(walk(crash.source.tree))
    updated = [node.target for node in nodes if kind_of(node) == "AugAssign"]
    stores = [node for node in nodes if is_stored(node) and node.id == name]
    may_be_slip = all(node in updated for node in stores)
    return "no_value_yet", {"name": name, "known": " ".join(crash.frame.f_locals) if may_be_slip else ""}


def is_stored(node: "Any") -> bool:
    return kind_of(node) == "Name" and kind_of(node.ctx) == "Store"


def undefined_name(crash: Crash) -> "Cause":
    if not crash.quoted:
        return None
    name = crash.quoted[0]
    frame = crash.frame
    if isinstance(crash.error, UnboundLocalError):
        return no_value_yet(crash, name)
    if name in MODULES:
        return "import_missing", {"name": name, "statement": f"import {name}"}
    for node in walk(crash.source.tree):
        given = node.id if is_stored(node) else getattr(node, "name", None) or getattr(node, "arg", None)
        if given == name and kind_of(node) not in ("keyword", "alias"):
            return "defined_elsewhere", {"name": name, "line": str(node.lineno)}
    if name in FROM_MODULES:
        statement = f"from {FROM_MODULES[name]} import {name}"
        return "import_missing", {"name": name, "statement": statement}
    # A variable `sumx` is no slip for the function `sum`.
    is_called = any(crash.text(call.func) == name for call in crash.nodes("Call"))
    built_in = [it for it, value in vars(builtins).items() if callable(value) == is_called]
    known = [*frame.f_locals, *frame.f_globals, *built_in]
    return "undefined_name", {"name": name, "known": " ".join(it for it in known if it[:1] != "_")}


def bad_index(crash: Crash) -> "Cause":
    if crash.words.startswith("pop "):
        for call in crash.nodes("Call"):
            if getattr(call.func, "attr", None) == "pop":
                index = call.args[0] if call.args else None
                return out_of_range(crash, call.func.value, index, crash.text(call))
        return None
    for node in crash.nodes("Subscript"):
        cause = out_of_range(crash, node.value, node.slice, crash.text(node))
        if cause is not None:
            return cause
    return None


def out_of_range(crash: Crash, container: "Any", index: "Any", whole: str) -> "Cause":
    items = crash.value(container)
    position = -1 if index is None else crash.value(index)
    if not isinstance(items, SEQUENCES) or not isinstance(position, int):
        return None
    details = {"what": crash.text(container), "whole": whole}
    if not items:
        return "empty_sequence", details
    if -len(items) <= position < len(items):
        return None
    return "index_out_of_range", {**details, "index": str(position), "last": str(len(items) - 1)}


def missing_key(crash: Crash) -> "Cause":
    for node in crash.nodes("Subscript"):
        pairs = crash.value(node.value)
        key = crash.value(node.slice)
        if isinstance(pairs, dict) and (key,) == getattr(crash.error, "args", None):
            return "missing_key", {"what": crash.text(node.value), "key": shown(key)}
    return None


def division_by_zero(crash: Crash) -> "Cause":
    divisors = []
    for node in crash.nodes("BinOp", "AugAssign"):
        if kind_of(node.op) in ("Div", "FloorDiv", "Mod"):
            divisors.append(node.right if kind_of(node) == "BinOp" else node.value)
    for divisor in divisors:
        value = crash.value(divisor)
        if value == 0 or (value is UNKNOWN and len(divisors) == 1):
            return "division_by_zero", {"what": crash.text(divisor)}
    return None


def operations(crash: Crash) -> "Iterator[tuple[Any, str, Any]]":
    for node in crash.nodes("BinOp", "AugAssign", "Compare"):
        if kind_of(node) == "Compare":
            pairs = zip([node.left, *node.comparators], node.ops, node.comparators)
        elif kind_of(node) == "BinOp":
            pairs = zip([node.left], [node.op], [node.right])
        else:
            pairs = zip([node.target], [node.op], [node.value])
        for left, operator, right in pairs:
            if kind_of(operator) in OPERATORS:
                yield left, OPERATORS[kind_of(operator)], right


def operand_types(crash: Crash) -> "tuple[list[str], str, str] | None":
    """The operators that Python may mean, and the types on its left and its right."""
    words, quoted = crash.words, crash.quoted
    if words.startswith("unsupported operand") and len(quoted) == 2:
        return [words.split()[4].rstrip(":=")], quoted[0], quoted[1]
    if "not supported between" in words and len(quoted) == 3:
        return [quoted[0]], quoted[1], quoted[2]
    if words.startswith("can only concatenate"):
        return ["+"], words.split()[3], words.split('"')[1]
    if words.startswith("can't multiply sequence"):
        return ["*"], "str", words.split("'")[-2]
    if words.startswith("not all arguments converted"):
        return ["%"], "str", "int"
    return None


def is_number_as_text(value: "Any") -> bool:
    return isinstance(value, str) and value.strip().lstrip("-").replace(".", "", 1).isdigit()


def wrong_operands(crash: Crash) -> "Cause":
    found = operand_types(crash)
    if found is None:
        return None
    operators, left_type, right_type = found
    for left, operator, right in operations(crash):
        sides = [(left, left_type), (right, right_type)]
        if operator in operators and all(crash.type_of(it) in (kind, "Unknown") for it, kind in sides):
            return wrong_operation(crash, operator, sides)
    return None


def wrong_operation(crash: Crash, operator: str, sides: "list[tuple[Any, str]]") -> "Cause":
    types = {kind for _, kind in sides}
    for node, kind in sides:
        value = crash.value(node)
        if kind == "NoneType":
            return crash.none(node)
        if kind in FUNCTION_TYPES:
            return crash.function(node, "not_called")
        is_typed_in = kind_of(node) == "Call" and crash.text(node.func) == "input"
        is_a_number = is_number_as_text(value) and kind_of(node) != "Constant"
        if types <= {"str", "int", "float"} and is_a_number:
            convert = "float" if "." in value else "int"
            return "text_as_number", {"what": crash.text(node), "value": shown(value), "convert": convert}
        if is_typed_in:
            return None
    (left, left_type), (right, right_type) = sides
    if operator == "+" and "str" in types and types & {"int", "float"}:
        return "number_joined_to_text", {"what": crash.text(right if left_type == "str" else left)}
    details = {"left": crash.text(left), "left_type": left_type, "operator": operator}
    return "mixed_types", {**details, "right": crash.text(right), "right_type": right_type}


def arguments(crash: Crash, *functions: str) -> "Iterator[Any]":
    for call in crash.nodes("Call"):
        if not functions or crash.text(call.func).rpartition(".")[2] in functions:
            yield from call.args


def looped_over(crash: Crash) -> "Iterator[Any]":
    yield from (node.iter for node in crash.nodes("For", "comprehension"))
    yield from (node.value for node in crash.nodes("AugAssign"))
    for node in crash.nodes("Compare"):
        yield from (it for op, it in zip(node.ops, node.comparators) if kind_of(op) in ("In", "NotIn"))
    yield from arguments(crash, "list", "tuple", "set", "sum", "max", "min", "sorted", "extend", "enumerate")


def item_added_to_list(crash: Crash, kind: str) -> "Cause":
    """`items += 3`, where `items.append(3)` was meant."""
    for node in crash.nodes("AugAssign"):
        is_item = kind in ("int", "float", "bool") and crash.type_of(node.value) == kind
        if is_item and kind_of(node.op) == "Add" and crash.type_of(node.target) == "list":
            return "item_added_to_list", {"what": crash.text(node.target), "item": crash.text(node.value)}
    return None


def wrong_type(crash: Crash) -> "Cause":
    words = crash.words
    kind = crash.quoted[0] if crash.quoted else ""
    indexed = (node.value for node in crash.nodes("Subscript"))
    if words.endswith("is not callable"):
        return not_callable(crash, kind)
    if words.endswith("is not subscriptable"):
        return crash.misused("not_indexable", indexed, kind)
    if "does not support item" in words or "doesn't support item" in words:
        return crash.misused("unchangeable", indexed, words.split("'")[1])
    if words.startswith("cannot unpack non-iterable"):
        return "nothing_to_unpack", {"type": words.split()[3]}
    if words.endswith(("is not iterable", "container or iterable")):
        return item_added_to_list(crash, kind) or crash.misused("not_iterable", looped_over(crash), kind)
    if words.endswith("has no len()"):
        return crash.misused("no_length", arguments(crash, "len"), kind)
    if words.endswith("cannot be interpreted as an integer"):
        if kind == "str":
            return None
        return crash.misused("no_whole_number", arguments(crash, "range", "pop", "insert"), kind)
    if "indices must be integers" in words:
        return wrong_index(crash)
    return wrong_arguments(crash) or wrong_operands(crash)


def wrong_index(crash: Crash) -> "Cause":
    for node in crash.nodes("Subscript"):
        if not isinstance(crash.value(node.value), SEQUENCES):
            continue
        is_slice = kind_of(node.slice) == "Slice"
        for part in children(node.slice) if is_slice else [node.slice]:
            index = crash.value(part)
            is_allowed = isinstance(index, int) or (is_slice and index is None)
            if index is not UNKNOWN and not is_allowed:
                return "wrong_index", {"what": crash.text(part), "type": type(index).__name__}
    return None


def not_callable(crash: Crash, kind: str) -> "Cause":
    called = [node.func for node in crash.nodes("Call")]
    node = crash.first_of_type(called, kind)
    if kind_of(node) == "Name" and hasattr(builtins, node.id):
        return "hidden_builtin", {"name": node.id}
    return crash.misused("not_callable", iter(called), kind)


def wrong_arguments(crash: Crash) -> "Cause":
    words = crash.words
    is_count = any(it in words for it in ("positional argument", " given)", "takes no arguments")) or (
        " expected " in words and "argument" in words
    )
    if not is_count:
        return None
    name = words.split()[0].rstrip("()").rpartition(".")[2]
    calls = [it for it in crash.nodes("Call") if crash.text(it.func).rpartition(".")[2] == name]
    if len(calls) != 1:
        return None
    for node in walk(crash.source.tree):
        if kind_of(node) == "FunctionDef" and node.name == name:
            definition = crash.source.line(node.lineno).rstrip(":")
            return "other_arguments", {"call": crash.text(calls[0]), "definition": definition}
    return "argument_count", {"name": name, "count": str(len(calls[0].args))}


def missing_attribute(crash: Crash) -> "Cause":
    if len(crash.quoted) < 2:
        return None
    kind, name = crash.quoted[:2]
    owners = [node.value for node in crash.nodes("Attribute") if node.attr == name]
    if crash.words.startswith("module "):
        kind = "module"
    known = ""
    for owner in owners:
        if crash.type_of(owner) == kind:
            known = " ".join(it for it in dir(crash.value(owner)) if it[:1] != "_")
    return crash.misused("no_such_attribute", iter(owners), kind, name=name, known=known)


def wrong_value(crash: Crash) -> "Cause":
    words = crash.words
    if words.startswith(("invalid literal for int() with base 10", "could not convert string to float")):
        text = words.partition(": ")[2]
        number = text.strip("'\"")
        if is_number_as_text(number):
            return "decimal_as_int", {"value": text}
        if is_number_as_text(number.replace(",", ".")):
            return "decimal_comma_as_number", {"value": text}
        return "not_a_number", {"value": text[:60], "convert": "int" if "int()" in words else "float"}
    if "empty" in words and words[:5] in ("max()", "min()"):
        given = list(arguments(crash, words[:3]))
        return ("nothing_to_choose_from", {"name": words[:3], "what": crash.text(given[0])}) if given else None
    if "not in " in words or words == "substring not found":
        for call in crash.nodes("Call"):
            if getattr(call.func, "attr", None) in ("remove", "index") and call.args:
                item = crash.value(call.args[0])
                sought = crash.text(call.args[0]) if item is UNKNOWN else shown(item)
                return "not_found_in", {"value": sought, "what": crash.text(call.func.value)}
    if "values to unpack" in words:
        names = words.partition("expected ")[2].rstrip(")").partition(",")[0]
        return ("too_many_values" if "too many" in words else "too_few_values"), {"count": names}
    return None


def endless_recursion(crash: Crash) -> "Cause":
    name = crash.frame.f_code.co_name
    caller = crash.frame.f_back
    is_its_own_caller = caller is not None and caller.f_code is crash.frame.f_code
    return ("endless_recursion", {"name": name}) if is_its_own_caller else None


def missing_file(crash: Crash) -> "Cause":
    name = getattr(crash.error, "filename", None)
    return ("missing_file", {"name": name}) if isinstance(name, str) else None


def missing_module(crash: Crash) -> "Cause":
    return ("missing_module", {"name": crash.quoted[0]}) if crash.quoted else None


def changed_in_loop(crash: Crash) -> "Cause":
    return ("changed_in_loop", {}) if "changed size during iteration" in crash.words else None


FINDERS: "dict[type, Callable[[Crash], Cause]]" = {
    NameError: undefined_name,
    UnboundLocalError: undefined_name,
    IndexError: bad_index,
    KeyError: missing_key,
    ZeroDivisionError: division_by_zero,
    TypeError: wrong_type,
    AttributeError: missing_attribute,
    ValueError: wrong_value,
    RecursionError: endless_recursion,
    FileNotFoundError: missing_file,
    ModuleNotFoundError: missing_module,
    RuntimeError: changed_in_loop,
}


def cause_of(crash: Crash) -> "Cause":
    """An exception that the program raises itself is no accident, whatever its type."""
    finder = FINDERS.get(type(crash.error))
    if finder is None or any(crash.nodes("Raise")):
        return None
    return finder(crash)
