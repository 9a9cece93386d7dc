"""Loads a Python solution anew for each board and calls it. The page and the command share this.

Half of real files call their own examples, run tests or read input. While a file loads, any of that ends just the
top-level statement that did it. It must run on Python 3.8, the oldest that the command supports.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import functools
import inspect
import io
import json
import numbers
import os
import re
import sys
import textwrap
import traceback
from collections.abc import Callable
from types import CodeType
from typing import Sequence, Set, Tuple

from .record import record
from .steps import marked

FILE_NAME = "solution.py"
IN_BROWSER = sys.platform == "emscripten"
TEST_MODULES = {"pytest", "nose", "hypothesis", "parameterized"}
# In a browser, sizes have 32 bits, and there is less memory and no operating system.
BROWSER_ERRORS = (OverflowError, OSError, MemoryError, NotImplementedError)
BROWSER_LACKS = re.compile(
    r"maxsize|ssize_t|index-sized|thread|module '(os|sys|time|signal|select|socket)' has no"
)
# The judge has Python 3.10 or later.
OLD_PYTHON_LACKS = re.compile(
    r"attribute '(bit_count|pairwise|lcm|cache|removeprefix|removesuffix)'|(zip|bisect\w*)\(\) .* keyword"
    r"|'type' object is not subscriptable|for \|=?: '(type|dict)'"
)

# The top-level statements, each with the names that it declares.
Statements = Sequence[Tuple[CodeType, Set[str]]]


class ExampleCall(BaseException):
    """The file called `solution` while it loaded."""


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


def refuse_input(real: Callable[..., object]) -> Callable[..., object]:
    """The same for `open(0)` and `os.read(0, ...)`."""

    def call(file: object, *rest: object, **named: object) -> object:
        return (
            NoInput().read()
            if file in (0, "/dev/stdin")
            else real(file, *rest, **named)
        )

    return call


def parse(source: str) -> ast.Module:
    try:
        return ast.parse(source, FILE_NAME)
    except IndentationError:
        # Blogs indent whole listings.
        return ast.parse(textwrap.dedent(source), FILE_NAME)


def declared(statement: ast.stmt) -> set[str]:
    nodes = list(ast.walk(statement))
    stored = {
        node.id
        for node in nodes
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    imported = {
        node.asname or node.name for node in nodes if isinstance(node, ast.alias)
    }
    return stored | imported | {getattr(statement, "name", "")}


def is_aside(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        return error.name in TEST_MODULES
    return isinstance(error, (ExampleCall, EOFError, FileNotFoundError, SystemExit))


def result(outcome: str, text: str = "") -> str:
    return json.dumps(
        {"outcome": outcome, "text": text[:500].encode(errors="replace").decode()},
        separators=(",", ":"),
    )


def described(value: object) -> tuple[str, str]:
    """The outcome and the text of a returned value."""
    if isinstance(value, str):
        return "order", value
    if (
        isinstance(value, numbers.Real)
        and not isinstance(value, bool)
        and value % 1 == 0
    ):
        return "count", str(int(value))
    return "other", repr(value)


def is_lacking(error: BaseException) -> bool:
    """Whether the error may come of what this Python lacks and the judge's has."""
    if IN_BROWSER and (
        isinstance(error, BROWSER_ERRORS) or BROWSER_LACKS.search(str(error))
    ):
        return True
    return sys.version_info < (3, 10) and bool(OLD_PYTHON_LACKS.search(str(error)))


def lines_of(error: BaseException) -> list[int]:
    """The user's lines that led to it, outermost first."""
    return [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE_NAME
    ]


def failure(error: BaseException, otherwise: str) -> str:
    lines = lines_of(error)
    text = f"{type(error).__name__}: {error}" + (
        f" (line {lines[-1]})" if lines else ""
    )
    if isinstance(error, ImportError):
        return result("missing_module", text)
    if otherwise == "threw":
        if isinstance(error, KeyboardInterrupt):
            return result("hung")
        if is_lacking(error):
            return result("runtime_limit", text)
        if isinstance(error, (RecursionError, MemoryError)):
            return result("exhausted", text)
    return result(otherwise, text)


