"""Running from a folder of the game's own, as a launcher's apps do."""

from __future__ import annotations

import os
import sys

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def move_into(root: str) -> Callable[[], None] | None:
    """Use the libraries in `root`. If a launcher started the game there, return the way back."""
    if not isinstance(root, str):
        raise SetupError("run takes a folder; write run(views=[...])")
    if "/lib" in sys.path:
        sys.path.insert(sys.path.index("/lib"), root + "/lib")
    if root == "/" or root != os.getcwd() or "code.py" not in os.listdir(root):
        return None
    import supervisor

    # A saved edit or a fresh start reloads the board, and should come back to the game.
    if sys.implementation.version[0] >= 10:  # Before that, a reload cannot keep the folder.
        supervisor.set_next_code_file(root + "/code.py", working_directory=root)

    def leave() -> None:
        os.chdir("/")  # Anywhere else, CircuitPython 10 says "File not found" of None.
        supervisor.set_next_code_file(None)
        os.chdir(root)  # Saving may import.
        supervisor.reload()  # This raises, so the loop saves and closes its views on the way out.

    return leave
