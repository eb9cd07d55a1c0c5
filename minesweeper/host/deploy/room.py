"""The room that files take on a FAT drive, which hands it out in whole clusters."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath

from minesweeper.host.deploy import bytecode
from minesweeper.host.deploy.drives import APP
from minesweeper.host.deploy.launcher import AppFolder
from minesweeper.host.deploy.plan import Change
from minesweeper.host.deploy.target import FOLDER, Target, walk

_SPARE_CLUSTERS = 4  # For the hidden files that a computer adds.
_ENTRY_BYTES, _LETTERS_AN_ENTRY = 32, 13
_PICO_CLUSTER = 512
_FREE_CLUSTERS = {"a Pico": 2002, "a Pico W": 974}  # As CircuitPython formats them.


def room_for(target: Target, changes: list[Change]) -> int:
    """The most bytes that the changes take at any moment, beyond those in use now."""
    if isinstance(target, AppFolder):  # Unlike a drive's top folder, it takes clusters itself.
        return room_for(target.drive, [replace(c, path=f"{APP}/{c.path}") for c in changes])
    cluster = target.space()[1]
    held: dict[str, int] = {}  # The clusters of each file that has been changed so far.
    listed: dict[str, set[str]] = {}  # A folder does not shrink, so no name leaves this.
    growth = needed = 0
    for change in changes:
        if change.verb == "keep":
            held.update(dict.fromkeys(walk(target, change.path), 0))
            continue
        before = held.get(change.path, _clusters(target.size(change.path) or 0, cluster))
        held[change.path] = _clusters(len(change.data), cluster)
        growth += held[change.path] - before
        if change.verb == "write":
            for folder, name in _entries_for(change.path):
                if folder not in listed:
                    listed[folder] = set(
                        target.names(folder) if target.size(folder) == FOLDER else ()
                    )
                growth -= _folder_clusters(listed[folder], cluster)
                listed[folder].add(name)
                growth += _folder_clusters(listed[folder], cluster)
            # A file may stay until its draft is whole.
            needed = max(needed, growth + before + _SPARE_CLUSTERS)
    return needed * cluster


def misfit(sizes: dict[str, int], is_source: bool) -> str:
    """A warning for files that will be copied by hand, if a common board cannot hold them."""
    listed: dict[str, set[str]] = {}
    for folder, name in (entry for path in sizes for entry in _entries_for(path)):
        listed.setdefault(folder, set()).add(name)
    taken = sum(_clusters(size, _PICO_CLUSTER) for size in sizes.values())
    taken += sum(_folder_clusters(names, _PICO_CLUSTER) for names in listed.values())
    boards = [board for board, free in _FREE_CLUSTERS.items() if taken > free]
    if not boards:
        return ""
    if is_source:
        cure = "leave out --source"
    else:
        cure = "use --rig with --trim" if bytecode.available() else "use a release's zip"
    return (
        f"it takes {taken * _PICO_CLUSTER // 1000} kB, too much for {' or '.join(boards)};"
        f" for {'those' if boards[1:] else 'that'}, {cure}"
    )


def _clusters(size: int, cluster: int) -> int:
    return -(-max(0, size) // cluster)


def _entries_for(path: str) -> list[tuple[str, str]]:
    """Each folder on the way to a file, and the name in it. The top folder's size is fixed."""
    places = (PurePosixPath(path), *PurePosixPath(path).parents)
    return [(str(place.parent), place.name) for place in places if place.parent.name]


def _folder_clusters(names: Iterable[str], cluster: int) -> int:
    """A name takes one entry, and more for its long form, which Linux gives to nearly all."""
    entries = sum(1 + _clusters(len(name), _LETTERS_AN_ENTRY) for name in names)
    return _clusters((2 + entries) * _ENTRY_BYTES, cluster) if entries else 0
