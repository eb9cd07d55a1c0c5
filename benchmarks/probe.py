"""A code.py that plays as usual, and takes measurements from inside when a letter is typed."""

from __future__ import annotations

import gc
import json
import sys
import time

import supervisor

from minesweeper import main
from minesweeper.actions import DOWN, PAYLOAD_SHIFT, POINT, RESET, REVEAL
from minesweeper.clock import since, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EXPERT = (2, 24, 20, 99)
_EVERY = 7  # Of the positions, for the odds. It shares no factor with the ten of a game.


class Probe:
    """One more input, which times the gaps between polls in a game."""

    longest_gap = 0
    polled_at = 0
    screen: object = None
    position = -_EVERY

    def play(self, app: Any) -> None:
        """Stands in for the loop in main.py."""
        self.app = app
        app.inputs.append(self)
        while True:
            if supervisor.runtime.serial_bytes_available:
                letter = sys.stdin.read(1)
                print("probe:" + json.dumps(getattr(self, "do_" + letter)(app)))
                self.screen = None
            if not app.step():
                time.sleep(0.002)

    def poll(self, queue: object, now: int) -> None:
        screen = self.app.screen
        in_play = hasattr(screen, "game") and not screen.game.over
        if screen is self.screen and in_play:
            self.longest_gap = max(self.longest_gap, since(self.polled_at, now))
        self.screen, self.polled_at = screen, now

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
            app.step()
        return gc.mem_alloc() - before  # type: ignore[attr-defined,no-any-return]

    def do_d(self, app: Any, count: int = 60) -> list[int]:
        """The times of no-guess Expert deals, with the loop running."""
        times, longest_gap = [], 0
        for seed in range(count):
            app.context.play_new(*_EXPERT)
            while app.step():
                pass
            game = app.screen.game
            game.seed, self.longest_gap = seed, 0  # The dealer has loaded by now.
            app.queue.put(POINT | seed * 97 % 480 << PAYLOAD_SHIFT)
            app.queue.put(REVEAL)
            began = ticks_ms()
            while not game.laid:
                app.step()
            times.append(since(began, ticks_ms()))
            while app.step():
                pass
            longest_gap = max(longest_gap, self.longest_gap)
        self.longest_gap = longest_gap
        return times

    def do_e(self, app: Any) -> list[int]:
        """The same for gentle boards."""
        app.context.options.values["LOGIC"] = "gentle"
        return self.do_d(app, 30)

    def do_o(self, app: Any) -> bool:
        """Pause a later position of positions.txt, one press from its odds. False at the end."""
        self.position += _EVERY
        with open("positions.txt") as file:
            line = "".join(each for at, each in enumerate(file) if at == self.position).strip()
        if line:
            app.navigator.go(lambda: self._board(app, line))
            for action in (RESET, DOWN, DOWN, REVEAL, DOWN):
                while app.step():
                    pass
                app.queue.put(action)
        return bool(line)

    def _board(self, app: Any, line: str) -> object:
        from minesweeper.play.saved_game import unpack
        from minesweeper.records import SAVES

        run = unpack(bytes.fromhex(line))
        run.slot = SAVES[0]
        return app.context.board_of(run, None, "")


main._play = Probe().play
main.run()
