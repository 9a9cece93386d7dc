"""Records one call of a Python solution, for `driver.py`.

    solution -> sys.settrace -> record.py -> Recording -> crates/walk
             -> probes       -> steps.py

This file records *writes*: each new value of any variable that is large enough to hold
the board. `crates/walk` works out which of them is the board. `steps.py` records the
*steps*: each line that runs, with what it reads. `calls.py` records the *calls* of the
user's functions. `record.js` does the same job for JavaScript.

A recording has two limits. After `MAX_RECORDED_STEPS` (in `steps.py`), no more steps
are kept, but the call goes on and its writes are still recorded. At any of the limits
below, the call itself is *cut*: it is ended by an exception.

It must run on Python 3.8, the oldest that the command supports.
"""

from __future__ import annotations

import builtins
import sys
import time
from collections import deque
from types import FrameType
from typing import Callable, List

from .calls import CallLog
from .steps import PROBES_NAME, Lists, Probes, StepLog

# A call may run a base number of lines, and more for each cell of the board.
MAX_LINES_RUN_BASE = 20_000
MAX_LINES_RUN_PER_CELL = 400
# Well within the time that the checker waits for a recording.
MAX_RECORDING_SECONDS = 3
# How many cells all the writes may hold, which bounds the recording's size.
MAX_WRITTEN_CELLS = 300_000

# A longer list is no board: the judge's largest, with a border, fits in this.
MAX_LIST_LENGTH = 110 * 110
# How many characters of a cell's text are kept.
MAX_CELL_LENGTH = 8
# A number may stand for a tile, as 65 does for "A". 0 and 1 are taken for flags.
MIN_TILE_NUMBER = 2
MAX_TILE_NUMBER = 99
# A program may put a border of one cell on both sides of its board.
BORDER_CELLS = 2

# The module that the user's file is loaded as.
MODULE_NAME = "solution"

SEQUENCES = (list, tuple, deque)
ROW_TYPES = (str, *SEQUENCES)
SCALARS = (str, int, float, type(None))

Solution = Callable[[int, int, List[str]], object]


class CallCut(BaseException):
    """Ends a call that has reached a limit. No `except Exception` stops this."""


# Reading a value as lists of cells


def members_of(value: object) -> dict[str, object]:
    """The attributes of one of the user's own classes or its instances, or else none."""
    value_class = value if isinstance(value, type) else type(value)
    if value_class.__module__ != MODULE_NAME:
        return {}
    return dict(getattr(value, "__dict__", {}))


def tile_of(cell: object) -> object:
    """The tile in a cell. Of one with parts, such as `["A", True]`, its first string."""
    if isinstance(cell, SCALARS):
        return cell
    if isinstance(cell, SEQUENCES):
        parts = cell
    elif isinstance(cell, dict):
        parts = cell.values()
    else:
        parts = members_of(cell).values()
    for part in parts:
        if isinstance(part, str):
            return part
    return None


def lists_of(value: object, side: int) -> Lists | None:
    """A copy of a value's tiles, or None if it is no kind of list.

    `side` is the width and the height that a dictionary of cells is taken to have.
    """
    # NumPy is recognised by name, since it may not be installed.
    if type(value).__name__ == "ndarray":
        value = value.tolist()
    if isinstance(value, str):
        return (tuple(value),)
    if isinstance(value, SEQUENCES):
        return lists_of_sequence(value)
    if isinstance(value, dict):
        return lists_of_dict(value, side)
    return None


def lists_of_sequence(items: list | tuple | deque) -> Lists | None:
    if not items or len(items) > MAX_LIST_LENGTH:
        return None
    if not is_grid(items):
        return (tuple(map(tile_of, items)),)
    lists = []
    for row in items:
        # A row that starts with a bare tile is copied as it is, which is much quicker.
        has_bare_tiles = row and isinstance(row[0], SCALARS)
        tiles = row if has_bare_tiles else map(tile_of, row)
        lists.append(tuple(tiles))
    return tuple(lists)


def is_grid(items: list | tuple | deque) -> bool:
    """Whether the items are rows. Strings of one character are cells, and not rows."""
    has_row = isinstance(items[0], SEQUENCES)
    for item in items:
        if not isinstance(item, ROW_TYPES):
            return False
        if type(item) is str and len(item) > 1:
            has_row = True
    return has_row


def is_cell_key(key: object) -> bool:
    """Whether it is a `(row, col)`."""
    if type(key) is not tuple or len(key) != 2:
        return False
    return type(key[0]) is int and type(key[1]) is int


