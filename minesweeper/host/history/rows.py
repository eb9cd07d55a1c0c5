"""What the history knows of one game."""

from __future__ import annotations

import time
from typing import NamedTuple

from minesweeper.host.games.kept_games import ABANDONED
from minesweeper.levels import FIRST_ADDED, LEVELS, level_of
from minesweeper.play.run import GIVEN, HINTED
from minesweeper.screens.dialog import hundredths


def id_of(number: int) -> str:
    """As the player sees and types it."""
    return f"g{number}"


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
    unranked: int  # As a run's, and ABANDONED.
    needless: int | None  # Guesses; None until the moves are weighed, as are the blunders.
    blunders: int | None
    name: bytes  # Of its file, when the row was made.
    checksum: bytes  # That file's last bytes, which tell it under any name.

    @property
    def level_today(self) -> int:
        """An added level's number can change, and its games are Custom's while it is not set."""
        is_added = self.level >= FIRST_ADDED
        return level_of(self.rows, self.cols, self.mines) if is_added else self.level

    @property
    def level_name(self) -> str:
        """As the menu spells it."""
        return LEVELS[self.level_today][0]

    @property
    def result(self) -> str:
        """In a word."""
        return "won" if self.won else "abandoned" if self.is_abandoned else "lost"

    @property
    def is_abandoned(self) -> bool:
        """Whether it was given up. The records count that as played, and not won."""
        return bool(self.unranked & ABANDONED)

    @property
    def is_played(self) -> bool:
        """Whether the records have it among the games played. Wins with hints are apart."""
        return not (self.is_given or (self.won and self.is_hinted))

    @property
    def is_hinted(self) -> bool:
        """Whether any hint was taken."""
        return bool(self.unranked & HINTED)

    @property
    def is_set_apart(self) -> bool:
        """Whether it is a win that counts but can set no best time, as a recovered game is."""
        return bool(self.won and self.unranked and self.is_played)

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
