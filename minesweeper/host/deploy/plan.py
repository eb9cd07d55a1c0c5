"""Works out the changes that a drive needs, in an order that is safe to stop at any point."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from minesweeper.host.deploy import (
    contents,
    edits,
    language_choice,
    launcher,
    libraries,
    ownership,
    spare,
    trim,
)
from minesweeper.host.deploy.contents import Files
from minesweeper.host.deploy.drives import MANIFEST, ZIP_MANIFEST
from minesweeper.host.deploy.litter import litter
from minesweeper.host.deploy.options import Options
from minesweeper.host.deploy.ownership import PLACEHOLDER, Survey, digest
from minesweeper.host.deploy.rig_line import with_rig
from minesweeper.host.deploy.target import FOLDER, Target, identify, walk
from minesweeper.host.settings import on_a_board
from minesweeper.report import SetupError
from minesweeper.settings import PRESET
from minesweeper.settings.entries import MAX_BYTES

# This copy of the settings is on the drive only while settings.toml is being rewritten.
SETTINGS_COPY = "settings.toml.minesweeper-old"
_TIGHT = "other rigs' libraries are left out for want of room; deploy again if you change the rig"
_TIGHT_BLIND = "there is no room for all libraries; if your rig lacks one, deploy again with --rig"
_FREES_THE_DRIVE = re.compile(rb"(?m)^[^#\n]*\b(disable_usb_drive|remount) *\(")
_STARTS_THE_GAME = re.compile(rb"(?m)^[ \t]*(from|import)[ \t]+minesweeper\b")


@dataclass(frozen=True)
class Change:
    """One step. The verb "write" stores `data`, "remove" deletes, and "keep" renames the file."""

    verb: str
    path: str
    data: bytes = b""
    new_path: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.path}" + (f" as {self.new_path}" if self.new_path else "")


class Plan:
    """Holds the `changes` to make, and `remarks` on the files that stay or are set aside."""

    def __init__(self, target: Target, options: Options, is_tight: bool = False) -> None:
        """A drive that `is_tight` gets all of the game, but only its own rig's libraries."""
        rig, compiled, trimmed = options.rig, not options.source, options.trim
        self.changes: list[Change] = []
        self._target = target
        self._survey = Survey(target)
        if self._survey.has_unlisted_version():
            raise SetupError(
                f"{target} has another version of the game with no list of its files, so deploy"
                " cannot tell them from yours; move the minesweeper and assets folders to your"
                " computer, deploy again, and copy back any file that you made. Nothing was changed"
            )
        self.remarks = [
            f"{name} is damaged, so no old file will be removed" for name in self._survey.damaged
        ]
        self._major, board = identify(target)
        self._left_alone: set[str] = set()
        self._set_aside: list[str] = []
        self._is_app = isinstance(target, launcher.AppFolder)
        self._starter = self._own_starter()
        self._edits, remarks = edits.judge(self._survey, self._starter)
        self.remarks += remarks
        makers = self._starter | self._edits
        # The settings hold the Wi-Fi password, and only --rig has to read them.
        is_blind = target.is_overheard and not rig and bool(target.size("settings.toml"))
        settings, settings_changes = (self._preset(), []) if is_blind else self._settings(rig)
        record = self._survey.read(language_choice.RECORD)
        language, remarks = language_choice.choose(options.language, compiled, settings, record)
        self.remarks += remarks
        needs = trim.needs_of(settings, board, bool(self._starter), makers)
        spares = () if trimmed else self._spare_libraries(is_tight, is_blind)
        wanted = self._libraries(sorted({*needs.libraries, *spares}), compiled) | contents.game(
            compiled, needs if trimmed else None, makers, language
        )
        wanted = {name: wanted[name] for name in wanted if not self._keeps_own_sheet(name)}
        if self._is_app:
            wanted |= {n: data for n, data in launcher.label().items() if not self._keeps_label(n)}
        elif not self._keeps_own_boot():
            wanted["boot.py"] = contents.top_level("boot.py")
        if is_blind and self._survey.is_ours(PRESET):
            wanted[PRESET] = settings
        if is_blind and target.size(SETTINGS_COPY) is not None:
            self.remarks.append("settings.toml may be cut short; deploy with --rig to restore it")
        if rig and target.is_overheard:
            self.remarks.append("--rig has fetched settings.toml, with its passwords, unencrypted")
        if trimmed or is_tight:
            self.remarks.append(trim.REMARK if trimmed else _TIGHT_BLIND if is_blind else _TIGHT)
        self._plan_files(wanted, settings_changes)

    def _own_starter(self) -> Files:
        """The maker's code.py or main.py, if the board runs it and it starts the game."""
        for name in ("code.py",) if self._is_app else ("code.py", "main.py"):
            data = self._survey.read(name)
            if data is not None:
                ours = self._survey.is_ours(name) or data == contents.top_level("code.py")
                if ours or not _starts_the_game(data):
                    return {}
                self.remarks.append(f"your {name} starts the game, and stays as it is")
                return {name: data}
        return {}

    def _keeps_label(self, name: str) -> bool:
        """Whether the maker has given the app another title or icon."""
        is_theirs = bool(self._survey.read(name)) and not self._survey.is_ours(name)
        self.remarks += [f"your own {name} stays as it is"] * is_theirs
        return is_theirs

    def _keeps_own_boot(self) -> bool:
        """Whether the maker's boot file is what lets the web workflow write to the drive."""
        name = "boot.txt" if self._target.size("boot.py") is None else "boot.py"
        data = self._survey.read(name) or b""
        if not _FREES_THE_DRIVE.search(data):
            return False
        remark = f"your {name} lets Wi-Fi write to the drive, and stays as it is"
        if not _starts_the_game(data):
            remark += "; for a spectator, add the lines of the game's boot.py to it"
        self.remarks.append(remark)
        return True

    def _preset(self) -> bytes:
        return self._survey.read(PRESET) or b""

    def _spare_libraries(self, is_tight: bool, is_blind: bool) -> tuple[str, ...]:
        """Besides the rig's own. Where the rig is not known, it may need any that is there."""
        if not is_tight:
            return contents.ALL_LIBRARIES if is_blind else contents.LIBRARIES
        there = (n for n in contents.ALL_LIBRARIES if libraries.modules_of(self._target, "lib/", n))
        return tuple(there) if is_blind else ()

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
        """Whether the maker has a usable copy of a library here. An unusable one is set aside."""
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
        """Whether this is the maker's own sprite sheet, and the game can use it."""
        data = self._survey.read(path) if path.startswith("assets/") else None
        if data is None or self._survey.is_ours(path):
            return False
        # The check takes the sheets' sizes from the drawing code, which needs Blinka.
        import minesweeper.host.blinka  # noqa: F401
        from minesweeper.rig.sheet_check import fault_of

        fault = fault_of(io.BytesIO(data), PurePosixPath(path).stem)
        self.remarks.append(
            f"your own {path} {fault}, so it is set aside"
            if fault
            else f"your own {path} stays as it is"
        )
        return not fault

    def _settings(self, rig: str | None) -> tuple[bytes, list[Change]]:
        """Return the new content of settings.toml, and the changes that write it.

        The file may hold the Wi-Fi settings by which deploy reaches the board. So where a write
        could be cut short, a copy of the file is made first.
        """
        there = self._survey.read("settings.toml", MAX_BYTES) or b""
        copy = self._survey.read(SETTINGS_COPY, MAX_BYTES)
        before = there if copy is None else copy
        after = before if before.strip() else contents.top_level("settings.toml")
        if not (rig or _rig_in(after)):
            rig = _rig_in(self._preset())  # The zip's preset will be removed.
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
        """List the game's own files that are no longer needed, and remark on edited ones."""
        survey = self._survey
        compiled = [name.removesuffix("py") + "mpy" for name in contents.sources()]
        twins = [name.removesuffix("mpy") + "py" for name in wanted if name.endswith(".mpy")]
        ever = {*survey.known, *contents.package(), *shadows, *compiled, *twins}
        unwanted = {*ever, ZIP_MANIFEST, "code.txt"} - set(wanted) - self._left_alone
        stale = sorted(filter(survey.is_ours, unwanted))
        listed = {re.sub(r"\.mpy$", ".py", name) for name in survey.known}
        for name in sorted(listed.difference(wanted, stale, shadows)):
            is_source = name.startswith("minesweeper/") and name.endswith(".py")
            if is_source and survey.read(name) is not None:
                self.remarks.append(f"your edited {name} stays, but the game no longer loads it")
        return stale

    def _spare(self, removed: list[str]) -> tuple[list[Change], list[Change]]:
        """The changes that clear the spare folder, and those that lay it down again."""
        files = spare.files()
        writes = [Change("write", path, files[path]) for path in files]
        if self._target.size(spare.RECORDS) == len(files[spare.RECORDS]):
            return [], writes[:1] * (self._target.size(spare.PADDING) is None)
        there = [path for path in walk(self._target, spare.HOME) if path not in removed]
        if set(there) <= set(files):
            return [Change("remove", path) for path in there], writes
        return [self._keep(spare.HOME)], writes

    def _plan_files(self, wanted: Files, settings: list[Change]) -> None:
        survey = self._survey
        for folder in {name.split("/")[0] for name in wanted if "/" in name}:
            if self._target.size(folder) not in (None, FOLDER):
                raise SetupError(f"{folder} on {self._target} is a file, not a folder; rename it")
        # The gate is the file that holds the placeholder during the copy. The firmware runs
        # code.txt first, so a maker's own starter is held back without being touched.
        if self._starter:
            gate, opening = "code.txt", Change("remove", "code.txt")
        else:
            wanted["code.py"] = contents.INTO_ITS_FOLDER * self._is_app + contents.top_level(
                "code.py"
            )
            gate, opening = "code.py", Change("write", "code.py", wanted["code.py"])
        differing = [name for name in wanted if survey.read(name) != wanted[name]]
        differing = [name for name in differing if name not in self._edits]
        # A board would load a source file in place of the compiled one beside it.
        shadows = [name for name in contents.sources() if name not in wanted]
        in_the_way = self._set_aside + [
            name
            for name in (*differing, *shadows, "code.txt")  # The firmware prefers that to code.py.
            if self._target.size(name) is not None
            and not (survey.is_ours(name) or name in self._edits)
            and not any(map(name.startswith, self._set_aside))
        ]
        stale = self._stale(wanted, shadows)
        littered = litter(self._target, (*wanted, *stale))
        tidying = [Change("remove", name) for name in littered]
        clearing, laying = self._spare(littered)
        after = {name: {digest(data)} for name, data in wanted.items()}
        manifest = Change("write", MANIFEST, ownership.manifest(after))
        if not (differing or in_the_way or stale or laying):
            self.changes = tidying + settings
            self.changes += [manifest] * (survey.read(MANIFEST) != manifest.data)
            return
        # These are still needed when the other stale files go, which makes room for the list.
        late = [name for name in stale if name in (gate, PRESET, ZIP_MANIFEST)]
        during = {n: survey.known.get(n, set()) | after.get(n, set()) for n in (*after, *late)}
        listing = Change("write", MANIFEST, ownership.manifest(during))
        self.changes = [
            *tidying,
            # The placeholder goes first. Any other write would restart the game, which would take
            # the memory that a copy over Wi-Fi needs.
            *(self._keep(name) for name in in_the_way if "/" not in name),
            Change("write", gate, PLACEHOLDER),
            # An edit is set aside before the new list could make it seem to suit this version.
            *(self._keep(name) for name in in_the_way if "/" in name),
            *(Change("remove", name) for name in stale if name not in late),
            *[listing] * (survey.read(MANIFEST) != listing.data),
            *[Change("remove", ZIP_MANIFEST)] * (ZIP_MANIFEST in stale),
            *clearing,
            *(Change("write", name, wanted[name]) for name in differing if name != gate),
            # The files above have filled the drive's gaps. Replacing those below makes new ones.
            *laying,
            *settings,
            *[Change("remove", PRESET)] * (PRESET in stale),
            manifest,
            opening,
        ]


def _starts_the_game(source: bytes) -> bool:
    """The pattern finds the usual import even in a file that has a syntax error."""
    packages = {name.partition(".")[0] for name in trim.imports_of(source)}
    return "minesweeper" in packages or bool(_STARTS_THE_GAME.search(source))


def _rig_in(settings: bytes) -> str:
    return str(on_a_board(settings).values.get("RIG", ""))
