"""The player's choices, and the settings that override them."""

from __future__ import annotations

import os

from micropython import const

from minesweeper.levels import MODES
from minesweeper.records.book import BACKLIGHT, LESSONS_DONE, LOGIC, OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.inputs.controls import Controls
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
        stored = self.recall(LOGIC, 0)[0]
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
        self.remember(OPTIONS, (self._stored() & ~bit | self._on & bit) ^ _ON_BY_DEFAULT)

    def mode(self) -> int:
        """The kind of board to deal: an index into `levels.MODES`."""
        return self.is_on("NO_GUESS") and (MODES.index(self.logic) if self.logic in MODES else 1)

    def choose_logic(self, logic: str) -> None:
        """Change the grade of no-guess boards."""
        self.logic = logic
        self.remember(LOGIC, self.mode())

    def backlight(self) -> int:
        """Its level, in per cent."""
        return min(100, max(5, self.recall(BACKLIGHT, 100)[0]))

    def calibrate(
        self, controls: Controls, stick: tuple[int, ...] = (), touch: tuple[int, ...] = ()
    ) -> bool:
        """Calibrate the controls, and store what is given. False if a setting overrides that."""
        from minesweeper.inputs.calibration import calibrate

        return calibrate(controls, self._book, stick, touch)

    def next_seed(self, noise: int) -> int:
        """The settings' seed for the first game, and then random ones."""
        seed, self._seed = self._seed, None
        return int.from_bytes(os.urandom(4), "big") ^ noise if seed is None else seed

    def recall(self, item: int, *default: int) -> tuple[int, ...]:
        """The numbers in one of the book's items."""
        return self._book.numbers(item) or default

    def remember(self, item: int, *numbers: int) -> None:
        """Of all these, only a finished lesson is worth wearing the flash for."""
        self._book.put_numbers(item, *numbers, urgent=item == LESSONS_DONE)

    def _stored(self) -> int:
        return self.recall(OPTIONS, 0)[0] ^ _ON_BY_DEFAULT
