"""Runs a failed case once more, and reports what the program did. No verdict depends on this.

Standard input starts with a line that says what to look for. explain/python reads the report.
"""

import builtins
import io
import os
import sys

import judge_calls
import judge_crashes
import judge_trace
from judge_source import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, NoReturn

LONGEST_OUTPUT = 2000
LONGEST_PRINT_SHOWN = 60


class Output(io.StringIO):
    """Standard output, which tells the run when the first wrong character is written."""

    def __init__(self, run: "Run") -> None:
        super().__init__()
        self.run = run
        self.line = 1
        self.column = 0

    def write(self, text: str) -> int:
        written = super().write(text)
        *whole_lines, rest = text.split("\n")
        self.line += len(whole_lines)
        self.column = len(rest) + (0 if whole_lines else self.column)
        if (self.line, self.column) > self.run.place:
            self.run.on_wrong_output(sys._getframe(1))
        return written


class Run:
    """`goal` is `crash`, `printed`, `returned` or `endless`."""

    def __init__(self, script: str, question: str) -> None:
        self.goal, kind, statement, line, column = question.split()
        self.is_calls = kind == "calls"
        self.statement = int(statement)
        self.place = (int(line), int(column))
        self.script = script
        self.reporter = judge_calls.Reporter()
        self.output = sys.stdout = Output(self)
        self.tracer = judge_trace.Tracer(Source(script), lambda: self.output.tell(), self.on_too_long)
        self.story: list[Any] | None = None
        self.reads_past_the_end = 0

    def on_wrong_output(self, caller: "FrameType") -> None:
        if self.goal == "printed" and self.tracer.is_recording and self.story is None:
            frame = self.tracer.innermost(caller)
            self.story = [] if frame is None else self.tracer.story(frame, "printed", "")

    def on_too_long(self, frame: "FrameType") -> None:
        if self.goal == "endless":
            self.report("endless", self.loop_found(frame))
        self.report("trace", self.story or [])

    def loop_found(self, frame: "FrameType") -> "Any":
        loop = self.tracer.busiest_loop(frame)
        if loop is None:
            return None
        rounds, line, values = loop
        return (self.quote(line), rounds, values, self.reads_past_the_end)

    def quote(self, line: int) -> "tuple[int, str]":
        return line, self.tracer.source.line(line)

    def report(self, kind: str, findings: "Any") -> "NoReturn":
        sys.settrace(None)
        if kind == "trace":
            findings = [(what, self.quote(line), detail, values) for _, what, line, detail, values in findings]
        output = self.output.getvalue()[:LONGEST_OUTPUT] if not self.output.closed else ""
        self.reporter.send(repr((kind, findings, output, self.tracer.steps)))
        os._exit(0)

    def report_crash(self, error: BaseException) -> "NoReturn":
        folder = os.path.dirname(self.script)
        innermost = None
        entry = error.__traceback__
        while entry is not None:
            if entry.tb_frame.f_code.co_filename.startswith(folder + os.sep):
                innermost = entry
            entry = entry.tb_next
        if innermost is None:
            os._exit(0)
        path = innermost.tb_frame.f_code.co_filename
        line = innermost.tb_lineno
        source = Source(path)
        cause = judge_crashes.cause_of(judge_crashes.Crash(error, innermost.tb_frame, line, source))
        file = None if path == self.script else os.path.relpath(path, folder)
        self.report("crash", (type(error).__name__, file, (line, source.line(line)), cause))

    def count_reads_past_the_end(self) -> None:
        read_line = builtins.input

        def input(__prompt: object = "") -> str:
            try:
                return read_line(__prompt)
            except EOFError:
                self.reads_past_the_end += 1
                raise

        builtins.input = input

    def execute(self, code: "CodeType", names: "dict[str, object]") -> None:
        """The statement, or the whole program, that the question is about."""
        self.output = sys.stdout = Output(self)
        self.tracer.is_recording = self.goal in ("printed", "returned")
        if self.goal != "crash":
            sys.settrace(self.tracer.on_call)
        try:
            exec(code, names)
        except SystemExit:
            pass
        except Exception as error:
            if self.goal == "crash":
                self.report_crash(error)
            os._exit(0)
        self.report("trace", self.story if self.story is not None else self.tracer.last_return)


def explain(program: "CodeType", script: str) -> None:
    question, _, request = sys.stdin.buffer.read().partition(b"\n")
    run = Run(script, question.decode())
    if run.goal != "crash":
        program = run.tracer.compile()
        setattr(builtins, judge_trace.CONDITION, run.tracer.condition)
    if run.goal == "endless":
        run.count_reads_past_the_end()
    if not run.is_calls:
        sys.stdin = io.TextIOWrapper(io.BytesIO(request), encoding="utf-8")
        return run.execute(program, judge_calls.new_module("__main__", script))

    statements, stdin = judge_calls.read_request(request)
    compiled = [judge_calls.compile_statement(statement) for statement in statements]
    if statements[:1] == [judge_calls.RUN_PROGRAM]:
        names = judge_calls.new_module("__main__", script)
        compiled[0] = program
    else:
        names = judge_calls.new_module(judge_calls.MODULE, script)
        if run.statement < 0:
            sys.stdin = io.StringIO()
            return run.execute(program, names)
        judge_calls.load(program, names)
    sys.stdin = io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8")
    for code in compiled[: run.statement]:
        judge_calls.outcome(code, names, "")
    run.execute(compiled[run.statement], names)


def run(code: "CodeType | Exception", script: str) -> int:
    if not isinstance(code, Exception):
        explain(code, script)
    return 0


if __name__ == "__main__":
    sys.exit(run(*judge_calls.program_named_in_arguments()))
