"""An ESP32's nvm, which copies the whole of itself into the heap for each access, and can fail."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Nvm


class EspNvm:
    """Holds room for that copy, which a busy heap would lack in one piece. Raises only OSError."""

    def __init__(self, nvm: Nvm) -> None:
        self._nvm = nvm
        self._room: bytearray | None = None

    def __len__(self) -> int:
        return len(self._nvm)

    def __getitem__(self, where: slice) -> bytearray:
        return self._access(where, None)

    def __setitem__(self, where: slice, data: bytes | memoryview) -> None:
        self._access(where, data)

    def _access(self, where: slice, data: bytes | memoryview | None) -> bytearray:
        self._room = None
        try:
            try:
                if data is None:
                    return self._nvm[where]
                self._nvm[where] = data
                return bytearray()
            finally:
                self._room = bytearray(len(self._nvm))
        except Exception as error:  # The firmware has a different class for each of its faults.
            raise OSError(f"nvm failed ({error})") from None
