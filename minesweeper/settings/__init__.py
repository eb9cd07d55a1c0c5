"""The maker's settings, read as people really type them, and checked."""

from __future__ import annotations

import errno
import os

from minesweeper.report import SetupError
from minesweeper.settings.entries import MAX_BYTES, PREFIX, Entry, entries, plain_lines, unquoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.settings.kinds import Kind

# A zip names its rig in this file, as it must not bring a settings.toml.
PRESET = "minesweeper/preset.toml"


class Choices:
    """The good `values`, without their prefix, and a line for each of the `problems`.

    `remarks` tell of what may be meant for the game, but is not used. They do not stop it.
    The firmware's own reader is not used: it refuses or misreads much of what Notepad saves.
    """

    def __init__(self, keys: dict[str, Kind]) -> None:
        self._keys = keys
        self.values: dict[str, object] = {}
        self.problems: list[str] = []
        self.remarks: list[str] = []

    def read_file(self, path: str) -> None:
        """Take the game's keys from a file, if it exists."""
        data = b""
        try:
            with open(path, "rb") as file:
                while len(data) <= MAX_BYTES and (more := file.read(1024)):
                    data += more
        except OSError as error:
            if error.errno != errno.ENOENT:
                self.problems.append(f"settings.toml cannot be read ({error}); save it again")
        self.read_bytes(data)
        if _exists(path + ".txt"):  # Notepad adds this ending, and Windows hides it.
            self.remarks.append("settings.toml.txt is not read; rename it to settings.toml")

    def read_bytes(self, data: bytes) -> None:
        """Take the game's keys from the content of a settings file."""
        if len(data) > MAX_BYTES:
            self.problems.append(f"settings.toml is over {MAX_BYTES} bytes; shorten it")
            return
        seen: dict[str, object] = {}
        unprefixed = []
        for entry in entries(plain_lines(data)):
            name, key = entry.name, None
            if name in self._keys and entry.text is not None and not entry.in_table:
                unprefixed.append(name)
            elif name.startswith("MI") or "SWEEPER" in name[:12]:
                key = self.take(name, entry.text and unquoted(entry.text.strip().rstrip(";")))
            if not name.startswith(PREFIX):
                self._look_inside(entry)
            if key and seen.setdefault(key, self.values[key]) != self.values[key]:
                self.problems.append(f"{name} is set twice, to different values; delete one line")
        if unprefixed:
            self.remarks.append(
                f"ignoring {', '.join(unprefixed)}; the game's keys need {PREFIX} in front"
            )

    def take(self, name: str, text: str | None) -> str | None:
        """Check one setting, and return its key if it was good."""
        key = name[len(PREFIX) :] if name.startswith(PREFIX) else ""
        try:
            if key == "LEVELS" and text is None:
                raise ValueError(key)
            value = text or ""
            self.values[key] = self._keys[key].convert(value if key == "LEVELS" else value.lower())
        except SetupError as error:
            self.problems.append(str(error))
            return None
        except (KeyError, ValueError):
            from minesweeper.settings.advice import advise

            self.problems.extend(advise(self._keys, name, key, text))
            return None
        return key

    def _look_inside(self, entry: Entry) -> None:
        text = entry.name + " " + entry.bare.split("{")[0].upper()
        if PREFIX in text:
            from minesweeper.settings.advice import stray_keys

            for name in stray_keys(self._keys, text):
                self.remarks.append(f"ignoring {name}; it must start a line of its own")


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True
