"""Holds one large piece of the heap, for a sprite sheet or for erasing nvm.

A heap is never compacted, so one lasting object in the wrong place would spoil that piece for
good. The reserve is a list, as a list shrinks and grows where it lies.
"""

from __future__ import annotations

import gc

from micropython import const

ITEMS = 1372  # Of four bytes: the largest sheet, and the first block, which a list always keeps.
_BLOCK = const(4)  # Items in the heap's smallest piece.
_FOR_NVM = const(1036)  # Items: a sector, and the first block.
_LEAST_LENT = const(1300)  # Bytes. A smaller sheet is found a place elsewhere, once there is room.
_LEAST_SPARED = const(256)  # If less is lacking, the heap is simply full.

_held: list[object] = []
_due = 0  # The items that it should hold: none on a computer, and fewer while some are lent.


def move_to(piece: list[object]) -> None:
    """Hold this piece from now on, if it is one."""
    global _held, _due
    if piece:
        _held, _due = piece, ITEMS


def set_aside() -> None:
    """Take back what was spared or spent, as far as that is free by now."""
    if len(_held) < _due - _BLOCK:
        gc.collect()
        _hold(_due - _BLOCK)


def spare(shortage: MemoryError, least: int = _LEAST_SPARED) -> bool:
    """Free just the bytes that were lacking, so that no small object settles in the rest."""
    wanted, items = 0, min(len(_held), ITEMS - _BLOCK)
    for word in str(shortage).split():
        wanted = int(word) if word.isdigit() else wanted
    if not least <= wanted <= 4 * items:
        return False
    _hold(items - (wanted + 15) // 16 * _BLOCK)
    return True


def spare_for_compiler() -> bool:
    """Free its end, as compiling a file takes a piece of up to 1.3 kB for a moment."""
    if len(_held) <= _FOR_NVM:
        return False
    _hold(_FOR_NVM - _BLOCK)
    return True


def spend() -> bool:
    """Let anything have it. False if there is nothing to give."""
    was_held = bool(_held)
    _held.clear()
    return was_held


def lend(shortage: MemoryError) -> bool:
    """`spare` them for one buffer that lasts, until `reclaim`."""
    global _due
    if _due < ITEMS or not spare(shortage, _LEAST_LENT):
        return False
    _due = len(_held) + _BLOCK
    return True


def reclaim() -> None:
    """Whatever it was lent to has been dropped."""
    global _due
    _due = _due and ITEMS
    set_aside()


def _hold(items: int) -> None:
    """A list that is extended takes one block more than it needs."""
    try:
        first, each = [None] * (items % 8), [None] * 8
        _held.clear()
        _held.extend(first)
        while len(_held) < items:
            _held.extend(each)
    except MemoryError:
        return  # The rest of its room is still in use. `set_aside` tries again.
