"""Loads a Python solution anew for each board and calls it. The page and the command share this."""

import ast
import inspect
import io
import json
import numbers
import sys
import textwrap
import traceback
from collections.abc import Callable

FILE_NAME = "solution.py"
IN_BROWSER = sys.platform == "emscripten"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Output(io.RawIOBase):
    """Passes on the start of what is printed, and drops the rest."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self.show = show
        self.room = 0

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:
        if self.room > 0:
            self.show(bytes(data[: self.room]).decode(errors="replace"))
            self.room -= max(1, len(data))
        return len(data)

    def close(self) -> None:
        """It outlives the text wrappers, which close what they wrap."""


class NoInput(io.BytesIO):
    """Reading raises, as `input()` does at the end of a file, so that all ways of reading fail alike."""

    def read(self, _: int = -1) -> bytes:
        raise EOFError("there is no standard input")

    read1 = readline = read


def parse(source: str) -> ast.Module:
    try:
        return ast.parse(source, FILE_NAME)
    except SyntaxError:
        # Blogs indent whole listings, and with no-break spaces.
        return ast.parse(textwrap.dedent(source.replace("\xa0", " ").replace("\u200b", "")), FILE_NAME)


def names(statement: ast.stmt, context: type) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


def without_examples(module: ast.Module) -> list[ast.stmt]:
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
    return kept


def result(outcome: str, text: str = "") -> str:
    return json.dumps({"outcome": outcome, "text": text[:500].encode(errors="replace").decode()}, separators=(",", ":"))


def lines_of(error: BaseException) -> list[int]:
    """The user's lines that led to it, outermost first."""
    return [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]


def failure(error: BaseException, otherwise: str) -> str:
    lines = lines_of(error)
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

    def __init__(self, source: str, show: Callable[[str], object], most_printed: int) -> None:
        self.output = Output(show)
        self.most_printed = most_printed
        self.recursion_limit = sys.getrecursionlimit()
        # Solutions use it for infinity, and expect the judge's.
        sys.maxsize = 2**63 - 1
        self.loaded = self.prepare(source)

    def prepare(self, source: str) -> str:
        try:
            module = parse(source)
            compile(module, FILE_NAME, "exec")
        except (SyntaxError, ValueError) as error:
            return result("syntax_error", f"{type(error).__name__}: {error}")
        kept = without_examples(module)
        while True:
            self.left_out = {name for each in module.body if each not in kept for name in names(each, ast.Store)}
            self.code = compile(ast.Module(kept, []), FILE_NAME, "exec")
            try:
                # The first board gets this one, so that a fresh start runs the file just once.
                self.unused = self.load()
                break
            except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
                # Reading input and running tests are no part of the solution.
                is_harness = isinstance(error, (EOFError, FileNotFoundError, SystemExit)) or self.misses(error)
                line = next(iter(lines_of(error)), 0)
                rest = [each for each in kept if not each.lineno <= line <= each.end_lineno]
                if not is_harness or rest == kept:
                    return failure(error, "load_failed")
                kept = rest
        try:
            inspect.signature(self.unused).bind(0, 0, [])
        except TypeError:
            return result("no_solution")
        return result("ready")

    def misses(self, error: BaseException) -> bool:
        """Whether it is for want of a name that a statement left out would have set."""
        return isinstance(error, NameError) and any(f"'{name}'" in str(error) for name in self.left_out)

    def load(self) -> Callable[[int, int, list[str]], object]:
        self.output.room = 0
        sys.stdin = io.TextIOWrapper(NoInput())
        sys.stdout, sys.stderr = (io.TextIOWrapper(self.output, "utf-8", "replace", write_through=True) for _ in "oe")
        sys.setrecursionlimit(self.recursion_limit)
        # A real module, since dataclasses look theirs up.
        module = sys.modules["solution"] = type(sys)("solution")
        exec(self.code, vars(module))  # noqa: S102 (running it is the job)
        return vars(module).get("solution")

    def run(self, board: str) -> str:
        rows = board.split("/")
        try:
            solution, self.unused = self.unused or self.load(), None
            self.output.room = self.most_printed
            value = solution(len(rows), len(rows[0]), rows)
            if isinstance(value, str):
                return result("order", value)
            if isinstance(value, numbers.Real) and not isinstance(value, bool) and value % 1 == 0:
                return result("count", str(int(value)))
            return result("other", repr(value))
        except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
            return failure(error, "load_failed" if self.misses(error) else "threw")
