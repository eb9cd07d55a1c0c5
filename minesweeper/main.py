"""Where a board starts: connect the rig, show the first screen, and run the loop."""

from __future__ import annotations

import time

from minesweeper import memory
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from busio import SPI

    from minesweeper.interfaces import MainView
    from minesweeper.loop.app import App, Rigging

_NAP_SECONDS = 0.002
_FOR_START_UP = (
    "adafruit_",
    "minesweeper.hardware",
    "minesweeper.inputs.calibration",
    "minesweeper.play.option_table",
    "minesweeper.records.frames",
    "minesweeper.rig",
    "minesweeper.settings",
    "minesweeper.views.panel.font",
    "minesweeper.views.panel.page_layout",
    "minesweeper.views.starting",
)


def run(root: str = "", *, display: BusDisplay | None = None, spi: SPI | None = None) -> None:
    """Play on a CircuitPython board, with the files in `root`.

    A `display` that is set up already takes the rig's place. Its `spi` lets other parts share it.
    """
    heap = memory.start()
    displays: list[MainView] = []  # The one that can show an error, once there is one.
    app = None

    def halt(error: Exception) -> None:
        from minesweeper.rig import failure

        failure.halt(error, root, heap, displays[0] if displays else None)

    try:
        app = _start(_connect(root, displays, display, spi))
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
    root: str, displays: list[MainView], display: BusDisplay | None, spi: SPI | None
) -> Rigging:
    from minesweeper.rig.assembly import connect_drive

    return connect_drive(root, displays, display, spi)


def _start(rigging: Rigging) -> App:
    """All that happens between a connected rig and the loop, in order."""
    memory.forget(_FOR_START_UP)  # The game's own code needs its room.
    from minesweeper.loop.app import App

    view, traits = rigging["main_view"], rigging["traits"]
    traits.busy()
    app = App(rigging)
    memory.forget(_FOR_START_UP)
    memory.hold(0)
    app.show_first_screen()
    # The rest can wait until there is something to look at.
    traits.busy()
    memory.keep_spare(
        lambda: _load_play(app, view),
        lambda: _load_between(app, view),
        _load_pages,
        view.drop_picture,
    )
    return app


def _load_play(app: App, view: MainView) -> None:
    """What every game will need, so that none has to wait for it."""
    app.poll()
    import minesweeper.screens.coached

    app.poll()
    import minesweeper.screens.game.play  # noqa: F401

    app.poll()
    view.prepare(False)


def _load_between(app: App, view: MainView) -> None:
    """What a game needs only as it begins, pauses or ends."""
    app.poll()
    view.prepare(True)
    app.poll()
    import minesweeper.play.saved_game
    import minesweeper.records.frames
    import minesweeper.records.history  # noqa: F401


def _load_pages() -> None:
    import minesweeper.screens.game.pause  # noqa: F401


def _play(app: App) -> None:
    try:
        while True:
            if not app.step():
                time.sleep(_NAP_SECONDS)
    finally:
        app.close()


def _start_afresh() -> None:
    """A reload frees even the names of unloaded modules, and mends a heap that lies in pieces."""
    import supervisor

    say("low memory")
    supervisor.reload()
