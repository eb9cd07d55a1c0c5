"""The one loop: inputs, then the screen, then the views."""

from __future__ import annotations

from micropython import const

from minesweeper import events, memory
from minesweeper.clock import since
from minesweeper.loop.navigator import Navigator
from minesweeper.play.options import Options
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records.book import RecordBook
from minesweeper.scene import Board
from minesweeper.screens.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypedDict

    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import Event, Input, MainView, Settings, Store, View
    from minesweeper.play.run import Run
    from minesweeper.scene import Screen
    from minesweeper.views.traits import Traits

    class Rigging(TypedDict):
        """A connected rig. `views` includes `main_view`."""

        settings: Settings
        traits: Traits
        controls: Controls
        queue: ActionQueue
        store: Store
        clock: Callable[[], int]
        main_view: MainView
        inputs: list[Input]
        views: list[View]


_POLL_MS = const(12)
_LONG_IDLE_MS = const(60_000)
_MOST_IDLE_MS = const(1 << 28)  # A board allocates for much larger numbers.


class App:
    """The scene that views read. Nothing in a pass may take long, or input would wait."""

    def __init__(self, rigging: Rigging, scorekeeper: type[Scorekeeper] = Scorekeeper) -> None:
        from minesweeper.inputs.calibration import calibrate

        traits, controls = rigging["traits"], rigging["controls"]
        book = RecordBook(rigging["store"])
        self.inputs = rigging["inputs"]
        self.views = rigging["views"]
        self.queue = rigging["queue"]
        self.events: list[Event] = []
        self._clock = rigging["clock"]
        self._options = Options(rigging["settings"], book)
        self._scores = scorekeeper(book, self.events)
        self.option = self._options.is_on
        self.navigator = Navigator(self._menu, self.queue, controls, traits, self._clock)
        self.context = Context(
            self.navigator, self._options, self._scores, traits, controls, self.events
        )
        self.context.board_of = self._board
        self._now = self._idle_ms = self._polled_at = -1
        self._ready = self._pressed = self._is_redrawing = False
        self._turn = -1  # The view that is being updated, or that failed to be.
        self._untold_ms = 0
        calibrate(controls, self._options)
        if not traits.points:  # A pointer reads the picture, which would be half drawn.
            traits.poll = self._poll_if_due
        if traits.dim:
            traits.dim(self._options.backlight)
        self.navigator.go(self._first_screen)

    @property
    def screen(self) -> Screen:
        """The board or page to show."""
        return self.navigator.screen

    def show_first_screen(self) -> None:
        """Open and draw the first screen, but act on no press yet."""
        self.navigator.follow_plans()
        self._now = self._clock()
        memory.attempt(App._show, self)

    def poll(self) -> None:
        """Queue what the player has done since the last call."""
        now = self._polled_at = self._clock()
        for device in self.inputs:
            device.poll(self.queue, now)

    def step(self) -> bool:
        """Make one pass. False means that there was nothing to do, so the caller may sleep."""
        navigator = self.navigator
        self.poll()
        self._pass_time()
        busy = navigator.deliver(self._now)
        if busy:
            self._idle_ms, self._pressed = 0, True
        if navigator.screen.job:
            busy = True
            if navigator.screen.blocking or not navigator.unseen:
                # A new screen is drawn before its job runs, as drawing needs large pieces of heap.
                navigator.work()
        if self._scores.begun:
            self._scores.store_beginning()
        return self._draw() or busy or self._rest()

    def close(self) -> None:
        """Keep what the player would not want to lose, and leave the outputs tidy."""
        try:
            self.navigator.put_down()
            self._scores.write(everything=True)
        finally:
            for view in self.views:
                view.close()

    def rescue(self) -> bool:
        """Save everything for a restart, as `close` may have lacked the heap to do so.

        False if a restart is no cure: the heap ran out before any press, and so would again.
        """
        self._scores.last_slot = 0
        if not (memory.afford(Navigator.put_down, self.navigator) and self._pressed):
            return False
        self._scores.note_fresh_start()
        return True

    def _poll_if_due(self) -> None:
        if since(self._polled_at, self._clock()) >= _POLL_MS:
            self.poll()

    def _pass_time(self) -> None:
        now, before = self._clock(), self._idle_ms
        ms = 0 if before < 0 else max(0, since(self._now, now))
        self._now, self._idle_ms = now, min(max(0, before) + ms, _MOST_IDLE_MS)
        self._untold_ms = ms
        memory.attempt(App._tick, self)
        if 0 <= before < self._options.idle_ms <= self._idle_ms:
            self.navigator.screen.doze()
            self.navigator.open(self._asleep)
        if before < _LONG_IDLE_MS <= self._idle_ms:
            self._scores.hurry()

    def _tick(self) -> None:
        ms, self._untold_ms = self._untold_ms, 0
        self.navigator.screen.tick(ms)

    def _draw(self) -> bool:
        """Update the views. A picture takes many passes, but is retried only once in all."""
        busy = memory.attempt(App._show, self, not self._is_redrawing)
        self._is_redrawing = self._is_redrawing and busy
        return busy

    def _show(self) -> bool:
        """Give each view its turn, and then clear this pass's events. True if one has more to do.

        After a failure it goes on from the view that failed, so that none gets an event twice.
        """
        screen, busy = self.navigator.screen, False
        if self._turn < 0:
            self._turn = 0
        else:
            self._is_redrawing = True
        while self._turn < len(self.views):
            if self.views[self._turn].update(self, self._now):
                busy = True
            self._turn += 1
        self._turn, self.navigator.unseen = -1, False
        if self.events:
            self.events.clear()
        if isinstance(screen, Board) and screen.changed:
            screen.changed = []
        return busy

    def _rest(self) -> bool:
        """All is drawn, so this is the moment for slow things. True if there is more to do."""
        if self._scores.write():
            return True
        if not (self._ready or self.screen.passing):
            self._ready = True
            self.events.append(events.READY)
            return True
        self.navigator.rest()
        return bool(self.events or self.screen.job or len(self.queue))

    def _first_screen(self) -> Screen:
        context = self.context
        if note := context.scores.take_fresh_start():
            from minesweeper.screens.game.fresh_start import fresh_start

            return fresh_start(context, note[0])
        if context.controls.touch_held or context.controls.touch_unknown:
            from minesweeper.screens.setup.touch_calibration import TouchTarget

            return TouchTarget(context)
        if context.traits.splash:
            from minesweeper.screens.menu.splash import Splash

            return Splash(self.navigator)
        return self._menu()

    def _menu(self) -> Screen:
        if self._scores.book.store.has_news:
            from minesweeper.screens.setup.records_news import records_news

            return records_news(self.context)
        from minesweeper.screens.menu.menu import Menu

        return Menu(self.context)

    def _board(self, run: Run, opening: int | None, note: str) -> Screen:
        from minesweeper.screens.game.play import Play

        board = Play(self.context, run, note)
        return board if run.game.over else board.started(opening)

    def _asleep(self) -> Screen:
        from minesweeper.screens.menu.asleep import Asleep

        return Asleep(self.navigator)
