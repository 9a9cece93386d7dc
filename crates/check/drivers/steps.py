"""Notes each line that runs, with the cells that it reads and its small variables. `record.py` drives this.

It must run on Python 3.8, the oldest that the command supports.
"""

from __future__ import annotations

import ast
from collections import deque
from types import FrameType

# Later lines are not noted.
MAX_LINES = 10_000
# In characters, of a variable's value.
MAX_TEXT_LENGTH = 24
MAX_PLACES = 1000
# Rust reads the numbers of a pair as doubles.
MAX_PAIR_BITS = 1023
COLLECTIONS = (list, tuple, deque, set, frozenset)
# The name by which marked code finds `Steps`.
PROBES = "__tiletrace__"
# Built-in functions and methods that go through a whole row.
ROW_READERS = {
    "list",
    "tuple",
    "set",
    "deque",
    "Counter",
    "sorted",
    "reversed",
    "enumerate",
    "zip",
    "map",
    "filter",
}
ROW_READERS |= {
    "all",
    "any",
    "sum",
    "min",
    "max",
    "join",
    "count",
    "index",
    "find",
    "replace",
    "copy",
}


class MarkReads(ast.NodeTransformer):
    """Turns `a[i][j]` into `PROBES.on(a)[i][j].value`, and a row `r` that is gone through into `PROBES.all(r)`."""

    def instrumented(self, method: str, value: ast.expr) -> ast.expr:
        probe = ast.Attribute(ast.Name(PROBES, ast.Load()), method, ast.Load())
        return ast.copy_location(ast.Call(probe, [value], []), value)

    def whole(self, value: ast.expr) -> ast.expr:
        if isinstance(value, ast.Starred):
            value.value = self.instrumented("each", value.value)
            return value
        return self.instrumented("all", value)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        if not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        link = node
        while True:
            link.slice = self.visit(link.slice)
            if not isinstance(link.value, ast.Subscript):
                break
            link = link.value
        link.value = self.instrumented("on", self.visit(link.value))
        return ast.copy_location(ast.Attribute(node, "value", ast.Load()), node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if getattr(node.func, "id", getattr(node.func, "attr", "")) in ROW_READERS:
            node.args = [self.whole(each) for each in node.args]
            if isinstance(node.func, ast.Attribute):
                node.func.value = self.whole(node.func.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ops[-1], (ast.In, ast.NotIn)):
            node.comparators[-1] = self.whole(node.comparators[-1])
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.iter = self.whole(node.iter)
        return node

    visit_comprehension = visit_For


def marked(statement: ast.stmt) -> ast.stmt:
    return ast.fix_missing_locations(MarkReads().visit(statement))


def text_of(value: object, depth: int = 2) -> str:
    """Empty if it is not small. Only built-in types are shown, since any other would run the user's code."""
    kind = type(value)
    if kind in COLLECTIONS:
        is_small = (
            depth > 0
            and len(value) <= 8
            and all(text_of(each, depth - 1) for each in value)
        )
    else:
        is_small = (
            kind in (str, bool, float, type(None))
            or kind is int
            and value.bit_length() <= 64
        )
    text = repr(value) if is_small else ""
    return text if len(text) <= MAX_TEXT_LENGTH else ""


def is_pair(value: object) -> bool:
    """Whether it is two whole numbers. Rust refuses a whole recording if one of its numbers is too large to read."""
    if type(value) not in (list, tuple) or len(value) != 2:
        return False
    return all(
        type(number) is int and number.bit_length() <= MAX_PAIR_BITS for number in value
    )


def places_of(value: object) -> list[object] | None:
    """The pairs of numbers in a collection, or those of the flags that are set in a table."""
    if type(value) not in COLLECTIONS or len(value) > MAX_PLACES:
        return None
    if not all(type(each) in (list, tuple) for each in value):
        return None
    if all(map(is_pair, value)):
        return sorted(map(tuple, value))
    if all(
        type(flag) in (bool, int) and 0 <= flag <= 1 for row in value for flag in row
    ):
        return [
            (row, col)
            for row, flags in enumerate(value)
            for col, flag in enumerate(flags)
            if flag
        ]
    return None


class Watched:
    """A value that is being indexed. `index` is where it stood in the value before it."""

    def __init__(self, steps: Steps, value: object, index: object = None) -> None:
        self.steps, self.value, self.index = steps, value, index

    def __getitem__(self, key: object) -> Watched:
        item = self.value[key]
        self.steps.read(self.value, key, self.index)
        is_counted = type(key) is int and type(self.value) in (list, tuple)
        return Watched(self.steps, item, key % len(self.value) if is_counted else None)


class Steps:
    def __init__(self) -> None:
        self.steps: list[dict[str, object]] = []
        self.is_full = False
        self.frame: FrameType | None = None
        self.reads: dict[tuple[str, int, int], None] = {}
        # By its id, each row of a recorded variable: the row, and each name and index under which it stands.
        self.rows: dict[int, tuple[object, list[tuple[str, int]]]] = {}

    def start(self, frame: FrameType, is_resumed: bool = False) -> None:
        """A line is resumed when a function that it called has returned."""
        self.finish()
        self.is_full = self.is_full or len(self.steps) == MAX_LINES
        if not self.is_full:
            self.frame = frame
            self.steps.append(
                {
                    "line": frame.f_lineno,
                    "function": frame.f_code.co_name,
                    "is_resumed": is_resumed,
                }
            )

    def finish(self) -> None:
        frame, reads = self.frame, list(self.reads)
        self.frame, self.reads = None, {}
        if frame:
            used = {
                name: frame.f_globals[name]
                for name in frame.f_code.co_names
                if name in frame.f_globals
            }
            shown = [
                (name, text_of(value), places_of(value))
                for name, value in {**used, **frame.f_locals}.items()
            ]
            self.steps[-1].update(
                reads=reads,
                vars=[each for each in shown if each[1] or each[2] is not None],
            )

    def hold(
        self, name: str, value: object, lists: tuple[tuple[object, ...], ...]
    ) -> None:
        """Notes which objects are the lists of a variable."""
        if isinstance(value, dict):
            is_by_place = any(type(key) is tuple for key in value)
            rows = [value] if is_by_place else [value[key] for key in sorted(value)]
        else:
            is_nested = len(value) == len(lists) and isinstance(
                value[0], (str, *COLLECTIONS)
            )
            rows = value if is_nested else [value]
        for index, row in enumerate(rows):
            self.rows.setdefault(id(row), (row, []))[1].append((name, index))

    def read(self, row: object, key: object, index: object = None) -> None:
        if not self.frame or id(row) not in self.rows:
            return
        homes = self.rows[id(row)][1]
        # Equal strings may be one object, so only the way to one tells which row it is.
        if type(row) is str and len(dict(homes)) < len(homes):
            homes = [home for home in homes if home[1] == index]
        if isinstance(row, dict):
            cells = [
                (name, *key)
                for name, _ in homes
                if places_of([key]) == [key] and min(key) >= 0
            ]
        else:
            places = range(len(row))[key]
            cells = [
                (*home, at)
                for home in homes
                for at in (places if type(key) is slice else [places])
            ]
        self.reads.update(dict.fromkeys(cells))

    def on(self, value: object) -> Watched:
        return Watched(self, value)

    def all(self, row: object) -> object:
        if isinstance(row, (str, list, tuple, deque)):
            self.read(row, slice(None))
        return row

    def each(self, rows: object) -> object:
        for row in rows if type(rows) in (list, tuple) else []:
            self.all(row)
        return rows
