"""Goes before soak_probe.py, and gives a Pico a SAMD51's layout over 8 kB of the heap."""

import sys


class ErasingStore:
    """Stands in for records/flash_log.py."""

    nvm = bytearray(b"\xff") * 8192

    @staticmethod
    def FlashLog(*_: object) -> object:  # noqa: N802
        from minesweeper.records.flash_slots import FlashSlots

        return FlashSlots(ErasingStore.nvm, [(0, 8192)])


sys.modules["minesweeper.records.flash_log"] = ErasingStore  # type: ignore[assignment]
