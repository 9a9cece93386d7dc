"""The driver of a Python solution.

It loads the user's file anew for each board, calls `solution`, and says in JSON how
the call ended. The command starts it from `crates/cli/drivers/main.py`, and the page
from `web/run/worker.js`, in Pyodide. For a recording, `steps.py` instruments the file,
`record.py` makes the call, and `outline.py` says where the loops and functions are.
`driver.js` does the same job for JavaScript.

Half of real files do more than define `solution`: they call it on examples, run tests
or read input. Such code is an *aside*. While a file loads, an aside ends only the
top-level statement that it is in.

All these files must run on Python 3.8, the oldest that the command supports.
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
from types import CodeType, ModuleType
from typing import NamedTuple

from .outline import outline_of
from .record import MODULE_NAME, Solution, record
from .steps import add_probes

# The file name that the user's code is compiled with. It tells their frames from ours.
FILE_NAME = "solution.py"
# How many characters are kept of a returned value or of an error.
MAX_REPLY_TEXT_LENGTH = 500
STDIN = 0

# Modules that only an aside imports.
TEST_MODULES = {"pytest", "nose", "hypothesis", "parameterized"}

# Solutions use `sys.maxsize` for infinity, and expect the value that the judge has.
JUDGE_MAXSIZE = 2**63 - 1

# Errors that may be the browser's fault. There, sizes have 32 bits, memory is short,
# and there is no operating system.
IN_BROWSER = sys.platform == "emscripten"
BROWSER_ERROR_TYPES = (OverflowError, OSError, MemoryError, NotImplementedError)
BROWSER_ERROR_TEXT = re.compile(
    r"maxsize|ssize_t|index-sized|thread"
    r"|module '(os|sys|time|signal|select|socket)' has no"
)

# Errors that come of using what the judge's Python has and an older one lacks.
MIN_JUDGE_VERSION = (3, 10)
OLD_PYTHON_ERROR_TEXT = re.compile(
    r"attribute '(bit_count|pairwise|lcm|cache|removeprefix|removesuffix)'"
    r"|(zip|bisect\w*)\(\) .* keyword"  # zip(strict=True), bisect(key=len)
    r"|'type' object is not subscriptable"  # list[int]
    r"|for \|=?: '(type|dict)'"  # int | None, and the union of two dictionaries
)


class ExampleCall(BaseException):
    """The file called `solution` while it loaded. No `except Exception` stops this."""


# Replies


def reply(outcome: str, text: str = "") -> str:
    """A `Run`, as JSON."""
    # Rust would refuse a text with a lone surrogate, so any is replaced.
    valid_text = text[:MAX_REPLY_TEXT_LENGTH].encode(errors="replace").decode()
    return json.dumps({"outcome": outcome, "text": valid_text}, separators=(",", ":"))


def is_whole_number(value: object) -> bool:
    """True for 14 and for 14.0, but not for True."""
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    return is_number and value % 1 == 0


def outcome_of(returned: object) -> str:
    """The kind of answer that a returned value is."""
    if isinstance(returned, str):
        return "order"
    if is_whole_number(returned):
        return "count"
    return "other"


def text_of(returned: object) -> str:
    if isinstance(returned, str):
        return returned
    if is_whole_number(returned):
        return str(int(returned))
    return repr(returned)


def is_from_aside(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        return error.name in TEST_MODULES
    return isinstance(error, (ExampleCall, EOFError, FileNotFoundError, SystemExit))


def is_runtime_limit(error: BaseException) -> bool:
    """Whether the error may be the fault of this Python, and not of the program."""
    if IN_BROWSER and isinstance(error, BROWSER_ERROR_TYPES):
        return True
    if IN_BROWSER and BROWSER_ERROR_TEXT.search(str(error)):
        return True
    is_old_python = sys.version_info < MIN_JUDGE_VERSION
    return is_old_python and bool(OLD_PYTHON_ERROR_TEXT.search(str(error)))


def describe_error(error: BaseException) -> str:
    """The error's text, with the innermost of the user's lines that led to it."""
    text = f"{type(error).__name__}: {error}"
    user_lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE_NAME
    ]
    if user_lines:
        text += f" (line {user_lines[-1]})"
    return text


def load_failure(error: BaseException) -> str:
    """The reply for an error in the file's top-level code."""
    outcome = "missing_module" if isinstance(error, ImportError) else "load_failed"
    return reply(outcome, describe_error(error))


