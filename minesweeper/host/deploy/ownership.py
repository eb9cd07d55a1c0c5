"""Tells the game's files on a drive from everyone else's, by their content."""

from __future__ import annotations

import hashlib
import json
import re
from functools import cache
from pathlib import Path

from minesweeper.host.deploy import contents
from minesweeper.host.deploy.drives import MANIFEST, ZIP_MANIFEST
from minesweeper.host.deploy.target import FOLDER, Target
from minesweeper.report import SetupError

# Runs during the copy in place of the game, because the board restarts whenever the copy pauses.
PLACEHOLDER = b'print("minesweeper: being installed; if this stays, run deploy again")\n'
_OUR_PATHS = re.compile(
    r"(code|boot)\.py|INSTALL-minesweeper\.txt|(lib|assets|minesweeper)(/\w[\w.-]*)+"
)
_MAX_MANIFEST = 1 << 20

Digests = dict[str, set[str]]


def digest(data: bytes) -> str:
    """Enough of a hash to tell two versions of a file apart."""
    return hashlib.sha256(data).hexdigest()[:12]


def manifest(digests: Digests) -> bytes:
    """The list of the game's files, as it is stored."""
    listed = {path: sorted(digests[path]) for path in digests}
    return json.dumps(listed, sort_keys=True, separators=(",", ":")).encode()


@cache
def released() -> dict[str, list[str]]:
    """The files of earlier releases, which a copy by hand has no manifest for.

    tools/note_release.py adds a release's.
    """
    return dict(json.loads(Path(__file__).with_name("released.json").read_bytes()))


def _unix(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")


def plain_digest(data: bytes) -> str:
    """The same for a copy by hand, with whichever line ends git gave it."""
    return digest(_unix(data))


class Survey:
    """What is on a drive. `known` is what its manifests list, and `damaged` those that are not."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.known: Digests = {}
        self.damaged: list[str] = []
        self._found: dict[str, bytes | None] = {}
        for name in (MANIFEST, ZIP_MANIFEST):
            self._read_manifest(name)

    def read(self, name: str, limit: int = 0) -> bytes | None:
        """A file's content, read once: a board's drive is slow."""
        if name not in self._found:
            size = self.target.size(name)
            if limit and size and size > limit:
                raise SetupError(
                    f"{name} on {self.target} is over {limit} bytes, which is too large"
                )
            self._found[name] = None if size in (None, FOLDER) else self.target.read(name)
        return self._found[name]

    def forget(self, name: str) -> None:
        """This file will be gone."""
        self._found[name] = None

    def is_ours(self, name: str) -> bool:
        """Whether the file is the game's own, or as much of one as a cut copy leaves."""
        data = self.read(name)
        if data is None:
            return False
        if name == ZIP_MANIFEST or data in (PLACEHOLDER, contents.ZIP_CODE_PY):
            return True
        if digest(data) in self.known.get(name, ()):
            return True
        if plain_digest(data) in released().get(name, ()):
            return True
        shipped = contents.shipped_at(name)
        if not shipped:
            return not data and name in self.known
        return shipped.startswith(data) or _unix(shipped) == _unix(data)

    def may_be_torn(self, name: str) -> bool:
        """Whether a copy that never finished, of any version, was to write this file."""
        gates = (self.read("code.py"), self.read("code.txt"))
        return PLACEHOLDER in gates and name in self.known and not self.is_ours(name)

    def _read_manifest(self, name: str) -> None:
        data = self.read(name, _MAX_MANIFEST)
        try:
            listed = json.loads(data) if data is not None else {}
            found = {
                path: set(map(str, listed[path])) for path in listed if _OUR_PATHS.fullmatch(path)
            }
        except (ValueError, TypeError, RecursionError):
            self.damaged.append(name)
        else:
            self.known.update({path: self.known.get(path, set()) | found[path] for path in found})