def lists_of_dict(mapping: dict, side: int) -> Lists | None:
    is_keyed_by_index = mapping and all(type(key) is int for key in mapping)
    if is_keyed_by_index:
        return lists_of_sequence([mapping[key] for key in sorted(mapping)])
    if not all(map(is_cell_key, mapping)):
        return None
    # Once cells are deleted, the keys no longer tell the board's size. So it is read
    # as a square that the board fits in.
    lists = []
    for row in range(side):
        tiles = [tile_of(mapping.get((row, col))) for col in range(side)]
        lists.append(tuple(tiles))
    return tuple(lists)


def may_be_board(lists: Lists, board_area: int) -> bool:
    """Whether a value has enough cells for the board, and a tile among them.

    A table of flags has no tile, and its writes would only fill the recording.
    """
    if sum(map(len, lists)) < board_area:
        return False
    for cells in lists:
        for cell in cells:
            if type(cell) is str:
                return True
            if type(cell) is int and MIN_TILE_NUMBER <= cell <= MAX_TILE_NUMBER:
                return True
    return False


def changes_between(old_lists: Lists, new_lists: Lists) -> list[list[str] | None]:
    """For each new list, the texts of its cells, or None if it has not changed."""
    changes = []
    for index, cells in enumerate(new_lists):
        if index < len(old_lists) and cells == old_lists[index]:
            changes.append(None)
        else:
            changes.append([str(tile_of(cell))[:MAX_CELL_LENGTH] for cell in cells])
    return changes


# The recorder


def is_anonymous(frame: FrameType) -> bool:
    """Whether it is a lambda's or a comprehension's, with a name such as `<lambda>`.

    These have no steps of their own. They are part of the line that holds them.
    """
    return frame.f_code.co_name.startswith("<")


