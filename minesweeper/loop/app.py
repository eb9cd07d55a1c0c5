"""The one loop: inputs, then the screen, then the views."""

from __future__ import annotations

from micropython import const

from minesweeper import events, memory
from minesweeper.clock import since
from minesweeper.loop.navigator import Navigator
from minesweeper.play.options import Options
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records.book import RecordBook
from minesweeper.scene import Board, Page
from minesweeper.screens.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Event, Rigging
    from minesweeper.play.run import Run
    from minesweeper.scene import Screen

_LONG_IDLE_MS = const(60_000)


class App:
    """The scene that views read. Nothing in a pass may take long, or input would wait."""

    def __init__(self, rigging: Rigging) -> None:
        settings, controls = rigging["settings"], rigging["controls"]
        book = memory.briefly(RecordBook, rigging["store"])
        self.inputs = rigging["inputs"]
        self.views = rigging["views"]
        self.events: list[Event] = []
        self.navigator = Navigator(self._menu, rigging["queue"], controls)
        self.queue = self.navigator.queue
        self._options, self._scores = (
            Options(settings, book),
            Scorekeeper(book, self.events),
        )
        memory.briefly(self._options.calibrate, controls)
        self.option = self._options.is_on
        if dim := rigging["traits"].dim:
            dim(self._options.backlight())
        self.context = Context(
            self.navigator, self._options, self._scores, rigging["traits"], controls, self.events
        )
        self.context.board_of = self._board
        self._clock = rigging["clock"]
        self._main_view = rigging["main_view"]
        self._now = self._idle_ms = -1
        self._ready = self._prepared = self._laid_out = self._pressed = False
        self._listening = memory.Listening(self._poll)
        self.navigator.go(self._first_screen)

    @property
    def screen(self) -> Screen:
        """The board or page to show."""
        return self.navigator.screen

    def prepare(self) -> None:
        """Load the code of play for good, as painting a board leaves no time for it."""
        self._prepared = True
        memory.attempt(memory.briefly, self._warm_up)

    def lay_out(self) -> None:
        """Ready the heap for the long run, once that code is loaded."""
        self._laid_out = True
        memory.attempt(memory.lay_out, self._poll)

    def step(self) -> bool:
        """Make one pass. False means that there was nothing to do, so the caller may sleep."""
        navigator = self.navigator
        self._poll()
        self._pass_time()
        busy = navigator.deliver(self._now)
        if busy:
            self._idle_ms, self._pressed = 0, True
        if navigator.screen.job:
            busy = True
            with self._listening:
                navigator.work(self._clock)
            navigator.follow_plans()
        if self._scores.begun:
            self._scores.store_beginning()
        screen = navigator.screen
        for view in self.views:
            if memory.attempt_update(view, self, self._now):
                busy = True
        if self.events:
            self.events.clear()
        if isinstance(screen, Board) and screen.changed:
            screen.changed = []
        return busy or self._rest()

    def close(self) -> None:
        """Keep what the player would not want to lose, and leave the outputs tidy."""
        try:
            self.navigator.put_down()
            self._scores.write(everything=True)
        finally:
            for view in self.views:
                view.close()

    def rescue(self) -> bool:
        """Save all for a fresh start, as `close` may have lacked room. False if it would loop."""
        self._scores.last_slot = 0
        self.navigator.put_down()
        if self._pressed:
            self._scores.note_fresh_start()
        return self._pressed

    def _poll(self) -> None:
        now = self._clock()
        for device in self.inputs:
            device.poll(self.queue, now)

    def _pass_time(self) -> None:
        now, before = self._clock(), self._idle_ms
        ms = 0 if before < 0 else max(0, since(self._now, now))
        self._now, self._idle_ms = now, min(max(0, before) + ms, 1 << 28)
        self.navigator.screen.tick(ms)
        if 0 <= before < self._options.idle_ms <= self._idle_ms:
            self.navigator.screen.doze()
            self.navigator.open(self._asleep)
        if before < _LONG_IDLE_MS <= self._idle_ms:
            self._scores.hurry()

    def _rest(self) -> bool:
        """All is drawn, so this is the moment for slow things. True if there is more to do."""
        if self._scores.write():
            return True
        if not (self._ready or self.screen.passing):
            self._ready = True
            self.events.append(events.READY)
            return True
        if not self._prepared and isinstance(self.screen, Page) and self.screen.is_home:
            self.navigator.lighten()  # Or what a page shares with a board would go with the page.
            with self._listening:
                self.prepare()
        elif not self._laid_out and isinstance(self.screen, Board):
            with self._listening:
                self.lay_out()
        self.navigator.rest()
        return bool(self.events or self.screen.job or len(self.queue))

    def _warm_up(self) -> None:
        from minesweeper.loop.warm_up import warm_up

        warm_up(self, self._main_view)

    def _first_screen(self) -> Screen:
        from minesweeper.loop.warm_up import first_screen

        return first_screen(self.context) or self._menu()

    def _menu(self) -> Screen:
        from minesweeper.screens.menu.menu import Menu

        return Menu(self.context)

    def _board(self, run: Run, opening: int | None) -> Screen:
        from minesweeper.screens.game.play import Play

        board = Play(self.context, run)
        return board if run.game.over else board.started(opening)

    def _asleep(self) -> Screen:
        from minesweeper.screens.menu.asleep import Asleep

        return Asleep(self.navigator)
