"""The player's choices, and the settings that override them."""

from __future__ import annotations

import os

from micropython import const

from minesweeper.levels import MODES
from minesweeper.records.book import (
    BACKLIGHT,
    CUSTOM_SIZE,
    LAST_LEVEL,
    LESSONS_DONE,
    LOGIC,
    OPTIONS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.controls import Controls
    from minesweeper.interfaces import Option, Settings
    from minesweeper.records.book import RecordBook

# Each switch's stored bit, which is set when the switch differs from its default.
_BITS: dict[Option, int] = {"NO_GUESS": 1, "WRAP": 2, "COLOR_BLIND": 4, "DARK": 8, "MUTE": 16}
_BITS.update({"FLAG_CHORD": 32, "JUMP": 64, "QUESTION_MARKS": 128})
_ON_BY_DEFAULT = const(1 | 32)


class Options:
    """A setting wins at start-up, but is never stored."""

    def __init__(self, settings: Settings, book: RecordBook) -> None:
        self.idle_ms = settings["IDLE_MINUTES"] * 60_000
        self._book = book
        self._seed = settings.get("SEED")
        self._on = self._stored()
        stored = (book.numbers(LOGIC) or (0,))[0]
        self.logic = settings.get("LOGIC") or (
            MODES[stored] if 1 < stored < len(MODES) else "standard"
        )
        for name, bit in _BITS.items():
            if settings.get(name) is not None:
                self._on = self._on | bit if settings.get(name) else self._on & ~bit

    def is_on(self, name: Option) -> bool:
        """Whether a switch is on."""
        return bool(self._on & _BITS[name])

    def toggle(self, name: Option) -> None:
        """Change a switch, and store that one alone: the others may come from settings."""
        bit = _BITS[name]
        self._on ^= bit
        self._book.put_numbers(OPTIONS, (self._stored() & ~bit | self._on & bit) ^ _ON_BY_DEFAULT)

    def mode(self) -> int:
        """The kind of board to deal: an index into `levels.MODES`."""
        return self.is_on("NO_GUESS") and (MODES.index(self.logic) if self.logic in MODES else 1)

    def choose_logic(self, logic: str) -> None:
        """Change the grade of no-guess boards."""
        self.logic = logic
        self._book.put_numbers(LOGIC, self.mode())

    def backlight(self) -> int:
        """Its level, in per cent."""
        return min(100, max(5, (self._book.numbers(BACKLIGHT) or (100,))[0]))

    def choose_backlight(self, percent: int) -> None:
        """Remember it."""
        self._book.put_numbers(BACKLIGHT, percent)

    def lessons_done(self) -> int:
        """A bit for each."""
        return (self._book.numbers(LESSONS_DONE) or (0,))[0]

    def finish_lesson(self, number: int) -> None:
        """Remember it for the list."""
        self._book.put_numbers(LESSONS_DONE, self.lessons_done() | 1 << number, urgent=True)

    def calibrate(
        self, controls: Controls, stick: tuple[int, ...] = (), touch: tuple[int, ...] = ()
    ) -> bool:
        """Calibrate the controls, and store what is given. False if a setting overrides that."""
        from minesweeper.calibration import calibrate

        return calibrate(controls, self._book, stick, touch)

    def next_seed(self, noise: int) -> int:
        """The settings' seed for the first game, and then random ones."""
        seed, self._seed = self._seed, None
        return int.from_bytes(os.urandom(4), "big") ^ noise if seed is None else seed

    def last_level(self) -> int:
        """The level of the last new game, or -1."""
        return (self._book.numbers(LAST_LEVEL) or (-1,))[0]

    def choose_level(self, level: int) -> None:
        """Remember it for the menu."""
        self._book.put_numbers(LAST_LEVEL, level)

    def custom_size(self) -> tuple[int, ...]:
        """Custom's last rows, columns and mines, or nothing."""
        return self._book.numbers(CUSTOM_SIZE)

    def choose_custom_size(self, rows: int, cols: int, mines: int) -> None:
        """Remember it for the Custom page."""
        self._book.put_numbers(CUSTOM_SIZE, rows, cols, mines)

    def _stored(self) -> int:
        return (self._book.numbers(OPTIONS) or (0,))[0] ^ _ON_BY_DEFAULT
