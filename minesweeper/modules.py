"""Loads code when it is needed, and gives its heap back when it no longer is.

CircuitPython collects garbage after every import, so a late one takes 30 ms or more.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PACKAGE = "minesweeper."

# Together these take 45 kB of a board's heap. Long strings, as a board keeps short ones for ever.
RARE_PAGES = (
    "screens.custom screens.scores screens.options screens.help screens.code_entry screens.pause"
    " screens.diagnostics screens.results screens.best_times screens.too_dense screens.asleep"
    " screens.message screens.splash records.saved_game game.codes views.panel.lamp"
)
HINTS = "screens.coach game.hints game.deduce game.odds game.frontier"

spare: dict[str, Any] = {}  # Large things that can be made again, if an import needs their room.


def load(module: str, name: str = "__name__") -> Any:
    """`from minesweeper.module import name`, making room if it must."""
    try:
        loaded = __import__(_PACKAGE + module, None, None, (name,))
    except MemoryError:  # Compiling source, as a game copied by hand must, needs room.
        forget("game.no_guess game.mines game.rng game.bbbv screens.ending")
        forget(RARE_PAGES if module in HINTS else HINTS)
        spare.clear()
        loaded = __import__(_PACKAGE + module, None, None, (name,))
    return getattr(loaded, name)


def forget(modules: str) -> None:
    """On a board, unload the space-separated `modules` and those within them.

    Whatever is still in use stays alive through its users.
    """
    if sys.implementation.name != "circuitpython":
        return
    for module in modules.split():
        if _PACKAGE + module not in sys.modules:
            continue
        for name in sorted(sys.modules, reverse=True):
            if (name + ".").startswith(_PACKAGE + module + "."):
                parent, _, child = name.rpartition(".")
                delattr(sys.modules[parent], child)
                del sys.modules[name]
