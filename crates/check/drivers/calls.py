"""Records the *calls* of the user's functions in a Python solution.

A call has its arguments, its result and its span of the steps in `steps.py`. `record.py`
owns the recording, and tells the `CallLog` when a frame starts and ends. `calls.js` does
the same job for JavaScript.

It must run on Python 3.8, the oldest that the command supports.
"""

from __future__ import annotations

import inspect
from types import CodeType, FrameType

from .steps import StepLog, short_text_of

# A lambda has no step of its own, and so can be called many times in one step.
MAX_RECORDED_CALLS = 20_000
# An argument that is a list of lists is shown as its parameter's name. So a call reads
# `drop(board, 2)` however small the board is.
MAX_ARGUMENT_DEPTH = 1
# Stands for a result that is not small.
LARGE_RESULT = "…"


def is_plain_function(code: CodeType) -> bool:
    """False for a class's body, and for a generator, whose lines make no single call."""
    pausing = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
    is_function = code.co_flags & inspect.CO_OPTIMIZED
    return bool(is_function) and not code.co_flags & pausing


def arguments_of(frame: FrameType) -> list[str]:
    """The text of each argument of a new call, or else its parameter's name."""
    parameters = inspect.getargs(frame.f_code)
    names = [*parameters.args, parameters.varargs, parameters.varkw]
    texts = []
    for name in filter(None, names):
        text = short_text_of(frame.f_locals[name], MAX_ARGUMENT_DEPTH)
        texts.append(text or name)
    return texts


class CallLog:
    def __init__(self, step_log: StepLog) -> None:
        self.step_log = step_log
        self.calls: list[dict[str, object]] = []
        # The calls that are under way, each with its frame, the innermost last.
        self.stack: list[tuple[FrameType, dict[str, object]]] = []
        # The variable that each lambda was assigned to. No other lambda is recorded.
        self.lambda_names: dict[CodeType, str] = {}

    def enter(self, frame: FrameType) -> None:
        code = frame.f_code
        is_full = self.step_log.is_full or len(self.calls) == MAX_RECORDED_CALLS
        if is_full or not is_plain_function(code):
            return
        step_count = len(self.step_log.steps)
        call = {
            "function": self.lambda_names.get(code, code.co_name),
            "args": arguments_of(frame),
            "result": None,
            "first": step_count + 1,
            "last": step_count,
            "depth": len(self.stack),
        }
        self.calls.append(call)
        self.stack.append((frame, call))

    def leave(self, frame: FrameType, result: object) -> None:
        """`result` is None for a call that ends in an exception, too."""
        if not self.stack or self.stack[-1][0] is not frame:
            return
        _, call = self.stack.pop()
        call["last"] = len(self.step_log.steps)
        # A call that returns after the last recorded step has no result.
        if result is not None and not self.step_log.is_full:
            call["result"] = short_text_of(result) or LARGE_RESULT

    def finish(self) -> list[dict[str, object]]:
        """Gives all the calls. Those that were cut end at the last step."""
        for _, call in self.stack:
            call["last"] = len(self.step_log.steps)
        return self.calls
