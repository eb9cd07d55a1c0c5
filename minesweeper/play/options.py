"""The player's choices, and the settings that override them."""

from __future__ import annotations

from minesweeper.game.rules import LOGICS, Game
from minesweeper.levels import FIRST_ADDED, LEVELS, LISTED
from minesweeper.play.run import Run
from minesweeper.records import LAST_LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Option, OptionKey, Settings
    from minesweeper.play.option_table import Choice, Value
    from minesweeper.records.book import RecordBook

# The kinds of board, each with records of its own. Their order is stored.
MODES = ("classic", "no-guess") + LOGICS[1:]


class Options:
    """option_table.py lists them. A setting wins at start-up, but is never stored."""

    def __init__(self, settings: Settings, book: RecordBook) -> None:
        from minesweeper.play.option_table import BACKLIGHT, GRADE, SWITCHES

        self.idle_ms = settings["IDLE_MINUTES"] * 60_000
        self.values: dict[OptionKey, Value] = {}
        self._book = book
        self._seed = settings.get("SEED")
        for row in SWITCHES + (GRADE, BACKLIGHT):
            setting = settings.get(row.key)
            self.values[row.key] = row.load(book) if setting is None else setting
        LEVELS[LISTED:] = list(settings.get("LEVELS") or ())
        if len(LEVELS) > FIRST_ADDED:
            from minesweeper.records.renumbering import make_way

            make_way(book)

    @property
    def backlight(self) -> int:
        """Its level, in per cent."""
        return int(self.values["BACKLIGHT"])

    def is_on(self, name: Option) -> bool:
        """Whether a switch is on."""
        return bool(self.values[name])

    def change(self, row: Choice, value: Value) -> None:
        """Set an option, and store it."""
        self.values[row.key] = value
        row.store(self._book, value)

    def mode(self) -> int:
        """The kind of board to deal: an index into MODES."""
        return 1 + LOGICS.index(str(self.values["LOGIC"])) if self.is_on("NO_GUESS") else 0

    def next_run(self, level: int, rows: int, cols: int, mines: int, noise: int) -> Run:
        """An untouched board of the chosen kind. Only the first has the settings' seed."""
        self.remember(LAST_LEVEL, level)
        seed, self._seed, mode = self._seed, None, self.mode()
        game = Game(rows, cols, mines, seed, mode > 0, LOGICS[max(0, mode - 1)])
        if seed is None:
            game.seed ^= noise
        return Run(game, level)

    def recall(self, item: int, *default: int) -> tuple[int, ...]:
        """The numbers in one of the book's items."""
        return self._book.numbers(item) or default

    def remember(self, item: int, *numbers: int, urgent: bool = False) -> None:
        """Change them. Only what is `urgent` is worth wearing the flash for at once."""
        self._book.put_numbers(item, *numbers, urgent=urgent)
