"""Prints another program's replay as JSON. A process of its own, as ms-toollib can abort."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Any

import ms_toollib

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, MINE
from minesweeper.host.games import clone_replays
from minesweeper.host.games.clone_replays import Video
from minesweeper.host.games.full_log import OFF_THE_BOARD, Click

if TYPE_CHECKING:
    from minesweeper.play.run import Move

_LOST = 4  # Of the states of its board.


def _progress(clicks: Any) -> tuple[int, bool]:
    """What changes with each reveal or chord that opens something."""
    return clicks.lce + clicks.dce, clicks.game_board_state == _LOST


def _counts(clicks: Any) -> dict[Move, int]:
    return {"reveal": clicks.left, "flag": clicks.right, "chord": clicks.double}


def _take_back(wasted: list[Click], kind: Move, number: int) -> None:
    """A right click stops counting if it becomes a chord, as do those before a false start."""
    for place in reversed(range(len(wasted))):
        if wasted[place].kind == kind:
            del wasted[place]
            if not (number := number - 1):
                return


def _video(kind: str, data: bytes) -> Video:
    if kind == "mvf" and (older := clone_replays.read(data)):
        return older
    video = getattr(ms_toollib, kind.capitalize() + "Video")("replay." + kind, list(data))
    video.parse()
    events = []
    for each in video.events:
        if each.event.is_mouse() and (event := each.event.unwrap_mouse()).mouse != "mv":
            row, col = event.y // video.pix_size, event.x // video.pix_size
            events.append((round(each.time * 1000), event.mouse, row, col))
    rows, cols, board = video.row, video.column, video.board
    mines = [(row, col) for row in range(rows) for col in range(cols) if board[row][col] == -1]
    return Video(rows, cols, mines, events, video.rtime_ms, video.player_identifier, video.software)


def read(kind: str, data: bytes) -> dict[str, Any]:
    """The video, with the moves and the wasted clicks in the place of the mouse's events."""
    video = _video(kind, data)
    rows, cols = video.rows, video.cols
    cells = Game.from_layout(rows, cols, video.mines).cells
    counts = [-1 if cell & MINE else cell & COUNT for cell in cells]
    clicks = ms_toollib.MinesweeperBoard(
        [counts[at : at + cols] for at in range(0, len(cells), cols)]
    )
    moves: list[tuple[int, bool, int]] = []
    wasted: list[Click] = []
    began = None
    for ms, event, row, col in video.events:
        inside = 0 <= row < rows and 0 <= col < cols
        flags, before, counted = clicks.flag, _progress(clicks), _counts(clicks)
        clicks.step(event, (row, col) if inside else (rows, cols))
        opened = _progress(clicks) != before
        if opened and began is None:
            began = ms
        cell, ms = row * cols + col if inside else OFF_THE_BOARD, 0 if began is None else ms - began
        is_move = inside and (opened or clicks.flag != flags)
        for click, count in _counts(clicks).items():
            if count < counted[click]:
                _take_back(wasted, click, counted[click] - count)
            elif count > counted[click] and not is_move:
                wasted.append(Click(len(moves), click, cell, ms))
        if is_move:
            moves.append((cell, not opened, ms))
    total = sum(_counts(clicks).values())
    return vars(video) | {"events": None, "moves": moves, "wasted": wasted, "clicks": total}


if __name__ == "__main__":
    json.dump(read(sys.argv[1], sys.stdin.buffer.read()), sys.stdout)
