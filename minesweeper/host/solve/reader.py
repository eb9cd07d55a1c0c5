"""From a file or standard input to a position, whichever way it is written."""

from __future__ import annotations

import sys
from pathlib import Path

from minesweeper.host import files
from minesweeper.host.solve.frames import has_frame, read_frames
from minesweeper.host.solve.own_answer import read_own_answer
from minesweeper.host.solve.position import Position
from minesweeper.host.solve.symbols import TOO_LARGE
from minesweeper.host.solve.typed import read_typed
from minesweeper.host.text import text_of

_MOST_MEGABYTES = 8  # The --plain output of a long game has thousands of frames.
_MOST_LINES = 500_000
_MOST_TYPED_LINES = 2000
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")


def bytes_from(source: str) -> bytes:
    """The content of a file, or for - of standard input."""
    limit = _MOST_MEGABYTES << 20
    if source != "-":
        data = files.read_start(Path(source), limit + 1)
    elif sys.stdin is None:
        data = b""
    else:
        if sys.stdin.isatty():
            end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            print(
                "Type or paste a position, with # for a covered cell and 0 for an empty one.",
                f"Then press {end} on a new line.",
                sep="\n",
                file=sys.stderr,
            )
        data = sys.stdin.buffer.read(limit + 1)
    if len(data) > limit:
        raise ValueError(f"it is over {_MOST_MEGABYTES} MB; give only the position")
    return data


def read_position(data: bytes) -> Position:
    """Raises ValueError, which names the line and the column, for what is no position."""
    if data.startswith(_PICTURES):
        raise ValueError("this is a picture; type its cells as text, with a line for each row")
    if data.startswith(b"PK\3\4"):
        raise ValueError("this is a workbook or an archive; save the grid as CSV or as text")
    # Windows makes the first of these of a line end that it has converted twice.
    lines = text_of(data).replace("\r\r\n", "\n").splitlines()
    if len(lines) <= _MOST_LINES and has_frame(lines):
        return read_frames(lines)
    if len(lines) > _MOST_TYPED_LINES:
        raise ValueError(f"it has {len(lines)} lines; {TOO_LARGE}")
    return read_own_answer(lines) or read_typed(lines)
