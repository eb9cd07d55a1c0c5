"""Holds one large piece of the heap, for a sprite sheet or for erasing nvm.

A heap is never compacted, so one lasting object in the wrong place would spoil that piece for
good. The reserve is a list, as a list shrinks and grows where it lies.
"""

from __future__ import annotations

import gc

from micropython import const

ITEMS = 1372  # Of four bytes: the largest sheet, and the first block, which a list always keeps.
_BLOCK = const(4)  # Items in the heap's smallest piece.
_LEAST_BYTES = const(1300)  # Less would be found elsewhere, once there is room.

_held: list[object] = []
_due = 0  # The items that it should hold: none on a computer, and fewer while some are lent.


def move_to(piece: list[object]) -> None:
    """Hold this piece from now on, if it is one."""
    global _held, _due
    if piece:
        _held, _due = piece, ITEMS


def set_aside() -> None:
    """Take back what was spent, if that is free by now."""
    if _due > _BLOCK and not _held:
        gc.collect()
        _hold_what_is_due()


def spend() -> bool:
    """Let anything have it. False if there is nothing to give."""
    was_held = bool(_held)
    _held.clear()
    return was_held


def lend(message: str) -> bool:
    """Free just the bytes that a MemoryError's message asks for, if they are many."""
    global _due
    wanted = 0
    for word in message.split():
        wanted = int(word) if word.isdigit() else wanted
    if _due < ITEMS or not (_held and _LEAST_BYTES <= wanted <= 4 * (ITEMS - _BLOCK)):
        return False
    _due -= (wanted + 15) // 16 * _BLOCK
    _hold_what_is_due()
    return True


def reclaim() -> None:
    """Whatever it was lent to has been dropped."""
    global _due
    if 0 < _due < ITEMS:
        _due = ITEMS
        gc.collect()
        _hold_what_is_due()
    else:
        set_aside()


def _hold_what_is_due() -> None:
    """A list that is extended takes one block more than it needs."""
    try:
        first, each = [None] * ((_due - _BLOCK) % 8), [None] * 8
        _held.clear()
        _held.extend(first)
        while len(_held) < _due - _BLOCK:
            _held.extend(each)
    except MemoryError:
        _held.clear()  # Its room is still in use. `set_aside` tries again.
