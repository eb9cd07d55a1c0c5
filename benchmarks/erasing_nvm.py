"""Goes before soak_probe.py, and gives a Pico a SAMD51's layout over 8 kB of the heap."""

import sys


class ErasingChip:
    """Stands in for hardware/nvm.py."""

    nvm = bytearray(b"\xff") * 8192

    @staticmethod
    def connect(_: object) -> object:
        from minesweeper.records.flash import FlashStore

        return FlashStore(ErasingChip.nvm, [(0, 8192)], False, "/none")


sys.modules["minesweeper.hardware.nvm"] = ErasingChip  # type: ignore[assignment]
