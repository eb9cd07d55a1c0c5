"""Records on the RP2 chips: a log, because writing into blank flash erases nothing."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items, Nvm

_RESERVE = const(600)  # Bytes for the largest saved game and a result.


class FlashLog:
    """A cut tears at most the frame being added, and readers skip that."""

    cheap = True

    def __init__(self, nvm: Nvm, start: int, size: int) -> None:
        self.newer = False
        self._nvm = nvm
        self._start = start
        self._size = size
        self._used = 0
        self._image: bytearray | None = None  # For an erase, which must be one write.

    def load(self) -> Items:
        """Everything that is stored and intact."""
        from minesweeper.records import frames

        data = bytes(self._nvm[self._start : self._start + self._size])
        scan = frames.Scan(data)
        self.newer = scan.newer
        self._used = max(scan.end, len(data.rstrip(b"\xff")))
        return scan.items

    def save(self, items: Items, changed: set[int]) -> None:
        """Append the changes, or start the log again if that does not fit."""
        from minesweeper.records import frames

        frame = frames.pack_together({key: items[key] for key in sorted(changed)})
        if self.newer or self._used + len(frame) > self._size:
            self._restart(items)
        else:
            at = self._start + self._used
            self._used += len(frame)
            self._nvm[at : at + len(frame)] = frame

    def tidy(self, items: Items, crowded: bool) -> None:
        """Erase a nearly full log now, rather than as the player reaches for the plug."""
        self._image = (self._image or bytearray(self._size)) if crowded else None
        nearly_full = self._size - min(_RESERVE, self._size // 4)
        if self._used > nearly_full:
            from minesweeper.records import frames

            if len(frames.pack_apart(items)) <= nearly_full:
                self._restart(items)

    def _restart(self, items: Items) -> None:
        from minesweeper.records import frames

        data = frames.pack_apart(items)
        image = frames.padded(data, self._image or bytearray(self._size))
        self._nvm[self._start : self._start + self._size] = image
        self._used = len(data)
        self.newer = False
