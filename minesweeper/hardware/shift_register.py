"""The buttons of a PyBadge or a PyGamer."""

from __future__ import annotations

import board
import keypad

from minesweeper.actions import DOWN, FLAG, HINT, LEFT, RESET, REVEAL, RIGHT, UP
from minesweeper.hardware.switches import open_scanner
from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import Keypad

_BUTTONS = [FLAG, REVEAL, RESET, HINT, RIGHT, DOWN, UP, LEFT]  # B, A, Start, Select, the pad.


def connect(wiring: Wiring, keys: int) -> Keypad:
    """The first `keys` of the register."""
    if not hasattr(board, "BUTTON_CLOCK"):
        raise SetupError("this board is no PyBadge or PyGamer; change MINESWEEPER_INPUT")
    scanner = open_scanner(
        keypad.ShiftRegisterKeys,
        clock=wiring.own_pin("BUTTON_CLOCK"),
        data=wiring.own_pin("BUTTON_OUT"),
        latch=wiring.own_pin("BUTTON_LATCH"),
        key_count=keys,
        value_when_pressed=True,
    )
    return scanner, keypad.Event(), _BUTTONS[:keys]
