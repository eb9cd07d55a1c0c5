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

HEAP, GAMES, ERASING_NVM, COACHED = 140_000, 50, False, True

# This file has paid for names and their tables that the game would have to. With so much less,
# the `ready` line gives no more free bytes than under a plain code.py in a heap of HEAP.
_PREPAID = 3_000
_UP, _DOWN, _RIGHT, _REVEAL, _FLAG, _RESET, _HINT, _POINT, _BACK = 1, 2, 4, 5, 6, 7, 8, 9, 12
_REPEAT, _GHOST, _UNDO, _TRICKY, _LESSON_COUNT = 0x10, 5, 5, 3, 10
_LEVELS = ("Beginner", "Expert", "Intermediate", "Custom", "Standard", "Beginner", "Expert")
_CUSTOM = (12, 12, 20)
_TOURS = (
    ("High scores", "Expert"),
    ("Options", "Dark theme"),
    ("How to play", "Controls and hints", None, None),
    ("Options", "No guessing"),
    ("Board code", "Play"),
    ("Diagnostics", "Stick and buttons"),
    ("Diagnostics", "Colours", None, None),
    ("Options", "Dark theme"),
    ("Options", "No guessing"),
    ("Diagnostics", "Test grid"),
    ("High scores", "Clear records"),
    ("Options", "Logic"),
)


