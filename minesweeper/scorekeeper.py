"""What a run counts for: statistics, streaks, best times and the saved game."""

from __future__ import annotations

from minesweeper import events, memory
from minesweeper.levels import CUSTOM, LEVELS
from minesweeper.records.book import FRESH_START, RESUMED, SAVED_GAME, RecordBook, stats_key
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.interfaces import Event
    from minesweeper.run import Run

    Win = tuple[int, bool, int, bool]  # Its level, mode and time, and whether that is a new best.


def _pack(run: Run) -> bytes:
    from minesweeper.records.saved_game import pack

    return pack(run)


def _unpack(data: bytes) -> Run:
    from minesweeper.records.saved_game import unpack

    return unpack(data)


class Scorekeeper:
    """`fault` says why nothing is being stored, while that is so."""

    def __init__(self, book: RecordBook, news: list[Event]) -> None:
        self.stats = book.stats
        self.last_win: Win | None = None  # If the last game was one.
        self.fault = ""
        self.saves = 0  # Of games, since start-up.
        self._book = book
        self._news = news
        self._result_unsaved = False
        if book.locked:
            self.fault = "Records are from a newer version"
            say("the records are from a newer version and will not change; upgrade, or clear them")

    def has_saved_game(self) -> bool:
        """Whether there is one to continue."""
        return bool(self._book.get(SAVED_GAME))

    def saved_run(self) -> Run:
        """The saved game. Raises ValueError, with the cause, if it cannot be opened."""
        run = memory.briefly(lambda: _unpack(self._book.get(SAVED_GAME)))
        if run.level >= len(LEVELS):
            raise ValueError("its level is from a newer version")
        if self.saved_game_is_stale():
            run.mark_replayed()
        return run

    def saved_game_is_stale(self) -> bool:
        """Whether the player has seen more of that board than the save holds."""
        return bool(self._book.get(RESUMED))

    def save(self, run: Run) -> None:
        """Store a game under way, now."""
        self._book.put(SAVED_GAME, memory.attempt(_pack, run), True)
        self._book.remove(RESUMED)
        run.saved = True
        self.saves += 1
        self.write()

    def begin(self, run: Run) -> None:
        """A run is about to be played, or played on."""
        if run.saved and not run.unranked:
            # Otherwise one could hit a mine, pull the plug, and continue towards a record.
            self._book.put_numbers(RESUMED, 1, urgent=True)
        self._store(RecordBook.tidy)  # Someone who is about to play is not about to unplug.
        self.write()

    def count(self, run: Run) -> None:
        """Put a finished or abandoned run in the records, and drop its save."""
        book, game = self._book, run.game
        if run.saved:
            book.remove(SAVED_GAME)
            book.remove(RESUMED)
        if not run.is_given():
            stats = book.stats(run.level, game.no_guess)
            stats.count(game.state == "won")
            if game.state == "won" and not run.unranked and run.level != CUSTOM:
                run.new_best = stats.offer(max(1, run.ms), run.rate)
            book.put(stats_key(run.level, game.no_guess), stats.pack(), run.new_best)
            self._result_unsaved = self._result_unsaved or game.over
        run.counted = True
        if game.over:
            win = (run.level, game.no_guess, max(1, run.ms), run.new_best)
            self.last_win = win if game.state == "won" else None
            self._news.append(events.COUNTED)
        if run.new_best:
            self._news.append(events.NEW_BEST)

    def clear(self) -> None:
        """Forget all statistics."""
        self._book.clear()
        self.last_win = None
        self._result_unsaved = False

    def note_fresh_start(self, in_game: bool) -> None:
        """Leave word for the next start-up that this one ran out of heap."""
        self._book.put_numbers(FRESH_START, in_game)
        self.write(everything=True)

    def take_fresh_start(self) -> bool | None:
        """What `note_fresh_start` was last given, once; otherwise None."""
        word = self._book.numbers(FRESH_START)
        self._book.remove(FRESH_START)
        return bool(word[0]) if word else None

    def write(self, everything: bool = False) -> bool:
        """Store what is due. False if nothing was. A failure waits for the next write."""
        if not (self._book.due or everything):
            return False
        if self._store(RecordBook.write):
            if not self._book.locked:
                self.fault = ""
            if self._result_unsaved:
                self._result_unsaved = False
                self._news.append(events.SAVED)
        return True

    def hurry(self) -> None:
        """Make due what was waiting for a better reason to wear the flash."""
        self._book.due = self._book.unsaved

    def _store(self, action: Callable[[RecordBook], None]) -> bool:
        try:
            if memory.afford(action, self._book):
                return True
            cause = "too little memory"
        except OSError as error:
            cause = str(error)
        if not self.fault:
            say(f"cannot save the records: {cause}")
            self.fault = "Records cannot be saved"
        return False
