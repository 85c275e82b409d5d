"""Loads a program as a module, runs a case's statements on it, and reports what each gives.

Standard input holds the statements and the input for them, and never an expected value.
calls/observed.rs reads the report.
"""

import builtins
import io
import opcode
import os
import sys

import judge_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, TracebackType

MARK = b"\0\x1ejudge:"
MODULE = "__program__"
# As the first statement, this runs the program as a script, where it would be loaded.
RUN_PROGRAM = "run_program()"
STATEMENT = "<call>"
LONGEST_TEXT = 10_000
WRONG_ARGUMENTS = ("positional argument", "keyword argument", "multiple values", "no arguments")


class Reporter:
    """Writes to the real standard output, whatever the program has done to its own."""

    def __init__(self) -> None:
        self.channel = os.dup(1)

    def send(self, line: str) -> None:
        for stream in (sys.stdout, sys.__stdout__):
            try:
                stream.flush()  # type: ignore[union-attr]
            except (AttributeError, OSError, ValueError):
                pass
        rest = MARK + line.encode("utf-8", "backslashreplace") + b"\n"
        while rest:
            rest = rest[os.write(self.channel, rest) :]


def compile_statement(statement: str) -> "CodeType":
    try:
        return compile(statement, STATEMENT, "eval", dont_inherit=True)
    except SyntaxError:
        return compile(statement, STATEMENT, "exec", dont_inherit=True)


def new_module(name: str, script: str) -> "dict[str, object]":
    module = type(sys)(name)
    vars(module).update(__file__=script, __builtins__=builtins)
    sys.modules[name] = module
    return vars(module)


def load(code: "CodeType", names: "dict[str, object]") -> "int | None":
    """Run the top level. A main part without a guard may stop it: the result is that line."""
    sys.stdin = io.StringIO()
    try:
        exec(code, names)
    except (EOFError, SystemExit) as stop:
        return theirs(stop).tb_lineno  # type: ignore[union-attr]
    return None


def theirs(error: BaseException) -> "TracebackType | None":
    """The traceback without the entries in this file."""
    entry = error.__traceback__
    while entry is not None and entry.tb_frame.f_globals is globals():
        entry = entry.tb_next
    return entry


def formatted(error: BaseException, entry: "TracebackType | None") -> str:
    stderr = sys.stderr
    sys.stderr = text = io.StringIO()
    try:
        sys.__excepthook__(type(error), error.with_traceback(entry), entry)
    finally:
        sys.stderr = stderr
    return text.getvalue().replace(MODULE + ".", "")[-LONGEST_TEXT:]


def is_deliberate(entry: "TracebackType | None", folder: str) -> bool:
    """Whether the program's own `raise` or `assert` is where the exception came from."""
    if entry is None:
        return False
    while entry.tb_next is not None:
        entry = entry.tb_next
    code = entry.tb_frame.f_code
    is_raise = opcode.opname[code.co_code[entry.tb_lasti]] == "RAISE_VARARGS"
    return is_raise and code.co_filename.startswith(folder)


def trouble(error: BaseException, names: "dict[str, object]") -> "tuple[str, str, list[str]] | None":
    """Why the statement itself failed, if that is about what the program defines."""
    words = str(error)
    quoted = words.split("'")[1::2]
    if type(error) is NameError and quoted:
        return "name", quoted[0], [name for name in names if not name.startswith("__")]
    if type(error) is AttributeError and len(quoted) > 1:
        kind = names.get(quoted[0])
        if isinstance(kind, type):
            members = dir(getattr(error, "obj", None) or kind)
            return "member", f"{quoted[0]}.{quoted[1]}", [it for it in members if it[:2] != "__"]
    if type(error) is TypeError and any(part in words for part in WRONG_ARGUMENTS):
        name = words.partition("()")[0]
        parameters = parameters_of(name, names)
        if parameters is not None:
            return "parameters", name, parameters
    return None


def parameters_of(name: str, names: "dict[str, object]") -> "list[str] | None":
    owner, _, member = name.partition(".")
    found = names.get(owner)
    if member:
        found = getattr(found, member, None)
    if isinstance(found, type):
        return []
    code = getattr(found, "__code__", None)
    if code is None:
        return None
    return list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])


def message_of(error: BaseException) -> str:
    try:
        return str.__str__(str(error))[:LONGEST_TEXT]
    except Exception:
        return ""


def raised(error: BaseException, names: "dict[str, object]", folder: str) -> str:
    entry = theirs(error)
    while entry is not None and entry.tb_frame.f_code.co_filename == STATEMENT:
        entry = entry.tb_next
    kinds = [kind.__name__ for kind in type(error).__mro__]
    why = trouble(error, names) if entry is None else None
    deliberate = is_deliberate(entry, folder)
    return repr(("raised", kinds, message_of(error), deliberate, formatted(error, entry), why))


def outcome(code: "CodeType", names: "dict[str, object]", folder: str) -> str:
    try:
        value = eval(code, names)
    except MemoryError:
        raise
    except BaseException as error:
        # A script may end itself.
        if code.co_filename != STATEMENT and isinstance(error, SystemExit) and not error.code:
            return "('returned', None)"
        return raised(error, names, folder)
    try:
        return f"('returned', {judge_values.literal(value)})"
    except judge_values.Unshowable as why:
        return f"('{why}',)"


def read_request(request: bytes) -> "tuple[list[str], bytes]":
    """The statements, and what there is for them to read."""
    statements, _, stdin = request.partition(b"\0\0")
    return statements.decode().split("\0") if statements else [], stdin


def run_statements(program: "CodeType | Exception", script: str) -> None:
    reporter = Reporter()
    statements, stdin = read_request(sys.stdin.buffer.read())
    compiled = []
    for statement in statements:
        try:
            compiled.append(compile_statement(statement))
        except (SyntaxError, ValueError) as error:
            complaint = f"`{statement.splitlines()[0]}` is no Python: {getattr(error, 'msg', error)}"
            return reporter.send(repr(("invalid", complaint)))
    reporter.send("('ready',)")

    if isinstance(program, Exception):
        raise program
    # A statement may import a module that is among the case's data.
    sys.path.append(os.getcwd())
    stopped_at = None
    if statements[:1] == [RUN_PROGRAM]:
        names = new_module("__main__", script)
        compiled[0] = program
    else:
        names = new_module(MODULE, script)
        stopped_at = load(program, names)
    reporter.send(f"('loaded', {stopped_at})")

    sys.stdin = io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8")
    for code in compiled:
        reporter.send(outcome(code, names, os.path.dirname(script)))


def run(code: "CodeType | Exception", script: str) -> int:
    """Return the exit status."""
    try:
        run_statements(code, script)
    except BaseException as error:
        sys.stderr.write(formatted(error, theirs(error)))
        return 1
    # All has been reported, unless the files that the program leaves are looked at.
    if os.environ.get("JUDGE_CALLS") == "quick":
        os._exit(0)
    return 0


def program_named_in_arguments() -> "tuple[CodeType | Exception, str]":
    del sys.argv[0]
    script = sys.argv[0]
    sys.path[0] = os.path.dirname(script)
    program: CodeType | Exception
    try:
        with open(script, "rb") as source:
            program = compile(source.read(), script, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        program = error
    return program, script


if __name__ == "__main__":
    sys.exit(run(*program_named_in_arguments()))
