"""Tells the game's files on a drive from everyone else's, by their content."""

from __future__ import annotations

import hashlib
import json
import re
from itertools import islice

from minesweeper.host.deploy import contents
from minesweeper.host.deploy.drives import MANIFEST, ZIP_MANIFEST
from minesweeper.host.deploy.target import FOLDER, Target, walk
from minesweeper.report import SetupError

# This runs in place of the game during a copy, as the board restarts whenever the copy pauses.
PLACEHOLDER = b'print("minesweeper: being installed; if this stays, run deploy again")\n'
_OUR_PATHS = re.compile(
    r"(code|boot)\.py|INSTALL-minesweeper\.txt|metadata\.json|icon\.bmp"
    r"|(lib|assets|minesweeper)(/\w[\w.-]*)+"
)
_MAX_MANIFEST = 1 << 20
_MOST_EDITED_MODULES = 10  # If more modules than this differ, the copy is of another version.

Digests = dict[str, set[str]]


def digest(data: bytes) -> str:
    """Return a short hash, which is enough to tell two versions of a file apart."""
    return hashlib.sha256(data).hexdigest()[:12]


def manifest(digests: Digests) -> bytes:
    """Return the list of the game's files, in the form that is stored on a drive."""
    listed = {path: sorted(digests[path]) for path in digests}
    return json.dumps(listed, sort_keys=True, separators=(",", ":")).encode()


def _unix(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")


class Survey:
    """Reads a drive's files, and says which of them are the game's.

    `known` has the digests of each file that the drive's manifests list. `damaged` names the
    manifests that could not be read.
    """

    def __init__(self, target: Target) -> None:
        self.target = target
        self.known: Digests = {}
        self.damaged: list[str] = []
        self._found: dict[str, bytes | None] = {}
        for name in (MANIFEST, ZIP_MANIFEST):
            self._read_manifest(name)

    def read(self, name: str, limit: int = 0) -> bytes | None:
        """Return a file's content, or None. It is read only once, as a board's drive is slow."""
        if name not in self._found:
            size = self.target.size(name)
            if limit and size and size > limit:
                raise SetupError(
                    f"{name} on {self.target} is over {limit} bytes, which is too large"
                )
            self._found[name] = None if size in (None, FOLDER) else self.target.read(name)
        return self._found[name]

    def forget(self, name: str) -> None:
        """Treat a file as missing from now on, because the plan moves it away."""
        self._found[name] = None

    def is_ours(self, name: str) -> bool:
        """Whether a manifest lists this content, or it is this version's, whole or cut short."""
        data = self.read(name)
        if data is None:
            return False
        if digest(data) in self.known.get(name, ()):
            return True
        if name == "code.py":
            data = b"" if contents.INTO_ITS_FOLDER.startswith(data) else data
            data = data.removeprefix(contents.INTO_ITS_FOLDER)
        if name == ZIP_MANIFEST or data in (PLACEHOLDER, contents.ZIP_CODE_PY):
            return True
        shipped = contents.shipped_at(name)
        if not shipped:
            return not data and name in self.known
        return shipped.startswith(data) or _unix(shipped) == _unix(data)

    def may_be_torn(self, name: str) -> bool:
        """Whether an unfinished deploy, of any version, may have left this file half written."""
        gates = (self.read("code.py"), self.read("code.txt"))
        return PLACEHOLDER in gates and name in self.known and not self.is_ours(name)

    def has_unlisted_version(self) -> bool:
        """Whether another version of the game is on the drive, with no manifest to list it."""
        if self.known:
            return False
        paths = walk(self.target, "minesweeper")
        modules = (path for path in paths if path.endswith((".py", ".mpy")) and "/." not in path)
        unknown = (path for path in modules if not self.is_ours(path))
        return any(islice(unknown, _MOST_EDITED_MODULES, None))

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
