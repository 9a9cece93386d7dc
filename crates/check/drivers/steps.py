"""Records the *steps* of a Python solution.

A step is a line that runs, with the cells that it reads and the values of its small
variables. `record.py` owns the recording. It tells the `StepLog` when a line starts,
and which rows may be part of the board. Tracing does not show reads, so `driver.py`
passes the user's code through `add_probes`, and that code then reports them to
`Probes`, along with its conditions. `steps.js` does the same job for JavaScript.

It must run on Python 3.8, the oldest that the command supports.
"""

from __future__ import annotations

import ast
import sys
from collections import deque
from collections.abc import Collection
from types import CodeType, FrameType, FunctionType
from typing import Tuple

# No more steps are kept than this. The call goes on, and so do its writes.
MAX_RECORDED_STEPS = 10_000

# A variable's value is shown only if it is small: in characters, in the items of each
# collection, in collections within one another, and in the size of a number.
MAX_TEXT_LENGTH = 24
MAX_SHOWN_ITEMS = 8
MAX_SHOWN_DEPTH = 2
MAX_SHOWN_BITS = 64

# A larger collection is not searched for pairs, as that is done on each step.
MAX_SEARCHED_ITEMS = 1000
# Rust reads a pair's numbers as doubles, and refuses a recording with a larger one.
MAX_PAIR_BITS = 1023

COLLECTIONS = (list, tuple, deque, set, frozenset)
SHOWN_SCALARS = (str, bool, float, type(None))

# Before Python 3.10, probes in a condition of several lines would add steps.
CAN_PROBE_LONG_CONDITIONS = sys.version_info >= (3, 10)

# The name by which instrumented code finds the `Probes`.
PROBES_NAME = "__tiletrace__"

# Built-in functions and methods that go through a whole row.
ROW_READERS = {
    "Counter",
    "all",
    "any",
    "copy",
    "count",
    "deque",
    "enumerate",
    "filter",
    "find",
    "index",
    "join",
    "list",
    "map",
    "max",
    "min",
    "replace",
    "reversed",
    "set",
    "sorted",
    "sum",
    "tuple",
    "zip",
}

# A variable's value, as lists of cells: the rows or the columns of a grid. A flat list
# or a string is a single list.
Lists = Tuple[Tuple[object, ...], ...]
# Where a row is held: a variable's name, and which of its lists the row is.
Location = Tuple[str, int]
# A cell that was read: the location of its row, and then its index in the row.
Read = Tuple[str, int, int]


# Instrumenting the user's code


def add_probes(statement: ast.stmt) -> ast.stmt:
    """Makes a statement report what tracing does not show. With `probes` for `PROBES_NAME`:

    grid[r][c]       ->  probes.on(grid)[r][c].value
    for tile in row  ->  for tile in probes.all(row)
    zip(*grid)       ->  zip(*probes.each(grid))
    inside = lambda: x  ->  inside = probes.name_lambda(lambda: x, "inside")

    `wrap_test` has the probes of a condition.
    """
    return ast.fix_missing_locations(Instrumenter().visit(statement))


def wrap_in_probe(probe: str, value: ast.expr, *constants: object) -> ast.expr:
    """`value` as the first argument of that method of `Probes`, on the same line."""
    probes = ast.Name(PROBES_NAME, ast.Load())
    method = ast.Attribute(probes, probe, ast.Load())
    args = [value, *map(ast.Constant, constants)]
    call = ast.Call(method, args=args, keywords=[])
    return ast.copy_location(call, value)


def wrap_full_read(value: ast.expr) -> ast.expr:
    """Adds the probe for a value that is gone through from end to end."""
    if isinstance(value, ast.Starred):
        value.value = wrap_in_probe("each", value.value)
        return value
    return wrap_in_probe("all", value)