def call_failure(error: BaseException) -> str:
    """The reply for an error in a call of `solution`."""
    # The page interrupts a call that has run out of time.
    if isinstance(error, KeyboardInterrupt):
        return reply("hung")
    text = describe_error(error)
    if isinstance(error, ImportError):
        return reply("missing_module", text)
    if is_runtime_limit(error):
        return reply("runtime_limit", text)
    if isinstance(error, (RecursionError, MemoryError)):
        return reply("exhausted", text)
    return reply("threw", text)


def undefined_name(error: BaseException) -> str | None:
    """The x of "name 'x' is not defined", or None for any other error."""
    if type(error) is not NameError:
        return None
    parts = str(error).split("'")
    return parts[1] if len(parts) > 1 else None


# The solution's input and output


class Output(io.RawIOBase):
    """Passes on the start of what a call prints, and drops the rest."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self.show = show
        self.bytes_left = 0

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:
        if self.bytes_left > 0:
            kept = bytes(data[: self.bytes_left])
            self.show(kept.decode(errors="replace"))
            # Empty writes count too, so that a loop of them also reaches the limit.
            self.bytes_left -= max(1, len(data))
        return len(data)

    def close(self) -> None:
        """Does nothing. A discarded text stream calls this, but later loads still print."""

    def new_text_stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "replace", write_through=True)


class NoInput(io.BytesIO):
    """A standard input that raises as `input()` does at the end of a file.

    With an empty one, `sys.stdin.readline()` would succeed, and the error that followed
    could not be recognised as an aside.
    """

    def read(self, _size: int = -1) -> bytes:
        raise EOFError("there is no standard input")

    read1 = read
    readline = read


def refuse_input(real: Callable[..., object]) -> Callable[..., object]:
    """Wraps `open` or `os.read`, so that it fails on standard input as `NoInput` does."""

    def call(file: object, *args: object, **kwargs: object) -> object:
        if file in (STDIN, "/dev/stdin"):
            return NoInput().read()
        return real(file, *args, **kwargs)

    return call


# Compiling the file


class Statement(NamedTuple):
    """A top-level statement. Each is compiled alone, so that it can fail alone."""

    code: CodeType
    declared_names: set[str]


def parse(source: str) -> ast.Module:
    try:
        return ast.parse(source, FILE_NAME)
    except IndentationError:
        # Blogs indent whole listings.
        return ast.parse(textwrap.dedent(source), FILE_NAME)


def future_flags_of(module: ast.Module) -> int:
    """The flags that carry `from __future__ import annotations` to each statement.

    This compiles the whole file, so it also raises the syntax errors that `parse` lets
    through, such as a `return` outside a function.
    """
    code = compile(module, FILE_NAME, "exec", dont_inherit=True)
    return code.co_flags & __future__.annotations.compiler_flag


def names_declared_by(statement: ast.stmt) -> set[str]:
    """The names that are assigned or imported anywhere in it, and its own if it has one."""
    names = set()
    if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        names.add(statement.name)
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name)
    return names


def compile_statements(nodes: list[ast.stmt], flags: int) -> list[Statement]:
    statements = []
    for node in nodes:
        module = ast.Module(body=[node], type_ignores=[])
        code = compile(module, FILE_NAME, "exec", flags, dont_inherit=True)
        statements.append(Statement(code, names_declared_by(node)))
    return statements


# Loading the file and calling the solution


def takes_three_arguments(solution: object) -> bool:
    try:
        inspect.signature(solution).bind(0, 0, [])
    except TypeError:
        return False
    return True


class Driver:
    """Runs one file. `loaded` is `ready`, or why there is nothing to run.

    `loaded` and the results of `run` and `record` are JSON. A board is given as its
    rows, joined by "/".
    """

    def __init__(
        self, source: str, show: Callable[[str], object], max_printed: int
    ) -> None:
        """`show` is given the first `max_printed` bytes that each call prints."""
        self.source = source
        self.output = Output(show)
        self.max_printed = max_printed
        self.original_recursion_limit = sys.getrecursionlimit()

        self.future_flags = 0
        self.statements: list[Statement] = []
        self.solution: Solution | None = None
        # Whether nothing has run since `prepare` loaded the file. The first board uses
        # that load, so that a fresh start runs the file just once.
        self.is_fresh = False
        # Whether a call of `solution` is to be stopped, as one of the file's examples.
        self.refuses_calls = False
        # Whether the file has been seen to call `solution` while it loads.
        self.has_examples = False
        # For each name that a failed statement did not get to set, that failure.
        self.failures_by_name: dict[str, str] = {}

        sys.maxsize = JUDGE_MAXSIZE
        builtins.open = refuse_input(builtins.open)
        os.read = refuse_input(os.read)
        self.loaded = self.prepare()

    def prepare(self) -> str:
        """Compiles the file, and loads it for the first time."""
        try:
            module = parse(self.source)
            self.future_flags = future_flags_of(module)
        except SyntaxError as error:
            text = f"{type(error).__name__}: {error.msg} (line {error.lineno})"
            return reply("syntax_error", text)
        except ValueError as error:
            # Older versions of Python raise this for a null byte.
            return reply("syntax_error", f"{type(error).__name__}: {error}")
        self.statements = compile_statements(module.body, self.future_flags)

        try:
            self.solution = self.load(self.statements)
        except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
            return load_failure(error)
        self.is_fresh = True

        if takes_three_arguments(self.solution):
            return reply("ready")
        return self.failures_by_name.get("solution") or reply("no_solution")

    def run(self, board: str, leftover: str = "") -> str:
        """Calls the solution. `leftover` says what it finds in the file's globals.

        That is "last_call" for what the last call left, or "own_examples" for what the
        file's own calls leave. Without it, they are as a load sets them.
        """
        rows = board.split("/")
        wants_examples = leftover == "own_examples"
        if wants_examples and not self.has_examples:
            return reply("no_solution")
        try:
            if wants_examples:
                self.solution = self.load(self.statements, runs_examples=True)
            elif not leftover and not self.is_fresh:
                self.solution = self.load(self.statements)
            self.is_fresh = False
            self.output.bytes_left = self.max_printed
            returned = self.solution(len(rows), len(rows[0]), rows)
            return reply(outcome_of(returned), text_of(returned))
        except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
            # If a name is missing because its statement failed, that failure says more.
            root_cause = self.failures_by_name.get(undefined_name(error))
            return root_cause or call_failure(error)

    def record(self, board: str) -> str:
        """Calls an instrumented copy of the solution. The reply has a `recording`."""
        self.is_fresh = False
        module = parse(self.source)
        outline = outline_of(module)
        nodes = [add_probes(node) for node in module.body]
        statements = compile_statements(nodes, self.future_flags)
        recording = record(
            load=lambda: self.load(statements),
            file_name=FILE_NAME,
            rows=board.split("/"),
            format_result=text_of,
        )
        run = {"outcome": "other", "recording": {**recording, "outline": outline}}
        return json.dumps(run, separators=(",", ":"))

    def load(
        self, statements: list[Statement], runs_examples: bool = False
    ) -> Solution | None:
        """Runs the statements in a new module, and gives its `solution`.

        An aside's error is excused, and so is any after that, since what follows an
        aside often uses its result. Any other error is raised.
        """
        namespace = self.start_afresh()
        solution = None
        guard = None
        excuses_all = runs_examples
        self.refuses_calls = not runs_examples
        for statement in statements:
            try:
                exec(statement.code, namespace)  # noqa: S102 (running it is the job)
            except BaseException as error:
                excuses_all = excuses_all or is_from_aside(error)
                if not excuses_all or isinstance(error, KeyboardInterrupt):
                    raise
                unset_names = statement.declared_names - set(namespace)
                for name in unset_names:
                    self.failures_by_name[name] = load_failure(error)

            # Any statement may be the one that defines `solution`, or defines it again.
            defined = namespace.get("solution")
            if callable(defined) and defined is not guard:
                solution = defined
                guard = self.guard(solution)
                namespace["solution"] = guard

        self.refuses_calls = False
        namespace["solution"] = solution
        return solution

    def start_afresh(self) -> dict[str, object]:
        """Undoes what the last load may have changed, and gives a new module's globals."""
        # What is printed during a load is dropped.
        self.output.bytes_left = 0
        sys.stdin = io.TextIOWrapper(NoInput())
        sys.stdout = self.output.new_text_stream()
        sys.stderr = self.output.new_text_stream()
        sys.setrecursionlimit(self.original_recursion_limit)
        # A plain dictionary would not do, since a dataclass looks up its module.
        module = ModuleType(MODULE_NAME)
        sys.modules[MODULE_NAME] = module
        return vars(module)

    def guard(self, solution: Solution) -> Solution:
        """A stand-in for `solution` that the file's examples cannot run.

        They might hang, or leave globals that change the answer.
        """

        @functools.wraps(solution)
        def stand_in(*args: object, **kwargs: object) -> object:
            if self.refuses_calls:
                self.has_examples = True
                raise ExampleCall
            return solution(*args, **kwargs)

        # An attribute that the file sets, as in `solution.memo = {}`, must reach the
        # real function.
        if inspect.isfunction(solution):
            stand_in.__dict__ = solution.__dict__
        return stand_in
