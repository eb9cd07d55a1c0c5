"""The second USB serial port, for spectators."""

from __future__ import annotations

import sys

from minesweeper.report import SetupError, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from usb_cdc import Serial

# Chips with endpoints for two serial ports beside the drive. Others would go to safe mode.
_ROOMY_CHIPS = ("RP2", "nRF52", "MicroChip SAM", "NXP")
_TOO_FEW = "this chip has too few USB endpoints for a second port; set MINESWEEPER_SPECTATOR = 0"


def _has_room() -> bool:
    return any(sys.platform.startswith(chip) for chip in _ROOMY_CHIPS)


def enable_if_wanted(root: str = "") -> None:
    """For boot.py. Bad settings are left for code.py, which can show them."""
    from minesweeper.settings import Choices
    from minesweeper.settings.kinds import OnOrOff

    choices = Choices({"SPECTATOR": OnOrOff()})
    choices.read_file(root + "/settings.toml")
    if not choices.values.get("SPECTATOR"):
        return
    if _has_room():
        import usb_cdc

        usb_cdc.enable(console=True, data=True)
    else:
        say(_TOO_FEW)


def connect() -> Serial:
    """The port, set never to wait."""
    if not _has_room():
        raise SetupError(_TOO_FEW)
    import usb_cdc

    port = usb_cdc.data
    if port is None:
        raise SetupError("boot.py has not opened its port; unplug the board and plug it in again")
    port.write_timeout = 0
    return port
