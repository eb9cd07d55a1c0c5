"""What outlives any one screen: the records, the options, and which screen is showing."""

from __future__ import annotations

import gc
import os

import minesweeper.game.grid  # noqa: F401 - Loaded early, as the first board has no time to spare.
from minesweeper.actions import KIND, PAYLOAD_SHIFT, REPEAT, ActionQueue
from minesweeper.clock import since
from minesweeper.modules import HINTS, RARE_PAGES, forget, load
from minesweeper.records.book import LAST_LEVEL, OPTIONS
from minesweeper.records.run import Run
from minesweeper.report import say
from minesweeper.screens.levels import LEVELS
from minesweeper.screens.menu import Menu
from minesweeper.screens.screen import Board, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.interfaces import Settings
    from minesweeper.records.book import RecordBook

# Each option's stored bit, which is set when the option differs from its default.
_OPTION_BITS = {"NO_GUESS": 1, "WRAP": 2, "COLOR_BLIND": 4, "DARK": 8, "MUTE": 16}
_ON_BY_DEFAULT = 1
_RULES = ("levels", "cap_flags", "arcade", "guard_ms", "max_cells")  # What screens may look up.
_LONG_IDLE_MS = 60_000


class Session:
    """Hands actions and time to the current screen."""

    def __init__(self, settings: Settings, book: RecordBook, columns: int, lines: int) -> None:
        self.settings = {key: settings[key] for key in _RULES}
        self.book = book
        self.columns = columns  # How much of a page the rig shows at once.
        self.lines = lines
        self.buttons: tuple[str, str, str] = settings["buttons"]  # What the player calls them.
        self.queue = ActionQueue()
        self.events: list[str] = []
        self.last_run: Run | None = None
        self.result_unsaved = False
        self.storage_fault = "Records are from a newer version" if book.locked else ""
        self.ignore_repeats = False  # Until the next fresh press.
        self.ready = self._littered = False
        self._options = self._stored_options()
        for name, bit in _OPTION_BITS.items():
            if settings.get(name) is not None:
                self._options = self._options | bit if settings[name] else self._options & ~bit
        self._seed: int | None = settings.get("SEED")
        self._noise = self._idle_ms = 0
        self._heap_anchor: object = None
        self._now: int | None = None
        self._sleep_ms = settings["IDLE_MINUTES"] * 60_000
        self.screen = Screen()

    def option(self, name: str) -> bool:
        """Whether an option is on."""
        return bool(self._options & _OPTION_BITS[name])

    def toggle(self, name: str) -> None:
        """Change an option, and remember that one alone: the others may come from settings."""
        bit = _OPTION_BITS[name]
        self._options ^= bit
        stored = (self._stored_options() & ~bit | self._options & bit) ^ _ON_BY_DEFAULT
        self.book.put(OPTIONS, bytes((stored,)) + self.book.get(OPTIONS)[1:])

    def show(self, screen: Screen) -> None:
        """Make `screen` the current one."""
        self.screen = screen
        self.ignore_repeats = self._littered = True

    def show_menu(self) -> None:
        """Go to the menu."""
        self.show(Menu(self))
        forget(RARE_PAGES)
        forget(HINTS)
        forget("screens.ending views.panel.note")

    def start(self, level: int, size: tuple[int, int, int] | None = None) -> None:
        """Begin a new game. `size` is rows, columns and mines, if not the level's own."""
        rows, cols, mines = size or LEVELS[level][1:]
        seed, self._seed = self._seed, None
        if seed is None:
            seed = int.from_bytes(os.urandom(4), "big") ^ self._noise
        self.book.put(LAST_LEVEL, bytes((level,)))
        game = load("game", "Game")(rows, cols, mines, seed, self.option("NO_GUESS"))
        self.play(Run(game, level))

    def play(self, run: Run, opening: int | None = None) -> None:
        """Put a run on the screen, and make its `opening` reveal if it has one."""
        forget(RARE_PAGES)
        self.write_records(tidy=True)  # Someone who is about to play is not about to unplug.
        self.events.append("start")
        self.show(load("screens.play", "Play")(self, run, opening))

    def write_records(self, everything: bool = False, tidy: bool = False) -> None:
        """Store what is due. A failure is reported once, and tried again at the next write."""
        try:
            if tidy:
                self.book.tidy()
            if not (self.book.due or everything):
                return
            self.book.write()
        except (OSError, MemoryError) as error:
            if not self.storage_fault:
                say(f"cannot save the records: {error}")
                self.storage_fault = "Records cannot be saved"
            return
        if not self.book.locked:
            self.storage_fault = ""
        if self.result_unsaved:
            self.result_unsaved = False
            self.events.append("saved")

    def put_away(self) -> None:
        """Save a game under way, and anything else that is waiting."""
        self.screen.put_down()
        self.write_records(everything=True)

    def advance(self, now: int, clock: Callable[[], int]) -> bool:
        """Pass on the time and the queued actions, then work a little. True if busy."""
        ms = 0 if self._now is None else max(0, since(self._now, now))
        self._now = now
        self._pass_time(ms)
        queue = self.queue
        busy = len(queue) > 0
        while len(queue) and not self.screen.blocking:
            self._dispatch(queue.take(), now)
        screen = self.screen
        queue.hold_for_hint, queue.typing = screen.hold_for_hint, screen.typing
        if screen.job is None:
            return busy
        started = clock()
        for _ in screen.job:
            if since(started, clock()) >= screen.slice_ms:
                return True
        screen.job, screen.blocking = None, False
        self._littered = True
        return True

    def forget_news(self) -> None:
        """Every view has seen this pass's events and changed cells."""
        if self.events:
            self.events = []
        screen = self.screen
        if isinstance(screen, Board) and screen.changed:
            screen.changed = []

    def rest(self) -> bool:
        """All is drawn, so this is the moment for slow things. True if that made news."""
        if self.book.due:
            self.write_records()
        elif not (self.ready or self.screen.passing):
            self.ready = True
            self.events.append("ready")
        else:
            self.screen.rest()
        if self.events or self.screen.job is not None:
            return True
        if self._littered and hasattr(gc, "mem_free"):
            if self._heap_anchor is None and isinstance(self.screen, Board):
                self._heap_anchor = load("heap", "claim")()
            gc.collect()  # It takes a board 20 ms: better now than within the next move.
        self._littered = False
        return False

    def _stored_options(self) -> int:
        return (self.book.get(OPTIONS) or b"\0")[0] ^ _ON_BY_DEFAULT

    def _dispatch(self, action: int, now: int) -> None:
        if not action & REPEAT:
            self.ignore_repeats = False
        elif self.ignore_repeats:
            return
        self._idle_ms = 0
        stir = now ^ self.queue.stick_x << 8 ^ self.queue.stick_y
        self._noise = (self._noise * 31 + (stir & 0xFFFFFF)) & 0xFFFFFF
        self.screen.handle(action & KIND, action >> PAYLOAD_SHIFT)

    def _pass_time(self, ms: int) -> None:
        self.screen.tick(ms)
        before = self._idle_ms
        self._idle_ms = min(before + ms, 1 << 28)
        if before < self._sleep_ms <= self._idle_ms:
            from minesweeper.screens.asleep import fall_asleep

            fall_asleep(self)
        if before < _LONG_IDLE_MS <= self._idle_ms and self.book.unsaved:
            self.book.due = True
