"""Where a board starts: read the settings, build the rig, and run the loop."""

from __future__ import annotations

import sys
import time

from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.app import App

_NAP_SECONDS = 0.002
_START_UP_ONLY = ("assembly", "boards", "hardware", "rigs", "settings")


def run(root: str = "") -> None:
    """Play on a CircuitPython board, with the files in `root`."""
    view = None
    try:
        from minesweeper.assembly import build, read_wiring

        wiring, problems = read_wiring(root)
        try:
            app = build(wiring, problems)
        finally:
            view = wiring.view
        del build, read_wiring, wiring
        if sys.implementation.name == "circuitpython":
            _forget_start_up()
        _play(app)
    except KeyboardInterrupt:
        say("stopped")
    except Exception as error:
        from minesweeper.failure import halt

        halt(error, view)


def _forget_start_up() -> None:
    """Give back 15 kB of heap. Whatever is still in use stays alive through its users."""
    for name in sorted(sys.modules, reverse=True):
        if name.startswith("minesweeper.") and name.split(".")[1] in _START_UP_ONLY:
            parent, _, child = name.rpartition(".")
            delattr(sys.modules[parent], child)
            module = sys.modules.pop(name)
            if name == "minesweeper.assembly":
                # The collector takes any stale word on the stack for a pointer, and one
                # to this module would keep all the others.
                module.__dict__.clear()


def _play(app: App) -> None:
    try:
        while True:
            if not app.step():
                time.sleep(_NAP_SECONDS)
    finally:
        app.close()
