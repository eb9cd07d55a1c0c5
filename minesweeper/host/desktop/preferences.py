"""The window's own settings, and the file that keeps what the player has chosen for it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from minesweeper.host import files, places
from minesweeper.host.desktop.bindings import KEY_SETTINGS, Bindings
from minesweeper.report import SetupError, say
from minesweeper.settings import Choices
from minesweeper.settings.entries import PREFIX
from minesweeper.settings.kinds import OnOrOff

if TYPE_CHECKING:
    from minesweeper.settings.kinds import Kind

Size = tuple[int, int]

_AUTO_PAUSE, _SIZE = "WINDOW_AUTO_PAUSE", "WINDOW_SIZE"
WINDOW_KEYS: dict[str, Kind] = {_AUTO_PAUSE: OnOrOff(), **KEY_SETTINGS}


class _SizeKind:
    def convert(self, text: str) -> Size:
        if not (found := re.fullmatch(r"([1-9]\d{1,4})x([1-9]\d{1,4})", text.strip())):
            raise ValueError("it does not hold a size")
        return int(found[1]), int(found[2])

    def allowed(self) -> str:
        return 'a size such as "800x600"'


def _stored() -> Choices:
    stored = Choices(WINDOW_KEYS | {_SIZE: _SizeKind()})
    if places.window_file().is_file():
        stored.read_file(str(places.window_file()))
    return stored


def _store(key: str, value: object) -> bool:
    """Change one line. The other is read again, as another window may have changed it."""
    values = _stored().values | {key: value}
    text = f"{PREFIX}{_AUTO_PAUSE} = {bool(values.get(_AUTO_PAUSE)):d}\n"
    if isinstance(size := values.get(_SIZE), tuple):
        text += f'{PREFIX}{_SIZE} = "{size[0]}x{size[1]}"\n'
    try:
        places.window_file().parent.mkdir(parents=True, exist_ok=True)
        files.replace(places.window_file(), text.encode())
    except OSError as error:
        say(f"cannot remember the window's options: {error}")
        return False
    return True


def remember_size(size: Size | None) -> bool:
    """For the next window, which with None fits each board. False if it could not be stored."""
    return _store(_SIZE, size)


def _take_in_old_size() -> Size | None:
    """Earlier releases kept the size in a file of its own."""
    path, size = places.window_file().with_suffix(".txt"), None
    try:
        if path.is_file():
            size = _SizeKind().convert(files.read_limited(path, 100, "a size").decode())
            if remember_size(size):
                path.unlink()
    except (OSError, ValueError, SetupError) as error:
        say(f"cannot take the window's size from {path}: {error}")
    return size


class Preferences:
    """As with the game's options, a setting wins at start-up, but is never stored."""

    def __init__(self, settings: Mapping[str, object]) -> None:
        self.bindings = Bindings(settings)
        stored = _stored()
        if stored.problems:
            say(f"the window has its usual options, as {places.window_file()} is damaged")
        self.auto_pause = bool(settings.get(_AUTO_PAUSE, stored.values.get(_AUTO_PAUSE)))
        self.size = _take_in_old_size() or cast("Size | None", stored.values.get(_SIZE))

    def toggle_auto_pause(self) -> None:
        """Whether losing the focus pauses a game."""
        self.auto_pause = not self.auto_pause
        _store(_AUTO_PAUSE, self.auto_pause)
