"""The program that the command starts for a Python solution.

It reads requests from standard input, hands each to `driver.py`, which the page uses
too, and writes the replies. `src/process.rs` describes the protocol.
"""

import os
import sys
from pathlib import Path

from tiletrace.driver import Driver

STDIN = 0
STDOUT = 1
# Tells a reply from what the solution prints.
REPLY_PREFIX = "\x1e"

# The solution may read, replace or close the standard streams. So the protocol uses
# copies of them, and the solution is left with an empty input.
requests = os.fdopen(os.dup(STDIN))
output_descriptor = os.dup(STDOUT)
os.dup2(os.open(os.devnull, os.O_RDONLY), STDIN)


def write(text: str) -> None:
    """Writes with no buffer, so that what was printed before a hang is not lost."""
    unwritten = text.encode(errors="replace")
    while unwritten:
        written_bytes = os.write(output_descriptor, unwritten)
        unwritten = unwritten[written_bytes:]


def reply(run_json: str) -> None:
    write(f"{REPLY_PREFIX}{run_json}\n")


# The rest is in no function, since each frame beneath the solution is one fewer that
# its recursion may use.

# Modules are looked for beside the user's own file too.
user_file = Path(sys.argv[1])
sys.path.append(str(user_file.parent))

source = Path("solution.txt").read_text(encoding="utf-8")
max_printed = int(os.environ["TILETRACE_MAX_PRINTED"])
driver = Driver(source, write, max_printed)
reply(driver.loaded)

# A request is such as "AA/AA", or "AA/AA record".
for request in requests:
    board, _, mode = request.strip().partition(" ")
    if mode == "record":
        reply(driver.record(board))
    else:
        reply(driver.run(board, mode))
