def _judge_with_custom_evaluate() -> None:
    """Give the verdict of the function above, which comes from a Dodona exercise."""
    import sys

    with open(sys.argv[2], encoding="utf-8") as answer:
        expected = answer.readlines()
    output = sys.stdin.buffer.read().decode("utf-8", "replace").splitlines(keepends=True)
    try:
        right = globals()["customEvaluate"](expected, output)
    except (ValueError, IndexError):
        # Output of the wrong shape is the student's fault, unless the expected output has it too.
        globals()["customEvaluate"](expected, expected)
        right = False
    sys.exit(42 if right else 43)


_judge_with_custom_evaluate()
