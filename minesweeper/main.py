"""Where a board starts: connect the rig, show the first screen, and run the loop."""

from __future__ import annotations

import os
import time

from micropython import const

from minesweeper import memory
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from busdisplay import BusDisplay
    from busio import SPI

    from minesweeper.interfaces import MainView
    from minesweeper.loop.app import App, Rigging

_NAP_SECONDS = 0.002
_ROOM_TO_PLAY = const(75_500)  # Free bytes that a game on a panel needs, before its code is loaded.
_FOR_START_UP = (
    "adafruit_",
    "minesweeper.hardware",
    "minesweeper.inputs.calibration",
    "minesweeper.records.frames",
    "minesweeper.records.opening",
    "minesweeper.records.renumbering",
    "minesweeper.records.room",
    "minesweeper.records.scan",
    "minesweeper.records.spare_copy",
    "minesweeper.rig",
    "minesweeper.settings",
    "minesweeper.views.font",
    "minesweeper.views.panel.page_layout",
    "minesweeper.views.starting",
)


def run(
    root: str = "",
    *,
    display: BusDisplay | None = None,
    spi: SPI | None = None,
    views: Sequence[object] = (),
    inputs: Sequence[object] = (),
) -> None:
    """Play, with the files in `root`, or else in the working folder.

    A `display` that is set up already takes the rig's place. Its `spi` lets other parts share it.
    `views` have `update(scene, now)` and `inputs` have `poll(queue, now)`; see docs/making.md.
    With no `root` and no `display`, a computer plays in a window.
    """
    heap = memory.start()
    if not (heap or root or display):
        from minesweeper.host.cli import run_code_py

        run_code_py(views, inputs)
        return
    root = root or os.getcwd().rstrip("/")
    # This gains the main view once it works, so that it can show an error.
    displays: list[MainView] = []
    app = None

    def halt(error: Exception) -> None:
        from minesweeper.rig import failure

        failure.halt(error, root, heap, displays[0] if displays else None)

    try:
        app = _start(_connect(root, displays, display, spi, views, inputs))
        _play(app)
    except KeyboardInterrupt:
        say("stopped")
    except Exception as error:
        memory.forget(_FOR_START_UP)
        memory.let_go(0)
        if heap and isinstance(error, MemoryError) and app and app.rescue():
            _start_afresh()
        memory.afford(halt, error)


def _connect(
    root: str,
    displays: list[MainView],
    display: BusDisplay | None,
    spi: SPI | None,
    views: object,
    inputs: object,
) -> Rigging:
    from minesweeper.rig.assembly import connect_drive

    return connect_drive(root, displays, display, spi, views, inputs)


def _start(rigging: Rigging) -> App:
    """All that happens between a connected rig and the loop, in order."""
    memory.forget(_FOR_START_UP)  # The game's own code needs the room.
    memory.claim_heap(rigging["main_view"].drop_picture)
    # Until the heap is claimed, the firmware counts only one piece of what it has yet to add.
    if rigging["traits"].turns and 0 < memory.free() < _ROOM_TO_PLAY:
        raise MemoryError  # Fail now, while there is room to say so.
    from minesweeper.loop.app import App

    rigging["traits"].busy()
    app = App(rigging)
    memory.forget(_FOR_START_UP + ("minesweeper.play.option_table",))
    memory.hold(0)
    app.show_first_screen()
    return app


def _play(app: App) -> None:
    try:
        while True:
            if not app.step():
                time.sleep(_NAP_SECONDS)
    finally:
        app.close()


def _start_afresh() -> None:
    """A reload frees even the names of unloaded modules, and mends a fragmented heap."""
    import supervisor

    say("low memory")
    supervisor.reload()
