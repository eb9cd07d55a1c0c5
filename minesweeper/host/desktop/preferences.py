"""The window's own settings, and what the player has chosen on its page."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from minesweeper.host import files, places
from minesweeper.host.desktop.bindings import KEY_SETTINGS, Bindings
from minesweeper.report import say
from minesweeper.settings import Choices
from minesweeper.settings.entries import PREFIX
from minesweeper.settings.kinds import OnOrOff

if TYPE_CHECKING:
    from pathlib import Path

    from minesweeper.settings.kinds import Kind

_AUTO_PAUSE = "WINDOW_AUTO_PAUSE"
WINDOW_KEYS: dict[str, Kind] = {_AUTO_PAUSE: OnOrOff(), **KEY_SETTINGS}


def _file() -> Path:
    return places.window_file().with_suffix(".toml")


class Preferences:
    """As with the game's options, a setting wins at start-up, but is never stored."""

    def __init__(self, settings: Mapping[str, object]) -> None:
        self.bindings = Bindings(settings)
        stored = Choices(WINDOW_KEYS)
        if _file().is_file():
            stored.read_file(str(_file()))
        if stored.problems:
            say(f"the window has its usual options, as {_file()} is damaged")
        self.auto_pause = bool(settings.get(_AUTO_PAUSE, stored.values.get(_AUTO_PAUSE)))

    def toggle_auto_pause(self) -> None:
        """Whether losing the focus pauses a game."""
        self.auto_pause = not self.auto_pause
        try:
            _file().parent.mkdir(parents=True, exist_ok=True)
            files.replace(_file(), f"{PREFIX}{_AUTO_PAUSE} = {self.auto_pause:d}\n".encode())
        except OSError as error:
            say(f"cannot remember the window's options: {error}")