class Recorder:
    def __init__(self, file_name: str, rows: list[str]) -> None:
        height = len(rows)
        width = len(rows[0])
        self.file_name = file_name
        self.board_area = height * width
        self.square_side = max(height, width) + BORDER_CELLS
        self.step_log = StepLog()
        self.call_log = CallLog(self.step_log)

        self.lines_left = MAX_LINES_RUN_BASE + MAX_LINES_RUN_PER_CELL * self.board_area
        self.cells_left = MAX_WRITTEN_CELLS
        self.deadline = time.monotonic() + MAX_RECORDING_SECONDS

        # The frames whose variables are watched: the latest call of each function,
        # until that returns.
        self.frames_by_function: dict[str, FrameType] = {}
        # Each recorded variable as its last write left it, by `function:variable`.
        self.last_lists: dict[str, Lists] = {}
        self.writes: list[dict[str, object]] = []

        # The line that is named in a write, when a change is next noticed.
        self.line = 0
        # An ordered set, in which the line that ran last is last.
        self.lines_since_write: dict[int, None] = {}
        self.run_counts_by_line: dict[int, int] = {}

    def trace(
        self, frame: FrameType, event: str, arg: object
    ) -> Callable[..., object] | None:
        """The function for `sys.settrace`. It gives None for a frame to be ignored."""
        if event == "call":
            if not self.is_user_code(frame):
                return None
            if frame.f_code in self.call_log.lambda_names:
                self.call_log.enter(frame)
                return self.trace_lambda
            if is_anonymous(frame):
                return None
            self.call_log.enter(frame)
            self.frames_by_function[frame.f_code.co_name] = frame
            # The first writes are the arguments. They belong to the line of the `def`.
            self.line = self.line or frame.f_lineno

        self.record_writes(frame.f_globals)

        if event == "line":
            self.count_line(frame.f_lineno)
            self.step_log.start(frame)
        elif event == "return":
            self.call_log.leave(frame, arg)
            self.stop_watching(frame)
            caller = frame.f_back
            if caller and self.is_user_code(caller):
                self.line = caller.f_lineno
                self.step_log.start(self.named_frame_of(caller), is_resumed=True)
        return self.trace

    def trace_lambda(
        self, frame: FrameType, event: str, arg: object
    ) -> Callable[..., object]:
        """Traces a lambda that has a name. It is a call, but has no steps."""
        if event == "return":
            self.call_log.leave(frame, arg)
        return self.trace_lambda

    def is_user_code(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename == self.file_name

    def named_frame_of(self, frame: FrameType) -> FrameType:
        """The frame itself, or if it is anonymous, that of the function which runs it."""
        while is_anonymous(frame) and self.is_user_code(frame.f_back):
            frame = frame.f_back
        return frame

    def stop_watching(self, frame: FrameType) -> None:
        function = frame.f_code.co_name
        if self.frames_by_function.get(function) is frame:
            del self.frames_by_function[function]

    def count_line(self, line: int) -> None:
        """Notes a line that is about to run, or cuts the call if it is at a limit."""
        self.lines_left -= 1
        is_out_of_time = time.monotonic() > self.deadline
        if self.lines_left < 0 or self.cells_left < 0 or is_out_of_time:
            raise CallCut
        self.line = line
        # Removing it first moves it to the end.
        self.lines_since_write.pop(line, None)
        self.lines_since_write[line] = None
        self.run_counts_by_line[line] = self.run_counts_by_line.get(line, 0) + 1

    def record_writes(self, global_variables: dict[str, object]) -> None:
        """Adds a write for each variable that has changed."""
        self.step_log.forget_rows()
        # One board is often in several variables, and is copied only once.
        lists_by_id: dict[int, Lists | None] = {}
        for name, value in self.watched_variables(global_variables):
            if id(value) not in lists_by_id:
                lists_by_id[id(value)] = lists_of(value, self.square_side)
            lists = lists_by_id[id(value)]
            if not lists:
                continue
            # Once a variable is recorded, it stays so, even when its tiles are gone.
            if name not in self.last_lists and not may_be_board(lists, self.board_area):
                continue
            if lists != self.last_lists.get(name):
                self.add_write(name, lists)
            self.step_log.watch_rows(name, value, lists)

    def watched_variables(
        self, global_variables: dict[str, object]
    ) -> list[tuple[str, object]]:
        """The name and the value of each variable that might hold the board.

        The names are such as `solution:grid`, `drop:self.grid`, or `:grid` for a global.
        """
        scopes = {"": global_variables}
        for function, frame in self.frames_by_function.items():
            scopes[function] = frame.f_locals

        watched = []
        for function, variables in scopes.items():
            for name, value in list(variables.items()):
                # Most variables are numbers, so they are turned away first.
                if type(value) is int or name.startswith("__"):
                    continue
                members = members_of(value)
                if members:
                    for member, member_value in members.items():
                        watched.append((f"{function}:{name}.{member}", member_value))
                else:
                    watched.append((f"{function}:{name}", value))
        return watched

    def add_write(self, name: str, lists: Lists) -> None:
        changes = changes_between(self.last_lists.get(name, ()), lists)
        self.last_lists[name] = lists
        for texts in changes:
            # Even a None or an empty list takes some room.
            self.cells_left -= len(texts) if texts else 1
        write = {
            "name": name,
            "line": self.line,
            "step": self.step_log.current_step_number(),
            "ran": list(self.lines_since_write),
            "lists": changes,
        }
        self.writes.append(write)
        self.lines_since_write = {}

    def finish(self, returned: str | None, is_cut: bool) -> dict[str, object]:
        """The `Recording`, as `crates/walk` reads it."""
        self.step_log.finish_step()
        return {
            "steps": self.step_log.steps,
            "has_more_steps": self.step_log.is_full,
            "calls": self.call_log.finish(),
            "writes": self.writes,
            "ran": list(self.lines_since_write),
            "counts": list(self.run_counts_by_line.items()),
            "returned": returned,
            "is_cut": is_cut,
        }


def record(
    load: Callable[[], Solution],
    file_name: str,
    rows: list[str],
    format_result: Callable[[object], str],
) -> dict[str, object]:
    """Loads the instrumented solution, calls it on a board, and gives the recording.

    `file_name` is what the user's code was compiled with.
    """
    recorder = Recorder(file_name, rows)
    probes = Probes(recorder.step_log, recorder.call_log.lambda_names)
    # As a built-in, the name is found everywhere, and is not among the user's globals.
    setattr(builtins, PROBES_NAME, probes)
    returned = None
    try:
        solution = load()
        sys.settrace(recorder.trace)
        result = solution(len(rows), len(rows[0]), rows)
        # Python stops tracing when the trace function raises. So if tracing is off, the
        # program caught the exception that cut it, and went on unrecorded.
        is_cut = sys.gettrace() is None
        sys.settrace(None)
        returned = format_result(result)
    except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
        # The user hears of any other error from the call that is not instrumented.
        is_cut = isinstance(error, (CallCut, KeyboardInterrupt))
    sys.settrace(None)
    return recorder.finish(returned, is_cut)
