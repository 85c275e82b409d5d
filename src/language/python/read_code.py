"""Lists what a program's files use, without running them.

The arguments are a folder and the files in it. Each line that is printed has a file's index, a
line number, how sure the find is, and one of:

    construct NAME
    name PATH            such as sum, math.sqrt or .sort
    import MODULE
    call CALLER CALLEE   among the program's own functions
"""

import ast
import builtins
import os
import sys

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
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.NamedExpr)


class Binding:
    """What gives a name its meaning: an import, a definition, or anything else."""

    def __init__(self, node, imported=None, definition=None):
        self.imported = imported
        self.definition = definition
        # In `sum = sum(row)`, the name is bound only after the statement.
        if isinstance(node, ASSIGNMENTS):
            self.since = (node.end_lineno, node.end_col_offset)
        else:
            self.since = (node.lineno, node.col_offset)


class Scope:
    def __init__(self, node, outer):
        self.node = node
        self.outer = outer
        self.bindings = {}
        self.not_local = set()

    def bind(self, name, binding):
        if name in self.not_local and self.outer:
            self.outer.bind_outwards(name, binding)
        else:
            self.bindings.setdefault(name, []).append(binding)

    def bind_outwards(self, name, binding):
        if self.outer and name not in self.bindings:
            self.outer.bind_outwards(name, binding)
        else:
            self.bindings.setdefault(name, []).append(binding)

    def enclosing(self, kinds):
        scope = self
        while scope and not isinstance(scope.node, kinds):
            scope = scope.outer
        return scope

    def look_up(self, name):
        """The bindings that may hold where this `ast.Name` stands."""
        scope = self
        runs_at_once = True
        while scope:
            found = scope.bindings.get(name.id, [])
            if isinstance(scope.node, ast.ClassDef) and scope is not self:
                found = []
            if isinstance(scope.node, (ast.Module, ast.ClassDef)) and runs_at_once:
                # A loop may come back to a variable that is set further down.
                if is_called(name) or not is_in_loop(name):
                    found = [it for it in found if it.since <= (name.lineno, name.col_offset)]
            if found:
                return found
            runs_at_once = runs_at_once and not isinstance(scope.node, FUNCTIONS)
            scope = scope.outer
        return []


def is_called(node):
    return isinstance(node.parent, ast.Call) and node.parent.func is node


def is_in_loop(node):
    while node and not isinstance(node, (ast.For, ast.While)):
        node = node.parent
    return node is not None


class File:
    """A parsed file, in which every node knows its parent and its scope."""

    def __init__(self, index, name, source):
        self.index = index
        self.module = os.path.splitext(name)[0].split("/")
        self.lines = source.splitlines()
        self.starred = []
        self.nodes = []
        tree = ast.parse(source)
        self.scope = Scope(tree, None)
        # No recursion: a long sum is a very deep tree.
        pending = [(tree, None, self.scope)]
        while pending:
            node, parent, scope = pending.pop()
            node.parent, node.scope = parent, scope
            self.nodes.append(node)
            self.bind(node, scope)
            pending.extend(reversed(list(children(node, scope))))

    def bind(self, node, scope):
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

    def bind_variable(self, name, scope):
        statement = name.parent
        while isinstance(statement, (ast.Tuple, ast.List, ast.Starred)):
            statement = statement.parent
        if not isinstance(statement, ASSIGNMENTS):
            scope.bind(name.id, Binding(name))
            return
        while isinstance(scope.node, COMPREHENSIONS):
            scope = scope.outer
        definition = statement.value if isinstance(statement.value, ast.Lambda) else None
        scope.bind(name.id, Binding(statement, definition=definition))


def children(node, scope):
    """Each child, with its parent and the scope in which it is evaluated."""
    inner = scope
    inside = []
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
    inside = set(inside)
    for child in ast.iter_child_nodes(node):
        yield child, node, inner if child in inside else scope


