"""Chooses the layout of the records from how this chip really writes its nvm."""

from __future__ import annotations

import sys

import microcontroller
from micropython import const

from minesweeper.report import SetupError, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import Nvm, Store

_SMALLEST = const(1024)
_NRF_PAGE = const(4096)


def connect(wiring: Wiring) -> Store:
    """The store, in the game's part of nvm."""
    nvm: Nvm | None = getattr(microcontroller, "nvm", None)
    if nvm is None:
        say("this board has no nvm, so records last only until the power goes")
        nvm = bytearray(2 * _SMALLEST)
    start = wiring.settings.get("NVM_START") or 0
    end = start + (wiring.settings.get("NVM_SIZE") or len(nvm) - start)
    if end > len(nvm) or end - start < _SMALLEST:
        raise SetupError(
            f"MINESWEEPER_NVM_START and MINESWEEPER_NVM_SIZE must mark out {_SMALLEST} or more"
            + f" of this chip's {len(nvm)} bytes; lower them"
        )
    if sys.platform.startswith("RP2"):
        from minesweeper.records.flash_log import FlashLog

        return FlashLog(nvm, start, end - start)
    from minesweeper.records.flash_slots import FlashSlots

    if sys.platform == "Espressif":
        from minesweeper.hardware.esp_nvm import EspNvm

        nvm = EspNvm(nvm)
    if sys.platform.startswith("nRF") and start + _SMALLEST <= _NRF_PAGE <= end - _SMALLEST:
        return FlashSlots(nvm, [(start, _NRF_PAGE), (_NRF_PAGE, end)])
    return FlashSlots(nvm, [(start, end)])
