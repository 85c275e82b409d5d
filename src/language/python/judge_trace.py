"""Follows a program line by line, to tell how it came to an output, or why it does not end."""

import _ast
import sys

from judge_source import Source, children, header_of, is_data, is_harmless, kind_of, shown, walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

    # When it happened, what, on which line, a detail, and the values that played a part.
    Event = tuple[int, str, int, str, list[tuple[str, str]]]

# Kept for stepping through.
MOST_STEPS = 200
MOST_VARIABLES = 12
# After this many lines the program is no longer followed.
MOST_LINES = 20_000
MOST_CONDITIONS = 3
MOST_VALUES = 4
CONDITION = "__judge_condition__"


class Call:
    """What has happened in one frame."""

    def __init__(self) -> None:
        self.line = 0
        self.conditions: dict[int, Event] = {}
        # By a variable's name.
        self.changes: dict[str, tuple[int, int]] = {}
        # By the line of a loop: when it was last at its top, and how often since it began.
        self.rounds: dict[int, tuple[int, int]] = {}


def operands(node: "Any") -> "list[Any]":
    """The largest parts that name a value: `seq[i]`, and not `seq`."""
    if kind_of(node) in ("Name", "Subscript", "Attribute", "Call") and is_harmless(node):
        return [node]
    if kind_of(node) in ("Lambda", "ListComp", "SetComp", "DictComp", "GeneratorExp"):
        return [generator.iter for generator in getattr(node, "generators", [])[:1]]
    parts = list(children(node))
    if kind_of(node) == "Call":
        parts[0] = getattr(node.func, "value", node.func)
    return [operand for part in parts for operand in operands(part)]


def changed_by(statement: "Any") -> "list[str]":
    """The variables that a statement assigns to, or calls a method on for its effect."""
    targets = [*getattr(statement, "targets", [])]
    if kind_of(statement) in ("AugAssign", "AnnAssign"):
        targets.append(statement.target)
    if kind_of(statement) == "Expr" and kind_of(statement.value) == "Call":
        targets.append(getattr(statement.value.func, "value", None))
    names = []
    while targets:
        target = targets.pop()
        if kind_of(target) == "Name":
            names.append(target.id)
        elif kind_of(target) in ("Subscript", "Attribute"):
            targets.append(target.value)
        elif kind_of(target) in ("Tuple", "List"):
            targets.extend(target.elts)
    return names


