"""Serves the protocol of `src/process.rs` for a Python solution."""

import os
import sys
from pathlib import Path

from tiletrace.judge import Judge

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
judge = Judge(Path("solution.txt").read_text(encoding="utf-8"), show, int(os.environ["TILETRACE_MOST_PRINTED"]))
show(f"\x1e{judge.loaded}\n")
for request in requests:
    board, *mode = request.split()
    reply = judge.record(board) if mode == ["record"] else judge.run(board, *mode)
    show(f"\x1e{reply}\n")
