"""What the history knows of one game."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.levels import CUSTOM, FIRST_ADDED, LEVELS, level_of
from minesweeper.play.run import GIVEN, HINTED
from minesweeper.screens.dialog import hundredths


class Row(NamedTuple):
    """The fields are the store's columns."""

    id: int
    ended: int  # In seconds since 1970.
    level: int
    mode: int  # An index into `options.MODES`.
    rows: int
    cols: int
    mines: int
    won: int
    ms: int
    bbbv: int
    bbbv_done: int
    clicks: int
    hints: int | None  # None if some were taken, but the game's file does not say how many.
    unranked: int  # As a run's.
    needless: int | None  # Guesses; None until the moves are weighed, as are the blunders.
    blunders: int | None
    name: bytes  # Of its file, when the row was made.
    checksum: bytes  # That file's last bytes, which tell it under any name.

    @property
    def level_name(self) -> str:
        """As the menu spells it. An added level's games are Custom's while it is not set."""
        is_added = self.level >= FIRST_ADDED
        return LEVELS[level_of(self.rows, self.cols, self.mines) if is_added else self.level][0]

    @property
    def result(self) -> str:
        """In a word."""
        return "won" if self.won else "lost"

    @property
    def is_hinted(self) -> bool:
        """Whether any hint was taken."""
        return bool(self.unranked & HINTED)

    @property
    def is_given(self) -> bool:
        """Whether the board came from a code or a file, or was a second try."""
        return bool(self.unranked & GIVEN)

    @property
    def rate(self) -> int | None:
        """3BV a second, in hundredths, if the clock ever ran."""
        return self.bbbv_done * 100_000 // self.ms if self.ms else None

    def date(self, form: str = "%Y-%m-%d %H:%M") -> str:
        """When it ended, by this computer's clock."""
        return time.strftime(form, time.localtime(self.ended))

    def bbbv_text(self) -> str:
        """For a loss, how much of it was done too."""
        return str(self.bbbv) if self.won else f"{self.bbbv_done}/{self.bbbv}"

    def rate_text(self) -> str:
        """Empty if there is no rate."""
        return "" if self.rate is None else hundredths(self.rate)

    def hints_text(self) -> str:
        """For a person to read."""
        return "1+" if self.hints is None else str(self.hints)


def levels_in(games: Iterable[Row]) -> list[str]:
    """The names of the levels that were played, with Custom last, as in the menu."""
    played = {game.level_name for game in games}
    names = sorted((level[0] for level in LEVELS), key=lambda name: name == LEVELS[CUSTOM][0])
    return [name for name in names if name in played]
