"""The maker's settings, read as people really type them, and checked."""

from __future__ import annotations

import errno

from minesweeper.settings.keys import PREFIX, convert
from minesweeper.settings.text import MAX_BYTES, assignments


class Choices:
    """The good `values`, without their prefix, and a line for each of the `problems`.

    The firmware's own reader is not used: it refuses or misreads much of what Notepad saves.
    """

    def __init__(self) -> None:
        self.values: dict[str, object] = {}
        self.problems: list[str] = []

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

    def read_bytes(self, data: bytes) -> None:
        """Take the game's keys from the content of a settings file."""
        if len(data) > MAX_BYTES:
            self.problems.append(f"settings.toml is over {MAX_BYTES} bytes; shorten it")
            return
        seen: dict[str, object] = {}
        for name, text in assignments(data):
            key = self.take(name, text)
            if key and seen.setdefault(key, self.values[key]) != self.values[key]:
                self.problems.append(f"{name} is set twice, to different values; delete one line")

    def take(self, name: str, text: str | None) -> str | None:
        """Check one setting, and return its key if it was good."""
        key = name[len(PREFIX) :] if name.startswith(PREFIX) else ""
        try:
            self.values[key] = convert(key, text)
        except (KeyError, ValueError):
            from minesweeper.settings.advice import advise

            self.problems.extend(advise(name, key, text))
            return None
        return key
