"""A code.py that lets soak.py play through the console, and takes next to no heap itself.

Whenever the loop would nap, it reads a line: a number is an action, and a word asks for one of
the screen's attributes.
"""

from __future__ import annotations

import sys

from minesweeper import main

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Probe:
    """Stands in for `time` in main.py."""

    def play(self, app: Any) -> None:
        self.app, main.time = app, self  # type: ignore[assignment]
        app.context.traits.guard_ms = 0
        app.views[0].display.refresh = lambda: None  # Most of the time, and none of the heap.
        try:
            self.loop(app)
        finally:
            print("soak: left", self.game())

    def game(self) -> int:
        """A fingerprint of the game under way, or 0."""
        for screen in self.app.navigator._stack:
            if hasattr(screen, "pause") and screen.state == "playing":
                return sum(index * cell for index, cell in enumerate(screen.cells))
        return 0

    def sleep(self, seconds: float) -> None:
        while True:
            print("soak?")
            line = sys.stdin.readline().strip()
            if line.isdigit():
                self.app.queue.put(int(line))
                return
            if line == "idle":
                self.app._idle_ms = 59_999
                return
            if line == "game":
                print("soak:", (self.game(),))
            else:
                print("soak:", (getattr(self.app.screen, line, None),))


probe = Probe()
probe.loop, main._play = main._play, probe.play  # type: ignore[attr-defined]
main.run()
