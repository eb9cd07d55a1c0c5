"""Reads a chip's records at start-up, and mends them from the spare copy if some are lost."""

from __future__ import annotations

from micropython import const

from minesweeper.records import PLAYED_ON, RECOVERED, SAVES, STATS, frames, spare_copy
from minesweeper.records.flash import GENERATION
from minesweeper.records.room import SMALLEST, Area
from minesweeper.records.scan import Scan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items
    from minesweeper.records.flash import FlashStore

_ROOM_TO_GROW = const(400)  # Bytes for one more saved game and result.


def back_up(store: FlashStore) -> None:
    """Bring the spare copy up to date, and change nothing in nvm."""
    _reconcile(store, _survey(store)[0].scan, spare_copy.read(store.spare))


def open_records(store: FlashStore) -> Items:
    """Return the items, and give `store` its rooms. Raises OSError if other data fills them."""
    areas = _survey(store)
    items, copy = areas[0].scan.items, spare_copy.read(store.spare)
    if copy is None:
        spare_copy.say_if_spoilt(store.spare)
    lost = _reconcile(store, areas[0].scan, copy)
    items.update(lost)
    for slot in SAVES:
        if slot in lost:  # It may have been played on since the copy was made.
            items[slot + PLAYED_ON] = RECOVERED
    needed = max(SMALLEST, len(frames.pack_apart(items)) + _ROOM_TO_GROW)
    rooms = [area.room(needed) for area in reversed(areas)]
    if store.takes_all:
        rooms = [[start, end, end] for start, end in store.areas]
    elif not any(rooms):
        store.has_news, store.takes_all = store.takes_all is None, False
        raise OSError("other data fills nvm")
    store.rooms = [room for room in rooms if room]
    strays = [span for area in areas for span in area.outside(store.rooms)]
    if (lost or strays or store.takes_all) and not store.newer:
        for _ in range(len(store.rooms)):
            store.rewrite(items)
        for start, end in strays:  # Or the next start would take them for part of the records.
            store.nvm[start:end] = b"\xff" * (end - start)
    store.has_news = bool(lost)
    return items


def _survey(store: FlashStore) -> list[Area]:
    """Read each area, and return them with the latest first."""
    areas: list[Area] = []
    for start, end in store.areas:
        area = Area(bytes(store.nvm[start:end]), start, store.cheap)
        generation = int.from_bytes(area.scan.items.pop(GENERATION, b""), "little")
        if not areas or generation > store.generation:
            store.generation, store.sealed = generation, area.scan.sealed
            areas.insert(0, area)
        else:
            areas.append(area)
    store.newer = any(area.scan.newer for area in areas)
    return areas


def _reconcile(store: FlashStore, scan: Scan, copy: Items | None) -> Items:
    """Return what only the spare copy still has, or if that is nothing bring it up to date."""
    if store.newer or copy is None:
        return {}
    lost = {} if scan.sealed else {key: copy[key] for key in copy if key not in scan.items}
    for key in scan.stale:
        if key in STATS and _played(copy, key) > _played(scan.items, key):
            lost[key] = copy[key]
    if not lost:
        spare_copy.update(store.spare, copy, scan.items)
    return lost


def _played(items: Items, key: int) -> int:
    return int.from_bytes(items.get(key, b"")[:4], "little")
