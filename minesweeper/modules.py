"""Loads code when it is needed, and gives its heap back when it no longer is.

CircuitPython collects garbage after every import, so a late one takes 30 ms or more.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PACKAGE = "minesweeper."


def load(module: str, name: str = "__name__") -> Any:
    """`from minesweeper.module import name`, for names that are data."""
    return getattr(__import__(_PACKAGE + module, None, None, (name,)), name)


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
