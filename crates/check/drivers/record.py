"""Records each change of any variable that is large enough to hold the board. `crates/walk` finds the board among them.

It must run on Python 3.8, the oldest that the command supports.
"""

from __future__ import annotations

import builtins
import json
import sys
import time
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Tuple

from .steps import PROBES, Steps

# The bounds of a recording: lines run, more for each cell of the board; seconds; and cells written down.
MAX_STEPS, STEPS_PER_CELL = 20_000, 400
MAX_SECONDS = 3
MAX_CELLS = 300_000
# Room for the judge's largest board with a border.
MAX_SIDE = 110
SEQUENCES = (list, tuple, deque)
PLAIN = (str, int, float, type(None))

Lists = Tuple[Tuple[object, ...], ...]


class Enough(BaseException):
    """Ends a call that has reached a bound."""


def members_of(value: object) -> dict[str, object]:
    """Those of an instance of one of the user's own classes."""
    owner = value if isinstance(value, type) else type(value)
    return (
        dict(getattr(value, "__dict__", {})) if owner.__module__ == "solution" else {}
    )


def plain(cell: object) -> object:
    """A cell may be a record, such as `[letter, is_marked]`."""
    if isinstance(cell, PLAIN):
        return cell
    parts = (
        cell
        if isinstance(cell, SEQUENCES)
        else (cell if isinstance(cell, dict) else members_of(cell)).values()
    )
    return next((part for part in parts if isinstance(part, str)), None)


def lists_of(value: object, side: int) -> Lists | None:
    """A dictionary of places keeps no size once cells are deleted, so it is read as a square of that side."""
    if type(value).__name__ == "ndarray":
        value = value.tolist()
    if isinstance(value, dict):
        if value and all(type(key) is int for key in value):
            value = [value[key] for key in sorted(value)]
        elif all(
            type(key) is tuple and len(key) == 2 and type(key[0]) is type(key[1]) is int
            for key in value
        ):
            return tuple(
                tuple(plain(value.get((row, col))) for col in range(side))
                for row in range(side)
            )
    if isinstance(value, str):
        return (tuple(value),)
    if not isinstance(value, SEQUENCES) or not value or len(value) > MAX_SIDE**2:
        return None
    is_nested = isinstance(value[0], SEQUENCES) or any(
        type(row) is str and len(row) > 1 for row in value
    )
    if not is_nested or not all(isinstance(row, (str, *SEQUENCES)) for row in value):
        return (tuple(map(plain, value)),)
    return tuple(
        tuple(row if row and isinstance(row[0], PLAIN) else map(plain, row))
        for row in value
    )


