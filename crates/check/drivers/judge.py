"""Loads a Python solution anew for each board and calls it. The page and the command share this."""

import ast
import inspect
import io
import json
import numbers
import sys
import traceback
from collections.abc import Callable

FILE_NAME = "solution.py"
MOST_PRINTED = 4000
IN_BROWSER = sys.platform == "emscripten"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Output(io.TextIOBase):
    """Passes on the start of what is printed, and drops the rest."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self.show = show
        self.room = 0

    def write(self, text: str) -> int:
        if self.room > 0:
            self.show(text[: self.room])
            self.room -= max(1, len(text))
        return len(text)


def names(statement: ast.stmt, context: type) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


def without_examples(module: ast.Module) -> ast.Module:
    """Half of real files call their own examples, which would leave state behind, or stop at an assert."""
    reach = {"solution"}
    definitions = [statement for statement in module.body if isinstance(statement, DEFINITIONS)]
    for _ in definitions:
        reach |= {each.name for each in definitions if names(each, ast.Load) & reach}
    kept = []
    for statement in module.body:
        assigned = names(statement, ast.Store)
        defines = "solution" in assigned or any(isinstance(node, DEFINITIONS) for node in ast.walk(statement))
        if defines or not names(statement, ast.Load) & reach:
            kept.append(statement)
            reach -= assigned - {"solution"}
        else:
            reach |= assigned
    return ast.Module(kept, [])


def result(outcome: str, text: str = "") -> str:
    return json.dumps({"outcome": outcome, "text": text[:500].encode(errors="replace").decode()}, separators=(",", ":"))


def failure(error: BaseException, otherwise: str) -> str:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    text = f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")
    if isinstance(error, ImportError):
        return result("missing_module", text)
    if otherwise == "threw":
        if isinstance(error, KeyboardInterrupt):
            return result("hung")
        if isinstance(error, (RecursionError, MemoryError)):
            return result("exhausted", text)
        # Sizes have 32 bits here, and there are no threads.
        if IN_BROWSER and (isinstance(error, (OverflowError, OSError)) or "thread" in str(error)):
            return result("runtime_limit", text)
    return result(otherwise, text)


class Judge:
    """`loaded` and `run` give JSON. `loaded` is `ready`, or why there is nothing to run."""

    def __init__(self, source: str, show: Callable[[str], object]) -> None:
        self.output = Output(show)
        self.recursion_limit = sys.getrecursionlimit()
        # Solutions use it for infinity, and expect the judge's.
        sys.maxsize = 2**63 - 1
        self.loaded = self.prepare(source)

    def prepare(self, source: str) -> str:
        try:
            self.code = compile(without_examples(ast.parse(source, FILE_NAME)), FILE_NAME, "exec")
        except (SyntaxError, ValueError) as error:
            return result("syntax_error", f"{type(error).__name__}: {error}")
        try:
            solution = self.load()
        except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
            return failure(error, "load_failed")
        try:
            inspect.signature(solution).bind(0, 0, [])
        except TypeError:
            return result("no_solution")
        return result("ready")

    def load(self) -> Callable[[int, int, list[str]], object]:
        self.output.room = 0
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self.output, self.output
        sys.setrecursionlimit(self.recursion_limit)
        # A real module, since dataclasses look theirs up.
        module = sys.modules["solution"] = type(sys)("solution")
        exec(self.code, vars(module))  # noqa: S102 (running it is the job)
        return vars(module).get("solution")

    def run(self, board: str) -> str:
        rows = board.split("/")
        try:
            solution = self.load()
            self.output.room = MOST_PRINTED
            value = solution(len(rows), len(rows[0]), rows)
            if isinstance(value, str):
                return result("order", value)
            if isinstance(value, numbers.Real) and not isinstance(value, bool) and value % 1 == 0:
                return result("count", str(int(value)))
            return result("other", repr(value))
        except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
            return failure(error, "threw")
