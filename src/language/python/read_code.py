"""Lists what a program's files use, without running them.

The arguments are a folder and the files in it. Each line that is printed has a file's index, a
line number, how sure the find is, and one of:

    construct NAME
    name PATH            such as sum, math.sqrt or .sort
    import MODULE
    call CALLER CALLEE   among the program's own functions
"""

from __future__ import annotations

import ast
import builtins
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # A node of the tree, which here also has a `parent` and a `scope`.
    Node = Any

SURE, DOUBTFUL, OWN = "sure", "doubtful", "own"

CONSTRUCTS = {
    "While": ["while"],
    "For": ["for"],
    "AsyncFor": ["for"],
    "If": ["if"],
    "IfExp": ["if", "else"],
    "Match": ["match"],
    "Break": ["break"],
    "Continue": ["continue"],
    "Return": ["return"],
    "FunctionDef": ["def"],
    "AsyncFunctionDef": ["def"],
    "ClassDef": ["class"],
    "ListComp": ["comprehension", "for"],
    "SetComp": ["comprehension", "for"],
    "DictComp": ["comprehension", "for"],
    "GeneratorExp": ["comprehension", "for"],
    "Lambda": ["lambda"],
    "Try": ["try"],
    "TryStar": ["try"],
    "Raise": ["raise"],
    "Assert": ["assert"],
    "With": ["with"],
    "AsyncWith": ["with"],
    "Yield": ["yield"],
    "YieldFrom": ["yield"],
    "Global": ["global"],
}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
LITERALS = (ast.Constant, ast.JoinedStr, ast.List, ast.Dict, ast.Set, ast.Tuple, *COMPREHENSIONS)
UNPACKINGS: Any = (ast.Tuple, ast.List, ast.Starred)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, getattr(ast, "NamedExpr", ast.Assign))


class Binding:
    """What gives a name its meaning: an import, a definition, or anything else."""

    def __init__(self, node: Node, imported: str = "", definition: Node = None) -> None:
        self.imported = imported
        self.definition = definition
        # In `sum = sum(row)`, the name is bound only after the statement.
        parts = ast.walk(node) if isinstance(node, ASSIGNMENTS) else [node]
        self.since = max(place_of(part) for part in parts)


class Scope:
    def __init__(self, node: Node, outer: Scope | None) -> None:
        self.node = node
        self.outer = outer
        self.bindings: dict[str, list[Binding]] = {}
        self.not_local: set[str] = set()

    def bind(self, name: str, binding: Binding) -> None:
        if name in self.not_local and self.outer:
            self.outer.bind_outwards(name, binding)
        else:
            self.bindings.setdefault(name, []).append(binding)

    def bind_outwards(self, name: str, binding: Binding) -> None:
        if self.outer and name not in self.bindings:
            self.outer.bind_outwards(name, binding)
        else:
            self.bindings.setdefault(name, []).append(binding)

    def enclosing(self, kinds: Any) -> Scope | None:
        scope: Scope | None = self
        while scope and not isinstance(scope.node, kinds):
            scope = scope.outer
        return scope

    def look_up(self, name: Node) -> list[Binding]:
        """The bindings that may hold where this `ast.Name` stands."""
        scope: Scope | None = self
        runs_at_once = True
        while scope:
            found = scope.bindings.get(name.id, [])
            if isinstance(scope.node, ast.ClassDef) and scope is not self:
                found = []
            if isinstance(scope.node, (ast.Module, ast.ClassDef)) and runs_at_once:
                # A loop may come back to a variable that is set further down.
                if is_called(name) or not is_in_loop(name):
                    found = [it for it in found if it.since < place_of(name)]
            if found:
                return found
            runs_at_once = runs_at_once and not isinstance(scope.node, FUNCTIONS)
            scope = scope.outer
        return []


def place_of(node: Node) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def last_line(node: Node) -> int:
    """Python 3.7 knows only the first."""
    line: int = getattr(node, "end_lineno", node.lineno)
    return line


def is_name(node: Node) -> bool:
    return isinstance(node, ast.Name)


def is_called(node: Node) -> bool:
    return isinstance(node.parent, ast.Call) and node.parent.func is node


def is_in_loop(node: Node) -> bool:
    while node and not isinstance(node, (ast.For, ast.While)):
        node = node.parent
    return node is not None


