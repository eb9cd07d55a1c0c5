"""A code.py that plays by itself in a heap that ballast has cut. memory_table.py sets the plan."""

from __future__ import annotations

import gc
import sys
import time
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Presses = Iterator[int]

HEAP, GAMES, LARGEST_CUSTOM, ERASING_NVM = 126_000, 100, False, False

_DOWN, _REVEAL, _FLAG, _RESET, _HINT, _POINT, _BACK = 2, 5, 6, 7, 8, 9, 12
_REPEAT = 0x10
_LEVELS = ("Beginner", "Expert", "Intermediate", "Custom", "Expert", "Beginner", "Beginner")
_CUSTOM = (36, 30, 150) if LARGEST_CUSTOM else (12, 12, 20)
_TOURS = (
    ("High scores", "Expert"),
    ("Options", "Dark theme"),
    ("How to play", None, None),
    ("Board code", "Play"),
    ("Diagnostics", "Stick and buttons"),
    ("Diagnostics", "Colours", None, None),
    ("Options", "Dark theme"),
    ("Diagnostics", "Test grid"),
    ("High scores", "Clear records"),
    ("Options", "No guessing"),
)


class Player:
    """Stands in for `time` in main.py, and so presses a button whenever the real loop would nap."""

    def __init__(self, app: Any) -> None:
        self.app = app
        self._presses = self._soak()
        app.context.traits.guard_ms = 0
        for view in app.views:
            if hasattr(view, "display"):
                view.display.refresh = lambda: None  # Most of the time, and none of the heap.

    def sleep(self, seconds: float) -> None:
        self.app.queue.put(next(self._presses))

    def fingerprint(self) -> int:
        """Of the game under way, or 0."""
        for screen in self.app.navigator._stack:
            if hasattr(screen, "game") and screen.game.state == "playing":
                return crc32(screen.cells)
        return 0

    def _point(self, place: int, action: int) -> Presses:
        yield _POINT | place << 8
        yield action

    def _choose(self, label: str | None, action: int = _REVEAL) -> Presses:
        labels = [row[0] for row in self.app.screen.rows] if label else []
        yield from self._point(labels.index(label), action) if label else (action,)

    def _home(self) -> Presses:
        while not getattr(self.app.screen, "is_home", False):
            yield _BACK

    def _game(self, number: int) -> Presses:
        board = self.app.screen
        yield from self._point(number * 37 % len(board.cells), _REVEAL)
        for _ in range(1 + number % 4):
            if not board.game.over:
                yield _HINT
                if board.marks:
                    yield _FLAG if board.cells[board.cursor] & 0x80 else _REVEAL
        if number % 3 < 2 and not board.game.over:
            yield _RESET
            if number % 3:
                yield from self._choose("Hint")
            else:
                del board
                yield from self._choose("Menu")
                yield from self._choose("Continue")
        game = self.app.screen.game
        to_win = game.rows == 9 and number % 4 < 2
        for index in range(len(game.cells)):
            if not game.over and game.cells[index] & 0xE0 == (0 if to_win else 0x80):
                yield from self._point(index, _REVEAL)
        if ERASING_NVM:
            self.app.context.scores.hurry()  # As a minute's wait would.
            yield _HINT

    def _start(self, level: str, custom: tuple[int, int, int]) -> Presses:
        yield from self._choose(level)
        if level == "Custom":
            self.app.screen._size[:] = list(custom)
            yield from self._choose("Play")

    def _soak(self) -> Presses:
        """Two games at each level, then back through the results and a page to the menu."""
        print("soak: found", self.fingerprint())
        while self.app.screen.title in ("Paused", "Low memory"):  # After a fresh start.
            print("soak: done")
            time.sleep(60)
        yield from self._home()
        yield from self._start("Custom", (2, 2, 1))
        yield _REVEAL
        print("soak: saw", self.app.screen.title)
        for tour in _TOURS:
            yield from self._home()
            for label in tour:
                yield from self._choose(label)
        yield from self._home()
        self.app._idle_ms = self.app.context.options.idle_ms - 1
        time.sleep(0.002)
        yield _DOWN | _REPEAT  # Which wakes nothing.
        print("soak: saw", self.app.screen.title)
        for number in range(0, GAMES, 2):
            yield from self._home()
            yield from self._start(_LEVELS[number // 2 % 7], _CUSTOM)
            yield from self._game(number)
            yield _RESET
            yield from self._game(number + 1)
            yield _REVEAL
            yield from self._home()
            gc.collect()
            print("soak: games", number + 2, gc.mem_free())  # type: ignore[attr-defined]
            for label in _TOURS[number // 2 % len(_TOURS)]:
                yield from self._choose(label)
        while True:
            print("soak: done")
            time.sleep(60)


class ErasingStore:
    """Stands in for flash_log.py, with a SAMD51's 8 kB and layout."""

    nvm = bytearray(b"\xff") * 8192 if ERASING_NVM else bytearray()

    @staticmethod
    def FlashLog(*_: object) -> object:  # noqa: N802
        from minesweeper.records.flash_slots import FlashSlots

        return FlashSlots(ErasingStore.nvm, [(0, 8192)])


def play(app: Any) -> None:
    player = main.time = Player(app)  # type: ignore[assignment]
    try:
        _play(app)
    finally:
        print("soak: left", player.fingerprint())


if ERASING_NVM:
    sys.modules["minesweeper.records.flash_log"] = ErasingStore  # type: ignore[assignment]
gc.collect()
_ballast = bytearray(max(0, gc.mem_free() - HEAP))  # type: ignore[attr-defined]

from minesweeper import main  # noqa: E402

_play, main._play = main._play, play
main.run()