def wrap_test(test: ast.expr, if_true: bool | None, if_false: bool | None) -> ast.expr:
    """Makes a part of a condition report the outcome of the whole, where it settles it.

    `if_true` and `if_false` are that outcome for each value of the part, or None if the
    condition goes on. The `a` of `a and b` becomes:

        probes.settle(True, None) if a else probes.settle(False, False)

    Each operand has its own probe, since one round a condition of several lines would
    run the first line again, and so add a step.
    """
    if isinstance(test, ast.Constant):
        return test
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        test.operand = wrap_test(test.operand, if_false, if_true)
        return test
    if isinstance(test, ast.BoolOp):
        *leading, last = test.values
        if isinstance(test.op, ast.And):
            test.values = [wrap_test(operand, None, if_false) for operand in leading]
        else:
            test.values = [wrap_test(operand, if_true, None) for operand in leading]
        test.values.append(wrap_test(last, if_true, if_false))
        return test

    def settle(value: bool, outcome: bool | None) -> ast.expr:
        call = wrap_in_probe("settle", ast.Constant(value), outcome)
        # From Python 3.11, a method's call is put on the line where its name ends.
        call.lineno = call.end_lineno = test.lineno
        call.col_offset = call.end_col_offset = test.col_offset
        return call

    choice = ast.IfExp(test, settle(True, if_true), settle(False, if_false))
    return ast.copy_location(choice, test)


def called_name(call: ast.Call) -> str | None:
    """`sum` for `sum(row)`, and `count` for `row.count("A")`."""
    if isinstance(call.func, ast.Name):
        return call.func.id
    if isinstance(call.func, ast.Attribute):
        return call.func.attr
    return None


