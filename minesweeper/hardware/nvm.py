"""Chooses the layout of the records from how this chip really writes its nvm."""

from __future__ import annotations

import sys

import microcontroller
from micropython import const

from minesweeper.records.flash import FlashStore
from minesweeper.report import SetupError, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import Nvm

_SMALLEST = const(1024)  # As in records/room.py, which there is no heap to import yet.
_NRF_PAGE = const(4096)
_SPARE_COPY = "/minesweeper/spare/copy/records.bin"


def connect(wiring: Wiring) -> FlashStore:
    """The store, in the game's part of nvm."""
    settings = wiring.settings
    root = settings["assets"].rpartition("/")[0]
    return _store(root, settings.get("NVM_START") or 0, settings.get("NVM_SIZE") or 0)


def copy_records(root: str = "") -> None:
    """For boot.py, which can write to the drive before a computer takes it."""
    from minesweeper.records.opening import back_up
    from minesweeper.settings import Choices
    from minesweeper.settings.kinds import Between

    keys = ("NVM_START", "NVM_SIZE")
    choices = Choices({key: Between(0, 65_536) for key in keys})
    choices.read_file(root + "/settings.toml")
    start, size = (int(str(choices.values.get(key, 0))) for key in keys)
    try:
        back_up(_store(root, start, size))
    except (OSError, SetupError) as error:  # code.py will meet this too, and can show it.
        say(f"cannot copy the records: {error}")


def _store(root: str, start: int, size: int) -> FlashStore:
    nvm: Nvm | None = getattr(microcontroller, "nvm", None)
    if nvm is None:
        say("this board has no nvm, so records last only until the power goes")
        return FlashStore(bytearray(2 * _SMALLEST), [(0, 2 * _SMALLEST)], False, root + _SPARE_COPY)
    end = start + (size or len(nvm) - start)
    if end > len(nvm) or end - start < _SMALLEST:
        raise SetupError(
            f"MINESWEEPER_NVM_START and MINESWEEPER_NVM_SIZE must mark out {_SMALLEST} or more"
            + f" of this chip's {len(nvm)} bytes; lower them"
        )
    areas = [(start, end)]
    if sys.platform == "Espressif":
        from minesweeper.hardware.esp_nvm import EspNvm

        nvm = EspNvm(nvm)
    elif sys.platform.startswith("nRF") and start + _SMALLEST <= _NRF_PAGE <= end - _SMALLEST:
        areas = [(start, _NRF_PAGE), (_NRF_PAGE, end)]  # A cut then leaves one of them whole.
    return FlashStore(nvm, areas, sys.platform.startswith("RP2"), root + _SPARE_COPY)
