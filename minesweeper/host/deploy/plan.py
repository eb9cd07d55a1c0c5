"""Works out the changes that a drive needs, in an order that is safe to stop at any point."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from minesweeper.host.deploy import contents, libraries, ownership, trim
from minesweeper.host.deploy.contents import Files
from minesweeper.host.deploy.drives import MANIFEST, ZIP_MANIFEST
from minesweeper.host.deploy.litter import litter
from minesweeper.host.deploy.ownership import PLACEHOLDER, Survey, digest
from minesweeper.host.deploy.rig_line import with_rig
from minesweeper.host.deploy.target import FOLDER, Target, identify
from minesweeper.report import SetupError
from minesweeper.rig.keys import KEYS
from minesweeper.settings import PRESET, Choices
from minesweeper.settings.entries import MAX_BYTES

SETTINGS_COPY = "settings.toml.minesweeper-old"  # Is there only while they are being rewritten.
_TIGHT = "other rigs' libraries are left out for want of room; deploy again if you change the rig"
_RUN_INSTEAD = ("code.txt", "boot.txt")  # The firmware prefers these to ours.
_STARTS_THE_GAME = re.compile(rb"(?m)^[ \t]*(from|import)[ \t]+minesweeper\b")


@dataclass(frozen=True)
class Change:
    """One step: "write" `data`, "remove", or "keep" under `new_path`."""

    verb: str
    path: str
    data: bytes = b""
    new_path: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.path}" + (f" as {self.new_path}" if self.new_path else "")


class Plan:
    """The `changes`, and `remarks` on what they leave alone or set aside."""

    def __init__(
        self, target: Target, rig: str | None, compiled: bool, trimmed: bool, is_tight: bool = False
    ) -> None:
        """A drive that `is_tight` gets all of the game, but only its own rig's libraries."""
        self.changes: list[Change] = []
        self._target = target
        self._survey = Survey(target)
        self.remarks = [
            f"{name} is damaged, so no old file will be removed" for name in self._survey.damaged
        ]
        self._major, board = identify(target)
        self._left_alone: set[str] = set()
        self._set_aside: list[str] = []
        self._starter = self._own_starter()
        settings, settings_changes = self._settings(rig)
        needs = trim.needs_of(settings, board, bool(self._starter))
        names = sorted({*needs.libraries, *(() if trimmed or is_tight else contents.LIBRARIES)})
        wanted = self._libraries(names, compiled) | contents.game(
            compiled, needs if trimmed else None
        )
        wanted = {name: wanted[name] for name in wanted if not self._keeps_own_sheet(name)}
        wanted["boot.py"] = contents.top_level("boot.py")
        if trimmed or is_tight:
            self.remarks.append(trim.REMARK if trimmed else _TIGHT)
        self._plan_files(wanted, settings_changes)

    def _own_starter(self) -> str:
        """The maker's code.py or main.py, if it is what runs and it starts the game."""
        for name in ("code.py", "main.py"):
            data = self._survey.read(name)
            if data is not None:
                ours = self._survey.is_ours(name) or data == contents.top_level("code.py")
                if ours or not _STARTS_THE_GAME.search(data):
                    return ""
                self.remarks.append(f"your {name} starts the game, and stays as it is")
                return name
        return ""

    def _libraries(self, names: list[str], compiled: bool) -> Files:
        wanted: Files = {}
        for name in names:
            ours = contents.library(name)
            ours = contents.compiled(ours) if compiled else ours
            # The board looks in the drive's top folder before it looks in lib/.
            usable = [self._keeps_own(folder, name) for folder in ("", "lib/")]
            if not any(usable):
                wanted.update(ours)
        return wanted

    def _keeps_own(self, folder: str, name: str) -> bool:
        """Whether the maker has a library here that will do. One that will not is set aside."""
        paths = libraries.modules_of(self._target, folder, name)
        if all(map(self._survey.is_ours, paths)):
            return False
        modules = {path: self._survey.read(path) or b"" for path in paths}
        fault = libraries.fault(name, modules, self._major)
        if any(map(self._survey.may_be_torn, paths)):
            fault = "may be from a copy that was cut short"
        if not fault:
            self._left_alone.update(paths)
            self.remarks.append(f"your own {folder}{name} stays as it is")
            return True
        self.remarks.append(f"your own {folder}{name} {fault}, so it is set aside")
        self._set_aside += sorted({folder + path[len(folder) :].split("/")[0] for path in paths})
        for path in paths:
            self._survey.forget(path)
        return False

    def _keeps_own_sheet(self, path: str) -> bool:
        """Whether this is a sprite sheet of the maker's that will do."""
        data = self._survey.read(path) if path.startswith("assets/") else None
        if data is None or self._survey.is_ours(path):
            return False
        import minesweeper.host.blinka  # noqa: F401  The sheets' sizes lie beside the drawing.
        from minesweeper.rig.sheet_check import fault_of

        fault = fault_of(io.BytesIO(data), PurePosixPath(path).stem)
        self.remarks.append(
            f"your own {path} {fault}, so it is set aside"
            if fault
            else f"your own {path} stays as it is"
        )
        return not fault

    def _settings(self, rig: str | None) -> tuple[bytes, list[Change]]:
        """What they will be, and the changes. They may hold the lines that reach the board."""
        there = self._survey.read("settings.toml", MAX_BYTES) or b""
        copy = self._survey.read(SETTINGS_COPY, MAX_BYTES)
        before = there if copy is None else copy
        after = before if before.strip() else contents.top_level("settings.toml")
        if not (rig or _rig_in(after)):
            rig = _rig_in(self._survey.read(PRESET) or b"")  # That file is about to go.
        after = with_rig(after, rig) if rig else after
        changes = [Change("write", "settings.toml", after)] * (after != there)
        if changes and copy is None and before.strip() and not self._target.writes_whole:
            changes.insert(0, Change("write", SETTINGS_COPY, before))
            copy = before
        return after, changes + [Change("remove", SETTINGS_COPY)] * (copy is not None)

    def _keep(self, name: str) -> Change:
        path = PurePosixPath(name)
        marks = ("" if number == 1 else f"_{number}" for number in count(1))
        names = (str(path.with_stem(f"{path.stem}_before_minesweeper{mark}")) for mark in marks)
        return Change("keep", name, new_path=next(n for n in names if self._target.size(n) is None))

    def _stale(self, wanted: Files, shadows: list[str]) -> list[str]:
        """The game's own files that this deploy has no use for."""
        survey, released = self._survey, ownership.released()
        compiled = [name.removesuffix("py") + "mpy" for name in contents.sources()]
        twins = [name.removesuffix("mpy") + "py" for name in wanted if name.endswith(".mpy")]
        ever = {*survey.known, *released, *contents.package(), *shadows, *compiled, *twins}
        unwanted = {*ever, ZIP_MANIFEST, "code.txt"} - set(wanted) - self._left_alone
        stale = sorted(filter(survey.is_ours, unwanted))
        for name in sorted(unwanted.intersection(released).difference(stale, shadows)):
            is_source = name.startswith("minesweeper/") and name.endswith(".py")
            if is_source and survey.read(name) is not None:
                self.remarks.append(f"your edited {name} stays, but the game no longer loads it")
        return stale

    def _plan_files(self, wanted: Files, settings: list[Change]) -> None:
        survey = self._survey
        for folder in {name.split("/")[0] for name in wanted if "/" in name}:
            if self._target.size(folder) not in (None, FOLDER):
                raise SetupError(f"{folder} on {self._target} is a file, not a folder; rename it")
        if self._starter:  # The firmware prefers code.txt, so the maker's file is never touched.
            gate, opening = "code.txt", Change("remove", "code.txt")
        else:
            wanted["code.py"] = contents.top_level("code.py")
            gate, opening = "code.py", Change("write", "code.py", wanted["code.py"])
        differing = [name for name in wanted if survey.read(name) != wanted[name]]
        # A board would load a source file in place of the compiled one beside it.
        shadows = [name for name in contents.sources() if name not in wanted]
        in_the_way = self._set_aside + [
            name
            for name in (*differing, *shadows, *_RUN_INSTEAD)
            if self._target.size(name) is not None
            and not survey.is_ours(name)
            and not any(map(name.startswith, self._set_aside))
        ]
        stale = self._stale(wanted, shadows)
        tidying = [Change("remove", name) for name in litter(self._target, (*wanted, *stale))]
        after = {name: {digest(data)} for name, data in wanted.items()}
        manifest = Change("write", MANIFEST, ownership.manifest(after))
        if not (differing or in_the_way or stale):
            self.changes = tidying + settings
            self.changes += [manifest] * (survey.read(MANIFEST) != manifest.data)
            return
        during = {n: survey.known.get(n, set()) | after.get(n, set()) for n in (*after, *stale)}
        listing = [Change("write", MANIFEST, ownership.manifest(during))]
        stopping = [self._keep(name) for name in in_the_way if "/" not in name]
        stopping.append(Change("write", gate, PLACEHOLDER))
        self.changes = [
            *tidying,
            # Any write restarts a game that was stopped for the update.
            *(stopping + listing if self._target.needs_heap else listing + stopping),
            *(self._keep(name) for name in in_the_way if "/" in name),
            *(Change("remove", name) for name in stale if name not in (gate, PRESET)),
            *(Change("write", name, wanted[name]) for name in differing if name != gate),
            *settings,
            *[Change("remove", PRESET)] * (PRESET in stale),
            manifest,
            opening,
        ]


def _rig_in(settings: bytes) -> str | None:
    choices = Choices(KEYS)
    choices.read_bytes(settings)
    return str(choices.values["RIG"]) if "RIG" in choices.values else None