class Instrumenter(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        # The cell that is assigned to, or deleted, is not read.
        if not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)

        # A chain such as `grid[r][c]` gets one probe, round the `grid` at its start.
        innermost = node
        innermost.slice = self.visit(innermost.slice)
        while isinstance(innermost.value, ast.Subscript):
            innermost = innermost.value
            innermost.slice = self.visit(innermost.slice)
        innermost.value = wrap_in_probe("on", self.visit(innermost.value))

        unwrapped = ast.Attribute(node, "value", ast.Load())
        return ast.copy_location(unwrapped, node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if called_name(node) in ROW_READERS:
            # The row is an argument in `"".join(row)`, and the receiver in `row.copy()`.
            node.args = [wrap_full_read(argument) for argument in node.args]
            if isinstance(node.func, ast.Attribute):
                node.func.value = wrap_full_read(node.func.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ops[-1], (ast.In, ast.NotIn)):
            node.comparators[-1] = wrap_full_read(node.comparators[-1])
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = wrap_full_read(node.iter)
        return node

    visit_comprehension = visit_For

    def visit_If(self, node: ast.If | ast.While) -> ast.stmt:
        self.generic_visit(node)
        is_one_line = node.test.end_lineno == node.lineno
        if is_one_line or CAN_PROBE_LONG_CONDITIONS:
            node.test = wrap_test(node.test, if_true=True, if_false=False)
        return node

    visit_While = visit_If

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        """Names the calls of `f = lambda: ...` after `f`. Python names them all `<lambda>`."""
        self.generic_visit(node)
        target = node.targets[0]
        is_one_line = node.lineno == node.end_lineno
        is_lambda = isinstance(node.value, ast.Lambda)
        if is_one_line and is_lambda and isinstance(target, ast.Name):
            node.value = wrap_in_probe("name_lambda", node.value, target.id)
        return node


class Probes:
    """What the instrumented code calls. No probe changes what that code computes.

    These methods' names, and the `value` of `Access`, become names that the user's
    function mentions. So `variables_in` also shows a global that is called the same.
    """

    def __init__(self, step_log: StepLog, lambda_names: dict[CodeType, str]) -> None:
        """`name_lambda` fills in `lambda_names`, for the log of calls."""
        self.step_log = step_log
        self.lambda_names = lambda_names

    def settle(self, value: bool, outcome: bool | None) -> bool:
        """A part of a condition is `value`, which gives the whole this outcome, if any."""
        if outcome is not None:
            self.step_log.record_condition(outcome)
        return value

    def name_lambda(self, function: FunctionType, name: str) -> FunctionType:
        """A lambda is about to be assigned to the variable `name`."""
        self.lambda_names[function.__code__] = name
        return function

    def on(self, value: object) -> Access:
        """`value` is about to be indexed."""
        return Access(self.step_log, value)

    def all(self, row: object) -> object:
        """All of `row` is about to be read."""
        if isinstance(row, (str, list, tuple, deque)):
            self.step_log.record_read(row, slice(None))
        return row

    def each(self, rows: object) -> object:
        """All of each of the `rows` is about to be read."""
        if type(rows) in (list, tuple):
            for row in rows:
                self.all(row)
        return rows


class Access:
    """Stands in for a value while it is indexed, and reports each index.

    In `grid[r][c]`, after the first index, `value` is `grid[r]` and `index` is `r`.
    """

    def __init__(
        self, step_log: StepLog, value: object, index: int | None = None
    ) -> None:
        self.step_log = step_log
        self.value = value
        self.index = index

    def __getitem__(self, key: object) -> Access:
        item = self.value[key]
        self.step_log.record_read(self.value, key, self.index)
        item_index = None
        if type(key) is int and type(self.value) in (list, tuple):
            # A negative key counts from the end.
            item_index = key % len(self.value)
        return Access(self.step_log, item, item_index)


# A step's variables


def short_text_of(value: object, depth: int = MAX_SHOWN_DEPTH) -> str:
    """A value as text, or an empty text if it is not small.

    Only the built-in types themselves are shown, since the `repr` of any other could
    run the user's code. `depth` is how many levels of collections may still be shown.
    """
    value_type = type(value)
    if value_type is int:
        can_show = value.bit_length() <= MAX_SHOWN_BITS
    elif value_type in COLLECTIONS:
        can_show = is_small_collection(value, depth)
    else:
        can_show = value_type in SHOWN_SCALARS
    if not can_show:
        return ""
    text = repr(value)
    return text if len(text) <= MAX_TEXT_LENGTH else ""


def is_small_collection(items: Collection[object], depth: int) -> bool:
    if depth == 0 or len(items) > MAX_SHOWN_ITEMS:
        return False
    for item in items:
        if not short_text_of(item, depth - 1):
            return False
    return True


def is_pair(value: object) -> bool:
    """Whether it is two whole numbers, which may be a cell's row and column."""
    if type(value) not in (list, tuple) or len(value) != 2:
        return False
    for number in value:
        if type(number) is not int or number.bit_length() > MAX_PAIR_BITS:
            return False
    return True


def flagged_cells(rows: Collection[list | tuple]) -> list[tuple[int, int]] | None:
    """The cells that are set in a table of flags, or None if it is no such table."""
    cells = []
    for row, flags in enumerate(rows):
        for col, flag in enumerate(flags):
            if type(flag) not in (bool, int) or flag not in (0, 1):
                return None
            if flag:
                cells.append((row, col))
    return cells


def cells_of(value: object) -> list[tuple[int, int]] | None:
    """The cells of a collection of pairs or of a table of flags, or else None."""
    if type(value) not in COLLECTIONS or len(value) > MAX_SEARCHED_ITEMS:
        return None
    if not all(type(item) in (list, tuple) for item in value):
        return None
    if all(map(is_pair, value)):
        pairs = list(map(tuple, value))
        # A set has no order of its own.
        return sorted(pairs) if isinstance(value, (set, frozenset)) else pairs
    return flagged_cells(value)


def variables_in(frame: FrameType) -> list[tuple[str, str, list | None]]:
    """The name, short text and cells of each variable that has either to show.

    These are the frame's locals, and the globals whose names its function mentions.
    """
    values = {}
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            values[name] = frame.f_globals[name]
    values.update(frame.f_locals)

    variables = []
    for name, value in values.items():
        text = short_text_of(value)
        cells = cells_of(value)
        if text or cells is not None:
            variables.append((name, text, cells))
    return variables


# A step's reads


def rows_of(value: object, lists: Lists) -> Collection[object]:
    """The user's own objects that `lists` were copied from.

    A dictionary that is keyed by `(row, col)` is a single one.
    """
    if isinstance(value, dict):
        if any(type(key) is tuple for key in value):
            return [value]
        return [value[key] for key in sorted(value)]
    is_grid = len(value) == len(lists) and isinstance(value[0], (str, *COLLECTIONS))
    return value if is_grid else [value]


def is_held_twice(locations: list[Location]) -> bool:
    """Whether one variable has the row among its lists more than once."""
    names = {name for name, _ in locations}
    return len(names) < len(locations)


# The log of steps


class StepLog:
    def __init__(self) -> None:
        self.steps: list[dict[str, object]] = []
        # Whether a step has been dropped, because of `MAX_RECORDED_STEPS`.
        self.is_full = False
        # The frame of the step that is running, or None if none is being recorded.
        self.frame: FrameType | None = None
        # That step's reads, as an ordered set.
        self.reads: dict[Read, None] = {}
        # The rows that may be part of the board, by `id`. Only their reads are recorded.
        self.locations_by_row_id: dict[int, list[Location]] = {}
        # The same rows. While they are kept here, no other object can get their ids.
        self.watched_rows: list[object] = []

    def current_step_number(self) -> int:
        """Counts from 1. All the steps that were dropped share one further number."""
        return len(self.steps) + 1 if self.is_full else len(self.steps)

    def start(self, frame: FrameType, is_resumed: bool = False) -> None:
        """Adds a step. A line is *resumed* when a function that it called returns."""
        self.finish_step()
        if len(self.steps) == MAX_RECORDED_STEPS:
            self.is_full = True
            return
        self.frame = frame
        step = {
            "line": frame.f_lineno,
            "function": frame.f_code.co_name,
            "is_resumed": is_resumed,
            # `finish_step` fills these in, unless the program has used up the stack.
            "reads": [],
            "vars": [],
        }
        self.steps.append(step)

    def finish_step(self) -> None:
        """Gives the running step its reads, and the variables as it has left them."""
        frame = self.frame
        if frame is None:
            return
        reads = list(self.reads)
        self.frame = None
        self.reads = {}
        self.steps[-1].update(reads=reads, vars=variables_in(frame))

    def record_condition(self, outcome: bool) -> None:
        if self.frame is not None:
            step = self.steps[-1]
            # A step of `while k < 3: k += 1` can hold both a true test and the last, false one.
            is_mixed = step.get("condition") not in (None, outcome)
            step["condition"] = None if is_mixed else outcome

    def forget_rows(self) -> None:
        self.locations_by_row_id = {}
        self.watched_rows = []

    def watch_rows(self, name: str, value: object, lists: Lists) -> None:
        """Starts to record reads of a variable's rows. `forget_rows` ends that."""
        if self.is_full:
            return
        rows = rows_of(value, lists)
        self.watched_rows.extend(rows)
        for index, row in enumerate(rows):
            self.locations_by_row_id.setdefault(id(row), []).append((name, index))

    def record_read(
        self, row: object, key: object, row_index: int | None = None
    ) -> None:
        """Records `row[key]` if the row is watched. `row_index` is what led to the row."""
        locations = self.locations_by_row_id.get(id(row))
        if self.frame is None or locations is None:
            return

        if isinstance(row, dict):
            # The dictionary is the whole board, and the key is a cell.
            if is_pair(key) and min(key) >= 0:
                for name, _ in locations:
                    self.reads[(name, *key)] = None
            return

        # Equal strings may be one object, and then only `row_index` tells them apart.
        if type(row) is str and is_held_twice(locations):
            locations = [
                (name, index) for name, index in locations if index == row_index
            ]

        # Indexing a range resolves a negative key or a slice just as the row did.
        selected = range(len(row))[key]
        cell_indexes = selected if type(key) is slice else [selected]
        for name, list_index in locations:
            for cell_index in cell_indexes:
                self.reads[(name, list_index, cell_index)] = None