class Program:
    def __init__(self, files):
        self.files = files
        self.modules = {part for file in files for part in file.module}
        self.methods = {}
        self.fields = set()
        for file in files:
            for node in file.nodes:
                self.note_member(node)

    def note_member(self, node):
        is_in_class = isinstance(node.scope.node, ast.ClassDef)
        if is_in_class and isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            self.methods.setdefault(node.name, []).append(node)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            self.fields.add(node.attr)

    def defined_in(self, module, name):
        """The bindings of a name in one of the program's own modules."""
        for file in self.files:
            if module.split(".")[-1] in file.module[-2:] and name in file.scope.bindings:
                return file.scope.bindings[name]
        return []


class Reader:
    """Prints what one file uses."""

    def __init__(self, file, program):
        self.file = file
        self.program = program

    def note(self, line, certainty, *what):
        print(self.file.index, line, certainty, *what)

    def read(self):
        for node in self.file.nodes:
            for construct in CONSTRUCTS.get(type(node).__name__, []):
                self.note(node.lineno, SURE, "construct", construct)
            if isinstance(node, (ast.If, ast.For, ast.While, ast.Try)) and node.orelse:
                self.read_else(node.orelse[0])
            elif isinstance(node, ast.comprehension) and node.ifs:
                self.note(node.ifs[0].lineno, SURE, "construct", "if")
            elif isinstance(node, (ast.Import, ast.ImportFrom)):
                self.read_import(node)
            elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                dot = "." if isinstance(node.scope.node, ast.ClassDef) else ""
                self.note(node.lineno, OWN, "name", dot + node.name)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                self.read_name(node)
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
                self.read_attribute(node)

    def read_else(self, first):
        line = first.lineno
        if self.file.lines[line - 1].lstrip().startswith(b"elif"):
            self.note(line, SURE, "construct", "elif")
            return
        while line > 1 and not self.file.lines[line - 1].lstrip().startswith(b"else"):
            line -= 1
        self.note(line, SURE, "construct", "else")

    def read_import(self, node):
        package = getattr(node, "module", None)
        for alias in node.names:
            module = f"{package}.{alias.name}" if package else alias.name
            if module != "*":
                self.note(node.lineno, SURE, "import", module)

    def read_name(self, node):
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

    def read_imported(self, node, path):
        module, _, name = path.rpartition(".")
        if path.split(".")[0] not in self.program.modules:
            self.note_library(node, path)
        for binding in self.program.defined_in(module, name):
            if binding.imported:
                self.note_library(node, binding.imported)
            elif binding.definition:
                self.note_call(node, binding.definition, SURE)

    def note_library(self, node, path):
        self.note(node.end_lineno, SURE, "name", path)
        if path in ("__import__", "importlib.import_module") and is_called(node):
            for argument in node.parent.args[:1]:
                module = getattr(argument, "value", None)
                if isinstance(module, str) and module.replace(".", "_").isidentifier():
                    self.note(node.lineno, SURE, "import", module)

    def imported_path(self, node):
        """The full name of `np.linalg.norm` or `str.lower`, or None if it is on another object."""
        parts = []
        while isinstance(node, ast.Attribute):
            parts.insert(0, node.attr)
            node = node.value
        if not isinstance(node, ast.Name):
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

    def read_attribute(self, node):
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
        self.note(node.end_lineno, certainty, "name", "." + node.attr)
        is_on_super = getattr(getattr(node.value, "func", None), "id", None) == "super"
        if not is_on_super:
            for method in own_methods or methods:
                self.note_call(node, method, SURE if own_methods else DOUBTFUL)

    def class_of(self, owner):
        """The program's class that `self`, `cls` or a class's name stands for."""
        if not isinstance(owner, ast.Name):
            return None
        if owner.id in ("self", "cls"):
            scope = owner.scope.enclosing(ast.ClassDef)
            return scope and scope.node
        bindings = owner.scope.look_up(owner)
        return bindings[-1].definition if bindings else None

    def note_call(self, node, callee, certainty):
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


def main():
    folder, *names = sys.argv[1:]
    files = []
    for index, name in enumerate(names):
        with open(os.path.join(folder, name), "rb") as file:
            source = file.read()
        try:
            files.append(File(index, name, source))
        except (SyntaxError, ValueError):
            # Python cannot run this file either.
            continue
    program = Program(files)
    for file in files:
        Reader(file, program).read()


main()
