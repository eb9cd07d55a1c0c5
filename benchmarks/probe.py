"""A code.py that plays as usual, and takes measurements from inside when a letter is typed."""

from __future__ import annotations

import gc
import json
import sys

import supervisor

from minesweeper import main
from minesweeper.actions import PAYLOAD_SHIFT, POINT, REVEAL
from minesweeper.app import App
from minesweeper.clock import since, ticks_ms
from minesweeper.screens.screen import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EXPERT = 2
_step = App.step


class Probe:
    """Watches the passes of the loop."""

    longest_gap = 0
    polled_at = 0
    screen: object = None

    def step(self, app: Any) -> bool:
        """Time the gaps between polls, while one board is in play."""
        if supervisor.runtime.serial_bytes_available:
            letter = sys.stdin.read(1)
            print("probe:" + json.dumps(getattr(self, "do_" + letter)(app)))
            self.screen = None
        now, screen = ticks_ms(), app.session.screen
        if screen is self.screen and isinstance(screen, Board) and not screen.game.over:  # type: ignore[attr-defined]
            self.longest_gap = max(self.longest_gap, since(self.polled_at, now))
        self.screen, self.polled_at = screen, now
        return _step(app)

    def do_g(self, app: Any) -> int:
        """The longest gap since this was last asked."""
        gap, self.longest_gap = self.longest_gap, 0
        return gap

    def do_h(self, app: Any) -> int:
        """The free heap."""
        gc.collect()
        return gc.mem_free()  # type: ignore[attr-defined,no-any-return]

    def do_a(self, app: Any) -> int:
        """The bytes allocated by 2,000 idle passes, timer ticks included."""
        gc.collect()
        before = gc.mem_alloc()  # type: ignore[attr-defined]
        for _ in range(2000):
            _step(app)
        return gc.mem_alloc() - before  # type: ignore[attr-defined,no-any-return]

    def do_d(self, app: Any) -> list[int]:
        """The time of 60 no-guess Expert deals, with the loop running."""
        times = []
        for seed in range(60):
            app.session.start(_EXPERT)
            game = app.session.screen.game
            game.seed = seed
            while _step(app):
                pass
            app.queue.put(POINT | seed * 97 % 480 << PAYLOAD_SHIFT)
            app.queue.put(REVEAL)
            began = polled_at = ticks_ms()
            while not game.laid:
                _step(app)
                self.longest_gap = max(self.longest_gap, since(polled_at, ticks_ms()))
                polled_at = ticks_ms()
            times.append(since(began, ticks_ms()))
            while _step(app):
                pass
        return times

    def do_w(self, app: Any) -> int:
        """Open all the safe cells but one, and return that one."""
        cells = app.session.screen.cells
        last = max(range(len(cells)), key=lambda index: cells[index] if cells[index] < 9 else 0)
        for index in range(len(cells)):
            if index != last and cells[index] < 9:
                app.queue.put(POINT | index << PAYLOAD_SHIFT)
                app.queue.put(REVEAL)
                while _step(app):
                    pass
        app.queue.put(POINT | last << PAYLOAD_SHIFT)
        return last

    def do_p(self, app: Any) -> list[int]:
        """The time of a hint in each position of positions.txt."""
        from minesweeper.records.saved_game import unpack

        times = []
        with open("positions.txt") as file:
            for line in file:
                run = unpack(bytes.fromhex(line.strip()))
                began = ticks_ms()
                run.game.hint(divmod(run.cursor, run.game.cols))
                times.append(since(began, ticks_ms()))
        return times


_probe = Probe()
App.step = lambda app: _probe.step(app)  # type: ignore[method-assign,assignment]
main.run()
