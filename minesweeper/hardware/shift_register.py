"""The buttons of a PyBadge or a PyGamer."""

from __future__ import annotations

import board
import keypad

from minesweeper.actions import DOWN, FLAG, HINT, LEFT, RESET, REVEAL, RIGHT, UP
from minesweeper.hardware.switches import open_scanner
from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.hardware.wiring import Wiring

_BUTTONS = [FLAG, REVEAL, RESET, HINT, RIGHT, DOWN, UP, LEFT]  # B, A, Start, Select, the pad.


def connect(wiring: Wiring) -> tuple[Any, Any, list[int]]:
    """The scanner, an event to fill, and the button that each key number is."""
    if not hasattr(board, "BUTTON_CLOCK"):
        raise SetupError("this board is no PyBadge or PyGamer; change MINESWEEPER_INPUT")
    buttons = _BUTTONS if "pybadge" in wiring.settings["INPUT"] else _BUTTONS[:4]
    scanner = open_scanner(
        keypad.ShiftRegisterKeys,
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=len(buttons),
        value_when_pressed=True,
    )
    return scanner, keypad.Event(), buttons
