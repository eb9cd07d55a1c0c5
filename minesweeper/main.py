"""Where a board starts: read the settings, build the rig, and run the loop."""

from __future__ import annotations

import time

from minesweeper import memory
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    from busdisplay import BusDisplay
    from busio import SPI

    from minesweeper.interfaces import MainView, Rigging
    from minesweeper.loop.app import App

    Connector = Callable[[str, list[MainView], BusDisplay | None, SPI | None], Rigging]

_NAP_SECONDS = 0.002


def run(root: str = "", *, display: BusDisplay | None = None, spi: SPI | None = None) -> None:
    """Play on a CircuitPython board, with the files in `root`.

    A `display` that is set up already takes the rig's place. Its `spi` lets other parts share it.
    """
    displays: list[MainView] = []  # The one that can show an error, once there is one.

    def halt(error: Exception) -> None:
        from minesweeper.rig import failure

        failure.halt(failure.explained(error, root), displays[0] if displays else None)

    try:
        memory.start()
        memory.last_resort(_play, _start(_connect(root, displays, display, spi)))
    except KeyboardInterrupt:
        say("stopped")
    except Exception as error:
        memory.make_room()
        memory.afford(halt, error)


def _connect(
    root: str, displays: list[MainView], display: BusDisplay | None, spi: SPI | None
) -> Rigging:
    """The start-up code is gone before the game's own is loaded, which then fills its holes."""
    assembly, connect = memory.briefly(_start_up_code)
    try:
        return connect(root, displays, display, spi)
    finally:
        memory.discard(assembly)


def _start_up_code() -> tuple[ModuleType, Connector]:
    from minesweeper.rig import assembly

    return assembly, assembly.connect_drive


def _start(rigging: Rigging) -> App:
    # From here, as CircuitPython 9's stack allows the text library no deeper.
    memory.briefly(rigging["main_view"].load_font)
    from minesweeper.loop.app import App

    app = App(rigging)
    if memory.is_small():
        app.prepare()
        app.lay_out()
    memory.hold(0)
    return app


def _play(app: App) -> None:
    try:
        while True:
            if not app.step():
                time.sleep(_NAP_SECONDS)
    finally:
        app.close()
