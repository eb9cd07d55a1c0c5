"""Finds what copying leaves on a drive besides the files themselves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from minesweeper.host.deploy.target import FOLDER, WEB_DRAFT, Target, companions
from minesweeper.host.files import DRAFT_SUFFIX


def litter(target: Target, ours: Iterable[str]) -> list[str]:
    """Drafts of a cut copy, macOS's companions of `ours`, and what clutters the game's folder."""
    drafts = [name for name in target.names("") if name.endswith((DRAFT_SUFFIX, WEB_DRAFT))]
    beside = {each for path in ours for each in companions(path)}
    found = {*drafts, *(path for path in beside if target.size(path) not in (None, FOLDER))}
    return sorted(found | set(_clutter(target, "minesweeper")))


def _clutter(target: Target, folder: str) -> Iterator[str]:
    """A board imports a folder in place of a module of its name, even an empty one."""
    for name in target.names(folder):
        path = f"{folder}/{name}"
        if target.size(path) == FOLDER:
            yield from _clutter(target, path) if target.names(path) else [path]
        elif name.startswith(("._", ".DS_Store")) or folder.endswith("/__pycache__"):
            yield path
