"""Where a board starts: read the settings, build the rig, and run the loop."""

from __future__ import annotations

import sys
import time

from minesweeper.modules import forget
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.app import App

_NAP_SECONDS = 0.002
_START_UP_ONLY = "assembly boards hardware inputs rigs settings views.panel.sheet_check"


def run(root: str = "") -> None:
    """Play on a CircuitPython board, with the files in `root`."""
    views: list[object] = [None]  # The display that can show an error, once there is one.
    try:
        app = _start(root, views)
        forget(_START_UP_ONLY)
        _play(app)
    except KeyboardInterrupt:
        say("stopped")
    except Exception as error:
        from minesweeper.failure import halt

        halt(error, views[0])


def _start(root: str, views: list[object]) -> App:
    from minesweeper import assembly

    wiring, problems = assembly.read_wiring(root)
    try:
        return assembly.build(wiring, problems)
    finally:
        views[0] = wiring.view
        if sys.implementation.name == "circuitpython":
            # The collector takes any stale word on the stack for a pointer, and one to this
            # module would keep all that it imported.
            assembly.__dict__.clear()


def _play(app: App) -> None:
    try:
        while True:
            if not app.step():
                time.sleep(_NAP_SECONDS)
    finally:
        app.close()
