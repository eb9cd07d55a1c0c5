"""Goes at the top of a code.py, and prints the game's retries and its least free heap so far."""

from __future__ import annotations

from minesweeper import memory

_least = 1 << 24
_let_go, _rest = memory.let_go, memory.rest


def _gauged_let_go(depth: int) -> None:
    """The heap is at its fullest just before code is unloaded."""
    global _least
    _least = min(_least, memory.free())
    _let_go(depth)


def _gauged_rest() -> None:
    global _least
    _least = min(_least, memory.free())
    _rest()
    print("gauge:", memory.retries, _least)


memory.let_go, memory.rest = _gauged_let_go, _gauged_rest