class Driver:
    """`loaded` and `run` give JSON. `loaded` is `ready`, or why there is nothing to run."""

    def __init__(
        self, source: str, show: Callable[[str], object], max_printed: int
    ) -> None:
        self.output = Output(show)
        self.max_printed = max_printed
        self.recursion_limit = sys.getrecursionlimit()
        # Solutions use it for infinity, and expect the judge's.
        sys.maxsize = 2**63 - 1
        builtins.open, os.read = refuse_input(builtins.open), refuse_input(os.read)
        self.is_loading = self.has_examples = False
        # For each name that a statement was left without setting, why.
        self.absent: dict[str, str] = {}
        self.loaded = self.prepare(source)

    def prepare(self, source: str) -> str:
        try:
            module = parse(source)
            flags = (
                compile(module, FILE_NAME, "exec", dont_inherit=True).co_flags
                & __future__.annotations.compiler_flag
            )
        except SyntaxError as error:
            return result(
                "syntax_error",
                f"{type(error).__name__}: {error.msg} (line {error.lineno})",
            )
        except ValueError as error:
            return result("syntax_error", f"{type(error).__name__}: {error}")
        self.source, self.flags = source, flags
        self.statements = self.compiled(module.body)
        try:
            self.solution = self.load(runs_examples=False)
        except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
            return failure(error, "load_failed")
        # The first board gets this one, so that a fresh start runs the file just once.
        self.is_unused = True
        try:
            inspect.signature(self.solution).bind(0, 0, [])
        except TypeError:
            return self.absent.get("solution") or result("no_solution")
        return result("ready")

    def compiled(self, statements: list[ast.stmt]) -> Statements:
        return [
            (
                compile(
                    ast.Module([each], []),
                    FILE_NAME,
                    "exec",
                    self.flags,
                    dont_inherit=True,
                ),
                declared(each),
            )
            for each in statements
        ]

    def guarded(self, solution: Callable[..., object]) -> Callable[..., object]:
        @functools.wraps(solution)
        def guard(*values: object, **named: object) -> object:
            if self.is_loading:
                self.has_examples = True
                raise ExampleCall
            return solution(*values, **named)

        # What the file sets on its function must reach the real one.
        if inspect.isfunction(solution):
            guard.__dict__ = solution.__dict__
        return guard

    def load(
        self, runs_examples: bool, statements: Statements = ()
    ) -> Callable[[int, int, list[str]], object]:
        self.output.room = 0
        sys.stdin = io.TextIOWrapper(NoInput())
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(self.output, "utf-8", "replace", write_through=True)
            for _ in "oe"
        )
        sys.setrecursionlimit(self.recursion_limit)
        # A real module, since dataclasses look theirs up.
        module = sys.modules["solution"] = type(sys)("solution")
        names = vars(module)
        real = guard = None
        # What follows an aside often uses its result.
        is_lenient = runs_examples
        self.is_loading = not runs_examples
        for code, declares in statements or self.statements:
            try:
                exec(code, names)  # noqa: S102 (running it is the job)
            except BaseException as error:
                is_lenient = is_lenient or is_aside(error)
                if not is_lenient or isinstance(error, KeyboardInterrupt):
                    raise
                self.absent.update(
                    dict.fromkeys(declares - set(names), failure(error, "load_failed"))
                )
            if names.get("solution") is not guard and callable(names.get("solution")):
                real = names["solution"]
                guard = names["solution"] = self.guarded(real)
        self.is_loading = False
        names["solution"] = real
        return real

    def record(self, board: str) -> str:
        self.is_unused = False
        statements = self.compiled([marked(each) for each in parse(self.source).body])
        return record(
            lambda: self.load(False, statements),
            FILE_NAME,
            board,
            lambda value: described(value)[1],
        )

    def run(self, board: str, leftover: str = "") -> str:
        rows = board.split("/")
        if leftover == "own_examples" and not self.has_examples:
            return result("no_solution")
        try:
            if leftover == "own_examples" or not (leftover or self.is_unused):
                self.solution = self.load(runs_examples=bool(leftover))
            self.is_unused = False
            self.output.room = self.max_printed
            return result(*described(self.solution(len(rows), len(rows[0]), rows)))
        except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
            wanted = str(error).split("'")[1:2] if type(error) is NameError else []
            return next(
                (self.absent[name] for name in wanted if name in self.absent),
                failure(error, "threw"),
            )