class File:
    """A parsed file, in which every node knows its parent and its scope."""

    def __init__(self, index: int, name: str, source: bytes) -> None:
        self.index = index
        self.module = os.path.splitext(name)[0].split("/")
        self.lines = source.splitlines()
        self.starred: list[str] = []
        self.nodes: list[Node] = []
        tree = ast.parse(source)
        self.scope = Scope(tree, None)
        # No recursion: a long sum is a very deep tree.
        pending: list[tuple[Node, Node, Scope]] = [(tree, None, self.scope)]
        while pending:
            node, parent, scope = pending.pop()
            node.parent, node.scope = parent, scope
            self.nodes.append(node)
            self.bind(node, scope)
            pending.extend(reversed(children(node, scope)))

    def bind(self, node: Node, scope: Scope) -> None:
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            scope.not_local.update(node.names)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            scope.bind(node.name, Binding(node, definition=node))
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            self.bind_variable(node, scope)
        elif isinstance(node, ast.Import):
            for alias in node.names:
                module = alias.name if alias.asname else alias.name.split(".")[0]
                scope.bind(alias.asname or module, Binding(node, imported=module))
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                if alias.name == "*":
                    self.starred.append(node.module or "")
                else:
                    path = f"{node.module or ''}.{alias.name}".lstrip(".")
                    scope.bind(alias.asname or alias.name, Binding(node, imported=path))
        elif not isinstance(node, ast.alias) and isinstance(getattr(node, "name", None), str):
            # As in `except ... as name`, and the patterns of `match`.
            scope.bind(node.name, Binding(node))

    def bind_variable(self, name: Node, scope: Scope) -> None:
        statement = name.parent
        while isinstance(statement, UNPACKINGS):
            statement = statement.parent
        if not isinstance(statement, ASSIGNMENTS):
            scope.bind(name.id, Binding(name))
            return
        while scope.outer and isinstance(scope.node, COMPREHENSIONS):
            scope = scope.outer
        value = getattr(statement, "value", None)
        definition = value if isinstance(value, ast.Lambda) else None
        scope.bind(name.id, Binding(statement, definition=definition))


def children(node: Node, scope: Scope) -> list[tuple[Node, Node, Scope]]:
    """Each child, with its parent and the scope in which it is evaluated."""
    inner = scope
    inside: list[Node] = []
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        inner = Scope(node, scope)
        inside = node.body if isinstance(node.body, list) else [node.body]
    elif isinstance(node, COMPREHENSIONS):
        inner = Scope(node, scope)
        inside = list(ast.iter_child_nodes(node))
    if isinstance(node, FUNCTIONS):
        for parameter in ast.iter_child_nodes(node.args):
            if isinstance(parameter, ast.arg):
                inner.bind(parameter.arg, Binding(parameter))
    scopes = dict.fromkeys(inside, inner)
    return [(child, node, scopes.get(child, scope)) for child in ast.iter_child_nodes(node)]


class Program:
    def __init__(self, files: list[File]) -> None:
        self.files = files
        self.modules = {part for file in files for part in file.module}
        self.methods: dict[str, list[Node]] = {}
        self.fields: set[str] = set()
        for file in files:
            for node in file.nodes:
                self.note_member(node)

    def note_member(self, node: Node) -> None:
        is_in_class = isinstance(node.scope.node, ast.ClassDef)
        if is_in_class and isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            self.methods.setdefault(node.name, []).append(node)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            self.fields.add(node.attr)

    def defined_in(self, module: str, name: str) -> list[Binding]:
        """The bindings of a name in one of the program's own modules."""
        for file in self.files:
            if module.split(".")[-1] in file.module[-2:] and name in file.scope.bindings:
                return file.scope.bindings[name]
        return []


