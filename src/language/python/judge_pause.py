"""Recognises an input() whose value is never used, as in input("Press Enter")."""

import dis
from types import CodeType, TracebackType

STORES = ("STORE_NAME", "STORE_FAST", "STORE_GLOBAL")


def is_pause(entry: "TracebackType | None", input_file: str) -> bool:
    """Whether the traceback ends in the input() of that file, and its caller drops the value."""
    entries = []
    while entry is not None:
        entries.append(entry)
        entry = entry.tb_next
    if len(entries) < 2 or entries[-1].tb_frame.f_code.co_filename != input_file:
        return False
    caller = entries[-2]
    for step in dis.get_instructions(caller.tb_frame.f_code):
        if step.offset <= caller.tb_lasti or step.opname == "EXTENDED_ARG":
            continue
        if step.opname in STORES:
            return not any(reads(it.tb_frame.f_code, step.argval) for it in entries[:-1])
        return step.opname == "POP_TOP"
    return False


def reads(code: CodeType, name: str) -> bool:
    for step in dis.get_instructions(code):
        # One instruction can load two variables.
        names = step.argval if isinstance(step.argval, tuple) else (step.argval,)
        if "LOAD" in step.opname and step.opname != "LOAD_CONST" and name in names:
            return True
    return any(reads(inner, name) for inner in code.co_consts if isinstance(inner, CodeType))
