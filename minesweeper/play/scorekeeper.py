"""What a run counts for: statistics, streaks, best times and the saved game."""

from __future__ import annotations

from minesweeper import events, memory
from minesweeper.language import N_, _
from minesweeper.levels import CUSTOM
from minesweeper.play.run import HINTED
from minesweeper.records import FRESH_START, PLAYED_ON, SAVES
from minesweeper.records.book import RecordBook, stats_key
from minesweeper.report import printable, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.interfaces import Event
    from minesweeper.play.run import Reason, Run

    # A win's level, mode and time, and whether that is a new best.
    Win = tuple[int, int, int, bool]

_NEWER = N_("a newer version wrote the records")
NO_ROOM = 0xFF  # `last_slot` is this when the game in play could not be saved.


def _pack(run: Run) -> bytes:
    from minesweeper.play.saved_game import pack

    return pack(run)


class Scorekeeper:
    """`fault` says why nothing is being stored, while that is so."""

    most_saves = 2

    def __init__(self, book: RecordBook, news: list[Event]) -> None:
        self.stats = book.stats
        self.saved_games = book.saves
        self.last_win: Win | None = None  # None unless the last game was won.
        self.fault = ""
        self.begun: Run | None = None  # From `begin` until `store_beginning`.
        self.last_slot = 0  # Where a game was last saved.
        self.book = book
        self._news = news
        self._result_unsaved = False
        if book.locked:
            self.fault = _(_NEWER)
            say("the records are from a newer version and will not change; upgrade, or clear them")

    def saved_run(self, slot: int) -> Run:
        """A saved game. Raises ValueError, with the cause, if it cannot be opened."""
        from minesweeper.play.saved_game import unpack

        run = unpack(self.book.get(slot))
        run.slot = slot
        if self.book.get(slot + PLAYED_ON):  # The player has seen more than the save holds.
            run.mark_replayed()
        return run

    def save(self, run: Run, why: Reason) -> None:
        """Store a game under way, now. If that would replace another, the run gets no slot."""
        book = self.book
        free = [slot for slot in SAVES if not book.get(slot)]
        # On the way out nobody can be asked to make room, so any place will do.
        if not run.slot and why != "exit" and len(SAVES) - len(free) >= self.most_saves:
            return
        if not (run.slot or free):
            self.last_slot = NO_ROOM
            say("cannot save this game: too many others are saved")
            return
        slot = run.slot or free[0]
        book.put(slot, memory.attempt(_pack, run), True)
        book.remove(slot + PLAYED_ON)
        run.slot = self.last_slot = slot
        self.write(everything=bool(self.fault))

    def give_up(self, slot: int) -> None:
        """Drop a saved game, which counts as not won."""
        book = self.book
        if lost := memory.attempt(self._stats_with_abandoned, book.get(slot)):
            book.put(*lost)
        book.remove(slot)
        book.remove(slot + PLAYED_ON)

    def begin(self, run: Run) -> None:
        """A run is about to be played, or played on."""
        if run.slot and not run.unranked:
            # Otherwise one could hit a mine, pull the plug, and continue towards a record.
            self.book.put(run.slot + PLAYED_ON, b"\1", True)
        self.begun = run

    def store_beginning(self) -> None:
        """Call after `begin`, before drawing. Called as a screen opens, it overflows the stack."""
        run, self.begun = self.begun, None
        assert run is not None
        cells = len(run.game.cells)
        # Someone who is about to play is not about to unplug, so this is the time to erase.
        self._store(lambda book: book.tidy(cells), can_wait=True)
        if run.slot:  # A new game has nothing that cannot wait for its picture.
            self.write()

    def count(self, run: Run) -> None:
        """Put a finished or abandoned run in the records, and drop its save."""
        book, game = self.book, run.game
        if run.slot:
            book.remove(run.slot)
            book.remove(run.slot + PLAYED_ON)
        if not run.is_given():
            data = memory.attempt(self._stats_with, run)
            book.put(stats_key(run.level, run.mode), data, run.new_best or bool(self.fault))
            run.new_best = run.new_best and not book.unread  # A better time may be stored.
            self._result_unsaved = self._result_unsaved or game.over
        run.counted = True
        if game.over:
            win = (run.level, run.mode, run.ms, run.new_best)
            self.last_win = win if game.state == "won" else None
            self._news.append(events.COUNTED)
        if run.new_best:
            self._news.append(events.NEW_BEST)

    def clear(self) -> None:
        """Forget all statistics."""
        self.book.clear()
        self.last_win = None
        self._result_unsaved = False

    def note_fresh_start(self) -> None:
        """Leave word for the next start-up that this one ran out of heap."""
        self.book.put_numbers(FRESH_START, self.last_slot)
        self.write(everything=True)

    def take_fresh_start(self) -> tuple[int, ...]:
        """Remove and return the `last_slot` that `note_fresh_start` stored, if there is one."""
        word = self.book.numbers(FRESH_START)
        self.book.remove(FRESH_START)
        return word

    def write(self, everything: bool = False) -> bool:
        """Store what is due. False if nothing was. A failure waits for the next write."""
        if not (self.book.due or everything):
            return False
        if self._store(RecordBook.write):
            self.fault = _(_NEWER) if self.book.locked else ""
            if self._result_unsaved:
                self._result_unsaved = False
                self._news.append(events.SAVED)
        return True

    def hurry(self) -> None:
        """Make a write due for any changes that were held back to spare the flash."""
        self.book.due = self.book.unsaved

    def _stats_with(self, run: Run) -> bytes:
        """The packed statistics of the run's level, with the run counted. Sets `run.new_best`."""
        from minesweeper.records.history import History

        stats, won = self.stats(run.level, run.mode), run.game.state == "won"
        history = History(stats)
        if won and run.unranked & HINTED:
            history.hinted += 1
        else:
            history.add(run.ms if won else None)
        if won and not run.unranked and run.level != CUSTOM:
            history.offer(run.ms, run.flagless)
            run.new_best = stats.offer(run.ms, run.rate)
        return history.pack()

    def _stats_with_abandoned(self, save: bytes) -> tuple[int, bytes] | None:
        """The number and the content of the item that counts a save as lost, if it counts."""
        from minesweeper.play.saved_game import mode_of
        from minesweeper.records.history import History

        if not (mode := mode_of(save)):
            return None
        history = History(self.stats(*mode))
        history.add(None)
        return stats_key(*mode), history.pack()

    def _store(self, action: Callable[[RecordBook], None], can_wait: bool = False) -> bool:
        try:
            if memory.afford(action, self.book) or can_wait:
                return True
            cause = "too little memory"
        except OSError as error:
            cause = str(error)
        if not self.fault:
            say(f"cannot save the records: {cause}")
        self.fault = _(_NEWER) if self.book.locked else printable(cause)
        return False