def _first_bare_mine(game: Any) -> int:
    return next(cell for cell in range(len(game.cells)) if game.cells[cell] & 0xE0 == 0x80)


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
        app = self.app  # Nothing here may keep a screen, or its code would stay too.
        yield from self._point(number * 37 % len(app.screen.cells), _REVEAL)
        for _ in range(1 + number % 4):
            if not app.screen.game.over:
                yield _HINT
                if number % 2 and app.screen.marks:
                    yield from self._ask_why()
                if app.screen.marks:
                    yield _FLAG if app.screen.cells[app.screen.cursor] & 0x80 else _REVEAL
        if number % 3 < 2 and not app.screen.game.over:
            yield _RESET
            if number % 3:
                yield from self._choose("Hint")
            else:
                yield from self._choose("Menu")
                yield from self._choose("Continue")
        to_win = app.screen.game.rows == 9 and number % 4 < 2
        for index in range(len(app.screen.game.cells)):
            if not app.screen.game.over and app.screen.game.cells[index] & 0xE0 == (
                0 if to_win else 0x80
            ):
                yield from self._point(index, _REVEAL)
        if ERASING_NVM:
            app.context.scores.hurry()  # As a minute's wait would.
            yield _HINT

    def _ask_why(self) -> Presses:
        """Ask again, then about a ghost if there is one, and then for a safe cell."""
        yield _HINT
        marks = self.app.screen.marks
        for ghost in [cell for cell in marks if marks[cell] == _GHOST][:1]:
            yield from self._point(ghost, _REVEAL)
            yield _HINT

    def _lessons(self) -> Presses:
        """Each with a wrong move, and then again on a fresh position."""
        yield from self._choose("How to play")
        for number in range(_LESSON_COUNT):
            print("soak: lesson", number + 1)
            yield from self._point(number, _REVEAL)
            for choice in ("Try it", "Fresh position"):
                yield from self._choose(choice)
                cells = self.app.screen.cells
                for mine in [place for place, cell in enumerate(cells) if cell & 0xA0 == 0x80][:1]:
                    yield from self._point(mine, _REVEAL)
                for cell in self.app.screen._targets:
                    yield from self._make(cell)
                yield _RESET
            yield from self._choose("All lessons")
        print("soak: lessons", sum(row[1] == "done" for row in self.app.screen.rows))

    def _make(self, cell: int) -> Presses:
        """The move on a cell that the lesson wants."""
        app = self.app
        if app.screen.state == "won" or app.screen.cells[cell] & 0x40:
            return
        if app.screen.name != "Chords":
            yield from self._point(cell, _FLAG if app.screen.name == "Flags" else _REVEAL)
            return
        for near in (cell + step for step in app.screen.game.grid.steps(cell)):
            if app.screen.state != "won" and app.screen.cells[near] & 0x40:
                yield from self._point(near, _REVEAL)

    def _tricky_game(self) -> Presses:
        """Lost, undone, and then won by hints without a flag."""
        yield from self._home()
        while self.app.context.options.mode() != _TRICKY:
            yield from self._choose("Options")
            yield from self._choose("Logic" if self.app.option("NO_GUESS") else "No guessing")
            yield from self._home()
        yield from self._choose("Expert")
        yield _REVEAL
        game = self.app.screen.game
        yield from self._point(_first_bare_mine(game), _REVEAL)
        yield _REVEAL
        self.app.navigator.back(_UNDO)
        yield _POINT
        while not game.over:
            yield _HINT
            if not game.cells[self.app.screen.cursor] & 0x80:
                flags = game.mines - game.mines_left
                yield _REVEAL
        print("soak: by hints", game.logic, game.state, flags, "flags")
        yield _REVEAL

    def _review(self) -> Presses:
        """An Expert game that is lost near its end, and then each step of it."""
        yield from self._home()
        yield from self._choose("Expert")
        yield _REVEAL
        game = self.app.screen.game
        for number in range(1000):
            if game.safe_left > 12:
                yield from self._sweep(game, number)
        yield from self._point(_first_bare_mine(game), _REVEAL)
        del game
        yield _REVEAL
        yield from self._choose("Review")
        print("soak: summary", *(row[1] for row in self.app.screen.rows[:5]))
        yield from self._choose("Step through")
        steps = moments = 0
        while not self.app.screen.game.over:
            yield _RIGHT
            steps += 1
            if steps % 50 == 0:
                print("soak: step", steps)
        while self.app.screen.game.state != "ready":
            yield _UP
            moments += 1
            print("soak:", self.app.screen.note)
        print("soak: reviewed", steps, "moves", moments - 1, "moments")
        yield _DOWN
        yield _FLAG
        yield from self._choose("Play on from here")
        yield _HINT

    def _sweep(self, game: Any, number: int) -> Presses:
        """What single numbers prove, or else what a hint names; and at times a slip or a guess."""
        cells, before = game.cells, game.safe_left + game.mines_left
        for cell in range(len(cells)):
            if 0x40 < cells[cell] < 0x49 and game.safe_left > 12:
                near = [cell + step for step in game.grid.steps(cell)]
                bare = [cells[each] & 0x80 for each in near if not cells[each] & 0x60]
                for each in near if len(set(bare)) == 1 else ():
                    if not cells[each] & 0x60 and game.safe_left > 12:
                        yield from self._point(each, _FLAG if bare[0] else _REVEAL)
        if number % 3 == 1:
            cell = next(cell for cell in range(len(cells)) if cells[cell] < 9)
            for action in (_FLAG, _FLAG, _REVEAL):
                yield from self._point(cell, action)
        elif before == game.safe_left + game.mines_left:
            yield _HINT
            if self.app.screen.marks:
                yield _FLAG if cells[self.app.screen.cursor] & 0x80 else _REVEAL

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
        for tour in _TOURS[:-1]:
            yield from self._home()
            for label in tour:
                yield from self._choose(label)
        yield from self._home()
        self.app._idle_ms = self.app.context.options.idle_ms - 1
        time.sleep(0.002)
        yield _DOWN | _REPEAT  # Which wakes nothing.
        print("soak: saw", self.app.screen.title)
        yield from self._home()
        if COACHED:
            yield from self._lessons()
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
        if COACHED:
            yield from self._tricky_game()
            yield from self._review()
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
_ballast = bytearray(max(0, gc.mem_free() - HEAP + _PREPAID))  # type: ignore[attr-defined]

from minesweeper import main  # noqa: E402

_play, main._play = main._play, play
main.run()
