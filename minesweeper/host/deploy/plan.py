"""Works out the changes that a drive needs, in an order that is safe to stop at any point."""

from __future__ import annotations

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from minesweeper.host import files
from minesweeper.host.deploy import contents, libraries
from minesweeper.host.deploy.contents import Files
from minesweeper.host.deploy.drives import MANIFEST, firmware_major
from minesweeper.host.deploy.rig_line import with_rig
from minesweeper.report import SetupError
from minesweeper.settings.text import MAX_BYTES

# Stands in for code.py during the copy, because the board restarts whenever the copy pauses.
PLACEHOLDER = b'print("minesweeper: being installed; if this stays, run deploy again")\n'
_RUN_INSTEAD = ("code.txt", "boot.txt")  # The firmware prefers these to ours.
_OUR_PATHS = re.compile(r"(code|boot)\.py|(lib|assets|minesweeper)(/\w[\w.-]*)+")
_MAX_MANIFEST = 1 << 20


@dataclass(frozen=True)
class Change:
    """One step: "write" `data`, "remove", or "keep" under `new_path`."""

    verb: str
    path: str
    data: bytes = b""
    new_path: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.path}" + (f" as {self.new_path}" if self.new_path else "")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _unix(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")


@cache
def _released() -> dict[str, list[str]]:
    """The digests of the files of earlier releases, which a copy by hand has no manifest for."""
    return dict(json.loads(Path(__file__).with_name("released.json").read_bytes()))


def _manifest(digests: dict[str, set[str]]) -> bytes:
    listed = {path: sorted(digests[path]) for path in digests}
    return json.dumps(listed, sort_keys=True, separators=(",", ":")).encode()


class Plan:
    """The manifest on the drive tells the game's files, by their content, from everyone else's."""

    def __init__(self, drive: Path, rig: str | None, compiled: bool) -> None:
        self.changes: list[Change] = []
        self.remarks: list[str] = []
        self._drive = drive
        self._found: dict[str, bytes | None] = {}
        self._known = self._read_manifest()
        self._left_alone: set[str] = set()
        self._set_aside: list[str] = []
        wanted = {**self._libraries(compiled), **contents.game(compiled)}
        wanted.update({name: contents.top_level(name) for name in ("boot.py", "code.py")})
        self._plan_files(wanted, self._settings(rig))

    def _read(self, name: str) -> bytes | None:
        """A file's content, read once: a board's drive is slow."""
        if name not in self._found:
            path = self._drive / name
            self._found[name] = path.read_bytes() if path.is_file() else None
        return self._found[name]

    def _read_manifest(self) -> dict[str, set[str]]:
        path = self._drive / MANIFEST
        if not path.exists():
            return {}
        try:
            listed = json.loads(files.read_limited(path, _MAX_MANIFEST, "a list of files"))
            return {
                name: set(map(str, listed[name])) for name in listed if _OUR_PATHS.fullmatch(name)
            }
        except (ValueError, TypeError, RecursionError):
            self.remarks.append(f"{MANIFEST} is damaged, so no old file will be removed")
            return {}

    def _is_ours(self, name: str, wanted: bytes = b"") -> bool:
        """Whether the file is the game's own, or one that deploy began to write."""
        data = self._read(name)
        if data is None:
            return False
        began = name in self._known and wanted.startswith(data)
        if began or _digest(data) in self._known.get(name, ()):
            return True
        # A copy by hand, of this version or a released one, with whichever line ends git gave it.
        shipped = (wanted, PLACEHOLDER, contents.sources().get(name, wanted))
        digests = {_digest(_unix(each)) for each in shipped if each} | set(
            _released().get(name, ())
        )
        return _digest(_unix(data)) in digests

    def _libraries(self, compiled: bool) -> Files:
        wanted: Files = {}
        for name in contents.LIBRARIES:
            ours = contents.library(name)
            ours = contents.compiled(ours) if compiled else ours
            # The board looks in the drive's top folder before it looks in lib/.
            usable = [self._keeps_own(folder, name, ours) for folder in ("", "lib/")]
            if not any(usable):
                wanted.update(ours)
        return wanted

    def _keeps_own(self, folder: str, name: str, ours: Files) -> bool:
        """Whether the maker has a library here that will do. One that will not is set aside."""
        found = libraries.modules_of(self._drive / folder, name)
        paths = [path.relative_to(self._drive).as_posix() for path in found]
        if all(self._is_ours(path, ours.get(path, b"")) for path in paths):
            return False
        modules = {path: self._read(path) or b"" for path in paths}
        fault = libraries.fault(name, modules, firmware_major(self._drive))
        if not fault:
            self._left_alone.update(paths)
            self.remarks.append(f"your own {folder}{name} stays as it is")
            return True
        self.remarks.append(f"your own {folder}{name} {fault}, so it is set aside")
        self._set_aside += sorted({folder + path[len(folder) :].split("/")[0] for path in paths})
        self._found.update(dict.fromkeys(paths))
        return False

    def _settings(self, rig: str | None) -> list[Change]:
        path = self._drive / "settings.toml"
        before = files.read_limited(path, MAX_BYTES, "settings") if path.exists() else b""
        after = before if before.strip() else contents.top_level("settings.toml")
        after = with_rig(after, rig) if rig else after
        return [Change("write", "settings.toml", after)] if after != before else []

    def _keep(self, name: str) -> Change:
        path = self._drive / name
        kept = files.unused_name(path.with_name(f"{path.stem}_before_minesweeper{path.suffix}"))
        return Change("keep", name, new_path=kept.relative_to(self._drive).as_posix())

    def _plan_files(self, wanted: Files, settings: list[Change]) -> None:
        for folder in {name.split("/")[0] for name in wanted if "/" in name}:
            if (self._drive / folder).is_file():
                raise SetupError(f"{self._drive / folder} is a file, not a folder; rename it")
        differing = [name for name in wanted if self._read(name) != wanted[name]]
        # A board would load a source file in place of the compiled one beside it.
        shadows = [name for name in contents.sources() if name not in wanted]
        foreign = [n for n in differing + shadows if not self._is_ours(n, wanted.get(n, b""))]
        in_the_way = self._set_aside + [
            name
            for name in (*foreign, *_RUN_INSTEAD)
            if (self._drive / name).exists() and not any(map(name.startswith, self._set_aside))
        ]
        unwanted = sorted({*self._known, *shadows, *_released()} - set(wanted) - self._left_alone)
        stale = [name for name in unwanted if self._is_ours(name)]
        after = {name: {_digest(data)} for name, data in wanted.items()}
        manifest = Change("write", MANIFEST, _manifest(after))
        if not (differing or in_the_way or stale):
            self.changes = settings + [manifest] * (self._read(MANIFEST) != manifest.data)
            return
        during = {n: self._known.get(n, set()) | after.get(n, set()) for n in (*after, *stale)}
        entry = [self._keep(name) for name in in_the_way if "/" not in name]
        self.changes = [
            Change("write", MANIFEST, _manifest(during)),
            *entry,
            Change("write", "code.py", PLACEHOLDER),
            *(self._keep(name) for name in in_the_way if "/" in name),
            *(Change("remove", name) for name in stale),
            *(Change("write", name, wanted[name]) for name in differing if name != "code.py"),
            *settings,
            manifest,
            Change("write", "code.py", wanted["code.py"]),
        ]
