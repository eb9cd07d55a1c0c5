"""Prints another program's replay as JSON. A process of its own, as ms-toollib can abort."""

from __future__ import annotations

import json
import sys
from typing import Any

_LOST = 4  # Of the states of its board.


def _progress(clicks: Any) -> tuple[int, bool]:
    """What changes with each reveal or chord that opens something."""
    return clicks.lce + clicks.dce, clicks.game_board_state == _LOST


def read(kind: str, data: bytes) -> dict[str, Any]:
    """The board, and the moves that the mouse's events complete."""
    import ms_toollib

    video = getattr(ms_toollib, kind.capitalize() + "Video")("replay." + kind, list(data))
    video.parse()
    events = [
        (each.time, each.event.unwrap_mouse()) for each in video.events if each.event.is_mouse()
    ]
    if not events:
        return {"moves": []}
    rows, cols, board = video.row, video.column, video.board
    clicks, moves, began = ms_toollib.MinesweeperBoard(board), [], None
    for seconds, event in events:
        if event.mouse == "mv":
            continue
        row, col = event.y // video.pix_size, event.x // video.pix_size
        inside, flags, before = row < rows and col < cols, clicks.flag, _progress(clicks)
        clicks.step(event.mouse, (row, col) if inside else (rows, cols))
        opened = _progress(clicks) != before
        if opened and began is None:
            began = seconds
        if inside and (opened or clicks.flag != flags):
            ms = 0 if began is None else round((seconds - began) * 1000)
            moves.append((row * cols + col, not opened, ms))
    return {
        "rows": rows,
        "cols": cols,
        "mines": [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == -1],
        "moves": moves,
        "ms": video.rtime_ms,
        "clicks": clicks.left + clicks.right + clicks.double,
        "player": video.player_identifier,
        "program": video.software,
    }


if __name__ == "__main__":
    json.dump(read(sys.argv[1], sys.stdin.buffer.read()), sys.stdout)
