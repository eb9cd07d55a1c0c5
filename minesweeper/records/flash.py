"""Writes the records to a chip's nvm. opening.py reads them, and finds the room for them."""

from __future__ import annotations

from micropython import const

from minesweeper import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items, Nvm

GENERATION = 0  # The item that tells which of two rooms was written later.
_BESIDE_CELLS = const(180)  # Bytes for a saved game's figures, and for its result.
_PIECE = const(1024)


class FlashStore:
    """Where blank flash can be written with no erase, which is `cheap`, changes join a log.

    Elsewhere every save writes everything, to each of the `areas` in turn.
    """

    def __init__(self, nvm: Nvm, areas: list[tuple[int, int]], cheap: bool, spare: str) -> None:
        self.nvm = nvm
        self.areas = areas
        self.cheap = cheap
        self.spare = spare  # The path of the second copy.
        self.newer = self.has_news = self.sealed = False
        self.takes_all: bool | None = None  # Whether other data may be erased, once that is asked.
        # For each stretch that the game may write: its start, the end of what is used, its end.
        # The first is written next.
        self.rooms: list[list[int]] = []
        self.generation = 0

    def load(self) -> Items:
        """Everything that is stored and intact."""
        from minesweeper.records.opening import open_records

        return open_records(self)

    def save(self, items: Items, changed: Items) -> None:
        """Append the changes if they fit. A cut then tears one frame, and readers skip it."""
        from minesweeper.records import frames

        if self.cheap and not self.newer:
            data = frames.pack_changes(items, changed)
            data += b"" if self.sealed else frames.seal(items)
            room = self.rooms[0]
            at = room[1]
            if at + len(data) <= room[2]:
                room[1] += len(data)
                self.nvm[at : room[1]] = data
                self.sealed = True
                return
        for _ in range(len(self.rooms) if self.newer else 1):
            self.rewrite(items)
        self.newer = False

    def tidy(self, items: Items, cells: int) -> None:
        """Erase a nearly full log now, rather than as the player reaches for the plug."""
        if not self.cheap:
            return
        start, used, end = self.rooms[0]
        nearly_full = end - cells * 3 // 8 - _BESIDE_CELLS
        if used > nearly_full:
            from minesweeper.records import frames

            if start + len(frames.pack_apart(items)) + _BESIDE_CELLS <= nearly_full:
                self.rewrite(items)

    def rewrite(self, items: Items) -> None:
        """Write everything over the next room. The chip erases for this, and keeps the rest."""
        from minesweeper.records import frames

        data = frames.pack_apart(items) + frames.seal(items)
        if not self.cheap:
            # The generation goes last, so that a torn copy never counts as the later one.
            # It goes twice, as one bad bit in it would bring the whole older copy back.
            data += frames.pack({GENERATION: (self.generation + 1).to_bytes(4, "little")}) * 2
        room = self.rooms[0]
        start, used, end = room
        if start + len(data) > end:
            raise OSError("too little room in nvm; check MINESWEEPER_NVM_SIZE")
        size = max(len(data), used - start)
        try:
            image = memory.attempt(bytearray, size)
        except MemoryError:  # A heap can be cut up for good. Each piece then costs an erase.
            image = bytearray(_PIECE)
        room[1] = start + size
        for at in range(0, size, len(image)):
            piece = memoryview(image)[: size - at]
            frames.fill(piece, memoryview(data)[at : at + len(piece)])
            self.nvm[start + at : start + at + len(piece)] = piece
        room[1], self.sealed = start + len(data), True
        self.rooms.reverse()
        self.generation += 1
