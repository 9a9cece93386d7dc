"""Serves the protocol of `src/process.rs` for a Python solution."""

import os
import sys
from pathlib import Path

from judge import Judge


def show(text: str) -> None:
    """Unbuffered, so that what was printed before a hang is not lost."""
    os.write(1, text.encode(errors="replace"))


boards = sys.stdin
# Modules are looked for beside the user's own file too.
sys.path.append(str(Path(sys.argv[1]).parent))
judge = Judge(Path("solution.txt").read_text(encoding="utf-8"), show, int(os.environ["TILETRACE_MOST_PRINTED"]))
show(f"\x1e{judge.loaded}\n")
for board in boards:
    show(f"\x1e{judge.run(board.strip())}\n")
