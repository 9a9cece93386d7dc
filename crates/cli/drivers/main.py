"""Serves the protocol of `src/process.rs` for a Python solution."""

import os
import sys
from pathlib import Path

from tiletrace.driver import Driver

# The solution may read, replace or close its own streams, so the protocol has copies.
requests, replies = os.fdopen(os.dup(0)), os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)


def show(text: str) -> None:
    """Unbuffered, so that what was printed before a hang is not lost."""
    rest = text.encode(errors="replace")
    while rest:
        rest = rest[os.write(replies, rest) :]


# Modules are looked for beside the user's own file too.
sys.path.append(str(Path(sys.argv[1]).parent))
driver = Driver(
    Path("solution.txt").read_text(encoding="utf-8"),
    show,
    int(os.environ["TILETRACE_MAX_PRINTED"]),
)
show(f"\x1e{driver.loaded}\n")
for request in requests:
    board, *mode = request.split()
    reply = driver.record(board) if mode == ["record"] else driver.run(board, *mode)
    show(f"\x1e{reply}\n")