class Recorder:
    def __init__(self, file_name: str, rows: list[str]) -> None:
        self.file_name = file_name
        self.area = len(rows) * len(rows[0])
        self.side = max(len(rows), len(rows[0])) + 2
        self.steps_left = MAX_STEPS + STEPS_PER_CELL * self.area
        self.cells_left = MAX_CELLS
        self.deadline = time.monotonic() + MAX_SECONDS
        # The latest call of each function, while it lasts.
        self.frames: dict[str, FrameType] = {}
        self.values: dict[str, Lists] = {}
        self.line = 0
        # Its keys are in the order in which they last ran.
        self.ran: dict[int, None] = {}
        self.counts: dict[int, int] = {}
        self.writes: list[dict[str, object]] = []
        self.walk = Steps()

    def trace(
        self, frame: FrameType, event: str, _: object
    ) -> Callable[..., object] | None:
        name = frame.f_code.co_name
        if event == "call":
            # A comprehension or a lambda is part of the line that holds it.
            if frame.f_code.co_filename != self.file_name or name.startswith("<"):
                return None
            self.frames[name] = frame
            self.line = self.line or frame.f_lineno
        self.look(frame)
        if event == "line":
            self.step(frame.f_lineno)
            self.walk.start(frame)
        elif event == "return":
            if self.frames.get(name) is frame:
                del self.frames[name]
            if frame.f_back and frame.f_back.f_code.co_filename == self.file_name:
                self.line = frame.f_back.f_lineno
                self.walk.start(self.caller_of(frame), is_resumed=True)
        return self.trace

    def caller_of(self, frame: FrameType) -> FrameType:
        caller = frame.f_back
        while (
            caller.f_code.co_name.startswith("<")
            and caller.f_back.f_code.co_filename == self.file_name
        ):
            caller = caller.f_back
        return caller

    def step(self, line: int) -> None:
        self.steps_left -= 1
        if (
            self.steps_left < 0
            or self.cells_left < 0
            or time.monotonic() > self.deadline
        ):
            raise Enough
        self.line = line
        self.ran.pop(line, None)
        self.ran[line] = None
        self.counts[line] = self.counts.get(line, 0) + 1

    def look(self, frame: FrameType) -> None:
        scopes = [
            ("", frame.f_globals),
            *((name, each.f_locals) for name, each in self.frames.items()),
        ]
        seen: dict[int, Lists | None] = {}
        self.walk.rows = {}
        for scope, variables in scopes:
            for name, value in list(variables.items()):
                if type(value) is int or name.startswith("__"):
                    continue
                members = [
                    (f"{name}.{member}", each)
                    for member, each in members_of(value).items()
                ]
                for label, each in members or [(name, value)]:
                    if id(each) not in seen:
                        seen[id(each)] = lists_of(each, self.side)
                    if seen[id(each)]:
                        self.note(f"{scope}:{label}", seen[id(each)])
                        if f"{scope}:{label}" in self.values and not self.walk.is_full:
                            self.walk.hold(f"{scope}:{label}", each, seen[id(each)])

    def note(self, name: str, lists: Lists) -> None:
        before = self.values.get(name, ())
        if lists == before or not (before or self.may_be_board(lists)):
            return
        self.values[name] = lists
        changed = [
            None
            if before[at : at + 1] == (cells,)
            else [str(plain(cell))[:8] for cell in cells]
            for at, cells in enumerate(lists)
        ]
        self.cells_left -= sum(len(cells or " ") for cells in changed)
        step = len(self.walk.steps) + self.walk.is_full
        self.writes.append(
            {
                "name": name,
                "line": self.line,
                "step": step,
                "ran": list(self.ran),
                "lists": changed,
            }
        )
        self.ran = {}

    def may_be_board(self, lists: Lists) -> bool:
        """A table of flags is not, and would fill the recording."""
        if sum(map(len, lists)) < self.area:
            return False
        return any(
            type(cell) is str or (type(cell) is int and 1 < cell < 100)
            for cells in lists
            for cell in cells
        )


def record(
    load: Callable[[], Callable[..., object]],
    file_name: str,
    board: str,
    show: Callable[[object], str],
) -> str:
    """The reply to a request for a recording. `show` gives a returned value as text."""
    rows = board.split("/")
    recorder = Recorder(file_name, rows)
    returned, is_cut = None, False
    setattr(builtins, PROBES, recorder.walk)
    try:
        solution = load()
        sys.settrace(recorder.trace)
        value = solution(len(rows), len(rows[0]), rows)
        # If the program caught what ended the recording, it went on unseen.
        is_cut = sys.gettrace() is None
        sys.settrace(None)
        returned = show(value)
    except BaseException as error:  # noqa: BLE001 (the user's code may raise anything)
        is_cut = isinstance(error, (Enough, KeyboardInterrupt))
    sys.settrace(None)
    recorder.walk.finish()
    recording = {
        "steps": recorder.walk.steps,
        "has_more_steps": recorder.walk.is_full,
        "writes": recorder.writes,
        "ran": list(recorder.ran),
        "counts": list(recorder.counts.items()),
        "returned": returned,
        "is_cut": is_cut,
    }
    return json.dumps(
        {"outcome": "other", "recording": recording}, separators=(",", ":")
    )