class Reader:
    """Prints what one file uses."""

    def __init__(self, file: File, program: Program) -> None:
        self.file = file
        self.program = program

    def note(self, line: int, certainty: str, *what: object) -> None:
        print(self.file.index, line, certainty, *what)

    def read(self) -> None:
        for node in self.file.nodes:
            scope = node.scope
            for construct in CONSTRUCTS.get(type(node).__name__, []):
                self.note(node.lineno, SURE, "construct", construct)
            if isinstance(node, (ast.If, ast.For, ast.While, ast.Try)) and node.orelse:
                self.read_else(node.orelse[0])
            elif isinstance(node, ast.comprehension) and node.ifs:
                self.note(node.ifs[0].lineno, SURE, "construct", "if")
            elif isinstance(node, (ast.Import, ast.ImportFrom)):
                self.read_import(node)
            elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                dot = "." if isinstance(scope.node, ast.ClassDef) else ""
                self.note(node.lineno, OWN, "name", dot + node.name)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                self.read_name(node)
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
                self.read_attribute(node)

    def read_else(self, first: Node) -> None:
        line = first.lineno
        if self.file.lines[line - 1].lstrip().startswith(b"elif"):
            self.note(line, SURE, "construct", "elif")
            return
        while line > 1 and not self.file.lines[line - 1].lstrip().startswith(b"else"):
            line -= 1
        self.note(line, SURE, "construct", "else")

    def read_import(self, node: Node) -> None:
        package = getattr(node, "module", None)
        for alias in node.names:
            module = f"{package}.{alias.name}" if package else alias.name
            if module != "*":
                self.note(node.lineno, SURE, "import", module)

    def read_name(self, node: Node) -> None:
        bindings = node.scope.look_up(node)
        for module in self.file.starred:
            bindings = bindings or self.program.defined_in(module, node.id)
        if not bindings:
            self.note_library(node, node.id)
            if not hasattr(builtins, node.id):
                for module in self.file.starred:
                    self.note_library(node, f"{module}.{node.id}")
        for binding in bindings[-1:]:
            if binding.imported:
                self.read_imported(node, binding.imported)
            elif binding.definition:
                self.note_call(node, binding.definition, SURE if len(bindings) == 1 else DOUBTFUL)
            elif is_called(node) and binding in self.file.scope.bindings.get(node.id, []):
                # A function may call the built-in `max` before `max = largest(row)` hides it.
                self.note(node.lineno, DOUBTFUL, "name", node.id)

    def read_imported(self, node: Node, path: str) -> None:
        module, _, name = path.rpartition(".")
        if path.split(".")[0] not in self.program.modules:
            self.note_library(node, path)
        for binding in self.program.defined_in(module, name):
            if binding.imported:
                self.note_library(node, binding.imported)
            elif binding.definition:
                self.note_call(node, binding.definition, SURE)

    def note_library(self, node: Node, path: str) -> None:
        self.note(last_line(node), SURE, "name", path)
        if path in ("__import__", "importlib.import_module") and is_called(node):
            for argument in node.parent.args[:1]:
                module = getattr(argument, "value", None)
                if isinstance(module, str) and module.replace(".", "_").isidentifier():
                    self.note(node.lineno, SURE, "import", module)

    def imported_path(self, node: Node) -> str | None:
        """The full name of `np.linalg.norm` or `str.lower`, or None if it is on another object."""
        parts: list[str] = []
        while isinstance(node, ast.Attribute):
            parts.insert(0, node.attr)
            node = node.value
        if not is_name(node):
            return None
        bindings = node.scope.look_up(node)
        start = bindings[-1].imported if bindings else node.id
        if not start:
            return None
        # What comes from the program's own module may be any object.
        if start.split(".")[0] in self.program.modules:
            is_module = start.split(".")[-1] in self.program.modules
            if not is_module or len(parts) > 1:
                return None
        return ".".join([start, *parts])

    def read_attribute(self, node: Node) -> None:
        path = self.imported_path(node)
        if path:
            self.read_imported(node, path)
            return
        methods = self.program.methods.get(node.attr, [])
        own_class = self.class_of(node.value)
        own_methods = [it for it in methods if it.scope.node is own_class]
        if isinstance(node.value, LITERALS):
            certainty, methods = SURE, []
        elif own_methods or (node.attr in self.program.fields and not is_called(node)):
            certainty = OWN
        elif methods or not is_called(node):
            certainty = DOUBTFUL
        else:
            certainty = SURE
        self.note(last_line(node), certainty, "name", "." + node.attr)
        is_on_super = getattr(getattr(node.value, "func", None), "id", None) == "super"
        if not is_on_super:
            for method in own_methods or methods:
                self.note_call(node, method, SURE if own_methods else DOUBTFUL)

    def class_of(self, owner: Node) -> Node:
        """The program's class that `self`, `cls` or a class's name stands for."""
        if not is_name(owner):
            return None
        if owner.id in ("self", "cls"):
            scope = owner.scope.enclosing(ast.ClassDef)
            return scope and scope.node
        bindings = owner.scope.look_up(owner)
        return bindings[-1].definition if bindings else None

    def note_call(self, node: Node, callee: Node, certainty: str) -> None:
        """A function that is only handed on, as to `map`, may or may not be called."""
        if isinstance(callee, ast.ClassDef):
            return
        if not is_called(node):
            certainty = DOUBTFUL
        caller = node.scope.enclosing(FUNCTIONS)
        while caller:
            self.note(node.lineno, certainty, "call", id(caller.node), id(callee))
            if not isinstance(caller.node, ast.Lambda):
                break
            caller, certainty = caller.outer.enclosing(FUNCTIONS), DOUBTFUL


def main() -> None:
    folder, *names = sys.argv[1:]
    files = []
    for index, name in enumerate(names):
        with open(os.path.join(folder, name), "rb") as opened:
            source = opened.read()
        try:
            files.append(File(index, name, source))
        except (SyntaxError, ValueError):
            # Python cannot run this file either.
            continue
    program = Program(files)
    for file in files:
        Reader(file, program).read()


main()