class Tracer:
    def __init__(self, source: Source, printed: "Callable[[], int]", on_too_long: "Callable[[FrameType], None]"):
        self.source = source
        self.printed = printed
        self.on_too_long = on_too_long
        self.time = 0
        self.is_recording = False
        self.steps: list[tuple[int, str, list[tuple[str, str]], int]] = []
        self.calls: dict[FrameType, Call] = {}
        self.last_return: list[Event] = []
        self.tests: list[tuple[int, list[Any]]] = []
        self.loops: dict[int, Any] = {}
        self.changed: dict[int, list[str]] = {}
        for node in walk(source.tree):
            if kind_of(node) in ("For", "While"):
                self.loops[node.lineno] = node
            elif isinstance(node, _ast.stmt):
                self.changed.setdefault(node.lineno, []).extend(changed_by(node))

    def compile(self) -> "Any":
        """The program, with each `if` and `while` telling its outcome."""
        tree = Source(self.source.path).tree
        for node, original in zip(list(walk(tree)), walk(self.source.tree)):
            if kind_of(node) in ("If", "While"):
                place = {name: getattr(node.test, name) for name in node.test._attributes}
                number = _ast.Constant(len(self.tests), **place)
                node.test = _ast.Call(_ast.Name(CONDITION, _ast.Load(), **place), [number, node.test], [], **place)
                self.tests.append((node.lineno, operands(original.test)))
        return compile(tree, self.source.path, "exec", dont_inherit=True)

    def condition(self, number: int, outcome: object) -> bool:
        holds = bool(outcome)
        frame = sys._getframe(1)
        call = self.calls.get(frame)
        if call is not None:
            line, nodes = self.tests[number]
            call.conditions[line] = (self.time, "condition", line, str(holds), self.values(nodes, frame))
        return holds

    def values(self, nodes: "list[Any]", frame: "FrameType") -> "list[tuple[str, str]]":
        values = {}
        for node in nodes:
            value = self.source.value(node, frame)
            if is_data(value):
                values[self.source.text(node)] = shown(value)
        return list(values.items())[:MOST_VALUES]

    def on_call(self, frame: "FrameType", _event: str, _argument: object) -> "Any":
        code = frame.f_code
        # A comprehension or a lambda is a part of its line.
        is_part_of_line = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != self.source.path or is_part_of_line:
            return None
        self.calls.setdefault(frame, Call())
        return self.on_event

    def on_event(self, frame: "FrameType", event: str, argument: object) -> "Any":
        call = self.calls.get(frame)
        if call is None:
            return None
        if event == "line":
            self.on_line(frame, call)
        elif event == "return":
            self.record_step(frame)
            if self.innermost(frame.f_back) is None:
                self.last_return = self.story_of_return(frame, argument)
            del self.calls[frame]
        return self.on_event

    def on_line(self, frame: "FrameType", call: Call) -> None:
        self.time += 1
        line = frame.f_lineno
        if line in self.loops:
            goes_round = line <= call.line <= self.loops[line].end_lineno
            _, rounds = call.rounds.get(line, (0, 0))
            call.rounds[line] = (self.time, rounds + 1 if goes_round else 0)
        for name in self.changed.get(line, ()):
            call.changes[name] = (self.time, line)
        call.line = line
        self.record_step(frame)
        if self.time == MOST_LINES:
            self.on_too_long(frame)

    def record_step(self, frame: "FrameType") -> None:
        if self.is_recording and len(self.steps) <= MOST_STEPS:
            variables = [it for it in frame.f_locals.items() if it[0][:2] != "__" and is_data(it[1])]
            values = [(name, shown(value)) for name, value in variables[:MOST_VARIABLES]]
            self.steps.append((frame.f_lineno, frame.f_code.co_name, values, self.printed()))

    def innermost(self, frame: "FrameType | None") -> "FrameType | None":
        while frame is not None and frame not in self.calls:
            frame = frame.f_back
        return frame

    def story_of_return(self, frame: "FrameType", value: object) -> "list[Event]":
        statements = self.source.statements_at(self.calls[frame].line)
        returns = any(kind_of(it) == "Return" for it in statements)
        # In `if a: return b`, the line has run whether or not the `return` has.
        is_sure = returns and (value is not None or len(statements) == 1)
        return self.story(frame, "returned", shown(value)) if is_sure else self.story(frame, "ended", "")

    def story(self, frame: "FrameType", what: str, detail: str) -> "list[Event]":
        """The last conditions, loop and change that led to the frame's line, and that line."""
        call = self.calls[frame]
        nodes = []
        if what != "ended":
            for statement in self.source.statements_at(call.line)[:1]:
                nodes += [it for part in header_of(statement) for it in operands(part)]
        events = sorted(call.conditions.values())[-MOST_CONDITIONS:]
        events += self.last_finished_loop(call) + self.last_change(call, nodes)
        values = [it for it in self.values(nodes, frame) if it[1] != detail]
        if what == "ended":
            # Its last line is most often one of the events already.
            return [*sorted(events), (self.time, what, 0, detail, [])]
        return [*sorted(events), (self.time, what, call.line, detail, values)]

    def last_finished_loop(self, call: Call) -> "list[Event]":
        finished: list[Event] = []
        for line, (time, rounds) in call.rounds.items():
            loop = self.loops[line]
            is_inside = line < call.line <= loop.end_lineno
            has_break = any(kind_of(it) == "Break" for it in walk(loop))
            if kind_of(loop) == "For" and not is_inside and not has_break:
                finished.append((time, "loop", line, str(rounds), []))
        return sorted(finished)[-1:]

    def last_change(self, call: Call, nodes: "list[Any]") -> "list[Event]":
        changes: list[Event] = []
        for name in {it.id for node in nodes for it in walk(node) if kind_of(it) == "Name"}:
            time, line = call.changes.get(name, (0, call.line))
            if line != call.line and line not in call.conditions:
                changes.append((time, "changed", line, name, []))
        return sorted(changes)[-1:]

    def busiest_loop(self, frame: "FrameType | None") -> "tuple[int, int, list[tuple[str, str]]] | None":
        """Of the loops that are running, the one that has gone round most: rounds, line and values."""
        running = []
        frame = self.innermost(frame)
        while frame is not None:
            call = self.calls[frame]
            for line, (_, rounds) in call.rounds.items():
                if line <= call.line <= self.loops[line].end_lineno:
                    condition = call.conditions.get(line)
                    running.append((rounds, line, condition[4] if condition else []))
            frame = self.innermost(frame.f_back)
        return max(running, default=None)
